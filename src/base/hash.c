#include "base/hash.h"

#include <string.h>

/* Spelled out so that it is the same on any byte order; compilers make it one load. */
static uint64_t little_endian_word(const uint8_t *b)
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *in = bytes;
    size_t at = 0;

    hash = hash_add(hash, size + 1);
#pragma GCC unroll 8
    for (size_t whole = size - size % sizeof(uint64_t); at < whole; at += sizeof(uint64_t))
        hash = hash_add(hash, little_endian_word(in + at));
    for (; at < size; at++)
        hash = hash_add(hash, in[at]);
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}
