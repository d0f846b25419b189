/*
 * Footwork: where to meet a foe.
 *
 * The bot tries every short walk, breadth first. Along each it plays the foe's part too, a step
 * straight at the bot for each of its own, and counts the turns that the walk wastes: those in
 * which the two are already side by side. From the walk's end the foe comes on until they meet, and
 * that meeting is worth what the ground then offers: a push into a pit or a pillar, an ambush from
 * cover, a plate to step on. Only the first step of the best walk is taken. A foe that does
 * something else is no trouble, since all is worked out again next turn.
 */
#include "brain.h"
#include "bridge/lookup.h"

enum {
    WALK_LIMIT = 6, /* steps */
    SIDE = 2 * WALK_LIMIT + 1,
    APPROACH_LIMIT = 12,
    CIRCLE_PATIENCE = 12, /* turns of footwork without hurting the foe */
    STEP_COST = 2,        /* so that of equal walks the shortest wins */
};

struct walk {
    struct point first, end, foe_at;
    int steps, wasted;
};

/* What stays the same for all the walks. */
struct bout {
    const struct bot *bot;
    const struct threats *threats;
    const struct foe *foe;
    int turn_worth;
};

bool stance_spring_plate(struct bot *bot, const struct threats *threats, int least)
{
    struct point best = NOWHERE;

    for (int i = 0; i < DIRECTION_COUNT && threats->count > 0 && !bot->me->rooted; i++) {
        struct point to = point_add(bot->at, DIRECTIONS[i]);
        int worth = ground_plate_worth(bot, threats, to);

        if (worth > least && !bot->me->flies && !creature_at(bot->view, to) &&
            !travel_hazard(bot->view, to) && !is_endangered(bot->view, to)) {
            least = worth;
            best = to;
        }
    }
    return best.x >= 0 && bot_step(bot, best);
}

bool stance_thrust(struct bot *bot, const struct threats *threats)
{
    const struct view_player *me = bot->me;
    const struct foe *best = NULL;
    struct point step = NOWHERE;

    for (int i = 0; i < DIRECTION_COUNT && (me->reaches || (me->lunges && !me->rooted)); i++) {
        struct point next = point_add(bot->at, DIRECTIONS[i]);
        const struct foe *foe = threats_at(threats, point_add(next, DIRECTIONS[i]));

        if (foe && !foe->is_hopeless && (foe->is_active || foe->body->helpless) &&
            view_is_open(bot->view, next) && !creature_at(bot->view, next) &&
            (me->reaches || travel_is_safe(bot->view, next)) &&
            (!best || threats_outranks(foe, best))) {
            best = foe;
            step = next;
        }
    }
    return best && bot_step(bot, step);
}

/* One that shoots, or has not noticed, has to be gone to. */
static bool will_come(const struct foe *foe)
{
    return foe->is_active && !foe->body->stationary && (foe->body->range <= 1 || foe->body->boss);
}

/* Where the foe would be after a turn of coming at `mark`. */
static struct point approach(const struct bout *bout, struct point from, struct point mark)
{
    const struct view *view = bout->bot->view;
    struct point best = from;

    for (int i = 0; i < DIRECTION_COUNT && point_distance(from, mark) > 1 && will_come(bout->foe);
         i++) {
        struct point to = point_add(from, DIRECTIONS[i]);

        if (point_distance_squared(to, mark) < point_distance_squared(best, mark) &&
            view_is_open(view, to) &&
            (bout->foe->body->flies || !view_ground_is(view, to, NATURE_PIT)))
            best = to;
    }
    return best;
}

/* What the ground adds to a turn, for the bot `at` one cell with the foe on the next. */
static int meeting_worth(const struct bout *bout, struct point at, struct point foe_at, int turns)
{
    const struct bot *bot = bout->bot;
    const struct foe *foe = bout->foe;
    struct shove by_verb = {foe, at, foe_at, powers_push(bot, turns)};
    struct shove by_blow = {foe, at, foe_at, bot->me->push};
    int best =
        max_int(ground_shove_worth(bot, bout->threats, by_verb) - bout->turn_worth,
                ground_shove_worth(bot, bout->threats, by_blow) * foe->body->yours.chance / 100);

    for (int i = 0; i < DIRECTION_COUNT; i++)
        best = max_int(best, ground_volley_worth(bot, point_add(at, DIRECTIONS[i]), foe, foe_at) -
                                 bout->turn_worth);
    return max_int(0, best);
}

