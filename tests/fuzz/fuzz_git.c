/* All that comes from git: its records and patches, the files themselves, and their cached form. */
#include <string.h>

#include "../../src/repo/files/centrality.h"
#include "../../src/repo/survey/history.h"
#include "base/text.h"
#include "content/atlas_codec.h"
#include "harness.h"
#include "repo/conventions/debt_signs.h"
#include "repo/conventions/languages.h"
#include "repo/conventions/source.h"
#include "repo/files/listing.h"
#include "repo/git/git.h"
#include "repo/git/patch.h"
#include "repo/git/seed.h"
#include "repo/source/banner.h"
#include "repo/source/marker.h"
#include "repo/source/passage.h"
#include "repo/source/text_file.h"
#include "support/game/runs.h"

enum { SEED_SIZE = 1500 };

static void seed_answer(const char *repo, const char *const *args)
{
    struct buffer out = {0};
    struct error error;

    assert_true(git_run(&(struct git_call){repo, .args = args}, &out, &error));
    fuzz_seed(out.bytes, out.size);
    buffer_free(&out);
}

static void seed_answers(void)
{
    const char *repo = sandbox_repo();

    sandbox_write(repo, "a.c", sandbox_code("a", 4));
    sandbox_write(repo, "vendor/b.py", "def b():\n    pass  # TODO(ada): more\n");
    sandbox_commit(repo);
    sandbox_git(repo, "mv", "vendor/b.py", "b.py");
    sandbox_write(repo, "a.c", sandbox_code("a", 6));
    sandbox_commit(repo);
    seed_answer(repo, WORDS("ls-tree", "-r", "-l", "-z", "HEAD"));
    seed_answer(repo, WORDS("ls-files", "--stage", "-z"));
    seed_answer(repo, WORDS("log", "--raw", "-z", "--no-abbrev", "--format="));
    seed_answer(repo, WORDS("diff-tree", "-r", "-M", "-z", "HEAD~", "HEAD"));
    seed_answer(repo, WORDS("diff-tree", "-p", "-U0", "--full-index", "HEAD~", "HEAD"));
    seed_answer(repo, WORDS("config", "--list", "--show-origin", "-z"));
}

void fuzz_make_seeds(void)
{
    struct buffer atlas = {0};

    seed_answers();
    fuzz_seed_folder("src/base", SEED_SIZE);
    fuzz_seed_folder("data/completions", SEED_SIZE);
    fuzz_seed_text("ssh://git:secret@Example.invalid:22/a/b.git/");
    fuzz_seed_text("const f = async (a) => {\n  password = `x`; // FIXME @ada: /a[/]/\n}\n"
                   "-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END RSA PRIVATE KEY-----\n");
    atlas_encode(&atlas, runs_atlas());
    fuzz_seed(atlas.bytes, atlas.size);
    buffer_free(&atlas);
}

static void read_entries(struct reader output, struct arena *arena)
{
    struct listing listing = {0};
    struct blob_entry entry;
    size_t size;

    for (const char *record; (record = git_next_record(&output, '\0', &size));) {
        if (record_tree_entry(record, &entry))
            listing_offer(&listing, entry.path, &entry.id, entry.size);
        if (record_index_entry(record, &entry))
            assert_true(text_is_clean(secret_shown_name(arena, entry.path)));
    }
    for (enum shortlist list = 0; list < LIST_COUNT; list++)
        listing_choose(&listing, list);
    listing_free(&listing);
}

static void read_records(const char *bytes, size_t size, struct arena *arena)
{
    struct change change;
    struct git_setting setting;
    struct reader output = reader_over(bytes, size);
    size_t length;

    read_entries(output, arena);
    for (const char *line; (line = git_next_record(&output, '\n', &length));)
        assert_true(record_object_size(line) >= -1);
    for (output = reader_over(bytes, size); record_next_change(&output, &change);)
        assert_true(strlen(change.old_path) < size && strlen(change.new_path) < size);
    for (output = reader_over(bytes, size); record_next_setting(&output, &setting);)
        assert_true(setting.key_size < size && strlen(setting.value) < size);
    history_hottest(bytes, size, arena);
}

