#include "repo/source/word_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { FIRST_CAPACITY = 128 };

struct word_slot {
    uint64_t key; /* 0 if it is free */
    int number;
};

/* The word's slot, or the free one that it would take. The capacity is a power of two. */
static struct word_slot *find_slot(const struct word_table *table, uint64_t key)
{
    size_t at = (size_t)(key >> 32 ^ key >> 1);

    for (;; at++) {
        struct word_slot *slot = &table->slots[at & (table->capacity - 1)];

        if (slot->key == key || slot->key == 0)
            return slot;
    }
}

static void grow(struct word_table *table)
{
    struct word_table old = *table;

    table->capacity = old.capacity > 0 ? 2 * old.capacity : FIRST_CAPACITY;
    table->slots = memory_new(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            *find_slot(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

int word_table_get(const struct word_table *table, uint64_t key)
{
    return table->capacity > 0 ? find_slot(table, key)->number : 0;
}

int *word_table_at(struct word_table *table, uint64_t key)
{
    if (2 * table->count >= table->capacity)
        grow(table);

    struct word_slot *slot = find_slot(table, key);
    table->count += slot->key == 0;
    slot->key = key;
    return &slot->number;
}

void word_table_add_list(struct word_table *table, const char *list, int number)
{
    for (size_t size; *(list += strspn(list, " ")); list += size) {
        size = strcspn(list, " ");
        *word_table_at(table, word_key(list, size)) = number;
    }
}

void word_table_free(struct word_table *table)
{
    free(table->slots);
    *table = (struct word_table){0};
}
