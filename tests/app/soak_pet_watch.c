/* `dungeon pet --watch` checks in again by itself, which takes too long for `make test`. */
#include "support/console.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

static void watch_notices_a_change(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    program_new_home();
    sandbox_write(repo, "a.c", "int a;\n");
    sandbox_commit(repo);

    struct console *console = console_run("pet", "-C", repo, "--watch", "--quality", "low");
    console_expect(console, "no markers");
    sandbox_write(repo, "a.c", "// HACK\n");
    console_expect(console, "1 HACK");
    console_type(console, "\003");
    assert_int_equal(console_wait(console), 0);
    console_close(console);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(watch_notices_a_change)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
