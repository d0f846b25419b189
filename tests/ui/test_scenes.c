/* Each scene at each size, and the requests that its keys and taps make. */
#include <string.h>

#include "support/game/tableau.h"
#include "support/test.h"

static const char ROOM[] = "############\n"
                           "#....!.....#\n"
                           "#.K@..b..^.#\n"
                           "#........>.#\n"
                           "############\n";

static const struct point SIZES[] = {{40, 20}, {80, 24}, {200, 60}};
static const struct ui_run RUNS[] = {{"arcade", 3, 120, "today"}, {"quest", 1, 9, "monday"}};
static const struct ui_score SCORES[] = {{85, "quest", "won", "today", true}};
static const struct ui_place PLACES[] = {
    {"a.c", 3, "trophy"}, {"b.c", 4, "kept"}, {"c.c", 5, "met"}};
static const struct ui_records RECORDS = {
    {2, RUNS}, {1, SCORES}, {1, PLACES}, {1, PLACES + 1}, {1, PLACES + 2}, .share = "seed 42\n",
};
static struct label offers[] = {{0, 20, "stash", 0, 0}, {0, 21, "bisect", 0, 0}};

static void offer_at_stairs(struct tableau *t)
{
    t->view.player.body.at = (struct point){9, 3};
    t->view.offers.items = offers;
    t->view.offers.count = 2;
}

static void offer_at_altar(struct tableau *t)
{
    offer_at_stairs(t);
    t->view.player.body.at.x--;
}

static void be_wizard(struct tableau *t)
{
    static const char *trace[] = {"moved you 3,2"};

    t->view.wizard = true;
    t->view.conjurable.items = offers;
    t->view.conjurable.count = 2;
    t->view.trace.items = trace;
    t->view.trace.count = 1;
    ui_show(t->ui, &t->view);
}

static void be_devout(struct tableau *t)
{
    static struct view_status poison = {{70, 11, "Poison", 0, 0}, 3, true};

    t->view.player.deity = (struct label){71, 12, "Linter", 0, 0};
    t->view.player.favor = 5;
    t->view.player.prayer_in = 40;
    t->view.player.body.statuses.items = &poison;
    t->view.player.body.statuses.count = 1;
}

static void die(struct tableau *t)
{
    t->view.outcome = OUTCOME_DEAD;
    t->view.killer = "Bug";
    t->view.epitaph = "It was a feature.";
    tableau_report(t, (struct report){EVENT_HIT, PARTY_BUG, PARTY_YOU, .amount = 21});
    ui_show(t->ui, &t->view);
}

static void win(struct tableau *t)
{
    t->view.outcome = OUTCOME_WON;
    ui_show(t->ui, &t->view);
}

static void watch(struct tableau *t)
{
    ui_replay(t->ui, 100, 400);
}

static void close_run(struct tableau *t)
{
    ui_close_run(t->ui);
}

static void be_arcade(struct tableau *t)
{
    t->view.screen = &SCREENS[SCREEN_BAR];
    t->view.player.max_mana = 0;
    t->view.commands = BIT(COMMAND_MOVE) | BIT(COMMAND_WAIT) | BIT(COMMAND_ATTACK);
}

static void be_classic(struct tableau *t)
{
    be_arcade(t);
    t->view.screen = &SCREENS[SCREEN_PLAIN];
    t->view.commands &= ~BIT(COMMAND_ATTACK);
}

