#include "repo/fixes/drift.h"

#include <string.h>

#include "base/hash.h"
#include "repo/conventions/languages.h"
#include "repo/conventions/source.h"
#include "repo/git/git.h"
#include "repo/git/patch.h"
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
    const char *root, *path;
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

static bool read_blob(struct arena *arena, const char *root, const char *commit, const char *name,
                      struct buffer *bytes)
{
    const char *object = arena_printf(arena, "%s:%s", commit, name);
    struct git_call call = {root, WORDS("cat-file", "blob", object), .hides_index = true};
    struct error error;

    return git_run(&call, bytes, &error);
}

bool drift_read(const char *root, const char *commit, const char *path, struct buffer *bytes)
{
    struct arena arena = {0};
    const char *name = repo_file_path(&arena, root, path);
    struct error error;
    bool is_read = false;

    if (name) {
        name += strlen(root);
        name += *name == '/';
        is_read = commit ? read_blob(&arena, root, commit, name, bytes)
                         : file_read_beneath(root, name, MAX_WORK_FILE_SIZE, bytes, &error);
    }
    arena_free(&arena);
    return is_read;
}

static bool read_version(struct drift *drift, const char *commit, struct version *version)
{
    struct buffer bytes = {0};

    if (drift_read(drift->root, commit, drift->path, &bytes))
        take_version(drift, version, &bytes);
    buffer_free(&bytes);
    return version->count > 0;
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

static void align(struct drift *drift)
{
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
    struct drift drift = {.root = root, .path = path};

    if (commit && read_version(&drift, NULL, &drift.now) &&
        read_version(&drift, commit, &drift.then))
        align(&drift);
    line = follow(&drift, line);
    drift_free(&drift);
    return line;
}

/* Where a walk through one version has got to. */
struct cursor {
    int line;
    const char *text;
};

/* Takes the lines up to `end` as one side of a hunk, and passes over the line there. */
static const char *take_side(struct arena *arena, struct cursor *at, int end, char sign)
{
    struct buffer side = {0};

    for (; at->text && at->line <= end; at->line++, at->text = source_next_line(at->text))
        if (at->line < end)
            buffer_printf(&side, "%c%.*s\n", sign, (int)source_line_size(at->text), at->text);

    const char *text = arena_text(arena, buffer_text(&side));
    buffer_free(&side);
    return text;
}

/* A hunk is whatever lies between two lines that were kept. */
void drift_patch(struct patch *patch, const struct buffer *then, const struct buffer *now)
{
    struct patch_file *file = memory_new(1, sizeof *file);
    struct drift drift = {0};

    *patch = (struct patch){.file_count = 1, .files = file};
    take_version(&drift, &drift.then, then);
    take_version(&drift, &drift.now, now);
    align(&drift);

    struct cursor old = {0, buffer_text(&drift.then.text)}, new = {0, buffer_text(&drift.now.text)};
    for (int line = 0; line <= drift.then.count; line++) {
        bool is_end = line == drift.then.count;
        int kept_at = is_end ? drift.now.count : drift.moved_to[line];

        if (!is_end && (kept_at < new.line || !is_same_line(&drift, line, kept_at)))
            continue;

        struct hunk hunk = {old.line + 1, line - old.line, new.line + 1,
                            .new_count = kept_at - new.line};
        hunk.removed = take_side(&patch->arena, &old, line, '-');
        hunk.added = take_side(&patch->arena, &new, kept_at, '+');
        if (hunk.old_count + hunk.new_count > 0) {
            file->hunks = memory_grow(file->hunks, file->hunk_count, sizeof hunk);
            file->hunks[file->hunk_count++] = hunk;
        }
    }
    drift_free(&drift);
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
    struct drift drift = {.root = repo->root, .path = markers->path};

    if (read_version(&drift, NULL, &drift.now) &&
        !are_in_place(markers, count, buffer_text(&drift.now.text)) &&
        read_version(&drift, repo->survey.head, &drift.then))
        align(&drift);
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
