/* Picks the files worth reading from a stream of names and sizes, in bounded memory. */
#ifndef REPO_FILES_LISTING_H
#define REPO_FILES_LISTING_H

#include "repo/files/selection.h"
#include "repo/git/records.h"

struct candidate {
    char *path;
    struct object_id id; /* empty for a file on disk */
    int size;
    int tag; /* for the list's owner to use */
};

/* A zeroed list is empty and ready. It owns its paths. */
struct candidates {
    int count;
    struct candidate *items;
};

struct candidate *candidates_add(struct candidates *list, const char *path,
                                 const struct object_id *id, int size);
void candidates_free(struct candidates *list);

enum shortlist {
    /* The largest files, for the seed. A later list is read only if the earlier give no floor. */
    LIST_CODE,
    LIST_TEXT,    /* perhaps text, but with no code extension */
    LIST_FOREIGN, /* other people's, or generated */
    /* The likeliest by their size and place, for quest. */
    LIST_PROSPECTS, /* the project's own code, and what may be scripts */
    LIST_PROSE,
    LIST_COUNT
};

/* A listing that is zeroed, but for its selection, is empty and ready. */
struct listing {
    struct selection selection;
    struct attributes attributes;
    struct candidates attribute_files; /* those that were offered, for the owner to read */
    struct candidates lists[LIST_COUNT];
    int least_merit[LIST_COUNT]; /* with less, a file can no longer make the cut */
    int last_cut[LIST_COUNT];
    int supporting, foreign, unselected; /* counts of files */
};

void listing_offer(struct listing *listing, const char *path, const struct object_id *id, int size);

struct judgement listing_judge(const struct listing *listing, const char *path);

/* The files of a list that are to be read: the best first, ties by path, up to its budget. */
const struct candidates *listing_choose(struct listing *listing, enum shortlist list);

/* Forgets the files, so that they can be offered again. The selection and attributes stay. */
void listing_restart(struct listing *listing);

void listing_free(struct listing *listing);

#endif
