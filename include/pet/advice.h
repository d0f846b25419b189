/* Puts a pet's signals into words: why each vital is where it is, and what would help most. */
#ifndef PET_ADVICE_H
#define PET_ADVICE_H

#include "base/buffer.h"
#include "pet/pet.h"

/* Appends a phrase with no name in it: "last commit 3 days ago". */
void advice_cause(struct buffer *out, const struct pet *pet, enum vital vital, int64_t now);

/* Appends the one action that would help most. If `is_private`, it names no file or branch. */
void advice_action(struct buffer *out, const struct pet *pet, bool is_private);

/* Whether markers alone would keep it critical, and no baseline has been accepted. */
bool advice_suggests_baseline(const struct pet *pet);

/* Appends its age, trophies and prospects: "3 days old, 1 trophy, grows in 4 days". */
void advice_growth(struct buffer *out, const struct pet *pet, int64_t now);

#endif
