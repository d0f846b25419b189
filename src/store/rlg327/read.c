/* Parses RLG327 files. Students' programs wrote many of them, so the size field is only a hint. */
#include <string.h>

#include "base/text.h"
#include "layout.h"
#include "mend.h"

enum {
    NAME_SIZE = sizeof RLG327_NAME - 1,
    ROOM_SIZE = 4,
    SIZE_SLACK = 32,   /* how far out a size field may be by a slip in its sum */
    MAX_ROOMS = 65535, /* as many as a count can say */
};

static const char *const LIST_NAMES[RLG327_LIST_COUNT] = {"rooms", "up stairs", "down stairs"};

struct parser {
    struct reader reader;
    char marker[RLG327_MAX_MARKER + 1];
    int term;
    size_t declared_size;
    bool little_endian;
    struct error *error;
};

bool rlg327_recognizes(const void *bytes, size_t size)
{
    return size >= NAME_SIZE && memcmp(bytes, RLG327_NAME, NAME_SIZE) == 0;
}

static size_t marker_size(const uint8_t *bytes, size_t size)
{
    return size > NAME_SIZE && bytes[NAME_SIZE] == '-' ? RLG327_MAX_MARKER : NAME_SIZE;
}

bool rlg327_has_header(const void *bytes, size_t size)
{
    struct reader reader = reader_over(bytes, size);

    reader_take(&reader, marker_size(bytes, size));
    return rlg327_recognizes(bytes, size) && reader_u32(&reader) == 0 && !reader.overrun;
}

static bool fail_cut(const struct parser *parser, const char *part)
{
    return error_set(parser->error,
                     "the dungeon is cut short at offset %zu, in its %s; get a whole copy",
                     parser->reader.size, part);
}

static bool covers(const struct rlg327_layout *layout, int term)
{
    return term >= layout->first_term && term <= layout->last_term;
}

/* "S2017" as a term that has a layout, or NO_TERM. */
static int parse_term(const char *text)
{
    if ((text[0] != 'S' && text[0] != 'F') || strspn(text + 1, "0123456789") != 4)
        return NO_TERM;

    int year = (int)strtol(text + 1, NULL, 10);
    int term = text[0] == 'S' ? SPRING(year) : FALL(year);
    for (int i = 0; i < RLG327_LAYOUT_COUNT; i++) {
        if (covers(&RLG327_LAYOUTS[i], term))
            return term;
    }
    return NO_TERM;
}

static bool read_marker(struct parser *parser)
{
    struct reader *reader = &parser->reader;

    if (!rlg327_recognizes(reader->bytes, reader->size)) {
        if (reader->size < NAME_SIZE && memcmp(reader->bytes, RLG327_NAME, reader->size) == 0)
            return fail_cut(parser, "marker");
        return error_set(parser->error, "not a dungeon: no " RLG327_NAME " marker at offset 0");
    }

    size_t size = marker_size(reader->bytes, reader->size);
    bool names_term = size > NAME_SIZE;
    if (!reader_take(reader, size))
        return fail_cut(parser, "marker");
    memcpy(parser->marker, reader->bytes, size);
    parser->term = names_term ? parse_term(parser->marker + NAME_SIZE + 1) : NO_TERM;
    if (names_term && parser->term == NO_TERM)
        return error_set(parser->error,
                         "unknown marker '%s' at offset 0; known are " RLG327_NAME
                         ", alone or with -S2017, -S2018 or a later term",
                         parser->marker);
    return true;
}

static uint32_t swap_bytes(uint32_t value)
{
    return value << 24 | (value & 0xff00) << 8 | (value >> 8 & 0xff00) | value >> 24;
}

