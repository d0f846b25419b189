#include <string.h>

#include "support/game/scenario.h"
#include "support/test.h"
#include "ui/text/text_mode.h"

#define HALL      \
    "#########\n" \
    "#.......#\n" \
    "#.@.....#\n" \
    "#.......#\n" \
    "#......>#\n" \
    "#########\n"

static const char DUMMIES[] =
    "monsters:\n"
    "- {name: Big Dummy, token: D, color: red, hp: 99, strength: 0, speed: 0}\n"
    "- {name: Dummy, like: Big Dummy}\n"
    "- {name: Trader, like: Dummy, traits: [peaceful]}\n";

static struct scenario *s;
static struct text_mode *mode;
static struct buffer out;
static struct request last;

/* What the game says to a typed line. */
static const char *type(const char *line)
{
    buffer_truncate(&out, 0);
    last = text_mode_read(mode, scenario_view(s), line, &out);
    while (last.kind == REQUEST_PLAY) {
        enum refusal refusal = scenario_play(s, last.command);

        if (refusal == REFUSAL_NONE)
            text_mode_show(mode, scenario_view(s), &out);
        else
            text_mode_refuse(mode, refusal, &out);
        last = text_mode_continue(mode, scenario_view(s), &out);
    }
    return buffer_text(&out);
}

static int enter_hall(void **state)
{
    (void)state;
    s = scenario_new("quest", HALL, DUMMIES);
    mode = text_mode_new(UI_LOW_HEALTH);
    text_mode_start(mode, scenario_view(s), &out);
    return 0;
}

static int leave_hall(void **state)
{
    (void)state;
    scenario_free(s);
    text_mode_free(mode);
    buffer_free(&out);
    return 0;
}

static void scrolls_ask_potions_fly_and_the_pet_is_spared(void **state)
{
    (void)state;
    scenario_give(s, s->player, DEF_ITEM, "Scroll of Study");
    assert_contains(type("read study"), "3: ");
    assert_contains(type("choose 3"), "You learn ");
    assert_contains(type("choose 3"), "Nothing is on offer");

    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 5, 2);
    scenario_body(s, dummy)->hp = 50;
    assert_contains(type("throw healing"), "The Dummy heals");
    assert_contains(type("throw keyboard"), "Only potions");
    world_put(s->world, scenario_companion(s), (struct point){3, 2});
    assert_contains(type("cast spark"), "Your pet is in the way");
    assert_contains(type("cast spark at dummy"), "You cast Spark");
}

static void roles_and_ways_are_chosen_in_words(void **state)
{
    struct setup setup = scenario_setup(s, "quest", 7);

    (void)state;
    setup.wizard = true;
    setup.nummon = 0;
    scenario_start(s, setup);
    scenario_play(s, (struct command){.kind = COMMAND_CHEAT});
    assert_contains(type("explore"), "Manager. Pushes people");
    assert_contains(type("go manager"), "You are now the Manager.");
    assert_contains(type("status"), "Turns until the build times out: ");
    for (int i = 0; i < 20 && scenario_view(s)->routes.count == 0; i++)
        type("down");
    assert_contains(type("down"), "Way 2: ");

    int theme = scenario_view(s)->routes.items[1].theme.def;
    assert_contains(type("down 2"), "Type choose");
    assert_contains(type("choose 1"), "Floor 2");
    assert_int_equal(scenario_view(s)->theme.def, theme);
    type("new again");
    assert_int_equal(last.number, NEW_GAME_AGAIN);
    assert_contains(type("new harder"), "A win opens");
}

static void only_what_is_new_is_told(void **state)
{
    (void)state;
    assert_contains(buffer_text(&out), "Stairs down, 2 south 5 east.\n");
    scenario_put(s, DEF_MONSTER, "Dummy", 5, 1);
    assert_contains(type("wait"), "You see: Dummy, 1 north 3 east, hostile, ");
    assert_string_equal(type("wait"), "");
    assert_string_equal(type("  E "), "");
    assert_at(s, s->player, 3, 2);
    assert_contains(type("look"), "Dummy, 1 north 2 east, hostile, ");
    assert_contains(type("ways"), "Open: 1 north, 4 east, 2 south, 2 west, 1 northeast");
    assert_contains(type("status"), "20 of 20 hit points");
    assert_contains(type("status"), "at 3,2. Turn 3");
}

