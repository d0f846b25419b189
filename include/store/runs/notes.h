/* What a player gathers about the code during a run. None of it changes the game. */
#ifndef STORE_RUNS_NOTES_H
#define STORE_RUNS_NOTES_H

#include "base/buffer.h"
#include "content/atlas.h"

enum {
    NOTES_VERSION = 2,
    NOTES_MAX_BOOKMARKS = 256,
    NOTES_MAX_MET = ATLAS_MAX_FLOORS * ATLAS_MAX_MARKERS,
};

struct bookmark {
    const char *path;
    int line;
    const char *text; /* the code on that line, or "" */
    const char *note; /* the player's words; NULL is taken as "" */
};

/* Both lists run from the oldest. The text belongs to the run. */
struct notes {
    int bookmark_count;
    struct bookmark bookmarks[NOTES_MAX_BOOKMARKS];
    int met_count;
    struct marker met[NOTES_MAX_MET]; /* those seen as monsters */
    bool has_seen[REVIEW_MAX_ROOMS];  /* of a review's rooms, from its first floor on */
};

/*
 * Marks a line, or unmarks it; when full, the oldest goes. A note is never lost that way: it is
 * added to the line's, and keeps the line marked. Returns whether it is marked now.
 */
bool notes_toggle_bookmark(struct notes *notes, struct arena *arena, struct bookmark bookmark);

/* Notes a marker, whose text it borrows, unless it has been met already. */
void notes_meet(struct notes *notes, const struct marker *marker);

/* As bytes. Text is read into `arena`; a count past its limit, or unclean text, is refused. */
void notes_write(struct buffer *out, const struct notes *notes);
bool notes_read(struct reader *in, int version, struct arena *arena, struct notes *notes);

#endif