static bool read_header(struct parser *parser)
{
    if (!read_marker(parser))
        return false;

    size_t version_at = parser->reader.offset;
    uint32_t version = reader_u32(&parser->reader);
    uint32_t size = reader_u32(&parser->reader);

    if (parser->reader.overrun)
        return fail_cut(parser, "header");
    if (version != 0)
        return error_set(parser->error, "unknown version %lu at offset %zu; only 0 can be read",
                         (unsigned long)version, version_at);
    parser->little_endian = size > RLG327_MAX_SIZE && swap_bytes(size) <= RLG327_MAX_SIZE;
    parser->declared_size = parser->little_endian ? swap_bytes(size) : size;
    return true;
}

static bool read_cells(struct parser *parser, struct rlg327 *dungeon)
{
    struct map *map = &dungeon->map;
    struct rect stored = rlg327_stored_cells(dungeon->layout);

    if (dungeon->layout->has_player) {
        map->start.x = reader_u8(&parser->reader);
        map->start.y = reader_u8(&parser->reader);
        if (parser->reader.overrun)
            return fail_cut(parser, "player's position");
    }
    for (struct point row = {stored.x, stored.y}; rect_contains(stored, row); row.y++) {
        const uint8_t *hardness = reader_take(&parser->reader, stored.width);

        if (!hardness)
            return fail_cut(parser, "hardness map");
        memcpy(&map->hardness[map_index(map, row)], hardness, stored.width);
    }
    return true;
}

static struct rect read_place(struct reader *reader, const char *order)
{
    struct rect place = {.width = 1, .height = 1};

    for (; *order; order++)
        *rlg327_member(&place, *order) = reader_u8(reader);
    return place;
}

static bool read_counted_list(struct parser *parser, struct rlg327 *dungeon, enum rlg327_list list)
{
    struct reader *reader = &parser->reader;
    const char *order = rlg327_item_bytes(dungeon->layout, list);
    size_t count_at = reader->offset;
    uint32_t count = reader_u16(reader);

    if (reader->overrun)
        return fail_cut(parser, LIST_NAMES[list]);
    /* Whoever forgot to swap the size may have forgotten the counts too. */
    if (parser->little_endian && reader->offset + count * strlen(order) > parser->declared_size)
        count = swap_bytes(count) >> 16;
    if (count * strlen(order) > reader_left(reader))
        return error_set(parser->error,
                         "the count of %lu %s at offset %zu does not fit the %zu bytes after it; "
                         "the dungeon is cut short or was written wrongly",
                         (unsigned long)count, LIST_NAMES[list], count_at, reader_left(reader));
    while (count-- > 0)
        rlg327_add_place(dungeon, list, read_place(reader, order));
    return true;
}

/* Whether some open ground outside the listed rooms is too wide to be a corridor. */
static bool has_unlisted_room(const struct rlg327 *dungeon)
{
    const struct rlg327_places *rooms = &dungeon->lists[RLG327_ROOMS];
    struct rect interior = map_interior(&dungeon->map);

    EACH_POINT (at, interior) {
        struct rect patch = rect_around(at, 1);
        bool is_unlisted = rlg327_is_open(&dungeon->map, patch);

        for (int i = 0; is_unlisted && i < rooms->count; i++)
            is_unlisted = rect_intersect(patch, rooms->items[i]).width == 0;
        if (is_unlisted)
            return true;
    }
    return false;
}

/* Tells a file that has lost its last rooms from one whose size field is merely too large. */
static bool lacks_rooms(const struct parser *parser, const struct rlg327 *dungeon)
{
    const struct reader *reader = &parser->reader;
    size_t declared = parser->declared_size;

    if (declared <= reader->size || declared > RLG327_MAX_SIZE ||
        (declared - reader->offset) % ROOM_SIZE != 0)
        return false;
    return reader_left(reader) > 0 || declared - reader->size > SIZE_SLACK ||
           has_unlisted_room(dungeon);
}

