/* The real binary under --text. */
#include <string.h>

#include "support/console.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

static struct printout play_rounds(const char *first, const char *round, const char *const *args)
{
    struct buffer script = {0};

    buffer_add_text(&script, first);
    for (int i = 0; i < 150; i++)
        buffer_add_text(&script, round);

    struct printout printout = program_feed(script.bytes, args);
    buffer_free(&script);
    return printout;
}

static void a_floor_is_finished_in_text_alone(void **state)
{
    (void)state;
    for (const char *const *rules = WORDS("quest", "arcade"); *rules; rules++) {
        struct printout run =
            play_rounds("", "explore\nfight\nfight\ndown\nchoose 1\n",
                        WORDS("--text", "--no-repo", "--nummon", "2", "--rules", *rules));

        assert_int_equal(run.status, 0);
        assert_contains(run.out, "You kill");
        assert_contains(run.out, "Floor 2.\n");
        assert_lacks(run.out, "\033");
    }
}

static void a_retry_is_the_same_dungeon_from_its_start(void **state)
{
    (void)state;
    program_new_home();

    const char *out = program_feed("status\nwait\nnew again\nstatus\n",
                                   WORDS("--text", "--no-repo", "--seed=random", "--difficulty=2"))
                          .out;
    const char *first = strstr(out, "Floor 1, at "), *second = strstr(first + 1, "Floor 1, at ");
    assert_contains(first, "Turn 0");
    assert_memory_equal(first, second, strcspn(first, "\n"));
}

static void the_end_lists_bookmarks(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, "a.c", sandbox_code("walk", 200));
    sandbox_commit(repo);

    struct printout run = play_rounds("code\nbookmark\n", "explore\nwait\n",
                                      WORDS("--text", "-C", repo, "--rules=arcade", "--nummon=99"));
    assert_contains(run.out, "walk_");
    assert_contains(run.out, "Killed by ");
    assert_contains(run.out, "Bookmark: a.c line ");
}

static void a_run_is_saved_and_continued(void **state)
{
    (void)state;
    program_new_home();

    struct console *console = console_open(
        &(struct console_spec){WORDS("--text", "--no-repo"), .env = WORDS("TERM=dumb")});
    console_type(console, "wait\rwait\rstatus\r");
    console_expect(console, "Turn 2");
    console_type(console, "\003");
    assert_int_equal(console_wait(console), 0);
    console_close(console);

    struct printout again = program_feed("9\r\n1\r\nstatus", WORDS("--text", "--no-repo"));
    assert_contains(again.out, "Unfinished run 1: quest, floor 1, turn 2");
    assert_contains(again.out, "Turn 2");
    program_feed("continue\nnew random\nabandon yes\n", WORDS("--text", "--no-repo"));
    assert_lacks(program_feed("quit\n", WORDS("--text", "--no-repo")).out, "run 2");
}

static void the_pet_is_told_of_without_pictures_and_speaks(void **state)
{
    const char *folder = program_new_home();

    (void)state;
    sandbox_write(folder, "a.c", sandbox_code("walk", 200));

    /* Outside git there is no check-in for a remark to wait on. */
    struct printout run =
        play_rounds("pet\n", "wait\n", WORDS("--text", "-C", folder, "--nummon=0"));
    assert_contains(run.out, ": no coverage report.\nNext: ");
    assert_contains(run.out, " says: ");
    assert_lacks(run.out, "[#");

    run = program_run("pet", "--text", "--offline", "-C", folder);
    assert_contains(run.out, ": no coverage report.\nNext: ");
    assert_lacks(run.out, "[#");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_is_finished_in_text_alone),
        cmocka_unit_test(a_retry_is_the_same_dungeon_from_its_start),
        cmocka_unit_test(the_end_lists_bookmarks),
        cmocka_unit_test(a_run_is_saved_and_continued),
        cmocka_unit_test(the_pet_is_told_of_without_pictures_and_speaks),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
