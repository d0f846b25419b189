/*
 * What the parts of the bot share. Each `bool` function here that takes the bot is one thing that
 * it might do: it returns true if it has chosen the command, and false to let the next one try.
 */
#ifndef BOT_BRAIN_H
#define BOT_BRAIN_H

#include "base/distance.h"
#include "bot/bot.h"

enum { MAX_TRIES = 64, MAX_NOTES = 128, MAX_FOES = 24, MAX_TOOLS = 64, FOREVER = 1 << 24 };

/* Visits the elements of one of the view's lists. */
#define EACH_OF(type, it, list) \
    for (const type *it = (list).items; it && it < (list).items + (list).count; (it)++)

/* What the bot has found out about a creature, an item or a skill. */
struct note {
    entity id;
    int ignored_until; /* a turn */
    int lowest_hp;
    int chased, awaited, evaded,
        circled; /* turns spent on it since it was last hurt worse than ever */
};

enum errand {
    ERRAND_NONE,
    ERRAND_PLACE,
    ERRAND_EXPLORE,
    ERRAND_SCOUR,
    ERRAND_PATROL,
    ERRAND_COVER,
    ERRAND_FORCE
};

/* The way that the bot is going. It is kept from turn to turn, since searching is slow. */
struct journey {
    enum errand errand;
    struct point target; /* of ERRAND_PLACE */
    struct route route;
    int taken;  /* steps of it */
    int waited; /* turns, for a hazard on the way to pass */
};

/* All that is forgotten at the stairs. */
struct floor_memory {
    int floor;
    int arrived;                     /* a turn */
    struct point stairs, shop, boss; /* as last seen, or NOWHERE */
    int gold_after_shopping;         /* -1 before the first visit */
    bool is_explored, is_scoured;
    bool are_rooms_shown; /* whole, as they are entered */
    bool is_late, had_key, has_slipped;
    int vigil; /* turns spent waiting for the boss */
    entity quarry, loot;
    struct point quarry_at;
    int took_cover; /* a turn */
    struct journey journey;
    struct point step; /* the last that travel took, or NOWHERE */
    int note_count;
    struct note notes[MAX_NOTES];
    bool swept[GRID_MAX_CELLS];    /* seen during this round of a patrol */
    uint8_t slips[GRID_MAX_CELLS]; /* how often a step onto a cell has ended elsewhere */
};

struct bot {
    enum bot_style style;
    const struct view *view; /* only during bot_choose, like the next two */
    const struct view_player *me;
    struct point at;
    struct command choice;
    int turn;
    int try_count;
    struct command tries[MAX_TRIES]; /* what has been chosen in this turn */
    bool is_resting;
    struct floor_memory memory;
};

/* bot.c */

/* Chooses `command`, unless the rules lack it or it has already been tried in this turn. */
bool bot_try(struct bot *bot, struct command command);
bool bot_step(struct bot *bot, struct point to);
bool bot_wait(struct bot *bot);

/* The note on `id`, which is begun if need be. It is good until the next call. */
struct note *bot_note(struct bot *bot, entity id);
void bot_ignore(struct bot *bot, entity id, int turns);
bool bot_ignores(const struct bot *bot, entity id);

static inline int bot_health(const struct bot *bot)
{
    return 100 * bot->me->body.hp / bot->me->body.max_hp;
}

static inline bool bot_uses_terrain(const struct bot *bot)
{
    return bot->style == BOT_TACTICAL;
}

/* travel.c */

/* A known hazard on the cell, or NULL. */
const struct view_feature *travel_hazard(const struct view *view, struct point at);
bool travel_is_prize(const struct view *view, struct point at);

/* Whether the player could step on the cell and come to no known harm. */
bool travel_is_safe(const struct view *view, struct point at);

/* The same, and stay there: no current would carry the player off. */
bool travel_is_firm(const struct view *view, struct point at);

/* Learns where the last step really led. */
void travel_observe(struct bot *bot);

/* A step towards a cell, or towards whoever is on it. False if it cannot be reached. */
bool travel_to(struct bot *bot, struct point target);

/* Where a search may end, and how far it looks (0 for no limit). */
struct destination {
    enum errand errand;
    bool (*is_goal)(const void *bot, struct point at);
    int limit;
    bool by_force; /* through a peaceful creature, a locked gate or a spring, if there is no other
                      way */
};

/* A step towards the nearest such cell. */
bool travel_seek(struct bot *bot, struct destination destination);

/* errands.c */

/* Whether the floor has taken so long, or food is so short, that only the way out matters. */
bool errands_are_urgent(const struct bot *bot);
bool errands_take_stairs(struct bot *bot);
bool errands_take_role(struct bot *bot);

/* Loot, prizes, altars and shops. */
bool errands_gather(struct bot *bot);

/* Explores, leaves the floor or patrols it. */
bool errands_advance(struct bot *bot);

/* threats.c */

struct foe {
    const struct view_creature *body;
    int distance;
    int harm;         /* that it does in a turn, in hundredths of a hit point */
    int toughness;    /* the turns that it takes to kill by hand, in hundredths */
    bool is_hopeless; /* killing it would take too long to try, and need not be done */
    bool is_active;   /* aware, able and coming, or able to strike from where it is */
};

/* The hostile creatures in sight, nearest first. */
struct threats {
    int count;
    struct foe foes[MAX_FOES];
    int active, adjacent; /* how many are */
    int toll;             /* the hit points that beating the active ones by hand should cost */
    int usual;            /* those that the next turn should cost, if every blow lands */
    int burst;            /* those that it would cost at worst */
};

