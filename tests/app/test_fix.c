/* A fix is paid for on the spot: from a TODO's monster, through $EDITOR, to the replay. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "repo/repo.h"
#include "rules/rulebook.h"
#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

#define TODO "/* TODO: handle CRLF line ends */"
#define REMOVE "sed -i.bak /TODO/d \"$2\""

enum { TODO_LINE = 101, MAX_STEPS = 400, MAX_SEEDS = 20 };

static const char *root, *save;

static const struct stage *stage_of(const struct session *session)
{
    return &session_game(session)->stage;
}

static int distance_to(const struct stage *stage, entity e)
{
    return point_distance(world_where(&stage->world, stage->world.run.player),
                          world_where(&stage->world, e));
}

/* False if the pet, or the way there, did for the monster first. */
static bool walk_up_to_the_marker(struct session *session)
{
    const struct stage *stage = stage_of(session);

    runs_wait(session, 0);
    for (int step = 0; step < MAX_STEPS && runs_marker_monster(stage); step++) {
        if (distance_to(stage, runs_marker_monster(stage)) == 1)
            return true;
        runs_step_toward(session, runs_marker_monster(stage));
    }
    return false;
}

/* Leaves `save` with the player beside the monster of the one marker in `root`. */
static void meet(bool is_shared)
{
    struct repo repo;
    struct error error;
    bool has_met = false;

    program_new_home();
    save = sandbox_text("%s/run.save", sandbox_folder());
    assert_true(repo_open(&repo, &(struct repo_request){.directory = root}, &error));
    for (int seed = 1; seed <= MAX_SEEDS && !has_met; seed++) {
        struct session_start start = runs_plain("quest", seed);

        start.atlas = &repo.atlas;
        start.survey = &repo.survey;
        start.setup.shared = is_shared;

        struct session *session =
            session_start(&start, &(struct session_options){.save_path = save}, &error);
        has_met = walk_up_to_the_marker(session);
        runs_leave(session);
    }
    repo_close(&repo);
    assert_true(has_met);
}

static void write_source(const char *comment)
{
    sandbox_write(root, "parse.c", sandbox_text("%s%s\n", sandbox_code("parse", 20), comment));
}

static void meet_in_a_repo(const char *comment, bool is_shared)
{
    root = sandbox_repo();
    write_source(comment);
    sandbox_commit(root);
    meet(is_shared);
}

static void set_editor(const char *commands)
{
    setenv("VISUAL", "", 1);
    setenv("EDITOR", sandbox_script(sandbox_folder(), "editor", commands), 1);
}

/*
 * Whether pressing E with this editor, on a work tree as it was committed, rids us of the monster.
 */
static bool pays(const char *commands)
{
    set_editor(commands);

    struct printout run = program_run("-C", root, "--load", save, "--keys", "E", "--json");
    assert_int_equal(run.status, 0);
    sandbox_git(root, "checkout", "-q", ".");
    sandbox_git(root, "clean", "-qfd");
    return !strstr(program_field(run.out, "monsters"), "parse.c:");
}

static entity newest_item(const struct stage *before, const struct stage *after)
{
    EACH_ENTITY (e, &after->world, COMPONENT_ITEM)
        if (!world_exists(&before->world, e))
            return e;
    return 0;
}

static void a_todo_removed_in_the_editor_pays_and_replays_without_the_repo(void **state)
{
    const char *replay = sandbox_text("%s/run.replay", sandbox_folder());

    (void)state;
    meet_in_a_repo(TODO, false);
    set_editor(REMOVE);

    struct session *before = runs_open(save, (struct session_options){0});
    const char *told =
        program_feed("edit\n", WORDS("--text", "-C", root, "--load", save, "--save", save)).out;
    assert_contains(told, "Fixed for real!");
    assert_contains(told, "You kill the TODO");

    struct session *after = runs_open(save, (struct session_options){.record_path = replay});
    const struct stage *stage = stage_of(after);
    entity reward = newest_item(stage_of(before), stage);
    assert_int_equal(runs_marker_monster(stage), 0);
    assert_int_equal(stage->world.run.turn, stage_of(before)->world.run.turn);
    assert_int_not_equal(reward, 0);
    for (int step = 0; step < MAX_STEPS && distance_to(stage, reward) > 0; step++)
        runs_step_toward(after, reward);
    assert_true(stage->world.place[slot(reward)].holder == stage->world.run.player);
    runs_leave(after);
    session_free(before);

    assert_string_equal(program_field(program_run("scores", "-C", root, "--json").out, "trophies"),
                        "[]");
    sandbox_commit(root);
    sandbox_git(root, "rm", "-q", "parse.c.bak");
    sandbox_commit(root);
    assert_contains(program_run("scores", "-C", root).out, "TODO parse.c:101: handle CRLF");

    assert_int_equal(rename(root, sandbox_text("%s-gone", root)), 0);
    program_new_home();
    assert_contains(program_run("replay", replay, "--verify").out, "verified: ");
}

