/*
 * Files are taken in order of precedence, and each hunk gets as many rooms as its lines need. When
 * that would pass the limit, long hunks give way before any hunk is dropped: all get at most N
 * rooms, for the largest N that fits, and a hunk's last room keeps its further lines for the
 * reader. Only a change with more hunks than there may be rooms loses some, and those are the last
 * in order.
 */
#include "repo/review/walk.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "excerpt.h"
#include "repo/source/secret.h"
#include "repo/source/text_file.h"

enum {
    HUNK_MAX_ROOMS = 60,
    TEXT_LIMIT = REVIEW_MAX_MIB << 20,
    ROOM_CODE_LINES = REVIEW_ROOM_LINES - 1, /* under the heading */
    LAST_ROOM_LINES = PASSAGE_MAX_LINES - 3, /* less the heading and two remarks */
    MAX_LINE_SIZE = 4 * PASSAGE_MAX_WIDTH,
    HEADING_PATH_WIDTH = 46,
};

struct walk {
    struct survey *survey;
    struct arena *arena;
    int most_rooms; /* of a hunk */
    int room_count;
    size_t text_size;
    int count;
    struct excerpt excerpts[REVIEW_MAX_ROOMS]; /* as the first of the review's entries */
};

static int rooms_to_hold(const struct changed_hunk *hunk)
{
    return hunk ? (hunk->line_count + ROOM_CODE_LINES - 1) / ROOM_CODE_LINES : 1;
}

/* Nobody reads a deleted or a generated file line by line. */
static int rooms_for(const struct changed_file *file, const struct changed_hunk *hunk, int most)
{
    return file->is_deleted || file->precedence == PRECEDENCE_FOREIGN
               ? 1
               : min_int(rooms_to_hold(hunk), most);
}

static bool all_fit(const struct changes *changes, int most)
{
    int rooms = 0;

    for (int i = 0; i < changes->file_count; i++) {
        const struct changed_file *file = &changes->files[i];

        rooms += file->hunk_count == 0;
        for (int h = 0; h < file->hunk_count && rooms <= REVIEW_MAX_ROOMS; h++)
            rooms += rooms_for(file, &file->hunks[h], most);
    }
    return rooms <= REVIEW_MAX_ROOMS;
}

static size_t size_of(const struct excerpt *excerpt)
{
    const char *line = excerpt->hunk ? excerpt->hunk->body : "";
    size_t size = 0;

    for (int i = 0; i < excerpt->line_count; i++, line = strchr(line, '\n') + 1)
        size += source_line_size(line) < MAX_LINE_SIZE ? source_line_size(line) : MAX_LINE_SIZE;
    return size;
}

static const char *joined(struct arena *arena, const char *first, const char *second)
{
    return arena_printf(arena, "%s%s%s", first, *first && *second ? ", " : "", second);
}

static const char *remark_on(struct arena *arena, const struct excerpt *excerpt)
{
    const struct changed_hunk *hunk = excerpt->hunk;
    const char *remark = excerpt->file->remark;
    int added = 0, removed = 0;

    if (!hunk)
        return joined(arena, remark, "no hunks");
    for (const char *line = hunk->body; *line; line = strchr(line, '\n') + 1) {
        added += *line == '+';
        removed += *line == '-';
    }
    if (added + removed > 0)
        remark = joined(arena, arena_printf(arena, "+%d -%d", added, removed), remark);
    if (excerpt->line_count < hunk->line_count)
        remark = joined(arena, remark,
                        arena_printf(arena, "the last %d lines left out",
                                     hunk->line_count - excerpt->line_count));
    return arena_text(arena, remark);
}

static void add_entry(struct walk *walk, const struct changed_file *file, struct review_entry entry)
{
    struct review *review = &walk->survey->review;

    entry.path = secret_shown_name(walk->arena, file->path);
    entry.is_conflict = file->precedence == PRECEDENCE_CONFLICT;
    review->entries[review->entry_count++] = entry;
}

