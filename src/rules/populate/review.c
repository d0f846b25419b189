/* A review is for reading: its floors are known, and its foes are few and asleep. */
#include <string.h>

#include "rules/acts/acts.h"
#include "rules/populate/populate.h"
#include "world/lines.h"

static entity place_sleeper(struct game *game, def_id def, struct point at)
{
    entity e = def && at.x >= 0 ? make_creature(game, def, at) : 0;

    if (e)
        mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
    return e;
}

/* Past the end of the line on its row, and clear of the walls, where it could block a door. */
static bool is_out_of_the_way(struct game *game, struct point at)
{
    const struct map *map = &world_of(game)->map;
    int room = map_room_at(map, at);

    for (int i = 0; i < map->line_count; i++)
        if (map->lines[i].room == room && map->lines[i].at.y == at.y &&
            at.x <= map->lines[i].at.x + map->lines[i].width)
            return false;
    return room > 0 && rect_contains(rect_grow(map->rooms[room].area, -1), at) &&
           cell_is_free(game, at);
}

static int place_markers(struct game *game, int most)
{
    const struct atlas_floor *floor = stage_atlas_floor(&game->stage);
    int_list monsters = game->stage.rules->marker_monsters;
    int count = 0;

    for (int i = 0; floor && i < floor->marker_count && count < most; i++) {
        struct point at = line_find_marker(&game->stage, &floor->markers[i]);
        int kind = (int)floor->markers[i].kind;

        if (at.x < 0 || kind >= monsters.count)
            continue;

        entity e = place_sleeper(game, monsters.items[kind], cell_near(game, at, 0, cell_is_free));
        if (e)
            world_of(game)->identity[slot(e)].marker = i + 1;
        count += e != 0;
    }
    return count;
}

void system_sleepers(struct game *game, entity player)
{
    const struct review_rules *rules = &game->stage.rules->review;
    const struct world *world = world_of(game);
    bool is_counted = has_nummon(game);
    int wanted =
        is_counted ? world->setup.nummon : world->map.room_count / max_int(1, rules->rooms_per_foe);
    int count = count_hostiles(game);

    (void)player;
    count += place_markers(game, is_counted ? wanted - count : ATLAS_MAX_MARKERS);
    for (; count < wanted && rules->foes.count > 0; count++) {
        def_id def = rules->foes.items[rng_below(game_rng(game), rules->foes.count)];
        struct point at = cell_random(game, is_out_of_the_way);

        if (!place_sleeper(game, def,
                           at.x < 0 && is_counted ? cell_random(game, cell_is_free) : at))
            break;
    }
}

void system_chart(struct game *game, entity player)
{
    struct world *world = world_of(game);

    (void)player;
    memcpy(world->remembered, world->map.terrain, (size_t)world->map.width * world->map.height);
}
