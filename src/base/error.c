#include "base/error.h"

#include <stdarg.h>

#include "base/buffer.h"
#include "base/text.h"

bool error_set(struct error *error, const char *format, ...)
{
    struct buffer raw = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&raw, format, args);
    va_end(args);

    text_clean_into(error->message, sizeof error->message, buffer_text(&raw));
    buffer_free(&raw);
    return false;
}
