/* What a sitting has to tell the player, kept until there is somewhere to say it. */
#include <ctype.h>
#include <string.h>

#include "host.h"

/* On stderr a notice follows the program's name. On the screen it is a sentence. */
void host_queue_notice(struct host *host, const char *notice)
{
    char *text = output_concealed(&host->context.arena, notice);

    if (text[strspn(text, "abcdefghijklmnopqrstuvwxyz")] == ' ' && !host->has_begun)
        text[0] = (char)toupper(text[0]);
    host->notices = memory_grow(host->notices, host->notice_count, sizeof *host->notices);
    host->notices[host->notice_count++] = text;
}

void host_say(struct host *host, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);

    if (!host->has_begun)
        output_notice("%s", buffer_text(&text));
    host_queue_notice(host, buffer_text(&text));
    buffer_free(&text);
}

const char *host_notice(struct host *host)
{
    if (host->notices_taken < host->notice_count)
        return host->notices[host->notices_taken++];

    const char *notice = host->session ? session_notice(host->session) : NULL;
    return notice ? output_concealed(&host->context.arena, notice) : NULL;
}

void host_print_opening(struct host *host)
{
    host->notices_taken = host->notice_count;
    for (const char *notice; (notice = host_notice(host));)
        output_notice("%s", notice);
    if (host_has_repo_mods(host))
        output_notice("this repo has mods; load them with --mod " MODS_REPO_FOLDER);
}
