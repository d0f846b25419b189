/* The envelope of saves and replays: a header, then tagged, versioned, checksummed blocks. */
#ifndef STORE_RUNS_BLOCKS_H
#define STORE_RUNS_BLOCKS_H

#include "base/buffer.h"

enum { BLOCKS_MAGIC_SIZE = 8, BLOCK_TAG_SIZE = 4 };

struct block {
    char tag[BLOCK_TAG_SIZE + 1];
    int version;
    struct reader payload;
};

void blocks_write_header(struct buffer *out, const char *magic, int version, int block_count);

/* What is added to `out` between these two is the block's payload. Pass on the result. */
size_t block_begin(struct buffer *out, const char *tag, int version);
void block_end(struct buffer *out, size_t start);

/* These return false if the bytes are cut short, or do not match their checksum. */
bool blocks_read_header(struct reader *in, int *version, int *block_count);
bool block_read(struct reader *in, struct block *block);

#endif
