/*
 * A state folder is named after the path where its repository was first met, and holds a deed that
 * says whose it is. Only deeds ever change: no folder is moved, merged or replaced.
 *
 * The folder named for today's path is nearly always the one. If it is missing or another's, the
 * deeds are searched for this very clone, which has then moved. Failing that, a folder whose clone
 * no longer exists passes to a clone of the same project.
 */
#include "repo/git/state_dir.h"

#include <jansson.h>
#include <string.h>

#include "base/text.h"
#include "deed.h"
#include "repo/git/git.h"
#include "sys/folder.h"
#include "sys/paths.h"

enum { MOST_ENTRIES = 10000, MOST_QUESTIONS = 8, PET_LIMIT = 1 << 20 };

struct seeker {
    struct arena *arena;
    const char *path; /* that names its folder */
    struct deed deed;
    int questions_left; /* for git */
    bool is_hurried;    /* it asks git nothing, and searches only for a stamp that is known */
    bool has_moved;
};

typedef bool folder_test(struct seeker *seeker, const char *state_dir);

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static bool is_folder(const char *path)
{
    return file_inspect(path).kind == FILE_FOLDER;
}

static const char *search(struct seeker *seeker, const char *parent, folder_test *passes)
{
    const char *found = NULL;
    struct folder folder;
    struct error error;

    folder_list(parent, MOST_ENTRIES, &folder, &error);
    for (int i = 0; i < folder.count && !found; i++)
        if (folder.entries[i].info.kind != FILE_REGULAR && passes(seeker, folder.entries[i].path))
            found = arena_text(seeker->arena, folder.entries[i].path);
    folder_free(&folder);
    return found;
}

static bool git_finds(struct seeker *seeker, const char *const *args)
{
    const char *answer =
        seeker->questions_left-- > 0 ? git_ask(seeker->arena, seeker->path, args) : NULL;

    return answer && *answer;
}

static bool is_same_project(struct seeker *seeker, const struct deed *deed)
{
    if (deed_is_of_work_tree(deed) != deed_is_of_work_tree(&seeker->deed))
        return false;
    if (*deed->identity && *seeker->deed.identity)
        return same(deed->identity, seeker->deed.identity);
    return *deed->commit && git_finds(seeker, WORDS("cat-file", "-t", deed->commit));
}

static bool is_in_place(struct arena *arena, const struct deed *deed)
{
    return same(deed_stamp(arena, deed->git_dir), deed->stamp);
}

static bool holds_clone(struct seeker *owner, const char *folder)
{
    return same(deed_stamp(owner->arena, arena_printf(owner->arena, "%s/.git", folder)),
                owner->deed.stamp);
}

/* One that was only renamed is still beside its old path, and will come for its state. */
static bool has_vanished(struct arena *arena, const struct deed *deed)
{
    struct seeker owner = {.arena = arena, .deed = *deed};

    return !is_in_place(arena, deed) &&
           !search(&owner, path_parent(arena, path_parent(arena, deed->git_dir)), holds_clone);
}

static bool is_mine(struct seeker *seeker, const char *state_dir)
{
    struct deed deed;

    return deed_read(seeker->arena, state_dir, &deed) && same(deed.stamp, seeker->deed.stamp) &&
           same(deed.git_dir, seeker->deed.git_dir);
}

/* A copy has the stamp of its original, but then the original is still in place. */
static bool was_mine(struct seeker *seeker, const char *state_dir)
{
    struct deed deed;

    return deed_read(seeker->arena, state_dir, &deed) && same(deed.stamp, seeker->deed.stamp) &&
           !is_in_place(seeker->arena, &deed);
}

static bool is_bequeathed(struct seeker *seeker, const char *state_dir)
{
    struct deed deed;

    return deed_read(seeker->arena, state_dir, &deed) && !is_in_place(seeker->arena, &deed) &&
           is_same_project(seeker, &deed) && has_vanished(seeker->arena, &deed);
}

/* The date of the last commit that the folder's pet saw, or 0. */
static long long last_commit_seen(struct arena *arena, const char *state_dir)
{
    struct buffer text = {0};
    struct error error;

    file_read(arena_printf(arena, "%s/pet.json", state_dir), PET_LIMIT, &text, &error);

    json_t *pet = json_loads(buffer_text(&text), 0, NULL);
    long long date =
        json_integer_value(json_object_get(json_object_get(pet, "signals"), "committed_at"));
    json_decref(pet);
    buffer_free(&text);
    return date;
}

/*
 * 1.0.0 wrote no deed. But a folder's name shows if it was that of a sibling which is now gone, and
 * its pet remembers a commit.
 */
