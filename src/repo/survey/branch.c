#include "branch.h"

#include <string.h>

#include "repo/files/objects.h"
#include "repo/git/git.h"

static const char *const REMOTE_DEFAULTS[] = {
    "refs/remotes/origin/HEAD", "refs/remotes/origin/main", "refs/remotes/origin/master", NULL};
static const char *const LOCAL_DEFAULTS[] = {"refs/heads/main", "refs/heads/master",
                                             "refs/heads/trunk", "refs/heads/develop", NULL};

static const char *first_commit(struct repo *repo, const char *const *names)
{
    const char *commit = NULL;

    for (; !commit && *names; names++)
        commit = git_find_commit(&repo->arena, repo->root, *names);
    return commit;
}

const char *branch_default_tip(struct repo *repo, bool *is_remote)
{
    const char *remote = first_commit(repo, REMOTE_DEFAULTS);

    *is_remote = remote != NULL;
    return remote ? remote : first_commit(repo, LOCAL_DEFAULTS);
}

/* Fills `tips` with the default branch as origin has it and as we do: either may be the newer. */
static bool find_default(struct repo *repo, const char *tips[2], struct error *error)
{
    const char *remote = first_commit(repo, REMOTE_DEFAULTS);
    const char *local = first_commit(repo, LOCAL_DEFAULTS);

    /* On the default branch itself, the changes are those not yet pushed. */
    if (remote && local && strcmp(local, repo->survey.head) == 0)
        local = NULL;
    tips[0] = remote ? remote : local;
    tips[1] = remote ? local : NULL;
    return tips[0] ||
           error_set(error, "--diff found no default branch; name a base with --diff=BASE");
}

static bool find_named(struct repo *repo, const char *base, const char **tip, struct error *error)
{
    *tip = git_find_commit(&repo->arena, repo->root, base);
    return *tip || error_set(error,
                             "--diff: '%s' is not a branch, tag or commit here; "
                             "'git branch -a' lists the branches",
                             base);
}

static const char *find_fork(struct repo *repo, const char *base, struct error *error)
{
    const char *name = base ? base : "the default branch";
    const char *tips[2] = {NULL, NULL};

    if (!(base ? find_named(repo, base, &tips[0], error) : find_default(repo, tips, error)))
        return NULL;

    const char *fork =
        git_ask(&repo->arena, repo->root, WORDS("merge-base", repo->survey.head, tips[0], tips[1]));
    if (!fork || !commit_is_sound(fork))
        error_set(error,
                  "--diff: this clone has no history in common with %s; "
                  "name another base, or deepen a shallow clone",
                  name);
    else if (strcmp(fork, repo->survey.head) == 0)
        error_set(error,
                  "--diff: no changes since %s; commit some, or name an older base "
                  "such as --diff=HEAD~3",
                  name);
    else
        return fork;
    return NULL;
}

const char *branch_find_fork(struct repo *repo, const char *base, struct error *error)
{
    const char *dots = base ? strstr(base, "..") : NULL;

    /* A revision may hold dots of its own, as in ":/wait...". */
    if (!dots || git_find_commit(&repo->arena, repo->root, base))
        return find_fork(repo, base, error);

    const char *from = dots > base ? arena_copy(&repo->arena, base, (size_t)(dots - base)) : "HEAD";
    const char *to = dots + (dots[2] == '.' ? 3 : 2), *tip, *start;
    if (!find_named(repo, *to ? to : "HEAD", &tip, error))
        return NULL;
    repo->survey.head = arena_text(&repo->survey.arena, tip);
    if (dots[2] == '.')
        return find_fork(repo, from, error);
    return find_named(repo, from, &start, error) ? start : NULL;
}

bool branch_list(const struct repo *repo, const char *fork, struct listing *listing,
                 struct patch *patch, struct error *error)
{
    struct candidates changed = {0};
    struct buffer out = {0};
    struct change change;
    bool is_listed = patch_list_changes(&out, repo->root, fork, repo->survey.head, error) &&
                     patch_between(patch, repo->root, fork, repo->survey.head, error);
    struct reader output = reader_over(out.bytes, out.size);

    while (is_listed && record_next_change(&output, &change))
        if (change.is_regular && strcmp(change.old_id.hex, change.new_id.hex) != 0)
            candidates_add(&changed, change.new_path, &change.new_id, 0);
    if (is_listed)
        objects_measure(repo->root, &changed, listing);
    else
        error_set(error, "--diff cannot compare the commits (is this a partial clone?): %s",
                  error->message);
    candidates_free(&changed);
    buffer_free(&out);
    return is_listed;
}