/* Beyond the declared size, bytes count as a room only while they lie on open ground. */
static bool read_rooms_to_end(struct parser *parser, struct rlg327 *dungeon)
{
    struct reader *reader = &parser->reader;

    while (reader_left(reader) >= ROOM_SIZE && dungeon->lists[RLG327_ROOMS].count < MAX_ROOMS) {
        struct reader ahead = *reader;
        struct rect room = read_place(&ahead, dungeon->layout->room_bytes);

        if (ahead.offset > parser->declared_size && !rlg327_is_open(&dungeon->map, room))
            break;
        rlg327_add_place(dungeon, RLG327_ROOMS, room);
        *reader = ahead;
    }
    return !lacks_rooms(parser, dungeon) || fail_cut(parser, "rooms");
}

static bool read_lists(struct parser *parser, struct rlg327 *dungeon)
{
    if (!dungeon->layout->has_counts)
        return read_rooms_to_end(parser, dungeon);
    for (int list = 0; list < RLG327_LIST_COUNT; list++) {
        if (!read_counted_list(parser, dungeon, list))
            return false;
    }
    return true;
}

static void note_size(const struct parser *parser, struct rlg327 *dungeon)
{
    size_t used = parser->reader.offset, left = reader_left(&parser->reader);

    if (parser->little_endian)
        rlg327_note(dungeon, "read the size field as little-endian");
    if (parser->declared_size != used && parser->declared_size != parser->reader.size)
        rlg327_note(dungeon, "corrected the size field from %zu to %zu", parser->declared_size,
                    used);
    if (left > 0)
        rlg327_note(dungeon, "ignored %zu trailing byte%s at offset %zu", left, text_plural(left),
                    used);
}

/* Takes the parser by value, so that another layout can be tried from the same place. */
static struct rlg327 *read_as(struct parser parser, const struct rlg327_layout *layout)
{
    struct rlg327 *dungeon = rlg327_new(layout, parser.marker);

    if (!read_cells(&parser, dungeon) || !read_lists(&parser, dungeon)) {
        rlg327_free(dungeon);
        return NULL;
    }
    note_size(&parser, dungeon);
    return dungeon;
}

/* With a bare marker, a file that stores the border gives itself away by starting with it. */
static bool may_be(const struct parser *parser, const struct rlg327_layout *layout)
{
    struct reader ahead = parser->reader;
    int immutable = 0;

    if (!covers(layout, parser->term) || parser->term != NO_TERM)
        return covers(layout, parser->term);
    while (immutable < layout->width && reader_u8(&ahead) == HARDNESS_IMMUTABLE)
        immutable++;
    return layout->omits_border == (immutable < layout->width);
}

static int count_open_rooms(const struct rlg327 *dungeon)
{
    const struct rlg327_places *rooms = &dungeon->lists[RLG327_ROOMS];
    int count = 0;

    for (int i = 0; i < rooms->count; i++)
        count += rlg327_is_open(&dungeon->map, rooms->items[i]);
    return count;
}

/* Of the layouts that the file may have, the one that puts the most rooms on open ground. */
static struct rlg327 *read_body(const struct parser *parser)
{
    struct rlg327 *best = NULL;

    for (int i = 0; i < RLG327_LAYOUT_COUNT; i++) {
        const struct rlg327_layout *layout = &RLG327_LAYOUTS[i];
        struct rlg327 *dungeon = may_be(parser, layout) ? read_as(*parser, layout) : NULL;

        if (dungeon && (!best || count_open_rooms(dungeon) > count_open_rooms(best))) {
            rlg327_free(best);
            best = dungeon;
        } else {
            rlg327_free(dungeon);
        }
    }
    return best;
}

struct rlg327 *rlg327_read(const void *bytes, size_t size, struct error *error)
{
    struct parser parser = {.reader = reader_over(bytes, size), .error = error};
    struct rlg327 *dungeon = read_header(&parser) ? read_body(&parser) : NULL;

    if (dungeon && !rlg327_mend(dungeon)) {
        error_set(error, "the dungeon from offset %zu on is solid rock, with nowhere to stand",
                  parser.reader.offset);
        rlg327_free(dungeon);
        return NULL;
    }
    return dungeon;
}
