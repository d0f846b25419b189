/* What each typed verb asks for, or answers. */
#include "verbs.h"

#include <string.h>

#include "base/text.h"
#include "bridge/lookup.h"
#include "ui/travel/targets.h"
#include "ui/travel/tour.h"

static struct request begin(const struct utterance *said, enum macro_kind kind, struct point goal)
{
    macro_restart(&said->mode->macro, kind, goal, said->view);
    said->mode->macro.low_health = said->mode->low_health;
    said->mode->is_under_way = true;
    return text_mode_continue(said->mode, said->view, said->out);
}

struct request verb_plain(const struct utterance *said)
{
    return play(said->variant, here(said), 0, 0);
}

struct request verb_macro(const struct utterance *said)
{
    return begin(said, said->variant, NOWHERE);
}

/* One who asks again does not mind which role it is. */
struct request verb_explore(const struct utterance *said)
{
    const struct view_feature *role = role_in_sight(said->view);

    if (!role)
        return begin(said, MACRO_EXPLORE, NOWHERE);
    if (said->mode->offered_roles)
        return begin(said, MACRO_TRAVEL, role->at);
    said->mode->offered_roles = true;
    text_tell_roles(said->view, said->out);
    return NO_REQUEST;
}

struct request verb_run(const struct utterance *said)
{
    struct point step;

    return text_read_direction(said->object, &step) ? begin(said, MACRO_RUN, step)
                                                    : say(said, "Add a direction: run north.");
}

struct request verb_go(const struct utterance *said)
{
    struct point at;

    if (text_same_word(said->object, "stairs"))
        return begin(said, MACRO_DESCEND, NOWHERE);
    return text_find_place(said, said->object, &at) ? begin(said, MACRO_TRAVEL, at) : NO_REQUEST;
}

struct request verb_stairs(const struct utterance *said)
{
    enum terrain wanted = said->variant == MACRO_ASCEND ? TERRAIN_STAIRS_UP : TERRAIN_STAIRS_DOWN;

    if (view_terrain(said->view, here(said)) != wanted)
        return verb_macro(said);
    if (!text_same_word(said->object, "yes") && tour_add_warning(said->view, said->out))
        return say(said, " Type explore, or down yes.");

    int ways = said->view->routes.count, way = text_read_number(said->object);
    bool has_way = way >= 1 && way <= ways;

    said->mode->route = has_way ? way - 1 : 0;
    if (!has_way)
        text_tell_routes(said->view, said->out);
    text_tell_offers(said->view, said->out);
    return said->view->offers.count > 0 || (ways > 0 && !has_way)
               ? NO_REQUEST
               : play(COMMAND_STAIRS, here(said), 0, stairs_choice(said->mode->route, 0));
}

struct request verb_enter(const struct utterance *said)
{
    return portal_at(said->view, here(said)) ? verb_plain(said)
                                             : say(said, "No portal is underfoot.");
}

struct request verb_dive(const struct utterance *said)
{
    struct point step;

    if (!text_read_direction(said->object, &step))
        return say(said, "Add a direction: dive north.");

    struct point at = point_add(here(said), step);
    return view_ground_is(said->view, at, NATURE_PIT)
               ? play(COMMAND_DIVE, at, 0, 0)
               : say(said, "There is nothing to dive into there.");
}

struct request verb_choose(const struct utterance *said)
{
    struct named offer;

    if (!said->asking && said->view->offers.count == 0)
        return say(said, "Nothing is on offer here.");
    if (!text_find(said, said->asking ? TEXT_CHOICES : TEXT_OFFERS, said->object, &offer))
        return NO_REQUEST;
    if (said->asking)
        return play(COMMAND_USE, here(said), said->asking->label.id, offer.index);
    if (is_on_altar(said->view))
        return play(COMMAND_WORSHIP, here(said), 0, offer.index);
    return play(COMMAND_STAIRS, here(said), 0, stairs_choice(said->mode->route, offer.index));
}

struct request verb_attack(const struct utterance *said)
{
    struct point at;

    if (!*said->object)
        return begin(said, MACRO_FIGHT, NOWHERE);
    return text_find_place(said, said->object, &at) ? play(COMMAND_ATTACK, at, 0, 0) : NO_REQUEST;
}

/* Something in the pack, or on sale. */
struct request verb_with_item(const struct utterance *said)
{
    bool is_ware = said->variant == COMMAND_BUY || said->variant == COMMAND_STEAL;
    struct named item;

    if (!text_find(said, is_ware ? TEXT_WARES : TEXT_PACK, said->object, &item))
        return NO_REQUEST;
    return play(said->variant, here(said), item.sighting.label->id, 0);
}

/* To name the target is to accept whoever is in the way. */
static struct request shoot(const struct utterance *said, struct shot shot, bool is_aimed)
{
    const struct view_creature *foe = shot_target(said->view, shot);
    struct point at = foe && is_aimed ? foe->at : here(said);

    if (*said->target)
        return text_find_place(said, said->target, &at) ? play(shot.kind, at, shot.thing, 0)
                                                        : NO_REQUEST;
    if (is_aimed && !foe)
        return say(said, "No foe is in sight. Add at, and a name or a bearing.");
    if (shot_ally(said->view, shot, at))
        return say(said, "Your pet is in the way. To go ahead, add at and a name.");
    return play(shot.kind, at, shot.thing, 0);
}

struct request verb_use(const struct utterance *said)
{
    struct named thing;

