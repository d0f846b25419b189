/* `dungeon pet`, through the real binary. */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/state/pet_file.h"
#include "store/state/trophies.h"
#include "support/console.h"
#include "support/loopback.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/clock.h"
#include "sys/files.h"
#include "sys/paths.h"

#define pet(...) program_run("pet", "-C", repo, __VA_ARGS__)

/* In the units of ru_maxrss. */
#ifdef __APPLE__
#define MIB (1 << 20)
#else
#define MIB (1 << 10)
#endif

static const char *repo, *home, *state_dir, *file;

/* Its last commit is dated in the future, so that it is fed whenever the test runs. */
static int make_repo(void **state)
{
    struct arena arena = {0};

    (void)state;
    home = program_new_home();
    repo = sandbox_repo();
    sandbox_write(repo, "src/plans.c", "// TODO TODO FIXME\n");
    sandbox_commit(repo);

    const char *object = sandbox_write(
        home, "commit",
        sandbox_text(
            "tree %s\nauthor a <a> 4000000000 +0000\ncommitter a <a> 4000000000 +0000\n\nx\n",
            sandbox_git(repo, "write-tree")));
    sandbox_git(repo, "reset", "-q",
                sandbox_git(repo, "hash-object", "-w", "-t", "commit", object));
    state_dir = sandbox_text("%s", path_state_dir(&arena, repo));
    file = sandbox_text("%s/pet.json", state_dir);
    arena_free(&arena);
    return 0;
}

static const char *inner_field(struct printout printout, const char *outer, const char *inner)
{
    assert_int_equal(printout.status, 0);
    return program_field(program_field(printout.out, outer), inner);
}

