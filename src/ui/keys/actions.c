#include "ui/keys/actions.h"

#include <string.h>

#include "base/text.h"
#include "ui/keys/input.h"

static const struct action_info ACTIONS[ACTION_COUNT] = {
    [ACTION_NONE] = {"none", "", "Nothing", COMMAND_NONE},
    [ACTION_NORTH] = {"north", "<Up>kw8", "North", COMMAND_NONE},
    [ACTION_EAST] = {"east", "<Right>ld6", "East", COMMAND_NONE},
    [ACTION_SOUTH] = {"south", "<Down>js2", "South", COMMAND_NONE},
    [ACTION_WEST] = {"west", "<Left>ha4", "West", COMMAND_NONE},
    [ACTION_NORTH_EAST] = {"north_east", "<PgUp>u9", "North-east", COMMAND_NONE},
    [ACTION_SOUTH_EAST] = {"south_east", "<PgDn>n3", "South-east", COMMAND_NONE},
    [ACTION_SOUTH_WEST] = {"south_west", "<End>b1", "South-west", COMMAND_NONE},
    [ACTION_NORTH_WEST] = {"north_west", "<Home>y7", "North-west", COMMAND_NONE},
    [ACTION_WAIT] = {"wait", ".5<Space><Center>", "Wait a turn", COMMAND_NONE},
    [ACTION_REST] = {"rest", "z", "Rest until healed", COMMAND_NONE},
    [ACTION_RUN] = {"run", "g", "Run (or Shift-arrow)", COMMAND_NONE},
    [ACTION_EXPLORE] = {"explore", "o", "Explore", COMMAND_NONE},
    [ACTION_FIGHT] = {"fight", "<Tab>", "Fight the foe that matters", COMMAND_NONE},
    [ACTION_GO] = {"go", "G", "Go to a known place", COMMAND_NONE},
    [ACTION_DESCEND] = {"descend", ">", "Go to or down the stairs", COMMAND_NONE},
    [ACTION_ASCEND] = {"ascend", "<lt>", "Go to or up the stairs", COMMAND_NONE},
    [ACTION_INTERACT] = {"interact", "<Enter>", "Use what is here", COMMAND_NONE},
    [ACTION_PICK_UP] = {"pick_up", ",", "Pick up", COMMAND_PICK_UP},
    [ACTION_INVENTORY] = {"inventory", "i", "Inventory", COMMAND_DROP},
    [ACTION_QUAFF] = {"quaff", "Q", "Quaff a potion", COMMAND_USE},
    [ACTION_THROW] = {"throw", "F", "Throw a potion", COMMAND_THROW},
    [ACTION_EAT] = {"eat", "e", "Eat", COMMAND_USE},
    [ACTION_READ] = {"read", "r", "Read a scroll", COMMAND_USE},
    [ACTION_FIRE] = {"fire", "f", "Fire a wand", COMMAND_USE},
    [ACTION_CAST] = {"cast", "c", "Cast a spell", COMMAND_USE},
    [ACTION_PRAY] = {"pray", "p", "Pray", COMMAND_PRAY},
    [ACTION_VERB] = {"verb", "v", "Use a git verb", COMMAND_USE},
    [ACTION_ORDER] = {"order", "t", "Order the pet", COMMAND_ORDER},
    [ACTION_CHARACTER] = {"character", "@", "Character", COMMAND_NONE},
    [ACTION_LOOK] = {"look", "xL", "Look around", COMMAND_NONE},
    [ACTION_READER] = {"reader", "C", "Read this function", COMMAND_NONE},
    [ACTION_MAP] = {"map", "M", "Whole map", COMMAND_NONE},
    [ACTION_ZOOM_IN] = {"zoom_in", "+=", "Zoom in", COMMAND_NONE},
    [ACTION_ZOOM_OUT] = {"zoom_out", "-", "Zoom out", COMMAND_NONE},
    [ACTION_ZOOM_RESET] = {"zoom_reset", "0", "Reset the zoom", COMMAND_NONE},
    [ACTION_LOG] = {"log", "P", "Message log", COMMAND_NONE},
    [ACTION_SEED] = {"seed", "S", "Show the seed", COMMAND_NONE},
    [ACTION_POSITION] = {"position", "R", "Show rooms and position", COMMAND_NONE},
    [ACTION_EDIT] = {"edit", "E", "Open this line in $EDITOR", COMMAND_NONE},
    [ACTION_BOOKMARK] = {"bookmark", "m", "Bookmark this line", COMMAND_NONE},
    [ACTION_COMMANDS] = {"commands", ":", "Pick from every action", COMMAND_NONE},
    [ACTION_HELP] = {"help", "?<F1>", "Help", COMMAND_NONE},
    [ACTION_RELOAD] = {"reload", "<F5>", "Reload mods", COMMAND_NONE},
    [ACTION_CONJURE] = {"conjure", "&", "Conjure anything", COMMAND_NONE},
    [ACTION_TRACE] = {"trace", "T", "Show the event stream", COMMAND_NONE},
    [ACTION_MENU] = {"menu", "<Esc>", "Cancel, or open the menu", COMMAND_NONE},
    [ACTION_QUIT] = {"quit", "q", "Save and quit", COMMAND_NONE},
};

