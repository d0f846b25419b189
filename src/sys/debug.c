#include "sys/debug.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void debug_log(const char *format, ...)
{
    const char *setting = getenv("DUNGEON_DEBUG");
    struct buffer raw = {0}, clean = {0};
    va_list args;

    if (!setting || !*setting || strcmp(setting, "0") == 0)
        return;
    va_start(args, format);
    buffer_vprintf(&raw, format, args);
    va_end(args);

    text_clean(&clean, raw.bytes, raw.size);
    fprintf(stderr, "dungeon: debug: %s\n", buffer_text(&clean));
    buffer_free(&raw);
    buffer_free(&clean);
}
