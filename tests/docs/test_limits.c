/* docs/limits.md gives the figures that the code has, and the binary does what the page says. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"
#include "sys/paths.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

/* A row of the page, and where its constant is defined. */
static const struct {
    const char *row, *file, *name;
} LIMITS[] = {
    {"`--mod` options", "include/app/options/options.h", "OPTIONS_MAX_MODS"},
    {"`--keys @FILE`", "src/app/frontend/display.c", "MAX_SCRIPT_SIZE"},
    {"The pet's name", "include/pet/pet.h", "PET_NAME_WIDTH"},
    {"A line typed in `--text`", "src/app/play/text_loop.c", "MAX_LINE_SIZE"},
    {"The terminal", "src/term/term.c", "MAX_SIDE"},
    {"A save, replay or RLG327 file", "include/store/runs/run_file.h", "RUN_FILE_MAX_SIZE"},
    {"A recording", "include/store/runs/recording.h", "RECORDING_MAX_STEPS"},
    {"Bookmarks in a run", "include/store/runs/notes.h", "NOTES_MAX_BOOKMARKS"},
    {"Markers that can pay a prize in a run", "src/rules/acts/markers.c", "FIXABLE_MARKERS"},
    {"Entries in the folders of `scores --from`", "include/app/run/standings.h",
     "STANDINGS_MAX_ENTRIES"},
    {"Levels of subfolders there", "include/app/run/standings.h", "STANDINGS_MAX_DEPTH"},
    {"A file there", "include/app/run/standings.h", "STANDINGS_MAX_FILE_SIZE"},
    {"One YAML file", "include/store/yaml/node.h", "NODE_MAX_FILE_SIZE"},
    {"Nesting", "include/store/yaml/node.h", "NODE_MAX_DEPTH"},
    {"Keys in a mapping", "include/store/yaml/node.h", "NODE_MAX_KEYS"},
    {"Anchors in a document", "include/store/yaml/node.h", "NODE_MAX_ANCHORS"},
    {"`%TAG` directives in a file", "src/store/yaml/yaml_text.c", "MAX_DIRECTIVES"},
    {"Files of all mods", "include/store/content/mods.h", "MODS_MAX_FILES"},
    {"Size of all mods", "include/store/content/mods.h", "MODS_MAX_SIZE"},
    {"Values of all mods", "include/store/yaml/node.h", "NODE_MAX_VALUES"},
    {"Entries in a mod's folder", "src/store/content/mods.c", "MAX_FOLDER_ENTRIES"},
    {"Levels of subfolders", "include/store/content/mods.h", "MODS_MAX_DEPTH"},
    {"Definitions", "include/base/terms.h", "DEFS_MAX"},
    {"A chain of `like`", "src/store/content/catalog.c", "MAX_LIKE_DEPTH"},
    {"Loot tables inside each other", "src/store/content/content_check.c", "MAX_LOOT_DEPTH"},
    {"Scripts and effects in one action", "include/engine/script.h", "SCRIPT_BUDGET"},
    {"`--path` options, and `--exclude` options", "include/app/options/options.h",
     "OPTIONS_MAX_PATHS"},
    {"A notebook, or a file named with `--path`", "include/repo/conventions/source.h",
     "NOTEBOOK_MAX_SIZE"},
    {"`linguist-` settings in `.gitattributes`", "include/repo/conventions/attributes.h",
     "ATTRIBUTES_MAX_RULES"},
    {"Lines of a function in a room", "include/content/atlas.h", "PASSAGE_MAX_LINES"},
    {"A line of code", "include/content/atlas.h", "PASSAGE_MAX_WIDTH"},
    {"Entries looked at outside git", "src/repo/files/disk.c", "MAX_ENTRIES"},
    {"TODOs and other markers in a repo", "src/repo/files/sample.c", "MAX_MARKERS"},
    {"Git's listing of a tree", "src/repo/files/objects.c", "STREAM_LIMIT"},
    {"Rooms in a walk", "include/content/review.h", "REVIEW_MAX_ROOMS"},
    {"Rooms for one hunk", "src/repo/review/walk.c", "HUNK_MAX_ROOMS"},
    {"A changed file", "src/repo/review/excerpt.c", "WHOLE_FILE_LIMIT"},
    {"A note being typed", "include/ui/ui.h", "UI_NOTE_SIZE"},
    {"All the notes on one line", "src/store/runs/notes.c", "BOOKMARK_TEXT_SIZE"},
    {"The built-in content in a save or replay", "src/store/runs/run_file.c", "MAX_EDITION_SIZE"},
    {"A file of code", "include/repo/conventions/source.h", "SOURCE_MAX_SIZE"},
    {"A `.gitattributes` file", "include/repo/conventions/source.h", "SOURCE_MAX_SIZE"},
    {"Lines in one edit of such a file", "src/repo/fixes/drift.c", "MAX_CHANGED_LINES"},
    {"Git's listing of the work tree", "src/repo/health/markers.c", "LISTING_LIMIT"},
    {"A line of an lcov or Go report", "src/repo/coverage/listing.c", "LONGEST_LINE"},
    {"Memory to parse an XML report", "src/repo/coverage/xml.c", "PARSER_ALLOWANCE"},
    {"The totals in a JSON report", "src/repo/coverage/json.c", "LARGEST_OBJECT"},
    {"Entries looked at for a coverage report", "src/repo/coverage/search.c", "MOST_ENTRIES"},
    {"Coverage reports tried", "src/repo/coverage/search.c", "MOST_TRIED"},
    {"`attempts.json`", "src/store/state/json_file.c", "JSON_FILE_MAX_SIZE"},
    {"An entry in the cache", "src/repo/git/cache.c", "MAX_ENTRY_SIZE"},
    {"The text of all the rooms, in MiB", "include/content/review.h", "REVIEW_MAX_MIB"},
    {"The patch of `--diff`", "src/repo/git/patch.c", "PATCH_LIMIT"},
    {"A file in conflict", "src/repo/survey/conflict.c", "FILE_LIMIT"},
    {"A coverage report", "include/repo/coverage/coverage.h", "COVERAGE_FILE_LIMIT"},
    {"`pet.json`", "include/store/state/pet_file.h", "PET_FILE_LIMIT"},
    {"`scores.json`, `markers.json`", "src/store/state/json_file.c", "JSON_FILE_MAX_SIZE"},
    {"Entries in the cache", "src/repo/git/cache.c", "MAX_ENTRIES"},
    {"Size of the cache", "src/repo/git/cache.c", "MAX_TOTAL_SIZE"},
};

