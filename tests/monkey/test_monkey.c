#include "monkey.h"
#include "support/test.h"

static void random_keys_break_nothing(void **state)
{
    int reached = 0;

    (void)state;
    monkey_play(1, 6000, 600);
    for (enum scene_id id = 0; id < SCENE_COUNT; id++)
        reached += monkey.keys_in[id] > 0;
    assert_true(reached >= SCENE_COUNT * 2 / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_keys_break_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
