/* Floors made of code: how they look, how they are read, and what is said of them. */
#include <string.h>

#include "support/game/screen.h"
#include "support/game/tableau.h"
#include "support/test.h"
#include "ui/draw/rgb.h"
#include "ui/text/text_mode.h"

#define AT(x, y) ((struct point){x, y})

enum { LINE_COUNT = 40, SHOWN_COUNT = 4, THEME = 900, SET_PIECE };

static const char MAP[] = "????????????????????????\n"
                          "?######################?\n"
                          "?#.\"\"\"\"\"\"\"\"\"\"\"\"\"\"......#\n"
                          "?#............O........#\n"
                          "?##..xxxxx.~~~~~~~.....#\n"
                          "??#..****..............+\n"
                          "??#.@_.EE..!...s.....>.#\n"
                          "??######################\n";

static const uint8_t COMMENT[] = {[0] = SYNTAX_COMMENT, [13] = SYNTAX_COMMENT};
static struct code_line lines[LINE_COUNT] = {
    {10, "// Reads a tag", COMMENT, .indent = 4},
    {11, "// or gives up", COMMENT, .indent = 4},
    {12, "void tag() {", NULL, .indent = 4},
    {13, "throw \"a tag\";", NULL, .indent = 8},
    {14, "next(every, one, of, these, arguments, is, far, past, the, wall, of, the, room, END);",
     NULL, .indent = 8},
};
static const struct passage PASSAGE = {"tag()", LINE_COUNT, lines, .signature = 2};
static const struct view_line SHOWN[SHOWN_COUNT] = {{&lines[1], {3, 2}, 18},
                                                    {&lines[2], {3, 3}, 18},
                                                    {&lines[3], {5, 4}, 17},
                                                    {&lines[4], {5, 5}, 17}};
static const struct view_room ROOM = {{2, 2, 21, 5}, &PASSAGE, .lines = {SHOWN_COUNT, SHOWN}};
static const struct view_portal PORTAL = {{5, 5, 4, 1}, "next()"};

static void shape(struct tableau *t, const struct view_room *room)
{
    t->view.is_shaped = true;
    t->view.rooms.items = room;
    t->view.rooms.count = 1;
    t->view.room = 0;
    t->view.theme = (struct label){0, THEME, "Pipeline", 0, COLOR_NAME_CYAN};
    t->view.wall_color = COLOR_NAME_TEAL;
}

static struct tableau *function_room(const struct ui_settings *settings)
{
    struct tableau *t = tableau_new(MAP, settings);

    for (int i = 5; i < LINE_COUNT; i++)
        lines[i] =
            (struct code_line){10 + i, i == LINE_COUNT - 1 ? "last();" : "step();", .indent = 8};
    shape(t, &ROOM);
    t->view.portals.items = &PORTAL;
    t->view.portals.count = 1;
    return t;
}

/* What is drawn for a cell of the map, found from the player's. */
static struct cell drawn_at(struct tableau *t, struct point at)
{
    const struct canvas *canvas = ui_draw(t->ui);

    return *canvas_cell(canvas, point_add(canvas->cursor, point_sub(at, t->view.player.body.at)));
}

static bool same_style(struct style a, struct style b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void a_turn_passes(struct tableau *t)
{
    tableau_press(t, ".");
    ui_show(t->ui, &t->view);
}

static void code_is_read_over_its_terrain_until_a_foe_wakes(void **state)
{
    struct tableau *t = function_room(NULL);

    (void)state;
    assert_contains(tableau_screen(t), "█·// or gives up······█");
    assert_contains(tableau_screen(t), "throw \"a tag\";");
    assert_contains(tableau_screen(t), "next(every, one,…·+");
    assert_int_not_equal(tableau_style(t, "gives").background, tableau_style(t, "void").background);

    struct style letters = tableau_style(t, "void");
    t->creatures[0].alertness = ALERTNESS_HUNTING;
    assert_false(same_style(letters, tableau_style(t, "void")));
    assert_contains(tableau_screen(t), "^^^^^ ~~~~~~~");
    assert_lacks(tableau_screen(t), "gives");
    tableau_free(t);
}

static struct ui_settings nth_settings(int n)
{
    struct ui_settings settings = ui_default_settings();

    settings.depth = n % 3;
    settings.unicode = n / 3 % 2;
    settings.theme = n / 6;
    return settings;
}

static void only_the_game_is_reversed_on_any_terminal(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * 6 * THEME_COUNT; i++) {
        struct ui_settings settings = nth_settings(i / 2);
        struct tableau *t = function_room(&settings);
        struct rect map = {0, 0, t->view.terrain.width, t->view.terrain.height};
        bool is_fight = i % 2;

        t->creatures[0].alertness = is_fight ? ALERTNESS_HUNTING : ALERTNESS_ASLEEP;
        screen_check_canvas(ui_draw(t->ui));
        EACH_POINT (at, map) {
            struct cell cell = drawn_at(t, at);
            char symbol = MAP[at.y * (map.width + 1) + at.x];

            assert_true(settings.unicode || (cell.glyph < 0x80 && cell.glyph != '?'));
            assert_true(settings.depth == DEPTH_256 || cell.style.background <= 0);
            if (symbol == '!' && is_fight)
                assert_true(cell.style.attributes & ATTRIBUTE_BOLD);
            else
                assert_int_equal(!(cell.style.attributes & ATTRIBUTE_REVERSE),
                                 !strchr("@s!>", symbol));
        }
        tableau_free(t);
    }
}

