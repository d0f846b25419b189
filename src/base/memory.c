#include "base/memory.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

enum { CHUNK_SIZE = 16384, FIRST_CAPACITY = 8 };

struct arena_chunk {
    struct arena_chunk *next;
    size_t used, capacity;
    max_align_t bytes[];
};

/* Never 0, since an allocator may answer that with NULL. */
static size_t total_size(size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size)
        abort();
    size_t total = count * size;
    return total > 0 ? total : 1;
}

void *memory_new(size_t count, size_t size)
{
    void *block = calloc(1, total_size(count, size));

    if (!block)
        abort();
    return block;
}

void *memory_resize(void *block, size_t count, size_t size)
{
    void *moved = realloc(block, total_size(count, size));

    if (!moved)
        abort();
    return moved;
}

char *memory_copy_text(const char *text)
{
    size_t size = strlen(text) + 1;

    return memcpy(memory_resize(NULL, size, 1), text, size);
}

void *memory_grow(void *items, size_t count, size_t size)
{
    bool is_power_of_two = (count & (count - 1)) == 0;

    if (!items)
        return memory_resize(NULL, FIRST_CAPACITY, size);
    if (count >= FIRST_CAPACITY && is_power_of_two)
        return memory_resize(items, 2 * count, size);
    return items;
}

static inline void *arena_take(struct arena *arena, size_t size, size_t alignment)
{
    struct arena_chunk *chunk = arena->chunks;
    size_t start = chunk ? (chunk->used + alignment - 1) & ~(alignment - 1) : 0;

    if (!chunk || start + size > chunk->capacity) {
        size_t capacity = size > CHUNK_SIZE ? size : CHUNK_SIZE;

        chunk = memory_resize(NULL, 1, sizeof *chunk + capacity);
        chunk->next = arena->chunks;
        chunk->capacity = capacity;
        arena->chunks = chunk;
        start = 0;
    }
    chunk->used = start + size;
    return (char *)chunk->bytes + start;
}

void *arena_new(struct arena *arena, size_t count, size_t size)
{
    size_t total = total_size(count, size);

    return memset(arena_take(arena, total, alignof(max_align_t)), 0, total);
}

void *arena_bytes(struct arena *arena, size_t size)
{
    return arena_take(arena, size, 1);
}

void *arena_copy(struct arena *arena, const void *bytes, size_t size)
{
    char *copy = arena_take(arena, size + 1, alignof(max_align_t));

    if (size > 0)
        memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

char *arena_text(struct arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;

    return memcpy(arena_take(arena, size, 1), text, size);
}

char *arena_text_or_null(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text) : NULL;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);

    char *copy = arena_text(arena, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

void arena_absorb(struct arena *arena, struct arena *other)
{
    struct arena_chunk **end = &arena->chunks;

    while (*end)
        end = &(*end)->next;
    *end = other->chunks;
    other->chunks = NULL;
}

void arena_free(struct arena *arena)
{
    while (arena->chunks) {
        struct arena_chunk *next = arena->chunks->next;

        free(arena->chunks);
        arena->chunks = next;
    }
}
