#include "support/killing.h"
#include "support/test.h"

static void a_few_kills_leave_the_run_whole(void **state)
{
    (void)state;
    killing_never_loses_the_run(5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_few_kills_leave_the_run_whole)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
