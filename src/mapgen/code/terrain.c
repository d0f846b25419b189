/*
 * The code says where terrain is, and a budget says how much. Left to the code, a file of
 * docstrings would be a meadow and a file of arithmetic a bare hall, and one repo's game much
 * easier than another's. So each kind takes its sites in a random order until it has its share; a
 * kind that spills then spreads from them until it has all of that share; and where the code gives
 * too few sites, some are made up.
 *
 * No obstacle or hazard is laid where it would cut its neighbours off from each other. That holds
 * for each cell as it is laid, so it holds for the floor: everything stays within reach, unharmed.
 */
#include "sites.h"

enum {
    WILD_TRIES = 30,
    SPILL_TRIES = 40,
    SPILL_DRAWS = 8,
    CELLS_PER_POOL = 45,
    SWAMP_CHECK = 4, /* cells spilled between two counts of a room */
    SHORTEST_RIFT = 4,
    MOST_COVERED = 35, /* of a hundred open cells */
};

#define SPECIAL_KINDS (~(terrain_only(TERRAIN_BASIC_COUNT) - 1))

/* How much of a cell is still free. */
enum claim { CLAIM_NONE, CLAIM_LANE, CLAIM_ALL };

struct planter {
    struct builder *builder;
    terrain_set obstacles;
    int open_cells;
    uint8_t claims[GRID_MAX_CELLS];

    /* Of the kind that is being laid. */
    const struct def *def;
    int count;
    uint16_t cells[GRID_MAX_CELLS];
};

static void claim(struct planter *planter, struct rect area, enum claim how)
{
    const struct map *map = planter->builder->map;

    area = rect_intersect(area, map_interior(map));
    EACH_POINT (at, area)
        planter->claims[map_index(map, at)] =
            (uint8_t)max_int(how, planter->claims[map_index(map, at)]);
}

static bool can_lay(const struct planter *planter, struct point at, enum terrain terrain)
{
    const struct map *map = planter->builder->map;
    bool is_obstacle = terrain_is_in(planter->obstacles, terrain);

    return map_terrain(map, at) == TERRAIN_FLOOR &&
           planter->claims[map_index(map, at)] <= (is_obstacle ? CLAIM_NONE : CLAIM_LANE) &&
           (!is_obstacle || map_has_way_round(map, planter->obstacles, at));
}

static bool lay(struct planter *planter, struct point at, def_id what)
{
    struct builder *builder = planter->builder;
    enum terrain terrain = content_terrain_number(builder->content, what);

    if (!can_lay(planter, at, terrain))
        return false;
    map_lay(builder->map, at, builder->content, terrain);
    planter->cells[planter->count++] = (uint16_t)map_index(builder->map, at);
    return true;
}

/* Clockwise from the top left. It is laid whole or not at all, or it would not come round. */
static void lay_ring(struct planter *planter, struct rect ring)
{
    static const struct point SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const struct def *def = planter->def;
    struct point at = {ring.x, ring.y};
    struct rect with_lanes = rect_grow(ring, 1);

    EACH_POINT (cell, with_lanes)
        if (map_terrain(planter->builder->map, cell) != TERRAIN_FLOOR ||
            (rect_contains(ring, cell) && planter->claims[map_index(planter->builder->map, cell)]))
            return;
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        for (; rect_contains(ring, point_add(at, SIDES[side])); at = point_add(at, SIDES[side]))
            lay(planter, at, def->id);
        if (def->terrain.turns_to)
            def = content_def(planter->builder->content, def->terrain.turns_to);
    }
    claim(planter, with_lanes, CLAIM_LANE);
}

/* Half a keyword or a crumb of a blank line would look like noise, so too short a run is undone. */
static void lay_run(struct planter *planter, struct rect run, int least)
{
    int before = planter->count;

    EACH_POINT (at, run)
        if (!lay(planter, at, planter->def->id) && planter->count > before)
            break;
    if (planter->count - before < least)
        while (planter->count > before) {
            struct map *map = planter->builder->map;

            map_carve(map, grid_point(map_grid(map), planter->cells[--planter->count]),
                      TERRAIN_FLOOR);
        }
}

