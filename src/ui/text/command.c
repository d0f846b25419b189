/* The typed commands: one table, behind both their reading and their help. */
#include <string.h>

#include "base/spelling.h"
#include "base/text.h"
#include "bridge/lookup.h"
#include "state.h"
#include "ui/travel/targets.h"
#include "ui/travel/tour.h"

enum { LONGEST_LINE = 200, MAX_SYNONYMS = 7 };

struct verb {
    const char *words[MAX_SYNONYMS];
    const char *help; /* follows the first word */
    struct request (*act)(const struct utterance *said);
    int variant;
    enum command_kind needs;
    void (*tell)(const struct view *view, struct buffer *out); /* in place of `act` */
};

static struct request play(enum command_kind kind, struct point at, entity thing, int choice)
{
    return (struct request){.kind = REQUEST_PLAY, .command = {kind, at, thing, choice}};
}

static struct request say(const struct utterance *said, const char *sentence)
{
    buffer_printf(said->out, "%s\n", sentence);
    return NO_REQUEST;
}

static struct point here(const struct utterance *said)
{
    return said->view->player.body.at;
}

static struct request begin(const struct utterance *said, enum macro_kind kind, struct point goal)
{
    said->mode->macro = macro_begin(kind, goal, said->view);
    said->mode->macro.low_health = said->mode->low_health;
    said->mode->is_under_way = true;
    return text_mode_continue(said->mode, said->view, said->out);
}

static struct request do_plain(const struct utterance *said)
{
    return play(said->variant, here(said), 0, 0);
}

static struct request do_macro(const struct utterance *said)
{
    return begin(said, said->variant, NOWHERE);
}

/* One who asks again does not mind which role it is. */
static struct request do_explore(const struct utterance *said)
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

static struct request do_run(const struct utterance *said)
{
    struct point step;

    return text_read_direction(said->object, &step) ? begin(said, MACRO_RUN, step)
                                                    : say(said, "Add a direction: run north.");
}

static struct request do_go(const struct utterance *said)
{
    struct point at;

    if (text_same_word(said->object, "stairs"))
        return begin(said, MACRO_DESCEND, NOWHERE);
    return text_find_place(said, said->object, &at) ? begin(said, MACRO_TRAVEL, at) : NO_REQUEST;
}

static struct request do_stairs(const struct utterance *said)
{
    enum terrain wanted = said->variant == MACRO_ASCEND ? TERRAIN_STAIRS_UP : TERRAIN_STAIRS_DOWN;

    if (view_terrain(said->view, here(said)) != wanted)
        return do_macro(said);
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

static struct request do_enter(const struct utterance *said)
{
    return portal_at(said->view, here(said)) ? do_plain(said)
                                             : say(said, "No portal is underfoot.");
}

static struct request do_dive(const struct utterance *said)
{
    struct point step;

    if (!text_read_direction(said->object, &step))
        return say(said, "Add a direction: dive north.");

    struct point at = point_add(here(said), step);
    return view_ground_is(said->view, at, NATURE_PIT)
               ? play(COMMAND_DIVE, at, 0, 0)
               : say(said, "There is nothing to dive into there.");
}

static struct request do_choose(const struct utterance *said)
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

static struct request do_attack(const struct utterance *said)
{
    struct point at;

    if (!*said->object)
        return begin(said, MACRO_FIGHT, NOWHERE);
    return text_find_place(said, said->object, &at) ? play(COMMAND_ATTACK, at, 0, 0) : NO_REQUEST;
}

/* Something in the pack, or on sale. */
static struct request do_with_item(const struct utterance *said)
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

static struct request do_use(const struct utterance *said)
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

static struct request do_throw(const struct utterance *said)
{
    struct named thing;

    if (!text_find(said, TEXT_PACK, said->object, &thing))
        return NO_REQUEST;
    if (!said->view->player.pack.items[thing.index].throwable)
        return say(said, "Only potions are thrown.");
    return shoot(said, (struct shot){COMMAND_THROW, thing.sighting.label->id}, true);
}

static struct request do_order(const struct utterance *said)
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

static struct request do_pet(const struct utterance *said)
{
    return *said->object ? do_order(said) : (struct request){.kind = REQUEST_TELL_OF_PET};
}

static struct request do_conjure(const struct utterance *said)
{
    struct named thing;

