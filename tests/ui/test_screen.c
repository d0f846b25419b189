/* The map, the code on its floor, the messages, the themes and the effects. */
#include <string.h>

#include "support/game/tableau.h"
#include "support/test.h"

static const char ROOM[] = "??????????????????\n"
                           "?################?\n"
                           "?#..............#?\n"
                           "?#.....@....b...#?\n"
                           "?#...........>..+:\n"
                           "?#..............#?\n"
                           "?################?\n";

static struct code_line lines[] = {
    {.number = 212,
     "#if a > @b && c > d",
     (const uint8_t *)"\1\1\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"},
    {.number = 214, "while_depth_is_low", NULL},
    {.number = 215, "x日本e\u0301日本語です", NULL},
};
static const struct passage PASSAGE = {.name = "parse()", 3, lines};
static const struct view_line SHOWN[] = {
    {&lines[0], {2, 2}, 14}, {&lines[1], {2, 3}, 14}, {&lines[2], {2, 4}, 14}};
static const struct view_room CODE_ROOM = {{2, 2, 14, 4}, &PASSAGE, .lines = {3, SHOWN}};

static struct tableau *code_room(const struct ui_settings *settings)
{
    struct tableau *t = tableau_new(ROOM, settings);

    t->view.rooms.items = &CODE_ROOM;
    t->view.rooms.count = 1;
    return t;
}

static void code_gives_way_to_the_game(void **state)
{
    struct tableau *t = code_room(NULL);
    const char *rows[] = {"┌──────────────┐",        "│#if·a·>·@b·&&·│", "│whil·@·ep·b·is│",
                          "│x日本e\u0301日本·>··+░", "│··············│", "└──────────────┘"};

    (void)state;
    for (int i = 0; i < COUNT_OF(rows); i++)
        assert_contains(tableau_screen(t), rows[i]);
    assert_contains(tableau_screen(t), " src/parser.c:214  parse()");
    assert_int_not_equal(tableau_style(t, "#if").foreground, tableau_style(t, "a·>").foreground);
    tableau_free(t);
}

static void the_line_under_the_cursor_is_named_opened_and_bookmarked(void **state)
{
    static const struct marker TODO = {.kind = MARKER_TODO, "lib/io.c", 9, "handle CRLF"};
    struct tableau *t = code_room(NULL);

    (void)state;
    assert_int_equal(tableau_press(t, "m").kind, REQUEST_BOOKMARK);
    assert_int_equal(t->request.number, 214);
    assert_string_equal(t->request.text, "while_depth_is_low");
    t->creatures[0].marker = &TODO;
    assert_string_equal(tableau_press(t, "xE").path, "lib/io.c");
    assert_contains(tableau_screen(t), "TODO handle CRLF");
    tableau_press(t, "k");
    assert_contains(tableau_screen(t), "src/parser.c:212");
    assert_contains(tableau_screen(t), "#if a > @b && c > d");
    assert_int_equal(tableau_press(t, "jjjm").kind, REQUEST_NONE);
    assert_contains(tableau_screen(t), "no line of code here");
    t->view.path = "a/very/long/path/that/does/not/fit/on/a/phone/parser.c";
    ui_resize(t->ui, 40, 20);
    tableau_press(t, "<Esc>");
    assert_contains(tableau_screen(t), "/a/phone/parser.c:214");
    tableau_free(t);
}

static void walls_give_nothing_away(void **state)
{
    struct tableau *t = tableau_new("#########??\n#@..##..???\n#...##..???\n#########??\n", NULL);

    (void)state;
    assert_contains(tableau_screen(t), "┌───┐┌───");
    assert_contains(tableau_screen(t), "│@··││·· ");
    tableau_free(t);
}

