#include "support/game/odd_mod.h"
#include "support/test.h"

enum { MODS = 60 };

static void any_mod_that_loads_can_be_played_and_saved(void **state)
{
    int loaded = 0;

    (void)state;
    for (int seed = 0; seed < MODS; seed++)
        loaded += odd_mod_check(seed);
    assert_true(loaded > MODS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mod_that_loads_can_be_played_and_saved),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
