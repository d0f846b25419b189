/* The pet in the real game, on a terminal. */
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/run/session.h"
#include "store/state/pet_file.h"
#include "store/state/saved_runs.h"
#include "support/console.h"
#include "support/loopback.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/clock.h"
#include "sys/paths.h"

#define F5 "\033[15~"
#define play(...) console_run("-C", repo, "--quality", "low", __VA_ARGS__)

enum { PATIENT_ROUNDS = 6000, ROUND_MS = 10 };

static const char *repo, *folder;

static void store_crab(int hunger)
{
    struct pet pet;
    struct error error;

    pet_lay(&pet, "crab", "Pip", clock_wall_seconds());
    pet.vitals.of[VITAL_HUNGER] = hunger;
    assert_true(pet_file_write(folder, &pet, &error));
}

/* The stored crab is thriving; a check-in will find the last commit years old. */
static int make_repo(void **state)
{
    struct arena arena = {0};

    (void)state;
    program_new_home();
    repo = sandbox_repo();
    sandbox_write(repo, "a.c", sandbox_code("a", 30));
    sandbox_commit(repo);
    folder = sandbox_text("%s", path_state_dir(&arena, repo));
    arena_free(&arena);
    store_crab(100);
    return 0;
}

static void quit(struct console *console)
{
    console_type(console, "\003");
    assert_int_equal(console_wait(console), 0);
    console_close(console);
}

/* Quits, and tells which talent the run was saved with. */
static const char *saved_talent(struct console *console)
{
    struct arena arena = {0};
    struct error error;

    console_expect(console, "V Pip");
    quit(console);

    struct session *session =
        session_open(saved_runs_newest(&arena, folder), &(struct session_options){0}, &error);
    assert_non_null(session);

    const struct stage *stage = &session_game(session)->stage;
    const char *name =
        sandbox_text("%s", content_def(stage->content, stage->world.setup.talent)->name);
    session_free(session);
    arena_free(&arena);
    return name;
}

static void open_pet_page(struct console *console)
{
    console_expect(console, "Pip");
    console_type(console, "\033");
    console_expect(console, "Menu");
    console_type(console, "p");
}

static void the_stored_mood_fixes_the_talent_for_the_whole_run(void **state)
{
    struct console *console = play("--nummon", "0");

    (void)state;
    open_pet_page(console);
    console_expect(console, "critical crab egg");
    quit(console);
    assert_string_equal(saved_talent(play("--load")), "Hard Shell");
    assert_string_equal(saved_talent(play("--nummon", "0")), "Crabby");
}

static void a_run_that_others_may_repeat_has_no_talent(void **state)
{
    (void)state;
    assert_string_equal(saved_talent(play("--seed", "7")), "");
    assert_string_equal(saved_talent(play("--seed", "daily")), "");
}

static void scripted_keys_meet_a_newborn_and_store_nothing(void **state)
{
    const char *before = sandbox_read(sandbox_text("%s/pet.json", folder));
    const char *hash = program_run("-C", repo, "--keys", "..", "--json").out;

    (void)state;
    assert_contains(program_run("-C", repo, "--keys", "<Esc>p").out, "thriving cat egg");
    assert_string_equal(sandbox_read(sandbox_text("%s/pet.json", folder)), before);
    program_new_home();
    assert_string_equal(program_run("-C", repo, "--keys", "..", "--json").out, hash);
}

