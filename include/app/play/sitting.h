/*
 * The runs of one sitting, whether they are played on a screen, by --keys or in --text: which one
 * is open, what follows it, and the pet that goes along. sitting_open.h makes a sitting.
 */
#ifndef APP_PLAY_SITTING_H
#define APP_PLAY_SITTING_H

#include "app/options/context.h"
#include "app/pet/active_pet.h"
#include "app/play/notices.h"
#include "app/run/profile.h"
#include "app/run/session.h"
#include "store/rlg327/rlg327.h"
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
    struct notices notices;

    /* The rest is for the files of this folder alone. */
    struct buffer reports; /* of the reviews that have been left, to print at the end */
    bool is_surveyed;
    int run_count;
    enum seed_kind seed_kind; /* of the latest new run */
    int64_t day;              /* its daily's, or NO_DAY */
    bool has_taken_repo_mods;
    bool saves_dungeon; /* --save means an RLG327 file, which is no business of the session */
};

/* Stores the open run, says where, and frees the sitting. Returns `status` unless storing fails. */
enum status sitting_close(struct sitting *sitting, enum status status);

/* Each leaves the open run for another. On failure nothing changes but for a notice. */
bool sitting_start(struct sitting *sitting, enum new_game kind, int difficulty);
bool sitting_resume(struct sitting *sitting, const char *path);

/* That of the latest run, or else the one that the options ask for. */
int sitting_difficulty(const struct sitting *sitting);

/* Gives up a new run for one made in the same way, with the mods as they are now. */
bool sitting_start_over(struct sitting *sitting, struct error *error);

void sitting_abandon(struct sitting *sitting);

/* Stores the open run now, as before the process stops or waits on another. */
void sitting_save(struct sitting *sitting);

/* As active_pet_take_mods, _portray, _tend and _remark, for this repo and the open run. */
void sitting_reload_pet(struct sitting *sitting);
void sitting_portray_pet(struct sitting *sitting, struct portrait *portrait);
bool sitting_tend_pet(struct sitting *sitting);
const char *sitting_pet_remark(struct sitting *sitting);

/* Takes the oldest notice, the session's included; NULL if there is none. */
const char *sitting_notice(struct sitting *sitting);

/* The player's name without its @, or "" if names are private. */
const char *sitting_player_name(const struct sitting *sitting);

/* Each opens the sitting's first run, and prints its own error. */
enum status sitting_open_new(struct sitting *sitting, struct source_file start_map);
enum status sitting_open_save(struct sitting *sitting, const char *path);

#endif