static const char *after(const char *path, const char *label)
{
    const char *found = strstr(sandbox_read(path), label);

    if (!found)
        fail_msg("%s lacks \"%s\"", path, label);
    return found + strlen(label);
}

/* The number that opens a row's limit: "1,000" or "16 MiB". */
static long documented(const char *row)
{
    const char *text = after("docs/limits.md", sandbox_text("| %s | ", row));
    long number = 0;

    for (; (*text >= '0' && *text <= '9') || *text == ','; text++)
        number = *text == ',' ? number : number * 10 + (*text - '0');
    return number * (text_starts_with(text, " MiB")   ? MIB
                     : text_starts_with(text, " KiB") ? KIB
                                                      : 1);
}

/* Most are private to one file, so they are read from it: "NAME = 64" or "NAME = 4 << 20". */
static long defined(const char *file, const char *name)
{
    char *end;
    long number = strtol(after(file, sandbox_text(" %s = ", name)), &end, 10);

    return text_starts_with(end, " << ") ? number << strtol(end + 4, NULL, 10) : number;
}

static void the_page_has_the_figures_of_the_code(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(LIMITS); i++)
        if (documented(LIMITS[i].row) != defined(LIMITS[i].file, LIMITS[i].name))
            fail_msg("\"%s\" in docs/limits.md differs from %s", LIMITS[i].row, LIMITS[i].name);
}

/* A sparse file that starts with `text`, and is one byte past the row's limit. */
static const char *too_large(const char *folder, const char *name, const char *text,
                             const char *row)
{
    const char *path = sandbox_write(folder, name, text);

    assert_int_equal(truncate(path, documented(row) + 1), 0);
    return path;
}

static void assert_refused(struct printout run, int status, const char *reason)
{
    assert_contains(run.err, reason);
    assert_string_equal(strchr(run.err, '\n'), "\n");
    assert_int_equal(run.status, status);
}

static void files_past_their_limits_are_refused(void **state)
{
    const char *home = program_new_home();
    const char *run = too_large(home, "run", "DUNGSAVE", "A save, replay or RLG327 file");
    const char *keys = sandbox_text("@%s", too_large(home, "keys", "", "`--keys @FILE`"));
    const char *mod = too_large(home, "mod.yaml", "", "One YAML file");

    (void)state;
    assert_refused(program_run("--no-repo", "--keys=", "--load", run), 1, "limit of 64 MiB");
    assert_refused(program_run("replay", run, "--verify"), 1, "limit of 64 MiB");
    assert_refused(program_run("--no-repo", "--keys", keys), 1, "limit of 16 MiB");
    assert_refused(program_run("--no-repo", "--keys=", "--mod", mod), 1, "limit of 1 MiB");
    assert_refused(program_run("--no-repo", "--keys=", "--mod", "/dev/zero"), 1, "/dev/zero");
    too_large(home, ".config/dungeon/config.yaml", "", "One YAML file");
    assert_refused(program_run("--no-repo", "--keys="), 0, "limit of 1 MiB");
}

