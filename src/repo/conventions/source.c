#include "repo/conventions/source.h"

#include <jansson.h>

#include "base/text.h"
#include "repo/conventions/languages.h"
#include "repo/source/ascii.h"
#include "repo/source/banner.h"
#include "repo/source/text_file.h"
#include "sys/decode.h"
#include "sys/paths.h"

#define CELL_KEY "\"source\":"

enum source_kind source_kind_of(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');

    /* LICENSE, Makefile and their kind are many, and none is a script. */
    if (!dot)
        return is_upper(*name) ? SOURCE_TEXT : SOURCE_MAYBE_SCRIPT;
    if (language_is_code(language_of(name)))
        return SOURCE_CODE;
    return text_same_word(dot, ".ipynb") ? SOURCE_NOTEBOOK : SOURCE_TEXT;
}

int source_size_limit(enum source_kind kind)
{
    return kind == SOURCE_NOTEBOOK ? NOTEBOOK_MAX_SIZE : SOURCE_MAX_SIZE;
}

static void drop_returns(struct buffer *text)
{
    size_t kept = 0;

    for (size_t at = 0; at < text->size; at++)
        if (text->bytes[at] != '\r' || (at + 1 < text->size && text->bytes[at + 1] != '\n'))
            text->bytes[kept++] = text->bytes[at];
    buffer_truncate(text, kept);
}

int source_decode(struct buffer *text, const void *bytes, size_t size)
{
    buffer_truncate(text, 0);
    decode_text(text, bytes, size);
    if (text->size == 0 || memchr(text->bytes, '\0', text->size))
        return 0;

    bool has_final_newline = text->bytes[text->size - 1] == '\n';
    if (memchr(text->bytes, '\r', text->size))
        drop_returns(text);
    if (has_final_newline)
        buffer_truncate(text, text->size - 1);
    return text->size > 0 ? source_count_lines(text->bytes, text->size) : 0;
}

static const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

/* A cell's source is a string, or a list of them. Returns the number of lines. */
static int add_cell(struct buffer *code, const json_t *source)
{
    size_t start = code->size;
    int lines = 0;

    for (size_t i = 0; i < (json_is_array(source) ? json_array_size(source) : 1); i++) {
        const char *part =
            json_string_value(json_is_array(source) ? json_array_get(source, i) : source);

        buffer_add_text(code, part ? part : "");
    }
    if (code->size > start && code->bytes[code->size - 1] != '\n')
        buffer_add_u8(code, '\n');
    for (size_t at = start; at < code->size; at++)
        lines += code->bytes[at] == '\n';
    return lines;
}

/* Jupyter gives each line of a cell a line of the file, so blank lines keep the two in step. */
static void keep_code_cells(struct source *source)
{
    json_t *notebook = json_loads(buffer_text(&source->text), 0, NULL);
    const json_t *cells = json_object_get(notebook, "cells");
    const json_t *about = json_object_get(json_object_get(notebook, "metadata"), "language_info");
    const char *at = buffer_text(&source->text);
    struct buffer code = {0};
    int file_lines = 1, code_lines = 0, filled = 0;

    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);

        for (const char *key = strstr(at, CELL_KEY); key && at <= key; at++)
            file_lines += *at == '\n';
        if (strcmp(text_in(cell, "cell_type"), "code") != 0)
            continue;
        do
            buffer_add_u8(&code, '\n');
        while (++code_lines < file_lines);

        int lines = add_cell(&code, json_object_get(cell, "source"));
        code_lines += lines;
        filled += lines;
    }
    source->language = language_of(text_in(about, "file_extension"));
    source->language = source->language ? source->language : language_of(".py");
    source_decode(&source->text, code.bytes, code.size);
    source->lines = filled;
    buffer_free(&code);
    json_decref(notebook);
}

void source_read(struct source *source, const char *path, const void *bytes, size_t size)
{
    enum source_kind kind = source_kind_of(path);

    source->lines = source_decode(&source->text, bytes, size);
    source->language = kind == SOURCE_MAYBE_SCRIPT ? language_of_script(buffer_text(&source->text))
                                                   : language_of(path);
    if (kind == SOURCE_NOTEBOOK)
        keep_code_cells(source);
}

/* Qt's translations end in .ts, and other tools' XML in .m, .d or .cs. */
static bool is_disguised_xml(const struct source *source)
{
    const char *start = source->text.bytes + strspn(source->text.bytes, " \t\n");

    return language_is_code(source->language) &&
           (text_starts_with(start, "<?xml") || text_starts_with(start, "<!DOCTYPE TS") ||
            text_starts_with(start, "<TS "));
}

const char *source_flaw(const struct source *source, struct linguist said)
{
    if (source->lines == 0)
        return "not text";
    if (is_disguised_xml(source))
        return "XML, not code";
    if (said.generated == SAID_NO)
        return NULL;
    return banner_heads(source->language, source->text.bytes) ? "generated"
                                                              : source_machine_made(&source->text);
}

bool source_has_markers(const struct source *source, const char *path, struct linguist said)
{
    return language_is_code(source->language) && provenance_of(path, said) != PROVENANCE_FOREIGN &&
           !source_flaw(source, said);
}
