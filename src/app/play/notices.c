#include "app/play/notices.h"

#include <ctype.h>
#include <string.h>

#include "app/options/output.h"
#include "base/buffer.h"

/* On stderr a notice follows the program's name. On the screen it is a sentence. */
void notices_queue(struct notices *notices, const char *line)
{
    char *text = output_concealed(&notices->arena, line);

    if (notices->is_starting && text[strspn(text, "abcdefghijklmnopqrstuvwxyz")] == ' ')
        text[0] = (char)toupper(text[0]);
    notices->lines = memory_grow(notices->lines, notices->count, sizeof *notices->lines);
    notices->lines[notices->count++] = text;
}

void notices_say(struct notices *notices, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);

    if (notices->is_starting)
        output_notice("%s", buffer_text(&text));
    notices_queue(notices, buffer_text(&text));
    buffer_free(&text);
}

const char *notices_take(struct notices *notices)
{
    return notices->taken < notices->count ? notices->lines[notices->taken++] : NULL;
}

void notices_skip(struct notices *notices)
{
    notices->taken = notices->count;
}

void notices_free(struct notices *notices)
{
    free(notices->lines);
    arena_free(&notices->arena);
}
