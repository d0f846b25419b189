/* Real fixes pay: from meeting a TODO in a real repo to its grave and trophy. */
#include "app/run/graves.h"
#include "support/console.h"
#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

#define TODO "/* TODO: handle CRLF line ends */\n"

static void write_source(const char *root, const char *name, const char *comment)
{
    sandbox_write(root, name, sandbox_text("%s%s", sandbox_code("parse", 20), comment));
}

/* A new repo whose one TODO has been met, or else has only been on a floor that was played. */
static const char *played_repo(bool meets)
{
    const char *root = sandbox_repo();
    struct repo repo;
    struct error error;

    program_new_home();
    write_source(root, "parse.c", TODO);
    sandbox_commit(root);
    assert_true(repo_open(&repo, &(struct repo_request){.directory = root}, &error));

    struct session_start start = runs_plain("quest", repo.survey.seed);
    start.atlas = &repo.atlas;
    start.survey = &repo.survey;
    if (!meets) /* so short a file is all in the first room */
        start.setup.nummon = 0;

    struct session *session =
        session_start(&start, &(struct session_options){repo.state_dir, .autosaves = true}, &error);
    runs_wait(session, 0);
    for (int step = 0; meets && step < 500 && session_notes(session)->met_count == 0; step++)
        runs_step_toward(session, runs_marker_monster(&session_game(session)->stage));
    assert_int_equal(session_notes(session)->met_count, meets);
    runs_leave(session);
    repo_close(&repo);
    return root;
}

static const char *trophies(const char *root)
{
    return program_field(program_run("scores", "-C", root, "--json").out, "trophies");
}

/* Starts the real game, quits it, and counts the graves in what it saved. */
static int graves_in_a_run(const char *root, const char *seed)
{
    const char *save = sandbox_text("%s/run.save", sandbox_folder());
    struct console *console = console_run("-C", root, "--seed", seed, "--save", save);
    int count = 0;

    console_expect(console, "parse.c");
    console_type(console, "\003");
    console_wait(console);
    console_close(console);

    struct session *session = runs_open(save, (struct session_options){0});
    const struct view *view = session_view(session);
    for (int i = 0; i < view->features.count; i++) {
        if (view->features.items[i].marker) {
            assert_string_equal(view->features.items[i].marker->text, "handle CRLF line ends");
            count++;
        }
    }
    session_free(session);
    return count;
}

static void a_fix_earns_a_grave_and_a_lasting_trophy(void **state)
{
    const char *root = played_repo(true);

    (void)state;
    write_source(root, "parse.c", "");
    assert_string_equal(trophies(root), "[]");

    const char *commit = sandbox_commit(root);
    assert_int_equal(graves_in_a_run(root, "7"), 0);
    assert_int_equal(graves_in_a_run(root, "daily"), 0);
    assert_int_equal(graves_in_a_run(root, "random"), 1);
    assert_int_equal(graves_in_a_run(root, "random"), 0);
    assert_contains(trophies(root), "handle CRLF line ends");
    assert_contains(trophies(root), commit);
    assert_contains(program_run("scores", "-C", root).out, "Trophies: 1\n");
}

static void assert_earns_nothing(const char *root)
{
    struct repo repo;
    struct error error;

    sandbox_commit(root);
    assert_true(repo_open(&repo, &(struct repo_request){.directory = root}, &error));
    graves_dig(&repo);
    assert_int_equal(repo.atlas.grave_count, 0);
    repo_close(&repo);
    assert_string_equal(trophies(root), "[]");
}

static void moving_rewording_or_renaming_earns_nothing(void **state)
{
    const char *root = played_repo(true);

    (void)state;
    write_source(root, "parse.c", "/* TODO: deal with DOS files */\n");
    assert_earns_nothing(root);

    write_source(root, "parse.c", "");
    sandbox_write(root, "other.c", TODO);
    assert_earns_nothing(root);

    root = played_repo(true);
    sandbox_git(root, "mv", "parse.c", "reader.c");
    assert_earns_nothing(root);
}

static void a_marker_that_was_never_met_earns_nothing(void **state)
{
    const char *root = played_repo(false);

    (void)state;
    write_source(root, "parse.c", "");
    assert_earns_nothing(root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fix_earns_a_grave_and_a_lasting_trophy),
        cmocka_unit_test(moving_rewording_or_renaming_earns_nothing),
        cmocka_unit_test(a_marker_that_was_never_met_earns_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
