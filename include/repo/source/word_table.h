/* A hash table from words to numbers, for lookups that are made for every word or every path. */
#ifndef REPO_SOURCE_WORD_TABLE_H
#define REPO_SOURCE_WORD_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* Words are known by a 64-bit hash alone, so the table holds no text. A zeroed table is empty. */
struct word_table {
    size_t count, capacity;
    struct word_slot *slots;
};

/* FNV-1a, and never 0. */
static inline uint64_t word_key(const char *word, size_t size)
{
    uint64_t key = UINT64_C(14695981039346656037);

    for (size_t i = 0; i < size; i++)
        key = (key ^ (uint8_t)word[i]) * UINT64_C(1099511628211);
    return key | 1;
}

/* The word's number, or 0 if it has none. */
int word_table_get(const struct word_table *table, uint64_t key);

/* Where the word's number is kept, until the next word is added. A new word's is 0. */
int *word_table_at(struct word_table *table, uint64_t key);

/* Gives `number` to each of the words in `list`, which spaces separate. */
void word_table_add_list(struct word_table *table, const char *list, int number);

void word_table_free(struct word_table *table);

#endif
