/*
 * Surveys every repository of the zoo, cold and then from the cache, and runs the real binary in
 * each. Nothing may write to one, run a program that it names, or read outside it.
 */
#include "repo/repo.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "content/atlas_codec.h"
#include "support/console.h"
#include "support/game/screen.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"
#include "sys/folder.h"

#define PLAIN_SEED UINT64_C(7763890423952119054)
#define PLAIN_FILES "main.c:121 src/engine.c:101 src/render.c:91 lib/util.c:80"

struct expectation {
    const char *name;
    const char *files;
    int markers;
    const char *notice;   /* a part of it */
    const char *conflict; /* path:line ours|theirs */
    uint64_t seed;
};

/* Any other case has the files and three markers of "plain", and in group "same" its seed. */
static const struct expectation ODD_CASES[] = {
    {"no-commits", .files = "loose.c:70 staged.c:70"},
    {"empty-commit", .files = ""},
    {"not-a-repo", .files = "loose.c:70"},
    {"partial-sparse", "main.c:121", 1, .notice = "missing"},
    {"cfg-promisor", "main.c:121", 1, .notice = "missing"},
    {"treeless", "", .notice = "missing"},
    {"other-owner", "", .notice = "another user", .seed = SURVEY_DEFAULT_SEED},
    {"token-url", PLAIN_FILES, 3, .seed = UINT64_C(8150543354206428132)},
    {"branches", "main.c:122", .markers = 1},
    {"conflict", "main.c:122 src/engine.c:101 src/render.c:91 lib/util.c:80", 3,
     .conflict = "main.c:122 int side = 2;|int side = 1;"},
    {"conflict-diff3", "main.c:122 src/engine.c:101 src/render.c:91 lib/util.c:80", 3,
     .conflict = "main.c:122 int side = 2;|int side = 1;"},
    {"conflict-no-markers", "main.c:122 src/engine.c:101 src/render.c:91 lib/util.c:80", 3,
     .conflict = "main.c:0 |"},
    {"fake-conflict", .files = "fixture.c:75"},
    {"crlf", "crlf.c:80", .markers = 80},
    {"utf16", "wide.c:80", .markers = 80},
    {"latin1", .files = "latin1.c:80"},
    {"bom", .files = "bom.c:80"},
    {"unicode", .files = "漢.c:80"},
    {"tabs", .files = "tabs.c:80"},
    {"escapes", .files = "name?]0;ZOO_TITLE??[41m.c:80"},
    {"odd-names", .files = "\"quote\".c:70 %s%n.c:70 -dash.c:70 :(glob)*.c:70 new?line.c:70"},
};

/* The pet's signals: "TODO FIXME HACK dirty branches stale ahead behind", with - for unknown. */
#define PLAIN_SIGNALS "1 1 1 0 1 0 - -"
static const struct {
    const char *names, *signals;
} ODD_SIGNALS[] = {
    {"cloned in-submodule shallow partial autocrlf", "1 1 1 0 1 0 0 0"},
    {"empty-commit fake-conflict latin1 bom unicode tabs odd-names", "0 0 0 0 1 0 - -"},
    {"utf16", "80 0 0 0 1 0 - -"},
    {"not-a-repo other-owner", "- - - - - - - -"},
    {"no-commits", "0 0 0 2 0 0 - -"},
    {"bare", "- - - - 1 0 - -"},
    {"worktree", "1 1 1 0 2 0 - -"},
    {"partial-sparse cfg-promisor", "1 0 0 0 1 0 0 0"},
    {"treeless", "0 0 0 - 1 0 0 0"},
    {"branches", "1 0 0 0 3 2 2 1"},
    {"conflict conflict-diff3 conflict-no-markers", "1 1 1 1 2 1 - -"},
    {"dirty", "1 1 1 1 1 0 - -"},
    {"deleted fifo-tracked", "0 1 1 1 1 0 - -"},
    {"fifo-gitignore", "1 1 1 - 1 0 - -"},
    {"symlink-dir", "1 1 1 2 1 0 - -"},
    {"crlf", "80 0 0 0 1 0 - -"},
    {"escapes", "0 0 0 0 2 0 - -"},
};

