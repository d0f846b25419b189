/*
 * The runs of one sitting, whether they are played on a screen, by --keys or in --text: which one
 * opens first, what follows it, and what the player is told along the way.
 */
#ifndef APP_HOST_H
#define APP_HOST_H

#include "app/context.h"
#include "app/profile.h"
#include "app/session.h"
#include "pet_escort.h"
#include "store/rlg327.h"
#include "sys/watch.h"
#include "ui/ui.h"

/* The rules that RLG327 files are played by, and whose --save writes one. */
#define RLG327_RULES "classic"

struct host {
    struct context context;
    bool is_personal;        /* runs autosave, and graves and scores count; false for --keys */
    struct profile *profile; /* or NULL */
    struct session *session; /* the latest run; NULL until there has been one */
    bool is_open;            /* it has not been abandoned */
    struct rlg327 *dungeon;  /* the file that the first run began on, or NULL */
    struct escort escort;

    /* The rest is private. */
    bool is_surveyed;
    int run_count;
    enum seed_kind seed_kind; /* of the latest new run */
    struct watch watch;
    uint64_t mods_seen; /* stands for their files, when last looked at */
    bool has_taken_repo_mods;
    bool saves_dungeon; /* --save means an RLG327 file, which is no business of the session */
    bool has_begun;     /* notices now go only to host_notice */
    int notice_count, notices_taken;
    const char **notices;
};

/*
 * Opens the run that the options ask for; or none, if the player has unfinished ones to choose
 * from. Prints its own error. Whatever the status, close the host afterwards.
 */
enum status host_open(struct host *host, const struct options *options, bool is_personal);

/* Stores the open run, says where, and frees the host. Returns `status`, or a failure to store. */
enum status host_close(struct host *host, enum status status);

/* Each leaves the open run for another. On failure nothing changes but for a notice. */
bool host_start(struct host *host, enum new_game kind);
bool host_resume(struct host *host, const char *path);

/* Gives up a new run for one made in the same way, with the mods as they are now. */
bool host_start_over(struct host *host, struct error *error);

void host_abandon(struct host *host);

/* Stores the open run now, as before the process stops or waits on another. */
void host_save(struct host *host);

/* Reads the mods again, and leaves a notice. The view and the portrait must be fetched anew. */
void host_reload(struct host *host);

/*
 * Returns a descriptor that can be read once a mod may have changed, or -1. host_hear_mods then
 * tells whether one has.
 */
int host_watch_mods(struct host *host);
bool host_hear_mods(struct host *host);

/* Whether the repo has mods to offer, as a new run begins: they are neither loaded nor declined. */
bool host_has_repo_mods(struct host *host);

/* The answers. Each leaves a notice; taking them starts the run over, and returns whether it did.
 */
bool host_take_repo_mods(struct host *host);
void host_decline_repo_mods(struct host *host);

/* Runs the editor on a line of the file that the atlas calls `path`. A failure leaves a notice. */
void host_edit(struct host *host, const char *path, int line);

/* Leaves a notice if --pc was given and the player is `at` another cell. */
void host_tell_start(struct host *host, struct point at);

/* As escort_take_mods, _portray, _tend and _remark, for this repo and the open run. */
void host_reload_pet(struct host *host);
void host_portray_pet(struct host *host, struct portrait *portrait);
bool host_tend_pet(struct host *host);
const char *host_pet_remark(struct host *host);

/* Leaves a notice. Those of host_open are also printed on stderr. */
void host_say(struct host *host, const char *format, ...) PRINTF_LIKE(2, 3);

/* Leaves a notice, and never prints it. */
void host_queue_notice(struct host *host, const char *notice);

/* Takes the oldest notice, the session's included; NULL if there is none. */
const char *host_notice(struct host *host);

/* Where there is no screen to show notices on or ask on, finishes those of the start on stderr. */
void host_print_opening(struct host *host);

/* The player's name without its @, or "" if names are private. */
const char *host_player_name(const struct host *host);

/* For host_open: these print their own error. */
enum status host_open_new(struct host *host, struct source_file plan);
enum status host_open_save(struct host *host, const char *path);

#endif
