#include "base/spelling.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "base/macros.h"

enum { LONGEST_WORD = 63 };

static bool same_letter(char a, char b)
{
    return a == b || ((a ^ b) == 0x20 && (a | 0x20) >= 'a' && (a | 0x20) <= 'z');
}

/*
 * The letters to add, drop, change or swap to turn one word into the other. `cost[i][j]` is that
 * count for the first i letters of one and the first j of the other, and each follows from those
 * of shorter starts by what is done to the last letter. Plain Levenshtein distance would charge two
 * for a swap, which is the commonest slip of all, and so miss "sacn" for "scan".
 */
static int edit_distance(const char *a, int a_size, const char *b, int b_size)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];

    for (int i = 0; i <= a_size; i++) {
        for (int j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_size][b_size];
}

struct spelling spelling_of(const char *typed)
{
    return (struct spelling){.typed = typed, .distance = INT_MAX};
}

void spelling_offer(struct spelling *spelling, const char *word)
{
    size_t typed_size = strlen(spelling->typed), size = strlen(word);

    if (typed_size > LONGEST_WORD || size > LONGEST_WORD)
        return;

    int distance = edit_distance(spelling->typed, (int)typed_size, word, (int)size);
    bool is_near = distance <= clamp_int((int)size / 3, 1, 3);
    bool is_start = typed_size >= 4 && strncmp(spelling->typed, word, typed_size) == 0;
    if ((is_near || is_start) && distance < spelling->distance) {
        spelling->best = word;
        spelling->distance = distance;
    }
}
