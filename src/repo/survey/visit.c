#include "visit.h"

#include "branch.h"
#include "history.h"
#include "repo/files/disk.h"
#include "repo/files/objects.h"
#include "repo/source/secret.h"
#include "report.h"

/* One visit, while it is being made. */
struct visiting {
    struct visit *visit;
    struct repo *repo;
    struct changes *changes;
    struct listing listing;
    struct progress progress;
};

static void read_listed(struct visiting *at, const struct patch *patch)
{
    struct sample sample = {.root = at->repo->root, .patch = patch, .progress = &at->progress};

    at->visit->is_partial |= !sample_take(&sample, &at->listing);
    report_sample(&at->repo->survey, &sample, &at->listing);
    for (int i = 0; i < sample.file_count; i++)
        at->visit->digests[i] =
            sha256_of(sample.files[i].source.text.bytes, sample.files[i].source.text.size);
    sample_free(&sample);
}

static void list_files(struct visiting *at)
{
    const struct repo *repo = at->repo;

    if (repo->survey.head)
        at->visit->is_partial =
            !objects_list(repo->root, repo->survey.head, &at->listing, &at->progress);
    else if (repo->kind != REPO_BARE)
        disk_list(repo->root, repo->kind == REPO_WORK_TREE, &at->listing);
}

static void take_attributes(void *context, const struct candidate *file, const char *bytes,
                            size_t size)
{
    attributes_add(context, file->path, bytes, size);
}

/* Only the listing shows where the attributes are. Whether they say anything that bears on it. */
static bool read_attributes(struct visiting *at)
{
    files_read(at->repo->root, &at->listing.attribute_files, take_attributes,
               &at->listing.attributes);
    return at->listing.attributes.count > 0;
}

static void visit_tree(struct visiting *at)
{
    struct repo *repo = at->repo;
    struct process history;

    if (repo->survey.head)
        history_start(&history, repo->root, repo->survey.head);
    list_files(at);
    if (read_attributes(at)) {
        listing_restart(&at->listing);
        list_files(at);
    }
    read_listed(at, NULL);

    const char *hottest = repo->survey.head ? history_finish(&history, &repo->arena) : NULL;
    struct judgement judgement =
        hottest ? listing_judge(&at->listing, hottest) : (struct judgement){0};
    if (judgement.is_selected && judgement.provenance != PROVENANCE_FOREIGN)
        repo->atlas.hot_file = secret_shown_name(&repo->atlas.arena, hottest);
}

static bool is_empty(const struct visiting *at)
{
    return at->repo->survey.file_count == 0 && at->changes->hunk_count == 0;
}

static bool visit_branch(struct visiting *at, const char *fork, struct error *error)
{
    struct patch patch = {0};

    list_files(at);
    read_attributes(at);
    listing_restart(&at->listing);

    bool is_listed = branch_list(at->repo, fork, &at->listing, &patch, error) &&
                     changes_add_diff(at->changes, at->repo->root, fork, at->repo->survey.head,
                                      &at->listing, error);
    if (is_listed)
        read_listed(at, &patch);
    patch_free(&patch);
    if (is_listed && is_empty(at))
        return error_set(error, "--diff: no changes that add or edit a text file; "
                                "commit some, or name an older base");
    return is_listed;
}

static bool check_selection(const struct visiting *at, const struct repo_request *request,
                            struct error *error)
{
    for (int i = 0; i < request->path_count; i++)
        if (!at->listing.selection.is_matched[i])
            return error_set(error,
                             "--path '%s' matches no %sfile; paths start from the current folder",
                             request->paths[i], at->repo->survey.head ? "committed " : "");
    if (!is_empty(at) || request->path_count + request->exclude_count == 0)
        return true;
    return error_set(error, "%s '%s' leaves no text file to play; try another",
                     request->path_count > 0 ? "--path" : "--exclude",
                     request->path_count > 0 ? request->paths[0] : request->excludes[0]);
}

bool visit_make(struct visit *visit, struct repo *repo, const char *fork, struct changes *changes,
                const struct selection *selection, const struct repo_request *request,
                struct error *error)
{
    struct visiting at = {
        visit, repo, changes, {.selection = *selection}, progress_begin(request->progress)};
    struct atlas *atlas = &repo->atlas;

    *visit = (struct visit){0};
    if (!fork)
        visit_tree(&at);

    bool is_made =
        (!fork || visit_branch(&at, fork, error)) && check_selection(&at, request, error);
    listing_free(&at.listing);
    if (!atlas->hot_file && repo->survey.file_count > 0)
        atlas->hot_file = repo->survey.files[0].path;
    return is_made;
}
