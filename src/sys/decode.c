#include "sys/decode.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* Appends as much as is valid in `encoding`, and returns how many bytes that was. */
static size_t convert(struct buffer *out, const char *encoding, const char *bytes, size_t size)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    char *in, chunk[4096];
    size_t left = size;

    if ((intptr_t)converter == -1)
        abort();                    /* every C library has these encodings */
    memcpy(&in, &bytes, sizeof in); /* iconv only reads, but does not say so */
    for (bool has_more = left > 0; has_more;) {
        char *end = chunk;
        size_t room = sizeof chunk;

        has_more = iconv(converter, &in, &left, &end, &room) == (size_t)-1 && errno == E2BIG;
        buffer_add(out, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    return size - left;
}

/* Nearly all code is, and then it needs no converting. */
static bool is_ascii(const char *bytes, size_t size)
{
    uint64_t all = 0, word;
    size_t at = 0;

    for (; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        all |= word;
    }
    for (; at < size; at++)
        all |= (uint8_t)bytes[at];
    return (all & UINT64_C(0x8080808080808080)) == 0;
}

/* Whether some sequence starts beyond U+10FFFF, which glibc lets pass as UTF-8. */
static bool overshoots_unicode(const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + 1 < size; at++)
        if (bytes[at] > 0xf4 || (bytes[at] == 0xf4 && bytes[at + 1] >= 0x90))
            return true;
    return false;
}

bool decode_is_utf16(const void *bytes, size_t size)
{
    return size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
}

void decode_text(struct buffer *out, const void *bytes, size_t size)
{
    const char *in = bytes;
    size_t before = out->size;

    if (decode_is_utf16(in, size)) {
        for (size_t at = 2; at + 2 <= size; at += 2) {
            at += convert(out, *in == '\xff' ? "UTF-16LE" : "UTF-16BE", in + at, size - at);
            if (at + 2 <= size)
                buffer_add_text(out, "\ufffd");
        }
        return;
    }
    if (size >= 3 && memcmp(in, "\ufeff", 3) == 0) {
        in += 3;
        size -= 3;
    }
    if (is_ascii(in, size)) {
        buffer_add(out, in, size);
    } else if (overshoots_unicode((const uint8_t *)in, size) ||
               convert(out, "UTF-8", in, size) < size) {
        buffer_truncate(out, before);
        convert(out, "ISO-8859-1", in, size);
    }
}
