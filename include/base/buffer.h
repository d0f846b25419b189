/* Growing byte strings, and a bounds-checked reader for them. Integers are big-endian. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

/* A zeroed buffer is empty and ready. Once it holds anything, a NUL follows its bytes. */
struct buffer {
    char *bytes;
    size_t size;
    size_t capacity;
};

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_u8(struct buffer *buffer, uint8_t value);
void buffer_add_u16(struct buffer *buffer, uint16_t value);
void buffer_add_u32(struct buffer *buffer, uint32_t value);
void buffer_add_u64(struct buffer *buffer, uint64_t value);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list args) PRINTF_LIKE(2, 0);

/* Adds `size` bytes for the caller to fill, and returns where they start. */
char *buffer_extend(struct buffer *buffer, size_t size);

/* Drops all but the first `size` bytes, and keeps the memory. */
void buffer_truncate(struct buffer *buffer, size_t size);

/* Removes the first `size` bytes, which it must have. */
void buffer_drop_front(struct buffer *buffer, size_t size);

/* The contents as a string: never NULL, and valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);

/* Frees the memory, and leaves the buffer empty and ready. */
void buffer_free(struct buffer *buffer);

/* Reading past the end yields zeros and sets `overrun`, so a parser may check once per record. */
struct reader {
    const uint8_t *bytes;
    size_t size;
    size_t offset;
    bool overrun;
};

struct reader reader_over(const void *bytes, size_t size);

static inline size_t reader_left(const struct reader *reader)
{
    return reader->size - reader->offset;
}

/* The next `size` bytes in place, or NULL if there are fewer. */
static inline const uint8_t *reader_take(struct reader *reader, size_t size)
{
    if (reader->overrun || size > reader_left(reader)) {
        reader->overrun = true;
        return NULL;
    }
    reader->offset += size;
    return reader->bytes + reader->offset - size;
}

static inline uint8_t reader_u8(struct reader *reader)
{
    const uint8_t *bytes = reader_take(reader, 1);

    return bytes ? bytes[0] : 0;
}

static inline uint16_t reader_u16(struct reader *reader)
{
    const uint8_t *bytes = reader_take(reader, 2);

    return (uint16_t)(bytes ? bytes[0] << 8 | bytes[1] : 0);
}

static inline uint32_t reader_u32(struct reader *reader)
{
    const uint8_t *b = reader_take(reader, 4);

    return b ? (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3] : 0;
}

static inline uint64_t reader_u64(struct reader *reader)
{
    uint64_t high = reader_u32(reader), low = reader_u32(reader);

    return reader->overrun ? 0 : high << 32 | low;
}

#endif
