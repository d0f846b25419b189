/* How a creature finds its foes, and its next step. */
#include <limits.h>
#include <string.h>

#include "rules/acts/acts.h"
#include "world/aim.h"

enum { NEARBY = 6, WINDOW_SIDE = 2 * (NEARBY + 1) + 1 };

/* What decides the steps that are open to a creature, looked up once for all eight. */
struct walker {
    struct game *game;
    entity self;
    struct point at;
    enum movement movement;
    bool digs, flies;
    bool is_careful;
};

bool are_foes(struct game *game, entity a, entity b)
{
    enum side first = creature_of(game, a)->side;
    enum side second = creature_of(game, b)->side;

    return first != second && first != SIDE_PEACEFUL && second != SIDE_PEACEFUL;
}

static bool sees_foe(struct game *game, entity self, entity other)
{
    const struct world *world = world_of(game);

    if (!world_is_alive(world, other) || world->place[slot(other)].holder ||
        !are_foes(game, self, other))
        return false;

    struct point at = cell_of(game, self), there = cell_of(game, other);
    return stage_in_sight(&game->stage, at, there) &&
           (point_distance(at, there) <= 1 || !(stats_has(&game->stage, other, TRAIT_INVISIBLE) ||
                                                stage_is_in_cover(&game->stage, other)));
}

/* A foe in sight, if any; the next must be nearer than `distance`. */
struct sighting {
    entity foe;
    int distance;
};

static inline void look_for(struct game *game, entity self, struct point at, entity other,
                            struct sighting *best)
{
    int distance = point_distance(at, world_of(game)->place[slot(other)].at);

    if (distance < best->distance && sees_foe(game, self, other))
        *best = (struct sighting){other, distance};
}

entity foe_in_sight(struct game *game, entity creature)
{
    const struct world *world = world_of(game);
    struct point at = cell_of(game, creature);
    struct sighting best = {0, game->stage.rules->sight + 1};

    /* One that is unaware has eyes for the player alone. */
    if (stats_is_unaware(&game->stage, creature)) {
        if (!stage_in_sight(&game->stage, at, cell_of(game, world->run.player)))
            return 0;
        best.distance = stats_notice(&game->stage, creature) + 1;
        look_for(game, creature, at, world->run.player, &best);
        return best.foe;
    }

    /* The player's side is three strong at most, so a monster need not look at everyone. */
    if (creature_of(game, creature)->side != SIDE_PLAYER) {
        look_for(game, creature, at, world->run.player, &best);
        look_for(game, creature, at, world->run.companion, &best);
        if (world->run.ally)
            look_for(game, creature, at, world->run.ally, &best);
        return best.foe;
    }
    EACH_ENTITY (e, world, COMPONENT_MIND)
        look_for(game, creature, at, e, &best);
    return best.foe;
}

bool is_in_reach(struct game *game, entity attacker, entity target)
{
    struct point from = cell_of(game, attacker);
    struct point to = cell_of(game, target);
    int distance = point_distance(from, to);

    if (distance > def_of(game, attacker)->monster.attack_range)
        return false;
    return distance == 1 || (distance > 1 && aim_is_clear(&game->stage, from, to));
}

static struct walker walker_for(struct game *game, entity creature)
{
    uint32_t traits = stats_traits(&game->stage, creature);
    struct point at = cell_of(game, creature);
    bool is_watched = traits & BIT(TRAIT_SHY) && stage_is_lit(&game->stage, at);

    return (struct walker){
        .game = game,
        .self = creature,
        .at = at,
        .movement = traits & BIT(TRAIT_ROOTED) || is_watched
                        ? MOVEMENT_STATIONARY
                        : def_of(game, creature)->monster.movement,
        .digs = traits & BIT(TRAIT_TUNNELING),
        .flies = traits & BIT(TRAIT_FLYING),
        .is_careful = traits & BIT(TRAIT_SMART),
    };
}

static bool movement_allows(enum movement movement, struct point step)
{
    switch (movement) {
    case MOVEMENT_STRAIGHT:
        return step.x == 0 || step.y == 0;
    case MOVEMENT_DIAGONAL:
        return step.x != 0 && step.y != 0;
    case MOVEMENT_HORIZONTAL:
        return step.y == 0;
    default:
        return movement == MOVEMENT_ANY;
    }
}