static bool same_style(struct style a, struct style b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void check_palette(struct tableau *t, const struct ui_settings *settings)
{
    const struct canvas *canvas = ui_draw(t->ui);
    int most = settings->depth == DEPTH_256 ? 255 : settings->depth == DEPTH_8 ? 7 : -1;

    for (int i = 0; i < canvas->width * canvas->height; i++) {
        assert_true(canvas->cells[i].style.foreground <= most);
        assert_true(canvas->cells[i].style.background <= most);
        assert_true(settings->unicode || (canvas->cells[i].glyph < 0x80 && !canvas->cells[i].mark));
    }
}

static void nothing_is_told_by_colour_alone(void **state)
{
    struct point danger = {3, 5};

    (void)state;
    for (int i = 0; i < 3 * THEME_COUNT; i++) {
        struct ui_settings settings = ui_default_settings();

        settings.depth = i % 3;
        settings.theme = i / 3;
        settings.unicode = false;

        struct tableau *t = code_room(&settings);
        t->view.danger.items = &danger;
        t->view.danger.count = 1;
        check_palette(t, &settings);
        assert_int_equal(tableau_style(t, "@b").attributes, 0);
        assert_int_equal(tableau_style(t, ">.@").attributes, 0);
        assert_int_equal(tableau_style(t, "b.is").attributes,
                         ATTRIBUTE_BOLD | (settings.depth != DEPTH_256 ? ATTRIBUTE_REVERSE : 0));
        assert_true(tableau_style(t, "@.ep").attributes & ATTRIBUTE_REVERSE);
        assert_true(tableau_style(t, ">..+").attributes & ATTRIBUTE_REVERSE);
        assert_true(tableau_style(t, "|#if").attributes & ATTRIBUTE_REVERSE);
        assert_true(tableau_style(t, "x....").attributes & ATTRIBUTE_REVERSE);

        struct style lit = tableau_style(t, "whil");
        memset(t->lit, 0, sizeof t->lit);
        assert_false(same_style(lit, tableau_style(t, "whil")));
        tableau_press(t, "?");
        check_palette(t, &settings);
        tableau_free(t);
    }
}

static void a_busy_turn_is_read_whole_under_its_warning(void **state)
{
    static const char *const NAMES[] = {"Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"};

    (void)state;
    for (int i = 0; i < 2 * SCREEN_STYLE_COUNT; i++) {
        struct tableau *t = code_room(NULL);

        t->view.screen = &SCREENS[i / 2];
        t->view.omens.count = 1;
        ui_resize(t->ui, i % 2 ? 80 : 40, i % 2 ? 24 : 20);
        for (int j = 0; j < COUNT_OF(NAMES); j++)
            tableau_report(t, (struct report){EVENT_MISSED,
                                              {9, NAMES[j], .is_proper = true},
                                              .target = PARTY_YOU});
        t->view.creatures.count = 0;
        tableau_press(t, ".");
        ui_show(t->ui, &t->view);
        for (int j = 0; j < COUNT_OF(NAMES); j++)
            assert_contains(tableau_screen(t), NAMES[j]);
        assert_contains(tableau_screen(t), "WARNING: merge conflict");
        assert_int_equal(canvas_cell(ui_draw(t->ui), ui_draw(t->ui)->cursor)->glyph, '@');
        for (int j = 0; j < 600; j++)
            ui_notice(t->ui, j % 2 ? "Tick." : "Tock.");
        assert_contains(tableau_screen(t), "WARNING: merge conflict");
        assert_contains(tableau_screen(t), "more:");
        assert_int_equal(tableau_press(t, "l").kind, REQUEST_PLAY);
        tableau_free(t);
    }
}

static void the_merge_marker_names_its_conflict(void **state)
{
    struct tableau *t = code_room(NULL);
    struct style wall = tableau_style(t, "┌");

    (void)state;
    t->view.merge = (struct view_merge){.at = {0, 0}, .near = true};
    assert_contains(tableau_screen(t), "no real");
    t->view.merge = (struct view_merge){true, true, {3, 3}, "a.c", true, 12, "mine();", "yours();"};
    assert_contains(tableau_screen(t), "merge conflict in a.c:12!");
    assert_contains(tableau_screen(t), "mine();");
    assert_contains(tableau_screen(t), "yours();");
    t->view.wall_color = COLOR_NAME_RED;
    assert_int_not_equal(tableau_style(t, "┌").foreground, wall.foreground);
    tableau_free(t);
}

static struct tableau *wide_hall(void)
{
    struct buffer map = {0};

    for (int i = 0; i < 150 * 60; i++)
        buffer_printf(&map, "%c%s", i == 30 * 150 + 75 ? '@' : '.', i % 150 == 149 ? "\n" : "");

    struct tableau *t = tableau_new(buffer_text(&map), NULL);
    buffer_free(&map);
    return t;
}

static void the_camera_scrolls_only_near_the_edge(void **state)
{
    struct tableau *t = wide_hall();

    (void)state;
    for (int x = 29; x < 49; x++, t->view.player.body.at.x++)
        assert_int_equal(ui_draw(t->ui)->cursor.x, x);
    assert_int_equal(ui_draw(t->ui)->cursor.x, 29);
    tableau_press(t, "-");
    assert_contains(tableau_screen(t), "██@██");
    tableau_press(t, "0");
    assert_contains(tableau_screen(t), "··@··");
    t->view.stairs_hint = (struct rect){90, 28, 4, 4};
    t->cells[28 * 150 + 90] = TERRAIN_UNKNOWN;
    assert_contains(tableau_screen(t), "·?·");
    tableau_free(t);
}

static void effects_pass_and_never_hold_a_key_up(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    settings.effects = true;

    struct tableau *t = code_room(&settings);
    int frames_with_particles = 0, now = 0;
    tableau_report(t, (struct report){EVENT_SHOT, .from = {3, 5}, .at = {12, 5}});
    tableau_report(t, (struct report){EVENT_BURST, .at = {12, 4}, .amount = 1});
    tableau_report(t, (struct report){EVENT_CRITICAL, PARTY_YOU, PARTY_BUG, .at = {12, 3}});
    tableau_report(t, (struct report){EVENT_DIED, PARTY_YOU, PARTY_BUG, .at = {12, 3}});
    assert_int_equal(ui_sleep(t->ui), UI_FOREVER);
    ui_show(t->ui, &t->view);
    for (; ui_sleep(t->ui) != UI_FOREVER; ui_tick(t->ui, now += ui_sleep(t->ui)))
        frames_with_particles += strchr(tableau_screen(t), '*') != NULL;
    assert_in_range(frames_with_particles, 6, 12);
    assert_in_range(now, 300, 500);
    ui_show(t->ui, &t->view);
    assert_int_equal(tableau_press(t, "l").kind, REQUEST_PLAY);
    assert_int_equal(ui_sleep(t->ui), UI_FOREVER);
    tableau_free(t);

    t = code_room(NULL);
    tableau_report(t, (struct report){EVENT_SHOT, .from = {3, 5}, .at = {12, 5}});
    ui_show(t->ui, &t->view);
    assert_int_equal(ui_sleep(t->ui), UI_FOREVER);
    tableau_free(t);
}

static void banners_do_not_swallow_a_key(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    settings.splash = settings.effects = true;

    struct tableau *t = code_room(&settings);
    assert_contains(tableau_screen(t), "Just move.");
    assert_int_equal(tableau_press(t, "l").kind, REQUEST_PLAY);
    assert_lacks(tableau_screen(t), "Just move.");
    tableau_report(t, (struct report){EVENT_ARRIVED, PARTY_YOU, .amount = 2});
    ui_show(t->ui, &t->view);
    assert_contains(tableau_screen(t), "│   src/parser.c   │");
    assert_int_equal(tableau_press(t, "l").kind, REQUEST_PLAY);
    assert_lacks(tableau_screen(t), "│   src/parser.c   │");

    assert_true(FAREWELL_FRAMES * FAREWELL_FRAME_MS < 1000);
    assert_int_equal(canvas_find(ui_draw_farewell(t->ui, 0, 40), "@").x, 0);
    assert_int_equal(canvas_find(ui_draw_farewell(t->ui, 9, 40), "@").x, 18);
    assert_int_equal(canvas_find(ui_draw_farewell(t->ui, FAREWELL_FRAMES - 1, 40), "@").x, -1);
    tableau_free(t);
}

static void a_tall_terminal_keeps_earlier_messages_in_view(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    tableau_press(t, "R");
    assert_lacks(tableau_screen(t), "Welcome");
    ui_resize(t->ui, 120, 40);
    assert_int_equal(tableau_find(t, "Welcome").y + 1, tableau_find(t, "Rooms: 9").y);
    tableau_free(t);
}

static void a_hint_is_given_once(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    tableau_press(t, ".");
    ui_show(t->ui, &t->view);
    assert_contains(tableau_screen(t), "Bug: About Bug. Walk into a foe");
    for (int i = 0; i < 3; i++) {
        tableau_press(t, ".");
        ui_show(t->ui, &t->view);
        assert_lacks(tableau_screen(t), "Walk into a foe");
    }
    tableau_free(t);
}

static void describe_at_length(const void *source, const struct label *label, struct buffer *out)
{
    (void)source;
    for (int line = 1; line <= 25; line++)
        buffer_printf(out, "Fact %d of the %s.\n", line, label->name);
}

static void a_description_that_is_cut_can_be_read_to_its_end(void **state)
{
    static const struct view_oracle WORDY = {.describe = describe_at_length,
                                             .worst = tableau_worst};
    static const char *const CASES[][3] = {{"x", "Fact 25 of the Bug.", "stop looking"},
                                           {"i", "Fact 25 of the Hotfix.", "Inventory"}};

    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        struct tableau *t = code_room(NULL);

        ui_resize(t->ui, i % 2 ? 80 : 40, i % 2 ? 24 : 20);
        tableau_press(t, CASES[i / 2][0]);
        assert_lacks(tableau_screen(t), "read on");
        t->view.oracle = &WORDY;
        tableau_click(t, tableau_find(t, "read on"));
        tableau_press(t, "<End>");
        assert_contains(tableau_screen(t), CASES[i / 2][1]);
        tableau_press(t, "<Esc>");
        assert_contains(tableau_screen(t), CASES[i / 2][2]);
        tableau_free(t);
    }
}

