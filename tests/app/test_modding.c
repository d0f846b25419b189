/* Mods and config.yaml under the real binary: check, limits, hot reload and the repo's offer. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/console.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/paths.h"

#define ARCADE "--no-repo", "--rules", "arcade", "--seed", "1"

static const char *folder, *config_folder;

static int new_home(void **state)
{
    struct arena arena = {0};

    (void)state;
    program_new_home();
    folder = sandbox_folder();
    config_folder = sandbox_text("%s", path_config_dir(&arena));
    arena_free(&arena);
    sandbox_write(config_folder, "config.yaml", "quality: low");
    return 0;
}

static const char *hero_with(int hp)
{
    return sandbox_text("monsters:\n- name: Arcade Hero\n  hp: %d\n", hp);
}

static const char *write_mod(const char *text)
{
    return sandbox_write(folder, "mod.yaml", text);
}

static void quit(struct console *console)
{
    console_type(console, "\003");
    console_wait(console);
    console_close(console);
}

static void check_counts_what_is_right(void **state)
{
    struct printout plain = program_run("check", "--json");
    struct printout modded = program_run("check", "--json", write_mod("monsters: {name: New}"));

    (void)state;
    assert_int_equal(plain.status, 0);
    assert_string_equal(plain.err, "");
    assert_int_equal(atoi(program_field(modded.out, "monsters")),
                     atoi(program_field(plain.out, "monsters")) + 1);
    assert_string_equal(program_field(modded.out, "deities"), program_field(plain.out, "deities"));
    assert_contains(program_run("check", config_folder).out, "No mistakes.");
    assert_int_equal(
        program_run("check", "--mod", write_mod("monsters: {name: New}"),
                    sandbox_write(folder, "on.yaml", "monsters: {name: Newer, like: New}"))
            .status,
        0);
}

static void check_lists_every_mistake(void **state)
{
    const char *path =
        write_mod("monsters:\n- {name: A, hpp: 1}\npet_moods: {name: sick, lins: x}\n");
    struct printout run = program_run("check", path, "--json");

    (void)state;
    assert_int_equal(run.status, 1);
    assert_string_equal(
        run.err, sandbox_text("%s:2:13: unknown monster key \"hpp\"; did you mean \"hp\"?\n"
                              "%s:3:25: unknown mood key \"lins\"; did you mean \"lines\"?\n",
                              path, path));
    assert_contains(program_field(run.out, "problems"), "did you mean \\\"lines\\\"");
    assert_contains(program_run(ARCADE, "--keys", "", "--mod", write_mod("a: 1\nb: 2")).err,
                    "(and 1 more;");
    assert_contains(program_run("check", sandbox_write(folder, "config.yaml", "\ntheme: x")).err,
                    "config.yaml:2:8: unknown theme");
    assert_int_equal(program_run("check", sandbox_text("%s/gone", folder)).status, 1);
}

/* Runs the game on a mod in 256 MiB. A sanitized binary reserves far more, and goes uncapped. */
static struct printout play_capped(const char *mod, const char *keys)
{
    const char *binary = sandbox_text("%s", getenv("DUNGEON_BIN"));
    const char *cap = strstr(binary, "sanitized") ? "" : "ulimit -v 262144;";

    setenv("DUNGEON_BIN",
           sandbox_script(folder, "capped", sandbox_text("%s exec '%s' \"$@\"", cap, binary)), 1);
    struct printout run =
        program_run("--no-repo", "--nummon", "0", "--keys", keys, "--mod", write_mod(mod));
    setenv("DUNGEON_BIN", binary, 1);
    return run;
}

static void bombs_end_with_a_message(void **state)
{
    const char *bomb = "a0: &a0 [x, x]\n";
    char *brackets = memset(memory_new(100001, 1), '[', 100000);

    (void)state;
    for (int i = 1; i < 40; i++)
        bomb = sandbox_text("%sa%d: &a%d [*a%d, *a%d]\n", bomb, i, i, i - 1, i - 1);

    struct printout run = play_capped(bomb, "");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "more than the limit of 200000 values, with aliases expanded");
    run = play_capped(brackets, "");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "mod.yaml:1:33: nested deeper than the limit of 32 levels");
    free(brackets);
}

static void scripts_that_feed_each_other_are_stopped(void **state)
{
    struct printout run =
        play_capped("monsters:\n"
                    "- name: Developer\n"
                    "  hp: 100\n"
                    "  carries: [Ping, Pong]\n"
                    "  scripts: {on: turn, limit: 1, effects: {do: damage, to: self, amount: 1}}\n"
                    "statuses:\n"
                    "- {name: Ping, scripts: {on: hurt, effects: &echo [{do: heal, to: self, "
                    "amount: 9}, {do: damage, to: self, amount: 1}]}}\n"
                    "- {name: Pong, scripts: {on: hurt, effects: *echo}}\n",
                    ".");

    (void)state;
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "stopped.");
}

static void save_and_expect(struct console *console, const char *mod, const char *text)
{
    write_mod(mod);
    console_expect(console, text);
}

