/* The real binary with no terminal: --keys, saves, and bad input. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/console.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"
#include "sys/paths.h"

#define run_game(...) program_run("--no-repo", "--seed", "7", __VA_ARGS__)
#define field(printout, name) program_field((printout).out, name)

static int count_lines(const char *text)
{
    int count = 0;

    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static void assert_refused(struct printout run, int status, const char *cause)
{
    assert_contains(run.err, cause);
    assert_int_equal(run.status, status);
    assert_int_equal(count_lines(run.err), 1);
    assert_string_equal(run.out, "");
}

static void keys_print_the_screen_and_store_nothing(void **state)
{
    const char *home = program_new_home();
    struct printout run = run_game("--keys", "..S");

    (void)state;
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    assert_int_equal(count_lines(run.out), 24);
    assert_contains(run.out, "Seed: 7");
    assert_int_equal(file_inspect(sandbox_text("%s/.local", home)).kind, FILE_MISSING);
}

static void the_json_has_every_promised_member(void **state)
{
    struct printout run = program_run("--no-repo", "--seed=-1", "--nummon=3", "--keys=.", "--json");
    json_t *json = json_loads(run.out, 0, NULL);
    const char *rules, *seed, *hash, *outcome, *name;
    int floor, turn, n;

    (void)state;
    assert_int_equal(json_unpack(json,
                                 "{ss ss si si si si si si si ss ss s[{ss si si sn!}{}{}!] sn si!}",
                                 "rules", &rules, "seed", &seed, "floor", &floor, "turn", &turn,
                                 "hp", &n, "max_hp", &n, "x", &n, "y", &n, "kills", &n, "hash",
                                 &hash, "outcome", &outcome, "monsters", "name", &name, "x", &n,
                                 "y", &n, "source", "role", "difficulty", &n),
                     0);
    assert_string_equal(rules, "quest");
    assert_string_equal(seed, "18446744073709551615");
    assert_string_equal(outcome, "playing");
    assert_int_equal(floor, 1);
    assert_int_equal(turn, 1);
    assert_int_equal(strlen(hash), 16);
    json_decref(json);
}

static void no_terminal_is_as_no_keys(void **state)
{
    struct printout bare = program_run("--no-repo");

    (void)state;
    assert_int_equal(bare.status, 0);
    assert_contains(bare.err, "--keys");
    assert_string_equal(bare.out, program_run("--no-repo", "--seed", "42", "--keys", "").out);
}

static void keys_come_from_a_file_and_end_at_quitting(void **state)
{
    const char *file = sandbox_write(sandbox_folder(), "keys", "\xef\xbb\xbf..\r\n<Space>\n");

    (void)state;
    assert_string_equal(field(run_game("--json", "--keys", sandbox_text("@%s", file)), "turn"),
                        "3");
    assert_string_equal(field(run_game("--json", "--keys", ".q<Enter>.."), "turn"), "1");
    assert_string_equal(field(run_game("--json", "--keys", ".q<Esc>.<C-c>."), "turn"), "2");
}

static void a_run_saved_and_loaded_is_the_same_run(void **state)
{
    const char *save = sandbox_text("%s/a save", sandbox_folder());
    const char *replay = sandbox_text("%s.replay", save);

    (void)state;
    for (const char *const *rules = WORDS("quest", "arcade"); *rules; rules++) {
        struct printout whole = run_game("--rules", *rules, "--json", "--keys", "hjo.klo");

        assert_contains(run_game("--rules", *rules, "--save", save, "--keys", "hjo.").err, save);

        struct printout rest =
            program_run("--no-repo", "--load", save, "--record", replay, "--json", "--keys", "klo");
        assert_contains(rest.err, save);
        assert_string_equal(rest.out, whole.out);
        assert_int_equal(program_run("replay", replay, "--verify").status, 0);
    }
}

static void a_bare_load_finds_a_bare_save(void **state)
{
    (void)state;
    program_new_home();
    assert_refused(program_run("--no-repo", "--load"), 1, "--save");
    run_game("--save", "--keys", "...");
    assert_string_equal(field(program_run("--no-repo", "--load", "--keys=", "--json"), "turn"),
                        "3");
}

static void a_start_in_rock_moves_with_a_notice(void **state)
{
    struct printout moved = run_game("--pc", "0,0", "--keys=", "--json");
    const char *at = sandbox_text("%s,%s", field(moved, "x"), field(moved, "y"));

    (void)state;
    assert_contains(moved.err, at);
    assert_string_equal(run_game("--pc", at, "--keys=").err, "");
}

static void bad_input_gives_one_line(void **state)
{
    const char *folder = sandbox_folder();
    const char *notes = sandbox_write(folder, "notes", "my notes\n");
    const char *save = sandbox_text("%s/save", folder), *cut = sandbox_text("%s/cut", folder);
    struct error error;

    (void)state;
    run_game("--save", save, "--keys=");
    assert_true(file_write(cut, sandbox_read(save), 100, 0, &error));
    assert_refused(run_game("--seed", "abc"), 2, "abc");
    assert_refused(run_game("--nummon", "-1"), 2, "--nummon");
    assert_refused(run_game("--save", save, "--record", save), 2, "the same file");
    assert_refused(run_game("--frob"), 2, "--frob");
    assert_refused(run_game("--rules", "arcde"), 2, "did you mean 'arcade'");
    assert_refused(run_game("--load", save), 2, "--seed");
    assert_refused(run_game("--nummon", "100000"), 1, "100000");
    assert_refused(run_game("--rules=arcade", "--pc", "80,5"), 1, "80x21");
    assert_refused(run_game("--rules=arcade", "--pc", "-1,-1"), 1, "80x21");
    assert_refused(run_game("--keys", "@/no/such/keys"), 1, "/no/such/keys");
    assert_refused(run_game("--mod", "/no/such/mod"), 1, "/no/such/mod");
    assert_refused(run_game("--save", notes), 1, notes);
    assert_refused(program_run("-C", "/no/such/repo"), 1, "/no/such/repo");
    assert_refused(program_run("--no-repo", "--load", "/no/such/save"), 1,
                   "/no/such/save: No such file or directory; check the path");
    assert_refused(run_game("--save", "/no/such/save"), 1, "; name a file that can be written");
    assert_refused(program_run("--no-repo", "--load", cut), 1, cut);
    assert_refused(program_run("--no-repo", "--load", notes), 1, notes);
    assert_refused(program_run("--no-repo", "--load", "/dev/stdin"), 1, "ordinary file");
    assert_refused(program_run("replay", notes), 1, notes);
    assert_string_equal(sandbox_read(notes), "my notes\n");
}

static void the_editor_gets_the_real_file(void **state)
{
    const char *repo = sandbox_repo(), *tools = sandbox_folder();
    const char *file = sandbox_write(repo, "+x -c:\t$(y).c", sandbox_code("secret_plan", 40));
    const char *editor = sandbox_script(tools, "my vi", "printf '%s|' \"$@\" >\"$0.args\"");

    (void)state;
    sandbox_commit(repo);
    setenv("VISUAL", sandbox_text("'%s' -n", editor), 1);
    assert_string_equal(field(program_run("-C", repo, "--keys", "E", "--json"), "turn"), "0");

    const char *args = sandbox_read(sandbox_text("%s.args", editor));
    assert_memory_equal(args, "-n|+", 4);
    assert_string_equal(strchr(args + 4, '|'), sandbox_text("|%s|", file));

    sandbox_write(repo, "+x -c:\t$(y).c", sandbox_text("\n\n%s", sandbox_read(file)));
    program_run("-C", repo, "--keys", "E");
    assert_int_equal(atoi(sandbox_read(sandbox_text("%s.args", editor)) + 4), atoi(args + 4) + 2);
    setenv("VISUAL", "no-such-editor", 1);
    assert_contains(program_run("-C", repo, "--keys", "E").out, "no-such-editor");
    assert_contains(program_run("-C", repo, "--keys", "").out, "secret_plan");
    assert_lacks(program_run("-C", repo, "--keys", "", "--private").out, "secret_plan");
    assert_contains(program_run("-C", repo, "--keys=", "--save", "--private").err, "to .../");
    unsetenv("VISUAL");
}

static void the_profile_counts_calls(void **state)
{
    const char *replay = sandbox_text("%s/replay", sandbox_folder());
    struct printout played = run_game("--profile", "--record", replay, "--keys", "...", "--json");

    (void)state;
    assert_string_equal(field(played, "turn"), "3");
    assert_contains(played.err, "calls");
    assert_true(count_lines(played.err) > 5);
    assert_true(count_lines(program_run("replay", replay, "--verify", "--profile").err) > 5);
}

static void a_screen_with_no_code_names_no_file(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, "parser.c", sandbox_code("parse", 20));
    sandbox_commit(repo);
    assert_contains(program_run("-C", repo, "--rules=arcade", "--keys=P").out, "Floor 1: parser.c");
    assert_contains(program_run("-C", repo, "--rules=classic", "--keys=").out, "Floor 1.");
    assert_lacks(program_run("-C", repo, "--rules=classic", "--text").out, "parser.c");
}

static void a_notice_on_the_screen_ends_in_a_full_stop(void **state)
{
    struct console *console = console_run("--no-repo", "--pc", "0,0", "--quality=low");
    struct printout moved = program_run("--no-repo", "--pc", "0,0", "--json");

    (void)state;
    console_type(console, "P");
    console_expect(console, sandbox_text(" %s,%s.", field(moved, "x"), field(moved, "y")));
    console_close(console);
}

static void the_line_to_paste_starts_the_same_game(void **state)
{
    const char *replay = sandbox_text("%s/replay", sandbox_folder());

    (void)state;
    run_game("--merge", "--wizard", "--solo", "--pc=9,9", "--nummon=2", "--record", replay);
    assert_contains(program_run("replay", replay, "--verify").out,
                    "\ndungeon --rules quest --seed 7 --nummon 2 --pc 9,9 --solo --merge --wizard"
                    " --no-repo\n");
    run_game("--rules=arcade", "--nummon=0", "--record", replay);
    assert_contains(program_run("replay", replay, "--verify").out,
                    "\ndungeon --rules arcade --seed 7 --nummon 0 --no-repo\n");
}

static void private_errors_do_not_name_the_repo(void **state)
{
    const char *repo = sandbox_repo(), *name = path_name(repo);

    (void)state;
    program_new_home();
    program_run("-C", repo, "--save");
    assert_refused(program_run("-C", repo, "--load", "--solo"), 2, name);
    assert_refused(program_run("-C", repo, "--load", "--solo", "--private"), 2, " in .../saves/");
    assert_refused(program_run("-C", repo, "--private", "--load", sandbox_text("%s/x", repo)), 1,
                   "read .../x:");
    assert_refused(program_run("-C", repo, "--private", "--load", sandbox_text("%sx", repo)), 1,
                   name);

    setenv("DUNGEON_STATE_DIR", sandbox_write(sandbox_folder(), "file", ""), 1);
    struct printout pet = program_run("-C", repo, "pet", "--offline", "--private");
    struct printout game = program_run("-C", repo, "--save", "--private");
    unsetenv("DUNGEON_STATE_DIR");
    assert_contains(pet.err, "not saved");
    assert_lacks(pet.err, name);
    assert_refused(game, 1, ".../saves");
}

static void an_alias_can_carry_the_repo_and_privacy(void **state)
{
    const char *repo = sandbox_repo(), *replay = sandbox_text("%s/replay", sandbox_folder());

    (void)state;
    assert_int_equal(program_run("-C", repo, "--private", "--record", replay).status, 0);
    assert_int_equal(program_run("-C", repo, "--private", "replay", replay, "--verify").status, 0);
    assert_int_equal(program_run("-C", repo, "--private", "check").status, 0);
}

static void a_state_folder_that_cannot_be_written_stops_no_game(void **state)
{
    (void)state;
    setenv("DUNGEON_STATE_DIR", sandbox_write(sandbox_folder(), "file", ""), 1);

    struct printout run = program_feed("wait\n", WORDS("--no-repo", "--text"));
    unsetenv("DUNGEON_STATE_DIR");
    assert_contains(run.out, "Cannot save: ");
    assert_contains(run.err, "Not a directory; mend that, or set DUNGEON_STATE_DIR\n");
    assert_int_equal(run.status, 1);
}

static void what_will_not_do_as_meant_gets_a_notice(void **state)
{
    (void)state;
    assert_string_equal(run_game("--keys", "<Right><lt>ab><>").err, "");
    assert_contains(run_game("--keys", "h<Rihgt>").err, "<Rihgt> names no key");
    assert_contains(program_run("--no-repo", "--rules=classic", "--merge", "--keys=").err,
                    "no merge marker");
    assert_string_equal(run_game("--merge", "--keys=").err, "");
}

static void notes_on_rlg327_are_no_dungeon_to_replace(void **state)
{
    const char *notes = sandbox_write(sandbox_folder(), "notes", "RLG327 notes: my homework\n");

    (void)state;
    assert_refused(run_game("--keys=", "--save", notes), 1, "is not a save");
    assert_refused(program_run("--no-repo", "--rules=classic", "--keys=", "--save", notes), 1,
                   "is not a");
    assert_string_equal(sandbox_read(notes), "RLG327 notes: my homework\n");
}

static void a_limit_on_file_size_is_as_a_full_disk(void **state)
{
    const char *folder = sandbox_folder();
    const char *binary = sandbox_text("%s", getenv("DUNGEON_BIN"));

    (void)state;
    setenv("DUNGEON_BIN",
           sandbox_script(sandbox_folder(), "capped",
                          sandbox_text("ulimit -f 1; exec '%s' \"$@\"", binary)),
           1);

    struct printout run = run_game("--keys=", "--save", sandbox_text("%s/save", folder));
    setenv("DUNGEON_BIN", binary, 1);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "File too large");
    assert_int_equal(rmdir(folder), 0);
}

static void the_sides_of_a_conflict_come_from_its_line(void **state)
{
    const char *repo = sandbox_repo(), *code = sandbox_code("f", 20);

    (void)state;
    sandbox_write(repo, "a.c", sandbox_text("%sbase\n", code));
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-qb", "other");
    sandbox_write(repo, "a.c", sandbox_text("%stheirs\n", code));
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "main");
    sandbox_write(repo, "a.c", sandbox_text("%sours\n", code));
    sandbox_commit(repo);
    sandbox_run_git(repo, WORDS("merge", "other"), 1);

    const char *monsters =
        field(program_run("-C", repo, "--merge", "--keys=", "--json"), "monsters");
    for (const char *const *side = WORDS("Ours", "Theirs"); *side; side++)
        assert_memory_equal(strchr(strstr(monsters, *side), '}') - 9, "\"a.c:101\"", 9);
}

static void a_wizard_conjures_anything_by_name(void **state)
{
    const char *mod =
        sandbox_write(sandbox_folder(), "m.yaml", "monsters: {name: Дракон, weight: 0}");

    (void)state;
    assert_contains(run_game("--wizard", "--mod", mod, "--json", "--keys", "&дРж<BS>а<Enter>").out,
                    "Дракон");
    assert_contains(program_run("--no-repo", "--wizard", "--keys", "&Velocity<Enter>@").out,
                    "│ Velocity ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_print_the_screen_and_store_nothing),
        cmocka_unit_test(the_json_has_every_promised_member),
        cmocka_unit_test(no_terminal_is_as_no_keys),
        cmocka_unit_test(keys_come_from_a_file_and_end_at_quitting),
        cmocka_unit_test(a_run_saved_and_loaded_is_the_same_run),
        cmocka_unit_test(a_bare_load_finds_a_bare_save),
        cmocka_unit_test(a_start_in_rock_moves_with_a_notice),
        cmocka_unit_test(bad_input_gives_one_line),
        cmocka_unit_test(the_editor_gets_the_real_file),
        cmocka_unit_test(the_profile_counts_calls),
        cmocka_unit_test(a_screen_with_no_code_names_no_file),
        cmocka_unit_test(a_notice_on_the_screen_ends_in_a_full_stop),
        cmocka_unit_test(the_line_to_paste_starts_the_same_game),
        cmocka_unit_test(private_errors_do_not_name_the_repo),
        cmocka_unit_test(an_alias_can_carry_the_repo_and_privacy),
        cmocka_unit_test(a_state_folder_that_cannot_be_written_stops_no_game),
        cmocka_unit_test(what_will_not_do_as_meant_gets_a_notice),
        cmocka_unit_test(notes_on_rlg327_are_no_dungeon_to_replace),
        cmocka_unit_test(a_limit_on_file_size_is_as_a_full_disk),
        cmocka_unit_test(the_sides_of_a_conflict_come_from_its_line),
        cmocka_unit_test(a_wizard_conjures_anything_by_name),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
