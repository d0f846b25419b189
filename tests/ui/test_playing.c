/* The interface over real games: by mouse alone, and under random input at random sizes. */
#include <string.h>

#include "base/rng.h"
#include "support/game/table.h"
#include "support/game/tableau.h"
#include "support/test.h"

static const char *const RULES[] = {"arcade", "quest", "classic"};

static struct table table_open(struct setup (*adjust)(struct setup), const char *rules,
                               uint64_t seed, const struct ui_settings *settings)
{
    struct scenario *scenario = scenario_load(NULL);
    struct setup setup = scenario_setup(scenario, rules, seed);

    scenario_start(scenario, adjust ? adjust(setup) : setup);
    return table_over(scenario, settings);
}

/* The buttons are lowest on the screen, so only the last rows are searched. */
static void tap(struct table *table, const char *label, int rows)
{
    struct canvas low = *ui_draw(table->ui);
    int top = low.height - rows;

    low.cells += top * low.width;
    low.height = rows;

    struct point at = canvas_find(&low, label);
    assert_true(at.x >= 0);
    table_give(table, (struct input){INPUT_CLICK, .at = {at.x, top + at.y}});
}

static void tap_beside_player(struct table *table)
{
    struct point step = DIRECTIONS[rng_below(&table->whim, DIRECTION_COUNT)];

    table_give(table,
               (struct input){INPUT_CLICK, .at = point_add(ui_draw(table->ui)->cursor, step)});
}

/* The sentence may be wrapped at any word. */
static bool finds_no_foe(struct table *table)
{
    return table_shows(table, "no foe") || table_shows(table, "foe in sight.");
}

/* It knows only what the screen says, and is made invulnerable since it never drinks or flees. */
static void tap_onward(struct table *table)
{
    if (table_shows(table, "take this role")) {
        tap(table, "take this role", UI_MIN_HEIGHT);
    } else if (table_shows(table, "roles fight")) {
        tap(table, "roles", 1);
    } else if (table_shows(table, "go this way")) {
        tap(table, "go this way", UI_MIN_HEIGHT);
    } else if (table_shows(table, "take and descend")) {
        tap(table, "take and descend", UI_MIN_HEIGHT);
    } else if (table_shows(table, "fight down")) {
        tap(table, "down", 1);
    } else {
        tap(table, "fight", 1);
        if (finds_no_foe(table) && table_shows(table, "fight stairs"))
            tap(table, "stairs", 1);
        if (table_shows(table, "no way") || finds_no_foe(table) || table_shows(table, "bars the"))
            tap(table, "explore", 1);
        if (table_shows(table, "bars the") || table_shows(table, "Not with a foe"))
            tap_beside_player(table);
    }
}

static void a_floor_is_finished_with_the_mouse_alone(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    for (int rules = 0; rules < 2; rules++) {
        int finished = 0;

        for (uint64_t seed = 1; seed <= 6; seed++) {
            struct table table = table_open(NULL, RULES[rules], seed, &settings);
            const struct run *run = &table.scenario->world->run;

            ui_resize(table.ui, UI_MIN_WIDTH, UI_MIN_HEIGHT);
            table_carry_out(&table, (struct request){REQUEST_PLAY, .command.kind = COMMAND_CHEAT});
            for (int taps = 0; taps < 1000 && run->floor == 1 && run->outcome == OUTCOME_PLAYING;
                 taps++)
                tap_onward(&table);
            finished += run->floor == 2;
            table_close(&table);
        }

        assert_int_equal(finished, 6);
    }
}

static struct setup as_wizard(struct setup setup)
{
    setup.wizard = true;
    return setup;
}

static uint32_t random_key(struct rng *rng)
{
    static const char KEYS[] =
        "hjklyubnhjkl.zgoG>,iQFerfcpvt@xM+-0PSRm?:&Tqaab\t\t\n\n\n\033\033\033";

    if (rng_chance(rng, 8))
        return INPUT_UP + rng_below(rng, INPUT_CENTER - INPUT_UP);
    return (uint32_t)KEYS[rng_below(rng, (int)strlen(KEYS))];
}

static void resize_at_random(struct table *table, struct rng *rng, int least_width,
                             int least_height)
{
    int width = rng_between(rng, least_width, 200);
    int height = rng_between(rng, least_height, 60);

    ui_resize(table->ui, width, height);
    ui_draw(table->ui);
}