    if (!text_find(said, TEXT_CONJURABLE, said->object, &thing))
        return NO_REQUEST;
    return play(COMMAND_CONJURE, here(said), 0, thing.sighting.label->def);
}

static struct request do_look(const struct utterance *said)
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

static struct request do_with_line(const struct utterance *said)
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

static struct request do_note(const struct utterance *said)
{
    const char *note = said->line + strspn(said->line, " \t");
    struct utterance bare = *said;

    note += strcspn(note, " \t");
    note += strspn(note, " \t");
    if (!*note)
        return say(said, "Add the words: note this needs a test.");
    bare.object = "";

    struct request request = do_with_line(&bare);
    request.note = note;
    return request;
}

static struct request do_request(const struct utterance *said)
{
    if (said->variant == REQUEST_ABANDON && !text_same_word(said->object, "yes"))
        return say(said, "That ends this run for good. To do it, type abandon yes.");
    return (struct request){.kind = said->variant};
}

static struct request do_new(const struct utterance *said)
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

static void tell_help(const struct view *view, struct buffer *out);

static const struct verb VERBS[] = {
    {{"look", "l", "x", "examine"},
     ": what is near, and where. With a name: all about it",
     .act = do_look},
    {{"status", "hp", "character"}, ": your health and progress", .tell = text_tell_status},
    {{"ways"}, ": how far you can walk in each direction", .tell = text_tell_ways},
    {{"explore", "o"}, ": walk until there is news", .act = do_explore},
    {{"roles"}, ": who you can be", .tell = text_tell_roles},
    {{"go", "travel"}, " NAME, or go 3 north 2 east: walk there", .act = do_go},
    {{"run"}, " DIRECTION: follow a wall or a corridor", .act = do_run},
    {{"fight", "f", "attack"},
     ": strike or approach the foe that matters. With a name: strike that",
     .act = do_attack},
    {{"wait", "."}, ": pass a turn", do_plain, .variant = COMMAND_WAIT},
    {{"rest", "z"}, ": wait until healed", do_macro, .variant = MACRO_REST},
    {{"down", ">", "descend"},
     ": go to the stairs down, or take them. With a number: by that way",
     do_stairs,
     .variant = MACRO_DESCEND},
    {{"up", "<", "ascend"}, ": the same for stairs up", do_stairs, .variant = MACRO_ASCEND},
    {{"enter"},
     ": go through the portal underfoot",
     do_enter,
     COMMAND_ENTER,
     .needs = COMMAND_ENTER},
    {{"dive"},
     " DIRECTION: jump into a chasm, to the next floor, at a price",
     do_dive,
     .needs = COMMAND_DIVE},
    {{"choose"},
     " NUMBER: take an offer of the stairs, an altar or a scroll",
     do_choose,
     .needs = COMMAND_WORSHIP},
    {{"get", ",", "take"},
     ": pick up what is underfoot",
     do_plain,
     COMMAND_PICK_UP,
     .needs = COMMAND_PICK_UP},
    {{"inventory", "i"}, ": what you carry", .needs = COMMAND_DROP, .tell = text_tell_pack},
    {{"use", "quaff", "drink", "eat", "read", "fire", "zap"},
     " ITEM, or use ITEM at TARGET: drink, eat, read or fire it",
     do_use,
     TEXT_PACK,
     .needs = COMMAND_USE},
    {{"throw"}, " POTION, or throw POTION at TARGET", do_throw, .needs = COMMAND_THROW},
    {{"equip", "wear", "wield", "remove"},
     " ITEM: put it on, or take it off",
     do_with_item,
     COMMAND_EQUIP,
     .needs = COMMAND_EQUIP},
    {{"drop"}, " ITEM", do_with_item, COMMAND_DROP, .needs = COMMAND_DROP},
    {{"spells", "verbs"},
     ": your spells and git verbs",
     .needs = COMMAND_USE,
     .tell = text_tell_skills},
    {{"cast", "git"},
     " NAME, or cast NAME at TARGET: use a spell or a git verb",
     do_use,
     TEXT_SKILLS,
     .needs = COMMAND_USE},
    {{"pray"}, ": call on your deity", do_plain, COMMAND_PRAY, .needs = COMMAND_PRAY},
    {{"shop"}, ": what the keeper beside you sells", .needs = COMMAND_BUY, .tell = text_tell_wares},
    {{"buy"}, " ITEM", do_with_item, COMMAND_BUY, .needs = COMMAND_BUY},
    {{"sell"}, " ITEM", do_with_item, COMMAND_SELL, .needs = COMMAND_SELL},
    {{"steal"}, " ITEM", do_with_item, COMMAND_STEAL, .needs = COMMAND_STEAL},
    {{"pet"}, ": how the pet is, and what would help it", .act = do_pet},
    {{"order"},
     " follow, stay, attack NAME or fetch NAME: command the pet",
     do_order,
     .needs = COMMAND_ORDER},
    {{"code"}, ": read the whole of this room's function", .tell = text_tell_code},
    {{"edit"},
     ": open the line of a marker beside you, underfoot, or of a name, in your editor",
     do_with_line,
     .variant = REQUEST_EDIT},
    {{"bookmark"},
     ": mark that line for the end of the run",
     do_with_line,
     .variant = REQUEST_BOOKMARK},
    {{"note"},
     " WORDS: bookmark the line underfoot, with a note",
     do_note,
     .variant = REQUEST_BOOKMARK},
    {{"conjure"}, " NAME: make anything appear", do_conjure, .needs = COMMAND_CONJURE},
    {{"reload"}, ": read the mods again", do_request, .variant = REQUEST_RELOAD},
    {{"new"},
     ", new daily, new random or new again: save this run, and start another",
     .act = do_new},
    {{"abandon"}, ": give up this run, and leave", do_request, .variant = REQUEST_ABANDON},
    {{"help", "?"}, ": this list", .tell = tell_help},
    {{"quit", "q", "exit", "save"}, ": save and leave", do_request, .variant = REQUEST_QUIT},
};

static bool is_offered(const struct verb *verb, const struct view *view)
{
    if (verb->needs == COMMAND_CONJURE)
        return view->wizard;
    return verb->needs == COMMAND_NONE || view_allows(view, verb->needs);
}

static void tell_help(const struct view *view, struct buffer *out)
{
    buffer_add_text(out, "n, s, e, w, ne, nw, se or sw: step that way, or attack what is there.\n");
    for (const struct verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++)
        if (is_offered(verb, view))
            buffer_printf(out, "%s%s.\n", verb->words[0], verb->help);
    buffer_add_text(out, "Any part of a name will do; bug 2 is the second bug.\n");
}

/* Copies the line in lower case, with one space between words. */
static void tidy(char out[LONGEST_LINE], const char *line)
{
    char clean[LONGEST_LINE];
    size_t size = 0;

    text_clean_into(clean, sizeof clean, line);
    for (const char *at = clean; *at; at++)
        if (*at != ' ' || (size > 0 && at[1] && at[1] != ' '))
            out[size++] = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    out[size] = '\0';
}

/* Ends `text` where `divider` starts, and returns what follows it; "" if it is not there. */
static const char *cut_at(char *text, const char *divider)
{
    char *found = strstr(text, divider);

    if (!found)
        return "";
    *found = '\0';
    return found + strlen(divider);
}

static struct request obey(const char *word, struct utterance *said)
{
    struct spelling spelling = spelling_of(word);

