/* Descriptions read as a person would have written them. */
#include "support/game/scenario.h"
#include "support/test.h"

static void nothing_is_said_twice_or_backwards(void **state)
{
    static const struct {
        enum def_kind kind;
        const char *name, *has, *lacks;
    } CASES[] = {
        {DEF_ITEM, "Spin Ring", "Every 3 turns: costs you 1 turn of food.\n", "-1"},
        {DEF_ITEM, "Cold Pizza", "Gives you 800 turns of food.\n", "costs"},
        {DEF_VERB, "comment", "Radius 1: leaves grass, and puts", "(x"},
        {DEF_ITEM, "Echo", "Heals you for 2 (x2), and heals you for 3.\n", "2, heals"},
        {DEF_ITEM, "Audit Notice", "Puts Fear on foes within 5", "Radius"},
        {DEF_ITEM, "Scroll of Longjmp", "Teleports you.\n", "boss"},
        {DEF_ITEM, "Wand of Delegation", "the target (never a boss).\n", "you"},
        {DEF_TERRAIN, "water",
         "When stepped on, or each turn stood on, or as it forms: rids whoever is there of Burn.\n",
         "Burn:"},
        {DEF_ROLE, "Hacker", "first blow.\nBrings Letter Opener, comment.\n", "+0"},
        {DEF_ROLE, "Manager", "+7 HP.\n", "+0"},
    };
    struct scenario *s =
        scenario_new("quest", "###\n#@#\n###\n",
                     "items: [{name: Echo, kind: potion, effects: [{do: heal, amount: 2},\n"
                     "  {do: heal, amount: 2}, {do: heal, amount: 3}]}]\n");
    struct buffer text = {0};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct label label = {.def = scenario_def(s, CASES[i].kind, CASES[i].name)};

        buffer_truncate(&text, 0);
        view_describe(scenario_view(s), &label, &text);
        assert_contains(buffer_text(&text), CASES[i].has);
        assert_lacks(buffer_text(&text), CASES[i].lacks);
    }
    buffer_free(&text);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_is_said_twice_or_backwards)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
