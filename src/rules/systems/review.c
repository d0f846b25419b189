/* A review is for reading: its floors are known, its foes are few and asleep, and none can end it.
 */
#include <string.h>

#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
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
    bool is_counted = world->setup.nummon != NUMMON_UNSET;
    int wanted =
        is_counted ? world->setup.nummon : world->map.room_count / max_int(1, rules->rooms_per_foe);
    int count = 0;

    (void)player;
    EACH_ENTITY (e, world, COMPONENT_MIND)
        count += creature_of(game, e)->side == SIDE_HOSTILE;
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

static void shake_off_harm(struct game *game, entity player)
{
    const struct world *world = world_of(game);

    for (entity e = world_first_held(world, player), next = 0; e; e = next) {
        next = world_next_beside(world, e);
        if (def_of(game, e)->kind == DEF_STATUS && def_of(game, e)->lasting.harmful &&
            world->lasting[slot(e)].turns > 0)
            status_end(game, e);
    }
}

void trigger_respawn(struct game *game, const struct event *event)
{
    struct world *world = world_of(game);
    struct creature *body = creature_of(game, player_of(game));

    if (event->target != player_of(game) || body->hp > 0)
        return;
    body->hp = body->max_hp;
    world->run.deaths = min_int(TALLY_MAX, world->run.deaths + 1);
    game_emit(game, (struct event){EVENT_RESPAWNED, .target = event->target,
                                   .amount = game->stage.rules->review.death_cost});
    shake_off_harm(game, event->target);
    if (world->map.start.x >= 0 && !point_equal(cell_of(game, event->target), world->map.start))
        move_near(game, event->target, world->map.start);
    EACH_ENTITY (e, world, COMPONENT_MIND)
        if (creature_of(game, e)->side == SIDE_HOSTILE)
            mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
}