static const struct {
    void (*prepare)(struct tableau *t);
    const char *keys;
    const char *shown[5];
} SCENES[] = {
    {NULL, "", {"Welcome, @ada!", "src/parser.c", "21/28", "4/10", "Bug"}},
    {be_arcade, "", {"21/28", "Floor 2/5", "Kills 7", "Score 85", "src/parser.c"}},
    {be_classic, "S", {"Seed: 18446744073709551615", ".K@..b", "Kills 7"}},
    {be_classic, "R", {"Rooms: 9. Position: 3,2."}},
    {be_devout, "", {"Poison:3"}},
    {NULL, "g", {"Run which way?"}},
    {NULL,
     "x",
     {"[b]", "You: 65% to hit, 1 hit to kill.", "It: 40% to hit, 10 hits", "About Bug."}},
    {NULL, "x<Tab>", {"About Coffee."}},
    {NULL, "xk", {"floor at 6,1"}},
    {NULL, "ca", {"Reaches: Bug.", "cancel"}},
    {NULL, "cahh", {"Reaches: YOU."}},
    {NULL, "calll", {"Out of range"}},
    {NULL, "M", {"Map", "K@"}},
    {NULL, "i", {"Inventory 3/20", "a ! Hotfix", "e ) Keyboard", "wielded", "About Hotfix."}},
    {NULL, "ie", {"Take off", "Drop", "About Keyboard."}},
    {NULL, "f", {"Fire", "b / Zapper", "4 left"}},
    {NULL, "r", {"You have no scrolls."}},
    {NULL, "c", {"Fireball", "3 mana"}},
    {NULL, "v", {"revert", "ready"}},
    {NULL, "h", {"Shop: buy, with 41 gold", "Hoodie", "$30"}},
    {NULL, "h<Tab>", {"Shop: sell", "x2 $6"}},
    {NULL, "h<Tab><Tab><Enter>", {"Steal Hoodie?", "Yes"}},
    {offer_at_altar, "p", {"Altar", "b bisect", "About stash."}},
    {offer_at_stairs, ">", {"Stairs", "a stash"}},
    {NULL, "t", {"Follow me", "fetch"}},
    {be_wizard, "&bis", {"Conjure", "About bisect."}},
    {be_wizard, "T", {"moved you 3,2"}},
    {NULL, ":", {"Actions", "Rest until healed"}},
    {be_devout, "@", {"Character", "1d6+2", "About Poison."}},
    {be_devout, "@<End>", {"About Linter.", "in 40 turns"}},
    {NULL, "P", {"Messages", "Floor 2: src/parser.c."}},
    {NULL, "?", {"Help", "Up k w 8", "Rest until healed"}},
    {NULL, "?<End>", {"A spell lands here", "Mouse and touch"}},
    {be_classic, "?<End>", {"telepathic"}},
    {NULL, "q", {"Save and quit?"}},
    {NULL, "<Esc>", {"Continue", "New game", "Scores", "Help", "Abandon"}},
    {NULL, "<Esc>s", {"85 quest: won", "a.c:3 trophy"}},
    {close_run, "", {"Continue", "arcade, floor 3", "Quit"}},
    {close_run, "r", {"quest, floor 1, turn 9", "monday"}},
    {close_run, "n", {"This commit", "daily", "random"}},
    {close_run, "h", {"Rest until healed"}},
    {die, "", {"Killed by: Bug.", "It was a feature.", "The Bug hits you for 21.", "seed 42"}},
    {die, "", {"●──×··o··o··o  Score 85"}},
    {die, "<End>", {"b.c:4 kept", "c.c:5 met"}},
    {win, "", {"Victory", "You win!", "●──●──●──●──●  Score 85", "╰─╮ ├─┤"}},
    {watch, "", {"Replay", "100/400", "pause"}},
    {watch, "?", {"Watching a replay", "One step back", "To the end"}},
    {watch, " +", {"Paused", "8x"}},
};

static struct tableau *stage(void (*prepare)(struct tableau *t))
{
    struct tableau *t = tableau_new(ROOM, NULL);

    ui_set_records(t->ui, &RECORDS);
    if (prepare)
        prepare(t);
    return t;
}

