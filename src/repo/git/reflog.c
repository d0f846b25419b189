#include "repo/git/reflog.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "sys/clock.h"
#include "sys/files.h"

enum { TAIL_SIZE = 8192 };

/* False if there is no log. */
static bool read_tail(const char *git_dir, char tail[TAIL_SIZE + 1])
{
    int folder = open(git_dir, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int log = folder < 0 ? -1 : file_open_beneath(folder, "logs/HEAD");
    ssize_t size = 0;

    if (log >= 0) {
        off_t end = lseek(log, 0, SEEK_END);

        size = pread(log, tail, TAIL_SIZE, end > TAIL_SIZE ? end - TAIL_SIZE : 0);
        close(log);
    }
    if (folder >= 0)
        close(folder);
    tail[size > 0 ? size : 0] = '\0';
    return size > 0;
}

/* Git rewrites this file at each commit, also where it keeps no log, or keeps it in a reftable. */
static int64_t last_message_time(const char *git_dir)
{
    struct arena arena = {0};
    struct file_info message = file_inspect(arena_printf(&arena, "%s/COMMIT_EDITMSG", git_dir));

    arena_free(&arena);
    return message.kind == FILE_REGULAR ? message.modified_ns / NS_PER_SECOND : -1;
}

static bool gains_commit(const char *action)
{
    static const char *const ACTIONS[] = {"commit", "merge",  "pull", "cherry-pick",
                                          "revert", "rebase", "am:"};

    for (int i = 0; i < COUNT_OF(ACTIONS); i++)
        if (text_starts_with(action, ACTIONS[i]))
            return !strstr(action, " (start): ") && !strstr(action, " (abort): ");
    return false;
}

/* Each line is "OLD NEW NAME <EMAIL> TIME ZONE\tACTION: SUBJECT". */
int64_t reflog_last_commit(const char *git_dir, int64_t since)
{
    char tail[TAIL_SIZE + 1], *rest;
    int64_t newest = -1, head_made_at = -1;

    if (!read_tail(git_dir, tail)) {
        newest = last_message_time(git_dir);
        return newest > since ? newest : -1;
    }
    for (char *line = strtok_r(tail, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const char *email_end = strstr(line, "> "), *tab = strchr(line, '\t');
        int64_t time = email_end && tab && email_end < tab ? strtoll(email_end + 1, NULL, 10) : -1;

        head_made_at = time >= 0 && text_starts_with(tab + 1, "commit") ? time : -1;
        if (time >= 0 && time >= since && gains_commit(tab + 1))
            newest = time;
    }
    return head_made_at >= 0 ? head_made_at : newest;
}
