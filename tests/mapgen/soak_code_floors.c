/*
 * Checks quest's floors over many seeds. Given folders, it checks those repos instead of its own.
 */
#include "support/game/code_floor.h"
#include "support/test.h"

enum { SEEDS = 1000 };

static char **folders;

static void floors_are_sound_with_no_repo(void **state)
{
    (void)state;
    code_floor_check_runs(NULL, SEEDS);
}

static void floors_are_sound_in_awkward_repos(void **state)
{
    (void)state;
    for (int i = 0; i < AWKWARD_REPO_COUNT; i++)
        code_floor_check_runs(awkward_repo(i), SEEDS);
}

static void floors_are_sound_in_the_repos_named(void **state)
{
    (void)state;
    for (char **folder = folders; *folder; folder++)
        code_floor_check_runs(*folder, SEEDS);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest made[] = {
        cmocka_unit_test(floors_are_sound_with_no_repo),
        cmocka_unit_test(floors_are_sound_in_awkward_repos),
    };
    const struct CMUnitTest named[] = {cmocka_unit_test(floors_are_sound_in_the_repos_named)};

    folders = argv + 1;
    if (argc > 1)
        return cmocka_run_group_tests(named, NULL, NULL);
    return cmocka_run_group_tests(made, NULL, NULL);
}
