#include "yaml_text.h"

#include <string.h>

#include "base/text.h"

enum { MAX_DIRECTIVES = 256 };

/* YAML starts with ASCII, so a NUL beside the first character gives UTF-16 away with no mark. */
static void decode(struct buffer *text, const char *bytes, size_t size)
{
    struct buffer marked = {0};

    if (size < 2 || (bytes[0] == '\0') == (bytes[1] == '\0')) {
        text_decode(text, bytes, size);
        return;
    }
    buffer_add(&marked, bytes[0] ? "\xff\xfe" : "\xfe\xff", 2);
    buffer_add(&marked, bytes, size);
    text_decode(text, marked.bytes, marked.size);
    buffer_free(&marked);
}

/* Text copied from a web page has no-break spaces, which look like spaces and are meant as such. */
static void unbreak_spaces(struct buffer *text)
{
    size_t kept = 0;

    for (size_t at = 0; at < text->size; at++) {
        bool is_no_break = text->bytes[at] == '\xc2' && text->bytes[at + 1] == '\xa0';

        at += is_no_break;
        text->bytes[kept++] = is_no_break ? ' ' : text->bytes[at];
    }
    buffer_truncate(text, kept);
}

static bool is_break(char c)
{
    return c == '\n' || c == '\r';
}

/* YAML allows tabs on a blank line and before a comment, but libyaml does not. */
static void untab_if_empty(char *line)
{
    size_t indent = strspn(line, " \t");

    if (line[indent] == '#' || line[indent] == '\0' || is_break(line[indent]))
        memset(line, ' ', indent);
}

/* libyaml compares each %TAG with all those before it. */
static bool has_few_directives(const char *text)
{
    int count = 0;

    while (count <= MAX_DIRECTIVES && (text = strstr(text, "%TAG"))) {
        count++;
        text++;
    }
    return count <= MAX_DIRECTIVES;
}

bool yaml_text_prepare(struct buffer *text, const struct source_file *file,
                       struct problems *problems)
{
    struct file_place start = {file->path, 1, 1};

    if (file->size > NODE_MAX_FILE_SIZE)
        return problems_add(problems, start, "the file is larger than the limit of %d MiB",
                            NODE_MAX_FILE_SIZE >> 20);
    decode(text, file->bytes, file->size);
    unbreak_spaces(text);
    for (size_t at = 0; at < text->size; at++)
        if (at == 0 || is_break(text->bytes[at - 1]))
            untab_if_empty(text->bytes + at);
    if (!has_few_directives(buffer_text(text)))
        return problems_add(problems, start, "more than %d %%TAG directives; remove them",
                            MAX_DIRECTIVES);
    return true;
}

/* Moves on until it reaches `offset` or the place `until`. Returns the offset reached. */
static size_t walk(const struct buffer *text, size_t offset, struct file_place until,
                   struct file_place *place)
{
    size_t at = 0;

    for (; at < offset && at < text->size; at++) {
        char c = text->bytes[at];

        if ((c & 0xc0) == 0x80)
            continue;
        if (place->line == until.line && place->column == until.column)
            break;
        place->column++;
        if (c == '\n' || (c == '\r' && text->bytes[at + 1] != '\n'))
            *place = (struct file_place){place->path, place->line + 1, 1};
    }
    return at;
}

static struct file_place place_of(const char *path, yaml_mark_t mark)
{
    return (struct file_place){path, (int)mark.line + 1, (int)mark.column + 1};
}

static char character_at(const struct buffer *text, struct file_place place)
{
    struct file_place start = {place.path, 1, 1};

    return buffer_text(text)[walk(text, text->size, place, &start)];
}

static const char *cure_for(const yaml_parser_t *parser)
{
    bool misread_symbol = strstr(parser->problem, "cannot start any token") ||
                          strstr(parser->problem, "alphabetic or numeric") ||
                          strstr(parser->problem, "not allowed in this context") ||
                          strstr(parser->problem, "node content");

    if (misread_symbol)
        return "; check the indentation, and put quotes around text that has \": \" or starts "
               "with a symbol";
    if (strstr(parser->problem, "expected key") || strstr(parser->problem, "'-' indicator"))
        return "; check the indentation";
    return "";
}

void yaml_text_explain(const yaml_parser_t *parser, const struct buffer *text, const char *path,
                       struct problems *problems)
{
    struct file_place place = place_of(path, parser->problem_mark);
    struct file_place context = place_of(path, parser->context_mark);

    if (parser->error == YAML_READER_ERROR || !parser->problem) {
        place = (struct file_place){path, 1, 1};
        walk(text, parser->problem_offset, (struct file_place){0}, &place);
        problems_add(problems, place, "this is not text: %s",
                     parser->problem ? parser->problem : "it cannot be read");
    } else if (strstr(parser->problem, "expected ':'")) {
        problems_add(problems, context,
                     "this line needs a colon and then a space, as in \"hp: 3\"");
    } else if (character_at(text, place) == '\t') {
        problems_add(problems, place, "YAML allows no tab here; indent with spaces");
    } else if (character_at(text, place) == '`') {
        problems_add(problems, place,
                     "a backtick needs quotes; if it is a Markdown fence, remove it");
    } else if (parser->context && context.line != place.line) {
        problems_add(problems, place, "%s %s from line %d%s", parser->problem, parser->context,
                     context.line, cure_for(parser));
    } else {
        problems_add(problems, place, "%s%s", parser->problem, cure_for(parser));
    }
}
