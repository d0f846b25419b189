#include "sys/sha256.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

struct digest sha256_of(const void *bytes, size_t size)
{
    struct sha256_ctx context;
    struct digest digest;

    sha256_init(&context);
    if (size > 0)
        sha256_update(&context, size, bytes);
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&context, digest.bytes);
#else
    sha256_digest(&context, sizeof digest.bytes, digest.bytes);
#endif
    return digest;
}

struct digest_text digest_format(struct digest digest)
{
    struct digest_text hex = {{0}};

    base16_encode_update(hex.text, sizeof digest.bytes, digest.bytes);
    return hex;
}
