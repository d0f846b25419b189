#include "repo/fixes/fixes.h"

#include <stdlib.h>
#include <string.h>

#include "absent.h"
#include "repo/conventions/source.h"
#include "repo/fixes/drift.h"
#include "repo/git/cache.h"
#include "repo/git/git.h"
#include "repo/source/marker.h"
#include "repo/source/secret.h"
#include "survival.h"

/* All that is known of the way from one earlier commit to HEAD. */
struct comparison {
    const char *root, *commit, *head;
    struct arena arena;
    struct buffer changes;
    bool has_patch;
    struct patch patch; /* asked for only when a marker seems gone */
    bool is_unsure;     /* git failed, so the answers are not worth keeping */
};

static bool find_change(struct comparison *comparison, const char *shown, struct change *change)
{
    struct reader output = reader_over(comparison->changes.bytes, comparison->changes.size);
    struct arena scratch = {0};
    bool is_found = false;

    while (!is_found && record_next_change(&output, change))
        is_found = change->status != 'A' &&
                   strcmp(secret_shown_name(&scratch, change->old_path), shown) == 0;
    arena_free(&scratch);
    return is_found;
}

static bool read_blob(const struct comparison *comparison, const char *name, struct buffer *bytes)
{
    struct git_call call = {.directory = comparison->root, .args = WORDS("cat-file", "blob", name)};
    struct error error;

    return git_run(&call, bytes, &error);
}

static bool read_source(struct comparison *comparison, const struct object_id *id, const char *path,
                        struct source *source)
{
    struct buffer bytes = {0};
    bool is_read = read_blob(comparison, id->hex, &bytes);

    source_read(source, path, bytes.bytes, bytes.size);
    comparison->is_unsure |= !is_read;
    buffer_free(&bytes);
    return is_read;
}

/* What the earlier commit's attributes said of the file. */
static struct linguist said_then(struct comparison *comparison, const char *path)
{
    struct attributes attributes = {0};

    for (const char *name = path; name; name = strchr(name, '/') ? strchr(name, '/') + 1 : NULL) {
        const char *file =
            arena_printf(&comparison->arena, "%.*s" ATTRIBUTES_FILE, (int)(name - path), path);
        struct buffer bytes = {0};

        if (read_blob(comparison,
                      arena_printf(&comparison->arena, "%s:%s", comparison->commit, file), &bytes))
            attributes_add(&attributes, file, bytes.bytes, bytes.size);
        buffer_free(&bytes);
    }

    struct linguist said = attributes_of(&attributes, path);
    attributes_free(&attributes);
    return said;
}

static int count_markers(const struct source *source)
{
    return marker_count_in(source->language, buffer_text(&source->text));
}

/* What was shown is masked and cleaned, so the marker's true words are looked up in its old file.
 */
static bool recover(struct arena *arena, const struct source *source, const struct marker *marker,
                    struct lost_marker *lost)
{
    const char *text = buffer_text(&source->text);
    struct marker_search search = marker_search_in(source->language, text);
    struct secret_window window = {0};

    for (; marker_find(&search); lost->file_markers++) {
        bool is_same = strcmp(marker_shown_text(arena, &search, &window), marker->text) == 0;

        if (!is_same || search.kind != marker->kind ||
            (lost->remark && search.line != marker->line))
            continue;

        size_t size;
        size_t start = marker_remark(&search, &size);
        lost->remark = arena_copy(arena, text + start, size);
        lost->line = search.line;
    }
    buffer_free(&window.masked);
    return lost->remark != NULL;
}

static bool still_holds(const char *text, const struct lost_marker *lost)
{
    struct marker_search search = marker_search_in(NULL, text);

    while (marker_find(&search)) {
        size_t size;
        size_t start = marker_remark(&search, &size);

        if (size == strlen(lost->remark) && memcmp(text + start, lost->remark, size) == 0)
            return true;
    }
    return false;
}

static bool load_patch(struct comparison *comparison)
{
    struct error error;

    if (!comparison->has_patch && !comparison->is_unsure)
        comparison->has_patch = patch_between(&comparison->patch, comparison->root,
                                              comparison->commit, comparison->head, &error);
    comparison->is_unsure |= !comparison->has_patch;
    return comparison->has_patch;
}

/*
 * The cheap questions come first: most markers are in files that have not changed. One that an
 * earlier release took for a marker, in a string or a vendored file, is not found and so not fixed.
 */
static bool is_fixed(struct comparison *comparison, const struct marker *marker)
{
    struct change change;
    struct lost_marker lost = {.change = &change};

    if (!find_change(comparison, marker->path, &change))
        return false;

    struct source before = {0}, after = {0};
    bool is_gone =
        read_source(comparison, &change.old_id, change.old_path, &before) &&
        (!change.is_regular || read_source(comparison, &change.new_id, change.new_path, &after)) &&
        count_markers(&after) < count_markers(&before) &&
        recover(&comparison->arena, &before, marker, &lost) &&
        !still_holds(buffer_text(&after.text), &lost) &&
        source_has_markers(&before, change.old_path, said_then(comparison, change.old_path));

    buffer_free(&before.text);
    buffer_free(&after.text);
    return is_gone && load_patch(comparison) && !survives_in_patch(&lost, &comparison->patch) &&
           !survives_in_tree(&lost, comparison->root, comparison->head);
}