static void json_has_the_promised_shape(void **state)
{
    (void)state;
    sandbox_write(repo, "coverage/lcov.info", "SF:a\nDA:1,1\nDA:2,0\n");

    struct printout run = pet("--json", "--name", "Zoë\033");
    assert_string_equal(run.err, "");
    assert_string_equal(program_field(run.out, "name"), "Zoë");
    assert_string_equal(program_field(run.out, "stage"), "egg");
    assert_string_equal(program_field(run.out, "mood"), "thriving");
    assert_string_equal(program_field(run.out, "vitals"),
                        "{\"hunger\": 100, \"hygiene\": 91, \"social\": 100, \"health\": 85}");
    assert_string_equal(program_field(run.out, "signals"),
                        "{\"todo\": 2, \"fixme\": 1, \"hack\": 0, \"dirty\": 1, \"branches\": 1, "
                        "\"stale_branches\": 0, \"ahead\": null, \"behind\": null, "
                        "\"coverage\": 0.5, \"ci\": null}");

    struct stat status;
    assert_int_equal(stat(file, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
    sandbox_write(repo, "coverage/lcov.info", "\xff garbage");
    run = pet("--json");
    assert_string_equal(inner_field(run, "signals", "coverage"), "null");
    assert_contains(run.err, "coverage/lcov.info is broken or empty");
    assert_contains(pet("--offline").out, "coverage/lcov.info is broken or empty");
}

static void a_pipe_gets_plain_text_and_private_hides_names(void **state)
{
    (void)state;
    assert_contains(pet("--offline").out, "Next: Clear the FIXME at src/plans.c:1 (1 of 3 ");
    assert_lacks(pet("--offline").out, "\033");
    assert_lacks(pet("--private").out, "plans");
    assert_contains(pet("--watch").err, "--watch needs a terminal");
}

static void a_baseline_makes_only_growth_cost(void **state)
{
    (void)state;
    sandbox_write(repo, "src/plans.c",
                  "// HACK HACK HACK HACK HACK HACK HACK HACK HACK HACK HACK\n");
    assert_contains(pet("--offline").out, "dungeon pet --baseline");
    assert_string_equal(inner_field(pet("--baseline", "--json"), "vitals", "hygiene"), "100");
    sandbox_write(repo, "src/plans.c", "// HACK HACK TODO\n");
    assert_string_equal(inner_field(pet("--json"), "vitals", "hygiene"), "98");
}

static void the_prompt_starts_no_process_and_writes_nothing(void **state)
{
    const char *path = sandbox_text("%s", getenv("PATH"));
    const char *tools = sandbox_folder();

    (void)state;
    assert_string_equal(pet("--prompt").out, "");
    assert_int_equal(file_inspect(state_dir).kind, FILE_MISSING);
    pet("--name", "Pip");

    int64_t written = file_inspect(file).modified_ns;
    sandbox_script(tools, "git", sandbox_text(": >'%s/ran'", tools));
    setenv("PATH", tools, 1);
    struct printout run = program_run("pet", "--prompt", "-C", sandbox_text("%s/src", repo));
    setenv("PATH", path, 1);
    assert_string_equal(run.out, "(^w^) Pip: thriving\n");
    assert_int_equal(file_inspect(sandbox_text("%s/ran", tools)).kind, FILE_MISSING);
    assert_int_equal(file_inspect(file).modified_ns, written);
    assert_string_equal(program_field(pet("--prompt", "--json").out, "name"), "Pip");

    sandbox_git(repo, "init", "-q", "inner");
    assert_string_equal(program_run("pet", "--prompt", "-C", sandbox_text("%s/inner", repo)).out,
                        "");
}

static void the_card_escapes_the_name(void **state)
{
    const char *card = sandbox_text("%s/card.svg", home);

    (void)state;
    assert_int_equal(pet("--card", card, "--name", "<b>&\"").status, 0);
    assert_contains(sandbox_read(card), ">&#60;b&#62;&#38;&#34;</text>");

    struct printout run = pet("--card", sandbox_text("%s/no/card.svg", home));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "no/card.svg");
}

static void bad_usage_changes_nothing(void **state)
{
    (void)state;
    assert_int_equal(pet("--name", " \t").status, 2);
    assert_int_equal(pet("--prompt", "--name", "Pip").status, 2);
    assert_int_equal(program_run("pet", "--prompt", "-C", "/no/such").status, 1);
    assert_int_equal(file_inspect(state_dir).kind, FILE_MISSING);
}

static void a_damaged_file_is_kept_and_the_user_told_once(void **state)
{
    (void)state;
    sandbox_write(state_dir, "pet.json", "{\"version\": 1, \"na");
    assert_string_equal(pet("--prompt").out, "");

    struct printout run = pet("--json");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "pet.json.bak");
    assert_string_equal(sandbox_read(sandbox_text("%s.bak", file)), "{\"version\": 1, \"na");
    assert_string_equal(pet("--json").err, "");
}

static void a_file_that_cannot_be_written_fails_only_a_change(void **state)
{
    (void)state;
    sandbox_write(state_dir, "pet.json", "{\"version\": 99}");
    assert_contains(pet("--json").err, "upgrade");
    assert_int_equal(pet("--name", "Pip").status, 1);
    assert_string_equal(sandbox_read(file), "{\"version\": 99}");

    setenv("DUNGEON_STATE_DIR", file, 1);
    struct printout run = pet("--json");
    unsetenv("DUNGEON_STATE_DIR");
    assert_contains(run.err, "the pet was not saved");
    assert_string_equal(inner_field(run, "signals", "todo"), "2");
}

static void outside_git_everything_is_unknown(void **state)
{
    (void)state;
    repo = sandbox_folder();
    assert_contains(pet("--json").err, "not a git repository");
    assert_string_equal(inner_field(pet("--json"), "signals", "todo"), "null");
    assert_int_equal(pet("--baseline").status, 1);
}

static void a_real_fix_cheers_it(void **state)
{
    struct marker met = {.kind = MARKER_HACK, "b.c", 1, "skip the check"};
    struct error error;

    (void)state;
    sandbox_write(repo, "b.c", "// HACK skip the check\nint b;\n");
    assert_true(markers_meet(state_dir, &met, 1, sandbox_commit(repo), &error));
    assert_string_equal(program_field(pet("--json").out, "trophies"), "0");
    sandbox_write(repo, "b.c", "int b;\n");
    sandbox_commit(repo);

    const char *mod = sandbox_write(home, "mod.yaml",
                                    sandbox_text("pet_species: [{name: %s, cheers: [Hooray.]}]",
                                                 program_field(pet("--json").out, "species")));
    assert_contains(pet("--mod", mod).out, "1 trophy, hatches in 1 day).\n\"Hooray.\"");
}

