#include "mend.h"
#include "base/text.h"

void rlg327_note(struct rlg327 *dungeon, const char *format, ...)
{
    const char *earlier = dungeon->repairs.message;
    struct buffer clause = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&clause, format, args);
    va_end(args);
    error_set(&dungeon->repairs, "%s%s%s", earlier, *earlier ? "; " : "", buffer_text(&clause));
    buffer_free(&clause);
}

static void note_count(struct rlg327 *dungeon, const char *deed, int count, const char *thing,
                       const char *where)
{
    if (count > 0)
        rlg327_note(dungeon, "%s %d %s%s %s", deed, count, thing, text_plural(count), where);
}

static bool is_inside(const struct map *map, struct rect place)
{
    struct rect inside = rect_intersect(place, map_interior(map));

    return inside.width > 0 && inside.width == place.width && inside.height == place.height;
}

bool rlg327_is_open(const struct map *map, struct rect place)
{
    if (!is_inside(map, place))
        return false;
    EACH_POINT (at, place) {
        if (map->hardness[map_index(map, at)] != 0)
            return false;
    }
    return true;
}

static void lay_corridors(struct rlg327 *dungeon)
{
    struct map *map = &dungeon->map;
    struct rect whole = {0, 0, map->width, map->height};
    int breaches = 0;

    EACH_POINT (at, whole) {
        uint8_t *hardness = &map->hardness[map_index(map, at)];

        if (!rect_contains(map_interior(map), at)) {
            breaches += *hardness != HARDNESS_IMMUTABLE;
            *hardness = HARDNESS_IMMUTABLE;
        } else if (*hardness == 0) {
            map_carve(map, at, TERRAIN_CORRIDOR);
        }
    }
    note_count(dungeon, "sealed", breaches, "cell", "of the border");
}

/* Where the list of rooms and the hardness disagree, the list is believed. */
static void lay_rooms(struct rlg327 *dungeon)
{
    struct map *map = &dungeon->map;
    struct rlg327_places *rooms = &dungeon->lists[RLG327_ROOMS];
    int kept = 0, trimmed = 0, buried = 0;

    for (int i = 0; i < rooms->count; i++) {
        struct rect room = rect_intersect(rooms->items[i], map_interior(map));

        if (room.width == 0)
            continue;
        trimmed += !is_inside(map, rooms->items[i]);
        buried += !rlg327_is_open(map, room);
        EACH_POINT (at, room)
            map_carve(map, at, TERRAIN_FLOOR);
        rooms->items[kept++] = room;
        if (map->room_count < MAP_MAX_ROOMS)
            map->rooms[map->room_count++].area = room;
    }
    note_count(dungeon, "dropped", rooms->count - kept, "room", "with no cell on the map");
    note_count(dungeon, "trimmed", trimmed, "room", "to fit the map");
    note_count(dungeon, "dug", buried, "room", "out of rock");
    rooms->count = kept;
}

/* Returns how many were dropped, as no one could reach them. */
static int lay_stairs(struct rlg327 *dungeon, enum rlg327_list list, enum terrain terrain)
{
    struct rlg327_places *stairs = &dungeon->lists[list];
    int listed = stairs->count;

    stairs->count = 0;
    for (int i = 0; i < listed; i++) {
        struct point at = {stairs->items[i].x, stairs->items[i].y};

        if (!map_is_open(&dungeon->map, at))
            continue;
        map_carve(&dungeon->map, at, terrain);
        stairs->items[stairs->count++] = stairs->items[i];
    }
    return listed - stairs->count;
}

static bool place_player(struct rlg327 *dungeon)
{
    struct map *map = &dungeon->map;
    struct point given = map->start;
    bool is_given = !point_equal(given, NOWHERE);

    if (is_given ? map_is_open(map, given) : map->room_count > 0)
        return true;
    map->start = map_nearest_open(map, given);
    if (is_given)
        rlg327_note(dungeon, "moved the player from %d,%d, which is not open, to %d,%d", given.x,
                    given.y, map->start.x, map->start.y);
    return !point_equal(map->start, NOWHERE);
}

bool rlg327_mend(struct rlg327 *dungeon)
{
    lay_corridors(dungeon);
    lay_rooms(dungeon);

    int dropped = lay_stairs(dungeon, RLG327_UP_STAIRS, TERRAIN_STAIRS_UP);
    dropped += lay_stairs(dungeon, RLG327_DOWN_STAIRS, TERRAIN_STAIRS_DOWN);
    note_count(dungeon, "dropped", dropped, "staircase", "in rock");
    return place_player(dungeon);
}
