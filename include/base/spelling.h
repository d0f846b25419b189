/* Finds the word that a mistyped one was meant to be, for "did you mean". */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

/* It borrows the words. */
struct spelling {
    const char *typed;
    const char *best; /* the nearest word offered, or NULL if none was near */
    int distance;     /* that the next must beat */
};

struct spelling spelling_of(const char *typed);

/* Weighs one word that could have been meant. Of two as near, the first stays. */
void spelling_offer(struct spelling *spelling, const char *word);

#endif