static void resizes_and_effects_never_change_the_game(void **state)
{
    struct ui_settings plain = ui_default_settings(), fancy = plain;

    (void)state;
    fancy.effects = fancy.splash = true;
    for (int game = 0; game < 6; game++) {
        struct rng rng = rng_stream(game, "keys", 0);
        struct table still = table_open(game < 3 ? NULL : as_wizard, RULES[game % 3], game, &plain);
        struct table moved = table_open(game < 3 ? NULL : as_wizard, RULES[game % 3], game, &fancy);

        for (int i = 0; i < 500; i++) {
            struct input input = input_key(random_key(&rng));

            resize_at_random(&moved, &rng, 0, 0);
            resize_at_random(&moved, &rng, UI_MIN_WIDTH, UI_MIN_HEIGHT);
            table_give(&still, input);
            table_give(&moved, input);
        }
        assert_true(still.scenario->world->run.turn > 0);
        assert_int_equal(game_hash(still.scenario->game), game_hash(moved.scenario->game));
        table_close(&still);
        table_close(&moved);
    }
}

static void check_wide_cells_pair_up(const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        int width = 0;

        for (int x = 0; x < canvas->width; x++)
            width += canvas_cell(canvas, (struct point){x, y})->width;
        assert_int_equal(width, canvas->width);
    }
}

static void any_pointing_anywhere_is_safe(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    settings.player_name = "日本語の名前がとても長い人です";
    for (int game = 0; game < 3; game++) {
        struct rng rng = rng_stream(game, "mouse", 0);
        struct table table = table_open(NULL, RULES[game], game, &settings);

        ui_resize(table.ui, game == 1 ? 80 : 40, 24);
        for (int i = 0; i < 1000; i++) {
            struct input input = input_key(random_key(&rng));

            input.kind = rng_below(&rng, INPUT_WHEEL_DOWN + 1);
            input.at.x = rng_between(&rng, -1, 80);
            input.at.y = rng_between(&rng, -1, 24);
            table_give(&table, input);
            check_wide_cells_pair_up(ui_draw(table.ui));
        }
        table_close(&table);
    }
}

static struct setup with_no_monsters(struct setup setup)
{
    setup.nummon = 0;
    setup.solo = true;
    return setup;
}

static void exploring_finds_the_stairs_of_every_kind_of_floor(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    for (int game = 0; game < 6; game++) {
        struct table table = table_open(with_no_monsters, RULES[game % 3], game, &settings);

        for (int i = 0; i < 200 && !table_shows(&table, "is explored"); i++) {
            table_give(&table, input_key('o'));
            if (table_shows(&table, "bars the"))
                tap_beside_player(&table);
        }
        assert_int_equal(table.scenario->world->run.floor, 1);
        for (int i = 0; i < 20 && table.scenario->world->run.floor == 1; i++)
            table_give(&table, input_key(table_shows(&table, "Stairs: ") ? 'a' : '>'));
        assert_int_equal(table.scenario->world->run.floor, 2);
        table_close(&table);
    }
}

static void skipping_frames_changes_no_later_one(void **state)
{
    static const char KEYS[] = "oo\t\thjklyubn>>+-0xiMP?\033\033";
    struct ui_settings settings = ui_default_settings();

    (void)state;
    for (int rules = 0; rules < COUNT_OF(RULES); rules++) {
        struct table drawn = table_open(NULL, RULES[rules], 3, &settings);
        struct table skipped = table_open(NULL, RULES[rules], 3, &settings);

        for (int i = 1; i <= 300; i++) {
            struct input key = input_key((uint32_t)KEYS[rng_below(&drawn.whim, sizeof KEYS - 1)]);

            table_give(&drawn, key);
            table_give(&skipped, key);
            ui_skip_frame(skipped.ui);

            const struct canvas *canvas = ui_draw(drawn.ui);
            if (i % 20 == 0)
                assert_memory_equal(ui_draw(skipped.ui)->cells, canvas->cells,
                                    sizeof *canvas->cells * canvas->width * canvas->height);
        }
        table_close(&drawn);
        table_close(&skipped);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_is_finished_with_the_mouse_alone),
        cmocka_unit_test(resizes_and_effects_never_change_the_game),
        cmocka_unit_test(any_pointing_anywhere_is_safe),
        cmocka_unit_test(exploring_finds_the_stairs_of_every_kind_of_floor),
        cmocka_unit_test(skipping_frames_changes_no_later_one),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
