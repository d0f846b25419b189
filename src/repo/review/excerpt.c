/*
 * A hunk's own text is not enough to show it: the string or key that a line is part of may open far
 * above. So each line is taken from the whole of its file, the old one if it was removed. Only
 * where there is no such file to read, as for a submodule, does the hunk stand alone.
 */
#include "excerpt.h"

#include <string.h>

#include "content/atlas.h"
#include "repo/conventions/languages.h"
#include "repo/conventions/source.h"
#include "repo/files/objects.h"
#include "repo/source/marker.h"
#include "repo/source/passage.h"
#include "repo/source/secret.h"
#include "repo/source/text_file.h"

enum { WHOLE_FILE_LIMIT = 4 << 20 };

enum version { VERSION_OLD, VERSION_NEW, VERSION_COUNT };

struct reading {
    struct excerpt *excerpts, *end;
    struct arena *arena;
};

static enum change_kind change_of(char sign)
{
    return (enum change_kind)(strchr(CHANGE_SIGNS, sign) - CHANGE_SIGNS);
}

/* Gives the lines all but their text. A removed one takes the number of the line in its place. */
static void number_lines(struct excerpt *excerpt, struct arena *arena)
{
    const struct changed_hunk *hunk = excerpt->hunk;
    const char *line = hunk->body;
    int number = hunk->new_line, last = number - 1;

    excerpt->lines = arena_new(arena, excerpt->line_count, sizeof *excerpt->lines);
    for (const char *at = line; *at; at = strchr(at, '\n') + 1)
        last += *at != '-';
    for (int i = 0; i < excerpt->line_count; i++, line = strchr(line, '\n') + 1) {
        excerpt->lines[i].change = change_of(*line);
        excerpt->lines[i].number =
            last < hunk->new_line ? hunk->old_line + i : min_int(number, last);
        number += *line != '-';
    }
}

int excerpt_first_change(const struct excerpt *excerpt)
{
    for (int i = 0; i < excerpt->line_count; i++)
        if (excerpt->lines[i].change != CHANGE_NONE)
            return i;
    return 0;
}

static void take_text(struct code_line *line, struct cutter *cutter, int number)
{
    struct code_line shown = cutter_line(cutter, number);

    line->text = shown.text;
    line->syntax = shown.syntax;
    line->indent = shown.indent;
}

static void take_lines(struct excerpt *excerpt, struct cutter *cutter, enum version version)
{
    int number = version == VERSION_OLD ? excerpt->hunk->old_line : excerpt->hunk->new_line;
    int first = excerpt_first_change(excerpt);

    for (int i = 0; i < excerpt->line_count; i++) {
        struct code_line *line = &excerpt->lines[i];

        if ((line->change == CHANGE_REMOVED) == (version == VERSION_OLD)) {
            take_text(line, cutter, number);
            if (i == first)
                excerpt->function = cutter_function(cutter, number);
        }
        number += line->change != (version == VERSION_OLD ? CHANGE_ADDED : CHANGE_REMOVED);
    }
}

static void offer_marker(struct excerpt *excerpt, struct marker marker, struct arena *arena)
{
    for (int i = 0; i < excerpt->line_count && excerpt->marker_count < ATLAS_MAX_MARKERS; i++) {
        if (excerpt->lines[i].change != CHANGE_ADDED || excerpt->lines[i].number != marker.line)
            continue;
        if (!excerpt->markers)
            excerpt->markers = arena_new(arena, ATLAS_MAX_MARKERS, sizeof marker);
        excerpt->markers[excerpt->marker_count++] = marker;
    }
}

