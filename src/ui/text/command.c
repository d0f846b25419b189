/* Reads a typed line, by one table of verbs that also writes the help. */
#include <string.h>

#include "base/spelling.h"
#include "base/text.h"
#include "bridge/lookup.h"
#include "verbs.h"

enum { LONGEST_LINE = 200, MAX_SYNONYMS = 7 };

struct verb {
    const char *words[MAX_SYNONYMS];
    const char *help; /* follows the first word */
    verb_fn *act;
    int variant;
    enum command_kind needs;
    void (*tell)(const struct view *view, struct buffer *out); /* in place of `act` */
};

static void tell_help(const struct view *view, struct buffer *out);

static const struct verb VERBS[] = {
    {{"look", "l", "x", "examine"},
     ": what is near, and where. With a name: all about it",
     .act = verb_look},
    {{"status", "hp", "character"}, ": your health and progress", .tell = text_tell_status},
    {{"ways"}, ": how far you can walk in each direction", .tell = text_tell_ways},
    {{"explore", "o"}, ": walk until there is news", .act = verb_explore},
    {{"roles"}, ": who you can be", .tell = text_tell_roles},
    {{"go", "travel"}, " NAME, or go 3 north 2 east: walk there", .act = verb_go},
    {{"run"}, " DIRECTION: follow a wall or a corridor", .act = verb_run},
    {{"fight", "f", "attack"},
     ": strike or approach the foe that matters. With a name: strike that",
     .act = verb_attack},
    {{"wait", "."}, ": pass a turn", verb_plain, .variant = COMMAND_WAIT},
    {{"rest", "z"}, ": wait until healed", verb_macro, .variant = MACRO_REST},
    {{"down", ">", "descend"},
     ": go to the stairs down, or take them. With a number: by that way",
     verb_stairs,
     .variant = MACRO_DESCEND},
    {{"up", "<", "ascend"}, ": the same for stairs up", verb_stairs, .variant = MACRO_ASCEND},
    {{"enter"},
     ": go through the portal underfoot",
     verb_enter,
     COMMAND_ENTER,
     .needs = COMMAND_ENTER},
    {{"dive"},
     " DIRECTION: jump into a chasm, to the next floor, at a price",
     verb_dive,
     .needs = COMMAND_DIVE},
    {{"choose"},
     " NUMBER: take an offer of the stairs, an altar or a scroll",
     verb_choose,
     .needs = COMMAND_WORSHIP},
    {{"get", ",", "take"},
     ": pick up what is underfoot",
     verb_plain,
     COMMAND_PICK_UP,
     .needs = COMMAND_PICK_UP},
    {{"inventory", "i"}, ": what you carry", .needs = COMMAND_DROP, .tell = text_tell_pack},
    {{"use", "quaff", "drink", "eat", "read", "fire", "zap"},
     " ITEM, or use ITEM at TARGET: drink, eat, read or fire it",
     verb_use,
     TEXT_PACK,
     .needs = COMMAND_USE},
    {{"throw"}, " POTION, or throw POTION at TARGET", verb_throw, .needs = COMMAND_THROW},
    {{"equip", "wear", "wield", "remove"},
     " ITEM: put it on, or take it off",
     verb_with_item,
     COMMAND_EQUIP,
     .needs = COMMAND_EQUIP},
    {{"drop"}, " ITEM", verb_with_item, COMMAND_DROP, .needs = COMMAND_DROP},
    {{"spells", "verbs"},
     ": your spells and git verbs",
     .needs = COMMAND_USE,
     .tell = text_tell_skills},
    {{"cast", "git"},
     " NAME, or cast NAME at TARGET: use a spell or a git verb",
     verb_use,
     TEXT_SKILLS,
     .needs = COMMAND_USE},
    {{"pray"}, ": call on your deity", verb_plain, COMMAND_PRAY, .needs = COMMAND_PRAY},
    {{"shop"}, ": what the keeper beside you sells", .needs = COMMAND_BUY, .tell = text_tell_wares},
    {{"buy"}, " ITEM", verb_with_item, COMMAND_BUY, .needs = COMMAND_BUY},
    {{"sell"}, " ITEM", verb_with_item, COMMAND_SELL, .needs = COMMAND_SELL},
    {{"steal"}, " ITEM", verb_with_item, COMMAND_STEAL, .needs = COMMAND_STEAL},
    {{"pet"}, ": how the pet is, and what would help it", .act = verb_pet},
    {{"order"},
     " follow, stay, attack NAME or fetch NAME: command the pet",
     verb_order,
     .needs = COMMAND_ORDER},
    {{"code"}, ": read the whole of this room's function", .tell = text_tell_code},
    {{"edit"},
     ": open the line of a marker beside you, underfoot, or of a name, in your editor",
     verb_with_line,
     .variant = REQUEST_EDIT},
    {{"bookmark"},
     ": mark that line for the end of the run",
     verb_with_line,
     .variant = REQUEST_BOOKMARK},
    {{"note"},
     " WORDS: bookmark the line underfoot, with a note",
     verb_note,
     .variant = REQUEST_BOOKMARK},
    {{"conjure"}, " NAME: make anything appear", verb_conjure, .needs = COMMAND_CONJURE},
    {{"reload"}, ": read the mods again", verb_request, .variant = REQUEST_RELOAD},
    {{"new"},
     ", new daily, new random, new harder or new again: save this run, and start another",
     .act = verb_new},
    {{"abandon"}, ": give up this run, and leave", verb_request, .variant = REQUEST_ABANDON},
    {{"help", "?"}, ": this list", .tell = tell_help},
    {{"quit", "q", "exit", "save"}, ": save and leave", verb_request, .variant = REQUEST_QUIT},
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
