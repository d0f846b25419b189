/*
 * The CI collector. The token reaches curl on its stdin alone. curl follows no redirect itself: we
 * do, and only within the origin that we were told to trust.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "repo/git/git.h"
#include "repo/health/github.h"
#include "repo/health/health.h"
#include "sys/clock.h"
#include "sys/debug.h"

#define HOST "github.com"
#define UNRESERVED "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~"

enum { ANSWER_LASTS = 5 * 60, MAX_REDIRECTS = 3, RUNS_ASKED_FOR = 100 };

struct inquiry {
    const struct health_request *request;
    struct buffer branch, token, url;
    size_t origin_size; /* of the URL's scheme, host and port */
};

/* Whether `text` can stand between quotes in curl's configuration, and mean only itself. */
static bool is_quotable(const char *text)
{
    for (const char *c = text; *c; c++)
        if (*c <= ' ' || *c > '~' || *c == '"' || *c == '\\')
            return false;
    return *text != '\0';
}

static void trim_end(struct buffer *text, const char *unwanted)
{
    while (text->size > 0 && strchr(unwanted, text->bytes[text->size - 1]))
        buffer_truncate(text, text->size - 1);
}

static bool find_branch(struct inquiry *inquiry)
{
    struct git_call call = {inquiry->request->root, WORDS("branch", "--show-current"),
                            .timeout_ms = health_timeout_ms(inquiry->request)};
    struct error error;
    bool is_answered = git_run(&call, &inquiry->branch, &error);

    trim_end(&inquiry->branch, "\n");
    return is_answered && inquiry->branch.size > 0;
}

static bool find_token(struct inquiry *inquiry)
{
    static const char *const VARIABLES[] = {"DUNGEON_GITHUB_TOKEN", "GITHUB_TOKEN"};
    struct process_spec gh = {WORDS("gh", "auth", "token", "--hostname", HOST),
                              .timeout_ms = health_timeout_ms(inquiry->request)};
    struct buffer *token = &inquiry->token;
    struct process process;
    struct error error;

    for (int i = 0; i < COUNT_OF(VARIABLES) && token->size == 0; i++) {
        const char *value = getenv(VARIABLES[i]);

        buffer_add_text(token, value ? value : "");
    }
    if (token->size == 0 && !process_run(&process, &gh, token, &error))
        buffer_truncate(token, 0);
    trim_end(token, " \r\n");
    if (is_quotable(buffer_text(token)))
        return true;
    debug_log("CI is not asked: there is no usable GitHub token");
    return false;
}

static void add_encoded(struct buffer *url, const char *text, const char *plain)
{
    for (; *text; text++) {
        if (strchr(plain, *text))
            buffer_add(url, text, 1);
        else
            buffer_printf(url, "%%%02X", (unsigned char)*text);
    }
}

/* "OWNER/REPO" if that is all that follows our host in `identity`, else NULL. */
static const char *find_project(const char *identity)
{
    if (!text_starts_with(identity, HOST "/"))
        return NULL;

    const char *project = identity + strlen(HOST "/");
    const char *slash = strchr(project, '/');
    bool is_pair = slash && slash > project && slash[1] && !strchr(slash + 1, '/');
    return is_pair && *project != '.' && strcmp(slash, "/..") != 0 ? project : NULL;
}

static void build_url(struct inquiry *inquiry)
{
    const char *base = getenv("DUNGEON_GITHUB_API");
    struct buffer *url = &inquiry->url;

    buffer_add_text(url, base && *base ? base : "https://api." HOST);
    trim_end(url, "/");

    const char *scheme_end = strstr(buffer_text(url), "://");
    const char *host = scheme_end ? scheme_end + strlen("://") : buffer_text(url);
    inquiry->origin_size = (size_t)(host - buffer_text(url)) + strcspn(host, "/");

    buffer_add_text(url, "/repos/");
    add_encoded(url, find_project(inquiry->request->identity), UNRESERVED "/");
    buffer_add_text(url, "/actions/runs?branch=");
    add_encoded(url, buffer_text(&inquiry->branch), UNRESERVED);
    buffer_printf(url, "&per_page=%d", RUNS_ASKED_FOR);
}

static void write_configuration(struct buffer *out, const struct inquiry *inquiry)
{
    const char *url = buffer_text(&inquiry->url);

    buffer_printf(out,
                  "url = \"%s\"\n"
                  "header = \"Authorization: Bearer %s\"\n"
                  "header = \"Accept: application/vnd.github+json\"\n"
                  "user-agent = \"dungeon/" DUNGEON_VERSION "\"\n"
                  "proto = \"=https,http\"\n"
                  "globoff\ninclude\nsuppress-connect-headers\ncompressed\nsilent\nshow-error\n",
                  url, buffer_text(&inquiry->token));
    /* Without TLS, a proxy would read the token. */
    if (!text_starts_with(url, "https://"))
        buffer_add_text(out, "noproxy = \"*\"\n");
}

