/* A change is walked through the real binary, as a reviewer would. */
#include <signal.h>
#include <string.h>

#include "support/console.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

static const char *one_character(void)
{
    const char *repo = sandbox_repo();

    sandbox_write(repo, "a.c", "int a;\nint b = 1;\nint c;\n");
    sandbox_commit(repo);
    sandbox_write(repo, "a.c", "int a;\nint b = 2;\nint c;\n");
    sandbox_commit(repo);
    return repo;
}

static void one_character_is_one_room_and_a_few_turns(void **state)
{
    const char *repo = one_character();
    const char *map = program_run("map", "-C", repo, "--diff=HEAD~..HEAD", "--json").out;
    struct printout run = program_run("-C", repo, "--diff=HEAD~", "--json", "--keys=mWhy 2?\ro>");

    (void)state;
    assert_null(strstr(strstr(program_field(map, "rooms"), "lines") + 1, "lines"));
    assert_contains(program_field(map, "rooms"), "int b = 1;");
    assert_string_equal(program_field(run.out, "turn"), "3");
    assert_contains(run.err, "Hunks: 1 seen, 0 unseen.");
    assert_contains(run.err, "\na.c:2: Why 2?\n");
    assert_null(strstr(program_run("-C", repo, "--diff=HEAD~", "--private", "--keys=").out, "a.c"));
}

static void every_file_is_reached_with_source_first(void **state)
{
    const char *repo = one_character();

    (void)state;
    sandbox_git(repo, "rm", "-q", "a.c");
    sandbox_write(repo, "README", "words\n");
    sandbox_write(repo, "empty", "");
    sandbox_write(repo, "tests/t.c", "int t;\n");
    sandbox_write(repo, "z.c", "char *password = \"hunter2hunter2\";\n");
    sandbox_commit(repo);
    assert_contains(program_run("-C", repo, "--diff=HEAD~...", "--keys=").out,
                    "  seen      a.c:1 (+0 -3, deleted)\n  unseen    z.c:1 (+1 -0, new file)\n"
                    "  unseen    tests/t.c:1 (+1 -0, new file)\n"
                    "  unseen    README:1 (+1 -0, new file)\n"
                    "  unseen    empty (new file, no hunks)\n");
    assert_null(strstr(program_run("map", "-C", repo, "--diff=HEAD~", "--json").out, "hunter2"));
    assert_contains(
        program_feed("go stairs\ndown\n", WORDS("--text", "-C", repo, "--diff=HEAD~", "--nummon=0"))
            .out,
        "unseen, and there is no way back");
}

static void two_dots_compare_the_ends_and_three_start_from_the_fork(void **state)
{
    const char *repo = one_character();

    (void)state;
    sandbox_git(repo, "checkout", "-qb", "topic", "HEAD~");
    sandbox_write(repo, "b.c", "int d;\n");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "main");

    const char *two = program_run("-C", repo, "--diff=main..topic", "--keys=").out;
    const char *three = program_run("-C", repo, "--diff=main...topic", "--keys=").out;
    assert_contains(two, "a.c:2 (+1 -1");
    assert_contains(two, "b.c:1 (+1 -0");
    assert_null(strstr(three, "a.c:2"));
    assert_contains(three, "b.c:1 (+1 -0");
}

static void past_the_limit_it_says_what_is_left_out(void **state)
{
    const char *repo = one_character();

    (void)state;
    for (int i = 0; i < 603; i++)
        sandbox_write(repo, sandbox_text("f%03d.c", i), sandbox_text("int f%d;\n", i));
    sandbox_commit(repo);

    const char *scan = program_run("scan", "-C", repo, "--diff=HEAD~", "--json").out;
    assert_string_equal(program_field(scan, "hunks"), "600");
    assert_string_equal(program_field(scan, "hunks_left_out"), "3");
}

static void death_costs_score_and_the_walk_goes_on(void **state)
{
    const char *mod =
        sandbox_write(sandbox_folder(), "m.yaml",
                      "monsters: [{name: Bug, damage: 1d2+20, attack: 20, hp: 500}]\n");
    const char *input = "status\n";

    (void)state;
    for (int i = 0; i < 20; i++)
        input = sandbox_text("%sfight\n", input);
    input = sandbox_text("%sstatus\n", input);

    const char *out = program_feed(input, WORDS("--text", "-C", one_character(), "--diff=HEAD~",
                                                "--nummon=30", "--mod", mod))
                          .out;
    assert_contains(out, "wake at the floor's start. It costs 100 points.");
    assert_null(strstr(out, "You die"));

    int deaths = 0;
    for (const char *at = out; (at = strstr(at, "It costs 100 points.")); at++)
        deaths++;
    assert_in_range(deaths, 1, 9);
    assert_contains(out, "kills 0, score 1000.");
    assert_contains(out, sandbox_text("kills 0, score %d.", 1000 - 100 * deaths));
}

static void the_line_to_share_names_the_range_and_plays_it_again(void **state)
{
    const char *repo = one_character(), *replay = sandbox_text("%s/r", sandbox_folder());

    (void)state;
    program_run("-C", repo, "--diff=HEAD~", "--record", replay, "--keys=.");
    sandbox_write(repo, "later.c", "int later;\n");
    sandbox_commit(repo);

    const char *diff = strstr(program_run("replay", replay, "--verify").out, "--diff=");
    assert_non_null(diff);
    diff = sandbox_text("%.*s", (int)strcspn(diff, " \n"), diff);

    const char *again = program_run("-C", repo, diff, "--keys=").out;
    assert_contains(again, "a.c:2 (+1 -1");
    assert_lacks(again, "later.c");
    assert_lacks(program_run("replay", replay, "--verify", "--private").out, "--diff=");
}

static void a_conflict_shows_both_sides(void **state)
{
    const char *repo = one_character();

    (void)state;
    sandbox_git(repo, "checkout", "-qb", "other", "HEAD~");
    sandbox_write(repo, "a.c", "int a;\nint b = 3;\nint c;\n");
    sandbox_commit(repo);
    sandbox_run_git(repo, WORDS("-c", "merge.conflictStyle=merge", "merge", "main"), 1);

    const char *out = program_feed("code\n", WORDS("--text", "--merge", "-C", repo)).out;
    assert_contains(out, "Ours, line 3: int b = 3;");
    assert_contains(out, "Theirs, line 5: int b = 2;");
}

static void a_signal_still_prints_the_notes(void **state)
{
    struct console *console = console_run("-C", one_character(), "--diff=HEAD~");

    (void)state;
    console_expect(console, "next hunk");
    console_type(console, "m");
    console_expect(console, "keep the note");
    console_type(console, "x");
    console_expect(console, "x_");
    console_type(console, "\r");
    console_expect(console, "Noted.");
    kill(console->pid, SIGTERM);
    console_wait(console);
    console_expect(console, "a.c:2: x");
    console_close(console);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_character_is_one_room_and_a_few_turns),
        cmocka_unit_test(every_file_is_reached_with_source_first),
        cmocka_unit_test(two_dots_compare_the_ends_and_three_start_from_the_fork),
        cmocka_unit_test(past_the_limit_it_says_what_is_left_out),
        cmocka_unit_test(death_costs_score_and_the_walk_goes_on),
        cmocka_unit_test(the_line_to_share_names_the_range_and_plays_it_again),
        cmocka_unit_test(a_conflict_shows_both_sides),
        cmocka_unit_test(a_signal_still_prints_the_notes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
