#include "content/atlas_codec.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"

enum { MIN_MARKER_SIZE = 13 };

/* Text is its size plus one, then its bytes; a size of 0 stands for NULL. */
static void put_text(struct buffer *out, const char *text)
{
    buffer_add_u32(out, text ? (uint32_t)strlen(text) + 1 : 0);
    if (text)
        buffer_add_text(out, text);
}

static const char *take_optional_text(struct reader *in, struct arena *arena)
{
    uint32_t size = reader_u32(in);
    const uint8_t *bytes = size > 0 ? reader_take(in, size - 1) : NULL;

    if (!bytes)
        return NULL;
    const char *text = arena_copy(arena, bytes, size - 1);
    in->overrun |= strlen(text) != size - 1 || !text_is_clean(text);
    return text;
}

static const char *take_text(struct reader *in, struct arena *arena)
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
        buffer_add_u8(out, (uint8_t)markers[i].kind);
        put_text(out, markers[i].path);
        buffer_add_u32(out, markers[i].line);
        put_text(out, markers[i].text);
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
        markers[i].kind = (enum marker_kind)within(in, reader_u8(in), MARKER_KIND_COUNT - 1);
        markers[i].path = take_text(in, arena);
        markers[i].line = within(in, reader_u32(in), INT_MAX);
        markers[i].text = take_text(in, arena);
    }
    return markers;
}

static void put_passage(struct buffer *out, const struct passage *passage)
{
    put_text(out, passage->name);
    buffer_add_u8(out, (uint8_t)passage->line_count);
    for (int i = 0; i < passage->line_count; i++) {
        const struct code_line *line = &passage->lines[i];

        buffer_add_u32(out, line->number);
        put_text(out, line->text);
        buffer_add(out, line->syntax, strlen(line->text));
    }
}

static void take_line(struct reader *in, struct arena *arena, struct code_line *line)
{
    line->number = within(in, reader_u32(in), INT_MAX);
    line->text = take_text(in, arena);

    size_t size = strlen(line->text);
    const uint8_t *syntax = reader_take(in, size);
    if (!syntax)
        return;
    for (size_t i = 0; i < size; i++)
        in->overrun |= syntax[i] >= SYNTAX_COUNT;
    line->syntax = arena_copy(arena, syntax, size);
}

static void take_passage(struct reader *in, struct arena *arena, struct passage *passage)
{
    passage->name = take_text(in, arena);
    passage->line_count = within(in, reader_u8(in), PASSAGE_MAX_LINES);
    passage->lines = arena_new(arena, passage->line_count, sizeof *passage->lines);
    for (int i = 0; i < passage->line_count; i++)
        take_line(in, arena, &passage->lines[i]);
}

static void put_floor(struct buffer *out, const struct atlas_floor *floor)
{
    put_text(out, floor->path);
    buffer_add_u8(out, (uint8_t)floor->passage_count);
    for (int i = 0; i < floor->passage_count; i++)
        put_passage(out, &floor->passages[i]);
    markers_encode(out, floor->markers, floor->marker_count);
}

static void take_floor(struct reader *in, struct arena *arena, struct atlas_floor *floor)
{
    floor->path = take_text(in, arena);
    floor->passage_count = within(in, reader_u8(in), ATLAS_MAX_PASSAGES);
    floor->passages = arena_new(arena, floor->passage_count, sizeof *floor->passages);
    for (int i = 0; i < floor->passage_count; i++)
        take_passage(in, arena, &floor->passages[i]);
    floor->markers = markers_decode(in, arena, ATLAS_MAX_MARKERS, &floor->marker_count);
}

void atlas_encode(struct buffer *out, const struct atlas *atlas)
{
    put_text(out, atlas->head);
    put_text(out, atlas->hot_file);
    buffer_add_u8(out, atlas->is_diff);
    buffer_add_u8(out, (uint8_t)atlas->floor_count);
    for (int i = 0; i < atlas->floor_count; i++)
        put_floor(out, &atlas->floors[i]);
    put_text(out, atlas->conflict.path);
    if (atlas->conflict.path) {
        buffer_add_u32(out, atlas->conflict.line);
        put_text(out, atlas->conflict.ours);
        put_text(out, atlas->conflict.theirs);
    }
    markers_encode(out, atlas->graves, atlas->grave_count);
}

bool atlas_decode(struct reader *in, int version, struct atlas *atlas)
{
    struct arena *arena = &atlas->arena;

    *atlas = (struct atlas){0};
    in->overrun |= version != ATLAS_VERSION;
    atlas->head = take_optional_text(in, arena);
    atlas->hot_file = take_optional_text(in, arena);
    atlas->is_diff = within(in, reader_u8(in), 1);
    atlas->floor_count = within(in, reader_u8(in), ATLAS_MAX_FLOORS);
    for (int i = 0; i < atlas->floor_count; i++)
        take_floor(in, arena, &atlas->floors[i]);
    atlas->conflict.path = take_optional_text(in, arena);
    if (atlas->conflict.path) {
        atlas->conflict.line = within(in, reader_u32(in), INT_MAX);
        atlas->conflict.ours = take_text(in, arena);
        atlas->conflict.theirs = take_text(in, arena);
    }
    atlas->graves = markers_decode(in, arena, INT_MAX, &atlas->grave_count);
    if (!in->overrun && (!atlas->is_diff || atlas->floor_count > 0))
        return true;
    arena_free(arena);
    *atlas = (struct atlas){0};
    return false;
}
