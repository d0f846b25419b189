#include "app/pet/card.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "sys/decode.h"
#include "sys/files.h"

#define SPACE " \t\r\n"

enum { OLD_CARD_LIMIT = 16 << 20 };

/* Past the declaration, doctype and comments that may stand around an XML document's element. */
static const char *skip_asides(const char *at)
{
    for (;;) {
        at += strspn(at, SPACE);

        const char *close = text_starts_with(at, "<!--") ? "-->" : ">";
        bool is_aside = text_starts_with(at, "<?") || text_starts_with(at, "<!");
        const char *end = is_aside ? strstr(at, close) : NULL;
        if (!end)
            return at;
        at = end + strlen(close);
    }
}

/* A page that merely holds a picture, even as its first line, is no SVG. */
static bool is_svg(const char *text)
{
    const char *last_tag = strrchr(text, '>');

    return text_starts_with(skip_asides(text), "<svg") && last_tag &&
           *skip_asides(last_tag + 1) == '\0';
}

static bool may_replace(const char *path, struct error *error)
{
    struct file_info info = file_inspect(path);
    struct buffer bytes = {0}, text = {0};

    if (info.kind != FILE_REGULAR || info.size == 0)
        return true;
    /* A file past the limit stays unread, and so is taken for a foreign one. */
    if (!file_read(path, OLD_CARD_LIMIT, &bytes, error) && errno != EFBIG)
        return false;
    decode_text(&text, buffer_text(&bytes), bytes.size);

    bool may = is_svg(buffer_text(&text));
    buffer_free(&bytes);
    buffer_free(&text);
    return may ||
           error_set(error, "%s exists and is not an SVG, so it was left alone; name another file",
                     path);
}

bool card_write(const char *path, const struct portrait *portrait, struct error *error)
{
    struct buffer card = {0};

    portrait_add_card(&card, portrait);
    bool is_written = may_replace(path, error) && file_write(path, card.bytes, card.size, 0, error);
    buffer_free(&card);
    return is_written;
}