/* What --diff=HEAD~ says, where the first floor is not src/engine.c. */
static const struct {
    const char *names;
    int status;
    const char *text;
} ODD_DIFFS[] = {
    {"no-commits not-a-repo other-owner", 1, "needs a git repository with a commit"},
    {"empty-commit shallow fake-conflict crlf utf16 latin1 bom unicode tabs escapes odd-names", 1,
     "is not a branch, tag or commit here"},
    {"partial partial-sparse treeless cfg-promisor", 1, "partial clone"},
    {"branches cfg-gpg", 1, "no changes that add or edit"},
    {"symlink-loop", 0, " a.c:1"},
    {"symlink-outside", 0, " link.c:1"},
    {"minified", 0, " app.min.js:1"},
    {"conflict conflict-diff3 conflict-no-markers", 0, " main.c"},
    {"submodule cfg-submodule-filter", 0, " .gitmodules"},
    {"lfs-pointer", 0, " .gitattributes"},
};

static const char *zoo;
static uint64_t untouched;

static bool is_among(const char *name, const char *names)
{
    return strstr(sandbox_text(" %s ", names), sandbox_text(" %s ", name)) != NULL;
}

static struct expectation expect(const char *name, const char *group)
{
    for (int i = 0; i < COUNT_OF(ODD_CASES); i++)
        if (strcmp(ODD_CASES[i].name, name) == 0)
            return ODD_CASES[i];
    return (struct expectation){name, PLAIN_FILES, 3,
                                .seed = strcmp(group, "same") == 0 ? PLAIN_SEED : 0};
}

/* Of every name, size and time stamp under `path`. */
static uint64_t snapshot(const char *path)
{
    struct folder folder;
    struct error error;
    uint64_t hash = 0;

    assert_true(folder_list(path, 100000, &folder, &error));
    for (int i = 0; i < folder.count; i++) {
        const struct folder_entry *entry = &folder.entries[i];

        hash = hash_add(hash_text(hash, entry->name), entry->info.size);
        /*
         * Git renews this one time stamp whenever it reads a split index; nothing turns that off.
         */
        if (!text_starts_with(entry->name, "sharedindex."))
            hash = hash_add(hash, entry->info.modified_ns);
        if (entry->info.kind == FILE_FOLDER)
            hash = hash_add(hash, snapshot(entry->path));
    }
    folder_free(&folder);
    return hash;
}

/* Returns a hash of the seed and the atlas. */
static uint64_t check_case(const char *directory, struct expectation expected)
{
    struct repo_request request = {directory, .with_markers = true, .with_conflicts = true};
    struct buffer bytes = {0};
    struct atlas copy;
    struct repo repo;
    struct error error;

    assert_true(repo_open(&repo, &request, &error));
    assert_string_equal(
        sandbox_text("%s: %s, %d", expected.name, visit_files(&repo), repo.survey.marker_count),
        sandbox_text("%s: %s, %d", expected.name, expected.files, expected.markers));
    if (expected.seed)
        assert_int_equal(repo.survey.seed, expected.seed);
    if (expected.notice)
        assert_contains(repo.notice, expected.notice);
    else
        assert_null(repo.notice);

    const struct conflict *conflict = &repo.atlas.conflict;
    assert_int_equal(repo.survey.conflict_count, expected.conflict != NULL);
    if (expected.conflict)
        assert_string_equal(sandbox_text("%s:%d %s|%s", conflict->path, conflict->line,
                                         conflict->ours, conflict->theirs),
                            expected.conflict);
    assert_true(text_is_clean(repo.player));
    assert_lacks(repo.survey.identity, "TOKEN");

    struct atlas atlas = survey_draw(&repo.survey, &repo.atlas, FILES_CENTRAL, repo.survey.seed);
    assert_int_equal(atlas.floor_count > 0, repo.survey.file_count > 0);
    for (int i = 0; i < atlas.floor_count; i++)
        assert_true(atlas.floors[i].passage_count > 0);

    /* Decoding refuses any text that is not clean. */
    atlas_encode(&bytes, &atlas);
    arena_free(&atlas.arena);
    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(atlas_decode(&in, ATLAS_VERSION, &copy));

    uint64_t hash = hash_bytes(repo.survey.seed, bytes.bytes, bytes.size);
    arena_free(&copy.arena);
    buffer_free(&bytes);
    repo_close(&repo);
    return hash;
}