static void each_scene_shows_its_subject_at_each_size(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        for (int size = 0; size < COUNT_OF(SIZES); size++) {
            struct tableau *t = stage(SCENES[i].prepare);

            ui_resize(t->ui, SIZES[size].x, SIZES[size].y);
            assert_int_equal(tableau_press(t, SCENES[i].keys).kind, REQUEST_NONE);
            for (int j = 0; j < 5 && SCENES[i].shown[j]; j++)
                assert_contains(tableau_screen(t), SCENES[i].shown[j]);
            tableau_free(t);
        }
    }
}

#define PLAY(...)                                \
    {                                            \
        REQUEST_PLAY, .command = { __VA_ARGS__ } \
    }

static const struct {
    void (*prepare)(struct tableau *t);
    const char *keys;
    struct request request;
} REQUESTS[] = {
    {NULL, "u", PLAY(COMMAND_MOVE, .at = {4, 1})},
    {NULL, "5", PLAY(.kind = COMMAND_WAIT)},
    {NULL, ",", PLAY(.kind = COMMAND_PICK_UP)},
    {NULL, "p", PLAY(.kind = COMMAND_PRAY)},
    {NULL, "<Tab>", PLAY(COMMAND_MOVE, .at = {4, 2})},
    {NULL, "<S-Down>", PLAY(COMMAND_MOVE, .at = {3, 3})},
    {NULL, "Qa", PLAY(COMMAND_USE, {3, 2}, POTION_ID, 0)},
    {NULL, "iau", PLAY(COMMAND_USE, {3, 2}, POTION_ID, 0)},
    {NULL, "iee", PLAY(COMMAND_EQUIP, .thing = SWORD_ID)},
    {NULL, "i<Down><Enter>d", PLAY(COMMAND_DROP, .thing = WAND_ID)},
    {NULL, "fb<Enter>", PLAY(COMMAND_USE, {6, 2}, WAND_ID, 0)},
    {NULL, "cak<Enter>", PLAY(COMMAND_USE, {6, 1}, SPELL_ID, 0)},
    {NULL, "calll<Enter>", {.kind = REQUEST_NONE}},
    {NULL, "ca<Esc>", {.kind = REQUEST_NONE}},
    {NULL, "ca<Esc>.", PLAY(.kind = COMMAND_WAIT)},
    {NULL, "va", PLAY(COMMAND_USE, {3, 2}, VERB_ID, 0)},
    {NULL, "aa", {.kind = REQUEST_NONE}},
    {NULL, "h<Enter>", PLAY(COMMAND_BUY, .thing = WARE_ID)},
    {NULL, "<Enter><Tab>e<Enter>", PLAY(COMMAND_SELL, .thing = SWORD_ID)},
    {NULL, "h<Tab><Tab><Enter>y", PLAY(COMMAND_STEAL, .thing = WARE_ID)},
    {NULL, "h<Tab><Tab><Enter>n", {.kind = REQUEST_NONE}},
    {NULL, "ts", PLAY(COMMAND_ORDER, {3, 2}, 0, ORDER_STAY)},
    {NULL, "ta<Enter>", PLAY(COMMAND_ORDER, {6, 2}, 0, ORDER_ATTACK)},
    {NULL, "tg<Enter>", PLAY(COMMAND_ORDER, {5, 1}, 0, ORDER_FETCH)},
    {NULL, ":<Enter>", PLAY(.kind = COMMAND_WAIT)},
    {offer_at_stairs, ">b", PLAY(COMMAND_STAIRS, .choice = 1)},
    {offer_at_altar, "<Enter>b", PLAY(COMMAND_WORSHIP, .choice = 1)},
    {be_wizard, "&bx<BS>i<Enter>", PLAY(COMMAND_CONJURE, {3, 2}, 0, 21)},
    {be_arcade, "<Up><Up><Up><Down><Down><Left><Right><Left><Right>b", {.kind = REQUEST_NONE}},
    {NULL, "<F5>", {.kind = REQUEST_RELOAD}},
    {NULL, "q<Enter>", {.kind = REQUEST_QUIT}},
    {NULL, "q<Esc>", {.kind = REQUEST_NONE}},
    {be_arcade, "Qy", {.kind = REQUEST_QUIT}},
    {NULL, "<Esc>A<Enter>", {.kind = REQUEST_NONE}},
    {NULL, "<Esc>Ay", {.kind = REQUEST_ABANDON}},
    {NULL, "<Esc>c.", PLAY(.kind = COMMAND_WAIT)},
    {NULL, "<Esc>nd", {REQUEST_NEW_GAME, .number = NEW_GAME_DAILY}},
    {close_run, "<Enter>", {.kind = REQUEST_CONTINUE}},
    {close_run, "rj<Enter>", {REQUEST_CONTINUE, .number = 1}},
    {die, "hjkl", {.kind = REQUEST_NONE}},
    {die, " ", {.kind = REQUEST_QUIT}},
    {win, "<Enter>", {.kind = REQUEST_QUIT}},
    {watch, "<Right>", {.kind = REQUEST_REPLAY_STEP}},
    {watch, "<Left>", {REQUEST_REPLAY_SEEK, .number = 99}},
    {watch, "<PgDn>", {REQUEST_REPLAY_SEEK, .number = 150}},
    {watch, "<End>", {REQUEST_REPLAY_SEEK, .number = 400}},
    {watch, "xl<Enter>", {.kind = REQUEST_NONE}},
};

