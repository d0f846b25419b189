/* One dungeon for a team: the daily's commit, what is ranked, and the board of a shared folder. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

#define DAY "2024-03-10"
#define EVE "2024-03-09T23:59:59Z"
#define DAWN "2024-03-10T00:00:00Z"

/* Repeats a round of commands until the run ends. Each round waits, so that any foe can win. */
static struct printout play_to_the_end(const char *round, const char *const *args)
{
    struct buffer script = {0};

    for (int i = 0; i < 1500; i++)
        buffer_add_text(&script, round);

    struct printout printout = program_feed(script.bytes, args);
    buffer_free(&script);
    assert_int_equal(printout.status, 0);
    assert_contains(printout.out, "\ndungeon --rules ");
    return printout;
}

#define MEEKLY "explore\nwait\nwait\ndown\n"
#define BOLDLY "explore\nfight\nfight\nfight\nwait\ndown\n"

static const char *commit_at(const char *repo, const char *date, const char *name)
{
    struct process process;
    struct error error;

    sandbox_write(repo, sandbox_text("%s.c", name), sandbox_code(name, 30));
    sandbox_commit(repo);

    struct process_spec spec = {
        .argv = WORDS("git", "-C", repo, "commit", "-q", "--amend", "--no-edit"),
        .env = WORDS("GIT_COMMITTER_NAME=Test Author", "GIT_COMMITTER_EMAIL=author@example.invalid",
                     sandbox_text("GIT_COMMITTER_DATE=%s", date)),
    };
    assert_true(process_run(&process, &spec, NULL, &error));
    return sandbox_git(repo, "rev-parse", "HEAD");
}

static const char *clone_as(const char *origin, const char *player)
{
    const char *clone = sandbox_folder();

    sandbox_git(clone, "clone", "-q", origin, ".");
    sandbox_git(clone, "config", "user.name", player);
    return clone;
}

static const char *daily_commit(const char *repo, const char *day)
{
    return program_field(program_run("scan", "-C", repo, "--seed", day, "--json").out, "head");
}

