#include "ui/keys/input.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { FUNCTION_KEY_COUNT = 12, CONTROL_MASK = 0x1f };

/* The first name of a key is the one shown. */
static const struct {
    const char *name;
    uint32_t key;
} NAMES[] = {
    {"Up", INPUT_UP},
    {"Down", INPUT_DOWN},
    {"Left", INPUT_LEFT},
    {"Right", INPUT_RIGHT},
    {"Home", INPUT_HOME},
    {"End", INPUT_END},
    {"PgUp", INPUT_PAGE_UP},
    {"PageUp", INPUT_PAGE_UP},
    {"PgDn", INPUT_PAGE_DOWN},
    {"PageDown", INPUT_PAGE_DOWN},
    {"Center", INPUT_CENTER},
    {"Ins", INPUT_INSERT},
    {"Insert", INPUT_INSERT},
    {"Del", INPUT_DELETE},
    {"Delete", INPUT_DELETE},
    {"Esc", INPUT_ESC},
    {"Escape", INPUT_ESC},
    {"Enter", INPUT_ENTER},
    {"Return", INPUT_ENTER},
    {"CR", INPUT_ENTER},
    {"Tab", INPUT_TAB},
    {"BS", INPUT_BACKSPACE},
    {"Backspace", INPUT_BACKSPACE},
    {"Space", ' '},
    {"lt", '<'},
    {"gt", '>'},
};

static uint32_t plain_key_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (text_same_word(name, NAMES[i].name))
            return NAMES[i].key;
    for (uint32_t key = INPUT_F1; key < INPUT_F1 + FUNCTION_KEY_COUNT; key++)
        if (text_same_word(name, key_label(key).text))
            return key;
    return 0;
}

static uint32_t key_of_name(const char *name)
{
    const char *dash = strchr(name, '-');
    char modifier[8];

    if (!dash)
        return plain_key_named(name);
    snprintf(modifier, sizeof modifier, "%.*s", (int)(dash - name), name);
    if (text_same_word(modifier, "S") || text_same_word(modifier, "Shift")) {
        uint32_t key = plain_key_named(dash + 1);

        return key >= INPUT_UP || key == INPUT_TAB ? key | INPUT_SHIFT : 0;
    }

    int letter = dash[1] | 0x20;
    bool control = text_same_word(modifier, "C") || text_same_word(modifier, "Ctrl");
    return control && letter >= 'a' && letter <= 'z' && !dash[2] ? letter & CONTROL_MASK : 0;
}

uint32_t key_parse(const char **cursor)
{
    char name[20];
    size_t length = **cursor == '<' ? strcspn(*cursor + 1, "<>") : 0;

    if (length > 0 && length < sizeof name && (*cursor)[length + 1] == '>') {
        memcpy(name, *cursor + 1, length);
        name[length] = '\0';

        uint32_t key = key_of_name(name);
        if (key) {
            *cursor += length + 2;
            return key;
        }
    }

    uint32_t key = text_next(cursor);
    return key == '\r' ? INPUT_ENTER : key;
}

uint32_t key_named(const char *text)
{
    const char *rest = text;
    uint32_t key = key_parse(&rest);

    return *rest ? key_of_name(text) : key;
}

static void spell(uint32_t key, struct buffer *out)
{
    bool is_visible = key > ' ' && key != INPUT_BACKSPACE && key < INPUT_UP;

    for (int i = 0; i < COUNT_OF(NAMES) && !is_visible; i++) {
        if (NAMES[i].key == key) {
            buffer_add_text(out, NAMES[i].name);
            return;
        }
    }
    if (is_visible)
        text_add_glyph(out, key);
    else if (key >= INPUT_F1)
        buffer_printf(out, "F%d", (int)(key - INPUT_F1) + 1);
    else if (key)
        buffer_printf(out, "C-%c", (int)key + 'a' - 1);
}

struct key_label key_label(uint32_t key)
{
    struct key_label name;
    struct buffer text = {0};

    if (key & INPUT_SHIFT)
        buffer_add_text(&text, "S-");
    spell(key & ~(uint32_t)INPUT_SHIFT, &text);
    text_clean_into(name.text, sizeof name.text, buffer_text(&text));
    buffer_free(&text);
    return name;
}
