/* Picks the files worth reading from a stream of names and sizes, in bounded memory. */
#ifndef REPO_FILES_LISTING_H
#define REPO_FILES_LISTING_H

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

/* A later tier is read only if the earlier ones give no floor. */
enum tier {
    TIER_CODE,
    TIER_TEXT,     /* perhaps text, but with no code extension */
    TIER_EXCLUDED, /* under a hidden directory, vendor and the like */
    TIER_COUNT
};

enum tier tier_of(const char *path);

/* Whether the survey passes over a directory of this name. */
bool is_excluded_folder(const char *name, size_t size);

/* A zeroed listing is empty and ready. */
struct listing {
    struct candidates tiers[TIER_COUNT];
    int too_small[TIER_COUNT]; /* below this size, a file can no longer make the cut */
    int last_cut[TIER_COUNT];
};

void listing_offer(struct listing *listing, const char *path, const struct object_id *id, int size);

/* The files of a tier that are to be read: the largest first, ties by path, up to 16 MiB. */
const struct candidates *listing_choose(struct listing *listing, enum tier tier);

void listing_free(struct listing *listing);

#endif