static void a_hint_names_a_phones_button_and_then_lapses(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    ui_resize(t->ui, 40, 20);
    t->view.creatures.count = 0;
    t->view.player.body.at = (struct point){13, 4};
    tableau_press(t, ".");
    ui_show(t->ui, &t->view);
    assert_contains(tableau_screen(t), "Press [down] (>) to take the stairs.");
    tableau_press(t, "h");
    t->view.turn += 3;
    assert_lacks(tableau_screen(t), "to take the stairs");
    tableau_press(t, "P");
    assert_contains(tableau_screen(t), "[down]");
    tableau_free(t);
}

static void a_refusal_that_is_repeated_is_logged_once(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    tableau_press(t, "ooo");
    assert_contains(tableau_screen(t), "Not with a foe");
    ui_resize(t->ui, 200, 60);
    assert_lacks(strstr(tableau_screen(t), "Not with a foe") + 1, "Not with a foe");
    tableau_free(t);
}

static void the_splash_never_covers_a_notice(void **state)
{
    static const char *const PARTS[] = {"Cannot", "save:", "/home/ada", "read-only;", "STATE_DIR"};
    struct ui_settings settings = ui_default_settings();

    (void)state;
    settings.splash = true;
    for (int i = 0; i < 2 * SCREEN_STYLE_COUNT; i++) {
        struct tableau *t = code_room(&settings);

        t->view.screen = &SCREENS[i / 2];
        ui_resize(t->ui, i % 2 ? 80 : 40, i % 2 ? 24 : 20);
        ui_notice(t->ui, "Cannot save: /home/ada/.local/state/dungeon/parser-0123456789ab is "
                         "read-only; set DUNGEON_STATE_DIR");
        for (int j = 0; j < COUNT_OF(PARTS); j++)
            assert_contains(tableau_screen(t), PARTS[j]);
        tableau_free(t);
    }
}