void threats_assess(const struct bot *bot, struct threats *threats);

/* Whether `a` should be killed before `b`. */
bool threats_outranks(const struct foe *a, const struct foe *b);

/* The hit points that beating this one by hand should cost. */
int threats_toll(const struct foe *foe);

/* The foe whose body is on a cell, or NULL. */
const struct foe *threats_at(const struct threats *threats, struct point at);

/*
 * All that the bot might do to foes is weighed on one scale: tenths of a hit point taken from them.
 */
enum { WORTH_OF_HP = 10 };

/* Of `damage` to a foe, which is no more than it has, and a little extra if that is the end of it.
 */
int threats_wound_worth(const struct foe *foe, int damage);

/* Of one attack by hand, and so of one of the bot's turns. */
int threats_blow_worth(const struct foe *foe);

/* Of the turns that a foe loses. */
int threats_delay_worth(const struct threats *threats, const struct foe *foe, int turns);

/* ground.c: what the terrain would do. To a bot that uses none, every gain here is 0. */

/* A foe that is `at` a cell, pushed straight away `from` another. */
struct shove {
    const struct foe *foe;
    struct point from, at;
    int cells;
};

int ground_shove_worth(const struct bot *bot, const struct threats *threats, struct shove shove);

/* What stepping on a cell would do to one foe in its row, if that were `at` a cell. */
int ground_volley_worth(const struct bot *bot, struct point plate, const struct foe *foe,
                        struct point at);

/* The same, summed over the foes as they stand, less the harm to friends. */
int ground_plate_worth(const struct bot *bot, const struct threats *threats, struct point plate);

/* Adds the cells to which the ground would carry an element that strikes an area. */
void ground_carry(const struct view *view, enum element element, struct area *area);

/* stance.c: footwork */

/* Steps on a plate, if that is worth more than `least`. */
bool stance_spring_plate(struct bot *bot, const struct threats *threats, int least);

/* Strikes a foe two cells off, with a weapon that reaches or lunges. */
bool stance_thrust(struct bot *bot, const struct threats *threats);

/* Goes to where the ground will help most against `foe`. */
bool stance_take(struct bot *bot, const struct threats *threats, const struct foe *foe);

/* Waits for it, if the ground will help here. */
bool stance_wait(struct bot *bot, const struct threats *threats, const struct foe *foe);

/* fight.c */

/* The note on a foe, with the bot's patience renewed if the foe is worse off than ever. */
struct note *fight_note(struct bot *bot, const struct foe *foe);

bool fight_tactically(struct bot *bot, const struct threats *threats);
bool fight_by_bumping(struct bot *bot, const struct threats *threats);

/* Where whoever enters a cell kills what is in it. */
bool fight_by_collision(struct bot *bot, const struct threats *threats);

/* powers.c: items, spells, verbs and prayer */

/* How freely things are used: those that come back, or those that are used up as well. */
enum thrift { SPEND_RENEWABLE, SPEND_ANYTHING };

struct tool {
    entity id;
    const struct view_power *power;
    bool is_used_up, is_thrown;
};

struct toolbox {
    int count;
    struct tool tools[MAX_TOOLS];
};

/* Adds to the box what is ready for this purpose, the cheapest kinds first. */
void powers_gather(const struct bot *bot, enum purpose purpose, enum thrift thrift,
                   struct toolbox *box);

/* Uses a tool, and leaves it be for `pause` turns. */
bool powers_apply(struct bot *bot, struct tool tool, struct point at, int pause);

/* The cells of the longest push that costs nothing and is ready within `turns`, or 0. */
int powers_push(const struct bot *bot, int turns);

/* Uses the strongest thing of this purpose on the player, and leaves it be for `pause` turns. */
bool powers_use(struct bot *bot, enum purpose purpose, enum thrift thrift, int pause);

bool powers_escape(struct bot *bot, const struct threats *threats);
bool powers_pray(struct bot *bot);

/* The mana that the cheapest healing spell takes, or 0. */
int powers_healing_cost(const struct bot *bot);

/* The number of the best verb or deity on offer. */
int powers_pick_offer(const struct view *view);

/* The same of the spells that an item offers. */
int powers_pick_spell(const struct bot *bot, const struct view_item *item);

/* aim.c: powers that are used on foes */

/* Uses what is worth most, if that is above `least` and leaves `reserve` mana. */
bool aim_to_harm(struct bot *bot, const struct threats *threats, enum thrift thrift, int least,
                 int reserve);
bool aim_to_hinder(struct bot *bot, const struct threats *threats, enum thrift thrift);

/* kit.c */

/* How much the bot wants to have an item, on no particular scale. */
int kit_desire(const struct bot *bot, const struct view_item *item);

/* How many things it carries for this purpose. */
int kit_stock(const struct bot *bot, enum purpose purpose);

/* Whether it carries a key of this definition or, given 0, any key. */
bool kit_has_key(const struct bot *bot, int def);

/* Eats, equips, reads and drops. */
bool kit_tend(struct bot *bot);

/* The reckless bot has no other answer to a foe in its way that is proof against its weapon. */
bool kit_try_bare_hands(struct bot *bot, const struct view_creature *foe);
bool kit_recover(struct bot *bot);
bool kit_trade(struct bot *bot);

/* The turns that the food eaten and carried will last; FOREVER where there is no hunger. */
int kit_provisions(const struct bot *bot);

#endif
