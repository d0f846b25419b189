/* Surveys every repository of the zoo, cold and then from the cache, and visits its pet. */
#include "repo/repo.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "content/atlas_codec.h"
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
        /* Git renews this one time stamp whenever it reads a split index; nothing turns that off.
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
    for (int i = 0; i < repo.atlas.floor_count; i++)
        assert_true(repo.atlas.floors[i].passage_count > 0);

    /* Decoding refuses any text that is not clean. */
    atlas_encode(&bytes, &repo.atlas);
    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(atlas_decode(&in, &copy));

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

/* Of what the pet makes of a case, some that tell most. */
static const char *const PET_SIGNALS[][2] = {
    {"plain", "{\"todo\": 1, \"fixme\": 1, \"hack\": 1, \"dirty\": 0, \"branches\": 1,"},
    {"bare", "\"hack\": null, \"dirty\": null, \"branches\": 1,"},
    {"branches", "\"ahead\": 2, \"behind\": 1,"},
    {"dirty", "\"dirty\": 1,"},
    {"fifo-gitignore", "\"hack\": 1, \"dirty\": null, \"branches\": 1,"},
    {"other-owner", "\"hack\": null, \"dirty\": null, \"branches\": null,"},
    {"crlf", "\"todo\": 80,"},
    {"utf16", "\"todo\": 0,"},
};

static void check_pet(const char *directory, const char *name)
{
    struct printout run = program_run("pet", "--offline", "-C", directory);
    const char *json = program_run("pet", "--prompt", "--json", "-C", directory).out;

    assert_int_equal(run.status, 0);
    assert_lacks(run.out, "\033");
    assert_lacks(run.err, "\033");
    for (int i = 0; i < COUNT_OF(PET_SIGNALS); i++)
        if (strcmp(PET_SIGNALS[i][0], name) == 0)
            assert_contains(program_field(json, "signals"), PET_SIGNALS[i][1]);
    assert_string_equal(program_field(json, "stage"), "egg");
}

static void every_case_gives_its_survey_and_is_left_untouched(void **state)
{
    const char *zoo = sandbox_folder();
    const char *tool = sandbox_text("%s/tools/make-repo-zoo", getenv("CORPUS"));
    struct process_spec spec = {.argv = WORDS("bash", tool, zoo), .timeout_ms = 600000};
    struct process process;
    struct folder ran;
    struct error error;
    int count = 0;

    (void)state;
    assert_true(process_run(&process, &spec, NULL, &error));
    setenv("GIT_CEILING_DIRECTORIES", zoo, 1);

    uint64_t before = snapshot(zoo);
    char *cases = memory_copy_text(sandbox_read(sandbox_text("%s/CASES", zoo)));
    for (char *name = strtok(cases, "\t"); name; name = strtok(NULL, "\t"), count++) {
        const char *directory = sandbox_text("%s/%s", zoo, strtok(NULL, "\t"));
        struct expectation expected = expect(name, strtok(NULL, "\t"));
        uint64_t cold = check_case(directory, expected);

        assert_int_equal(check_case(directory, expected), cold);
        if (expected.seed == PLAIN_SEED && !strstr("shallow partial", name))
            check_diff(directory);
        check_pet(directory, name);
        strtok(NULL, "\n");
    }
    free(cases);
    print_message("%d cases\n", count);
    assert_true(count >= 45);
    assert_int_equal(snapshot(zoo), before);
    assert_true(folder_list(sandbox_text("%s/_markers", zoo), 10, &ran, &error));
    assert_int_equal(ran.count, 0);
    folder_free(&ran);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_gives_its_survey_and_is_left_untouched),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