static void check_finds_mistakes_in_a_mods_pets(void **state)
{
    static const char *const CASES[][2] = {
        {"pet_species: [{name: cat, colour: red}]", "color"},
        {"pet_species: [{name: cat, egg: [far too wide to fit]}]", "cannot be drawn"},
        {"pet_species:\n  - name: duck\n  - {name: cat, talent: juggling}",
         "mod.yaml:3:5: the cat's talent 'juggling'"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct printout run = program_run("check", sandbox_write(home, "mod.yaml", CASES[i][0]));

        assert_int_equal(run.status, 1);
        assert_contains(sandbox_text("%s%s", run.out, run.err), CASES[i][1]);
    }
}

static void ci_is_asked_once_and_the_token_is_kept_nowhere(void **state)
{
    struct loopback *server = loopback_open();
    struct process process;
    struct error error;

    (void)state;
    sandbox_git(repo, "remote", "add", "origin", "git@github.com:Me/Thing.git");
    setenv("DUNGEON_GITHUB_API", loopback_url(server), 1);
    setenv("DUNGEON_GITHUB_TOKEN", "made-up-token", 1);
    setenv("DUNGEON_DEBUG", "1", 1);
    loopback_answer(
        server, 200, "",
        "{\"workflow_runs\": [{\"status\": \"completed\", \"conclusion\": \"failure\"}]}");
    assert_string_equal(inner_field(pet("--json", "--offline"), "signals", "ci"), "null");
    assert_string_equal(loopback_requests(server), "");

    struct printout runs[3];
    runs[0] = pet("--json");
    assert_contains(loopback_requests(server), "GET /repos/me/thing/actions/runs?branch=main");
    runs[1] = pet("--json");
    runs[2] = pet("--json", "--offline");
    unsetenv("DUNGEON_DEBUG");
    assert_string_equal(loopback_requests(server), "");
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_string_equal(inner_field(runs[i], "signals", "ci"),
                            "{\"failing\": true, \"fail_streak\": 1}");
        assert_lacks(runs[i].err, "made-up-token");
    }
    process_run(&process,
                &(struct process_spec){.argv = WORDS("grep", "-r", "made-up-token", home, repo)},
                NULL, &error);
    assert_int_equal(process.status, 1);

    sandbox_git(repo, "checkout", "-qb", "other");
    loopback_answer(server, 403, "x-ratelimit-remaining: 4999\r\n", "{\"message\": \"No access\"}");
    assert_contains(pet("--json").err, "(HTTP 403: No access); check that the token");
    unsetenv("DUNGEON_GITHUB_TOKEN");
    loopback_close(server);
}

static void on_a_terminal_it_moves_and_stays_on_the_screen(void **state)
{
    struct console *console = console_run("pet", "-C", repo, "--name", "Pip");

    (void)state;
    assert_int_equal(console_wait(console), 0);
    assert_true(console_is_restored(console));

    const char *screen = console_screen(console);
    assert_contains(screen, " 91 =    2 TODO, 1 FIXME");
    assert_contains(screen, "next run: ");
    assert_lacks(strstr(screen, "Pip") + 1, "Pip");
    assert_true(console->bytes_read > 3 * strlen(screen));
    console_close(console);
}

static void watch_fills_the_screen_until_it_is_left(void **state)
{
    (void)state;
    pet("--baseline");
    sandbox_write(repo, "src/plans.c", "// HACK HACK HACK HACK HACK HACK\n");
    pet("--offline");
    sandbox_write(repo, "src/plans.c", "// HACK HACK HACK\n");

    struct console *console = console_run("pet", "-C", repo, "--watch");
    console_expect(console, " 76 ↑24  ▇▄▅        +3 HACK");
    console_expect(console, "Clear the HACK at src/plans.c:1");
    assert_true(console->alternate_screen);
    console_type(console, "q");
    assert_int_equal(console_wait(console), 0);
    assert_true(console_is_restored(console));
    console_close(console);
}

