/* Puts a pet's signals into words: why each vital is where it is, and what would help most. */
#ifndef PET_ADVICE_H
#define PET_ADVICE_H

#include "base/buffer.h"
#include "pet/pet.h"

enum advice {
    ADVICE_NONE,
    ADVICE_RESOLVE,
    ADVICE_FIX_BUILD,
    ADVICE_COMMIT,
    ADVICE_CLEAR_MARKER, /* the signals' `worst` */
    ADVICE_PRUNE,
    ADVICE_PUSH,
    ADVICE_TEST,
};

/* The one thing that would help most, if anything would. */
enum advice advice_choose(const struct pet *pet, int64_t now);

/* Appends a phrase: "last commit 3 days ago". If `is_private`, it names no file. */
void advice_cause(struct buffer *out, const struct pet *pet, enum vital vital, int64_t now,
                  bool is_private);

/* Appends the advice as a sentence. If `is_private`, it holds nothing from the repo. */
void advice_action(struct buffer *out, const struct pet *pet, enum advice advice, bool is_private);

/* Whether markers alone would keep it critical, and no baseline has been accepted. */
bool advice_suggests_baseline(const struct pet *pet);

/* Appends its age, trophies and prospects: "3 days old, 1 trophy, grows in 4 days". */
void advice_growth(struct buffer *out, const struct pet *pet, int64_t now);

#endif
