/* SHA-256, for seeds and for the names of state folders. */
#ifndef SYS_SHA256_H
#define SYS_SHA256_H

#include <stddef.h>
#include <stdint.h>

enum { DIGEST_SIZE = 32 };

struct digest {
    uint8_t bytes[DIGEST_SIZE];
};

struct digest_text {
    char text[2 * DIGEST_SIZE + 1];
};

struct digest sha256_of(const void *bytes, size_t size);

/* In lower-case hex. */
struct digest_text digest_format(struct digest digest);

#endif