static void the_card_replaces_only_an_svg_or_an_empty_file(void **state)
{
    static const char *const KEPT[] = {"int main;\n", "<html><svg></svg></html>\n",
                                       "<svg></svg>\n# Title\n", "puts(\"<svg>\");\n"};
    static const char *const REPLACED[] = {
        "", "<svg/>", "<?xml version=\"1.0\"?>\n<!-- a > b -->\n<svg></svg>\n"};

    (void)state;
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        const char *card = sandbox_write(home, "card.svg", KEPT[i]);
        struct printout run = pet("--card", card);

        assert_int_equal(run.status, 1);
        assert_contains(run.err, "card.svg exists and is not an SVG, so it was left alone");
        assert_string_equal(sandbox_read(card), KEPT[i]);
    }
    for (int i = 0; i < COUNT_OF(REPLACED); i++) {
        const char *card = sandbox_write(home, "card.svg", REPLACED[i]);

        assert_int_equal(pet("--card", card).status, 0);
        assert_int_equal(pet("--card", card, "--name", "Pip").status, 0);
        assert_contains(sandbox_read(card), "<title>Pip is thriving</title>");
    }
}

static void a_dash_sends_the_card_to_stdout(void **state)
{
    const char *card = sandbox_text("%s/card.svg", home);
    struct printout run = pet("--card", "-");

    (void)state;
    pet("--card", card);

    /* What it says, further on, depends on the second of the check-in. */
    assert_memory_equal(run.out, sandbox_read(card), strstr(run.out, "</g>") - run.out);
    assert_contains(run.out, "</svg>\n");
    assert_string_equal(run.err, "");
    assert_int_equal(pet("--card", "-", "--json").status, 2);
}

static void with_git_absent_or_hung_a_subfolder_has_the_work_trees_pet(void **state)
{
    const char *path = sandbox_text("%s", getenv("PATH"));
    const char *tools = sandbox_folder(), *inside = sandbox_text("%s/src", repo);

    (void)state;
    pet("--name", "Pip");
    sandbox_script(tools, "git", sandbox_text("printf x >>'%s/calls'; exec sleep 600", tools));
    for (int is_absent = 0; is_absent <= 1; is_absent++) {
        int64_t start = clock_monotonic_ms();

        setenv("PATH", is_absent ? repo : sandbox_text("%s:%s", tools, path), 1);
        struct printout run = program_run("pet", "--json", "-C", inside);
        setenv("PATH", path, 1);

        assert_in_range(clock_monotonic_ms() - start, 0, 9000);
        assert_string_equal(program_field(run.out, "name"), "Pip");
        assert_string_equal(inner_field(run, "signals", "todo"), "null");
    }
    /* Only the two questions that locate the repository were put to it. */
    assert_string_equal(sandbox_read(sandbox_text("%s/calls", tools)), "xx");
}

static void the_prompt_prefers_the_work_trees_pet_to_a_subfolders(void **state)
{
    (void)state;
    repo = sandbox_folder();
    sandbox_write(repo, "src/a.c", "int a;\n");

    const char *inside = sandbox_text("%s/src", repo);
    program_run("pet", "-C", inside, "--name", "Stray");
    sandbox_git(repo, "init", "-q");
    pet("--name", "Pip");
    assert_string_equal(
        program_field(program_run("pet", "--prompt", "--json", "-C", inside).out, "name"), "Pip");
}