static void keys_make_the_same_requests_at_each_size(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(REQUESTS) * COUNT_OF(SIZES); i++) {
        struct request expected = REQUESTS[i / COUNT_OF(SIZES)].request;
        const char *keys = REQUESTS[i / COUNT_OF(SIZES)].keys;
        struct tableau *t = stage(REQUESTS[i / COUNT_OF(SIZES)].prepare);

        ui_resize(t->ui, SIZES[i % COUNT_OF(SIZES)].x, SIZES[i % COUNT_OF(SIZES)].y);
        t->view.shopkeeper = strstr(keys, "<Up>") ? 0 : t->view.shopkeeper;

        struct request made = tableau_press(t, keys);
        if (made.kind != expected.kind || made.number != expected.number ||
            memcmp(&made.command, &expected.command, sizeof made.command) != 0)
            fail_msg("%s made request %d, command %d", keys, made.kind, made.command.kind);
        tableau_free(t);
    }
}

static void the_konami_code_cheats_and_its_last_keys_do_not_move(void **state)
{
    struct tableau *t = tableau_new("#####\n#...#\n#.@.#\n#...#\n#####\n", NULL);

    (void)state;
    assert_int_equal(tableau_press(t, "ba").command.kind, COMMAND_MOVE);
    assert_int_equal(tableau_press(t, "<Up><Up><Down><Down><Left><Right><Left><Right>b").kind,
                     REQUEST_NONE);
    assert_int_equal(tableau_press(t, "a").command.kind, COMMAND_CHEAT);
    tableau_free(t);
}

static void a_phone_plays_by_tapping(void **state)
{
    struct tableau *t = stage(NULL);

    (void)state;
    ui_resize(t->ui, 40, 20);
    tableau_click(t, tableau_find(t, "pack"));
    tableau_click(t, tableau_find(t, "Zapper"));
    assert_contains(tableau_screen(t), "About Zapper.");
    tableau_click(t, tableau_find(t, "Zapper"));
    tableau_click(t, tableau_find(t, "Use"));
    assert_int_equal(tableau_click(t, tableau_find(t, "b]")).command.thing, WAND_ID);
    tableau_click(t, tableau_find(t, "more"));
    assert_int_equal(tableau_click(t, tableau_find(t, "Wait a turn")).command.kind, COMMAND_WAIT);
    tableau_click(t, tableau_find(t, "K@"));
    assert_contains(tableau_screen(t), "Shop");
    tableau_click(t, (struct point){0, 19});
    t->items[0].at = t->view.player.body.at;
    assert_int_equal(tableau_click(t, tableau_find(t, "@")).command.kind, COMMAND_PICK_UP);
    tableau_free(t);
}

