/* What the rules and the view take for granted. A world from a file is played only if it passes. */
#include "check.h"

#include "tables.h"
#include "world/timeline.h"

enum { MIN_MAP_SIDE = 3 };

#define ON_MAP BIT(DEF_KIND_COUNT)

/*
 * What each kind of thing is made of (the player has no mind), and where it may be: on the map, or
 * held by these kinds. No chain of holders can close on itself, since those kinds form no cycle.
 */
static const struct {
    unsigned components;
    unsigned places;
    bool acts;
} KINDS[DEF_KIND_COUNT] = {
    [DEF_TRAP] = {BIT(COMPONENT_LASTING), ON_MAP, true},
    [DEF_FEATURE] = {BIT(COMPONENT_LASTING), ON_MAP, true},
    [DEF_MONSTER] = {BIT(COMPONENT_CREATURE) | BIT(COMPONENT_MIND),
                     ON_MAP | BIT(DEF_FEATURE) | BIT(DEF_TRAP), true},
    [DEF_STATUS] = {BIT(COMPONENT_LASTING), BIT(DEF_MONSTER), true},
    [DEF_SPELL] = {BIT(COMPONENT_SKILL), BIT(DEF_MONSTER), false},
    [DEF_DEITY] = {BIT(COMPONENT_SKILL), BIT(DEF_MONSTER), false},
    [DEF_VERB] = {BIT(COMPONENT_SKILL), BIT(DEF_MONSTER), false},
    [DEF_ITEM] = {BIT(COMPONENT_ITEM), ON_MAP | BIT(DEF_MONSTER), false},
    [DEF_ROLE] = {0, ON_MAP | BIT(DEF_MONSTER), false},
    [DEF_AFFIX] = {0, BIT(DEF_ITEM), false},
};

struct checker {
    const struct world *world;
    const struct content *content;
    struct error *error;
};

static bool require(const struct checker *checker, bool holds, const char *otherwise)
{
    return holds || error_set(checker->error, "%s", otherwise);
}

static const struct def *def_of(const struct checker *checker, entity e)
{
    return content_def(checker->content, checker->world->identity[slot(e)].def);
}

static bool require_of(const struct checker *checker, entity e, bool holds, const char *otherwise)
{
    return holds || error_set(checker->error, "%s (entity %d) %s", def_of(checker, e)->name,
                              slot(e), otherwise);
}

static bool is_cell_or_nowhere(const struct map *map, struct point at)
{
    return point_equal(at, NOWHERE) || grid_contains(map_grid(map), at);
}

static bool is_within(struct rect inner, struct rect outer)
{
    struct rect shared = rect_intersect(inner, outer);

    return shared.width == inner.width && shared.height == inner.height;
}

static bool check_cells(const struct checker *checker)
{
    const struct map *map = &checker->world->map;
    const struct terrain_table *kinds = &checker->content->terrain;
    bool is_known = true, is_matched = true;

    for (int i = 0; i < map->width * map->height; i++) {
        is_known &= map->terrain[i] != TERRAIN_UNKNOWN && map->terrain[i] < kinds->count &&
                    checker->world->remembered[i] < kinds->count;
        is_matched &= !is_known || terrain_blocks(kinds, map->terrain[i], BLOCK_WALKING) ==
                                       (map->hardness[i] > 0);
    }
    return require(checker, is_known, "the map has an unknown kind of terrain") &&
           require(checker, is_matched, "the map's hardness does not match its terrain");
}

/* Immutable, so that no digger opens it later. What is remembered is searched for paths too. */
static bool is_sealed(const struct world *world, int x, int y)
{
    int cell = map_index(&world->map, (struct point){x, y});

    return world->map.hardness[cell] == HARDNESS_IMMUTABLE &&
           world->remembered[cell] < TERRAIN_FLOOR;
}