static void a_flag_or_a_key_opens_the_advised_marker(void **state)
{
    const char *log = sandbox_text("%s/log", home);
    const char *opened = sandbox_text("+2 %s/src/plans.c\n", repo);

    (void)state;
    setenv("VISUAL", sandbox_script(home, "edit", sandbox_text("echo \"$@\" >>'%s'", log)), 1);
    sandbox_write(repo, "src/plans.c", "int a;\n// FIXME: leaks on error\n");
    assert_contains(pet("--text").out, "Next: Clear the FIXME at src/plans.c:2: leaks on error\n");
    assert_string_equal(inner_field(pet("--json"), "advice", "line"), "2");
    assert_lacks(pet("--json", "--private").out, "plans");
    assert_int_equal(pet("--edit").status, 0);
    assert_string_equal(sandbox_read(log), opened);

    struct console *console = console_run("pet", "-C", repo, "--watch");
    console_expect(console, "E edit");
    console_type(console, "Eq");
    assert_int_equal(console_wait(console), 0);
    console_close(console);
    assert_string_equal(sandbox_read(log), sandbox_text("%s%s", opened, opened));

    sandbox_write(repo, "src/plans.c", "int a;\n");
    assert_contains(pet("--edit").err, "no marker to open");
    assert_int_equal(pet("--edit", "--json").status, 2);
    unsetenv("VISUAL");
}

static void six_unresolved_files_are_a_merge_to_resolve(void **state)
{
    (void)state;
    sandbox_git(repo, "branch", "side");
    for (const char *const *branch = WORDS("side", "main"); *branch; branch++) {
        sandbox_git(repo, "checkout", "-q", *branch);
        for (int i = 0; i < 6; i++)
            sandbox_write(repo, sandbox_text("%d.c", i), *branch);
        sandbox_commit(repo);
    }
    sandbox_run_git(repo, WORDS("merge", "side"), 1);
    assert_contains(pet("--offline").out, "Next: Resolve the merge: 6 files are in conflict.\n");
}

static void run_shell(const char *shell, const char *script, struct buffer *out)
{
    struct process process;
    struct error error;

    if (!process_run(
            &process,
            &(struct process_spec){.argv = WORDS(shell, "-c", script), .timeout_ms = 60000}, out,
            &error))
        fail_msg("%s", error.message);
}

static void let_a_month_pass(void)
{
    struct error error;
    struct pet stored;

    assert_int_equal(pet_file_read(state_dir, &stored, &error), PET_FILE_LOADED);
    stored.born_at = stored.checked_at = stored.fed_at = clock_wall_seconds() - 30 * PET_DAY;
    assert_true(pet_file_write(state_dir, &stored, &error));
}

static void the_prompt_follows_the_clock_and_new_commits(void **state)
{
    const char *commit = sandbox_text("GIT_COMMITTER_DATE='%lld +0000' git -C '%s' -c user.name=a "
                                      "-c user.email=a@b commit -q --allow-empty -m more",
                                      (long long)clock_wall_seconds(), repo);

    (void)state;
    pet("--name", "Pip");
    let_a_month_pass();
    assert_contains(pet("--prompt").out, "Pip: critical");
    sandbox_git(repo, "checkout", "-qb", "other");
    assert_contains(pet("--prompt").out, "Pip: critical");
    run_shell("sh", commit, NULL);
    assert_contains(pet("--prompt").out, "Pip: thriving");

    sandbox_git(repo, "config", "core.logAllRefUpdates", "false");
    assert_int_equal(unlink(sandbox_text("%s/.git/logs/HEAD", repo)), 0);
    run_shell("sh", commit, NULL);
    assert_contains(pet("--prompt").out, "Pip: thriving");
}

/* Runs the manual's recipe for `shell` in the repo, and then `show`. */
static void assert_recipe_is_literal(const char *shell, const char *show)
{
    const char *fence = strstr(sandbox_read("docs/pet.md"), sandbox_text("```%s\n", shell));
    const char **argv = program_argv(WORDS(NULL));
    struct arena arena = {0};
    struct buffer out = {0};

    assert_non_null(fence);

    const char *recipe = strchr(fence, '\n');
    sandbox_script(home, "dungeon",
                   sandbox_text("exec '%s' \"$@\" -C '%s'", path_resolve(&arena, *argv), repo));
    run_shell(shell,
              sandbox_text("cd '%s'\n%s%.*s%s", home,
                           *shell == 'f' ? "set PATH $PWD $PATH" : "PATH=$PWD:$PATH",
                           (int)(strstr(recipe, "```") - recipe), recipe, show),
              &out);
    assert_contains(buffer_text(&out), "100%done $(id) `id` \\n!: ");
    buffer_free(&out);
    arena_free(&arena);
    free(argv);
}

