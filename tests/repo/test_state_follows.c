/* Whose pet and scores a repository gets, as it is moved, copied, replaced and given work trees. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/paths.h"

static const char *parent;

static const char *at(const char *name)
{
    return sandbox_text("%s/%s", parent, name);
}

static void move(const char *from, const char *to)
{
    assert_int_equal(rename(from, to), 0);
}

static void run(const char *const *argv)
{
    struct process process;
    struct error error;

    assert_true(process_run(&process, &(struct process_spec){.argv = argv}, NULL, &error));
}

static void make_project(const char *name, const char *code)
{
    const char *repo = sandbox_repo();

    sandbox_write(repo, "a.c", code);
    sandbox_commit(repo);
    move(repo, at(name));
}

static struct printout visit(const char *name)
{
    return program_run("pet", "--json", "--offline", "-C", at(name));
}

static const char *pet_in(const char *name)
{
    return program_field(visit(name).out, "name");
}

static void name_pet(const char *name, const char *pet)
{
    assert_int_equal(program_run("pet", "--offline", "--name", pet, "-C", at(name)).status, 0);
}

static const char *prompt_in(const char *name)
{
    return program_run("pet", "--prompt", "-C", at(name)).out;
}

static const char *named_dir(const char *name)
{
    struct arena arena = {0};
    const char *path = sandbox_text("%s", path_state_dir(&arena, at(name)));

    arena_free(&arena);
    return path;
}

static const char *scores_in(const char *name)
{
    return program_run("scores", "--json", "-C", at(name)).out;
}

static int set_up(void **state)
{
    (void)state;
    program_new_home();
    parent = sandbox_folder();
    make_project("proj", "int a;\n");
    name_pet("proj", "Ours");
    sandbox_write(named_dir("proj"), "scores.json",
                  sandbox_read("tests/release/1.0.0/slot/scores.json"));
    return 0;
}

static void a_moved_repo_finds_its_state_and_says_so_once(void **state)
{
    const char *scores = scores_in("proj");

    (void)state;
    move(at("proj"), at("proj2"));
    assert_contains(prompt_in("proj2"), "Ours");
    assert_contains(visit("proj2").err, "has moved");
    assert_string_equal(visit("proj2").err, "");
    assert_string_equal(pet_in("proj2"), "Ours");
    assert_string_equal(scores_in("proj2"), scores);
}

static void a_moved_repo_keeps_its_saves(void **state)
{
    (void)state;
    assert_int_equal(program_run("--keys=..", "--save", "--json", "-C", at("proj")).status, 0);
    move(at("proj"), at("proj2"));

    struct printout run = program_run("--load", "--keys=.", "--json", "-C", at("proj2"));
    assert_contains(run.err, "has moved");
    assert_string_equal(program_field(run.out, "turn"), "3");
}

static void work_trees_share_it(void **state)
{
    (void)state;
    sandbox_git(at("proj"), "worktree", "add", "-q", "../wt");
    assert_contains(prompt_in("wt"), "Ours");
    assert_string_equal(scores_in("wt"), scores_in("proj"));
    assert_string_equal(visit("wt").err, "");
    name_pet("wt", "Renamed");
    assert_string_equal(pet_in("proj"), "Renamed");
}

static void a_work_tree_keeps_the_pet_that_the_first_release_gave_it(void **state)
{
    (void)state;
    sandbox_git(at("proj"), "worktree", "add", "-q", "../wt");
    sandbox_write(named_dir("wt"), "pet.json", sandbox_read("tests/release/1.0.0/slot/pet.json"));
    assert_string_equal(pet_in("wt"), "Zoë");
    sandbox_git(at("proj"), "worktree", "move", "../wt", "../wt2");
    assert_string_equal(pet_in("wt2"), "Zoë");
    assert_string_equal(pet_in("proj"), "Ours");
}

static void another_project_at_the_old_path_has_its_own(void **state)
{
    (void)state;
    move(at("proj"), at("proj2"));
    make_project("proj", "int other;\n");
    assert_string_equal(prompt_in("proj"), "");
    assert_string_not_equal(pet_in("proj"), "Ours");
    name_pet("proj", "Theirs");
    assert_string_equal(pet_in("proj2"), "Ours");

    move(at("proj"), at("swap"));
    move(at("proj2"), at("proj"));
    move(at("swap"), at("proj2"));
    assert_string_equal(pet_in("proj"), "Ours");
    assert_string_equal(pet_in("proj2"), "Theirs");
}

static void clones_and_copies_that_both_exist_stay_apart(void **state)
{
    (void)state;
    run(WORDS("cp", "-pR", at("proj"), at("copy")));
    assert_string_not_equal(pet_in("copy"), "Ours");
    run(WORDS("rm", "-rf", at("copy"), named_dir("copy")));

    move(at("proj"), at("proj2"));
    sandbox_git(parent, "clone", "-q", "proj2", "proj");
    assert_string_not_equal(pet_in("proj"), "Ours");
    assert_string_equal(pet_in("proj2"), "Ours");
}

static void a_fresh_clone_takes_over_from_one_that_was_deleted(void **state)
{
    (void)state;
    sandbox_git(parent, "clone", "-q", "proj", "again");
    run(WORDS("rm", "-rf", at("proj")));
    assert_string_equal(pet_in("again"), "Ours");
}

static void state_with_no_deed_follows_a_rename_of_its_own_project_alone(void **state)
{
    (void)state;
    assert_int_equal(unlink(sandbox_text("%s/owner", named_dir("proj"))), 0);
    move(at("proj"), at("proj2"));
    move(sandbox_repo(), at("other"));
    assert_string_not_equal(pet_in("other"), "Ours");
    assert_string_equal(pet_in("proj2"), "Ours");
}

static void a_bare_repo_has_a_prompt_and_a_plain_folder_inherits_nothing(void **state)
{
    (void)state;
    sandbox_git(parent, "clone", "-q", "--bare", "proj", "bare.git");
    name_pet("bare.git", "Bare");
    assert_contains(prompt_in("bare.git"), "Bare");

    move(at("proj"), at("proj2"));
    sandbox_write(at("proj"), "notes", "");
    assert_string_not_equal(pet_in("proj"), "Ours");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_moved_repo_finds_its_state_and_says_so_once, set_up),
        cmocka_unit_test_setup(a_moved_repo_keeps_its_saves, set_up),
        cmocka_unit_test_setup(work_trees_share_it, set_up),
        cmocka_unit_test_setup(a_work_tree_keeps_the_pet_that_the_first_release_gave_it, set_up),
        cmocka_unit_test_setup(another_project_at_the_old_path_has_its_own, set_up),
        cmocka_unit_test_setup(clones_and_copies_that_both_exist_stay_apart, set_up),
        cmocka_unit_test_setup(a_fresh_clone_takes_over_from_one_that_was_deleted, set_up),
        cmocka_unit_test_setup(state_with_no_deed_follows_a_rename_of_its_own_project_alone,
                               set_up),
        cmocka_unit_test_setup(a_bare_repo_has_a_prompt_and_a_plain_folder_inherits_nothing,
                               set_up),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