static void options_past_their_limits_are_refused(void **state)
{
    const char *mod = sandbox_write(program_new_home(), "mod.yaml", "");
    int most = (int)documented("`--mod` options");
    long floors = documented("`map --floor`, where floors have no end");
    const char **words = memory_new(most + 4, sizeof *words);

    (void)state;
    words[0] = "--no-repo";
    words[1] = "--keys=";
    for (int i = 0; i <= most; i++)
        words[2 + i] = sandbox_text("--mod=%s", mod);
    assert_refused(program_feed("", words), 2, "64 times at most");
    free(words);
    assert_refused(program_run("--no-repo", "--keys=", "--rules=classic",
                               sandbox_text("--nummon=%ld", documented("`--nummon`") + 1)),
                   1, "this dungeon has room for");
    assert_refused(
        program_run("map", "--no-repo", "--rules=classic", sandbox_text("--floor=%ld", floors + 1)),
        2, sandbox_text("from 1 to %ld", floors));
}

static void a_long_line_of_text_is_one_command(void **state)
{
    int size = (int)documented("A line typed in `--text`");
    const char *const *args = WORDS("--no-repo", "--seed=1", "--text");

    (void)state;
    program_new_home();

    const char *plain = program_feed("look\n", args).out;
    program_new_home();
    assert_string_equal(program_feed(sandbox_text("%-*snorth\n", size, "look"), args).out, plain);
}

static void state_past_its_limits_is_never_lost(void **state)
{
    const char *repo = sandbox_repo();
    struct arena arena = {0};

    (void)state;
    program_new_home();

    const char *state_dir = path_state_dir(&arena, repo);
    const char *scores = too_large(state_dir, "scores.json", "{", "`scores.json`, `markers.json`");
    assert_refused(program_run("scores", "-C", repo), 1, "limit of 16 MiB");
    assert_int_equal(file_inspect(scores).size, 16 * MIB + 1);

    const char *pet = too_large(state_dir, "pet.json", "{", "`pet.json`");
    assert_refused(program_run("pet", "--offline", "-C", repo), 0, "pet.json.bak");
    assert_int_equal(file_inspect(sandbox_text("%s.bak", pet)).size, MIB + 1);
    arena_free(&arena);
}

static void large_files_in_a_repo_are_passed_over(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    program_new_home();
    sandbox_write(repo, "a.c", "base\n");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-qb", "topic");
    sandbox_write(repo, "a.c", "theirs\n");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "main");
    sandbox_write(repo, "a.c", "ours\n");
    sandbox_commit(repo);
    sandbox_run_git(repo, WORDS("merge", "topic"), 1);
    assert_contains(program_run("scan", "-C", repo).out, "Conflict   a.c:1\n");
    sandbox_write(repo, "a.c",
                  sandbox_text("%s%*s", sandbox_read(sandbox_text("%s/a.c", repo)),
                               (int)documented("A file in conflict"), ""));
    assert_contains(program_run("scan", "-C", repo).out, "Conflict   a.c\n");

    too_large(repo, "lcov.info", "SF:a\nDA:1,1\n", "A coverage report");
    assert_contains(program_run("pet", "--offline", "--json", "-C", repo).out,
                    "\"coverage\": null");
}

static void a_survey_stops_at_its_limit_of_markers(void **state)
{
    const char *repo = sandbox_repo();
    long most = documented("TODOs and other markers in a repo");
    struct buffer code = {0};

    (void)state;
    program_new_home();
    for (long i = 0; i <= most / 8; i++)
        buffer_add_text(&code, "f(); // TODO\n");
    for (int i = 0; i < 8; i++)
        sandbox_write(repo, sandbox_text("%d.c", i), code.bytes);
    buffer_free(&code);
    sandbox_commit(repo);
    assert_contains(program_run("scan", "-C", repo).out, sandbox_text(" %ld TODO", most));
}

static void a_patch_past_its_limit_is_refused(void **state)
{
    const char *repo = sandbox_repo(), *bin = sandbox_folder(),
               *path = sandbox_text("%s", getenv("PATH"));

    (void)state;
    program_new_home();
    sandbox_commit(repo);
    sandbox_write(repo, "a.c", sandbox_code("a", 20));
    sandbox_commit(repo);
    sandbox_script(
        bin, "git",
        sandbox_text("case \"$*\" in *-U0*) exec yes ;; esac\nPATH='%s' exec git \"$@\"", path));
    setenv("PATH", sandbox_text("%s:%s", bin, path), 1);

    struct printout run = program_run("scan", "-C", repo, "--diff=HEAD~");
    setenv("PATH", path, 1);
    assert_refused(run, 1, "64 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_has_the_figures_of_the_code),
        cmocka_unit_test(files_past_their_limits_are_refused),
        cmocka_unit_test(options_past_their_limits_are_refused),
        cmocka_unit_test(a_long_line_of_text_is_one_command),
        cmocka_unit_test(state_past_its_limits_is_never_lost),
        cmocka_unit_test(large_files_in_a_repo_are_passed_over),
        cmocka_unit_test(a_survey_stops_at_its_limit_of_markers),
        cmocka_unit_test(a_patch_past_its_limit_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
