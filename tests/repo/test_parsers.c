#include "repo/conventions/languages.h"
#include "repo/git/records.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "repo/conventions/source.h"
#include "repo/git/patch.h"
#include "repo/source/banner.h"
#include "repo/source/marker.h"
#include "repo/source/passage.h"
#include "repo/source/text_file.h"
#include "support/test.h"

#define ID "0123456789abcdef0123456789abcdef01234567"

static void tree_and_object_records(void **state)
{
    struct blob_entry entry;

    (void)state;
    assert_true(record_tree_entry("100755 blob " ID "     12\t1\ta.c", &entry));
    assert_true(entry.is_regular);
    assert_int_equal(entry.size, 12);
    assert_string_equal(entry.path, "1\ta.c");
    assert_true(record_tree_entry("100644 blob " ID "    BAD\ta.c", &entry));
    assert_int_equal(entry.size, -1);
    assert_true(record_tree_entry("120000 blob " ID " 99999999999999999999\ta.c", &entry));
    assert_false(entry.is_regular);
    assert_true(entry.size > SOURCE_MAX_SIZE);
    assert_false(record_tree_entry("100644 blob " ID "0\ta.c", &entry));
    assert_int_equal(record_object_size(ID " blob 7\n"), 7);
    assert_int_equal(record_object_size(ID " missing\n"), -1);
}

static void content_cannot_pass_for_the_headers_of_a_patch(void **state)
{
    static const char TEXT[] = "@@ -1 +1 @@\nindex " ID ".." ID " 100644\n--- a/x\n+++ b/x\n"
                               "@@ -3 +4,2 @@ f()\n-old\n\\ No newline\n+index x\n+@@ -9 +9 @@\n"
                               "@@ -99999999999 +1 @@\n@@ -7,0 +8";
    struct patch patch;

    (void)state;
    patch_parse(&patch, TEXT, sizeof TEXT - 1);
    assert_int_equal(patch.file_count, 1);
    assert_int_equal(patch.files[0].hunk_count, 1);
    assert_int_equal(patch.files[0].hunks[0].old_count, 1);
    assert_int_equal(patch.files[0].hunks[0].new_line, 4);
    assert_string_equal(patch.files[0].hunks[0].added, "+index x\n+@@ -9 +9 @@\n");
    patch_free(&patch);
}

static void add_noise(struct buffer *bytes, struct rng *rng)
{
    static const char *const PIECES[] = {
        "\n",        "\n",       "\n",
        " ",         "\t",       "\r\n",
        "(",         ")",        "{",
        "}",         "\"",       "'",
        "`",         "\"\"\"",   "/*",
        "*/",        "//",       "#",
        "\\",        "=",        ":",
        "=>",        "@",        "<",
        "def ",      "func ",    "class ",
        "pub",       "f",        "TODO",
        "HACK(",     "password", "key",
        "://",       "import ",  "-----BEGIN ",
        "--END",     "漢",       "\xe2\x80\xae",
        "\033",      "\xcc\x81", "aaaaaaaaaaaaaaaaaaaa",
        "int f() {",
    };

    for (int left = rng_between(rng, 1, 80); left > 0; left--)
        buffer_add_text(bytes, PIECES[rng_below(rng, COUNT_OF(PIECES))]);
}

static void check_floor(const struct survey_file *floor, int lines)
{
    for (int p = 0; p < floor->passage_count; p++) {
        const struct passage *passage = &floor->passages[p];

        assert_true(text_is_clean(passage->name));
        for (int i = 0; i < passage->line_count; i++) {
            assert_in_range(passage->lines[i].number, 1, lines);
            assert_true(text_is_clean(passage->lines[i].text));
            assert_in_range(text_width(passage->lines[i].text), 0, PASSAGE_MAX_WIDTH);
        }
    }
}

static void any_text_gives_clean_passages_and_markers(void **state)
{
    static const char *const PATHS[] = {"a.c", "a.js", "a.py", "a.go", "a.rs", "a.el", "a.hs", "a"};
    struct rng rng = rng_stream(1, "noise", 0);

    (void)state;
    for (int round = 0; round < 8000; round++) {
        struct buffer bytes = {0}, text = {0};
        struct survey_file whole = {0}, changed = {0};
        struct hunk hunk = {.new_line = round % 7, .new_count = round % 5};
        struct secret_window window = {0};
        struct outline outline;

        add_noise(&bytes, &rng);
        int lines = source_decode(&text, bytes.bytes, bytes.size);
        if (lines > 0 && !banner_heads(NULL, text.bytes) && !source_machine_made(&text)) {
            outline_read(&outline, language_of(PATHS[round % COUNT_OF(PATHS)]), text.bytes);
            passages_cut(&outline, &(struct passage_order){.floors = 1}, &whole, &outline.arena);
            passages_cut(&outline, &(struct passage_order){1, .hunk_count = 1, &hunk}, &changed,
                         &outline.arena);
            check_floor(&whole, lines);
            check_floor(&changed, lines);
            for (struct marker_search at = marker_search_in(NULL, text.bytes); marker_find(&at);)
                assert_true(text_is_clean(marker_shown_text(&outline.arena, &at, &window)));
            arena_free(&outline.arena);
        }
        buffer_free(&window.masked);
        buffer_free(&bytes);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tree_and_object_records),
        cmocka_unit_test(content_cannot_pass_for_the_headers_of_a_patch),
        cmocka_unit_test(any_text_gives_clean_passages_and_markers),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