static bool was_renamed_without_deed(struct seeker *seeker, const char *state_dir)
{
    struct arena *arena = seeker->arena;
    const char *name = path_name(state_dir), *dash = strrchr(name, '-');
    const char *old_path = arena_printf(arena, "%s/%.*s", path_parent(arena, seeker->path),
                                        dash ? (int)(dash - name) : 0, name);
    struct deed deed;

    if (!same(path_state_dir(arena, old_path), state_dir) || is_folder(old_path) ||
        deed_read(arena, state_dir, &deed))
        return false;

    long long date = last_commit_seen(arena, state_dir);
    return date > 0 && git_finds(seeker, WORDS("rev-list", "-1", "--all", "--reflog",
                                               arena_printf(arena, "--min-age=%lld", date),
                                               arena_printf(arena, "--max-age=%lld", date)));
}

/* NULL if it has none yet. */
static const char *find_existing(struct seeker *seeker)
{
    const char *named = path_state_dir(seeker->arena, seeker->path);
    const char *all = path_state_root(seeker->arena);
    struct deed deed;

    if (deed_read(seeker->arena, named, &deed) ? is_mine(seeker, named) : is_folder(named))
        return named;

    const char *found = deed_look_up(seeker->arena, seeker->deed.stamp);
    if (found ? is_mine(seeker, found) : seeker->is_hurried)
        return found;
    found = search(seeker, all, is_mine);
    if (found)
        return found;
    found = search(seeker, all, was_mine);
    seeker->has_moved = found != NULL;
    if (found || seeker->is_hurried)
        return found;
    if (is_bequeathed(seeker, named))
        return named;
    if (deed_is_of_work_tree(&seeker->deed))
        return NULL;
    found = search(seeker, all, is_bequeathed);
    found = found ? found : search(seeker, all, was_renamed_without_deed);
    seeker->has_moved = found != NULL;
    return found;
}

/* The folder that it will make, clear of one that a former occupant of its path left. */
static const char *name_new(struct seeker *seeker)
{
    const char *named = path_state_dir(seeker->arena, seeker->path);
    struct deed deed;
    bool is_taken = deed_read(seeker->arena, named, &deed);

    /* A bare repo, or a tree whose git directory is elsewhere, looks like a plain folder. */
    if (is_taken && !*seeker->deed.git_dir && !text_ends_with(deed.git_dir, "/.git"))
        is_taken = !is_in_place(seeker->arena, &deed);
    return is_taken ? arena_printf(seeker->arena, "%s-%s", named, seeker->deed.stamp) : named;
}

static void seek_as(struct seeker *seeker, const char *path, const char *git_dir)
{
    seeker->path = path;
    seeker->deed.git_dir = git_dir;
    seeker->deed.stamp = *git_dir ? deed_stamp(seeker->arena, git_dir) : "plain";
}

/* A linked work tree shares its repository's folder, unless 1.0.0 gave it one of its own. */
static const char *find(struct seeker *seeker, const struct location *location)
{
    const char *common = location->common_dir;

    if (!path_state_root(seeker->arena))
        return NULL;
    seek_as(seeker, location->root, location->git_dir);

    const char *found = *location->git_dir ? find_existing(seeker) : NULL;
    if (!found && !same(location->git_dir, common)) {
        seek_as(seeker,
                text_ends_with(common, "/.git") ? path_parent(seeker->arena, common) : common,
                common);
        found = find_existing(seeker);
    }
    return found ? found : name_new(seeker);
}

const char *state_dir_peek(struct arena *arena, const struct location *location)
{
    return find(&(struct seeker){.arena = arena, .is_hurried = true}, location);
}

void state_dir_settle(struct repo *repo, const struct location *location)
{
    struct arena *arena = &repo->arena;

    if (location->kind == REPO_UNREADABLE) {
        struct location guess = locate_guess(arena, location->root);

        repo->state_dir = state_dir_peek(arena, &guess);
        return;
    }

    struct seeker seeker = {
        .arena = arena,
        .deed = {.identity = location->identity,
                 .commit = arena_text(arena, repo->survey.head ? repo->survey.head : "")},
        .questions_left = MOST_QUESTIONS};
    repo->state_dir = find(&seeker, location);
    if (seeker.has_moved)
        repo->state_notice =
            "this repository has moved, and its pet, scores and saves have followed";
    if (repo->state_dir && *location->git_dir) {
        struct deed *deed = arena_new(arena, 1, sizeof *deed);

        *deed = seeker.deed;
        repo->deed = deed;
        state_dir_claim(repo);
    }
}

/* The oldest commit known is kept, being the likeliest to be in another clone. */
static bool is_current(const struct deed *stored, const struct deed *deed)
{
    return same(stored->git_dir, deed->git_dir) && same(stored->stamp, deed->stamp) &&
           same(stored->identity, deed->identity) && (*stored->commit || !*deed->commit);
}

void state_dir_claim(struct repo *repo)
{
    struct deed stored;

    if (!repo->deed || !is_folder(repo->state_dir))
        return;
    if (!deed_read(&repo->arena, repo->state_dir, &stored) || !is_current(&stored, repo->deed))
        deed_write(&repo->arena, repo->state_dir, repo->deed);
    repo->deed = NULL;
}
