#include "yaml_text.h"

#include <string.h>

#include "sys/decode.h"

enum { MAX_DIRECTIVES = 256 };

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

/* A no-break space, as in text copied from a web page, that stands where YAML needs a real one. */
static const char *find_false_space(const char *text)
{
    bool is_due = true, is_free_text = false; /* in quotes or a comment, to the end of the line */

    for (const char *at = text; *at; at++) {
        if (is_due && !is_free_text && strncmp(at, "\u00a0", 2) == 0)
            return at;
        is_free_text = !is_break(*at) && (is_free_text || strchr("\"'#", *at));
        is_due = *at == ' ' ? is_due : strchr("\r\n:-,[{", *at) != NULL;
    }
    return NULL;
}

/* Two faults that cannot be seen in an editor, and that libyaml would misread or misname. */
static bool is_plain_to_read(const struct buffer *text, const char *path, struct problems *problems)
{
    const char *start = buffer_text(text), *space = find_false_space(start);
    struct file_place place = {path, 1, 1};

    if (strlen(start) < text->size) {
        walk(text, strlen(start), (struct file_place){0}, &place);
        return problems_add(problems, place,
                            "this is not text: it has a NUL, as UTF-16 with no byte order mark "
                            "does; save it as UTF-8");
    }
    if (!space)
        return true;
    walk(text, (size_t)(space - start), (struct file_place){0}, &place);
    return problems_add(problems, place, "this is a no-break space; type an ordinary one");
}

bool yaml_text_prepare(struct buffer *text, const struct source_file *file,
                       struct problems *problems)
{
    struct file_place start = {file->path, 1, 1};

    if (file->size > NODE_MAX_FILE_SIZE)
        return problems_add(problems, start, "the file is larger than the limit of %d MiB",
                            NODE_MAX_FILE_SIZE >> 20);
    decode_text(text, file->bytes, file->size);
    for (size_t at = 0; at < text->size; at++)
        if (at == 0 || is_break(text->bytes[at - 1]))
            untab_if_empty(text->bytes + at);
    if (!is_plain_to_read(text, file->path, problems))
        return false;
    if (!has_few_directives(buffer_text(text)))
        return problems_add(problems, start, "more than %d %%TAG directives; remove them",
                            MAX_DIRECTIVES);
    return true;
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
