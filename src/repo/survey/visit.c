#include "visit.h"

#include "atlas_floors.h"
#include "branch.h"
#include "history.h"
#include "repo/files/disk.h"
#include "repo/files/objects.h"
#include "repo/source/secret.h"

static void report(struct visit *visit, struct survey *survey, const struct sample *sample)
{
    struct arena *arena = &survey->arena;

    survey->file_count = sample->file_count;
    for (int i = 0; i < sample->file_count; i++) {
        const struct floor_file *file = &sample->files[i];

        survey->files[i] = (struct survey_file){secret_shown_name(arena, file->path), file->lines};
        visit->digests[i] = sha256_of(file->text.bytes, file->text.size);
    }
    survey->marker_count = sample->marker_count;
    survey->markers = arena_new(arena, sample->marker_count, sizeof *survey->markers);
    for (int i = 0; i < sample->marker_count; i++) {
        const struct marker *marker = &sample->markers[i];
        bool is_same_file = i > 0 && marker->path == marker[-1].path;

        survey->markers[i] = *marker;
        survey->markers[i].text = arena_text(arena, marker->text);
        survey->markers[i].path =
            is_same_file ? survey->markers[i - 1].path : arena_text(arena, marker->path);
    }
}

static void read_listed(struct visit *visit, struct repo *repo, struct listing *listing,
                        const struct patch *patch, struct progress *progress)
{
    struct sample sample = {.root = repo->root, .patch = patch, .progress = progress};

    visit->is_partial |= !sample_take(&sample, listing);
    atlas_fill_floors(&repo->atlas, &sample);
    report(visit, &repo->survey, &sample);
    sample_free(&sample);
}

static void visit_commit(struct visit *visit, struct repo *repo, struct progress *progress)
{
    struct listing listing = {0};
    struct process history;

    history_start(&history, repo->root, repo->survey.head);
    visit->is_partial = !objects_list(repo->root, repo->survey.head, &listing, progress);
    read_listed(visit, repo, &listing, NULL, progress);
    listing_free(&listing);

    const char *hottest = history_finish(&history, &repo->arena);
    if (hottest)
        repo->atlas.hot_file = secret_shown_name(&repo->atlas.arena, hottest);
}

static void visit_folder(struct visit *visit, struct repo *repo, struct progress *progress)
{
    struct listing listing = {0};

    disk_list(repo->root, repo->kind == REPO_WORK_TREE, &listing);
    read_listed(visit, repo, &listing, NULL, progress);
    listing_free(&listing);
}

static bool visit_branch(struct visit *visit, struct repo *repo, const char *fork,
                         struct progress *progress, struct error *error)
{
    struct listing listing = {0};
    struct patch patch = {0};
    bool is_listed = branch_list(repo, fork, &listing, &patch, error);

    if (is_listed)
        read_listed(visit, repo, &listing, &patch, progress);
    listing_free(&listing);
    patch_free(&patch);
    if (is_listed && repo->atlas.floor_count == 0)
        return error_set(error, "--diff: no changes that add or edit a text file; "
                                "commit some, or name an older base");
    return is_listed;
}

bool visit_make(struct visit *visit, struct repo *repo, const char *fork,
                struct repo_progress listener, struct error *error)
{
    struct progress progress = progress_begin(listener);
    struct atlas *atlas = &repo->atlas;

    *visit = (struct visit){0};
    if (fork && !visit_branch(visit, repo, fork, &progress, error))
        return false;
    if (!fork && repo->survey.head)
        visit_commit(visit, repo, &progress);
    else if (!fork && repo->kind != REPO_BARE)
        visit_folder(visit, repo, &progress);

    if (repo->survey.head)
        atlas->head = arena_text(&atlas->arena, repo->survey.head);
    if (!atlas->hot_file && atlas->floor_count > 0)
        atlas->hot_file = atlas->floors[0].path;
    return true;
}