static int walk_worth(const struct bout *bout, struct walk walk)
{
    const struct view *view = bout->bot->view;
    struct point foe_at = walk.foe_at;
    int turns = walk.steps;

    for (; point_distance(foe_at, walk.end) > 1; turns++) {
        struct point next = approach(bout, foe_at, walk.end);

        if (point_equal(next, foe_at) || turns > APPROACH_LIMIT)
            return 0;
        foe_at = next;
    }

    int worth = meeting_worth(bout, walk.end, foe_at, turns);
    if (view_ground_is(view, walk.end, NATURE_COVER) && walk.wasted == 0 && turns > 0 &&
        bout->foe->is_active && !bout->bot->me->flies)
        worth =
            max_int(worth, threats_wound_worth(bout->foe, 2 * bout->foe->body->yours.mean_damage) -
                               bout->turn_worth);
    if (view_ground_is(view, walk.end, NATURE_CONDUCTIVE))
        worth -= bout->turn_worth / 4;
    return worth - walk.wasted * bout->turn_worth - walk.steps * STEP_COST;
}

/* A step is wasted if it is taken in place of a blow, or under fire and not towards the foe. */
static struct walk extend(const struct bout *bout, struct walk walk, struct point to)
{
    const struct foe *foe = bout->foe;
    int before = point_distance(walk.end, walk.foe_at), after = point_distance(to, walk.foe_at);
    bool is_struck = foe->is_active && (will_come(foe) ? before == 1 : after >= before);
    bool is_flanked = bout->threats->adjacent > 1 && walk.steps == 0;

    return (struct walk){walk.steps == 0 ? to : walk.first, to, approach(bout, walk.foe_at, to),
                         walk.steps + 1, walk.wasted + (is_struck || is_flanked)};
}

static bool can_walk(const struct bout *bout, struct walk walk, struct point to)
{
    const struct view *view = bout->bot->view;

    return !point_equal(to, walk.foe_at) &&
           view->kinds->costs[TRAVEL_WALK][view_terrain(view, to)] == 1 &&
           travel_is_firm(view, to) && !travel_is_prize(view, to);
}

static struct walk best_walk(const struct bout *bout)
{
    struct point origin = bout->bot->at;
    struct walk walks[SIDE * SIDE] = {{origin, origin, .foe_at = bout->foe->body->at}};
    bool is_reached[SIDE][SIDE] = {[WALK_LIMIT][WALK_LIMIT] = true};
    int count = 1, best = 0, most = walk_worth(bout, walks[0]);

    for (int next = 0; next < count && walks[next].steps < WALK_LIMIT; next++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            struct point to = point_add(walks[next].end, DIRECTIONS[i]);
            bool *is_known =
                &is_reached[to.y - origin.y + WALK_LIMIT][to.x - origin.x + WALK_LIMIT];

            if (*is_known || !can_walk(bout, walks[next], to))
                continue;
            *is_known = true;
            walks[count] = extend(bout, walks[next], to);

            int worth = walk_worth(bout, walks[count]);
            if (worth > max_int(0, most)) {
                most = worth;
                best = count;
            }
            count++;
        }
    }
    return walks[best];
}

static struct bout bout_with(const struct bot *bot, const struct threats *threats,
                             const struct foe *foe)
{
    /* A blow on a sleeper counts double. */
    int blows = foe->body->alertness == ALERTNESS_ASLEEP ? 2 : 1;

    return (struct bout){bot, threats, foe,
                         threats_wound_worth(foe, blows * foe->body->yours.mean_damage) *
                             foe->body->yours.chance / 100};
}

bool stance_take(struct bot *bot, const struct threats *threats, const struct foe *foe)
{
    struct bout bout = bout_with(bot, threats, foe);

    if (!bot_uses_terrain(bot) || bot->me->rooted || foe->distance > APPROACH_LIMIT ||
        fight_note(bot, foe)->circled >= CIRCLE_PATIENCE)
        return false;

    struct walk walk = best_walk(&bout);
    if (walk.steps == 0)
        return false;
    fight_note(bot, foe)->circled++;
    return bot_step(bot, walk.first);
}

bool stance_wait(struct bot *bot, const struct threats *threats, const struct foe *foe)
{
    struct bout bout = bout_with(bot, threats, foe);
    struct walk stay = {bot->at, bot->at, .foe_at = foe->body->at};

    return bot_uses_terrain(bot) && will_come(foe) && foe->distance > 1 &&
           travel_is_firm(bot->view, bot->at) && walk_worth(&bout, stay) > 0 &&
           fight_note(bot, foe)->circled++ < CIRCLE_PATIENCE && bot_wait(bot);
}