    if (!text_find(said, said->variant, said->object, &thing))
        return NO_REQUEST;

    entity id = thing.sighting.label->id;
    const struct view_item *item = carried_item(said->view, id);
    if (!item || !item->asks || item->choices.count == 0)
        return shoot(said, (struct shot){COMMAND_USE, id}, thing.power->aim != AIM_SELF);
    said->mode->asking = id;
    text_tell_choices(said->view, item->choices.items, item->choices.count, said->out);
    return NO_REQUEST;
}

struct request verb_throw(const struct utterance *said)
{
    struct named thing;

    if (!text_find(said, TEXT_PACK, said->object, &thing))
        return NO_REQUEST;
    if (!said->view->player.pack.items[thing.index].throwable)
        return say(said, "Only potions are thrown.");
    return shoot(said, (struct shot){COMMAND_THROW, thing.sighting.label->id}, true);
}

struct request verb_order(const struct utterance *said)
{
    static const char *const ORDERS[] = {[ORDER_FOLLOW] = "follow",
                                         [ORDER_STAY] = "stay",
                                         [ORDER_ATTACK] = "attack",
                                         [ORDER_FETCH] = "fetch",
                                         NULL};
    struct point at = here(said);

    for (int order = 0; ORDERS[order]; order++) {
        if (!text_starts_with(said->object, ORDERS[order]))
            continue;

        const char *name = said->object + strcspn(said->object, " ");
        if (order >= ORDER_ATTACK && !text_find_place(said, name + (*name == ' '), &at))
            return NO_REQUEST;
        return play(COMMAND_ORDER, at, 0, order);
    }
    return say(said, "The orders are follow, stay, attack and a name, and fetch and a name.");
}

struct request verb_pet(const struct utterance *said)
{
    return *said->object ? verb_order(said) : (struct request){.kind = REQUEST_TELL_OF_PET};
}

struct request verb_conjure(const struct utterance *said)
{
    struct named thing;

    if (!text_find(said, TEXT_CONJURABLE, said->object, &thing))
        return NO_REQUEST;
    return play(COMMAND_CONJURE, here(said), 0, thing.sighting.label->def);
}

struct request verb_look(const struct utterance *said)
{
    const char *name = *said->object ? said->object : said->target;
    struct named thing;
    struct point at;

    if (!*name) {
        text_tell_around(said->view, said->out);
        return NO_REQUEST;
    }
    if (text_read_terrain(said->view, ~(unsigned)TEXT_CONJURABLE, name, &at)) {
        struct label ground = view_ground(said->view, at);

        text_tell_label(said->view, &ground, said->out);
        text_tell_sighting(said->view, &(struct sighting){.label = &ground, .at = at}, said->out);
        return NO_REQUEST;
    }
    if (!text_find(said, ~(unsigned)TEXT_CONJURABLE, name, &thing))
        return NO_REQUEST;

    const struct sighting *seen = &thing.sighting;
    text_tell_label(said->view, seen->label, said->out);
    if (seen->marker)
        buffer_printf(said->out, "From %s line %d: %s\n", seen->marker->path, seen->marker->line,
                      seen->marker->text);
    if (seen->marker)
        add_whole_comment(source_line_at(said->view, seen->at), said->out);
    if (!point_equal(seen->at, NOWHERE))
        text_tell_sighting(said->view, seen, said->out);
    if (seen->creature && seen->creature->side == SIDE_HOSTILE)
        word_odds(seen->creature, said->out);
    return NO_REQUEST;
}

struct request verb_with_line(const struct utterance *said)
{
    struct point at = said->variant == REQUEST_EDIT ? cell_to_edit(said->view) : here(said);

    if (*said->object && !text_find_place(said, said->object, &at))
        return NO_REQUEST;

    struct source_line line = source_line_at(said->view, at);
    if (!*line.path || line.number == 0)
        return say(said, "No line of code is there.");
    return (struct request){said->variant, .number = line.number, .path = line.path,
                            .text = line.text};
}

struct request verb_note(const struct utterance *said)
{
    const char *note = said->line + strspn(said->line, " \t");
    struct utterance bare = *said;

    note += strcspn(note, " \t");
    note += strspn(note, " \t");
    if (!*note)
        return say(said, "Add the words: note this needs a test.");
    bare.object = "";

    struct request request = verb_with_line(&bare);
    request.note = note;
    return request;
}

struct request verb_request(const struct utterance *said)
{
    if (said->variant == REQUEST_ABANDON && !text_same_word(said->object, "yes"))
        return say(said, "That ends this run for good. To do it, type abandon yes.");
    return (struct request){.kind = said->variant};
}

struct request verb_new(const struct utterance *said)
{
    static const char *const KINDS[] = {[NEW_GAME_COMMIT] = "",
                                        [NEW_GAME_DAILY] = "daily",
                                        [NEW_GAME_RANDOM] = "random",
                                        [NEW_GAME_AGAIN] = "again",
                                        NULL};
    bool is_harder = text_same_word(said->object, "harder");
    int kind = is_harder ? NEW_GAME_RANDOM : words_find(KINDS, said->object);

    if (kind < 0)
        return say(said, "Type new, new daily, new random or new again.");
    if (is_harder && !opened_difficulty(said->view))
        return say(said, "A win opens the next difficulty, if there is one.");
    return (struct request){
        .kind = REQUEST_NEW_GAME, .number = kind, .difficulty = said->view->difficulty + is_harder};
}