/* Decoding refuses text that is not clean, and whatever passes a limit. */
static void check_storable(const struct atlas *atlas)
{
    struct buffer bytes = {0};
    struct atlas copy;

    atlas_encode(&bytes, atlas);

    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(atlas_decode(&in, ATLAS_VERSION, &copy));
    arena_free(&copy.arena);
    buffer_free(&bytes);
}

static void weigh(const char *path, struct outline *outline, int lines)
{
    static struct arena arena;
    static const struct debt_sign *signs;
    struct centrality ranking = {0};
    struct sample sample = {0};
    struct debts debts = {0};

    if (!outline->language)
        return;
    signs = signs ? signs : debt_signs(&arena);
    debt_find_signs(&debts, signs, outline->language, outline->text, &outline->arena);
    debt_find_in_functions(&debts, outline, &outline->arena);
    for (int i = 0; i < debts.count; i++)
        assert_in_range(debts.items[i].line, 1, lines);
    centrality_add(&ranking, (struct floor_file){path, .lines = lines}, outline);
    centrality_finish(&ranking, &sample);
    sample_free(&sample);
}

static void survey(const char *path, const char *text, int lines, const struct patch *patch)
{
    struct atlas atlas = {.is_diff = true};
    struct survey cut = {.file_count = 2, .files = {{.path = path}, {.path = "changed"}}};
    struct patch_file changed = {.hunk_count = 1,
                                 .hunks = &(struct hunk){.new_line = lines / 2, .new_count = 3}};
    struct secret_window window = {0};
    struct outline outline;

    if (patch->file_count > 0)
        changed = patch->files[0];
    outline_read(&outline, language_of(path), text);
    weigh(path, &outline, lines);
    passages_cut(&outline, &(struct passage_order){.floors = 1}, &cut.files[0], &outline.arena);
    passages_cut(&outline,
                 &(struct passage_order){1, .hunk_count = changed.hunk_count, changed.hunks},
                 &cut.files[1], &outline.arena);
    atlas = survey_draw(&cut, &atlas, FILES_LONGEST, 0);
    check_storable(&atlas);
    arena_free(&atlas.arena);
    for (struct marker_search at = marker_search_in(language_of(path), text); marker_find(&at);) {
        assert_in_range(at.line, 1, lines);
        assert_true(text_is_clean(marker_shown_text(&outline.arena, &at, &window)));
    }
    buffer_free(&window.masked);
    arena_free(&outline.arena);
}

static void read_as_source(const char *bytes, size_t size, const struct patch *patch)
{
    static const char *const PATHS[] = {"a.c",   "a.js",   "a.py", "a.go",  "a.rs", "a.el",  "a.hs",
                                        "a.rb",  "a.java", "a.sh", "a.cpp", "a.cs", "a.tsx", "a.kt",
                                        "a.php", "a.lua",  "a.ex", "a.sql", "a"};
    struct buffer text = {0};
    int lines = source_decode(&text, bytes, size);
    const char *path = PATHS[size % COUNT_OF(PATHS)];

    if (lines > 0 && !source_machine_made(&text) && !banner_heads(language_of(path), text.bytes))
        survey(path, text.bytes, lines, patch);
    buffer_free(&text);
}

static void read_as_cache(const char *bytes, size_t size, struct arena *arena)
{
    struct reader in = reader_over(bytes, size);
    struct atlas atlas;
    int count;

    if (atlas_decode(&in, ATLAS_VERSION, &atlas))
        check_storable(&atlas);
    arena_free(&atlas.arena);
    in = reader_over(bytes, size);

    const struct marker *markers = markers_decode(&in, arena, INT32_MAX, &count);
    for (int i = 0; i < count && !in.overrun; i++)
        assert_true(text_is_clean(markers[i].path) && text_is_clean(markers[i].text));
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    struct arena arena = {0};
    struct patch patch;

    read_records(bytes, size, &arena);
    patch_parse(&patch, bytes, size);
    read_as_source(bytes, size, &patch);
    read_as_cache(bytes, size, &arena);
    assert_true(text_is_clean(seed_identity(&arena, text)));
    patch_free(&patch);
    arena_free(&arena);
}