/* False once the walk is full. */
static bool admit(struct walk *walk, const struct changed_file *file,
                  const struct changed_hunk *hunk)
{
    struct review *review = &walk->survey->review;
    int rooms = rooms_for(file, hunk, walk->most_rooms);
    struct excerpt excerpt = {
        file, hunk,
        .line_count =
            hunk ? min_int(hunk->line_count, (rooms - 1) * ROOM_CODE_LINES + LAST_ROOM_LINES) : 0};

    if (walk->room_count + rooms > REVIEW_MAX_ROOMS || walk->text_size > TEXT_LIMIT)
        return false;
    walk->room_count += rooms;
    walk->text_size += size_of(&excerpt);
    walk->excerpts[walk->count++] = excerpt;
    review->hunk_count += hunk != NULL;
    add_entry(walk, file,
              (struct review_entry){.hunks = hunk != NULL,
                                    .rooms = rooms,
                                    .remark = remark_on(walk->arena, &excerpt)});
    return true;
}

static void admit_file(struct walk *walk, const struct changed_file *file)
{
    struct review *review = &walk->survey->review;
    int admitted = 0, wanted = max_int(file->hunk_count, 1);

    while (admitted < wanted && review->files_left_out == 0 &&
           admit(walk, file, file->hunks ? &file->hunks[admitted] : NULL))
        admitted++;
    if (admitted == wanted)
        return;
    review->files_left_out++;
    review->hunks_left_out += file->hunk_count - admitted;
    if (review->entry_count < REVIEW_MAX_ENTRIES)
        add_entry(walk, file,
                  (struct review_entry){.line = file->hunks ? file->hunks[admitted].new_line : 0,
                                        .hunks = file->hunk_count - admitted,
                                        .remark = ""});
}

static struct code_line remark_line(struct arena *arena, int number, const char *text)
{
    const char *fitted = arena_copy(arena, text, text_fit(text, PASSAGE_MAX_WIDTH));

    return (struct code_line){number, fitted, arena_new(arena, strlen(fitted) + 1, 1), 0,
                              CHANGE_REMARK};
}

/* A long path loses its folders first. */
static const char *heading_of(struct arena *arena, const char *path, int line, const char *detail)
{
    const char *tail = path;

    while (text_width(tail) > HEADING_PATH_WIDTH && strchr(tail + 1, '/'))
        tail = strchr(tail + 1, '/');
    return arena_printf(arena, "%s%s:%d%s%s", tail == path ? "" : "...", tail, line,
                        *detail ? "  " : "", detail);
}

/* The lines of an excerpt from `first` up to `end`, under a heading. */
static struct passage make_room(struct arena *arena, const struct excerpt *excerpt,
                                const struct review_entry *entry, int first, int end)
{
    struct passage room = {.path = entry->path};
    int line = first == 0 ? entry->line : excerpt->lines[first].number;
    bool is_last = end == excerpt->line_count;
    int left_out = is_last && excerpt->hunk ? excerpt->hunk->line_count - end : 0;

    room.lines = arena_new(arena, end - first + 3, sizeof *room.lines);
    room.lines[room.line_count++] = remark_line(
        arena, line,
        heading_of(arena, entry->path, line,
                   excerpt->hunk ? joined(arena, first == 0 ? excerpt->function : "continued",
                                          excerpt->file->remark)
                                 : ""));
    for (int i = first; i < end; i++) {
        if (room.line_count == REVIEW_ROOM_LINES - 1 && i < end - 1)
            room.lines[room.line_count++] =
                remark_line(arena, excerpt->lines[i].number,
                            arena_printf(arena, "(%d more lines in the reader)", end - i));
        room.lines[room.line_count++] = excerpt->lines[i];
    }
    if (left_out > 0 || !excerpt->hunk)
        room.lines[room.line_count++] = remark_line(
            arena, line,
            excerpt->hunk ? arena_printf(arena, "(%d more lines are left out)", left_out)
                          : entry->remark);
    return room;
}

/* A file starts a floor of its own if it would not fit this one, and this one is not too bare. */
static struct atlas_floor *floor_for(struct walk *walk, const char *path, int rooms)
{
    struct survey *survey = walk->survey;
    int count = survey->review_floor_count;
    int held = count > 0 ? survey->review_floors[count - 1].passage_count : REVIEW_FLOOR_ROOMS;

