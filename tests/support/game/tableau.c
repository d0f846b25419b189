#include "support/game/tableau.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/game/runs.h"
#include "support/test.h"

const struct party PARTY_YOU = {1, "you", true, false, SIDE_PLAYER};
const struct party PARTY_BUG = {2, "Bug", false, false, SIDE_HOSTILE};

static void describe(const void *source, const struct label *label, struct buffer *out)
{
    (void)source;
    buffer_printf(out, "About %s. And more.\n", label->name);
}

/* Everything is a burst of radius 1, with a range of 5. */
static bool aim(const void *source, entity thing, bool is_thrown, struct point at,
                struct area *area)
{
    (void)is_thrown;
    const struct view *view = source;
    struct rect burst = rect_around(at, 1);
    int distance = point_distance(at, view->player.body.at);

    (void)thing;
    area->count = 0;
    area->impact = at;
    EACH_POINT (cell, burst)
        area->cells[area->count++] = cell;
    return distance > 0 && distance <= 5;
}

static void add_thing(struct tableau *tableau, char symbol, struct point at)
{
    struct view *view = &tableau->view;
    struct view_creature creature = {
        .label = {2 + view->creatures.count, 1, "Bug", (uint32_t)symbol, COLOR_NAME_RED},
        .at = at,
        .alertness = symbol == 's' ? ALERTNESS_ASLEEP : ALERTNESS_HUNTING,
        .hp = 3,
        .max_hp = 6,
        .range = 1,
        .notices_within = -1,
        .in_sight = true,
        .yours = {65, 3, 6, 1},
        .theirs = {40, 2, 3, 10},
    };

    if (symbol == 'K') {
        creature.label = (struct label){SHOPKEEPER_ID, 2, "Keeper", 'K', COLOR_NAME_GOLD};
        creature.side = SIDE_PEACEFUL;
        view->shopkeeper = SHOPKEEPER_ID;
    }
    if (symbol == '@')
        view->player.body.at = at;
    else if (symbol == '!')
        tableau->items[view->items.count++] = (struct view_item){
            .label = {50, 3, "Coffee", '!', COLOR_NAME_PINK}, .at = at, .count = 1};
    else if (symbol == '^')
        tableau->features[view->features.count++] = (struct view_feature){
            .label = {60, 4, "Spike Pit", '^', COLOR_NAME_RED}, .at = at, .hazard = true};
    else if (symbol != '.')
        tableau->creatures[view->creatures.count++] = creature;
}

/* TERRAIN_UNKNOWN if the symbol is not one of the terrains that only data knows. */
int tableau_worst(const void *source, const struct view_creature *foe)
{
    (void)source;
    return foe->theirs.max_damage;
}

static enum terrain terrain_for(const struct terrain_table *kinds, char symbol)
{
    static const char SYMBOLS[] = "\"~-O_x*&ESWN";
    static const char *const NAMES[] = {
        "grass",  "water",       "ice",     "pillar",        "chasm",        "trap",
        "portal", "locked door", "current", "current south", "current west", "current north"};
    const char *found = strchr(SYMBOLS, symbol);

    for (int terrain = TERRAIN_BASIC_COUNT; found && terrain < kinds->count; terrain++)
        if (strcmp(kinds->kinds[terrain].name, NAMES[found - SYMBOLS]) == 0)
            return terrain;
    assert_null(found);
    return TERRAIN_UNKNOWN;
}

static void read_map(struct tableau *tableau, const char *map)
{
    static const char TERRAINS[] = "? #.:+'><";
    struct grid *grid = &tableau->view.terrain;
    int index = 0;

    *grid = (struct grid){(int)strcspn(map, "\n"), 0, tableau->cells};
    for (; *map; map++) {
        const char *terrain = strchr(TERRAINS, *map);

        grid->height += *map == '\n';
        if (*map == '\n')
            continue;
        tableau->cells[index] = terrain ? (uint8_t)(terrain - TERRAINS) : TERRAIN_FLOOR;
        tableau->lit[index] = *map != '?';
        if (terrain_for(tableau->view.kinds, *map))
            tableau->cells[index] = (uint8_t)terrain_for(tableau->view.kinds, *map);
        else if (!terrain)
            add_thing(tableau, *map, grid_point(*grid, index));
        index++;
    }
    assert_int_equal(index, grid->width * grid->height);
}