/* A member of one summary that `scores --json` printed, as program_field gives it. */
static const char *score_field(const char *text, int index, const char *name)
{
    json_t *json = json_loads(text, 0, NULL);
    char *summary = json_dumps(json_array_get(json_object_get(json, "scores"), index), 0);

    assert_non_null(summary);

    const char *field = program_field(summary, name);
    free(summary);
    json_decref(json);
    return field;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void three_clones_play_one_daily_and_one_board_ranks_them(void **state)
{
    static const char *const PLAYERS[] = {"first", "second", "third"};
    static const char *const ZONES[] = {"AAA-14", "BBB+11", "UTC"};
    const char *origin = sandbox_repo(), *folder = sandbox_folder(), *clones[3];
    const char *old = commit_at(origin, "2024-03-01T12:00:00Z", "old");
    const char *eve = commit_at(origin, EVE, "eve");

    (void)state;
    clones[0] = clone_as(origin, PLAYERS[0]);
    commit_at(origin, DAWN, "dawn");
    clones[1] = clone_as(origin, PLAYERS[1]);
    clones[2] = clone_as(origin, PLAYERS[2]);
    commit_at(clones[0], EVE, "unpushed");
    sandbox_git(clones[1], "checkout", "-qb", "topic", old);
    commit_at(clones[1], EVE, "topic");
    sandbox_git(clones[2], "checkout", "-q", "--detach", old);
    sandbox_write(clones[2], "old.c", "/* TODO: not committed */\n");
    for (int i = 0; i < 3; i++) {
        const char *replay = sandbox_text("%s/%d.replay", folder, i);

        program_new_home();
        setenv("TZ", ZONES[i], 1);

        const char *told = play_to_the_end(i == 1 ? BOLDLY : MEEKLY,
                                           WORDS("--text", "-C", clones[i], "--rules=arcade",
                                                 "--seed", DAY, "--record", replay))
                               .out;
        assert_contains(told, sandbox_text("in the daily of " DAY " at commit %.12s\n"
                                           "dungeon --rules arcade --seed " DAY "\n",
                                           eve));
    }

    const char *board = program_run("scores", "--from", folder).out;
    const char *json = program_run("scores", "--from", folder, "--json").out;
    assert_int_equal(count_of(board, ", board "), 1);
    assert_contains(board, sandbox_text("Daily of " DAY " (arcade) at commit %.12s", eve));
    assert_lacks(board, "content");
    assert_string_equal(score_field(json, 0, "player"), "second");
    for (int i = 0; i < 3; i++) {
        assert_contains(board, PLAYERS[i]);
        assert_string_equal(score_field(json, i, "place"), i == 0 ? "1" : "2");
        assert_string_equal(score_field(json, i, "daily"), DAY);
        assert_string_equal(score_field(json, i, "attempt"), "1");
        assert_string_equal(score_field(json, i, "verified"), "true");
    }
    for (const char *const *form = WORDS("--private", "--json"); *form; form++) {
        const char *hidden = program_run("scores", "--from", folder, "--private", *form).out;

        assert_lacks(hidden, "second");
        assert_lacks(hidden, sandbox_text("%.12s", eve));
    }
}

static void committing_a_todo_leaves_todays_daily_as_it_was(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    commit_at(repo, EVE, "eve");

    const char *before = program_run("map", "-C", repo, "--seed=daily", "--json").out;
    const char *game = program_run("-C", repo, "--seed=daily", "--keys=oo", "--json").out;
    sandbox_write(repo, "eve.c", "/* TODO: all of it */\n");
    commit_at(repo, "2099-01-01T00:00:00Z", "later");
    assert_contains(before, "eve.c");
    assert_string_equal(program_run("map", "-C", repo, "--seed=daily", "--json").out, before);
    assert_string_equal(program_run("-C", repo, "--seed=daily", "--keys=oo", "--json").out, game);
    assert_string_equal(program_run("-C", repo, "--keys=<Esc>ndoo", "--json").out, game);
    assert_string_equal(program_run("-C", repo, "--seed", DAY, "--keys=<Esc>ndoo", "--json").out,
                        game);
    assert_string_equal(
        program_run("-C", repo, "--seed=daily", "--keys=<Esc>n<Enter>", "--json").out,
        program_run("-C", repo, "--keys=", "--json").out);
}

static void the_daily_keeps_to_the_default_branch_as_it_stood(void **state)
{
    const char *repo = sandbox_repo(), *shallow = sandbox_folder();
    const char *first = commit_at(repo, "2024-03-01T12:00:00Z", "first");

    (void)state;
    sandbox_git(repo, "checkout", "-qb", "topic");
    commit_at(repo, EVE, "topic");
    sandbox_git(repo, "checkout", "-q", "main");
    sandbox_git(repo, "merge", "-q", "--no-ff", "--no-commit", "topic");

    const char *merge = commit_at(repo, DAWN, "merge");
    assert_string_equal(daily_commit(repo, DAY), first);
    assert_string_equal(daily_commit(repo, "2024-03-11"), merge);
    assert_string_equal(daily_commit(repo, "2020-01-01"), first);
    assert_string_equal(daily_commit(repo, "1970-01-01"), first);
    sandbox_git(shallow, "clone", "-q", "--depth=1", sandbox_text("file://%s", repo), ".");
    assert_contains(program_run("scan", "-C", shallow, "--seed", DAY).err, "--unshallow");
    sandbox_git(repo, "branch", "-m", "main", "odd");
    assert_contains(program_run("scan", "-C", repo, "--seed", DAY).err, "no default branch");
}

static void the_line_to_share_carries_the_paths(void **state)
{
    const char *repo = sandbox_repo(), *replay = sandbox_text("%s/r", sandbox_folder());

    (void)state;
    for (const char *const *name = WORDS("src/a b/x.c", "src/a b/y.c", "z.c"); *name; name++)
        sandbox_write(repo, *name, sandbox_code("walk", 30));
    sandbox_commit(repo);

    const char *game = program_run("-C", sandbox_text("%s/src", repo), "--seed=5", "--path=a b",
                                   "--exclude=a b/y*", "--keys=", "--record", replay)
                           .out;
    assert_contains(program_run("replay", replay, "--verify").out,
                    " --seed 5 --path 'src/a b' --exclude 'a b/y*' --exclude 'src/a b/y*'\n");
    assert_string_equal(program_run("-C", repo, "--seed=5", "--path=src/a b", "--exclude=a b/y*",
                                    "--exclude=src/a b/y*", "--keys=")
                            .out,
                        game);
    assert_lacks(program_run("replay", replay, "--verify", "--private").out, "src");
}

static void of_three_lives_from_one_save_only_the_first_is_ranked(void **state)
{
    const char *save = sandbox_text("%s/run.save", program_new_home());

    (void)state;
    program_feed("wait\n", WORDS("--text", "--no-repo", "--rules=arcade", "--save", save));
    for (int life = 0; life < 3; life++)
        play_to_the_end(MEEKLY, WORDS("--text", "--no-repo", "--load", save));

    const char *json = program_run("scores", "--no-repo", "--json").out;
    assert_string_equal(score_field(json, 0, "attempt"), "1");
    for (int i = 0; i < 3; i++) {
        const char *replay = score_field(json, i, "replay");
        const char *verdict = program_run("replay", replay, "--json").out;

        assert_string_equal(program_field(verdict, "verified"), "true");
        assert_string_equal(program_field(verdict, "ranked"), i == 0 ? "true" : "false");
        assert_string_equal(score_field(json, i, "ranked"), i == 0 ? "true" : "false");
        for (const char *const *own = WORDS("id", "replay", "attempt"); *own; own++)
            assert_string_not_equal(score_field(json, i, *own),
                                    score_field(json, (i + 1) % 3, *own));
    }
}

static void a_run_given_up_counts_as_an_attempt_and_stays_over(void **state)
{
    const char *save = sandbox_text("%s/run.save", program_new_home());

    (void)state;
    program_feed("abandon yes\n", WORDS("--text", "--no-repo", "--rules=arcade", "--save", save));
    play_to_the_end(MEEKLY, WORDS("--text", "--no-repo", "--rules=arcade", "--private"));
    assert_contains(play_to_the_end(MEEKLY, WORDS("--text", "--no-repo", "--load", save)).out,
                    "(unranked)");

    const char *json = program_run("scores", "--no-repo", "--json").out;
    assert_string_equal(score_field(json, 0, "attempt"), "2");
    assert_string_equal(score_field(json, 0, "player"), "null");
    assert_string_not_equal(score_field(json, 1, "player"), "null");
}

static void check_ranked(const char *path, const char *expected)
{
    const char *verdict = program_run("replay", path, "--json").out;

    assert_string_equal(program_field(verdict, "verified"), "true");
    assert_string_equal(program_field(verdict, "ranked"), expected);
}

static void keys_and_the_bot_are_unranked(void **state)
{
    const char *home = program_new_home();
    const char *save = sandbox_text("%s/save", home), *replay = sandbox_text("%s/replay", home);

    (void)state;
    program_run("--no-repo", "--keys=..", "--record", replay);
    check_ranked(replay, "false");
    program_run("bot", "--no-repo", "--rules=arcade", "--record", replay);
    check_ranked(replay, "false");
    program_feed("wait\n", WORDS("--text", "--no-repo", "--save", save));
    check_ranked(save, "true");
    program_run("--no-repo", "--load", save, "--save", save, "--keys=.");
    program_feed("wait\n", WORDS("--text", "--no-repo", "--load", save, "--save", save));
    check_ranked(save, "false");
}

/* A finished, ranked run of arcade in `folder`. */
static const char *record(const char *folder, const char *name, struct session_start start)
{
    const char *path = sandbox_text("%s/%s", folder, name);
    struct error error;
    struct session *session = session_start(
        &start, &(struct session_options){.record_path = path, .player = name}, &error);

    runs_play(session, 2, 100000);
    runs_leave(session);
    return path;
}

static void a_board_holds_one_dungeon_only(void **state)
{
    const char *folder = sandbox_folder();
    struct session_start start = runs_plain("arcade", 1);
    struct atlas other = *runs_atlas();

    (void)state;
    record(folder, "plain", start);
    record(folder, "rival", start);
    record(folder, "seed", runs_plain("arcade", 2));
    start.setup.solo = true;
    record(folder, "option", start);
    start = runs_plain("arcade", 1);
    other.hot_file = "other.c";
    start.atlas = &other;
    record(folder, "atlas", start);
    assert_lacks(program_run("scores", "--from", folder).out, "content");

    /* Altered content that leaves every hash as it was. */
    const char *path = record(folder, "doctored", runs_plain("arcade", 1));
    struct run_file *file = runs_unpack(path);
    for (int i = 0; i < file->edition.count; i++) {
        char *bytes =
            arena_copy(&file->arena, file->edition.files[i].bytes, file->edition.files[i].size);

        for (size_t at = 0; at + strlen("Bump things") < file->edition.files[i].size; at++)
            if (memcmp(bytes + at, "Bump things", strlen("Bump things")) == 0)
                bytes[at] = 'J';
        file->edition.files[i].bytes = bytes;
    }
    runs_repack(path, file);

    const char *boards = program_run("scores", "--from", folder).out;
    assert_int_equal(count_of(boards, ", board "), 5);
    assert_int_equal(count_of(boards, "Not this build's content"), 1);
    assert_int_equal(count_of(boards, "\n  1  "), 6);
}

static void what_is_no_sound_replay_is_named_and_skipped(void **state)
{
    const char *folder = sandbox_folder();
    struct session_start start = runs_plain("arcade", 1);

    (void)state;
    sandbox_write(folder, "team/.hidden", "");

    const char *honest = record(folder, "team/%s%n$(x)", start);
    assert_int_equal(link(honest, sandbox_text("%s/copy", folder)), 0);
    assert_int_equal(truncate(record(folder, "cut", start), 5000), 0);
    assert_int_equal(truncate(sandbox_write(folder, "film", ""), 1 << 30), 0);
    assert_int_equal(mkfifo(sandbox_text("%s/pipe", folder), 0600), 0);
    sandbox_write(folder, "notes\033[2J", "hello");

    const char *path = record(folder, "boast", start);
    struct run_file *file = runs_unpack(path);
    file->summary.score += 1000;
    runs_repack(path, file);
    file = runs_unpack(path = record(folder, "escape", start));
    strcpy(file->summary.player, "\033[2J");
    runs_repack(path, file);
    start.setup.unranked = true;
    record(folder, "restarted", start);

    struct printout board = program_run("scores", "--from", folder);
    const char *json = program_run("scores", "--from", folder, "--json").out;
    assert_int_equal(board.status, 0);
    assert_int_equal(count_of(board.out, "team/%s%n$(x)"), 1);
    assert_int_equal(count_of(board.out, "\n  1  "), 1);
    assert_int_equal(count_of(board.out, "\n  -  "), 1);
    assert_lacks(sandbox_text("%s%s", board.out, board.err), "\033");
    assert_contains(board.err, "skipped: ");
    assert_lacks(board.out, "boast");
    assert_lacks(json, ".hidden");
    for (const char *const *name = WORDS("cut", "film", "pipe", "notes", "boast", "escape"); *name;
         name++)
        assert_contains(program_field(json, "skipped"), sandbox_text("%s/%s", folder, *name));
    assert_string_equal(score_field(json, 2, "verified"), "false");
    assert_string_equal(score_field(json, 2, "place"), "null");
    assert_int_equal(program_run("scores", "--from", honest).status, 1);
    assert_contains(program_run("scores", "--from", sandbox_folder()).out, "No replays");
}

static void a_save_played_twice_on_two_machines_takes_one_place(void **state)
{
    const char *save = sandbox_text("%s/run.save", program_new_home()), *folder = sandbox_folder();

    (void)state;
    program_feed("wait\n", WORDS("--text", "--no-repo", "--rules=arcade", "--save", save));
    for (int i = 0; i < 2; i++) {
        program_new_home();
        play_to_the_end(i ? BOLDLY : MEEKLY, WORDS("--text", "--no-repo", "--load", save,
                                                   "--record", sandbox_text("%s/%d", folder, i)));
    }

    const char *json = program_run("scores", "--from", folder, "--json").out;
    assert_string_equal(score_field(json, 0, "place"), "1");
    assert_string_equal(score_field(json, 1, "place"), "null");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_clones_play_one_daily_and_one_board_ranks_them),
        cmocka_unit_test(committing_a_todo_leaves_todays_daily_as_it_was),
        cmocka_unit_test(the_daily_keeps_to_the_default_branch_as_it_stood),
        cmocka_unit_test(the_line_to_share_carries_the_paths),
        cmocka_unit_test(of_three_lives_from_one_save_only_the_first_is_ranked),
        cmocka_unit_test(a_run_given_up_counts_as_an_attempt_and_stays_over),
        cmocka_unit_test(keys_and_the_bot_are_unranked),
        cmocka_unit_test(a_board_holds_one_dungeon_only),
        cmocka_unit_test(what_is_no_sound_replay_is_named_and_skipped),
        cmocka_unit_test(a_save_played_twice_on_two_machines_takes_one_place),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