static void actors_stand_out_in_a_doorway_and_from_afar(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    settings.unicode = false;

    struct tableau *t = tableau_new("######\n#....#\n##@###\n", &settings);
    t->cells[2 * 6 + 2] = TERRAIN_OPEN_DOOR;
    assert_true(tableau_style(t, "@-").attributes & ATTRIBUTE_REVERSE);
    assert_false(tableau_style(t, "-@-").attributes & ATTRIBUTE_REVERSE);
    assert_true(tableau_style(t, "+-@").attributes & ATTRIBUTE_REVERSE);
    tableau_free(t);

    for (int x = 2; x <= 3; x++) {
        t = tableau_new("........\n..@b....\n", NULL);
        t->view.player.body.at.x = x;
        t->creatures[0].at.x = x + 1;
        tableau_press(t, "-");
        assert_contains(tableau_screen(t), "@b");
        tableau_free(t);
    }
}

static void a_meter_makes_room_for_long_figures(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    t->view.player.xp = 1050;
    t->view.player.next_level = 1480;
    assert_contains(tableau_screen(t), "XP ■■■■─── 1050/1480");
    tableau_free(t);
}

static void messages_spread_away_from_a_foe(void **state)
{
    struct tableau *t =
        tableau_new("@\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nb\n", NULL);

    (void)state;
    t->view.player.body.at.y = 12;
    ui_notice(t->ui,
              "This notice is long enough to need a third row, and so spreads over the map.");
    assert_int_equal(tableau_find(t, "Welcome").y, 2);
    t->view.creatures.count = 0;
    assert_int_equal(tableau_find(t, "Welcome").y, 20);
    tableau_free(t);
}

