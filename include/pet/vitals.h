/* The formulas that turn signals into four vitals, and vitals into a mood. Times are in seconds. */
#ifndef PET_VITALS_H
#define PET_VITALS_H

#include "pet/signals.h"

enum { PET_HOUR = 3600, PET_DAY = 24 * PET_HOUR };

enum vital { VITAL_HUNGER, VITAL_HYGIENE, VITAL_SOCIAL, VITAL_HEALTH, VITAL_COUNT };

/* A vital runs from 0 to VITAL_FULL, and more is better. The rest are the moods' thresholds. */
enum { VITAL_CRITICAL = 15, VITAL_CONTENT = 70, VITAL_THRIVING = 85, VITAL_FULL = 100 };

struct vitals {
    int of[VITAL_COUNT];
};

enum mood {
    MOOD_THRIVING,
    MOOD_CONTENT,
    MOOD_HUNGRY,
    MOOD_GRUBBY,
    MOOD_LONELY,
    MOOD_SICK,
    MOOD_CRITICAL,
    MOOD_COUNT
};

/* As data files and JSON spell them, ending in NULL. */
extern const char *const VITAL_WORDS[];
extern const char *const MOOD_WORDS[];

/* A commit dated in the future counts as just made. */
int vital_hunger(int64_t since_commit);

/* Each kind of marker costs only by as many as it is over its baseline. */
int vital_hygiene(const int counts[MARKER_KIND_COUNT], const int baseline[MARKER_KIND_COUNT]);

/* An unknown count costs nothing. */
int vital_social(int stale_branches, int ahead);

/* Without coverage, it starts from the mean of the other three of `vitals`. */
int vital_health(struct vitals vitals, struct coverage coverage, int fail_streak);

/* What is left of `vitals` after so long with no check-in. */
struct vitals vitals_decay(struct vitals vitals, int64_t away);

/* Ties go to health, then hunger, hygiene and social. */
enum vital vitals_lowest(struct vitals vitals);

enum mood vitals_mood(struct vitals vitals);

#endif