static void drags_the_wheel_and_the_second_button_act(void **state)
{
    struct tableau *t = stage(NULL);

    (void)state;
    ui_input(t->ui, (struct input){INPUT_DRAG, .from = {5, 5}, .at = {15, 6}}, 0);
    assert_contains(tableau_screen(t), "Inventory");
    ui_input(t->ui, (struct input){.kind = INPUT_WHEEL_DOWN}, 0);
    assert_contains(tableau_screen(t), "About Zapper.");
    tableau_press(t, "<Esc>");
    ui_input(t->ui, (struct input){INPUT_DRAG, .from = {5, 5}, .at = {6, 10}}, 0);
    assert_contains(tableau_screen(t), "Messages");
    tableau_press(t, "<Esc>");
    ui_input(t->ui, (struct input){.kind = INPUT_WHEEL_UP}, 0);
    assert_contains(tableau_screen(t), "K @ · · b");
    ui_input(t->ui, (struct input){INPUT_RIGHT_CLICK, .at = tableau_find(t, "^ ·")}, 0);
    assert_contains(tableau_screen(t), "About Spike Pit.");
    tableau_free(t);
}

static void the_apps_question_is_answered_even_across_a_new_run(void **state)
{
    struct tableau *t = stage(NULL);

    (void)state;
    ui_ask(t->ui, "Load \033[2Jmods?", 7);
    ui_start(t->ui, &t->view);
    assert_contains(tableau_screen(t), "Load ?[2Jmods?");
    assert_int_equal(tableau_press(t, "<Esc>").kind, REQUEST_ANSWER);
    assert_int_equal(t->request.number, 7);
    assert_false(t->request.yes);
    ui_ask(t->ui, "Again?", 8);
    assert_true(tableau_press(t, "<Enter>").yes);
    tableau_free(t);
}

static void too_small_a_terminal_waits(void **state)
{
    struct tableau *t = stage(NULL);

    (void)state;
    ui_resize(t->ui, 39, 20);
    assert_contains(tableau_screen(t), "too small");
    assert_int_equal(tableau_press(t, "l").kind, REQUEST_NONE);
    assert_int_equal(tableau_press(t, "q").kind, REQUEST_QUIT);
    ui_resize(t->ui, 0, 0);
    assert_string_equal(tableau_screen(t), "");
    ui_resize(t->ui, 40, 20);
    assert_int_equal(tableau_press(t, "l").kind, REQUEST_PLAY);
    tableau_free(t);
}

static void a_replay_keeps_its_pace_and_seeks_by_tap(void **state)
{
    struct tableau *t = stage(watch);

    (void)state;
    assert_int_equal(ui_tick(t->ui, 1000).kind, REQUEST_REPLAY_STEP);
    assert_int_equal(ui_sleep(t->ui), 160);
    assert_int_equal(ui_tick(t->ui, 1100).kind, REQUEST_NONE);
    assert_int_equal(ui_sleep(t->ui), 60);
    assert_int_equal(tableau_click(t, (struct point){78, 23}).number, 400);
    ui_replay(t->ui, 400, 400);
    assert_int_equal(ui_sleep(t->ui), UI_FOREVER);
    tableau_free(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_scene_shows_its_subject_at_each_size),
        cmocka_unit_test(keys_make_the_same_requests_at_each_size),
        cmocka_unit_test(the_konami_code_cheats_and_its_last_keys_do_not_move),
        cmocka_unit_test(a_phone_plays_by_tapping),
        cmocka_unit_test(drags_the_wheel_and_the_second_button_act),
        cmocka_unit_test(the_apps_question_is_answered_even_across_a_new_run),
        cmocka_unit_test(too_small_a_terminal_waits),
        cmocka_unit_test(a_replay_keeps_its_pace_and_seeks_by_tap),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
