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
    int chased, awaited, evaded; /* turns spent on it since it was last hurt worse than ever */
};

enum errand {
    ERRAND_NONE,
    ERRAND_PLACE,
    ERRAND_EXPLORE,
    ERRAND_SCOUR,
    ERRAND_PATROL,
    ERRAND_COVER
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
    int vigil; /* turns spent waiting for the boss */
    entity quarry, loot;
    struct point quarry_at;
    int took_cover; /* a turn */
    struct journey journey;
    int note_count;
    struct note notes[MAX_NOTES];
    bool swept[GRID_MAX_CELLS]; /* seen during this round of a patrol */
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

/* travel.c */

const struct view_creature *travel_occupant(const struct view *view, struct point at);

/* A known hazard on the cell, or NULL. */
const struct view_feature *travel_hazard(const struct view *view, struct point at);
bool travel_is_danger(const struct view *view, struct point at);

/* Whether the player could step on the cell and come to no known harm. */
bool travel_is_safe(const struct view *view, struct point at);

/* A step towards a cell, or towards whoever is on it. False if it cannot be reached. */
bool travel_to(struct bot *bot, struct point target);

/* Where a search may end, and how far it looks (0 for no limit). */
struct destination {
    enum errand errand;
    bool (*is_goal)(const void *bot, struct point at);
    int limit;
    bool by_force; /* through a peaceful creature, if there is no other way */
};

/* A step towards the nearest such cell. */
bool travel_seek(struct bot *bot, struct destination destination);

/* errands.c */

/* Whether the floor has taken so long, or food is so short, that only the way out matters. */
bool errands_are_urgent(const struct bot *bot);
bool errands_take_stairs(struct bot *bot);

/* Loot, altars and shops. */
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
    bool is_active;   /* awake, able and coming, or able to strike from where it is */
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

/* fight.c */

bool fight_tactically(struct bot *bot, const struct threats *threats);
bool fight_by_bumping(struct bot *bot, const struct threats *threats);

/* Where whoever enters a cell kills what is in it. */
bool fight_by_collision(struct bot *bot, const struct threats *threats);

/* powers.c: items, spells, verbs and prayer */

/* How freely things are used: those that come back, or those that are used up as well. */
enum thrift { SPEND_RENEWABLE, SPEND_ANYTHING };

/* Uses the strongest thing of this purpose on the player, and leaves it be for `pause` turns. */
bool powers_use(struct bot *bot, enum purpose purpose, enum thrift thrift, int pause);

/* Uses what does most harm, if that is above `least` hit points and leaves `reserve` mana. */
bool powers_harm(struct bot *bot, const struct threats *threats, enum thrift thrift, int least,
                 int reserve);
bool powers_hinder(struct bot *bot, const struct threats *threats, enum thrift thrift);
bool powers_escape(struct bot *bot, const struct threats *threats);
bool powers_pray(struct bot *bot);

/* The mana that the cheapest healing spell takes, or 0. */
int powers_healing_cost(const struct bot *bot);

/* The number of the best verb or deity on offer. */
int powers_pick_offer(const struct view *view);

/* kit.c */

/* Eats, equips, reads and drops. */
bool kit_tend(struct bot *bot);
bool kit_recover(struct bot *bot);
bool kit_trade(struct bot *bot);

/* The turns that the food eaten and carried will last; FOREVER where there is no hunger. */
int kit_provisions(const struct bot *bot);

#endif