static void in_full_colour_the_torch_warms_what_is_near(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    assert_int_equal(rgb_of(208), 0xff8700);
    assert_int_equal(rgb_of(234), 0x1c1c1c);
    settings.has_rgb = true;
    for (int has_effects = 0; has_effects < 2; has_effects++) {
        settings.effects = has_effects;

        struct tableau *t = function_room(&settings);
        int32_t near = rgb_of(drawn_at(t, AT(3, 6)).style.background);
        assert_int_equal(rgb_of(drawn_at(t, AT(22, 3)).style.background), 0x1c1c1c);
        assert_int_equal(near, has_effects ? 0x342c23 : 0x1c1c1c);
        assert_true(drawn_at(t, AT(8, 2)).style.background >= RGB_MARK);
        tableau_free(t);
    }
}

static void terrain_is_told_without_colour(void **state)
{
    struct ui_settings settings = nth_settings(0);
    struct tableau *t = function_room(&settings);
    const struct point kinds[] = {{3, 2}, {14, 3}, {5, 4}, {11, 4}, {5, 5},
                                  {5, 6}, {7, 6},  {3, 3}, {21, 6}};

    (void)state;
    assert_int_equal(tableau_style(t, "void").attributes, 0);
    assert_int_equal(tableau_style(t, "gives").attributes, ATTRIBUTE_UNDERLINE);
    assert_int_equal(tableau_style(t, "throw").attributes, ATTRIBUTE_UNDERLINE | ATTRIBUTE_BOLD);
    t->creatures[0].alertness = ALERTNESS_HUNTING;
    assert_lacks(tableau_screen(t), "void");
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int j = 0; j < i; j++)
            assert_int_not_equal(drawn_at(t, kinds[i]).glyph, drawn_at(t, kinds[j]).glyph);
    tableau_free(t);
}

static void a_room_is_lit_whole_and_then_remembered(void **state)
{
    struct tableau *t = function_room(NULL);
    struct style lit = tableau_style(t, "void");

    (void)state;
    memset(t->lit, 0, sizeof t->lit);
    assert_true(same_style(lit, tableau_style(t, "void")));
    t->view.room = -1;
    assert_false(same_style(lit, tableau_style(t, "void tag() {")));
    tableau_free(t);
}

static void the_camera_frames_the_room_and_makes_way_for_a_foe(void **state)
{
    static const struct view_room WIDEST = {.floor = {40, 20, 56, 18}};
    struct buffer map = {0};

    (void)state;
    for (int i = 0; i < 150 * 60; i++)
        buffer_printf(&map, "%c%s", i ? '.' : 's', i % 150 == 149 ? "\n" : "");

    struct tableau *t = tableau_new(buffer_text(&map), NULL);
    shape(t, &WIDEST);
    EACH_POINT (at, WIDEST.floor) {
        t->view.player.body.at = at;
        assert_true(point_equal(ui_draw(t->ui)->cursor, point_sub(at, AT(39, 18))));
    }
    t->creatures[0].at = AT(99, 30);
    t->creatures[0].alertness = ALERTNESS_HUNTING;
    assert_int_equal(ui_draw(t->ui)->cursor.x, 53);
    assert_int_equal(drawn_at(t, AT(99, 30)).glyph, 's');
    tableau_free(t);
    buffer_free(&map);
}

