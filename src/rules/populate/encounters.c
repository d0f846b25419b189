/* Composed groups, one to a room, each member at its post. */
#include "content/draw.h"
#include "rules/acts/acts.h"
#include "rules/populate/populate.h"

enum {
    MOST_ENCOUNTERS = 16,
    CELLS_TRIED = 40,
    FRONT_DISTANCE = 9,
    BACK_DISTANCE = 3,
    SCORE_OF_GROUND = 12
};

struct casting {
    struct game *game;
    bool wants_newcomer;
    int count;
    def_id used[MOST_ENCOUNTERS]; /* none is drawn twice on a floor */
};

static bool is_suitable(const struct def *def, const void *context)
{
    const struct casting *casting = context;
    const struct run *run = &casting->game->stage.world.run;

    if (def->kind != DEF_ENCOUNTER ||
        (casting->wants_newcomer && def->rarity.first_floor != run->floor))
        return false;
    for (int i = 0; i < casting->count; i++)
        if (casting->used[i] == def->id)
            return false;
    return suits_theme(casting->game, def->encounter.themes);
}

/* How well a cell suits a post, in a room that is entered at `door` and whose group is at `anchor`.
 */
static int score_post(struct game *game, enum post post, struct point at, struct point door,
                      struct point anchor)
{
    const struct terrain_table *kinds = &game->stage.content->terrain;
    int apart = point_distance(at, anchor),
        behind = point_distance(at, door) - point_distance(anchor, door);

    switch (post) {
    case POST_BACK:
        return -2 * abs(behind - BACK_DISTANCE) - apart;
    case POST_COVER:
        return stage_ground_is(&game->stage, at, NATURE_COVER) * 2 * SCORE_OF_GROUND - apart;
    case POST_ACROSS:
        return !map_is_clear_between(&world_of(game)->map,
                                     kinds->natures[NATURE_WET] | kinds->natures[NATURE_PIT], at,
                                     anchor) *
                   SCORE_OF_GROUND -
               abs(apart - 4) + (behind > 0);
    default:
        return -apart;
    }
}

static struct point find_post(struct game *game, enum post post, const struct room *room,
                              struct point anchor)
{
    struct rect near = rect_intersect(room->area, rect_around(anchor, SCORE_OF_GROUND));
    struct point best = NOWHERE;
    int most = 0;

    EACH_POINT (at, near) {
        if (!cell_is_remote_and_bare(game, at))
            continue;

        int score = score_post(game, post, at, room->door, anchor);
        if (best.x < 0 || score > most) {
            best = at;
            most = score;
        }
    }
    return best;
}

/* Far enough from the door to be seen first, and near the middle, where it is in the way. */
static struct point find_anchor(struct game *game, const struct room *room)
{
    struct point best = rect_center(room->area);
    int least = GRID_MAX_CELLS;

    for (int i = 0; i < CELLS_TRIED; i++) {
        struct point at = rng_point(game_rng(game), room->area);
        int miss = 3 * max_int(0, FRONT_DISTANCE - point_distance(at, room->door)) +
                   point_distance(at, rect_center(room->area));

        if (miss < least && cell_is_remote_and_bare(game, at)) {
            best = at;
            least = miss;
        }
    }
    return best;
}

/* Returns what it cost. Two of a kind are twins. */
static int place_encounter(struct game *game, const struct encounter_def *encounter, int index)
{
    struct world *world = world_of(game);
    const struct room *room = &world->map.rooms[index];
    struct point anchor = find_anchor(game, room);
    bool is_asleep = rng_chance(game_rng(game), game->stage.rules->asleep);
    entity last = 0;
    int cost = 0;

    for (const struct member *member = encounter->members.items;
         member < encounter->members.items + encounter->members.count; member++) {
        for (int count = dice_roll(game_rng(game), member->count); count > 0; count--) {
            struct point at = find_post(game, member->post, room, anchor);
            entity e = at.x >= 0 ? make_creature(game, member->what, at) : 0;

            if (!e)
                return cost;
            mind_of(game, e)->group = index + 1;
            mind_of(game, e)->alertness =
                is_asleep || member->post == POST_COVER ? ALERTNESS_ASLEEP : ALERTNESS_WANDERING;
            if (last && def_of(game, last) == def_of(game, e)) {
                world->identity[slot(e)].parent = last;
                world->identity[slot(last)].parent = e;
            }
            cost += creature_of(game, e)->worth;
            last = e;
        }
    }
    return cost;
}

/* The rooms on the way to the stairs come first, and of the others the nearest to that way. */
static int list_rooms(struct game *game, int rooms[], int most)
{
    const struct map *map = &world_of(game)->map;
    struct point stairs = map_find(map, TERRAIN_STAIRS_DOWN);
    struct distance_query query = stage_query(&game->stage, TRAVEL_FLY, stairs);
    const uint16_t *from_start = stage_distances(&game->stage, TRAVEL_FLY);
    uint16_t from_stairs[GRID_MAX_CELLS];
    int detours[MOST_ENCOUNTERS], count = 0;

    distance_fill(&query, from_stairs);
    for (int i = 0; i < map->room_count && count < most; i++) {
        const struct room *room = &map->rooms[i];
        int detour = 2 * DISTANCE_NONE, place = count;

        if (rect_contains(room->area, cell_of(game, player_of(game))) ||
            map_is_set_apart(map, rect_center(room->area)) ||
            (stage_is_guarded(&game->stage) && rect_contains(room->area, stairs)))
            continue;
        EACH_POINT (at, room->area)
            detour =
                min_int(detour, from_start[map_index(map, at)] + from_stairs[map_index(map, at)]);
        for (; place > 0 && detours[place - 1] > detour; place--) {
            detours[place] = detours[place - 1];
            rooms[place] = rooms[place - 1];
        }
        detours[place] = detour;
        rooms[place] = i;
        count++;
    }
    return count;
}

bool is_loner(struct game *game, def_id monster)
{
    EACH_DEF (def, game->stage.content, DEF_ENCOUNTER)
        for (int i = 0; i < def->encounter.members.count; i++)
            if (def->encounter.members.items[i].what == monster)
                return false;
    return true;
}

int place_encounters(struct game *game, int budget)
{
    struct casting casting = {game, .wants_newcomer = true};
    int rooms[COUNT_OF(casting.used)];
    int count = budget > 0 ? list_rooms(game, rooms, COUNT_OF(rooms)) : 0, spent = 0;

    for (int i = 0; i < count && spent < budget; i++) {
        int floor = world_of(game)->run.floor;
        def_id def = draw_def(game->stage.content, game_rng(game), floor, is_suitable, &casting);

        casting.wants_newcomer = false;
        def =
            def ? def : draw_def(game->stage.content, game_rng(game), floor, is_suitable, &casting);
        if (!def)
            break;
        casting.used[casting.count++] = def;
        spent += place_encounter(game, &content_def(game->stage.content, def)->encounter, rooms[i]);
    }
    return spent;
}
