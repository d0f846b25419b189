/*
 * The runs of one sitting, whether they are played on a screen, by --keys or in --text: which one
 * opens first, what follows it, and what the player is told along the way.
 */
#ifndef APP_PLAY_SITTING_H
#define APP_PLAY_SITTING_H

#include "app/options/context.h"
#include "app/pet/active_pet.h"
#include "app/run/profile.h"
#include "app/run/session.h"
#include "store/rlg327/rlg327.h"
#include "sys/watch.h"
#include "ui/ui.h"

/* The rules that RLG327 files are played by, and whose --save writes one. */
#define RLG327_RULES "classic"

struct sitting {
    struct context context;
    bool is_personal;        /* runs autosave, and graves and scores count; false for --keys */
    struct profile *profile; /* or NULL */
    struct session *session; /* the latest run; NULL until there has been one */
    bool is_open;            /* it has not been abandoned */
    struct rlg327 *dungeon;  /* the file that the first run began on, or NULL */
    struct active_pet active_pet;

    /* The rest is private. */
    bool is_surveyed;
    int run_count;
    enum seed_kind seed_kind; /* of the latest new run */
    struct watch watch;
    uint64_t mods_seen; /* stands for their files, when last looked at */
    bool has_taken_repo_mods;
    bool saves_dungeon; /* --save means an RLG327 file, which is no business of the session */
    bool has_begun;     /* notices now go only to sitting_notice */
    int notice_count, notices_taken;
    const char **notices;
};

/*
 * Opens the run that the options ask for; or none, if the player has unfinished ones to choose
 * from. Prints its own error. Whatever the status, close the sitting afterwards.
 */
enum status sitting_open(struct sitting *sitting, const struct options *options, bool is_personal);

/* Stores the open run, says where, and frees the sitting. Returns `status`, or a failure to store.
 */
enum status sitting_close(struct sitting *sitting, enum status status);

/* Each leaves the open run for another. On failure nothing changes but for a notice. */
bool sitting_start(struct sitting *sitting, enum new_game kind);
bool sitting_resume(struct sitting *sitting, const char *path);

/* Gives up a new run for one made in the same way, with the mods as they are now. */
bool sitting_start_over(struct sitting *sitting, struct error *error);

void sitting_abandon(struct sitting *sitting);

/* Stores the open run now, as before the process stops or waits on another. */
void sitting_save(struct sitting *sitting);

/* Reads the mods again, and leaves a notice. The view and the portrait must be fetched anew. */
void sitting_reload(struct sitting *sitting);

/*
 * Returns a descriptor that can be read once a mod may have changed, or -1. sitting_hear_mods then
 * tells whether one has.
 */
int sitting_watch_mods(struct sitting *sitting);
bool sitting_hear_mods(struct sitting *sitting);

/* Whether the repo has mods to offer, as a new run begins: they are neither loaded nor declined. */
bool sitting_has_repo_mods(struct sitting *sitting);

/* The answers. Each leaves a notice; taking them starts the run over, and returns whether it did.
 */
bool sitting_take_repo_mods(struct sitting *sitting);
void sitting_decline_repo_mods(struct sitting *sitting);

/* Runs the editor on a line of the file that the atlas calls `path`. A failure leaves a notice. */
void sitting_edit(struct sitting *sitting, const char *path, int line);

/* Leaves a notice if --pc was given and the player is `at` another cell. */
void sitting_tell_start(struct sitting *sitting, struct point at);

/* As active_pet_take_mods, _portray, _tend and _remark, for this repo and the open run. */
void sitting_reload_pet(struct sitting *sitting);
void sitting_portray_pet(struct sitting *sitting, struct portrait *portrait);
bool sitting_tend_pet(struct sitting *sitting);
const char *sitting_pet_remark(struct sitting *sitting);

/* Leaves a notice. Those of sitting_open are also printed on stderr. */
void sitting_say(struct sitting *sitting, const char *format, ...) PRINTF_LIKE(2, 3);

/* Leaves a notice, and never prints it. */
void sitting_queue_notice(struct sitting *sitting, const char *notice);

/* Takes the oldest notice, the session's included; NULL if there is none. */
const char *sitting_notice(struct sitting *sitting);

/* Where there is no screen to show notices on or ask on, finishes those of the start on stderr. */
void sitting_print_opening(struct sitting *sitting);

/* The player's name without its @, or "" if names are private. */
const char *sitting_player_name(const struct sitting *sitting);

/* For sitting_open: these print their own error. */
enum status sitting_open_new(struct sitting *sitting, struct source_file start_map);
enum status sitting_open_save(struct sitting *sitting, const char *path);

#endif
