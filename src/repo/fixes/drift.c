#include "repo/fixes/drift.h"

#include <string.h>

#include "base/hash.h"
#include "repo/conventions/languages.h"
#include "repo/conventions/source.h"
#include "repo/git/git.h"
#include "repo/source/marker.h"
#include "repo/source/text_file.h"
#include "sys/files.h"

/* After a change, two versions are in step again where this many lines agree. */
enum { AGREEING_LINES = 3, MAX_CHANGED_LINES = 4000, MAX_WORK_FILE_SIZE = 4 * SOURCE_MAX_SIZE };

/* One version of a file. Here lines count from 0. */
struct version {
    struct buffer text;
    int count;
    uint64_t *hashes;
};

struct drift {
    struct arena arena;
    const char *root, *name; /* the file's true name, beneath the root */
    struct version then, now;
    int *moved_to; /* for each line of `then`, once they have been aligned */
};

static void take_version(struct drift *drift, struct version *version, const struct buffer *bytes)
{
    version->count = source_decode(&version->text, bytes->bytes, bytes->size);
    version->hashes = arena_new(&drift->arena, version->count, sizeof *version->hashes);

    const char *line = buffer_text(&version->text);
    for (int i = 0; i < version->count; i++, line = source_next_line(line))
        version->hashes[i] = hash_bytes(0, line, source_line_size(line));
}

static bool read_work_file(struct drift *drift, const char *shown)
{
    const char *path = repo_file_path(&drift->arena, drift->root, shown);
    struct buffer bytes = {0};
    struct error error;

    if (!path)
        return false;
    drift->name = path + strlen(drift->root);
    drift->name += *drift->name == '/';
    if (file_read_beneath(drift->root, drift->name, MAX_WORK_FILE_SIZE, &bytes, &error))
        take_version(drift, &drift->now, &bytes);
    buffer_free(&bytes);
    return drift->now.count > 0;
}

static void read_committed_file(struct drift *drift, const char *commit)
{
    const char *object = arena_printf(&drift->arena, "%s:%s", commit, drift->name);
    struct git_call call = {drift->root, WORDS("cat-file", "blob", object), .hides_index = true};
    struct buffer bytes = {0};
    struct error error;

    if (git_run(&call, &bytes, &error))
        take_version(drift, &drift->then, &bytes);
    buffer_free(&bytes);
}

static bool is_same_line(const struct drift *drift, int then, int now)
{
    return then < drift->then.count && now < drift->now.count &&
           drift->then.hashes[then] == drift->now.hashes[now];
}

static bool is_in_step(const struct drift *drift, int then, int now)
{
    for (int i = 0; i < AGREEING_LINES; i++) {
        if (then + i == drift->then.count && now + i == drift->now.count)
            return true;
        if (!is_same_line(drift, then + i, now + i))
            return false;
    }
    return true;
}

struct change_size {
    int removed, added;
};

/* The smallest change that brings the versions back in step; failing that, all that is left. */
static struct change_size measure_change(const struct drift *drift, int then, int now)
{
    for (int size = 1; size <= MAX_CHANGED_LINES; size++)
        for (int removed = 0; removed <= size; removed++)
            if (is_in_step(drift, then + removed, now + size - removed))
                return (struct change_size){removed, size - removed};
    return (struct change_size){drift->then.count - then, drift->now.count - now};
}

/* Within a change, a line that is still there is found; any other follows the one before it. */
static void align_change(struct drift *drift, int then, int now, struct change_size size)
{
    int end = now + size.added;

    for (int line = then; line < then + size.removed; line++) {
        int found = now, last = min_int(end, now + MAX_CHANGED_LINES);

        while (found < last && !is_same_line(drift, line, found))
            found++;
        drift->moved_to[line] = min_int(found < last ? found : now, drift->now.count - 1);
        if (found < last)
            now = found + 1;
    }
}

static void align(struct drift *drift, const char *commit)
{
    read_committed_file(drift, commit);
    drift->moved_to = arena_new(&drift->arena, drift->then.count, sizeof *drift->moved_to);
    for (int then = 0, now = 0; then < drift->then.count;) {
        struct change_size size = is_same_line(drift, then, now) ? (struct change_size){1, 1}
                                                                 : measure_change(drift, then, now);

        align_change(drift, then, now, size);
        then += size.removed;
        now += size.added;
    }
}

static int follow(const struct drift *drift, int line)
{
    return line >= 1 && line <= drift->then.count ? drift->moved_to[line - 1] + 1 : line;
}

static void drift_free(struct drift *drift)
{
    buffer_free(&drift->then.text);
    buffer_free(&drift->now.text);
    arena_free(&drift->arena);
}

int drift_follow_line(const char *root, const char *commit, const char *path, int line)
{
    struct drift drift = {.root = root};

    if (commit && read_work_file(&drift, path))
        align(&drift, commit);
    line = follow(&drift, line);
    drift_free(&drift);
    return line;
}

static bool are_in_place(const struct marker *markers, int count, const char *text)
{
    const struct language *language = language_of(markers->path);
    struct marker_search search =
        marker_search_in(language ? language : language_of_script(text), text);

    for (int i = 0; i < count; i++)
        if (!marker_find(&search) || search.line != markers[i].line)
            return false;
    return !marker_find(&search);
}

static void follow_in_file(const struct repo *repo, struct marker *markers, int count)
{
    struct drift drift = {.root = repo->root};

    if (read_work_file(&drift, markers->path) &&
        !are_in_place(markers, count, buffer_text(&drift.now.text)))
        align(&drift, repo->survey.head);
    for (int i = 0; i < count; i++)
        markers[i].line = follow(&drift, markers[i].line);
    drift_free(&drift);
}

void drift_follow_markers(struct repo *repo)
{
    struct marker *markers = repo->survey.markers;
    int count = repo->kind == REPO_WORK_TREE && repo->survey.head ? repo->survey.marker_count : 0;

    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(markers[end].path, markers[first].path) == 0)
            end++;
        follow_in_file(repo, markers + first, end - first);
    }
}
