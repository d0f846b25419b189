/* A quick hash that is the same on every machine. It spots accidents, not forgeries. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Folds `value` into `hash`. Each step is a bijection, so one changed value always shows. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 29);
}

/* Folds in the bytes and their number. Any one changed byte changes the result. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

uint64_t hash_text(uint64_t hash, const char *text);

#endif