static void the_manuals_recipes_keep_a_name_literal(void **state)
{
    (void)state;
    pet("--name", "100%done $(id) `id` \\n!");
    assert_recipe_is_literal("zsh", "setopt prompt_subst; $precmd_functions; print -rP -- $PROMPT");
    assert_recipe_is_literal("fish", "fish_right_prompt");
}

static void a_huge_report_is_read_in_bounded_memory(void **state)
{
    FILE *report = fopen(sandbox_text("%s/lcov.info", repo), "w");
    struct buffer lines = {0};
    struct rusage before, after;

    (void)state;
    pet("--json");
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &before), 0);
    for (int line = 1; line <= 1000; line++)
        buffer_printf(&lines, "DA:%d,%d\n", line, line % 4);
    for (int i = 0; ftell(report) < 100 << 20; i++)
        fprintf(report, "SF:%d.c\n%send_of_record\n", i, lines.bytes);
    assert_int_equal(fclose(report), 0);
    buffer_free(&lines);

    struct printout run = pet("--json");
    assert_string_equal(inner_field(run, "signals", "coverage"), "0.75");
    assert_string_equal(program_field(run.out, "coverage_report"), "lcov.info");
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &after), 0);
    assert_in_range(after.ru_maxrss - before.ru_maxrss, 0, 48 * MIB);
    unlink(sandbox_text("%s/lcov.info", repo));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(json_has_the_promised_shape, make_repo),
        cmocka_unit_test_setup(a_pipe_gets_plain_text_and_private_hides_names, make_repo),
        cmocka_unit_test_setup(a_baseline_makes_only_growth_cost, make_repo),
        cmocka_unit_test_setup(the_prompt_starts_no_process_and_writes_nothing, make_repo),
        cmocka_unit_test_setup(the_card_escapes_the_name, make_repo),
        cmocka_unit_test_setup(bad_usage_changes_nothing, make_repo),
        cmocka_unit_test_setup(a_damaged_file_is_kept_and_the_user_told_once, make_repo),
        cmocka_unit_test_setup(a_file_that_cannot_be_written_fails_only_a_change, make_repo),
        cmocka_unit_test_setup(outside_git_everything_is_unknown, make_repo),
        cmocka_unit_test_setup(a_real_fix_cheers_it, make_repo),
        cmocka_unit_test_setup(check_finds_mistakes_in_a_mods_pets, make_repo),
        cmocka_unit_test_setup(ci_is_asked_once_and_the_token_is_kept_nowhere, make_repo),
        cmocka_unit_test_setup(on_a_terminal_it_moves_and_stays_on_the_screen, make_repo),
        cmocka_unit_test_setup(watch_fills_the_screen_until_it_is_left, make_repo),
        cmocka_unit_test_setup(the_card_replaces_only_an_svg_or_an_empty_file, make_repo),
        cmocka_unit_test_setup(a_dash_sends_the_card_to_stdout, make_repo),
        cmocka_unit_test_setup(with_git_absent_or_hung_a_subfolder_has_the_work_trees_pet,
                               make_repo),
        cmocka_unit_test_setup(the_prompt_prefers_the_work_trees_pet_to_a_subfolders, make_repo),
        cmocka_unit_test_setup(a_flag_or_a_key_opens_the_advised_marker, make_repo),
        cmocka_unit_test_setup(six_unresolved_files_are_a_merge_to_resolve, make_repo),
        cmocka_unit_test_setup(the_prompt_follows_the_clock_and_new_commits, make_repo),
        cmocka_unit_test_setup(the_manuals_recipes_keep_a_name_literal, make_repo),
        cmocka_unit_test_setup(a_huge_report_is_read_in_bounded_memory, make_repo),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
