/* How much of a remark another text repeats. */
#ifndef REPO_FIXES_LIKENESS_H
#define REPO_FIXES_LIKENESS_H

#include <stddef.h>

enum likeness { LIKENESS_LITTLE, LIKENESS_MOST, LIKENESS_ALL };

/* By the words of `remark` that `size` bytes of `other` hold, in any order, case or inflection. */
enum likeness likeness_of(const char *remark, const char *other, size_t size);

#endif
