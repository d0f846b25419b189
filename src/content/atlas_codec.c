#include "content/atlas_codec.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"

enum {
    MIN_MARKER_SIZE = 13,
    FIRST_VERSION = 1, /* trimmed lines, a byte of syntax for each of text, one floor to a depth */
    MAX_RUN = 16,
};

/* A marker's kind shares a byte with its debt, and a kind of syntax with the length of its run. */
_Static_assert(MARKER_KIND_COUNT <= 16 && DEBT_COUNT <= 16 && SYNTAX_COUNT <= 16, "half a byte");
_Static_assert(PASSAGE_MAX_LINES <= UINT8_MAX && REVIEW_MAX_FLOORS <= UINT8_MAX, "a byte");

/* Text is its size plus one, then its bytes; a size of 0 stands for NULL. */
void atlas_put_text(struct buffer *out, const char *text)
{
    size_t size = text ? strlen(text) : 0;

    buffer_add_u32(out, text ? (uint32_t)size + 1 : 0);
    buffer_add(out, text, size);
}

static const char *take_optional_text(struct reader *in, struct arena *arena)
{
    uint32_t size = reader_u32(in);
    const uint8_t *bytes = size > 0 ? reader_take(in, size - 1) : NULL;

    if (!bytes)
        return NULL;
    char *text = memcpy(arena_bytes(arena, size), bytes, size - 1);
    text[size - 1] = '\0';
    in->overrun |=
        text_ascii_size(text) != size - 1 && (strlen(text) != size - 1 || !text_is_clean(text));
    return text;
}

const char *atlas_take_text(struct reader *in, struct arena *arena)
{
    const char *text = take_optional_text(in, arena);

    in->overrun |= !text;
    return text ? text : "";
}

static int within(struct reader *in, uint32_t value, uint32_t limit)
{
    in->overrun |= value > limit;
    return in->overrun ? 0 : (int)value;
}

void markers_encode(struct buffer *out, const struct marker *markers, int count)
{
    buffer_add_u32(out, count);
    for (int i = 0; i < count; i++) {
        buffer_add_u8(out, (uint8_t)(markers[i].debt << 4 | markers[i].kind));
        atlas_put_text(out, markers[i].path);
        buffer_add_u32(out, markers[i].line);
        atlas_put_text(out, markers[i].text);
    }
}

struct marker *markers_decode(struct reader *in, struct arena *arena, int limit, int *count)
{
    *count = within(in, reader_u32(in), limit);
    if ((size_t)*count > reader_left(in) / MIN_MARKER_SIZE) {
        in->overrun = true;
        *count = 0;
    }

    struct marker *markers = arena_new(arena, *count, sizeof *markers);
    for (int i = 0; i < *count; i++) {
        uint8_t kinds = reader_u8(in);

        markers[i].kind = (enum marker_kind)within(in, kinds & 15, MARKER_KIND_COUNT - 1);
        markers[i].debt = (enum debt)within(in, kinds >> 4, DEBT_COUNT - 1);
        markers[i].path = atlas_take_text(in, arena);
        markers[i].line = within(in, reader_u32(in), INT_MAX);
        markers[i].text = atlas_take_text(in, arena);
    }
    return markers;
}

static void put_line(struct buffer *out, const struct code_line *line)
{
    buffer_add_u32(out, line->number);
    atlas_put_text(out, line->text);
    buffer_add_u16(out, (uint16_t)line->indent);
    buffer_add_u8(out, (uint8_t)line->change);
    for (int at = 0, size = (int)strlen(line->text), end; at < size; at = end) {
        int limit = min_int(size, at + MAX_RUN);

        for (end = at + 1; end < limit && line->syntax[end] == line->syntax[at];)
            end++;
        buffer_add_u8(out, (uint8_t)((end - at - 1) << 4 | line->syntax[at]));
    }
}

/* A byte of the first version's syntax reads as a run of one. */
static void take_line(struct reader *in, int version, struct arena *arena, struct code_line *line)
{
    line->number = within(in, reader_u32(in), INT_MAX);
    line->text = atlas_take_text(in, arena);
    if (version > FIRST_VERSION) {
        line->indent = within(in, reader_u16(in), PASSAGE_MAX_WIDTH);
        line->change = (enum change_kind)within(in, reader_u8(in), CHANGE_KIND_COUNT - 1);
    }

    size_t size = strlen(line->text);
    uint8_t *syntax = arena_bytes(arena, size + 1);
    syntax[size] = SYNTAX_PLAIN;
    for (size_t at = 0, run; at < size && !in->overrun; at += run) {
        uint8_t byte = reader_u8(in);

        run = (size_t)within(in, (byte >> 4) + 1, (uint32_t)(size - at));
        memset(syntax + at, within(in, byte & 15, SYNTAX_COUNT - 1), run);
    }
    line->syntax = syntax;
}

