/* The table of layouts, and writing. */
#include "store/rlg327/rlg327.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "layout.h"

const struct rlg327_layout RLG327_LAYOUTS[RLG327_LAYOUT_COUNT] = {
    {SPRING(2017), SPRING(2017), 160, 105, .room_bytes = "xywh"},
    {SPRING(2018), SPRING(2018), 80, 21, .room_bytes = "yxhw"},
    {FALL(2018), FALL(2018), 80, 21, "xywh", .has_player = true},
    {SPRING(2019), INT_MAX, 80, 21, "xywh", .has_player = true, .has_counts = true},
    {NO_TERM, NO_TERM, 80, 21, "xywh", .omits_border = true}, /* Spring 2016 */
    {NO_TERM, NO_TERM, 80, 21, .room_bytes = "xwyh"},         /* Fall 2016 */
    {NO_TERM, NO_TERM, 80, 21, .room_bytes = "yxhw"},         /* Fall 2017 */
};

struct rect rlg327_stored_cells(const struct rlg327_layout *layout)
{
    return rect_grow((struct rect){0, 0, layout->width, layout->height}, -layout->omits_border);
}

const char *rlg327_item_bytes(const struct rlg327_layout *layout, enum rlg327_list list)
{
    return list == RLG327_ROOMS ? layout->room_bytes : "xy";
}

int *rlg327_member(struct rect *place, char letter)
{
    switch (letter) {
    case 'x':
        return &place->x;
    case 'y':
        return &place->y;
    case 'w':
        return &place->width;
    default:
        return &place->height;
    }
}

struct rlg327 *rlg327_new(const struct rlg327_layout *layout, const char *marker)
{
    struct rlg327 *dungeon = memory_new(1, sizeof *dungeon);
    struct map *map = &dungeon->map;

    dungeon->layout = layout;
    snprintf(dungeon->marker, sizeof dungeon->marker, "%s", marker);
    map->width = layout->width;
    map->height = layout->height;
    map->start = NOWHERE;
    memset(map->terrain, TERRAIN_ROCK, (size_t)map->width * map->height);
    memset(map->hardness, HARDNESS_IMMUTABLE, (size_t)map->width * map->height);
    return dungeon;
}

void rlg327_add_place(struct rlg327 *dungeon, enum rlg327_list list, struct rect place)
{
    struct rlg327_places *places = &dungeon->lists[list];

    places->items = memory_grow(places->items, places->count, sizeof place);
    places->items[places->count++] = place;
}

void rlg327_free(struct rlg327 *dungeon)
{
    for (int list = 0; dungeon && list < RLG327_LIST_COUNT; list++)
        free(dungeon->lists[list].items);
    free(dungeon);
}

struct rlg327 *rlg327_from_map(const struct map *map)
{
    struct rlg327 *dungeon = rlg327_new(&RLG327_LAYOUTS[0], RLG327_NAME "-S2017");
    struct rect interior = map_interior(map);

    EACH_POINT (at, interior) {
        int from = map_index(map, at), to = map_index(&dungeon->map, at);

        dungeon->map.terrain[to] = map->terrain[from];
        dungeon->map.hardness[to] = map->hardness[from];
    }
    for (int i = 0; i < map->room_count; i++) {
        dungeon->map.rooms[dungeon->map.room_count++] = map->rooms[i];
        rlg327_add_place(dungeon, RLG327_ROOMS, map->rooms[i].area);
    }
    return dungeon;
}

static void write_list(const struct rlg327 *dungeon, enum rlg327_list list, struct buffer *out)
{
    const struct rlg327_places *places = &dungeon->lists[list];

    if (dungeon->layout->has_counts)
        buffer_add_u16(out, (uint16_t)places->count);
    for (int i = 0; i < places->count; i++) {
        for (const char *letter = rlg327_item_bytes(dungeon->layout, list); *letter; letter++)
            buffer_add_u8(out, (uint8_t)*rlg327_member(&places->items[i], *letter));
    }
}

void rlg327_write(const struct rlg327 *dungeon, struct buffer *out)
{
    const struct map *map = &dungeon->map;
    struct rect stored = rlg327_stored_cells(dungeon->layout);
    struct buffer body = {0};

    if (dungeon->layout->has_player) {
        buffer_add_u8(&body, (uint8_t)map->start.x);
        buffer_add_u8(&body, (uint8_t)map->start.y);
    }
    for (struct point row = {stored.x, stored.y}; rect_contains(stored, row); row.y++)
        buffer_add(&body, &map->hardness[map_index(map, row)], stored.width);
    for (int list = 0; list < RLG327_LIST_COUNT; list++)
        write_list(dungeon, list, &body);

    buffer_add_text(out, dungeon->marker);
    buffer_add_u32(out, 0);
    buffer_add_u32(out, (uint32_t)(strlen(dungeon->marker) + 2 * sizeof(uint32_t) + body.size));
    buffer_add(out, body.bytes, body.size);
    buffer_free(&body);
}