/* Judges markers that were met at one commit. False if git failed along the way. */
static bool judge(const struct repo *repo, struct met_marker *const *group, int count)
{
    const char *commit = group[0]->commit, *head = repo->survey.head;
    struct comparison comparison = {.root = repo->root, .commit = commit, .head = head};
    struct error error;

    if (git_ask(&comparison.arena, repo->root, WORDS("merge-base", "--is-ancestor", commit, head)))
        comparison.is_unsure =
            !patch_list_changes(&comparison.changes, repo->root, commit, head, &error);
    for (int i = 0; i < count; i++)
        group[i]->is_fixed = is_fixed(&comparison, &group[i]->marker);
    patch_free(&comparison.patch);
    buffer_free(&comparison.changes);
    arena_free(&comparison.arena);
    return !comparison.is_unsure;
}

static int compare_commits(const void *a, const void *b)
{
    const struct met_marker *left = *(struct met_marker *const *)a;
    const struct met_marker *right = *(struct met_marker *const *)b;
    int order = strcmp(left->commit, right->commit);

    return order != 0 ? order : (left > right) - (left < right);
}

/* Judging takes several runs of git for each commit, so it is kept for markers that have moved or
 * gone. */
static bool judge_all(const struct repo *repo, struct met_marker **open, int count)
{
    bool is_sure = true;

    count = absent_keep(repo, open, count);
    qsort(open, count, sizeof(struct met_marker *), compare_commits);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(open[end]->commit, open[first]->commit) == 0)
            end++;
        is_sure &= judge(repo, open + first, end - first);
    }
    return is_sure;
}

static struct buffer key_for(const struct repo *repo, struct met_marker *const *open, int count)
{
    struct buffer key = {0};

    cache_add_field(&key, "fixes");
    cache_add_field(&key, repo->root);
    cache_add_field(&key, repo->survey.head);
    for (int i = 0; i < count; i++) {
        const struct marker *marker = &open[i]->marker;

        buffer_printf(&key, "%s %d %d %s\n%s\n", open[i]->commit, marker->kind, marker->line,
                      marker->path, marker->text);
    }
    return key;
}

static bool may_be_fixed(const struct met_marker *met, const char *head)
{
    return head && met->commit && commit_is_sound(met->commit) && strcmp(met->commit, head) != 0;
}

void repo_find_fixes(const struct repo *repo, struct met_marker *met, int count)
{
    struct met_marker **open = memory_new(count, sizeof(struct met_marker *));
    int open_count = 0;

    for (int i = 0; i < count; i++) {
        met[i].is_fixed = false;
        if (may_be_fixed(&met[i], repo->survey.head))
            open[open_count++] = &met[i];
    }

    /* Whatever is fixed is then forgotten, so only "none of these" is worth remembering. */
    struct buffer key = key_for(repo, open, open_count), nothing = {0};
    if (open_count > 0 && !cache_get(&key, &nothing)) {
        bool is_quiet = judge_all(repo, open, open_count);

        for (int i = 0; i < count; i++)
            is_quiet &= !met[i].is_fixed;
        if (is_quiet)
            cache_put(&key, &nothing);
    }
    buffer_free(&nothing);
    buffer_free(&key);
    free(open);
}

static bool survives_edit(const char *root, const struct lost_marker *lost,
                          const struct source *before, const struct source *after)
{
    struct patch patch;

    drift_patch(&patch, &before->text, &after->text);

    bool survives = count_markers(after) >= count_markers(before) ||
                    survives_in_patch(lost, &patch) || survives_in_tree(lost, root, NULL);
    patch_free(&patch);
    return survives;
}

enum marker_fate repo_check_fix(const char *root, const struct marker *marker,
                                const struct buffer *then)
{
    struct lost_marker lost = {.change = &(struct change){.status = 'M'}};
    struct source before = {0}, after = {0};
    struct buffer now = {0};
    struct arena arena = {0};
    enum marker_fate fate = MARKER_STANDS;

    if (drift_read(root, NULL, marker->path, &now)) {
        source_read(&before, marker->path, then->bytes, then->size);
        source_read(&after, marker->path, now.bytes, now.size);
        if (recover(&arena, &before, marker, &lost) &&
            !still_holds(buffer_text(&after.text), &lost))
            fate = survives_edit(root, &lost, &before, &after) ? MARKER_SURVIVES : MARKER_GONE;
    }
    buffer_free(&before.text);
    buffer_free(&after.text);
    buffer_free(&now);
    arena_free(&arena);
    return fate;
}

bool repo_follows(const char *root, const char *commit)
{
    struct git_call call = {root, WORDS("merge-base", "--is-ancestor", commit, "HEAD"),
                            .hides_index = true};
    struct error error;

    return git_run(&call, NULL, &error);
}
