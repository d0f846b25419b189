#include "blocks.h"

#include <string.h>

#include "base/hash.h"

enum { LENGTH_SIZE = 4, BLOCK_HEAD_SIZE = BLOCK_TAG_SIZE + 2 + LENGTH_SIZE };

static void add_checksum(struct buffer *out, size_t start)
{
    buffer_add_u64(out, hash_bytes(0, out->bytes + start, out->size - start));
}

static bool read_checksum(struct reader *in, size_t start)
{
    if (in->overrun)
        return false;

    uint64_t expected = hash_bytes(0, in->bytes + start, in->offset - start);
    return reader_u64(in) == expected && !in->overrun;
}

void blocks_write_header(struct buffer *out, const char *magic, int version, int block_count)
{
    size_t start = out->size;

    buffer_add(out, magic, BLOCKS_MAGIC_SIZE);
    buffer_add_u16(out, (uint16_t)version);
    buffer_add_u16(out, (uint16_t)block_count);
    add_checksum(out, start);
}

size_t block_begin(struct buffer *out, const char *tag, int version)
{
    size_t start = out->size;

    buffer_add(out, tag, BLOCK_TAG_SIZE);
    buffer_add_u16(out, (uint16_t)version);
    buffer_add_u32(out, 0);
    return start;
}

void block_end(struct buffer *out, size_t start)
{
    size_t payload = start + BLOCK_HEAD_SIZE;
    size_t length = out->size - payload;

    for (int i = 0; i < LENGTH_SIZE; i++)
        out->bytes[payload - 1 - i] = (char)(length >> (8 * i) & 0xff);
    add_checksum(out, start);
}

bool blocks_read_header(struct reader *in, int *version, int *block_count)
{
    size_t start = in->offset;

    reader_take(in, BLOCKS_MAGIC_SIZE);
    *version = reader_u16(in);
    *block_count = reader_u16(in);
    return read_checksum(in, start);
}

bool block_read(struct reader *in, struct block *block)
{
    size_t start = in->offset;
    const uint8_t *tag = reader_take(in, BLOCK_TAG_SIZE);
    int version = reader_u16(in);
    size_t length = reader_u32(in);
    const uint8_t *payload = reader_take(in, length);

    if (!read_checksum(in, start))
        return false;
    *block = (struct block){.version = version, .payload = reader_over(payload, length)};
    memcpy(block->tag, tag, BLOCK_TAG_SIZE);
    return true;
}