static void a_running_game_takes_an_edit_and_survives_a_broken_one(void **state)
{
    const char *save = sandbox_text("%s/save", folder);
    struct console *console =
        console_run(ARCADE, "--nummon", "0", "--save", save, "--mod", write_mod(hero_with(31)));

    (void)state;
    console_type(console, ".");
    console_expect(console, "31/31");
    save_and_expect(console, hero_with(47), "47/47");
    save_and_expect(console, "monsters:\n- name: Arcade Hero\n  hp: lots\n", "mod.yaml:3:7:");
    console_type(console, ".S");
    console_expect(console, "eed");
    assert_contains(console_screen(console), "47/47");
    save_and_expect(console, hero_with(58), "58/58");
    quit(console);

    assert_int_equal(unlink(write_mod("")), 0);
    struct printout resumed = program_run("--no-repo", "--load", save, "--keys", "", "--json");
    assert_string_equal(program_field(resumed.out, "max_hp"), "58");
    assert_string_equal(program_field(resumed.out, "turn"), "2");
}

static void the_first_mod_in_a_folder_is_taken_too(void **state)
{
    (void)state;
    sandbox_write(config_folder, "mods/notes.txt", "");

    struct console *console = console_run(ARCADE, "--nummon", "0");
    console_expect(console, "HP");
    sandbox_write(config_folder, "mods/deep/mod.yaml", hero_with(47));
    console_expect(console, "47/47");
    quit(console);
}

static void a_reload_keeps_the_mods_that_only_the_save_has(void **state)
{
    const char *save = sandbox_text("%s/save", folder);

    (void)state;
    program_run(ARCADE, "--save", save, "--keys", "", "--mod", write_mod(hero_with(31)));
    assert_contains(program_run("--no-repo", "--load", save, "--keys", "<F5>").out, "no mod files");
    sandbox_write(config_folder, "mods/other.yaml", "monsters: {name: Other}");

    struct printout run = program_run("--no-repo", "--load", save, "--keys", "<F5>");
    assert_contains(run.out, "Mods reloaded.");
    assert_contains(run.out, "31/31");
    sandbox_write(config_folder, "mods/mod.yaml", hero_with(32));
    assert_contains(program_run("--no-repo", "--load", save, "--keys", "<F5>").out, "32/32");
}

static void personal_settings_are_never_silent_in_a_script(void **state)
{
    (void)state;
    assert_string_equal(program_run(ARCADE, "--keys", "").err, "");
    sandbox_write(config_folder, "mods/a.yaml", hero_with(31));
    sandbox_write(config_folder, "config.yaml", "keys: {wait: X}\ntheme: x");

    struct printout run = program_run(ARCADE, "--keys", "XX", "--json");
    assert_string_equal(program_field(run.out, "max_hp"), "31");
    assert_string_equal(program_field(run.out, "turn"), "2");
    assert_contains(run.err, "using your mods in");
    assert_contains(run.err, "using the keys bound in your config.yaml");
    assert_contains(run.err, "config.yaml:2:8: unknown theme");
    run = program_run(ARCADE, "--keys", "", "--json", "--mod", write_mod(hero_with(32)));
    assert_string_equal(program_field(run.out, "max_hp"), "32");
}

static struct console *play_repo(const char *repo)
{
    return console_run("-C", repo, "--rules", "arcade", "--record",
                       sandbox_text("%s/replay", folder));
}

static void a_repos_mods_are_offered_and_never_loaded_unasked(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, "main.c", sandbox_code("f", 20));
    sandbox_write(repo, ".dungeon/a.yaml", hero_with(31));
    sandbox_commit(repo);

    struct printout run = program_run("-C", repo, "--rules", "arcade", "--keys", "", "--json");
    assert_string_equal(program_field(run.out, "max_hp"), "20");
    assert_contains(run.err, "--mod .dungeon");

    struct console *console = play_repo(repo);
    console_expect(console, "Load this repo's mods");
    console_type(console, "\033");
    console_expect(console, "Not loaded");
    quit(console);

    console = play_repo(repo);
    console_type(console, "\r");
    console_expect(console, "20/20");
    assert_lacks(console_screen(console), "repo's mods");
    quit(console);

    sandbox_write(repo, ".dungeon/a.yaml", hero_with(32));
    console = play_repo(repo);
    console_expect(console, "Load this repo's mods");
    console_type(console, "\r");
    console_expect(console, "32/32");
    quit(console);
    assert_int_equal(program_run("replay", sandbox_text("%s/replay", folder), "--verify").status,
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(check_counts_what_is_right, new_home),
        cmocka_unit_test_setup(check_lists_every_mistake, new_home),
        cmocka_unit_test_setup(bombs_end_with_a_message, new_home),
        cmocka_unit_test_setup(scripts_that_feed_each_other_are_stopped, new_home),
        cmocka_unit_test_setup(a_running_game_takes_an_edit_and_survives_a_broken_one, new_home),
        cmocka_unit_test_setup(the_first_mod_in_a_folder_is_taken_too, new_home),
        cmocka_unit_test_setup(a_reload_keeps_the_mods_that_only_the_save_has, new_home),
        cmocka_unit_test_setup(personal_settings_are_never_silent_in_a_script, new_home),
        cmocka_unit_test_setup(a_repos_mods_are_offered_and_never_loaded_unasked, new_home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