static bool check_border(const struct checker *checker)
{
    const struct world *world = checker->world;
    int width = world->map.width, height = world->map.height;
    bool is_closed = true;

    for (int x = 0; x < width; x++)
        is_closed &= is_sealed(world, x, 0) && is_sealed(world, x, height - 1);
    for (int y = 0; y < height; y++)
        is_closed &= is_sealed(world, 0, y) && is_sealed(world, width - 1, y);
    return require(checker, is_closed, "the map's border is not closed");
}

static bool check_rooms(const struct checker *checker)
{
    const struct map *map = &checker->world->map;

    if (!require(checker, map->room_count >= 0 && map->room_count <= MAP_MAX_ROOMS,
                 "the map has too many rooms"))
        return false;
    for (int i = 0; i < map->room_count; i++) {
        struct rect room = map->rooms[i].area;

        if (room.width <= 0 || room.height <= 0 || !is_within(room, map_interior(map)))
            return error_set(checker->error, "room %d is not inside the map", i + 1);
    }
    return true;
}

static bool check_landmarks(const struct checker *checker)
{
    const struct map *map = &checker->world->map;
    bool are_sound = !map->set_piece.def || map->set_piece.room < map->room_count;

    for (int i = 0; i < map->room_count; i++)
        are_sound &= grid_contains(map_grid(map), map->rooms[i].door);
    for (int i = 0; i < map->line_count; i++) {
        const struct map_line *line = &map->lines[i];

        are_sound &= line->room < map->room_count &&
                     rect_contains(map->rooms[line->room].area, line->at) &&
                     line->at.x + line->width < map->width;
    }
    for (int i = 0; i < map->portal_count; i++)
        are_sound &= rect_contains(map_interior(map), map->portals[i].to);
    return require(checker, are_sound, "a line, door, portal or set piece is out of place");
}

static bool check_map(const struct checker *checker)
{
    const struct map *map = &checker->world->map;

    if (map->width < MIN_MAP_SIDE || map->width > GRID_MAX_WIDTH || map->height < MIN_MAP_SIDE ||
        map->height > GRID_MAX_HEIGHT)
        return error_set(checker->error, "the map cannot be %dx%d", map->width, map->height);
    return check_cells(checker) && check_border(checker) && check_rooms(checker) &&
           check_landmarks(checker) &&
           require(checker, is_cell_or_nowhere(map, map->start), "the start is off the map");
}

static bool check_trail(const struct checker *checker)
{
    const struct world *world = checker->world;

    if (!require(checker, world->trail_length >= 0 && world->trail_length <= TRAIL_LENGTH,
                 "the player's trail is too long"))
        return false;
    for (int i = 0; i < world->trail_length; i++)
        if (!record_check(checker->content, &FOOTPRINT_SHAPE, &world->trail[i], checker->error) ||
            !require(checker, map_is_open(&world->map, world->trail[i].at),
                     "the player's trail runs through rock"))
            return false;
    return true;
}

static bool check_run(const struct checker *checker)
{
    const struct world *world = checker->world;
    const struct run *run = &world->run;

    if (!record_check(checker->content, &SETUP_SHAPE, &world->setup, checker->error) ||
        !record_check(checker->content, &RUN_SHAPE, run, checker->error) ||
        !require(checker, world->setup.rules != 0, "there is no ruleset"))
        return false;

    int floors = content_def(checker->content, world->setup.rules)->ruleset.floors;
    struct rect whole = {0, 0, world->map.width, world->map.height};
    return require(
               checker,
               world->setup.difficulty <=
                   content_def(checker->content, world->setup.rules)->ruleset.difficulties.count,
               "the rules have no such difficulty") &&
           require(checker, floors == 0 || run->floor <= floors, "the floor is past the last") &&
           require(checker, (world->setup.pc.x < 0) == (world->setup.pc.y < 0),
                   "the chosen start is half a cell") &&
           require(checker, is_within(run->stairs_hint, whole), "the stairs' hint is off the map");
}

