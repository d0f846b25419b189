/*
 * A repository's pet, and how a check-in advances it. It holds no pointers, so it copies freely.
 * Times are in seconds since 1970.
 */
#ifndef PET_PET_H
#define PET_PET_H

#include "pet/vitals.h"

enum { PET_NAME_WIDTH = 24, PET_NAME_SIZE = 164, PET_HISTORY = 50 };

enum growth { GROWTH_EGG, GROWTH_HATCHLING, GROWTH_JUVENILE, GROWTH_ADULT, GROWTH_ELDER };
enum { GROWTH_COUNT = GROWTH_ELDER + 1 };

/* As data files and JSON spell them, ending in NULL. */
extern const char *const GROWTH_WORDS[];

/* What a pet must have behind it to reach a stage. */
struct milestone {
    int days, good_days;
};
extern const struct milestone MILESTONES[GROWTH_COUNT];

struct pet_snapshot {
    int64_t at;
    struct vitals vitals;
};

struct pet {
    char name[PET_NAME_SIZE];
    char species[PET_NAME_SIZE];
    enum growth stage;
    int64_t born_at;
    int64_t checked_at;

    int good_days;
    int64_t cared_at; /* when the last of them was counted; 0 if none was */
    int trophies;
    int64_t cheered_at; /* when it learned of the last of them; 0 if there is none */

    bool has_baseline;
    int baseline[MARKER_KIND_COUNT];

    struct signals signals; /* of the last check-in */
    int64_t fed_at;         /* the last commit that it knows of, or else its birth */
    struct vitals measured; /* by the formulas; one whose signal is unknown keeps its value */
    struct vitals vitals;   /* the same, less what the absence before that check-in cost */

    int history_count;
    struct pet_snapshot history[PET_HISTORY]; /* oldest first */
};

/* An egg with every vital full and every signal unknown. */
void pet_lay(struct pet *pet, const char *species, const char *name, int64_t now);

/* Drops controls and outer spaces, and cuts to PET_NAME_WIDTH. False if nothing would be left. */
bool pet_rename(struct pet *pet, const char *name);

/* Makes these counts free from the next check-in on. False, and no change, if they are unknown. */
bool pet_accept_baseline(struct pet *pet, const struct marker_signals *markers);

/* Tells it how many trophies there are. Each new one is worth a day of good care. */
void pet_count_trophies(struct pet *pet, int trophies, int64_t now);

/* Whether it learned of a trophy in the last day. It then forgives an absence. */
bool pet_is_cheered(const struct pet *pet, int64_t now);

/*
 * What it can learn between check-ins: that its dates came from a wrong clock, and of a newer
 * commit at `committed_at`, which may be SIGNAL_UNKNOWN.
 */
void pet_catch_up(struct pet *pet, int64_t committed_at, int64_t now);

/* The check-in: new vitals, growth and history from these signals. */
void pet_advance(struct pet *pet, const struct signals *signals, int64_t now);

/* Its vitals at `now`, if there has been no check-in since its last. Hunger runs on meanwhile. */
struct vitals pet_vitals_at(const struct pet *pet, int64_t now);

/* Whole days since its birth. */
int pet_age(const struct pet *pet, int64_t now);

/* How far a vital moved between the last two snapshots. */
int pet_trend(const struct pet *pet, enum vital vital);

#endif