static struct github_reply fetch(const struct inquiry *inquiry, int64_t deadline_ns)
{
    struct buffer configuration = {0}, response = {0};
    struct process process;
    struct error error;

    write_configuration(&configuration, inquiry);

    /* -q keeps a .curlrc from adding redirects or a trace file. */
    struct process_spec curl = {
        .argv = WORDS("curl", "-q", "--config", "-"),
        .env = WORDS("DUNGEON_GITHUB_TOKEN", "GITHUB_TOKEN", "GH_TOKEN"),
        .input = configuration.bytes,
        .input_size = configuration.size,
        .timeout_ms = max_int((int)((deadline_ns - clock_monotonic_ns()) / NS_PER_MS), 1),
    };
    if (!process_run(&process, &curl, &response, &error)) {
        debug_log("CI is unknown: %s", error.message);
        buffer_truncate(&response, 0);
    }

    const struct health_request *request = inquiry->request;
    struct github_question question = {find_project(request->identity),
                                       buffer_text(&inquiry->branch), request->now,
                                       request->last_ci.waits};
    struct github_reply reply = github_parse(response.bytes, response.size, &question);
    if (strstr(reply.reason, buffer_text(&inquiry->token)))
        reply.reason[strcspn(reply.reason, ":")] = '\0';
    buffer_free(&configuration);
    buffer_free(&response);
    return reply;
}

/* Keeps our own origin, and takes only the path from `location`. */
static bool follow(struct inquiry *inquiry, const char *location)
{
    if (strncmp(location, inquiry->url.bytes, inquiry->origin_size) == 0)
        location += inquiry->origin_size;
    if (location[0] != '/' || location[1] == '/') {
        debug_log("CI is unknown: the API redirects to another host");
        return false;
    }
    buffer_truncate(&inquiry->url, inquiry->origin_size);
    buffer_add_text(&inquiry->url, location);
    return true;
}

static struct github_reply ask(struct inquiry *inquiry)
{
    struct github_reply reply = {.outcome = GITHUB_BROKEN};
    int64_t allowed_ms = health_timeout_ms(inquiry->request);
    int64_t deadline_ns = clock_monotonic_ns() + allowed_ms * NS_PER_MS;

    build_url(inquiry);
    for (int hop = 0; hop <= MAX_REDIRECTS && is_quotable(inquiry->url.bytes); hop++) {
        reply = fetch(inquiry, deadline_ns);
        if (reply.outcome != GITHUB_MOVED || !follow(inquiry, reply.location))
            break;
    }
    return reply;
}

static uint32_t branch_hash(const struct inquiry *inquiry)
{
    return (uint32_t)hash_text(0, buffer_text(&inquiry->branch));
}

/* A time too far ahead comes from a clock that has since been put right. */
static bool is_due(const struct inquiry *inquiry)
{
    const struct ci_signal *last = &inquiry->request->last_ci;
    int64_t now = inquiry->request->now;

    if (now < last->limited_until && last->limited_until - now <= GITHUB_LONGEST_WAIT)
        return false;
    return last->branch_hash != branch_hash(inquiry) || now < last->answered_at ||
           now - last->answered_at >= ANSWER_LASTS;
}

static void take_reply(struct ci_signal *ci, const struct inquiry *inquiry,
                       const struct github_reply *reply)
{
    if (reply->outcome == GITHUB_LIMITED) {
        ci->limited_until = reply->retry_at;
        ci->waits += ci->waits < INT_MAX;
    } else if (reply->outcome == GITHUB_ANSWERED) {
        *ci = (struct ci_signal){.fail_streak = reply->fail_streak,
                                 .answered_at = inquiry->request->now,
                                 .branch_hash = branch_hash(inquiry)};
    } else {
        *ci = signals_unknown().ci;
    }
    memcpy(ci->refusal, reply->reason, sizeof ci->refusal);
    if (*ci->refusal)
        debug_log("GitHub did not tell of CI: %s", ci->refusal);
}

struct ci_signal health_ci(const struct health_request *request)
{
    struct inquiry inquiry = {.request = request};
    struct ci_signal ci = request->last_ci;
    bool may_ask = request->may_ask_ci && find_project(request->identity);
    bool has_branch = (may_ask || ci.answered_at > 0) && find_branch(&inquiry);

    /* An answer holds only for its own branch. */
    if (ci.answered_at > 0 && ci.branch_hash != branch_hash(&inquiry)) {
        ci.fail_streak = SIGNAL_UNKNOWN;
        ci.answered_at = 0;
    }
    if (may_ask && has_branch && is_due(&inquiry) && find_token(&inquiry)) {
        struct github_reply reply = ask(&inquiry);

        take_reply(&ci, &inquiry, &reply);
    } else if (request->now >= ci.limited_until) {
        *ci.refusal = '\0';
    }
    buffer_free(&inquiry.branch);
    buffer_free(&inquiry.token);
    buffer_free(&inquiry.url);
    return ci;
}