static void put_passage(struct buffer *out, const struct passage *passage)
{
    atlas_put_text(out, passage->name);
    buffer_add_u8(out, (uint8_t)passage->line_count);
    for (int i = 0; i < passage->line_count; i++)
        put_line(out, &passage->lines[i]);
    buffer_add_u8(out, (uint8_t)passage->signature);
    buffer_add_u8(out, passage->is_private);
    atlas_put_text(out, passage->path);
    buffer_add_u16(out, (uint16_t)passage->call_count);
    for (int i = 0; i < passage->call_count; i++) {
        buffer_add_u8(out, (uint8_t)passage->calls[i].line);
        buffer_add_u16(out, (uint16_t)passage->calls[i].offset);
        buffer_add_u16(out, (uint16_t)passage->calls[i].length);
        buffer_add_u8(out, (uint8_t)passage->calls[i].passage);
    }
}

static void take_calls(struct reader *in, struct arena *arena, struct passage *passage,
                       int passage_count)
{
    passage->call_count = within(in, reader_u16(in), passage->line_count > 0 ? UINT16_MAX : 0);
    passage->calls = arena_new(arena, passage->call_count, sizeof *passage->calls);
    for (int i = 0; i < passage->call_count && !in->overrun; i++) {
        struct call *call = &passage->calls[i];

        call->line = within(in, reader_u8(in), passage->line_count - 1);

        int size = (int)strlen(passage->lines[call->line].text);
        call->offset = within(in, reader_u16(in), size);
        call->length = within(in, reader_u16(in), size - call->offset);
        call->passage = within(in, reader_u8(in), passage_count - 1);
    }
}

static struct passage *take_passages(struct reader *in, int version, struct arena *arena, int limit,
                                     int *count)
{
    *count = within(in, reader_u8(in), limit);

    struct passage *passages = arena_new(arena, *count, sizeof *passages);
    for (struct passage *passage = passages; passage < passages + *count; passage++) {
        passage->name = atlas_take_text(in, arena);
        passage->line_count = within(in, reader_u8(in), PASSAGE_MAX_LINES);
        passage->lines = arena_new(arena, passage->line_count, sizeof *passage->lines);
        for (int i = 0; i < passage->line_count; i++)
            take_line(in, version, arena, &passage->lines[i]);
        if (version == FIRST_VERSION)
            continue;
        passage->signature = within(in, reader_u8(in), max_int(passage->line_count - 1, 0));
        passage->is_private = within(in, reader_u8(in), 1);
        passage->path = take_optional_text(in, arena);
        take_calls(in, arena, passage, *count);
    }
    return passages;
}

void passages_encode(struct buffer *out, const struct passage *passages, int count)
{
    buffer_add_u8(out, (uint8_t)count);
    for (int i = 0; i < count; i++)
        put_passage(out, &passages[i]);
}

struct passage *passages_decode(struct reader *in, struct arena *arena, int limit, int *count)
{
    return take_passages(in, ATLAS_VERSION, arena, limit, count);
}

static void put_floor(struct buffer *out, const struct atlas_floor *floor)
{
    atlas_put_text(out, floor->path);
    passages_encode(out, floor->passages, floor->passage_count);
    markers_encode(out, floor->markers, floor->marker_count);
    buffer_add_u8(out, (uint8_t)floor->depth);
}

static void take_floor(struct reader *in, int version, struct atlas *atlas, int index)
{
    struct atlas_floor *floor = &atlas->floors[index];
    struct arena *arena = &atlas->arena;
    int above = index > 0 ? floor[-1].depth : 0;

    floor->path = atlas_take_text(in, arena);
    floor->passages = take_passages(in, version, arena, ATLAS_MAX_PASSAGES, &floor->passage_count);
    floor->markers = markers_decode(in, arena, ATLAS_MAX_MARKERS, &floor->marker_count);
    floor->depth = version == FIRST_VERSION ? above + 1 : within(in, reader_u8(in), above + 1);
    in->overrun |= floor->depth < max_int(above, 1);
}