static void check_diff(const char *directory)
{
    struct repo_request request = {directory, .is_diff = true, .base = "HEAD~"};

    assert_string_equal(visit_files(visit_with(request)),
                        "src/engine.c:101 src/render.c:91 lib/util.c:80");
}

static void check_survey(const char *directory, struct expectation expected)
{
    uint64_t cold = check_case(directory, expected);

    assert_int_equal(check_case(directory, expected), cold);
    if (expected.seed == PLAIN_SEED && !is_among(expected.name, "shallow partial"))
        check_diff(directory);
}

static void check_shown(const char *text)
{
    screen_check_text(text);
    assert_lacks(text, "\\u00"); /* how JSON would spell a control character */
    assert_lacks(text, "OUTSIDE_THE_REPO");
    assert_lacks(text, "REAL-TOKEN");
}

static struct printout run(int status, const char *const *args)
{
    struct printout printout = program_feed("", args);

    if (printout.status != status)
        fail_msg("%s in %s exited with %d: %s", args[0], args[2], printout.status, printout.err);
    check_shown(printout.out);
    check_shown(printout.err);
    return printout;
}

/* The named members of an object, between `separator`s, with - for null. */
static const char *members(json_t *object, const char *separator, const char *const *names)
{
    json_t *member = json_object_get(object, *names);
    const char *text = json_is_null(member)     ? "-"
                       : json_is_string(member) ? json_string_value(member)
                                                : sandbox_text("%lld", json_integer_value(member));

    assert_non_null(member);
    return sandbox_text("%s%s%s", text, names[1] ? separator : "",
                        names[1] ? members(object, separator, names + 1) : "");
}

/* Returns the seed. */
static const char *check_scan(const char *directory, struct expectation expected)
{
    struct printout scan = run(0, WORDS("scan", "-C", directory, "--json"));
    json_t *report = json_loads(scan.out, 0, NULL), *files = json_object_get(report, "files");
    const char *found = "", *seed = program_field(scan.out, "seed");

    for (size_t i = 0; i < json_array_size(files); i++)
        found = sandbox_text("%s%s%s", found, i ? " " : "",
                             members(json_array_get(files, i), ":", WORDS("path", "lines")));
    assert_string_equal(found, expected.files);
    assert_int_equal(json_array_size(json_object_get(report, "markers")), expected.markers);
    assert_int_equal(json_array_size(json_object_get(report, "conflicts")), !!expected.conflict);
    if (expected.seed)
        assert_string_equal(seed, sandbox_text("%" PRIu64, expected.seed));
    if (expected.notice)
        assert_contains(scan.err, expected.notice);
    else
        assert_string_equal(scan.err, "");
    json_decref(report);
    assert_contains(run(0, WORDS("scan", "-C", directory)).out, seed);
    run(0, WORDS("scan", "-C", directory, "--markers"));
    return seed;
}

static void check_play(const char *directory, struct expectation expected, const char *seed)
{
    struct printout start = run(0, WORDS("--keys=", "-C", directory));
    struct printout merge = run(0, WORDS("--keys=..", "-C", directory, "--merge", "--json"));

    json_t *scan = json_loads(run(0, WORDS("scan", "-C", directory, "--json")).out, 0, NULL);
    json_t *first = json_array_get(json_object_get(scan, "floors"), 0);

    if (*expected.files)
        assert_contains(start.out,
                        sandbox_text(" %s", json_string_value(json_object_get(first, "path"))));
    json_decref(scan);
    if (expected.notice)
        assert_contains(start.err, expected.notice);
    assert_string_equal(program_field(merge.out, "seed"), seed);
    assert_string_equal(program_field(merge.out, "turn"), "2");
    assert_int_equal(strstr(merge.out, "\"Theirs\"") != NULL, expected.conflict != NULL);
    assert_contains(run(0, WORDS("--keys=o<Tab>ox<Esc>mS", "-C", directory)).out, seed);
}

static void check_play_of_diff(const char *directory, const char *name)
{
    const char *text = " src/engine.c";
    int status = 0;

    for (int i = 0; i < COUNT_OF(ODD_DIFFS); i++) {
        if (is_among(name, ODD_DIFFS[i].names)) {
            status = ODD_DIFFS[i].status;
            text = ODD_DIFFS[i].text;
        }
    }

    struct printout diff = run(status, WORDS("--keys=", "-C", directory, "--diff=HEAD~"));
    assert_contains(status == 0 ? diff.out : diff.err, text);
}

