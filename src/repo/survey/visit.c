#include "visit.h"

#include "branch.h"
#include "history.h"
#include "repo/files/disk.h"
#include "repo/files/objects.h"
#include "repo/source/secret.h"
#include "report.h"

static void read_listed(struct visit *visit, struct repo *repo, struct listing *listing,
                        const struct patch *patch, struct progress *progress)
{
    struct sample sample = {.root = repo->root, .patch = patch, .progress = progress};

    visit->is_partial |= !sample_take(&sample, listing);
    report_sample(&repo->survey, &sample);
    for (int i = 0; i < repo->survey.file_count; i++)
        visit->digests[i] = sha256_of(sample.files[i].text.bytes, sample.files[i].text.size);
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
    if (is_listed && repo->survey.file_count == 0)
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

    if (!atlas->hot_file && repo->survey.file_count > 0)
        atlas->hot_file = repo->survey.files[0].path;
    return true;
}
