/* What the terrain would do to a foe, foreseen from its natures. */
#include "brain.h"
#include "bridge/lookup.h"

enum {
    SLAM_DELAY = 2, /* turns that a foe is taken to lose by it */
    EJECT_DELAY = 4,
    FIRE_RUN = 5, /* cells that a fire is counted on to cross while a fight lasts */
    LONGEST_SLIDE = 30,
};

static int harm_of(const struct view *view, struct point at)
{
    const struct terrain_kind *kind = &view->kinds->kinds[view_terrain(view, at)];

    return kind->harm + kind->harm_per_floor * (view->floor - 1);
}

static bool is_in_row(const struct view *view, struct point plate, struct point at)
{
    if (plate.y != at.y || plate.x == at.x)
        return false;
    for (int x = min_int(plate.x, at.x) + 1; x < max_int(plate.x, at.x); x++)
        if (terrain_blocks(view->kinds, view_terrain(view, (struct point){x, at.y}), BLOCK_SHOTS))
            return false;
    return true;
}

int ground_volley_worth(const struct bot *bot, struct point plate, const struct foe *foe,
                        struct point at)
{
    if (!bot_uses_terrain(bot) || !view_ground_is(bot->view, plate, NATURE_SHOOTS) ||
        !is_in_row(bot->view, plate, at))
        return 0;
    return threats_wound_worth(foe, harm_of(bot->view, plate));
}

int ground_plate_worth(const struct bot *bot, const struct threats *threats, struct point plate)
{
    int worth = 0;

    for (int i = 0; i < threats->count; i++)
        worth += ground_volley_worth(bot, plate, &threats->foes[i], threats->foes[i].body->at);
    EACH_OF (struct view_creature, creature, bot->view->creatures) {
        if (worth <= 0 || creature->side == SIDE_HOSTILE ||
            !is_in_row(bot->view, plate, creature->at))
            continue;
        if (creature->side == SIDE_PEACEFUL)
            return 0;
        worth -= WORTH_OF_HP * harm_of(bot->view, plate) / 2;
    }
    return worth;
}

static int harm_and_delay(const struct threats *threats, const struct foe *foe, int harm, int turns)
{
    return threats_wound_worth(foe, harm) +
           (harm < foe->body->hp ? threats_delay_worth(threats, foe, turns) : 0);
}

/* Of a foe's slide ending on a cell. */
static int landing_worth(const struct bot *bot, const struct threats *threats, struct shove shove,
                         struct point at)
{
    const struct view *view = bot->view;
    const struct foe *foe = shove.foe;

    if (view_ground_is(view, at, NATURE_PIT))
        return threats_wound_worth(foe, foe->body->hp);
    if (view_ground_is(view, at, NATURE_HURTS))
        return harm_and_delay(threats, foe, harm_of(view, at), SLAM_DELAY);
    if (view_ground_is(view, at, NATURE_SHOOTS))
        return is_in_row(view, at, shove.from) ? -2 * WORTH_OF_HP * harm_of(view, at)
                                               : ground_plate_worth(bot, threats, at);
    /* To be rid of a foe for a while is a gain only if there are others to see to. */
    if (view_ground_is(view, at, NATURE_HAZARD) || view_ground_is(view, at, NATURE_PORTAL))
        return threats->active > 1 ? threats_delay_worth(threats, foe, EJECT_DELAY) : 0;
    return travel_hazard(view, at) ? threats_blow_worth(foe) : 0;
}

/* It follows the slide as the rules would, over the ground that is known. */
int ground_shove_worth(const struct bot *bot, const struct threats *threats, struct shove shove)
{
    const struct view *view = bot->view;
    const struct view_creature *body = shove.foe->body;
    struct point through = point_add(shove.at, point_sub(shove.at, shove.from)), end = shove.at;
    int cells = shove.cells;

    if (!bot_uses_terrain(bot) || body->stationary || point_equal(shove.at, shove.from))
        return 0;
    for (int step = 1; step <= min_int(cells, LONGEST_SLIDE); step++) {
        struct point next = line_point(shove.at, through, step);
        const struct view_creature *occupant = creature_at(view, next);

        if (view_ground_is(view, next, NATURE_SLAMS))
            return harm_and_delay(threats, shove.foe, harm_of(view, next),
                                  body->boss ? 1 : SLAM_DELAY);
        if (!view_is_open(view, next) || (occupant && occupant != body) ||
            (body->boss && view_ground_is(view, next, NATURE_PIT)))
            break;
        end = next;
        if (!body->flies &&
            (view_ground_is(view, end, NATURE_HAZARD) || view_ground_is(view, end, NATURE_PORTAL)))
            break;
        cells += !body->flies && view_ground_is(view, end, NATURE_SLICK);
    }
    return body->flies || point_equal(end, shove.at) ? 0 : landing_worth(bot, threats, shove, end);
}

/* A flood fill that uses the area's own list for its queue. */
void ground_carry(const struct view *view, enum element element, struct area *area)
{
    enum nature carrier = element == ELEMENT_SHOCK  ? NATURE_CONDUCTIVE
                          : element == ELEMENT_COLD ? NATURE_FREEZES
                                                    : NATURE_BURNS;
    int reach = element == ELEMENT_FIRE ? FIRE_RUN : FOREVER;

    if (element != ELEMENT_SHOCK && element != ELEMENT_COLD && element != ELEMENT_FIRE)
        return;

    bool is_listed[GRID_MAX_CELLS] = {0};
    for (int i = 0; i < area->count; i++)
        is_listed[grid_index(view->terrain, area->cells[i])] = true;
    for (int i = 0; i < area->count; i++) {
        struct rect around = rect_around(area->cells[i], 1);

        if (!view_ground_is(view, area->cells[i], carrier))
            continue;
        EACH_POINT (at, around) {
            if (view_ground_is(view, at, carrier) && !is_listed[grid_index(view->terrain, at)] &&
                point_distance(at, area->impact) <= reach && area->count < COUNT_OF(area->cells)) {
                is_listed[grid_index(view->terrain, at)] = true;
                area->cells[area->count++] = at;
            }
        }
    }
}
