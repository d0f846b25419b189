/* Everything that a key can be bound to: one table, behind the keys, the help and the config. */
#ifndef UI_KEYS_ACTIONS_H
#define UI_KEYS_ACTIONS_H

#include "base/error.h"
#include "bridge/view.h"

enum ui_action {
    ACTION_NONE,
    ACTION_NORTH,
    ACTION_EAST,
    ACTION_SOUTH,
    ACTION_WEST,
    ACTION_NORTH_EAST,
    ACTION_SOUTH_EAST,
    ACTION_SOUTH_WEST,
    ACTION_NORTH_WEST,
    ACTION_WAIT,
    ACTION_REST,
    ACTION_RUN,
    ACTION_EXPLORE,
    ACTION_FIGHT,
    ACTION_GO,
    ACTION_DESCEND,
    ACTION_ASCEND,
    ACTION_INTERACT,
    ACTION_PICK_UP,
    ACTION_INVENTORY,
    ACTION_QUAFF,
    ACTION_THROW,
    ACTION_EAT,
    ACTION_READ,
    ACTION_FIRE,
    ACTION_CAST,
    ACTION_PRAY,
    ACTION_VERB,
    ACTION_ORDER,
    ACTION_CHARACTER,
    ACTION_LOOK,
    ACTION_READER,
    ACTION_MAP,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_ZOOM_RESET,
    ACTION_LOG,
    ACTION_SEED,
    ACTION_POSITION,
    ACTION_EDIT,
    ACTION_BOOKMARK,
    ACTION_COMMANDS,
    ACTION_HELP,
    ACTION_RELOAD,
    ACTION_CONJURE,
    ACTION_TRACE,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_COUNT
};

enum { ACTION_MAX_KEYS = 8 };

struct action_info {
    const char *name; /* in config.yaml: "north_east" */
    const char *keys; /* the defaults, as key_parse reads them */
    const char *help;
    enum command_kind needs; /* it is offered only in rules that carry this out */
};

const struct action_info *action_info(enum ui_action action);

/* ACTION_NONE if there is no such action. */
enum ui_action action_named(const char *name);

/* Whether the game in `view` has any use for the action. */
bool action_is_offered(enum ui_action action, const struct view *view);

/* The step of a movement action; {0, 0} for any other. */
struct point action_step(enum ui_action action);

/* Each action's keys, the one to show first, with 0 in unused places. */
struct keymap {
    uint32_t keys[ACTION_COUNT][ACTION_MAX_KEYS];
};

void keymap_reset(struct keymap *keymap);

/*
 * Makes the key named `key` the first one of the action named `action`, and takes it from any
 * other. Fails, changing nothing, if either name is unknown.
 */
bool keymap_bind(struct keymap *keymap, const char *action, const char *key, struct error *error);

/* Takes `key` from the action that has it, if any has. */
void keymap_unbind(struct keymap *keymap, uint32_t key);

/* What `key` does in the game in `view`, which may be NULL. Where nobody quaffs, that key quits. */
enum ui_action keymap_find(const struct keymap *keymap, uint32_t key, const struct view *view);

#endif