static void e_beside_a_monster_opens_its_marker(void **state)
{
    const char *log = sandbox_text("%s/log", sandbox_folder());

    (void)state;
    meet_in_a_repo(TODO, false);
    assert_false(pays(sandbox_text("echo \"$@\" > '%s'", log)));
    assert_string_equal(sandbox_read(log), sandbox_text("+%d %s/parse.c\n", TODO_LINE, root));
}

static void only_a_marker_that_is_gone_pays(void **state)
{
    (void)state;
    meet_in_a_repo(TODO, false);
    assert_false(pays("sed -i.bak 's/handle CRLF line ends/see to it later/' \"$2\""));
    assert_false(pays("sed -i.bak 's/TODO: //' \"$2\""));
    assert_false(pays("sed -i.bak 's/TODO/todo/' \"$2\""));
    assert_false(pays("sed -i.bak -e '1i\\\n" TODO "' -e /TODO/d \"$2\""));
    assert_false(pays("grep TODO \"$2\" > \"${2%.c}2.c\"; " REMOVE));
    assert_false(pays("mv \"$2\" \"$2.txt\""));
    assert_true(pays(REMOVE));
    assert_true(pays(REMOVE "; exit 1"));
    assert_true(pays("sed -i.bak -e 's/.*TODO.*/int crlf;/' -e 's/$/\r/' \"$2\""));

    /* On a branch that never had it, nobody has fixed it. */
    sandbox_git(root, "checkout", "-q", "--orphan", "other");
    write_source("");
    sandbox_commit(root);
    assert_false(pays("true"));
}

static void outside_git_the_edit_itself_is_judged(void **state)
{
    (void)state;
    root = sandbox_folder();
    write_source(TODO);
    meet(false);
    set_editor(REMOVE);
    assert_contains(program_run("-C", root, "--load", save, "--keys", "E").out, "Fixed for real!");
}

static void check_refused(void)
{
    struct session *session = runs_open(save, (struct session_options){0});
    struct command fix = {COMMAND_FIX, NOWHERE, runs_marker_monster(stage_of(session)), 0};

    assert_int_equal(session_play(session, fix), REFUSAL_IMPOSSIBLE);
    session_free(session);
}

static void a_shared_run_gains_nothing(void **state)
{
    (void)state;
    meet_in_a_repo(TODO, true);
    set_editor(REMOVE);
    assert_string_equal(program_run("-C", root, "--load", save, "--keys", "E", "--json").out,
                        program_run("-C", root, "--load", save, "--keys", "", "--json").out);
    assert_contains(program_run("-C", root, "--load", save, "--keys", "E").out, "shared run");
    check_refused();

    for (const char *const *seed = WORDS("7", "daily", "random"); *seed; seed++) {
        program_run("-C", root, "--seed", *seed, "--save", save, "--keys", "");

        struct session *session = runs_open(save, (struct session_options){0});
        assert_int_equal(stage_of(session)->world.setup.shared, strcmp(*seed, "random") != 0);
        session_free(session);
    }
}

static void debt_earns_nothing(void **state)
{
    (void)state;
    meet_in_a_repo("int x; // NOLINT", false);
    assert_false(pays("sed -i.bak /NOLINT/d \"$2\""));
    check_refused();
}

/* How many of the later floors have the monster, if it is fixed on the first or left alone. */
static int floors_haunted(bool is_fixed)
{
    struct session *session = runs_open(save, (struct session_options){0});
    const struct stage *saved = stage_of(session);
    struct game *game = game_new(&RULEBOOK, saved->content, saved->atlas);

    game->stage.world = saved->world;
    game_resume(game);

    struct command fix = {COMMAND_FIX, NOWHERE, runs_marker_monster(&game->stage), 0};
    int count = 0;

    if (is_fixed) {
        assert_int_equal(game_play(game, fix), REFUSAL_NONE);
        assert_int_equal(game_play(game, fix), REFUSAL_IMPOSSIBLE);
    }
    while (game->stage.world.run.floor < stage_last_floor(&game->stage)) {
        game_skip_floor(game);
        count += runs_marker_monster(&game->stage) != 0;
    }
    game_free(game);
    session_free(session);
    return count;
}

static void a_marker_pays_once_in_a_run(void **state)
{
    (void)state;
    meet_in_a_repo(TODO, false);
    assert_int_not_equal(floors_haunted(false), 0);
    assert_int_equal(floors_haunted(true), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_todo_removed_in_the_editor_pays_and_replays_without_the_repo),
        cmocka_unit_test(e_beside_a_monster_opens_its_marker),
        cmocka_unit_test(only_a_marker_that_is_gone_pays),
        cmocka_unit_test(outside_git_the_edit_itself_is_judged),
        cmocka_unit_test(a_shared_run_gains_nothing),
        cmocka_unit_test(debt_earns_nothing),
        cmocka_unit_test(a_marker_pays_once_in_a_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