static void check_pet(const char *directory, const char *name)
{
    const char *expected = PLAIN_SIGNALS;
    json_t *pet =
        json_loads(run(0, WORDS("pet", "-C", directory, "--offline", "--json")).out, 0, NULL);
    const char *found = members(
        json_object_get(pet, "signals"), " ",
        WORDS("todo", "fixme", "hack", "dirty", "branches", "stale_branches", "ahead", "behind"));

    for (int i = 0; i < COUNT_OF(ODD_SIGNALS); i++)
        if (is_among(name, ODD_SIGNALS[i].names))
            expected = ODD_SIGNALS[i].signals;
    assert_string_equal(sandbox_text("%s: %s", name, found),
                        sandbox_text("%s: %s", name, expected));
    assert_contains(run(0, WORDS("pet", "-C", directory, "--offline")).out,
                    members(pet, "", WORDS("name")));
    assert_string_equal(
        program_field(run(0, WORDS("pet", "-C", directory, "--prompt", "--json")).out, "stage"),
        "egg");
    json_decref(pet);
}

static void check_binary(const char *directory, struct expectation expected)
{
    program_new_home();
    check_play(directory, expected, check_scan(directory, expected));
    check_play_of_diff(directory, expected.name);
    check_pet(directory, expected.name);
}

/* A fetch would show as a new file, and a program that ran leaves one in _markers. */
static void assert_untouched(void)
{
    struct folder ran;
    struct error error;

    assert_true(folder_list(sandbox_text("%s/_markers", zoo), 10, &ran, &error));
    assert_int_equal(ran.count, 0);
    folder_free(&ran);
    assert_int_equal(snapshot(zoo), untouched);
}

static void check_each_case(void (*check)(const char *directory, struct expectation expected))
{
    char *cases = memory_copy_text(sandbox_read(sandbox_text("%s/CASES", zoo)));
    int count = 0;

    for (char *name = strtok(cases, "\t"); name; name = strtok(NULL, "\t"), count++) {
        const char *directory = sandbox_text("%s/%s", zoo, strtok(NULL, "\t"));

        check(directory, expect(name, strtok(NULL, "\t")));
        strtok(NULL, "\n");
    }
    free(cases);
    print_message("%d cases, with %s\n", count, sandbox_git(zoo, "--version"));
    assert_true(count >= 45);
    assert_untouched();
}

static void every_case_gives_its_survey(void **state)
{
    (void)state;
    check_each_case(check_survey);
}

static void every_case_can_be_played_scanned_and_checked_in_on(void **state)
{
    (void)state;
    check_each_case(check_binary);
}

/* A sequence that reached the terminal would set its title, and so be missing from the screen. */
static void a_terminal_shows_control_sequences_as_text(void **state)
{
    struct console *console = console_run("-C", sandbox_text("%s/escapes", zoo), "--seed", "1");

    (void)state;
    console_expect(console, "name?]0;ZOO_TITLE??[41m.c");
    console_type(console, ".\003");
    assert_int_equal(console_wait(console), 0);
    console_close(console);
    assert_untouched();
}

static int build_zoo(void **state)
{
    const char *tool = sandbox_text("%s/tools/make-repo-zoo", getenv("CORPUS"));
    const char *outside =
        sandbox_text("%s/* TODO: OUTSIDE_THE_REPO */\n", sandbox_code("OUTSIDE_THE_REPO", 60));
    struct process process;
    struct error error;

    (void)state;
    zoo = sandbox_folder();

    struct process_spec spec = {.argv = WORDS("bash", tool, zoo), .timeout_ms = 600000};
    assert_true(process_run(&process, &spec, NULL, &error));
    setenv("GIT_CEILING_DIRECTORIES", zoo, 1);

    /* The pet shows no text, so the files that symlinks lead to get a marker for it to count. */
    sandbox_write(zoo, "_support/outside.txt", outside);
    sandbox_write(zoo, "_support/outside-dir/util.c", outside);
    untouched = snapshot(zoo);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_gives_its_survey),
        cmocka_unit_test(every_case_can_be_played_scanned_and_checked_in_on),
        cmocka_unit_test(a_terminal_shows_control_sequences_as_text),
    };

    return cmocka_run_group_tests(tests, build_zoo, NULL);
}