/* Monsters know nothing of traps. The companion knows those that the player does. */
static bool is_feared(const struct walker *walker, entity e)
{
    struct game *game = walker->game;
    const struct def *def = def_of(game, e);

    if (!walker->is_careful || !def_has(def, TRAIT_HAZARD) || world_of(game)->place[slot(e)].hidden)
        return false;
    return def->kind == DEF_FEATURE || creature_of(game, walker->self)->side == SIDE_PLAYER;
}

static bool can_step(const struct walker *walker, struct point step)
{
    const struct world *world = world_of(walker->game);
    struct point to = point_add(walker->at, step);
    /* Where there are no attacks, stepping on someone is how fights are had. */
    bool crowds_block = stage_allows(&walker->game->stage, COMMAND_ATTACK);

    if (!movement_allows(walker->movement, step))
        return false;
    if (!map_is_open(&world->map, to))
        return walker->digs && map_is_diggable(&world->map, to);
    if (!walker->flies &&
        stage_ground_is(&walker->game->stage, to, walker->is_careful ? NATURE_HAZARD : NATURE_PIT))
        return false;
    EACH_AT (e, world, to)
        if (world_has(world, e, COMPONENT_CREATURE) ? crowds_block : is_feared(walker, e))
            return false;
    return true;
}

bool step_is_open(struct game *game, entity creature, struct point to)
{
    struct walker walker = walker_for(game, creature);

    walker.digs = false;
    return point_distance(walker.at, to) == 1 && can_step(&walker, point_sub(to, walker.at));
}

/* The step that most shortens the crow's flight to `mark` or, with a `sign` of -1, lengthens it. */
static struct point step_by_eye(const struct walker *walker, struct point mark, int sign)
{
    struct point best = NOWHERE;
    int least = sign * point_distance_squared(walker->at, mark);

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point to = point_add(walker->at, DIRECTIONS[i]);
        int score = sign * point_distance_squared(to, mark);

        if (score < least && can_step(walker, DIRECTIONS[i])) {
            least = score;
            best = to;
        }
    }
    return best;
}

struct point step_straight(struct game *game, entity creature, struct point goal)
{
    struct walker walker = walker_for(game, creature);

    return step_by_eye(&walker, goal, 1);
}

struct point step_away(struct game *game, entity creature, struct point threat)
{
    struct walker walker = walker_for(game, creature);

    walker.digs = false;
    return step_by_eye(&walker, threat, -1);
}

/*
 * The cheapest step that loses no ground; of equals, the one nearest the goal as a crow flies.
 * The query's grid begins at the map's cell `corner`.
 */
static struct point step_downhill(const struct walker *walker, const struct distance_query *query,
                                  const uint16_t *distances, struct point corner)
{
    struct point best = NOWHERE;
    struct point from = point_sub(walker->at, corner);
    int here = distances[grid_index(query->grid, from)];
    int64_t least = INT64_MAX;

    for (int i = 0; i < DIRECTION_COUNT && here != DISTANCE_NONE; i++) {
        struct point to = point_add(from, DIRECTIONS[i]);
        int cell = grid_index(query->grid, to);
        int64_t total = distances[cell] + query->costs[query->grid.cells[cell]];
        int64_t score = total * INT_MAX + point_distance_squared(to, query->origin);

        if (distances[cell] <= here && score < least && can_step(walker, DIRECTIONS[i])) {
            least = score;
            best = point_add(to, corner);
        }
    }
    return best;
}

static bool is_point(const void *context, struct point at)
{
    return point_equal(*(const struct point *)context, at);
}

/*
 * Most goals are a few steps off, and a search of a small window finds the same step as one of the
 * whole map. False if the way is longer than the window can vouch for.
 */
static bool search_nearby(const struct walker *walker, struct distance_query query,
                          struct point *step)
{
    struct grid map = query.grid;
    struct rect window = rect_intersect(rect_around(query.origin, NEARBY + 1),
                                        (struct rect){0, 0, map.width, map.height});
    struct point corner = {window.x, window.y};
    struct point from = point_sub(walker->at, corner);
    uint8_t cells[WINDOW_SIDE * WINDOW_SIDE];
    uint16_t distances[WINDOW_SIDE * WINDOW_SIDE];

