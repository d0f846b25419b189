/* Reads a directory as a dungeon: the way in to the survey, the seed and the atlas. */
#ifndef REPO_REPO_H
#define REPO_REPO_H

#include "base/error.h"
#include "base/field.h"
#include "content/survey.h"

enum repo_kind {
    REPO_UNREADABLE, /* git is absent or refuses it: see the notice, and play without it */
    REPO_FOLDER,     /* outside git */
    REPO_WORK_TREE,
    REPO_BARE,
};

/* Told, once a visit has taken 200 ms and then ten times a second, how many files it has met. */
struct repo_progress {
    void (*report)(void *context, int files);
    void *context;
};

/* A zeroed request reads the current directory for an ordinary run. */
struct repo_request {
    const char *directory;
    bool with_markers;    /* list every marker in the survey; the atlas has its own regardless */
    bool with_conflicts;  /* look for conflicts, for the survey and the atlas */
    bool walks_conflicts; /* and make a review of their hunks */
    bool is_diff;         /* build the floors from what this branch changed */
    const char *base;     /* since it left this revision, or a range; NULL for the default branch */
    bool is_daily;        /* take a daily's seed and, but for a diff, its commit in place of HEAD */
    int64_t day;          /* which daily, in days since 1970 */
    int path_count;       /* of files and folders to keep to, from the directory */
    const char *const *paths;
    int exclude_count; /* of globs to leave out */
    const char *const *excludes;
    struct repo_progress progress;
};

struct repo {
    struct arena arena;
    enum repo_kind kind;
    const char *root;         /* absolute: the top of the work tree, the bare repo or the folder */
    const char *folder;       /* where the command runs, from the root: "src/ui/", or "" */
    const char *state_dir;    /* its state folder, perhaps not made yet; NULL if there is no home */
    const char *player;       /* "@" + github.user, else user.name, else the login name; clean */
    const char *notice;       /* one line to pass on to the player, or NULL */
    const char *state_notice; /* another, if its state has followed it here */
    const struct deed *deed;  /* for the state folder, once that is made; else NULL */
    struct survey survey;
    LIST_OF(struct marker) markers_at_head; /* any that the survey came by: none if it was cached */
    struct atlas atlas;                     /* all but the floors, which survey_draw adds */
};

/*
 * Reads the repository or folder at the request's directory. One that cannot be read gives a
 * notice, an empty atlas and the default seed; this fails only if there is no such directory, a
 * path selects nothing, or a diff cannot be made. Either way, close `repo` afterwards.
 */
bool repo_open(struct repo *repo, const struct repo_request *request, struct error *error);

/*
 * The quick first half of repo_open, for callers that need no floors: fills in all but the atlas
 * and the survey, of which it gives `head` and `identity`. NULL is the current directory.
 */
bool repo_locate(struct repo *repo, const char *directory, struct error *error);

void repo_close(struct repo *repo);

/* Gives a survey the date and the seed of a day's daily. */
void repo_date_survey(struct survey *survey, int64_t day);

/* The player's name when no repo is read. It lives in `arena`. */
const char *repo_login_name(struct arena *arena);

/*
 * The absolute path of the file that an atlas calls `shown`, whose true name may hold characters
 * that cannot be shown. NULL unless it is a regular file beneath `root`, reached by no symlink.
 */
const char *repo_file_path(struct arena *arena, const char *root, const char *shown);

#endif
