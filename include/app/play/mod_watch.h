/* Notices when the files of some mods have changed, by reading them again now and then. */
#ifndef APP_PLAY_MOD_WATCH_H
#define APP_PLAY_MOD_WATCH_H

#include "store/content/mods.h"

/* A zeroed watch is off, and notices nothing. */
struct mod_watch {
    bool is_on;
    bool has_mods;   /* or a folder for them; if not, the game need not wake up to look */
    uint64_t taken;  /* stands for the files, as play has them */
    uint64_t seen;   /* and as they were at the last look */
    int64_t look_at; /* the time of the next */
};

struct mod_watch mod_watch_start(const struct mods *mods);

/* Milliseconds until mod_watch_has_news should be asked, or -1 if it can wait for a key. */
int mod_watch_patience(const struct mod_watch *watch);

/* Looks, if that is due. True once for each change. */
bool mod_watch_has_news(struct mod_watch *watch, const struct mods *mods);

/* Counts the files, as they are now, as taken. */
void mod_watch_catch_up(struct mod_watch *watch, const struct mods *mods);

/* A hash of the files' bytes. */
uint64_t mods_fingerprint(const struct mods *mods);

#endif