    if (point_distance(walker->at, query.origin) > NEARBY)
        return false;
    for (int row = 0; row < window.height; row++)
        memcpy(cells + row * window.width, map.cells + grid_index(map, corner) + row * map.width,
               window.width);
    query.grid = (struct grid){window.width, window.height, cells};
    query.origin = point_sub(query.origin, corner);
    query.limit = NEARBY;
    query.is_goal = is_point;
    query.context = &from;
    if (distance_fill(&query, distances).x < 0)
        return false;
    *step = step_downhill(walker, &query, distances, corner);
    return true;
}

static struct point search_everywhere(const struct walker *walker, struct distance_query query)
{
    uint16_t distances[GRID_MAX_CELLS];

    query.is_goal = is_point;
    query.context = &walker->at;
    distance_fill(&query, distances);
    return step_downhill(walker, &query, distances, (struct point){0, 0});
}

/*
 * Distances are measured from the goal, and the creature steps downhill. No route is kept, so none
 * can go stale as doors open and others get in the way; those are only asked about for the one
 * step. A search of the whole map for each monster would be most of a turn, so the cheapest that
 * will do is taken: the map that all who hunt the player from afar share, else a small window, else
 * the whole map as far as the creature.
 */
struct point step_shortest(struct game *game, entity creature, struct point goal)
{
    struct walker walker = walker_for(game, creature);
    terrain_set shunned =
        game->stage.content->terrain.natures[walker.is_careful ? NATURE_HAZARD : NATURE_PIT];

    /* A tunneller's map knows only hardness, and would leave it standing at a chasm's edge. */
    if (walker.digs && !walker.flies)
        walker.digs = map_is_clear_between(&world_of(game)->map, shunned, walker.at, goal);

    enum travel travel = walker.digs ? TRAVEL_TUNNEL : walker.flies ? TRAVEL_FLY : TRAVEL_WALK;
    struct distance_query query = stage_query(&game->stage, travel, goal);
    bool is_far = point_distance(walker.at, goal) > game->stage.rules->sight;
    struct point step = NOWHERE;

    if (walker.movement == MOVEMENT_STATIONARY)
        return NOWHERE;
    if (is_far && point_equal(goal, cell_of(game, player_of(game))))
        return step_downhill(&walker, &query,
                             stage_distances_as_far_as(&game->stage, travel, walker.at),
                             (struct point){0, 0});
    if (!search_nearby(&walker, query, &step))
        step = search_everywhere(&walker, query);
    return step.x >= 0 || walker.digs ? step : step_by_eye(&walker, goal, 1);
}

struct point step_random(struct game *game, entity creature, bool may_dig)
{
    struct walker walker = walker_for(game, creature);
    struct point steps[DIRECTION_COUNT];
    int count = 0;

    walker.digs &= may_dig;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (can_step(&walker, DIRECTIONS[i]))
            steps[count++] = point_add(walker.at, DIRECTIONS[i]);
    return count > 0 ? steps[rng_below(game_rng(game), count)] : NOWHERE;
}

void choose_step(struct game *game, struct point step)
{
    choose(game, step.x < 0 ? COMMAND_WAIT : COMMAND_MOVE, step);
}

bool is_under_threat(struct game *game, struct point at)
{
    const struct world *world = world_of(game);
    struct area area;

    EACH_ENTITY (e, world, COMPONENT_MIND) {
        if (!world_exists(world, mind_of(game, e)->casting))
            continue;
        aim_threat(&game->stage, &def_of(game, mind_of(game, e)->casting)->power, cell_of(game, e),
                   mind_of(game, e)->casting_at, &area);
        if (area_contains(&area, at))
            return true;
    }
    return false;
}

static bool is_refuge(struct game *game, struct point at)
{
    EACH_AT (e, world_of(game), at)
        if (def_has(def_of(game, e), TRAIT_HAZARD))
            return false;
    return cell_is_free(game, at) && !stage_ground(&game->stage, at)->terrain.flows &&
           !is_under_threat(game, at);
}

struct point step_to_safety(struct game *game, entity creature, const struct area *also)
{
    for (int i = 0; i < DIRECTION_COUNT && !(stats_traits(&game->stage, creature) &
                                             (BIT(TRAIT_ROOTED) | BIT(TRAIT_HELPLESS)));
         i++) {
        struct point to = point_add(cell_of(game, creature), DIRECTIONS[i]);

        if (!(also && area_contains(also, to)) && is_refuge(game, to))
            return to;
    }
    return NOWHERE;
}
