/*
 * Linked into `make static` alone, in place of the two parts of glibc that load shared objects. On
 * another Linux those are missing, or belong to another glibc.
 */
#include <errno.h>
#include <iconv.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "base/macros.h"

/* Sets the first character of some bytes and returns its size, or less than 1 if it is not valid.
 */
typedef utf8proc_ssize_t decoder(const uint8_t *bytes, utf8proc_ssize_t size, int32_t *glyph);

static utf8proc_ssize_t from_latin1(const uint8_t *bytes, utf8proc_ssize_t size, int32_t *glyph)
{
    (void)size;
    *glyph = bytes[0];
    return 1;
}

/* `high` is the place, in each pair of bytes, of the more significant one. */
static utf8proc_ssize_t from_utf16(const uint8_t *bytes, utf8proc_ssize_t size, int32_t *glyph,
                                   int high)
{
    enum { LEAD = 0xd800, TRAIL = 0xdc00, PAYLOAD = 0x3ff };

    if (size < 2)
        return 0;

    int32_t first = bytes[high] << 8 | bytes[1 - high];
    int32_t second = size < 4 ? 0 : bytes[2 + high] << 8 | bytes[3 - high];
    if ((first & ~PAYLOAD) == LEAD && (second & ~PAYLOAD) == TRAIL) {
        *glyph = 0x10000 + ((first & PAYLOAD) << 10 | (second & PAYLOAD));
        return 4;
    }
    *glyph = first;
    return utf8proc_codepoint_valid(first) ? 2 : 0;
}

static utf8proc_ssize_t from_utf16le(const uint8_t *bytes, utf8proc_ssize_t size, int32_t *glyph)
{
    return from_utf16(bytes, size, glyph, 1);
}

static utf8proc_ssize_t from_utf16be(const uint8_t *bytes, utf8proc_ssize_t size, int32_t *glyph)
{
    return from_utf16(bytes, size, glyph, 0);
}

/* All that sys/decode.c asks for. */
static struct encoding {
    const char *name;
    decoder *decode;
} encodings[] = {{"UTF-8", utf8proc_iterate},
                 {"ISO-8859-1", from_latin1},
                 {"UTF-16LE", from_utf16le},
                 {"UTF-16BE", from_utf16be}};

iconv_t iconv_open(const char *tocode, const char *fromcode)
{
    for (int i = 0; i < COUNT_OF(encodings); i++)
        if (strcmp(tocode, "UTF-8") == 0 && strcmp(fromcode, encodings[i].name) == 0)
            return &encodings[i];
    errno = EINVAL;
    return (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr): POSIX says so */
}

size_t iconv(iconv_t cd, char **inbuf, size_t *inbytesleft, char **outbuf, size_t *outbytesleft)
{
    const struct encoding *encoding = cd;

    while (*inbytesleft > 0) {
        uint8_t bytes[4];
        int32_t glyph;
        utf8proc_ssize_t taken =
            encoding->decode((uint8_t *)*inbuf, (utf8proc_ssize_t)*inbytesleft, &glyph);
        size_t size = taken > 0 ? (size_t)utf8proc_encode_char(glyph, bytes) : 0;

        if (size == 0 || size > *outbytesleft) {
            errno = size == 0 ? EILSEQ : E2BIG;
            return (size_t)-1;
        }
        memcpy(*outbuf, bytes, size);
        *inbuf += taken;
        *inbytesleft -= (size_t)taken;
        *outbuf += size;
        *outbytesleft -= size;
    }
    return 0;
}

int iconv_close(iconv_t cd)
{
    (void)cd;
    return 0;
}

int getpwuid_r(uid_t uid, struct passwd *resultbuf, char *buffer, size_t buflen,
               struct passwd **result)
{
    FILE *users = fopen("/etc/passwd", "re");

    *result = NULL;
    if (!users)
        return errno;
    while (fgetpwent_r(users, resultbuf, buffer, buflen, result) == 0 && resultbuf->pw_uid != uid)
        continue;
    fclose(users);
    return 0;
}
