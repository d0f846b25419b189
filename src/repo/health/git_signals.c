/* The git collector: four quick questions, all asked at once. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "repo/git/git.h"
#include "repo/health/health.h"
#include "repo/source/secret.h"
#include "sys/clock.h"

#define LOCAL "refs/heads/"
#define REMOTE "refs/remotes/origin/"

enum { STALE_AFTER = 30 * SECONDS_PER_DAY };

static int read_count(const char *text, char **end)
{
    long count = strtol(text, end, 10);

    return *end == text || count < 0 || count > INT_MAX ? SIGNAL_UNKNOWN : (int)count;
}

static void read_date(struct git_signals *git, char *answer, int64_t now)
{
    char *end;
    long long date = strtoll(answer, &end, 10);

    (void)now;
    if (end > answer && date >= 0)
        git->committed_at = date;
}

/* The two letters of an unmerged file's status. */
static bool is_conflict(const char *status)
{
    return status[0] == 'U' || status[1] == 'U' || text_starts_with(status, "AA") ||
           text_starts_with(status, "DD");
}

/* Without -z git quotes odd names, so that each changed file is one line. */
static void read_status(struct git_signals *git, char *answer, int64_t now)
{
    char *rest;

    (void)now;
    git->dirty = 0;
    for (char *line = strtok_r(answer, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        git->dirty++;
        git->edited += *line != '?';
        git->conflicted += is_conflict(line);
    }
}

static void read_divergence(struct git_signals *git, char *answer, int64_t now)
{
    (void)now;
    git->behind = read_count(answer, &answer);
    git->ahead = read_count(answer, &answer);
}

/* The branch that origin's HEAD names; else main, master or trunk, whichever exists. */
static void find_default_branch(const char *refs, struct buffer *name)
{
    static const char *const USUAL[][2] = {{" " LOCAL "main ", "main"},
                                           {" " LOCAL "master ", "master"},
                                           {" " LOCAL "trunk ", "trunk"}};
    static const char LINK[] = " " REMOTE "HEAD " REMOTE;
    const char *link = strstr(refs, LINK);

    if (link)
        buffer_add(name, link + strlen(LINK), strcspn(link + strlen(LINK), "\n"));
    for (int i = 0; i < COUNT_OF(USUAL) && name->size == 0; i++)
        if (strstr(refs, USUAL[i][0]))
            buffer_add_text(name, USUAL[i][1]);
}

/* Each line is "*" or " ", then "DATE REF TARGET"; the oldest comes first. */
static void read_branches(struct git_signals *git, char *answer, int64_t now)
{
    struct buffer default_name = {0};
    struct arena arena = {0};
    char *rest;

    find_default_branch(answer, &default_name);
    git->branches = git->stale_branches = 0;
    for (char *line = strtok_r(answer, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *name;
        long long date = strtoll(line + 1, &name, 10);

        if (!text_starts_with(name, " " LOCAL))
            continue;
        name += strlen(" " LOCAL);
        name[strcspn(name, " ")] = '\0';
        git->branches++;
        if (*line == '*' || date > now - STALE_AFTER ||
            strcmp(name, buffer_text(&default_name)) == 0)
            continue;
        if (git->stale_branches < STALE_NAMES_KEPT)
            text_clean_into(git->stale_names[git->stale_branches], SIGNAL_TEXT_SIZE,
                            secret_shown_name(&arena, name));
        git->stale_branches++;
    }
    buffer_free(&default_name);
    arena_free(&arena);
}

/* `status` is last because it alone asks git something before it starts. */
static const struct question {
    const char *args[7];
    void (*read)(struct git_signals *git, char *answer, int64_t now);
} QUESTIONS[] = {
    {{"log", "-1", "--format=%ct", "HEAD", "--"}, read_date},
    {{"for-each-ref", "--sort=committerdate",
      "--format=%(HEAD)%(committerdate:unix) %(refname) %(symref)", LOCAL, (REMOTE "HEAD")},
     read_branches},
    {{"rev-list", "--left-right", "--count", "@{upstream}...HEAD", "--"}, read_divergence},
    {{"status", "--porcelain", "--untracked-files=all"}, read_status},
};

struct git_signals health_git(const struct health_request *request)
{
    struct git_signals git = signals_unknown().git;
    struct process children[COUNT_OF(QUESTIONS)];
    bool is_started[COUNT_OF(QUESTIONS)];
    struct error error;

    for (int i = 0; i < COUNT_OF(QUESTIONS); i++) {
        struct git_call call = {request->root, QUESTIONS[i].args,
                                .timeout_ms = health_timeout_ms(request)};

        is_started[i] = git_start(&children[i], &call, &error);
    }
    for (int i = 0; i < COUNT_OF(QUESTIONS); i++) {
        struct buffer answer = {0};

        if (is_started[i] && git_finish(&children[i], &answer, &error)) {
            buffer_add_u8(&answer, '\0');
            QUESTIONS[i].read(&git, answer.bytes, request->now);
        }
        buffer_free(&answer);
    }
    return git;
}
