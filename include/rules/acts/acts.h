/*
 * The one way to do each thing that several systems and effects need done. Systems never call each
 * other: they call these, and these emit events.
 */
#ifndef RULES_ACTS_ACTS_H
#define RULES_ACTS_ACTS_H

#include "engine/action.h"
#include "world/stats.h"

static inline struct world *world_of(struct game *game)
{
    return &game->stage.world;
}

static inline entity player_of(const struct game *game)
{
    return game->stage.world.run.player;
}

static inline struct creature *creature_of(struct game *game, entity e)
{
    return &game->stage.world.creature[slot(e)];
}

static inline struct mind *mind_of(struct game *game, entity e)
{
    return &game->stage.world.mind[slot(e)];
}

static inline struct item *item_of(struct game *game, entity e)
{
    return &game->stage.world.item[slot(e)];
}

static inline const struct def *def_of(const struct game *game, entity e)
{
    return stage_def(&game->stage, e);
}

static inline struct point cell_of(const struct game *game, entity e)
{
    return world_where(&game->stage.world, e);
}

static inline bool is_wounded(struct game *game, entity e)
{
    return 2 * creature_of(game, e)->hp <= creature_of(game, e)->max_hp;
}

/* A delay of at least a turn of the player's, after which the player has surely been up. */
static inline int delay_behind_player(const struct game *game)
{
    const struct world *world = &game->stage.world;
    int turn = stats_delay(&game->stage, player_of(game));

    /* The actor is queued after all that its action queues, and so would lose a tie. */
    if (game->action.actor == player_of(game))
        return turn + 1;
    return max_int(turn, world->schedule[slot(player_of(game))].time - world->run.time);
}

/* make.c. Each returns 0 if the world is full. */

/* A creature on a free cell, with what it carries, at the level that this floor gives it. */
entity make_creature(struct game *game, def_id id, struct point at);

/* Gives a creature things to start with. */
void outfit(struct game *game, entity creature, int_list carries);

/* An item that is nowhere yet. */
entity make_item(struct game *game, def_id id);

/* A trap or feature; `turns` of 0 is its usual time. */
entity make_feature(struct game *game, def_id id, struct point at, int turns);

/* A monster, item, trap or feature, or one from a loot table, on or near a cell. */
entity make_near(struct game *game, def_id what, struct point at);

/* A spell, verb, deity or affix, in the keeping of `holder`. */
entity make_held(struct game *game, def_id def, entity holder);

/* Gives `item` a random affix that fits it, in place of any that it has. */
bool make_affix(struct game *game, entity item);

/* Gives a spell or verb, and says so. False if `skill` is 0, or is known already. */
bool teach(struct game *game, entity pupil, def_id skill);

/* Gives a deity in place of any other, and says so. False if it is followed already. */
bool convert(struct game *game, entity follower, def_id faith);

/* A creature on the player's side, and of the player's level. */
entity make_friend(struct game *game, def_id def, struct point near);

entity make_player(struct game *game);

void raise_level(struct game *game, entity creature);

/* roster.c */

bool is_on_roster(const struct game *game, const struct def *def);

/* Whether the floor has one of `themes`, or there are none. */
bool suits_theme(const struct game *game, int_list themes);

/* One of the floor's common monsters, or 0. */
def_id draw_common_monster(struct game *game);
bool is_common(const struct def *def, const void *game); /* whether that may draw it */

int count_hostiles(struct game *game);

/* The monsters whose parent this is: those that it summoned, or its twin. */
int count_brood(struct game *game, entity parent);

/* Whether `--nummon` sets the number of foes on a floor, in place of the rules. */
static inline bool has_nummon(const struct game *game)
{
    return game->stage.world.setup.nummon != NUMMON_UNSET;
}

/* markers.c */

/* Its bit in the run's `fixed`, the same on every floor that has it; 0 if it can earn nothing. */
uint64_t marker_bit(const struct game *game, const struct marker *marker);

/* harm.c */

struct blow {
    enum event_kind kind; /* EVENT_HIT, EVENT_CRITICAL or EVENT_DAMAGED */
    entity source, target;
    def_id what;
    int amount;
    enum element element;
};

/* The one path for damage. */
void harm(struct game *game, struct blow blow);

/* Returns whether any hit points were missing. */
bool heal(struct game *game, entity creature, int amount, def_id what);

/* move.c */

/* The one path for movement, to a free cell. `how` is EVENT_MOVED or EVENT_TELEPORTED. */
void move_to(struct game *game, entity creature, struct point to, enum event_kind how);

void move_swap(struct game *game, entity a, entity b, enum event_kind how);

/* On foot or on the wing. */
enum travel travel_of(const struct game *game, entity creature);

/* Moves a creature to the free cell nearest to `at`, not on foot. False if there is none. */
bool move_near(struct game *game, entity creature, struct point at);

/* Slides a creature up to `steps` along a line, into or against what is there. False if nothing
 * came of it. */
bool move_by_force(struct game *game, entity creature, struct point through, int steps);