static void a_run_resumed_deep_down_skips_the_first_lessons(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    t->view.turn = 900;
    ui_start(t->ui, &t->view);
    tableau_press(t, ".");
    ui_show(t->ui, &t->view);
    assert_contains(tableau_screen(t), "Bug: About Bug. Git verbs cost no mana");
    tableau_free(t);
}

static void a_jump_is_aimed_from_the_player(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    t->verb.power.aim = AIM_PLACE;
    tableau_press(t, "va");
    assert_contains(tableau_screen(t), "revert. Aim where? Move the cursor.");
    assert_int_equal(tableau_press(t, "hh<Enter>").command.at.x, t->view.player.body.at.x - 2);
    tableau_free(t);
}

static void a_full_pack_is_why_an_item_stays(void **state)
{
    struct tableau *t = tableau_new("@!\n", NULL);

    (void)state;
    for (; t->view.player.pack.count < PACK_SIZE; t->view.player.pack.count++)
        t->pack[t->view.player.pack.count] = t->pack[0];
    tableau_press(t, "l");
    t->view.player.body.at.x++;
    ui_show(t->ui, &t->view);
    assert_contains(tableau_screen(t), "Here: Coffee. Your pack is full.");
    tableau_free(t);
}

static void a_prayer_too_soon_says_how_long_to_wait(void **state)
{
    struct tableau *t = code_room(NULL);

    (void)state;
    assert_int_equal(tableau_press(t, "p").command.kind, COMMAND_PRAY);
    t->view.player.prayer_in = 40;
    assert_int_equal(tableau_press(t, "p").kind, REQUEST_NONE);
    assert_contains(tableau_screen(t), "You can pray again in 40 turns.");
    tableau_free(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_gives_way_to_the_game),
        cmocka_unit_test(the_line_under_the_cursor_is_named_opened_and_bookmarked),
        cmocka_unit_test(walls_give_nothing_away),
        cmocka_unit_test(nothing_is_told_by_colour_alone),
        cmocka_unit_test(a_busy_turn_is_read_whole_under_its_warning),
        cmocka_unit_test(the_merge_marker_names_its_conflict),
        cmocka_unit_test(the_camera_scrolls_only_near_the_edge),
        cmocka_unit_test(effects_pass_and_never_hold_a_key_up),
        cmocka_unit_test(banners_do_not_swallow_a_key),
        cmocka_unit_test(a_tall_terminal_keeps_earlier_messages_in_view),
        cmocka_unit_test(a_hint_is_given_once),
        cmocka_unit_test(a_description_that_is_cut_can_be_read_to_its_end),
        cmocka_unit_test(a_hint_names_a_phones_button_and_then_lapses),
        cmocka_unit_test(a_refusal_that_is_repeated_is_logged_once),
        cmocka_unit_test(the_splash_never_covers_a_notice),
        cmocka_unit_test(actors_stand_out_in_a_doorway_and_from_afar),
        cmocka_unit_test(a_meter_makes_room_for_long_figures),
        cmocka_unit_test(messages_spread_away_from_a_foe),
        cmocka_unit_test(a_run_resumed_deep_down_skips_the_first_lessons),
        cmocka_unit_test(a_jump_is_aimed_from_the_player),
        cmocka_unit_test(a_full_pack_is_why_an_item_stays),
        cmocka_unit_test(a_prayer_too_soon_says_how_long_to_wait),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
