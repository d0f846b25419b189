/* The same bytes as a patch and as a file in conflict. The walk that each makes can be stored. */
#include <string.h>

#include "../../src/repo/survey/conflict.h"
#include "content/atlas_codec.h"
#include "harness.h"
#include "repo/conventions/source.h"
#include "repo/review/walk.h"

/* No blob has this id, so git is not asked for one. */
#define NO_ID "0000000000000000000000000000000000000000"
#define CHANGE(status, paths) ":100644 100644 " NO_ID " " NO_ID " " status "\0" paths "\0"

void fuzz_make_seeds(void)
{
    fuzz_seed_text("diff --git a/a.c b/a.c\n@@ -1,3 +1,3 @@ int f()\n {\n-\tg(); // TODO\n"
                   "+\th(\"s\");\n }\n\\ No newline at end of file\n@@ -9 +9,0 @@\n-x\n"
                   "diff --git a/b b/b\n@@ -1 +0,0 @@\n-a\ndiff --git a/b b/b\n@@ -0,0 +1 @@\n+b\n"
                   "diff --git a/c.py b/d.py\nBinary files a/c.py and b/d.py differ\n");
    fuzz_seed_text(
        sandbox_text("diff --git a/a.c b/a.c\n@@ -1,60 +1,60 @@\n%s", sandbox_code("a", 60)));
    fuzz_seed_text("int f()\n{\n<<<<<<< HEAD\n\tg(); // TODO(ada): a\n||||||| base\n\th();\n"
                   "=======\n\tpassword = \"b\";\n>>>>>>> topic\n}\n<<<<<<<\n=======\n>>>>>>>\n");
}

/* Decoding refuses text that is not clean, and rooms that the list of hunks does not account for.
 */
static void check_walk(struct changes *changes)
{
    struct survey survey = {0};
    struct buffer bytes = {0};
    struct atlas copy;

    walk_lay_out(&survey, ".", changes);

    struct atlas atlas = survey_draw(&survey, &(struct atlas){0}, FILES_CENTRAL, 0);
    atlas_encode(&bytes, &atlas);

    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(atlas_decode(&in, ATLAS_VERSION, &copy));
    assert_int_equal(copy.review.hunk_count + copy.review.hunks_left_out, changes->hunk_count);
    arena_free(&copy.arena);
    arena_free(&atlas.arena);
    arena_free(&survey.arena);
    buffer_free(&bytes);
    changes_free(changes);
}

static void read_as_patch(const char *bytes, size_t size)
{
    static const char LIST[] = CHANGE("M", "a.c") CHANGE("T", "b") CHANGE("R090", "c.py\0d.py")
        CHANGE("D", "e.js") CHANGE("A", "vendor/f.go");
    struct changes changes = {0};

    changes_read_diff(&changes, reader_over(LIST, sizeof LIST - 1), reader_over(bytes, size),
                      &(struct listing){0});
    check_walk(&changes);
}

static void read_as_conflict(const char *bytes, size_t size)
{
    struct changes changes = {0};
    struct buffer text = {0};

    if (source_decode(&text, bytes, size) > 0)
        conflicts_add_hunks(&changes, "a.c", text.bytes, "");
    check_walk(&changes);
    buffer_free(&text);
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    read_as_patch(text, size); /* git's output is in a buffer, so a NUL follows it */
    read_as_conflict(bytes, size);
}