    for (const struct verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++) {
        for (int i = 0; i < MAX_SYNONYMS && verb->words[i]; i++) {
            if (strlen(verb->words[i]) > 1)
                spelling_offer(&spelling, verb->words[i]);
            if (strcmp(word, verb->words[i]) != 0)
                continue;
            if (!is_offered(verb, said->view))
                return say(said, "That has no place in this game.");
            said->variant = verb->variant;
            if (verb->act)
                return verb->act(said);
            verb->tell(said->view, said->out);
            return NO_REQUEST;
        }
    }
    if (spelling.best)
        buffer_printf(said->out, "Did you mean %s? ", spelling.best);
    return say(said, "Type help for the commands.");
}

struct request text_mode_read(struct text_mode *mode, const struct view *view, const char *line,
                              struct buffer *out)
{
    struct utterance said = {.mode = mode,
                             .view = view,
                             .line = line,
                             .asking = carried_item(view, mode->asking),
                             .out = out};
    char words[LONGEST_LINE];
    struct point step;

    tidy(words, line);
    said.target = cut_at(words, " at ");
    said.object = cut_at(words, " ");
    if (!*words)
        return NO_REQUEST;
    if (!text_read_direction(words, &step))
        return obey(words, &said);
    if (*said.object)
        return say(&said, "A direction is one step. For more, type such as go 3 north.");
    return play(COMMAND_MOVE, point_add(here(&said), step), 0, 0);
}