static bool check_components(const struct checker *checker, entity e)
{
    const struct world *world = checker->world;

    for (enum component component = 0; component < COMPONENT_COUNT; component++) {
        const struct table *table = &COMPONENT_TABLES[component];

        if (world_has(world, e, component) &&
            !record_check(checker->content, table->shape,
                          (const char *)world + table_offset(table, slot(e)), checker->error))
            return false;
    }
    if (!world_has(world, e, COMPONENT_IDENTITY) || !world->identity[slot(e)].def)
        return error_set(checker->error, "entity %d has no definition", slot(e));

    enum def_kind kind = def_of(checker, e)->kind;
    unsigned wanted = BIT(COMPONENT_IDENTITY) | BIT(COMPONENT_PLACE) | KINDS[kind].components;
    if (e == world->run.player)
        wanted &= ~BIT(COMPONENT_MIND);
    wanted |= world->components[slot(e)] & BIT(COMPONENT_SCRIPT_RUNS);
    if (KINDS[kind].acts)
        wanted |= world->components[slot(e)] & BIT(COMPONENT_SCHEDULE);
    return require_of(checker, e, world->components[slot(e)] == wanted,
                      "has the parts of another kind of thing");
}

static bool check_place(const struct checker *checker, entity e)
{
    const struct world *world = checker->world;
    const struct place *place = &world->place[slot(e)];
    unsigned places = KINDS[def_of(checker, e)->kind].places;

    if (!place->holder)
        return require_of(checker, e, places & ON_MAP, "is held by nobody") &&
               require_of(checker, e, map_is_open(&world->map, place->at),
                          "is not on an open cell");
    return require_of(checker, e, point_equal(place->at, NOWHERE), "is both held and on the map") &&
           require_of(checker, e, world_has(world, place->holder, COMPONENT_IDENTITY),
                      "is held by something that does not exist") &&
           require_of(checker, e, places & BIT(def_of(checker, place->holder)->kind),
                      "is held by something that cannot hold it");
}

static bool check_creature(const struct checker *checker, entity e)
{
    const struct creature *creature = &checker->world->creature[slot(e)];

    return require_of(checker, e, creature->hp <= creature->max_hp, "has too many hit points") &&
           require_of(checker, e, creature->mana <= creature->max_mana, "has too much mana");
}

static bool check_mind(const struct checker *checker, entity e)
{
    const struct world *world = checker->world;
    const struct mind *mind = &world->mind[slot(e)];
    bool is_casting = world_has(world, mind->casting, COMPONENT_IDENTITY);

    return require_of(checker, e,
                      is_cell_or_nowhere(&world->map, mind->goal) &&
                          is_cell_or_nowhere(&world->map, mind->casting_at),
                      "has its mind on a cell off the map") &&
           require_of(checker, e, !is_casting || world_has(world, mind->casting, COMPONENT_SKILL),
                      "is casting what is no spell");
}

static bool is_playing(const struct world *world)
{
    return world->run.outcome == OUTCOME_PLAYING;
}

/* The player is up, so everyone else comes later. */
static bool check_schedule(const struct checker *checker, entity e)
{
    const struct world *world = checker->world;
    const struct schedule *own = &world->schedule[slot(e)];
    const struct schedule *first = &world->schedule[slot(world->run.player)];
    bool is_later =
        own->time > first->time || (own->time == first->time && own->order > first->order);

    return require_of(checker, e, own->order < world->run.next_order, "was queued in the future") &&
           require_of(checker, e, e == world->run.player || is_later || !is_playing(world),
                      "is due before the player") &&
           require_of(checker, e,
                      !world_has(world, e, COMPONENT_CREATURE) || world->place[slot(e)].at.x >= 0,
                      "acts from off the map");
}

static bool check_entity(const struct checker *checker, entity e)
{
    const struct world *world = checker->world;

    return check_place(checker, e) &&
           (!world_has(world, e, COMPONENT_CREATURE) || check_creature(checker, e)) &&
           (!world_has(world, e, COMPONENT_MIND) || check_mind(checker, e)) &&
           (!world_has(world, e, COMPONENT_SCHEDULE) || check_schedule(checker, e));
}

