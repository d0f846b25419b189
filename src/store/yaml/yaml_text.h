/* A YAML file's text on its way into libyaml, and libyaml's complaints on their way out. */
#ifndef STORE_YAML_YAML_TEXT_H
#define STORE_YAML_YAML_TEXT_H

#include <yaml.h>

#include "base/buffer.h"
#include "store/yaml/node.h"

/* Fills `text` with the file as UTF-8 that libyaml reads quickly. The caller frees it. */
bool yaml_text_prepare(struct buffer *text, const struct source_file *file,
                       struct problems *problems);

/* Adds the error that `parser` met in `text`, with its cure if it is a common one. */
void yaml_text_explain(const yaml_parser_t *parser, const struct buffer *text, const char *path,
                       struct problems *problems);

#endif
