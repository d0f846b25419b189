/* The coverage, compiler and call checks pass what they should, and fail what they should. */
#include "support/checkout.h"

/* Prints what `gcov -t` would for a file, given how many of its lines ran and did not. */
#define GCOV                                                                           \
    "gcov() { awk -v f=$1 -v ran=$2 -v not=$3 'BEGIN { print \"-: 0:Source:\" f;"      \
    " for (i = 1; i <= ran + not; i++) print (i > ran ? \"#####\" : \"10*\") \": \" i" \
    " \":x = 1;\"; print \"-: \" i \":}\" }'; }; "
#define TABLE " | awk -v floors='src=90 src/pet=100' -v missed=missed -f .make/coverage.awk"

static void coverage_counts_each_line_of_src_once(void **state)
{
    (void)state;
    assert_string_equal(checkout_run(0, GCOV "{ gcov src/ui/a.c 5 1; gcov src/pet/b.h 4 0;"
                                             " gcov src/pet/b.h 0 4; gcov tests/c.c 0 9; }" TABLE
                                             " && cat missed"),
                        "folder           lines  missed  covered\n"
                        "src/ui               6       1    83.3%\n"
                        "src/pet              4       0   100.0%\n"
                        "src                 10       1    90.0%\n"
                        "The lines that never ran are listed in missed\n"
                        "src/ui/a.c:6\n");
}

static void coverage_fails_under_a_floor(void **state)
{
    (void)state;
    assert_contains(checkout_run(1, GCOV "gcov src/ui/a.c 899 101" TABLE), "89.9%  under 90%");
    assert_contains(checkout_run(1, GCOV "gcov src/pet/a.c 9999 1" TABLE), "99.9%  under 100%");
    assert_contains(checkout_run(1, "true" TABLE), "no line of src/");
}

static const char *compare(int status, const char *other_build)
{
    return checkout_run(status,
                        "script one 'echo \\\"hash\\\" $3 $5'; script other '%s';"
                        " sh .make/compare-builds ./one ./other data/rules/arcade.yaml",
                        other_build);
}

static void builds_must_print_the_same_game(void **state)
{
    (void)state;
    assert_string_equal(compare(0, "echo \\\"hash\\\" arcade $5"), "21 games agree\n");
    assert_contains(compare(1, "echo \\\"hash\\\" arcade 0"), "differ on --rules arcade --seed 1 ");
    assert_contains(compare(1, "./one \"$@\"; exit 3"), "./other failed on");
    assert_contains(checkout_run(1, "script mute :; sh .make/compare-builds ./mute ./mute r"),
                    "printed no hash");
    assert_contains(checkout_run(1, "sh .make/compare-builds ./one ./one"), "no ruleset");
}

static void a_change_to_the_rules_code_changes_its_hash(void **state)
{
    const char *make =
        "make -s -j2 CFLAGS=-O0 build/default/embedded.c && tail -1 build/*/embedded.c";

    (void)state;
    checkout_run(0,
                 "cp -R \"$PROJECT/include\" . && cp \"$PROJECT/.make/embed.c\" .make &&"
                 " cp -R \"$PROJECT/src/base\" \"$PROJECT/src/sys\" \"$PROJECT/src/store\" src &&"
                 " mkdir src/rules src/ui && echo >src/rules/a.c");

    const char *first = checkout_run(0, "%s", make);
    assert_contains(first, "EMBEDDED_CODE_HASH");
    assert_string_equal(checkout_run(0, "echo 'int b;' >src/ui/b.c && %s", make), first);
    assert_string_not_equal(
        checkout_run(
            0, "echo 'int a;' >src/rules/a.c && touch -t 200001010000 build/*/embedded.c && %s",
            make),
        first);
}

/*
 * Defines `calls FILE NAME...`, which builds src/app/FILE.c: one function, that calls the others.
 */
#define CALLS                                                             \
    "calls() { f=$1; shift; mkdir -p src/app out/src/app; {"              \
    " for g; do echo \"void $g(void);\"; done; echo \"void $f(void) {\";" \
    " for g; do echo \"$g();\"; done; echo '}'; } >src/app/$f.c;"         \
    " cc -c src/app/$f.c -o out/src/app/$f.o; }; "
#define CIRCLES "; sh \"$PROJECT/.make/check-circles\" out"

static void calls_between_files_must_run_one_way(void **state)
{
    (void)state;
    checkout_run(0, "rm -rf src/app");
    assert_string_equal(
        checkout_run(0, CALLS "calls a b c; calls b d; calls c d; calls d outside" CIRCLES), "");

    const char *found = checkout_run(1, CALLS "calls d a; calls c" CIRCLES);
    assert_contains(found, "a circle of calls:\n    src/app/a.c uses ");
    assert_contains(found, "b in src/app/b.c\n    src/app/b.c uses ");
    assert_contains(found, "a in src/app/a.c\n");
    assert_lacks(found, "c.c");
    assert_contains(checkout_run(1, CALLS "calls d; calls b c; calls c b" CIRCLES), "a circle");
    checkout_run(1, CALLS "calls c; rm out/src/app/d.o" CIRCLES " || exit 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        checkout_test(coverage_counts_each_line_of_src_once),
        checkout_test(coverage_fails_under_a_floor),
        checkout_test(builds_must_print_the_same_game),
        checkout_test(a_change_to_the_rules_code_changes_its_hash),
        checkout_test(calls_between_files_must_run_one_way),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