static void places_are_reached_by_name_or_bearing(void **state)
{
    (void)state;
    assert_contains(type("go 2 south east"), "You went 2 south 1 east.");
    type("run n");
    assert_at(s, s->player, 3, 1);
    assert_true(strlen(type("n")) > 1);
    assert_at(s, s->player, 3, 1);
    scenario_put(s, DEF_ITEM, "Rubber Duck", 1, 4);
    type("wait");
    assert_contains(type("go duck"), "You pick up Rubber Duck.");
    assert_true(scenario_has(s, s->player, DEF_ITEM, "Rubber Duck"));
    type("wield DUCK");
    assert_contains(type("i"), "Rubber Duck, equipped.");
    type("drop duck");
    assert_false(scenario_has(s, s->player, DEF_ITEM, "Rubber Duck"));
    type("e");
    assert_contains(type("w"), "Underfoot: Rubber Duck.");
    assert_contains(type("get"), "You pick up Rubber Duck.");
    assert_contains(type("down"), "Type choose and a number.");
    assert_contains(type("down"), "3: ");
    type("choose 2");
    assert_int_equal(s->world->run.floor, 2);
    assert_contains(type("spells"), "2: ");
}

static void a_spell_goes_where_it_is_aimed(void **state)
{
    entity big = scenario_put(s, DEF_MONSTER, "Big Dummy", 2, 4);
    entity near = scenario_put(s, DEF_MONSTER, "Dummy", 5, 2);
    entity far = scenario_put(s, DEF_MONSTER, "Dummy", 6, 1);

    (void)state;
    scenario_body(s, s->player)->mana = scenario_body(s, s->player)->max_mana = 99;
    type("cast 1");
    assert_true(scenario_body(s, big)->hp < 99);
    assert_int_equal(scenario_body(s, near)->hp, 99);
    type("cast spark at dummy");
    assert_true(scenario_body(s, near)->hp < 99);
    assert_int_equal(scenario_where(s, far).x, 6);
    assert_contains(type("look at dummy 2"), "Dummy, 1 north 4 east");
    assert_contains(type("look big"), "to kill");
    assert_contains(type("look dummy 9"), "Nothing that fits is called dummy 9.");
}

static void one_can_trade_worship_and_give_orders(void **state)
{
    entity trader = scenario_put(s, DEF_MONSTER, "Trader", 4, 2);

    (void)state;
    assert_contains(type("shop"), "No shopkeeper");
    scenario_give(s, trader, DEF_ITEM, "Espresso");
    scenario_put(s, DEF_FEATURE, "Altar", 3, 2);
    scenario_body(s, s->player)->gold = 500;
    assert_contains(type("e"), "type shop");
    assert_contains(type("shop"), "1: Espresso, ");
    type("buy 1");
    assert_true(scenario_has(s, s->player, DEF_ITEM, "Espresso"));
    type("sell espresso");
    assert_false(scenario_has(s, s->player, DEF_ITEM, "Espresso"));
    type("choose uptime");
    assert_contains(type("status"), "You follow Uptime");
    scenario_companion(s);
    type("order stay");
    assert_int_equal(scenario_view(s)->order, ORDER_STAY);
    assert_contains(type("order about"), "The orders are");
}

static void mistakes_cost_no_turn(void **state)
{
    char long_line[1000] = "go ";

    (void)state;
    memset(long_line + 3, 'x', sizeof long_line - 4);
    assert_contains(type("explor"), "Did you mean explore?");
    assert_contains(type("use"), "Add a name");
    assert_contains(type("run"), "Add a direction");
    assert_contains(type("north 3"), "go 3 north");
    assert_contains(type("cast spark"), "No foe is in sight");
    assert_contains(type("conjure bug"), "no place in this game");
    assert_contains(type("edit"), "No line of code");
    assert_contains(type(long_line), "Nothing that fits");
    assert_lacks(type("go \033[2J"), "\033");
    assert_contains(type("help"), "pray: ");
    assert_int_equal(s->world->run.turn, 0);
}

static void leaving_is_asked_for_plainly(void **state)
{
    (void)state;
    assert_contains(type("abandon"), "abandon yes");
    assert_int_equal(last.kind, REQUEST_NONE);
    type("abandon yes");
    assert_int_equal(last.kind, REQUEST_ABANDON);
    type("new daily");
    assert_int_equal(last.number, NEW_GAME_DAILY);
    type("quit");
    assert_int_equal(last.kind, REQUEST_QUIT);
}

#define in_hall(test) cmocka_unit_test_setup_teardown(test, enter_hall, leave_hall)

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_hall(only_what_is_new_is_told),
        in_hall(places_are_reached_by_name_or_bearing),
        in_hall(scrolls_ask_potions_fly_and_the_pet_is_spared),
        in_hall(places_are_reached_by_name_or_bearing),
        in_hall(roles_and_ways_are_chosen_in_words),
        in_hall(places_are_reached_by_name_or_bearing),
        in_hall(a_spell_goes_where_it_is_aimed),
        in_hall(one_can_trade_worship_and_give_orders),
        in_hall(mistakes_cost_no_turn),
        in_hall(leaving_is_asked_for_plainly),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
