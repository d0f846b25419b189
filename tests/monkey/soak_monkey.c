/* A million random keys. Run it under the sanitizers: make soak-sanitized. */
#include "monkey.h"
#include "support/test.h"

static void a_million_keys_break_nothing_and_reach_every_scene(void **state)
{
    (void)state;
    monkey_play(2, 1000000, 3000);
    for (enum scene_id id = 0; id < SCENE_COUNT; id++)
        if (monkey.keys_in[id] == 0)
            fail_msg("no key reached scene %d", id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_keys_break_nothing_and_reach_every_scene),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