static void the_reader_cuts_no_line_and_marks_your_own(void **state)
{
    struct tableau *t = function_room(NULL);

    (void)state;
    t->view.player.body.at = AT(20, 4);
    tableau_click(t, tableau_find(t, "C code"));
    assert_contains(tableau_screen(t), "10  // Reads a tag");
    assert_contains(tableau_screen(t), "13▶     throw \"a tag\";");
    assert_contains(tableau_screen(t), "END);");
    assert_lacks(tableau_screen(t), "last();");
    tableau_press(t, "<End>");
    assert_contains(tableau_screen(t), "49      last();");
    tableau_press(t, "C");
    assert_lacks(tableau_screen(t), "last();");
    ui_resize(t->ui, 40, 20);
    tableau_press(t, "C");
    assert_contains(tableau_screen(t), "END);");
    tableau_free(t);
}

static void a_wide_screen_keeps_the_reader_open_on_your_line(void **state)
{
    struct view_line last = {&lines[LINE_COUNT - 1], {5, 5}, 17};
    struct view_room chamber = {ROOM.floor, &PASSAGE, .lines = {1, &last}};
    struct tableau *t = function_room(NULL);

    (void)state;
    t->view.player.body.at = AT(20, 3);
    ui_resize(t->ui, 119, 24);
    assert_lacks(tableau_screen(t), "12▶");
    ui_resize(t->ui, 120, 24);
    assert_contains(tableau_screen(t), "12▶ void tag() {");
    t->view.creatures.count = 0;
    tableau_press(t, "xj");
    assert_contains(tableau_screen(t), "13▶");
    t->view.rooms.items = &chamber;
    tableau_press(t, "j");
    assert_contains(tableau_screen(t), "49▶   last();");
    tableau_free(t);
}

static void without_code_there_is_terrain_and_no_reader(void **state)
{
    struct view_room bare = {.floor = ROOM.floor};
    struct tableau *t = function_room(NULL);

    (void)state;
    t->view.rooms.items = &bare;
    t->view.path = "";
    ui_resize(t->ui, 160, 48);
    assert_contains(tableau_screen(t), "^^^^^·~~~~~~~");
    assert_lacks(tableau_screen(t), "C code");
    tableau_press(t, "C");
    assert_contains(tableau_screen(t), "no code to read");
    tableau_free(t);
}

static void looking_gives_the_whole_line_comment_and_terrain(void **state)
{
    static const struct marker TODO = {.kind = MARKER_TODO, "src/parser.c", 10, "Reads a tag"};
    struct tableau *t = function_room(NULL);

    (void)state;
    t->view.creatures.count = 0;
    tableau_press(t, "xu");
    assert_contains(tableau_screen(t), "And more. It leads to");
    assert_contains(tableau_screen(t), "END);");
    assert_int_equal(tableau_press(t, "E").number, 14);
    tableau_press(t, "kkk");
    assert_contains(tableau_screen(t), "About grass.");
    assert_contains(tableau_screen(t), "// Reads a tag");
    assert_int_equal(tableau_press(t, "m").number, 11);
    assert_int_equal(tableau_press(t, "<Esc>E").number, 12);
    t->view.creatures.count = 1;
    t->creatures[0].marker = &TODO;
    tableau_press(t, "x");
    assert_contains(tableau_screen(t), "│ // or gives up");
    tableau_free(t);
}

static void the_theme_terrain_and_set_piece_are_each_told_once(void **state)
{
    struct tableau *t = function_room(NULL);

    (void)state;
    ui_start(t->ui, &t->view);
    assert_contains(tableau_screen(t), "Pipeline: About");
    t->view.creatures.count = 0;
    a_turn_passes(t);
    assert_contains(tableau_screen(t), "│ Pipeline");
    assert_contains(tableau_screen(t), "Portal: About portal.");
    t->view.set_piece = (struct label){.def = SET_PIECE, .name = "Vault"};
    a_turn_passes(t);
    assert_contains(tableau_screen(t), "Vault: About Vault.");
    a_turn_passes(t);
    assert_contains(tableau_screen(t), "Chasm:");
    for (int i = 0; i < 3; i++)
        a_turn_passes(t);
    assert_lacks(tableau_screen(t), "About");
    tableau_press(t, "?<End>");
    ui_resize(t->ui, 80, 100);
    assert_contains(tableau_screen(t), "~ water: About water.");
    assert_lacks(tableau_screen(t), "current south");
    tableau_free(t);
}

