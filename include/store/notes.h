/* What a player gathers about the code during a run. None of it changes the game. */
#ifndef STORE_NOTES_H
#define STORE_NOTES_H

#include "content/atlas.h"

enum {
    NOTES_MAX_BOOKMARKS = 256,
    NOTES_MAX_MET = ATLAS_MAX_FLOORS * ATLAS_MAX_MARKERS,
};

struct bookmark {
    const char *path;
    int line;
    const char *text; /* the code on that line, or "" */
};

/* Both lists run from the oldest. The text belongs to the run. */
struct notes {
    int bookmark_count;
    struct bookmark bookmarks[NOTES_MAX_BOOKMARKS];
    int met_count;
    struct marker met[NOTES_MAX_MET]; /* those seen as monsters */
};

#endif
