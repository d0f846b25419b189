/*
 * Allocation that cannot fail, and arenas for things that die together.
 *
 * Every input has a stated size limit, so running out of memory is not the user's mistake and
 * not worth an error path in each caller: these functions abort.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#include "base/macros.h"

/* Zeroed room for `count` elements. The caller frees it. */
void *memory_new(size_t count, size_t size);

/* As realloc, for `count` elements. New room is not zeroed. */
void *memory_resize(void *block, size_t count, size_t size);

/* A copy of `text`, which the caller frees. */
char *memory_copy_text(const char *text);

/*
 * Returns `items`, an array of `count` elements, with room for one more. The array must have been
 * grown from NULL by this function alone, which is how it knows the capacity. The caller frees it.
 */
void *memory_grow(void *items, size_t count, size_t size);

/* Owns many small blocks and frees them at once. A zeroed arena is empty and ready. */
struct arena {
    struct arena_chunk *chunks;
};

/* Zeroed room for `count` elements, which lives until the arena is freed. */
void *arena_new(struct arena *arena, size_t count, size_t size);

/* A copy of `size` bytes with a NUL after them, so that a slice of text becomes a string. */
void *arena_copy(struct arena *arena, const void *bytes, size_t size);

char *arena_text(struct arena *arena, const char *text);
char *arena_text_or_null(struct arena *arena, const char *text); /* NULL stays NULL */
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Frees every block, and leaves the arena empty and ready. */
void arena_free(struct arena *arena);

/* Takes over all that `other` holds, and leaves it empty. */
void arena_absorb(struct arena *arena, struct arena *other);

/* Bytes that are neither cleared nor aligned, for the caller to fill. */
void *arena_bytes(struct arena *arena, size_t size);

#endif
