/* The values that people write as one word, read the same way in every locale. */
#ifndef STORE_YAML_SCALAR_H
#define STORE_YAML_SCALAR_H

#include "base/rng.h"

/* "12", "+12", "1_200", "0x0c", "12.0" or "1.2e1". What is too large comes back as +-INT32_MAX. */
bool scalar_int(const char *text, int64_t *value);

/* A decimal as the nearest number of hundredths, which is 0 only for zero itself. */
bool scalar_hundredths(const char *text, int64_t *value);

/* true, yes, on or y, and their opposites, in any letter case. */
bool scalar_bool(const char *text, int64_t *value);

enum { SCALAR_MAX_DICE = 100, SCALAR_MAX_SIDES = 10000 };

/* "2d6+1", "2D6 + 1", "d6" or "-3". */
bool scalar_dice(const char *text, struct dice *dice);

/* As words_find, but British spellings such as "grey" are found too. */
int scalar_word(const char *const *words, const char *text);

#endif
