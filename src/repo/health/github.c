#include "repo/health/github.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/field.h"
#include "base/memory.h"
#include "base/text.h"
#include "repo/source/secret.h"

enum { USUAL_WAIT = 60, MOST_DOUBLINGS = 11, MAX_RUNS = 1000 };

/* A finished run that passed or failed. Its text lives in the JSON. */
struct run {
    const char *created_at; /* ISO 8601 in UTC, which sorts as text */
    const char *commit;
    const char *name;
    json_int_t workflow;
    bool has_failed;
};

static const char *text_member(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

/* A deleted fork is null. Ids are compared where there are any, since a project can be renamed. */
static bool is_from_fork(const json_t *run, const char *project)
{
    const json_t *head = json_object_get(run, "head_repository");
    const json_t *base = json_object_get(run, "repository");
    const json_t *head_id = json_object_get(head, "id"), *base_id = json_object_get(base, "id");
    const char *head_name = text_member(head, "full_name");

    if (json_is_null(head))
        return true;
    if (head_id && base_id)
        return !json_equal(head_id, base_id);
    return *head_name && !text_same_word(head_name, project) &&
           !text_same_word(head_name, text_member(base, "full_name"));
}

/*
 * Asked for a branch, GitHub also lists pull requests from forks' branches of that name, and its
 * own "dynamic" jobs, such as Dependabot's.
 */
static bool is_own(const json_t *run, const struct github_question *question)
{
    const char *branch = text_member(run, "head_branch");

    return (!*branch || strcmp(branch, question->branch) == 0) &&
           strcmp(text_member(run, "event"), "dynamic") != 0 &&
           !is_from_fork(run, question->project);
}

/* False if the run counts for nothing: unfinished, cancelled, skipped or some new word. */
static bool read_run(const json_t *object, struct run *run)
{
    static const char *const FAILURES[] = {"failure", "timed_out", "startup_failure", NULL};
    const char *status = text_member(object, "status");
    const char *conclusion = text_member(object, "conclusion");

    *run = (struct run){
        .created_at = text_member(object, "created_at"),
        .commit = text_member(object, "head_sha"),
        .name = text_member(object, "name"),
        .workflow = json_integer_value(json_object_get(object, "workflow_id")),
        .has_failed = words_find(FAILURES, conclusion) >= 0,
    };
    return (!*status || strcmp(status, "completed") == 0) &&
           (run->has_failed || strcmp(conclusion, "success") == 0);
}

static int newest_first(const void *left, const void *right)
{
    const struct run *a = left, *b = right;
    int order = strcmp(b->created_at, a->created_at);

    return order != 0 ? order : b->has_failed - a->has_failed;
}

static bool same_commit(const struct run *a, const struct run *b)
{
    return strcmp(a->commit, b->commit) == 0;
}

/* Whether the same workflow ran again on that commit, as a nightly one does. */
static bool is_superseded(const struct run *runs, int index)
{
    const struct run *run = &runs[index];

    for (int i = 0; i < index && run->workflow != 0; i++)
        if (same_commit(&runs[i], run) && runs[i].workflow == run->workflow &&
            strcmp(runs[i].name, run->name) == 0)
            return true;
    return false;
}

static bool is_first_of_commit(const struct run *runs, int index)
{
    for (int i = 0; i < index; i++)
        if (same_commit(&runs[i], &runs[index]))
            return false;
    return true;
}

/* A commit fails if any of its workflows does. */
static bool commit_has_failed(const struct run *runs, int count, int first)
{
    for (int i = first; i < count; i++)
        if (runs[i].has_failed && same_commit(&runs[i], &runs[first]) && !is_superseded(runs, i))
            return true;
    return false;
}

static int count_streak(const json_t *list, const struct github_question *question)
{
    struct run *runs = memory_new(MAX_RUNS, sizeof *runs);
    int count = 0, streak = 0;

    for (size_t i = 0; i < json_array_size(list) && count < MAX_RUNS; i++)
        if (is_own(json_array_get(list, i), question))
            count += read_run(json_array_get(list, i), &runs[count]);
    qsort(runs, count, sizeof *runs, newest_first);
    for (int i = 0; i < count; i++) {
        if (!is_first_of_commit(runs, i))
            continue;
        if (!commit_has_failed(runs, count, i))
            break;
        streak++;
    }
    free(runs);
    return count > 0 ? streak : SIGNAL_UNKNOWN;
}

static void read_body(struct github_reply *reply, const char *body,
                      const struct github_question *question)
{
    json_t *page = json_loads(body, JSON_ALLOW_NUL, NULL);
    const json_t *list = json_object_get(page, "workflow_runs");

    if (json_is_array(list)) {
        reply->outcome = GITHUB_ANSWERED;
        reply->fail_streak = count_streak(list, question);
    }
    json_decref(page);
}

/* Ends the headers at `head` where they stop, and returns what follows them; or NULL. */
static char *cut_head(char *head)
{
    for (char *end = head; (end = strchr(end, '\n')); end++) {
        size_t blank = end[1] == '\r' ? 2 : 1;

        if (end[blank] == '\n') {
            *end = '\0';
            return end + blank + 1;
        }
    }
    return NULL;
}

static long read_status(const char *head)
{
    return text_starts_with(head, "HTTP/") ? strtol(head + strcspn(head, " "), NULL, 10) : 0;
}

/* The header's value, which runs to the end of its line; or "". `name` ends in its colon. */
static const char *find_header(const char *head, const char *name)
{
    for (const char *line = head; (line = strchr(line, '\n'));)
        if (strncasecmp(++line, name, strlen(name)) == 0)
            return line + strlen(name) + strspn(line + strlen(name), " \t");
    return "";
}

/*
 * GitHub's rules, in its order: obey retry-after; with no requests remaining, wait for the reset;
 * at a secondary limit, wait a minute, and longer each time. Any other 403 is no limit, and gives
 * 0.
 */
static int64_t read_wait(const char *head, const char *reason,
                         const struct github_question *question)
{
    int64_t wait = strtoll(find_header(head, "retry-after:"), NULL, 10);
    int64_t reset = strtoll(find_header(head, "x-ratelimit-reset:"), NULL, 10);
    bool is_spent = *find_header(head, "x-ratelimit-remaining:") == '0';

    if (wait > 0)
        return wait;
    if (is_spent && reset > question->now)
        return reset - question->now;
    if (is_spent || read_status(head) == 429 || text_has_part(reason, "rate limit"))
        return (int64_t)USUAL_WAIT << min_int(question->waits, MOST_DOUBLINGS);
    return 0;
}

static void read_reason(struct github_reply *reply, long status, const char *body)
{
    json_t *complaint = json_loads(body, 0, NULL);
    struct arena arena = {0};
    const char *message = secret_shown_name(&arena, text_member(complaint, "message"));

    text_clean_into(reply->reason, sizeof reply->reason,
                    arena_printf(&arena, "HTTP %ld%s%s", status, *message ? ": " : "", message));
    arena_free(&arena);
    json_decref(complaint);
}

static void read_response(struct github_reply *reply, const char *head, const char *body,
                          const struct github_question *question)
{
    long status = read_status(head);
    const char *location = find_header(head, "location:");
    size_t size = strcspn(location, " \r\n");

    if (status == 200) {
        read_body(reply, body, question);
    } else if (status == 404) {
        reply->outcome = GITHUB_ANSWERED;
    } else if (status == 401 || status == 403 || status == 429) {
        read_reason(reply, status, body);

        int64_t wait = status == 401 ? 0 : read_wait(head, reply->reason, question);
        reply->outcome = wait > 0 ? GITHUB_LIMITED : GITHUB_REFUSED;
        reply->retry_at = question->now + (wait < GITHUB_LONGEST_WAIT ? wait : GITHUB_LONGEST_WAIT);
    } else if (status / 100 == 3 && size > 0 && size < sizeof reply->location) {
        reply->outcome = GITHUB_MOVED;
        memcpy(reply->location, location, size);
    }
}

struct github_reply github_parse(const void *bytes, size_t size,
                                 const struct github_question *question)
{
    struct github_reply reply = {.outcome = GITHUB_BROKEN, .fail_streak = SIGNAL_UNKNOWN};
    struct arena arena = {0};
    char *head = arena_copy(&arena, size > 0 ? bytes : "", size);
    char *body = cut_head(head);

    /* Interim responses, such as 103 Early Hints, come before the real one. */
    while (body && read_status(head) / 100 == 1) {
        head = body;
        body = cut_head(head);
    }
    if (body)
        read_response(&reply, head, body, question);
    arena_free(&arena);
    return reply;
}