static void take_markers(struct reading *reading, struct excerpt *first,
                         const struct language *language, const char *text)
{
    struct marker_search search = marker_search_in(language, text);
    struct secret_window window = {0};
    struct excerpt *excerpt = first;
    const char *path = secret_shown_name(reading->arena, first->file->path);

    while (marker_find(&search)) {
        while (excerpt + 1 < reading->end && excerpt[1].file == first->file &&
               excerpt[1].hunk->new_line <= search.line)
            excerpt++;
        offer_marker(excerpt,
                     (struct marker){search.kind, path, search.line,
                                     marker_shown_text(reading->arena, &search, &window),
                                     DEBT_NONE},
                     reading->arena);
    }
    buffer_free(&window.masked);
}

static void take_version(struct reading *reading, struct excerpt *first, enum version version,
                         const char *text)
{
    const struct changed_file *file = first->file;
    const struct language *language = source_kind_of(file->path) == SOURCE_MAYBE_SCRIPT
                                          ? language_of_script(text)
                                          : language_of(file->path);
    struct cutter *cutter = cutter_new(language, text, reading->arena);

    for (struct excerpt *excerpt = first; excerpt < reading->end && excerpt->file == file;
         excerpt++)
        if (excerpt->hunk)
            take_lines(excerpt, cutter, version);
    cutter_free(cutter);
    if (version == VERSION_NEW && file->precedence < PRECEDENCE_TEXT && language_is_code(language))
        take_markers(reading, first, language, text);
}

static void take_blob(void *context, const struct candidate *blob, const char *bytes, size_t size)
{
    struct reading *reading = context;
    struct buffer text = {0};

    if (size <= WHOLE_FILE_LIMIT && source_decode(&text, bytes, size) > 0)
        take_version(reading, &reading->excerpts[blob->tag / VERSION_COUNT],
                     (enum version)(blob->tag % VERSION_COUNT), text.bytes);
    buffer_free(&text);
}

static void want_blob(struct candidates *blobs, const struct changed_file *file,
                      const struct object_id *id, int tag)
{
    if (id->hex[strspn(id->hex, "0")])
        candidates_add(blobs, file->path, id, 0)->tag = tag;
}

static bool lacks_text(const struct excerpt *excerpt)
{
    for (int i = 0; i < excerpt->line_count; i++)
        if (!excerpt->lines[i].text)
            return true;
    return false;
}

static void take_from_hunk(struct excerpt *excerpt, struct arena *arena)
{
    struct buffer bare = {0}, text = {0};

    for (const char *line = excerpt->hunk->body; *line; line = strchr(line, '\n') + 1)
        buffer_add(&bare, line + 1, source_line_size(line));
    source_decode(&text, bare.bytes, bare.size);

    struct cutter *cutter = cutter_new(language_of(excerpt->file->path), buffer_text(&text), arena);
    for (int i = 0; i < excerpt->line_count; i++)
        if (!excerpt->lines[i].text)
            take_text(&excerpt->lines[i], cutter, i + 1);
    cutter_free(cutter);
    buffer_free(&bare);
    buffer_free(&text);
}

void excerpts_read(struct excerpt *excerpts, int count, const char *root, struct arena *arena)
{
    struct reading reading = {excerpts, excerpts + count, arena};
    struct candidates blobs = {0};

    for (int i = 0; i < count; i++) {
        excerpts[i].function = "";
        if (excerpts[i].hunk)
            number_lines(&excerpts[i], arena);
    }
    for (int i = 0; i < count; i++) {
        const struct changed_file *file = excerpts[i].file;

        if (!excerpts[i].hunk || (i > 0 && excerpts[i - 1].file == file))
            continue;
        if (file->text)
            take_version(&reading, &excerpts[i], VERSION_NEW, file->text);
        want_blob(&blobs, file, &file->old_id, i * VERSION_COUNT + VERSION_OLD);
        want_blob(&blobs, file, &file->new_id, i * VERSION_COUNT + VERSION_NEW);
    }
    objects_read(root, &blobs, take_blob, &reading);
    candidates_free(&blobs);
    for (int i = 0; i < count; i++)
        if (lacks_text(&excerpts[i]))
            take_from_hunk(&excerpts[i], arena);
}
