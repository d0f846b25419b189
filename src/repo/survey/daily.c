#include "daily.h"

#include <inttypes.h>
#include <string.h>

#include "branch.h"
#include "repo/git/git.h"
#include "sys/clock.h"
#include "sys/files.h"

/* Only first parents are followed: a topic merged today may hold commits from last week. */
static const char *newest_such(struct repo *repo, const char *tip, const char *condition)
{
    const char *commit = git_ask(&repo->survey.arena, repo->root,
                                 WORDS("rev-list", "--first-parent", "-1", condition, tip, "--"));

    return commit && commit_is_sound(commit) ? commit : NULL;
}

static struct file_info inspect(struct repo *repo, const char *folder, const char *name)
{
    return file_inspect(arena_printf(&repo->arena, "%s/%s", folder, name));
}

/* A fetch writes FETCH_HEAD even if nothing is new, and a clone writes packed-refs. */
static bool has_fetched_since(struct repo *repo, const struct location *location, int64_t moment)
{
    return inspect(repo, location->git_dir, "FETCH_HEAD").modified_ns / NS_PER_SECOND >= moment ||
           inspect(repo, location->common_dir, "FETCH_HEAD").modified_ns / NS_PER_SECOND >=
               moment ||
           inspect(repo, location->common_dir, "packed-refs").modified_ns / NS_PER_SECOND >= moment;
}

void daily_choose_commit(struct repo *repo, const struct location *location, int64_t day)
{
    int64_t dawn = day * SECONDS_PER_DAY;
    bool is_remote;
    const char *branch = branch_default_tip(repo, &is_remote);
    const char *tip = branch ? branch : repo->survey.head;

    if (!tip)
        return;

    const char *before = arena_printf(&repo->arena, "--min-age=%" PRId64, dawn - 1);
    const char *commit = dawn > 0 ? newest_such(repo, tip, before) : NULL;
    const char *chosen = commit ? commit : newest_such(repo, tip, "--max-parents=0");

    repo->survey.head = arena_text(&repo->survey.arena, chosen ? chosen : tip);
    if (!branch)
        repo->notice = "there is no default branch, so the daily follows the one checked out";
    else if (!commit && inspect(repo, location->common_dir, "shallow").kind != FILE_MISSING)
        repo->notice = "this shallow clone lacks the daily's commit, so its dungeon differs from "
                       "your team's; 'git fetch --unshallow' brings it";
    else if (is_remote && commit && strcmp(commit, tip) == 0 && dawn <= clock_wall_seconds() &&
             !has_fetched_since(repo, location, dawn))
        repo->notice = "this clone has not fetched since that day began; if your team's daily "
                       "has another commit, run 'git fetch'";
}