static void equip(struct tableau *tableau)
{
    struct view_player *player = &tableau->view.player;
    struct view_power bolt = {.purpose = PURPOSE_HARM, .aim = AIM_BOLT};

    *player = (struct view_player){
        .body = {.label = {1, 0, "you", '@', COLOR_NAME_GREEN}, .hp = 21, .max_hp = 28},
        .mana = 4,
        .max_mana = 10,
        .level = 3,
        .xp = 30,
        .next_level = 60,
        .gold = 41,
        .food = 900,
        .max_food = 1000,
        .kills = 7,
        .score = 85,
        .damage = {1, 6, 2},
        .recovers = true,
        .pack = {3, tableau->pack},
        .spells = {1, &tableau->spell},
        .verbs = {1, &tableau->verb},
    };
    tableau->pack[0] = (struct view_item){{POTION_ID, 5, "Hotfix", '!', 0},
                                          ITEM_POTION,
                                          .count = 2,
                                          .price = 6,
                                          .power.purpose = PURPOSE_HEAL};
    tableau->pack[1] = (struct view_item){
        {WAND_ID, 6, "Zapper", '/', 0}, ITEM_WAND, .pack_index = 1, .count = 4, .power = bolt};
    tableau->pack[2] = (struct view_item){{SWORD_ID, 7, "Keyboard", ')', 0},
                                          ITEM_WEAPON,
                                          .pack_index = 4,
                                          .count = 1,
                                          .equipped = true};
    tableau->ware = (struct view_item){{WARE_ID, 8, "Hoodie", '[', 0}, ITEM_ARMOR, .price = 30};
    bolt.cost = 3;
    tableau->spell = (struct view_skill){{SPELL_ID, 9, "Fireball", 0, 0}, bolt};
    tableau->verb = (struct view_skill){{VERB_ID, 10, "revert", 0, 0}, {.purpose = PURPOSE_ESCAPE}};
}

struct tableau *tableau_new(const char *map, const struct ui_settings *settings)
{
    static const struct view_oracle ORACLE = {describe, aim, tableau_worst};
    static struct view_omen OMEN = {"merge conflict detected", {1, 1}};
    struct tableau *tableau = memory_new(1, sizeof *tableau);
    struct ui_settings usual = ui_default_settings();

    tableau->view = (struct view){
        .rules = "quest",
        .screen = &SCREENS[SCREEN_SIDEBAR],
        .commands = UINT32_MAX,
        .seed = UINT64_MAX,
        .floor = 2,
        .floor_count = 5,
        .ranked = true,
        .goal = "",
        .timer = -1,
        .killer = "",
        .epitaph = "",
        .path = "src/parser.c",
        .kinds = &runs_content()->terrain,
        .omens.items = &OMEN,
        .lit = tableau->lit,
        .sight_radius = 7,
        .room_count = 9,
        .room = -1,
        .theme.name = "",
        .set_piece.name = "",
        .merge.at = NOWHERE,
        .has_companion = true,
        .creatures.items = tableau->creatures,
        .items.items = tableau->items,
        .features.items = tableau->features,
        .reports.items = tableau->reports,
        .wares = {1, &tableau->ware},
        .oracle = &ORACLE,
        .source = &tableau->view,
    };
    equip(tableau);
    read_map(tableau, map);
    usual.player_name = "ada";
    tableau->ui = ui_new(settings ? settings : &usual);
    ui_start(tableau->ui, &tableau->view);
    return tableau;
}

void tableau_free(struct tableau *tableau)
{
    ui_free(tableau->ui);
    buffer_free(&tableau->screen);
    free(tableau);
}

struct request tableau_press(struct tableau *tableau, const char *keys)
{
    for (uint32_t key; (key = key_parse(&keys));)
        tableau->request = ui_input(tableau->ui, input_key(key), 0);
    return tableau->request;
}

struct request tableau_click(struct tableau *tableau, struct point at)
{
    return tableau->request = ui_input(tableau->ui, (struct input){INPUT_CLICK, .at = at}, 0);
}

const char *tableau_screen(struct tableau *tableau)
{
    buffer_truncate(&tableau->screen, 0);
    canvas_dump(ui_draw(tableau->ui), &tableau->screen);
    return buffer_text(&tableau->screen);
}

struct point canvas_find(const struct canvas *canvas, const char *text)
{
    struct rect bounds = canvas_bounds(canvas);

    EACH_POINT (start, bounds) {
        const char *rest = text;
        uint32_t glyph = text_next(&rest);

        for (struct point at = start;
             at.x < canvas->width && canvas_cell(canvas, at)->glyph == glyph;) {
            at.x += canvas_cell(canvas, at)->width;
            glyph = text_next(&rest);
            if (!glyph)
                return start;
        }
    }
    return NOWHERE;
}

struct point tableau_find(struct tableau *tableau, const char *text)
{
    assert_contains(tableau_screen(tableau), text);
    return canvas_find(ui_draw(tableau->ui), text);
}

struct style tableau_style(struct tableau *tableau, const char *text)
{
    struct point at = tableau_find(tableau, text);

    return canvas_cell(ui_draw(tableau->ui), at)->style;
}

void tableau_report(struct tableau *tableau, struct report report)
{
    report.what = report.what ? report.what : "";
    tableau->reports[tableau->view.reports.count++] = report;
}
