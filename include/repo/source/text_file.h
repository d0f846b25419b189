/* Walks the lines of a file's text, and judges whether a person wrote them. */
#ifndef REPO_SOURCE_TEXT_FILE_H
#define REPO_SOURCE_TEXT_FILE_H

#include "base/buffer.h"

/* What in the form of this decoded text shows that no person wrote it ("minified"), or NULL. */
const char *source_machine_made(const struct buffer *text);

/* Whether a line that starts so, after its indentation, is a comment in some common language. */
bool source_is_comment(const char *start);

/* The size of the line at `line`, without its newline. */
size_t source_line_size(const char *line);

/* The start of the next line, or NULL after the last. */
const char *source_next_line(const char *line);

/* One more than its newlines. */
int source_count_lines(const char *text, size_t size);

#endif
