/* Hears when the files of some mods have changed, so that play can take them up. */
#ifndef APP_PLAY_MOD_WATCH_H
#define APP_PLAY_MOD_WATCH_H

#include "store/content/mods.h"
#include "sys/watch.h"

struct mod_watch {
    struct watch folders; /* its descriptor can be read once a mod may have changed, or is -1 */
    uint64_t seen;        /* stands for the files, when last looked at */
};

/* A watch that hears nothing, and may be closed. */
#define MOD_WATCH_CLOSED ((struct mod_watch){.folders = {-1}})

struct mod_watch mod_watch_open(const struct mods *mods);
void mod_watch_close(struct mod_watch *watch);

/* For when the descriptor can be read: whether the files differ from those last seen. */
bool mod_watch_hear(struct mod_watch *watch, const struct mods *mods);

/* Counts the files as seen, and watches any folder that is new among them. */
void mod_watch_catch_up(struct mod_watch *watch, const struct mods *mods);

/* A hash of the files' bytes. */
uint64_t mods_fingerprint(const struct mods *mods);

#endif