/* Returns whether any of it was laid. */
static bool lay_site(struct planter *planter, struct site site)
{
    struct map *map = planter->builder->map;
    int before = planter->count;
    bool is_portal = site.to.x >= 0;

    if (site.cells.width <= 0 || (is_portal && (map->portal_count == MAP_MAX_PORTALS ||
                                                map_terrain(map, site.to) != TERRAIN_FLOOR)))
        return false;
    if (planter->def->terrain.from == ORIGIN_LOOP)
        lay_ring(planter, site.cells);
    else if (planter->def->terrain.from == ORIGIN_BLANK)
        lay_run(planter, site.cells, SHORTEST_RIFT);
    else
        lay_run(planter, site.cells, planter->def->terrain.spill > 0 ? 1 : site.cells.width);
    if (is_portal && planter->count > before) {
        map->portals[map->portal_count++] = (struct portal){site.cells, site.to};
        claim(planter, rect_around(site.to, 0), CLAIM_ALL);
    }
    return planter->count > before;
}

/* How much of the kind lies around a cell. Cells are twice as tall as wide, and so is the view. */
static int snugness(const struct planter *planter, struct point at, enum terrain terrain)
{
    return map_count(planter->builder->map, (struct rect){at.x - 2, at.y - 1, 5, 3},
                     terrain_only(terrain));
}

/* Whether a kind has half of the room that a cell is in. More would leave no choice of ground. */
static bool has_swamped(const struct map *map, struct point at, enum terrain terrain)
{
    terrain_set indoors = terrain_only(TERRAIN_FLOOR) | SPECIAL_KINDS;
    int room = map_room_at(map, at);

    return room >= 0 &&
           2 * map_count(map, map->rooms[room].area, terrain_only(terrain) & indoors) >=
               map_count(map, map->rooms[room].area, indoors);
}

/* Takes the rest of a room from what spills. */
static void close_room(struct planter *planter, struct point at)
{
    const struct map *map = planter->builder->map;

    claim(planter, map->rooms[map_room_at(map, at)].area, CLAIM_ALL);
}

/* A free cell on the shore, or NOWHERE if none turns up. */
static struct point draw_shore(const struct planter *planter, enum terrain terrain)
{
    struct grid grid = map_grid(planter->builder->map);
    struct rng *rng = planter->builder->rng;

    for (int tries = 0; tries < SPILL_TRIES; tries++) {
        int from = planter->cells[rng_below(rng, planter->count)];
        int to = from + grid_index(grid, DIRECTIONS[rng_below(rng, STRAIGHT_DIRECTION_COUNT)]);

        if (grid.cells[to] == TERRAIN_FLOOR && can_lay(planter, grid_point(grid, to), terrain))
            return grid_point(grid, to);
    }
    return NOWHERE;
}

/*
 * Growing at any cell of the shore would leave it frayed and full of holes. So of several such
 * cells the most enclosed is taken, which fills bays first, as surface tension would.
 */
static void spill(struct planter *planter, int quota)
{
    enum terrain terrain = content_terrain_number(planter->builder->content, planter->def->id);

    while (planter->count > 0 && planter->count < quota) {
        struct point best = NOWHERE;
        int most = 0;

        for (int draw = 0; draw < SPILL_DRAWS; draw++) {
            struct point at = draw_shore(planter, terrain);
            int score = at.x < 0 ? 0 : snugness(planter, at, terrain);

            if (score > most) {
                best = at;
                most = score;
            }
        }
        if (!lay(planter, best, planter->def->id))
            return;
        if (planter->count % SWAMP_CHECK == 0 && has_swamped(planter->builder->map, best, terrain))
            close_room(planter, best);
    }
}

static struct terrain_bias measure_of(const struct floor_plan *plan, const struct def *def)
{
    struct terrain_bias measure = {def->id, def->terrain.share, def->terrain.wild};

    for (int i = 0; plan->theme && i < plan->theme->theme.terrain.count; i++) {
        const struct terrain_bias *bias = &plan->theme->theme.terrain.items[i];

        if (bias->what == def->id)
            measure =
                (struct terrain_bias){def->id, bias->share, max_int(bias->wild, measure.wild)};
    }
    return measure;
}

