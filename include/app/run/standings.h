/* A folder of replays, each played through again, and ranked against those of its dungeon. */
#ifndef APP_RUN_STANDINGS_H
#define APP_RUN_STANDINGS_H

#include "base/error.h"
#include "store/runs/summary.h"

enum {
    STANDINGS_MAX_ENTRIES = 10000,
    STANDINGS_MAX_DEPTH = 4,
    STANDINGS_MAX_FILE_SIZE = 4 << 20,
};

enum entrant_kind {
    ENTRANT_VERIFIED,
    ENTRANT_REFUTED, /* a replay that does not lead to what it claims */
    ENTRANT_SKIPPED, /* no replay that can be read; it has only a path and a problem */
};

struct entrant {
    enum entrant_kind kind;
    const char *path;
    const char *problem; /* unless it is verified, a line that names the file and says why not */
    struct run_summary run;
    int place; /* from 1, and shared by equal scores; 0 if it is unranked or unfinished */

    uint64_t board;      /* the same for runs that may be compared */
    int64_t board_time;  /* of the latest run there */
    const char *command; /* that starts this game, or "" if that is too long to show */
    bool has_our_content;
    bool had_help; /* a talent, a grave or a fix's reward, which a shared run never has */
};

struct standings {
    struct arena arena;
    int count;
    struct entrant *items; /* by kind; the verified by board, the latest first, then by place */
};

/* Hidden files are passed over, and copies of one run count once. Either way, free the result. */
bool standings_gather(struct standings *standings, const char *folder, bool is_private,
                      struct error *error);
void standings_free(struct standings *standings);

#endif
