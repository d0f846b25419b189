/* Help: the keys from the table of actions as they are bound now, and a legend. */
#include <string.h>

#include "ui/draw/list.h"
#include "ui/hud/map.h"

enum { KEYS_WIDTH = 8, ENTRY_WIDTH = 36 };

/* Entries are set in as many columns as fit. */
struct columns {
    struct page *page;
    int filled;
};

static void end_entry(struct columns *columns, const char *help)
{
    struct page *page = columns->page;
    bool is_last = ++columns->filled >= page->width / ENTRY_WIDTH;

    if (is_last) {
        rich_add(&page->text, INK_TEXT, "\t%s\n", help);
        columns->filled = 0;
    } else {
        rich_column(&page->text, INK_TEXT, help, ENTRY_WIDTH - KEYS_WIDTH + 2);
    }
}

static void end_columns(struct columns *columns)
{
    buffer_add_text(&columns->page->text, columns->filled ? "\n" : "");
    columns->filled = 0;
}

static void add_action(const struct ui *ui, struct columns *columns, enum ui_action action)
{
    const uint32_t *keys = ui->settings.keymap.keys[action];
    struct buffer names = {0};

    for (int i = 0; i < ACTION_MAX_KEYS && keys[i]; i++)
        if (i == 0 || names.size + strlen(key_label(keys[i]).text) < KEYS_WIDTH)
            buffer_printf(&names, "%s ", key_label(keys[i]).text);
    if (keys[0]) {
        rich_column(&columns->page->text, INK_KEY, buffer_text(&names), KEYS_WIDTH);
        end_entry(columns, action_info(action)->help);
    }
    buffer_free(&names);
}

/* The movement keys, laid out as the directions that they go in. */
static void add_compass(const struct ui *ui, struct page *page)
{
    static const enum ui_action COMPASS[] = {
        ACTION_NORTH_WEST, ACTION_NORTH,      ACTION_NORTH_EAST, ACTION_WEST,       ACTION_NONE,
        ACTION_EAST,       ACTION_SOUTH_WEST, ACTION_SOUTH,      ACTION_SOUTH_EAST,
    };
    struct buffer names = {0};

    for (int i = 0; i < COUNT_OF(COMPASS); i++) {
        const uint32_t *keys = ui->settings.keymap.keys[COMPASS[i]];

        buffer_truncate(&names, 0);
        for (int k = 0; k < ACTION_MAX_KEYS && keys[k]; k++)
            buffer_printf(&names, "%s%s", k ? " " : "", key_label(keys[k]).text);
        rich_column(&page->text, keys[0] ? INK_KEY : INK_STRONG,
                    COMPASS[i] ? buffer_text(&names) : "   @", min_int(page->width / 3, 16));
        buffer_add_text(&page->text, i % 3 == 2 ? "\n" : "");
    }
    buffer_free(&names);
}

static void add_symbol(struct columns *columns, enum ink ink, uint32_t glyph, const char *meaning)
{
    rich_add(&columns->page->text, ink, "%s", key_label(glyph).text);
    rich_column(&columns->page->text, INK_TEXT, "", KEYS_WIDTH - 1);
    end_entry(columns, meaning);
}

static void add_legend(const struct ui *ui, struct columns *columns)
{
    const struct view *view = ui->view;
    bool is_bare = view && view->screen->is_bare;
    bool shaped = view && view->is_shaped;
    enum ink monster = ink_of_color(COLOR_NAME_RED);

    add_symbol(columns, is_bare ? ink_of_color(COLOR_NAME_GREEN) : INK_PLAYER, '@', "You");
    add_symbol(columns, INK_STAIRS, '>', "Stairs");
    add_symbol(columns, INK_FLOOR, ground_glyph(ui, TERRAIN_FLOOR),
               is_bare  ? "Floor"
               : shaped ? "Floor, as is plain code"
                        : "Floor, as is faint code");
    if (!shaped)
        add_symbol(columns, INK_CORRIDOR, ground_glyph(ui, TERRAIN_CORRIDOR), "Corridor");
    if (view && !view_has_blows(view)) {
        add_symbol(columns, monster, 'f', "Monster; its digit adds up");
        add_symbol(columns, monster, '1', "smart, 2 telepathic,");
        add_symbol(columns, monster, '4', "tunnelling, 8 erratic");
        return;
    }
    add_symbol(columns, monster, 'b',
               shaped ? "Reversed letter: a creature" : "A bold letter is a creature");
    add_symbol(columns, monster, '=', "Merge conflict: it burns");
    if (view && !view_allows(view, COMMAND_PICK_UP)) {
        add_symbol(columns, INK_STRONG, '+', "Potion: step on it to heal");
        return;
    }
    add_symbol(columns, INK_DOOR, '+', "Door");
    add_symbol(columns, INK_STRONG, '!',
               shaped ? "Reversed sign: an item" : "A bold sign is an item");
    add_symbol(columns, INK_STRONG, '^', "Trap");
    add_symbol(columns, INK_DANGER, GLYPH_DANGER, "A spell lands here next turn");
}

