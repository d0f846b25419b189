/* What the player does with keyboard, mouse or finger, and the names that keys go by. */
#ifndef UI_KEYS_INPUT_H
#define UI_KEYS_INPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

/*
 * A key is a Unicode character, a control character (Ctrl-A is 1), or one of these. They are
 * called INPUT_ because curses has taken KEY_.
 */
enum {
    INPUT_TAB = '\t',
    INPUT_ENTER = '\n',
    INPUT_ESC = 0x1b,
    INPUT_BACKSPACE = 0x7f,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_CENTER, /* the numpad's 5 with NumLock off */
    INPUT_INSERT,
    INPUT_DELETE,
    INPUT_F1, /* and so on, to INPUT_F1 + 11 */

    INPUT_SHIFT = 0x200000, /* added to a key that has no shifted character of its own */
};

enum input_kind {
    INPUT_KEY,
    INPUT_CLICK,       /* pressed and released `at` one cell */
    INPUT_RIGHT_CLICK, /* the same, with the second button */
    INPUT_DRAG,        /* pressed at `from`, and released `at` another cell */
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_LIGHT_BACKGROUND, /* not the player, but the terminal, saying that it is pale */
};

struct input {
    enum input_kind kind;
    uint32_t key;
    struct point at, from; /* cells of the screen */
};

static inline struct input input_key(uint32_t key)
{
    return (struct input){.kind = INPUT_KEY, .key = key};
}

/*
 * The key at `*cursor`, which moves past it: a character, or a name in any letter case such as
 * <Up>, <S-Left>, <C-p>, <F5>, <Space> or <lt>. A `<` that opens no known name is itself.
 * At the end of the text, returns 0.
 */
uint32_t key_parse(const char **cursor);

/* The key that all of `text` names, where a name's brackets are optional; else 0. */
uint32_t key_named(const char *text);

/* A key as the screen shows it: "a", "Up", "S-Left", "C-p". key_named reads it back. */
struct key_label {
    char text[16];
};
struct key_label key_label(uint32_t key);

#endif
