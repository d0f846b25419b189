#include "repo/repo.h"

#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"

static struct repo_request diff_of(const char *repo, const char *base)
{
    return (struct repo_request){repo, .is_diff = true, .base = base};
}

static const char *branched_repo(void)
{
    const char *repo = sandbox_repo();

    sandbox_write(repo, "a.c", sandbox_text("// TODO old\n%s", sandbox_code("a", 20)));
    sandbox_write(repo, "big.c", sandbox_code("big", 90));
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-qb", "topic");
    return repo;
}

static void the_floors_are_the_changed_files_and_the_rooms_their_hunks(void **state)
{
    const char *repo = branched_repo();

    (void)state;
    sandbox_write(
        repo, "a.c",
        sandbox_text("// TODO old\n%sint a_20(int x)\n{\n    return 0; // FIXME new\n}\n\n",
                     sandbox_code("a", 19)));
    sandbox_write(repo, "new file.c", sandbox_code("n", 1));
    sandbox_git(repo, "mv", "big.c", "moved.c");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "main");
    sandbox_write(repo, "later.c", sandbox_code("later", 30));
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "topic");

    uint64_t whole_seed = visit(repo)->survey.seed;
    const struct repo *found = visit_with(diff_of(repo, NULL));
    const struct atlas_floor *floor = &found->atlas.floors[1];
    assert_true(found->atlas.is_diff);
    assert_int_equal(found->atlas.floor_count, 2);
    assert_int_not_equal(found->survey.seed, whole_seed);
    assert_string_equal(visit_files(found), "new file.c:5 a.c:101");
    assert_string_equal(visit_passages(floor),
                        "[a_20()]\n97 int a_20(int x)\n98 {\n99 return 0; // FIXME new\n100 }\n");
    assert_string_equal(visit_markers(floor->markers, floor->marker_count),
                        "a.c:99 FIXME new\na.c:1 TODO old\n");

    const char *expected = visit_everything(found);
    assert_string_equal(visit_everything(visit_with(diff_of(repo, "HEAD~"))), expected);
    assert_false(visit(repo)->atlas.is_diff);
}

static void on_the_default_branch_the_changes_are_those_not_pushed(void **state)
{
    const char *clone = sandbox_folder();

    (void)state;
    sandbox_git(clone, "clone", "-qb", "main", branched_repo(), ".");
    for (int i = 1; i <= 6; i++)
        sandbox_write(clone, sandbox_text("%d.c", i), sandbox_code("f", i));
    sandbox_commit(clone);
    assert_string_equal(visit_files(visit_with(diff_of(clone, NULL))),
                        "6.c:30 5.c:25 4.c:20 3.c:15");
}

static void no_changes_or_a_bad_base_is_explained(void **state)
{
    static const char *const BAD_BASES[] = {"nope", "--output=x", "-h",      "^main",
                                            "",     "nope^",      "HEAD:a.c"};
    const char *repo = branched_repo();

    (void)state;
    assert_contains(visit_refusal(diff_of(repo, NULL)), "no changes since the default branch");
    sandbox_git(repo, "mv", "a.c", "b.c");
    sandbox_commit(repo);
    assert_contains(visit_refusal(diff_of(repo, "main")), "no changes that add or edit");
    for (int i = 0; i < COUNT_OF(BAD_BASES); i++)
        assert_contains(visit_refusal(diff_of(repo, BAD_BASES[i])),
                        sandbox_text("'%s' is not a branch, tag or commit", BAD_BASES[i]));
    sandbox_git(repo, "checkout", "-q", "--orphan", "apart");
    sandbox_commit(repo);
    assert_contains(visit_refusal(diff_of(repo, NULL)), "no history in common");
    sandbox_git(repo, "branch", "-qD", "main");
    assert_contains(visit_refusal(diff_of(repo, NULL)), "no default branch");
    assert_contains(visit_refusal(diff_of(sandbox_folder(), NULL)), "needs a git repository");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floors_are_the_changed_files_and_the_rooms_their_hunks),
        cmocka_unit_test(on_the_default_branch_the_changes_are_those_not_pushed),
        cmocka_unit_test(no_changes_or_a_bad_base_is_explained),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
