#include "repo/repo.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "branch.h"
#include "conflict.h"
#include "daily.h"
#include "repo/git/cache.h"
#include "repo/git/git.h"
#include "repo/git/locate.h"
#include "repo/git/seed.h"
#include "repo/git/state_dir.h"
#include "repo/review/walk.h"
#include "repo/source/secret.h"
#include "shelf.h"
#include "sys/files.h"
#include "sys/heap.h"
#include "sys/paths.h"
#include "visit.h"

enum { SHALLOW_LIMIT = 1 << 20 };

const char *repo_login_name(struct arena *arena)
{
    const char *name = getenv("LOGNAME");
    struct passwd entry, *found = NULL;
    char strings[4096];

    if (!name || !*name)
        name = getenv("USER");
    if (!name || !*name) {
        getpwuid_r(getuid(), &entry, strings, sizeof strings, &found);
        name = found ? found->pw_name : "adventurer";
    }
    return secret_shown_name(arena, name);
}

/* Git runs a "!" alias at the top, and says where the user was. */
static const char *folder_in(struct repo *repo, const char *directory, bool is_named)
{
    const char *prefix = is_named ? NULL : getenv("GIT_PREFIX");
    const char *start =
        prefix ? path_resolve(&repo->arena, arena_printf(&repo->arena, "%s/%s", directory, prefix))
               : NULL;
    const char *top = arena_printf(&repo->arena, "%s/", repo->root);

    start = start ? start : directory;
    if (repo->kind != REPO_WORK_TREE || !text_starts_with(start, top))
        return "";
    return arena_printf(&repo->arena, "%s/", start + strlen(top));
}

static bool locate(struct repo *repo, struct location *location, const char *directory,
                   struct error *error)
{
    *repo = (struct repo){.survey = {.seed = SURVEY_DEFAULT_SEED, .identity = ""}};
    *location = (struct location){0};

    const char *name = directory ? directory : ".";
    const char *resolved = path_resolve(&repo->arena, name);
    if (!resolved || file_inspect(resolved).kind != FILE_FOLDER)
        return error_set(error, "cannot read %s: %s; name a directory with -C, or use --no-repo",
                         name, strerror(resolved ? ENOTDIR : errno));

    const char *named = directory ? NULL : git_heed_environment();
    *location = locate_find(&repo->arena, named ? named : resolved);
    repo->kind = location->kind;
    repo->root = location->root;
    repo->folder = folder_in(repo, resolved, directory != NULL);
    repo->player = *location->player ? location->player : repo_login_name(&repo->arena);
    if (location->refusal)
        repo->notice =
            arena_printf(&repo->arena, "playing without the repository: %s", location->refusal);
    repo->survey.identity = arena_text(&repo->survey.arena, location->identity);
    repo->survey.head = locate_head(&repo->survey.arena, location);
    state_dir_settle(repo, location);
    return true;
}

bool repo_locate(struct repo *repo, const char *directory, struct error *error)
{
    struct location location;

    return locate(repo, &location, directory, error);
}

/* Clones are kept apart, since one may lack blobs or history that another has. */
static void make_key(struct buffer *key, struct repo *repo, const struct location *location,
                     const struct selection *selection)
{
    struct error error;

    cache_add_field(key, "survey");
    cache_add_field(key, location->common_dir);
    cache_add_field(key, repo->survey.head);
    buffer_add_u32(key, selection->path_count);
    buffer_add_u32(key, selection->glob_count);
    for (int i = 0; i < selection->path_count; i++)
        cache_add_field(key, selection->paths[i]);
    for (int i = 0; i < selection->glob_count; i++)
        cache_add_field(key, selection->globs[i]);
    cache_add_field(key, selection->glob_count > 0 ? selection->folder : "");
    file_read(arena_printf(&repo->arena, "%s/shallow", location->common_dir), SHALLOW_LIMIT, key,
              &error);
}

static uint64_t seed_of(const struct survey *survey, const struct visit *visit, const char *fork)
{
    struct buffer material = {0};

    if (fork)
        buffer_printf(&material, "%s..", fork);
    if (survey->head)
        buffer_add_text(&material, survey->head);
    for (int i = 0; i < survey->file_count; i++)
        buffer_add(&material, visit->digests[i].bytes, DIGEST_SIZE);

    uint64_t seed = seed_derive(survey->identity, &material);
    buffer_free(&material);
    return seed;
}

static bool read_floors(struct repo *repo, const struct location *location, const char *fork,
                        struct changes *changes, const struct repo_request *request,
                        struct error *error)
{
    bool is_cached = repo->survey.head && !fork;
    struct buffer key = {0};
    struct visit visit;
    struct selection selection;
    bool is_read = true;

    if (!selection_make(&selection, repo, request, error))
        return false;
    if (is_cached)
        make_key(&key, repo, location, &selection);
    if (!is_cached || !visit_recall(&visit, repo, &key, request->with_markers)) {
        is_read = visit_make(&visit, repo, fork, changes, &selection, request, error);
        if (is_read && is_cached && !visit.is_partial)
            visit_store(&visit, repo, &key);
        heap_trim(); /* a survey needs more than the whole game after it */
    }
    buffer_free(&key);

    repo->markers_at_head.count = fork ? 0 : repo->survey.marker_count;
    repo->markers_at_head.items = repo->survey.markers;
    if (!request->with_markers)
        repo->survey.marker_count = 0;
    if (visit.is_partial)
        repo->notice = "some of this commit's files are missing from this clone; "
                       "playing with the rest, so the dungeon differs from a full clone's";
    repo->atlas.head = repo->survey.head;
    repo->atlas.is_diff = fork != NULL;
    selection_describe(&selection, fork, &repo->survey);
    shelf_open(repo);
    repo->survey.seed = seed_of(&repo->survey, &visit, fork);
    return is_read;
}

static bool read_repo(struct repo *repo, const struct repo_request *request, struct error *error)
{
    const char *fork = NULL;
    struct location location;

    if (!locate(repo, &location, request->directory, error))
        return false;
    if (request->is_diff && !repo->survey.head)
        return error_set(error, "--diff needs a git repository with a commit: %s",
                         location.refusal ? location.refusal
                                          : "run it in one, or name one with -C");
    if (repo->kind == REPO_UNREADABLE)
        return true;

    const char *head = repo->survey.head;
    if (request->is_diff) {
        fork = branch_find_fork(repo, request->base, error);
        if (!fork)
            return false;
    } else if (request->is_daily && repo->kind != REPO_FOLDER) {
        daily_choose_commit(repo, &location, request->day);
    }

    struct changes changes = {0};
    bool is_read = read_floors(repo, &location, fork, &changes, request, error);
    if (fork)
        repo->survey.head = head; /* the end of a range is only the atlas's */
    if (is_read && request->with_conflicts && repo->kind == REPO_WORK_TREE)
        conflicts_find(repo, request->walks_conflicts ? &changes : NULL);
    if (is_read)
        walk_lay_out(&repo->survey, repo->root, &changes);
    changes_free(&changes);
    return is_read;
}

bool repo_open(struct repo *repo, const struct repo_request *request, struct error *error)
{
    bool is_read = read_repo(repo, request, error);

    if (request->is_daily)
        repo_date_survey(&repo->survey, request->day);
    return is_read;
}

void repo_close(struct repo *repo)
{
    state_dir_claim(repo);
    shelf_close(&repo->survey);
    arena_free(&repo->atlas.arena);
    arena_free(&repo->survey.arena);
    arena_free(&repo->arena);
    *repo = (struct repo){0};
}
