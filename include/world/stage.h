/*
 * A world with what it takes to read it: its definitions, its repo, what is lit, and what has just
 * happened. The rules act on a stage, and the view reads one.
 */
#ifndef WORLD_STAGE_H
#define WORLD_STAGE_H

#include "base/sight.h"
#include "content/atlas.h"
#include "content/content.h"
#include "world/world.h"

/* An entity as it was when an event named it, since it may be gone when the event is told. */
struct mention {
    def_id def;
    enum side side;
    int marker;
    bool seen;
};

struct event {
    enum event_kind kind;
    entity source, target;
    def_id what;
    struct point from, at;
    int amount;
    const char *says;
    entity item; /* the very item that `what` is, for its full name */

    /* Filled in as it is emitted. */
    struct mention source_was, target_was;
    bool seen;
};

/* The player is credited with what their side kills, and with what they watch a trap or fire kill.
 */
static inline bool event_is_players_kill(const struct event *event)
{
    if (event->target_was.side == SIDE_PLAYER)
        return false;
    return event->source_was.side == SIDE_PLAYER || (event->what && event->target_was.seen);
}

/* Whether a result worked out from the player's cell can still be used. */
struct freshness {
    bool valid;
    struct point origin;
};

/* What some system of the rules brings about, so that the view promises nothing else. */
enum mechanic {
    MECHANIC_DICE,    /* attacks can miss, and damage is rolled */
    MECHANIC_REST,    /* waiting restores hit points and mana */
    MECHANIC_SPELLS,  /* monsters cast them */
    MECHANIC_SCRIPTS, /* creatures run theirs */
    MECHANIC_ABILITIES,
    MECHANIC_ELEMENTS,   /* they act on the ground */
    MECHANIC_STEALTH,    /* the unaware notice the player by a rule, not by chance */
    MECHANIC_ROLES,      /* one can be taken by stepping on it */
    MECHANIC_POUNCE,     /* a monster that steps into reach strikes at once */
    MECHANIC_SET_PIECES, /* they are given their guards and prizes */
    MECHANIC_COUNT
};
FITS_SET(MECHANIC_COUNT, uint32_t);

/* Distances from the player, perhaps only so far out, and the ground as it was when they began. */
struct distance_map {
    struct freshness freshness;
    bool is_whole;
    uint16_t distances[GRID_MAX_CELLS];
    uint8_t cells[GRID_MAX_CELLS];
};

struct stage {
    const struct content *content;
    const struct atlas *atlas;
    const struct ruleset *rules;
    uint32_t commands; /* the kinds that the rules carry out */
    uint32_t mechanics;

    int event_count, event_capacity;
    struct event *events;

    struct freshness sight_freshness;
    struct sight sight;
    struct distance_map distance_maps[TRAVEL_COUNT];

    struct world world;
};

static inline const struct def *stage_def(const struct stage *stage, entity e)
{
    return content_def(stage->content, stage->world.identity[slot(e)].def);
}

static inline bool stage_has(const struct stage *stage, enum mechanic mechanic)
{
    return stage->mechanics & BIT(mechanic);
}

/* Whether some system of the rules carries out this kind of command. */
static inline bool stage_allows(const struct stage *stage, enum command_kind kind)
{
    return stage->commands & BIT(kind);
}

static inline terrain_set stage_blocking(const struct stage *stage, enum blocked what)
{
    return stage->content->terrain.blocking[what];
}

/* The definition of what a cell is made of. */
static inline const struct def *stage_ground(const struct stage *stage, struct point at)
{
    return content_terrain(stage->content, map_terrain(&stage->world.map, at));
}

static inline bool stage_ground_is(const struct stage *stage, struct point at, enum nature nature)
{
    return terrain_has(&stage->content->terrain, map_terrain(&stage->world.map, at), nature);
}

static inline struct distance_query stage_query(const struct stage *stage, enum travel travel,
                                                struct point origin)
{
    return map_query(&stage->world.map, &stage->content->terrain, travel, origin);
}

/* The number of the last floor, or 0 if there is none. */
int stage_last_floor(const struct stage *stage);

/* The repo's part of this floor, or NULL if there is no repo. */
const struct atlas_floor *stage_atlas_floor(const struct stage *stage);

/* The code that a room shows, or NULL. */
const struct passage *stage_passage(const struct stage *stage, const struct room *room);

/* The marker that a monster on this floor came from, or that a grave stands for; or NULL. */
const struct marker *stage_marker(const struct stage *stage, entity e);

/* The systems of a phase: the ruleset's, or its review's. */
int_list stage_systems(const struct stage *stage, enum lexicon_kind phase);

/* Whether a monster stands for one side of the repo's real conflict. */
bool stage_is_from_conflict(const struct stage *stage, entity e);

int stage_score(const struct stage *stage);
bool stage_is_ranked(const struct stage *stage);

/* Whether a living boss keeps the stairs shut. */
bool stage_is_guarded(const struct stage *stage);

/* Must follow any change to the terrain. */
void stage_terrain_changed(struct stage *stage);

/* Brings `sight` up to date with the player's place. Cheap if nothing has changed. */
void stage_cast_sight(struct stage *stage);

/* As of the last cast. Sight is symmetric, so these cells also see the player. */
static inline bool stage_is_lit(const struct stage *stage, struct point at)
{
    return grid_contains(map_grid(&stage->world.map), at) &&
           stage->sight.lit[map_index(&stage->world.map, at)];
}

/* The index of the lit room that the player is in, or -1. */
int stage_lit_room(const struct stage *stage);

/* Whether the ground hides a creature from foes that are not next to it. */
bool stage_is_in_cover(const struct stage *stage, entity e);

/* Whether the player sees `e`, or its bearer, as of the last cast. */
bool stage_shows(const struct stage *stage, entity e);

/* Whether one cell is in sight of another. Exact if the player is on either; else a straight line.
 */
bool stage_in_sight(const struct stage *stage, struct point from, struct point to);

/* Commits what is lit to the player's memory. */
void stage_remember(struct stage *stage);

/*
 * Each cell's distance from the player, worked out when first asked for. It is kept until the
 * player moves or stage_forget_distances is called, so that a hundred diggers cost one search.
 */
void stage_forget_distances(struct stage *stage);
const uint16_t *stage_distances(struct stage *stage, enum travel travel);

/* The same, except that cells farther than `at` may be left at DISTANCE_NONE. */
const uint16_t *stage_distances_as_far_as(struct stage *stage, enum travel travel, struct point at);

#endif
