#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SPARE_CAPACITY = 120 };

char *buffer_extend(struct buffer *buffer, size_t size)
{
    if (!buffer->bytes || buffer->size + size >= buffer->capacity) {
        buffer->capacity = buffer->size + buffer->size / 2 + size + SPARE_CAPACITY;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
    }

    char *start = buffer->bytes + buffer->size;
    buffer->size += size;
    start[size] = '\0';
    return start;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    if (size > 0)
        memcpy(buffer_extend(buffer, size), bytes, size);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

static void add_integer(struct buffer *buffer, uint64_t value, int size)
{
    char *bytes = buffer_extend(buffer, size);

#pragma GCC unroll 8
    for (int i = size - 1; i >= 0; i--, value >>= 8)
        bytes[i] = (char)(value & 0xff);
}

void buffer_add_u8(struct buffer *buffer, uint8_t value)
{
    add_integer(buffer, value, 1);
}

void buffer_add_u16(struct buffer *buffer, uint16_t value)
{
    add_integer(buffer, value, 2);
}

void buffer_add_u32(struct buffer *buffer, uint32_t value)
{
    add_integer(buffer, value, 4);
}

void buffer_add_u64(struct buffer *buffer, uint64_t value)
{
    add_integer(buffer, value, 8);
}

void buffer_drop_front(struct buffer *buffer, size_t size)
{
    if (size == 0)
        return;
    memmove(buffer->bytes, buffer->bytes + size, buffer->size - size);
    buffer_truncate(buffer, buffer->size - size);
}

/*
 * Whether its only conversions are a bare %s and %d, as with nearly all of a turn's and a frame's.
 */
static bool is_simple(const char *format)
{
    for (; *format; format++)
        if (*format == '%' && *++format != 's' && *format != 'd')
            return false;
    return true;
}

static void add_decimal(struct buffer *buffer, int number)
{
    char digits[sizeof "-2147483648"], *end = digits + sizeof digits, *start = end;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;

    do {
        *--start = (char)('0' + rest % 10);
    } while ((rest /= 10) > 0);
    if (number < 0)
        *--start = '-';
    buffer_add(buffer, start, (size_t)(end - start));
}

/* Several times as fast as vsnprintf, which is slow to set up. */
static void add_simple(struct buffer *buffer, const char *format, va_list args)
{
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        buffer_add(buffer, format, (size_t)(mark - format));
        if (mark[1] == 's')
            buffer_add_text(buffer, va_arg(args, const char *));
        else
            add_decimal(buffer, va_arg(args, int));
    }
    buffer_add_text(buffer, format);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list args)
{
    char small[256];
    va_list again;

    if (is_simple(format)) {
        add_simple(buffer, format, args);
        return;
    }
    va_copy(again, args);
    int size = vsnprintf(small, sizeof small, format, args);
    if (size >= (int)sizeof small)
        vsnprintf(buffer_extend(buffer, size), (size_t)size + 1, format, again);
    else if (size > 0)
        buffer_add(buffer, small, size);
    va_end(again);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buffer_vprintf(buffer, format, args);
    va_end(args);
}

void buffer_truncate(struct buffer *buffer, size_t size)
{
    if (size >= buffer->size)
        return;
    buffer->size = size;
    buffer->bytes[size] = '\0';
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

struct reader reader_over(const void *bytes, size_t size)
{
    return (struct reader){.bytes = bytes ? bytes : "", .size = size};
}