/* The cells that a kind may take. What spills is laid last, and gives way if the floor is full. */
static int quota_of(const struct planter *planter, const struct terrain_def *terrain, int percent)
{
    const struct map *map = planter->builder->map;
    int share = planter->open_cells * percent / 100;

    if (terrain->spill > 0) {
        int covered = map_count(map, map_interior(map), SPECIAL_KINDS);

        share = min_int(share, max_int(1, planter->open_cells * MOST_COVERED / 100 - covered));
    }
    return clamp_int(terrain->least, share, 2 * share);
}

static void plant(struct planter *planter, const struct def *def)
{
    const struct terrain_def *terrain = &def->terrain;
    struct terrain_bias measure = measure_of(planter->builder->plan, def);
    int quota = quota_of(planter, terrain, measure.share);
    int wanted = terrain->spill > 0 ? max_int(measure.wild, quota / CELLS_PER_POOL) : measure.wild;
    struct sites sites;
    int patches = 0;

    planter->def = def;
    planter->count = 0;
    sites_find(planter->builder, terrain->from, &sites);
    for (int i = 0; i < sites.count && planter->count < quota * (100 - terrain->spill) / 100; i++)
        patches += lay_site(planter, sites.items[i]);
    if (terrain->spill > 0 && planter->count >= quota * (100 - terrain->spill) / 100)
        wanted = 1;
    for (int tries = wanted * WILD_TRIES;
         tries > 0 && patches < wanted && planter->count < quota && terrain->from != ORIGIN_CALL;
         tries--) {
        /* Where every line fills its row, a kind would otherwise be missing. */
        bool may_hide_code = patches == 0 && tries <= WILD_TRIES;

        patches += lay_site(planter, site_invent(planter->builder, terrain->from, may_hide_code));
    }
    if (terrain->spill > 0)
        spill(planter, quota);
}

/* A room's door is its cell that is nearest to the start. */
static void find_doors(struct builder *builder)
{
    struct map *map = builder->map;
    uint8_t costs[TERRAIN_MAX];
    uint16_t distances[GRID_MAX_CELLS];

    terrain_steps(&builder->content->terrain, costs);
    distance_fill(&(struct distance_query){map_grid(map), costs, .origin = map->start}, distances);
    for (struct room *room = map->rooms; room < map->rooms + map->room_count; room++) {
        int least = DISTANCE_NONE;

        EACH_POINT (at, room->area) {
            if (map_terrain(map, at) == TERRAIN_FLOOR && distances[map_index(map, at)] < least) {
                least = distances[map_index(map, at)];
                room->door = at;
            }
        }
    }
}

/* Doorways, stairs, the start and the set piece keep the floor around them. */
static void claim_landmarks(struct planter *planter)
{
    const struct map *map = planter->builder->map;
    struct rect interior = map_interior(map);

    EACH_POINT (at, interior) {
        enum terrain terrain = map_terrain(map, at);

        planter->open_cells += terrain >= TERRAIN_FLOOR;
        if (terrain > TERRAIN_FLOOR)
            claim(planter, rect_around(at, 1), CLAIM_ALL);
    }
    claim(planter, rect_around(map->start, 1), CLAIM_ALL);
    claim(planter, rect_around(map->start, 3), CLAIM_LANE);
    if (map->set_piece.def) {
        struct point at = map->set_piece.at,
                     size = blueprint_size(&planter->builder->draft->set_piece->set_piece);

        claim(planter, rect_grow((struct rect){at.x, at.y, size.x, size.y}, 1), CLAIM_ALL);
    }
}

void pass_terrain(struct builder *builder)
{
    const struct terrain_table *kinds = &builder->content->terrain;
    struct planter planter = {builder, .obstacles = kinds->blocking[BLOCK_WALKING] |
                                                    kinds->natures[NATURE_HAZARD]};

    find_doors(builder);
    claim_landmarks(&planter);
    /* Rings need the most room, and what spills takes whatever is left. */
    for (int turn = 0; turn < 3; turn++)
        EACH_DEF (def, builder->content, DEF_TERRAIN)
            if (def->terrain.from != ORIGIN_NONE && turn == (def->terrain.from == ORIGIN_LOOP ? 0
                                                             : def->terrain.spill > 0         ? 2
                                                                                              : 1))
                plant(&planter, def);
}
