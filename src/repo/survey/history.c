#include "history.h"

#include <stdlib.h>
#include <string.h>

#include "repo/conventions/source.h"
#include "repo/git/git.h"
#include "repo/git/records.h"

enum { TIMEOUT_MS = 120000, ENOUGH_OUTPUT = 1 << 20 };

struct touch {
    const char *path;
    int age; /* its place in the log, newest first */
    bool is_removal;
};

void history_start(struct process *git, const char *root, const char *head)
{
    /* A commit with no parent here, the first or a shallow clone's edge, would touch every file. */
    struct git_call call = {
        .directory = root,
        .args = WORDS("log", "--max-count=100", "--min-parents=1", "--max-parents=1",
                      "--format=", "--raw", "-z", "--no-abbrev", "--no-renames", "--no-notes",
                      "--no-color", "-O/dev/null", head, "--"),
        .timeout_ms = TIMEOUT_MS,
        .hides_index = true,
    };
    struct error error;

    git_start(git, &call, &error);
}

static int compare_touches(const void *a, const void *b)
{
    const struct touch *left = a, *right = b;
    int order = strcmp(left->path, right->path);

    return order != 0 ? order : left->age - right->age;
}

/* The most touched file that is still there; of equals, the one touched last. */
static const struct touch *most_touched(struct touch *touches, int count)
{
    const struct touch *best = NULL;
    int best_count = 0;

    qsort(touches, count, sizeof *touches, compare_touches);
    for (int first = 0, end = 0; first < count; first = end) {
        const struct touch *newest = &touches[first];

        while (end < count && strcmp(touches[end].path, newest->path) == 0)
            end++;
        if (newest->is_removal || end - first < best_count)
            continue;
        if (!best || end - first > best_count || newest->age < best->age) {
            best = newest;
            best_count = end - first;
        }
    }
    return best;
}

const char *history_hottest(const char *bytes, size_t size, struct arena *arena)
{
    struct reader output = reader_over(bytes, size);
    struct touch *touches = NULL;
    struct change change;
    int count = 0;

    while (record_next_change(&output, &change)) {
        if (source_kind_of(change.new_path) != SOURCE_CODE ||
            provenance_of(change.new_path, (struct linguist){0}) == PROVENANCE_FOREIGN)
            continue;
        touches = memory_grow(touches, count, sizeof *touches);
        touches[count] = (struct touch){change.new_path, count, !change.is_regular};
        count++;
    }

    const struct touch *best = touches ? most_touched(touches, count) : NULL;
    const char *path = best ? arena_text(arena, best->path) : NULL;
    free(touches);
    return path;
}

const char *history_finish(struct process *git, struct arena *arena)
{
    struct buffer out = {0};

    while (out.size < ENOUGH_OUTPUT && process_read(git, &out))
        continue;
    process_cancel(git);
    buffer_truncate(&out, ENOUGH_OUTPUT);

    const char *path = history_hottest(out.bytes, out.size, arena);
    buffer_free(&out);
    return path;
}
