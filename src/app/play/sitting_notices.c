/* What a sitting has to tell the player, kept until there is somewhere to say it. */
#include <ctype.h>
#include <string.h>

#include "app/play/sitting.h"

/* On stderr a notice follows the program's name. On the screen it is a sentence. */
void sitting_queue_notice(struct sitting *sitting, const char *notice)
{
    char *text = output_concealed(&sitting->context.arena, notice);

    if (text[strspn(text, "abcdefghijklmnopqrstuvwxyz")] == ' ' && !sitting->has_begun)
        text[0] = (char)toupper(text[0]);
    sitting->notices =
        memory_grow(sitting->notices, sitting->notice_count, sizeof *sitting->notices);
    sitting->notices[sitting->notice_count++] = text;
}

void sitting_say(struct sitting *sitting, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);

    if (!sitting->has_begun)
        output_notice("%s", buffer_text(&text));
    sitting_queue_notice(sitting, buffer_text(&text));
    buffer_free(&text);
}

const char *sitting_notice(struct sitting *sitting)
{
    if (sitting->notices_taken < sitting->notice_count)
        return sitting->notices[sitting->notices_taken++];

    const char *notice = sitting->session ? session_notice(sitting->session) : NULL;
    return notice ? output_concealed(&sitting->context.arena, notice) : NULL;
}

void sitting_print_opening(struct sitting *sitting)
{
    sitting->notices_taken = sitting->notice_count;
    for (const char *notice; (notice = sitting_notice(sitting));)
        output_notice("%s", notice);
    if (sitting_has_repo_mods(sitting))
        output_notice("this repo has mods; load them with --mod " MODS_REPO_FOLDER);
}