static void a_portal_is_entered_and_a_dive_is_asked_about(void **state)
{
    struct tableau *t = function_room(NULL);

    (void)state;
    assert_int_equal(tableau_press(t, "l").kind, REQUEST_NONE);
    assert_contains(tableau_screen(t), "Dive into the chasm?");
    assert_int_equal(tableau_press(t, "<Enter>").kind, REQUEST_NONE);
    assert_int_equal(tableau_press(t, "ly").command.kind, COMMAND_DIVE);
    assert_true(point_equal(t->request.command.at, AT(5, 6)));
    t->view.player.body.at = AT(6, 7);
    assert_int_equal(tableau_press(t, "yy").kind, REQUEST_NONE);
    assert_int_equal(tableau_press(t, "<Enter>").command.kind, COMMAND_DIVE);
    t->view.player.flies = true;
    assert_int_equal(tableau_press(t, "y").command.kind, COMMAND_MOVE);
    t->view.player.body.at = AT(6, 5);
    assert_int_equal(tableau_press(t, "<Enter>").command.kind, COMMAND_ENTER);
    tableau_free(t);
}

static void text_mode_tells_the_ground_and_acts_on_it(void **state)
{
    struct tableau *t = function_room(NULL);
    struct text_mode *mode = text_mode_new(UI_LOW_HEALTH);
    struct buffer out = {0};

    (void)state;
    t->view.set_piece = (struct label){.def = SET_PIECE, .name = "Vault"};
    t->view.set_piece_area = (struct rect){10, 6, 1, 1};
    text_mode_start(mode, &t->view, &out);
    text_mode_read(mode, &t->view, "code", &out);
    text_mode_read(mode, &t->view, "look", &out);
    text_mode_read(mode, &t->view, "look pillar", &out);
    assert_contains(out.bytes, "Pipeline. About Pipeline.");
    assert_contains(out.bytes, "A room: tag(), src/parser.c.");
    assert_contains(out.bytes, "Terrain: water, 2 north 7 east. About water. And more. 7 cells.");
    assert_contains(out.bytes, "Vault, around 6 east. About Vault.");
    assert_contains(out.bytes, "Line 49:     last();");
    assert_contains(out.bytes, "Exits: 1 north 19 east.");
    assert_contains(out.bytes, "\npillar, 3 north 10 east.");
    assert_int_equal(text_mode_read(mode, &t->view, "dive w", &out).kind, REQUEST_NONE);
    assert_int_equal(text_mode_read(mode, &t->view, "dive e", &out).command.kind, COMMAND_DIVE);
    assert_int_equal(text_mode_read(mode, &t->view, "enter", &out).kind, REQUEST_NONE);
    t->view.player.body.at = text_mode_read(mode, &t->view, "go portal", &out).command.at;
    assert_int_equal(text_mode_read(mode, &t->view, "enter", &out).command.kind, COMMAND_ENTER);
    screen_check_text(out.bytes);
    buffer_free(&out);
    text_mode_free(mode);
    tableau_free(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_is_read_over_its_terrain_until_a_foe_wakes),
        cmocka_unit_test(only_the_game_is_reversed_on_any_terminal),
        cmocka_unit_test(in_full_colour_the_torch_warms_what_is_near),
        cmocka_unit_test(terrain_is_told_without_colour),
        cmocka_unit_test(a_room_is_lit_whole_and_then_remembered),
        cmocka_unit_test(the_camera_frames_the_room_and_makes_way_for_a_foe),
        cmocka_unit_test(the_reader_cuts_no_line_and_marks_your_own),
        cmocka_unit_test(a_wide_screen_keeps_the_reader_open_on_your_line),
        cmocka_unit_test(without_code_there_is_terrain_and_no_reader),
        cmocka_unit_test(looking_gives_the_whole_line_comment_and_terrain),
        cmocka_unit_test(the_theme_terrain_and_set_piece_are_each_told_once),
        cmocka_unit_test(a_portal_is_entered_and_a_dive_is_asked_about),
        cmocka_unit_test(text_mode_tells_the_ground_and_acts_on_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