    if (held + rooms > REVIEW_FLOOR_ROOMS && held >= REVIEW_LEAST_FLOOR_ROOMS)
        survey->review_floors[survey->review_floor_count++] = (struct atlas_floor){
            .path = path,
            .passages = arena_new(walk->arena, REVIEW_FLOOR_ROOMS, sizeof(struct passage)),
            .markers = arena_new(walk->arena, ATLAS_MAX_MARKERS, sizeof(struct marker)),
            .depth = count + 1};
    return &survey->review_floors[survey->review_floor_count - 1];
}

/* The rooms of the file that begins at entry `index`; 1 if none begins there. */
static int rooms_of_file(const struct walk *walk, int index)
{
    const struct changed_file *file = walk->excerpts[index].file;
    int rooms = 0;

    if (index > 0 && walk->excerpts[index - 1].file == file)
        return 1;
    for (; index < walk->count && walk->excerpts[index].file == file; index++)
        rooms += walk->survey->review.entries[index].rooms;
    return rooms;
}

static void add_room(struct atlas_floor *floor, struct passage room, const struct excerpt *excerpt)
{
    floor->passages[floor->passage_count++] = room;
    for (int i = 0; i < excerpt->marker_count && floor->marker_count < ATLAS_MAX_MARKERS; i++)
        if (passage_find_line(&room, excerpt->markers[i].line) >= 0)
            floor->markers[floor->marker_count++] = excerpt->markers[i];
}

/* Where a hunk's part begins. Parts are alike in size, unless the last must take the rest. */
static int start_of_part(const struct excerpt *excerpt, int part, int parts)
{
    return part == parts ? excerpt->line_count
                         : min_int(excerpt->line_count * part / parts, part * ROOM_CODE_LINES);
}

static void lay_rooms(struct walk *walk, int index)
{
    const struct excerpt *excerpt = &walk->excerpts[index];
    const struct review *review = &walk->survey->review;
    struct review_entry *entry = &review->entries[index];
    const char *name =
        excerpt->hunk ? arena_printf(walk->arena, "Hunk %d of %d", index + 1, review->hunk_count)
                      : "No hunks";

    entry->line = excerpt->hunk ? excerpt->lines[excerpt_first_change(excerpt)].number : 1;
    for (int part = 0; part < entry->rooms; part++) {
        struct passage room =
            make_room(walk->arena, excerpt, entry, start_of_part(excerpt, part, entry->rooms),
                      start_of_part(excerpt, part + 1, entry->rooms));

        room.name = entry->rooms == 1 ? name
                                      : arena_printf(walk->arena, "%s, part %d of %d", name,
                                                     part + 1, entry->rooms);
        add_room(floor_for(walk, entry->path, part == 0 ? rooms_of_file(walk, index) : 1), room,
                 excerpt);
    }
}

void walk_lay_out(struct survey *survey, const char *root, const struct changes *changes)
{
    if (changes->hunk_count == 0)
        return;

    struct walk *walk = memory_new(1, sizeof *walk);
    walk->survey = survey;
    walk->arena = &survey->arena;
    walk->most_rooms = HUNK_MAX_ROOMS;
    while (walk->most_rooms > 1 && !all_fit(changes, walk->most_rooms))
        walk->most_rooms--;
    survey->review.entries =
        arena_new(walk->arena, REVIEW_MAX_ENTRIES, sizeof *survey->review.entries);
    survey->review_floors = arena_new(walk->arena, REVIEW_MAX_FLOORS, sizeof(struct atlas_floor));

    /* Files with no hunks come after all the rest. */
    for (int turn = 0; turn <= PRECEDENCE_COUNT; turn++)
        for (const struct changed_file *file = changes->files;
             file < changes->files + changes->file_count; file++)
            if (turn == (file->hunk_count > 0 ? (int)file->precedence : PRECEDENCE_COUNT))
                admit_file(walk, file);
    excerpts_read(walk->excerpts, walk->count, root, walk->arena);
    for (int i = 0; i < walk->count; i++)
        lay_rooms(walk, i);
    free(walk);
}