static void put_review(struct buffer *out, const struct review *review)
{
    buffer_add_u16(out, (uint16_t)review->entry_count);
    for (int i = 0; i < review->entry_count; i++) {
        const struct review_entry *entry = &review->entries[i];

        atlas_put_text(out, entry->path);
        buffer_add_u32(out, entry->line);
        buffer_add_u32(out, entry->hunks);
        buffer_add_u16(out, (uint16_t)entry->rooms);
        buffer_add_u8(out, entry->is_conflict);
        atlas_put_text(out, entry->remark);
    }
    buffer_add_u32(out, review->hunks_left_out);
    buffer_add_u32(out, review->files_left_out);
}

static void take_review(struct reader *in, struct arena *arena, struct review *review)
{
    review->entry_count = within(in, reader_u16(in), REVIEW_MAX_ENTRIES);
    review->entries = arena_new(arena, review->entry_count, sizeof *review->entries);
    for (int i = 0; i < review->entry_count; i++) {
        struct review_entry *entry = &review->entries[i];

        entry->path = atlas_take_text(in, arena);
        entry->line = within(in, reader_u32(in), INT_MAX);
        entry->hunks = within(in, reader_u32(in), INT_MAX);
        entry->rooms = within(in, reader_u16(in), REVIEW_MAX_ROOMS);
        entry->is_conflict = within(in, reader_u8(in), 1);
        entry->remark = atlas_take_text(in, arena);
        review->hunk_count += entry->rooms > 0 && entry->hunks > 0;
    }
    review->hunks_left_out = within(in, reader_u32(in), INT_MAX);
    review->files_left_out = within(in, reader_u32(in), INT_MAX);
}

/* Each floor is at a depth of its own and can be built, and the entries account for every room. */
static bool is_sound_review(const struct atlas *atlas)
{
    int rooms = 0;

    for (int i = 0; i < atlas->floor_count; i++) {
        const struct atlas_floor *floor = &atlas->floors[i];

        if (floor->depth != i + 1 || floor->passage_count < 1 ||
            floor->passage_count > REVIEW_FLOOR_ROOMS)
            return false;
        for (int room = 0; room < floor->passage_count; room++, rooms++)
            if (!floor->passages[room].path || floor->passages[room].line_count == 0)
                return false;
    }
    if (rooms == 0 || rooms > REVIEW_MAX_ROOMS)
        return false;
    for (int i = 0; i < atlas->review.entry_count; i++)
        rooms -= atlas->review.entries[i].rooms;
    return rooms == 0;
}

void atlas_encode(struct buffer *out, const struct atlas *atlas)
{
    atlas_put_text(out, atlas->head);
    atlas_put_text(out, atlas->hot_file);
    buffer_add_u8(out, atlas->is_diff);
    buffer_add_u8(out, (uint8_t)atlas->floor_count);
    for (int i = 0; i < atlas->floor_count; i++)
        put_floor(out, &atlas->floors[i]);
    atlas_put_text(out, atlas->conflict.path);
    if (atlas->conflict.path) {
        buffer_add_u32(out, atlas->conflict.line);
        atlas_put_text(out, atlas->conflict.ours);
        atlas_put_text(out, atlas->conflict.theirs);
    }
    markers_encode(out, atlas->graves, atlas->grave_count);
    put_review(out, &atlas->review);
}

bool atlas_decode(struct reader *in, int version, struct atlas *atlas)
{
    struct arena *arena = &atlas->arena;

    *atlas = (struct atlas){0};
    in->overrun |= version < FIRST_VERSION || version > ATLAS_VERSION;
    atlas->head = take_optional_text(in, arena);
    atlas->hot_file = take_optional_text(in, arena);
    atlas->is_diff = within(in, reader_u8(in), 1);
    atlas->floor_count = within(in, reader_u8(in), REVIEW_MAX_FLOORS);
    for (int i = 0; i < atlas->floor_count; i++)
        take_floor(in, version, atlas, i);
    atlas->conflict.path = take_optional_text(in, arena);
    if (atlas->conflict.path) {
        atlas->conflict.line = within(in, reader_u32(in), INT_MAX);
        atlas->conflict.ours = atlas_take_text(in, arena);
        atlas->conflict.theirs = atlas_take_text(in, arena);
    }
    atlas->graves = markers_decode(in, arena, INT_MAX, &atlas->grave_count);
    if (version > FIRST_VERSION)
        take_review(in, arena, &atlas->review);
    in->overrun |=
        atlas_is_review(atlas) ? !is_sound_review(atlas) : atlas->floor_count > ATLAS_MAX_FLOORS;
    if (!in->overrun && (!atlas->is_diff || atlas->floor_count > 0))
        return true;
    arena_free(arena);
    *atlas = (struct atlas){0};
    return false;
}