/* Every kind in the table, a mod's included. Currents share an entry. */
static void add_terrain(const struct ui *ui, struct page *page)
{
    const struct view *view = ui->view;
    const struct terrain_table *kinds = view->kinds;
    bool has_current = false;

    page_heading(page, "Terrain: a tint or an underline in the code, and its glyph in a fight");
    for (int terrain = TERRAIN_BASIC_COUNT; terrain < kinds->count; terrain++) {
        struct label label = view_terrain_label(view, terrain);

        if (has_current && terrain_flows(kinds, terrain))
            continue;
        has_current |= terrain_flows(kinds, terrain);
        label.glyph = ground_glyph(ui, terrain);
        rich_glyph(&page->text, &label);
        rich_add(&page->text, INK_STRONG, "\t%s: ", label.name);
        rich_ink(&page->text, INK_TEXT);
        word_gist(view, &label, &page->text);
        buffer_add_text(&page->text, "\n");
    }
}

static void add_play_keys(const struct ui *ui, struct columns *columns)
{
    page_heading(columns->page, "Move, or attack by moving into a foe");
    add_compass(ui, columns->page);
    page_heading(columns->page, "Keys");
    for (enum ui_action action = ACTION_WAIT; action < ACTION_COUNT; action++)
        if (action_is_offered(action, ui->view))
            add_action(ui, columns, action);
}

static void add_replay_keys(const struct ui *ui, struct columns *columns)
{
    const struct keymap *keymap = &ui->settings.keymap;
    const struct {
        uint32_t key;
        const char *help;
    } keys[] = {
        {' ', "Pause, or play"},
        {keymap->keys[ACTION_QUIT][0], "Quit"},
        {keymap->keys[ACTION_WEST][0], "One step back"},
        {keymap->keys[ACTION_EAST][0], "One step on"},
        {INPUT_PAGE_UP, "Skip back"},
        {INPUT_PAGE_DOWN, "Skip on"},
        {INPUT_HOME, "To the start"},
        {INPUT_END, "To the end"},
        {keymap->keys[ACTION_ZOOM_OUT][0], "Slower"},
        {keymap->keys[ACTION_ZOOM_IN][0], "Faster"},
    };

    page_heading(columns->page, "Watching a replay");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!keys[i].key)
            continue;
        rich_column(&columns->page->text, INK_KEY, key_label(keys[i].key).text, KEYS_WIDTH);
        end_entry(columns, keys[i].help);
    }
}

static void write_help(struct ui *ui, struct page *page)
{
    struct columns columns = {page, 0};

    page->title = "Help";
    (ui->replay.is_on ? add_replay_keys : add_play_keys)(ui, &columns);
    end_columns(&columns);
    page_heading(page, "On the map");
    add_legend(ui, &columns);
    end_columns(&columns);
    if (ui->view && ui->view->is_shaped)
        add_terrain(ui, page);
    if (ui->replay.is_on)
        return;
    page_heading(page, "Mouse and touch");
    rich_add(&page->text, INK_TEXT,
             "Tap a cell to go there or attack, yourself to use what is here, and any key on the "
             "screen to press it. Right-click looks. Drag right for the inventory and down for the "
             "log. The wheel zooms and scrolls.\n");
}

const struct scene HELP_SCENE = PAGE_SCENE(write_help);
