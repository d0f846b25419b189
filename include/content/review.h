/* What a walk through a change is made of, beside its floors: the account of every hunk. */
#ifndef CONTENT_REVIEW_H
#define CONTENT_REVIEW_H

#include <stdbool.h>

enum {
    REVIEW_MAX_ROOMS = 600,
    REVIEW_MAX_MIB = 2,     /* of text */
    REVIEW_FLOOR_ROOMS = 6, /* so many of the largest rooms fit a map */
    REVIEW_LEAST_FLOOR_ROOMS = 3,
    REVIEW_MAX_FLOORS = REVIEW_MAX_ROOMS / REVIEW_LEAST_FLOOR_ROOMS,
    REVIEW_ROOM_LINES = 18, /* on the ground, with the heading */
    REVIEW_MAX_ENTRIES = REVIEW_MAX_ROOMS + 1000,
};

/* A hunk; a changed file that has none; or, with no rooms, all that was left out of one file. */
struct review_entry {
    const char *path;
    int line; /* the first that changed */
    int hunks;
    int rooms;          /* they follow those of the entry before, from floor to floor */
    bool is_conflict;   /* then its lines are the work tree's */
    const char *remark; /* "+3 -1", "binary" */
};

/* A zeroed review is no walk at all. */
struct review {
    int entry_count;
    struct review_entry *entries;
    int hunk_count; /* of those that have rooms */
    int hunks_left_out, files_left_out;
};

#endif