static bool check_entities(const struct checker *checker)
{
    const struct world *world = checker->world;

    for (int index = 1; index < world->slot_count; index++)
        if (world->components[index] && !check_components(checker, world_entity(world, index)))
            return false;
    EACH_ENTITY (e, world, COMPONENT_IDENTITY)
        if (!check_entity(checker, e))
            return false;
    return true;
}

static bool check_player(const struct checker *checker)
{
    const struct world *world = checker->world;
    const struct run *run = &world->run;
    int index = slot(run->player);

    if (!require(checker, world_has(world, run->player, COMPONENT_CREATURE), "there is no player"))
        return false;
    return require(checker, world->place[index].at.x >= 0, "the player is not on the map") &&
           require(checker, world->creature[index].side == SIDE_PLAYER,
                   "the player has changed sides") &&
           require(checker, !is_playing(world) || world->creature[index].hp > 0,
                   "the player is dead, and yet playing") &&
           require(checker,
                   !is_playing(world) || (world_has(world, run->player, COMPONENT_SCHEDULE) &&
                                          world->schedule[index].time == run->time),
                   "it is not the player's turn") &&
           require(checker,
                   !world_has(world, run->companion, COMPONENT_IDENTITY) ||
                       world_has(world, run->companion, COMPONENT_MIND),
                   "the companion is no creature") &&
           require(checker,
                   !world_has(world, run->ally, COMPONENT_IDENTITY) ||
                       world_has(world, run->ally, COMPONENT_MIND),
                   "the ally is no creature");
}

static bool check_crowding(const struct checker *checker)
{
    const struct world *world = checker->world;
    bool is_taken[GRID_MAX_CELLS] = {0};

    EACH_ENTITY (e, world, COMPONENT_CREATURE) {
        struct point at = world->place[slot(e)].at;

        if (at.x < 0 || !world_is_alive(world, e))
            continue;
        if (!require_of(checker, e, !is_taken[map_index(&world->map, at)], "shares a cell"))
            return false;
        is_taken[map_index(&world->map, at)] = true;
    }
    return true;
}

static bool check_pack(const struct checker *checker)
{
    const struct world *world = checker->world;
    bool is_taken[PACK_SIZE] = {0};

    EACH_ENTITY (e, world, COMPONENT_ITEM) {
        int place = world->item[slot(e)].pack_index;

        if (world->place[slot(e)].holder != world->run.player)
            continue;
        if (!require_of(checker, e, !is_taken[place], "shares a place in the pack"))
            return false;
        is_taken[place] = true;
    }
    return true;
}

bool world_check_state(const struct world *world, const struct content *content,
                       struct error *error)
{
    const struct checker *checker = &(struct checker){world, content, error};

    return require(checker, world->slot_count <= WORLD_MAX_ENTITIES, "there are too many slots") &&
           check_map(checker) && check_run(checker) && check_trail(checker) &&
           check_player(checker) && check_entities(checker) && check_crowding(checker) &&
           check_pack(checker);
}

static bool is_indexed(const struct world *world, entity e)
{
    const struct place *place = &world->place[slot(e)];
    entity listed =
        place->holder ? world_first_held(world, place->holder) : world_first_at(world, place->at);

    while (listed && listed != e)
        listed = world_next_beside(world, listed);
    return listed != 0;
}

/* A loaded world's index is built afresh, so a stale one would play differently after a save. */
static bool check_index(const struct checker *checker)
{
    const struct world *world = checker->world;
    int scheduled = 0;

    EACH_ENTITY (e, world, COMPONENT_PLACE) {
        if (!require_of(checker, e, is_indexed(world, e), "is missing from the index"))
            return false;
        scheduled += world_has(world, e, COMPONENT_SCHEDULE);
    }
    return require(checker, world->index.removed_count == 0, "removed things were not swept") &&
           require(checker,
                   world->index.heap_size == scheduled &&
                       (!is_playing(world) || timeline_first(world) == world->run.player),
                   "the timeline does not match the schedules");
}

bool world_check(const struct world *world, const struct content *content, struct error *error)
{
    return world_check_state(world, content, error) &&
           check_index(&(struct checker){world, content, error});
}