const struct action_info *action_info(enum ui_action action)
{
    return &ACTIONS[action];
}

enum ui_action action_named(const char *name)
{
    for (enum ui_action action = ACTION_NORTH; action < ACTION_COUNT; action++)
        if (text_same_word(name, ACTIONS[action].name))
            return action;
    return ACTION_NONE;
}

bool action_is_offered(enum ui_action action, const struct view *view)
{
    if (action == ACTION_CONJURE || action == ACTION_TRACE)
        return view && view->wizard;
    if (!view)
        return true;
    if (action == ACTION_EDIT || action == ACTION_BOOKMARK || action == ACTION_READER)
        return view->screen->shows_code;
    return ACTIONS[action].needs == COMMAND_NONE || view_allows(view, ACTIONS[action].needs);
}

struct point action_step(enum ui_action action)
{
    static const struct point STEPS[ACTION_COUNT] = {
        [ACTION_NORTH] = {0, -1},      [ACTION_EAST] = {1, 0},         [ACTION_SOUTH] = {0, 1},
        [ACTION_WEST] = {-1, 0},       [ACTION_NORTH_EAST] = {1, -1},  [ACTION_SOUTH_EAST] = {1, 1},
        [ACTION_SOUTH_WEST] = {-1, 1}, [ACTION_NORTH_WEST] = {-1, -1},
    };

    return STEPS[action];
}

void keymap_reset(struct keymap *keymap)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        const char *cursor = ACTIONS[action].keys;

        for (int i = 0; i < ACTION_MAX_KEYS; i++)
            keymap->keys[action][i] = key_parse(&cursor);
    }
}

static void unbind(uint32_t *keys, uint32_t key)
{
    int kept = 0;

    for (int i = 0; i < ACTION_MAX_KEYS; i++)
        if (keys[i] != key)
            keys[kept++] = keys[i];
    while (kept < ACTION_MAX_KEYS)
        keys[kept++] = 0;
}

void keymap_unbind(struct keymap *keymap, uint32_t key)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        unbind(keymap->keys[action], key);
}

bool keymap_bind(struct keymap *keymap, const char *action, const char *key, struct error *error)
{
    enum ui_action bound = action_named(action);
    uint32_t code = key_named(key);

    if (bound == ACTION_NONE)
        return error_set(error, "there is no action \"%s\"; try one such as explore", action);
    if (!code)
        return error_set(error, "\"%s\" is not a key; give one character, or a name such as <F2>",
                         key);
    keymap_unbind(keymap, code);
    memmove(keymap->keys[bound] + 1, keymap->keys[bound], (ACTION_MAX_KEYS - 1) * sizeof code);
    keymap->keys[bound][0] = code;
    return true;
}

enum ui_action keymap_find(const struct keymap *keymap, uint32_t key, const struct view *view)
{
    for (enum ui_action action = ACTION_NORTH; action < ACTION_COUNT; action++) {
        for (int i = 0; i < ACTION_MAX_KEYS && keymap->keys[action][i]; i++) {
            if (keymap->keys[action][i] != key)
                continue;
            if (action_is_offered(action, view))
                return action;
            return action == ACTION_QUAFF ? ACTION_QUIT : ACTION_NONE;
        }
    }
    return ACTION_NONE;
}