/* Whether a creature would really drop into a pit, and not catch its edge. */
bool can_fall(struct game *game, entity creature);

/* ground.c */

/* Runs a cell's scripts for `hook`, on `other`. False if it has none. */
bool ground_fire(struct game *game, struct point at, enum hook hook, entity other);

/* Who answers for what the ground does in this action: the actor, or whoever set it going. */
entity culprit(const struct game *game);

/* The one path for opening or changing a cell in play. */
void set_terrain(struct game *game, struct point at, enum terrain terrain);

/* Changes a cell as data asks, unless that would bury something or cut a way. */
bool lay_terrain(struct game *game, struct point at, def_id what);

/* Turns rock, or a door, into a passage. */
void break_open(struct game *game, entity source, struct point at);

/* elements.c */

/* What a blow's element does to the cells that it struck. Returns whether it did anything. */
bool ground_strike(struct game *game, struct blow blow, const struct area *struck);

/* Each returns whether there was anything to melt, or to burn. Burning leaves no flame. */
bool ground_melt(struct game *game, struct point at);
bool ground_burn(struct game *game, struct point at);

/* A trap or feature, unless the cell has one like it or cannot hold it; then 0. */
entity lay_feature(struct game *game, struct point at, def_id what, int turns, entity author);

/* status.c */

struct dose {
    def_id status;
    int turns, potency; /* 0 for the status's usual */
    entity source;
};

/* Gives a status, or renews it. False if the creature is immune, or already has as much. */
bool status_give(struct game *game, entity creature, struct dose dose);

void status_end(struct game *game, entity status);

/*
 * Ends the creature's `status` or, with 0, all its harmful ones but those that have no end, such as
 * hunger, which would only return. Returns whether it had any.
 */
bool status_cure(struct game *game, entity creature, def_id status);

/* power.c */

/* Why `actor` cannot use an item, spell or verb now, wherever it is aimed. */
enum refusal check_use(struct game *game, entity actor, entity thing);

/* Applies the thing's power, unpaid. Returns whether it did anything. */
bool unleash(struct game *game, entity actor, entity thing, struct point at);

/* pack.c */

bool pack_has_room(struct game *game, entity item);

/* Puts `item` in the player's pack, or gold in the purse. There must be room. */
void pack_add(struct game *game, entity item);

/* The same, for an item that was lying about, and says so. */
void pack_pick_up(struct game *game, entity item);

/* Takes one from a stack, or the item itself, out of its holder's hands. 0 if the world is full. */
entity pack_take_one(struct game *game, entity item);

/* Uses up one of a stack, or one charge. Equipment lasts. */
void pack_consume(struct game *game, entity item);

/* Whether `item` is an item that `holder` has. */
bool pack_holds(struct game *game, entity holder, entity item);

void purse_add(struct game *game, entity creature, int gold);

/* cells.c. Each returns NOWHERE if there is no such cell. */

typedef bool cell_filter(struct game *game, struct point at);

/* A random cell that `accepts` takes: in a room if possible, and never in a set piece's. */
struct point cell_random(struct game *game, cell_filter *accepts);

/* The nearest cell that `accepts` takes, within `limit` steps on foot. */
struct point cell_near(struct game *game, struct point origin, int limit, cell_filter *accepts);

/* Open and harmless, with no creature. */
bool cell_is_free(struct game *game, struct point at);

/* Firm and harmless ground with no item or feature, and not under the player. */
bool cell_is_bare(struct game *game, struct point at);

/* Whether a feature there asks a price for what lies on it. */
bool cell_has_prize(struct game *game, struct point at);

/* Free, and out of the player's sight and reach. */
bool cell_is_remote(struct game *game, struct point at);
bool cell_is_remote_and_bare(struct game *game, struct point at);

/* steer.c */

/* The nearest foe that `creature` can see, or 0. */
entity foe_in_sight(struct game *game, entity creature);

bool are_foes(struct game *game, entity a, entity b);

/* Whether `attacker` could attack `target` from where it is. */
bool is_in_reach(struct game *game, entity attacker, entity target);

/* Each gives the next cell for `creature`, or NOWHERE if it has no good step. */
struct point step_straight(struct game *game, entity creature, struct point goal);
struct point step_shortest(struct game *game, entity creature, struct point goal);
struct point step_away(struct game *game, entity creature, struct point threat);
struct point step_random(struct game *game, entity creature, bool may_dig);

/* A step off every cell that a wound-up spell will strike, and off `also` unless it is NULL. */
struct point step_to_safety(struct game *game, entity creature, const struct area *also);

/* Whether a wound-up spell will strike the cell. */
bool is_under_threat(struct game *game, struct point at);

/* Whether `creature` could step to the next cell `to` without digging. */
bool step_is_open(struct game *game, entity creature, struct point to);

/* Chooses the actor's command: a move if there is a step, and else a wait. */
void choose_step(struct game *game, struct point step);

static inline void choose(struct game *game, enum command_kind kind, struct point at)
{
    game->action.command = (struct command){.kind = kind, .at = at};
}

#endif