static void the_game_never_asks_ci_and_the_pet_remarks(void **state)
{
    struct loopback *server = loopback_open();
    const char *mod = sandbox_write(sandbox_folder(), "mod.yaml",
                                    "pet_moods: [{name: critical, lines: [Feed me.]}]");

    (void)state;
    sandbox_git(repo, "remote", "add", "origin", "https://github.com/me/thing");

    struct console *console = console_open(&(struct console_spec){
        .args = WORDS("-C", repo, "--quality", "low", "--nummon", "0", "--mod", mod),
        .env = WORDS(sandbox_text("DUNGEON_GITHUB_API=%s", loopback_url(server)),
                     "GITHUB_TOKEN=made-up-token"),
    });
    open_pet_page(console);
    console_expect(console, "critical crab egg");
    console_type(console, "\r");
    console_expect(console, "Menu");
    console_type(console, "c");
    for (int i = 0; i < 200 && !strstr(console_screen(console), "Pip: "); i++) {
        console_type(console, ".");
        console_read(console, ROUND_MS);
    }
    console_expect(console, "Pip: \"Feed me.\"");
    quit(console);
    assert_string_equal(loopback_requests(server), "");
    loopback_close(server);
}

static void a_hung_git_holds_up_neither_play_nor_quitting(void **state)
{
    const char *tools = sandbox_folder();
    const char *pipe_path = sandbox_text("%s/pipe", tools);

    (void)state;
    assert_int_equal(mkfifo(pipe_path, 0600), 0);
    sandbox_script(tools, "git",
                   sandbox_text("PATH='%s'; case \" $* \" in *' status '*)\n"
                                "exec 3>'%s'; echo >&3; exec sleep 600; esac\n"
                                "exec git \"$@\"",
                                getenv("PATH"), pipe_path));

    int pipe_end = open(pipe_path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct console *console = console_open(&(struct console_spec){
        .args = WORDS("-C", repo, "--quality", "low", "--nummon", "0"),
        .env = WORDS(sandbox_text("PATH=%s:%s", tools, getenv("PATH"))),
    });
    for (int i = 0; i < PATIENT_ROUNDS && read(pipe_end, (char[1]){0}, 1) != 1; i++)
        console_read(console, ROUND_MS);
    open_pet_page(console);
    console_expect(console, "crab egg");
    quit(console);

    /* The hung git held the pipe open, so its end shows that it did not outlive the game. */
    struct pollfd ending = {.fd = pipe_end, .events = POLLIN};
    assert_int_equal(poll(&ending, 1, PATIENT_ROUNDS * ROUND_MS), 1);
    assert_int_equal(read(pipe_end, (char[1]){0}, 1), 0);
    close(pipe_end);
}

static void a_damaged_pet_does_not_stop_the_game(void **state)
{
    (void)state;
    sandbox_write(folder, "pet.json", "garbage");

    struct console *console = play("--nummon", "0");
    console_expect(console, "egg");
    quit(console);
    assert_string_equal(sandbox_read(sandbox_text("%s/pet.json.bak", folder)), "garbage");
}

static void a_mod_changes_the_pet_in_play_and_its_mistakes_are_told(void **state)
{
    const char *mods = sandbox_folder();
    struct console *console =
        play("--mod", sandbox_write(mods, "m.yaml", "pet_species: {name: crab, tokn: W}"));

    (void)state;
    console_expect(console, "\"tokn\";");
    sandbox_write(mods, "m.yaml", "pet_species: {name: crab, token: W}");
    console_type(console, F5);
    console_expect(console, "W Pip");
    sandbox_write(mods, "m.yaml", "pet_species: {name: crab, token: []}");
    console_type(console, F5);
    console_expect(console, "Not loaded: m.yaml:1:34:");
    assert_contains(console_screen(console), "W Pip");
    quit(console);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_stored_mood_fixes_the_talent_for_the_whole_run, make_repo),
        cmocka_unit_test_setup(a_run_that_others_may_repeat_has_no_talent, make_repo),
        cmocka_unit_test_setup(scripted_keys_meet_a_newborn_and_store_nothing, make_repo),
        cmocka_unit_test_setup(the_game_never_asks_ci_and_the_pet_remarks, make_repo),
        cmocka_unit_test_setup(a_hung_git_holds_up_neither_play_nor_quitting, make_repo),
        cmocka_unit_test_setup(a_damaged_pet_does_not_stop_the_game, make_repo),
        cmocka_unit_test_setup(a_mod_changes_the_pet_in_play_and_its_mistakes_are_told, make_repo),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
