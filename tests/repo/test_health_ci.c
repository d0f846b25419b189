/* The CI collector: the real curl, against a server of our own on the loopback address. */
#include <stdlib.h>
#include <string.h>

#include "repo/health/health.h"
#include "support/loopback.h"
#include "support/sandbox.h"
#include "support/test.h"

#define TOKEN "made-up-token"
#define RUN(day, commit, workflow, status, conclusion)                                 \
    "{\"created_at\":\"2026-01-0" #day "T10:00:00Z\",\"head_sha\":\"" #commit          \
    "\",\"name\":\"" #workflow "\",\"workflow_id\":" #workflow ",\"status\":\"" status \
    "\",\"conclusion\":" conclusion "}"
#define DONE(day, commit, workflow, word) RUN(day, commit, workflow, "completed", "\"" #word "\"")
#define PAGE(runs) "{\"total_count\":9,\"workflow_runs\":[" runs "]}"
#define AND ","
#define RED PAGE(DONE(1, a, 1, failure))
#define GREEN PAGE(DONE(1, a, 1, success))

enum { UNKNOWN = SIGNAL_UNKNOWN, NOW = 1700000000, PATIENCE_MS = 60000 };

static struct loopback *server;
static struct health_request request;
static const char *usual_path, *tools;

static int open_server(void **state)
{
    (void)state;
    server = loopback_open();
    request = (struct health_request){.root = sandbox_repo(),
                                      .identity = "github.com/me/thing",
                                      .now = NOW,
                                      .may_ask_ci = true,
                                      .last_ci = signals_unknown().ci,
                                      .timeout_ms = PATIENCE_MS};
    usual_path = sandbox_text("%s", getenv("PATH"));
    tools = sandbox_folder();
    sandbox_script(tools, "gh", "exit 1");
    setenv("PATH", sandbox_text("%s:%s", tools, usual_path), 1);
    setenv("DUNGEON_GITHUB_API", loopback_url(server), 1);
    setenv("DUNGEON_GITHUB_TOKEN", TOKEN, 1);
    unsetenv("GITHUB_TOKEN");
    return 0;
}

static int close_server(void **state)
{
    (void)state;
    loopback_close(server);
    return setenv("PATH", usual_path, 1);
}

static int streak_after(int seconds)
{
    request.now += seconds;
    request.last_ci = health_ci(&request);
    return request.last_ci.fail_streak;
}

static int streak_when_told(int status, const char *headers, const char *body)
{
    loopback_answer(server, status, headers, body);
    int streak = streak_after(100000);
    assert_contains(loopback_requests(server), "GET /");
    return streak;
}

static void the_request_is_the_one_that_github_documents(void **state)
{
    (void)state;
    sandbox_git(request.root, "checkout", "-qb", "fix/a&b#\"é");
    setenv("DUNGEON_GITHUB_API", sandbox_text("%s/api/v3/", loopback_url(server)), 1);
    loopback_answer(server, 200, "", GREEN);
    assert_int_equal(streak_after(0), 0);

    const char *sent = loopback_requests(server);
    assert_contains(sent,
                    "GET /api/v3/repos/me/thing/actions/runs?branch=fix%2Fa%26b%23%22%C3%A9&");
    assert_contains(sent, "\r\nAuthorization: Bearer " TOKEN "\r\n");
    assert_contains(sent, "\r\nAccept: application/vnd.github+json\r\n");
    assert_contains(sent, "\r\nUser-Agent: dungeon/");
}

static void the_streak_counts_failed_commits_from_the_newest(void **state)
{
    /* clang-format off */
    static const struct {
        const char *page;
        int streak;
    } CASES[] = {
        {PAGE(DONE(1, a, 1, failure) AND DONE(2, b, 1, success)), 0},
        {PAGE(DONE(3, c, 1, timed_out) AND DONE(1, z, 1, failure) AND DONE(5, e, 1, failure) AND
              DONE(2, b, 1, success) AND DONE(4, d, 1, startup_failure)), 3},
        /* Several workflows on one commit. */
        {PAGE(DONE(3, b, 1, success) AND DONE(2, b, 2, failure) AND DONE(2, b, 3, failure) AND
              DONE(1, a, 1, success)), 1},
        /* The same workflow passed later on that commit. */
        {PAGE(DONE(2, b, 1, failure) AND DONE(3, b, 1, success)), 0},
        {PAGE(RUN(7, g, 1, "in_progress", "null") AND DONE(6, f, 1, cancelled) AND
              DONE(5, e, 1, failure) AND DONE(4, d, 1, skipped) AND DONE(3, c, 1, new_word) AND
              RUN(2, b, 1, "completed", "null") AND DONE(1, a, 1, failure)), 2},
        {PAGE(""), UNKNOWN},
        {PAGE("7, null, {}, {\"conclusion\": []}"), UNKNOWN},
    };
    /* clang-format on */

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(streak_when_told(200, "", CASES[i].page), CASES[i].streak);
}

static void an_answer_lasts_five_minutes_on_its_branch(void **state)
{
    (void)state;
    assert_int_equal(streak_when_told(200, "", RED), 1);
    loopback_answer(server, 200, "", GREEN);
    assert_int_equal(streak_after(299), 1);
    assert_int_equal(streak_after(1), 0);
    sandbox_git(request.root, "checkout", "-qb", "other");
    loopback_answer(server, 200, "", RED);
    assert_int_equal(streak_after(1), 1);
}

static void a_renamed_repo_is_followed_but_never_to_another_host(void **state)
{
    struct loopback *stranger = loopback_open();
    const char *home = loopback_url(server), *away = loopback_url(stranger);
    const char *const elsewhere[] = {away, away + strlen("http:"),
                                     sandbox_text("%s@%s", home, away + strlen("http://"))};

    (void)state;
    loopback_answer(server, 301, sandbox_text("Location: %s/repositories/7\r\n", home), "{}");
    loopback_answer(server, 307, "location: /again\r\n", "");
    loopback_answer(server, 200, "", RED);
    assert_int_equal(streak_after(0), 1);
    assert_contains(loopback_requests(server), "GET /repositories/7 ");

    /* Neither of these may lead curl astray. */
    sandbox_write(getenv("HOME"), ".curlrc", "location-trusted\n");
    setenv("http_proxy", away, 1);
    for (int i = 0; i < COUNT_OF(elsewhere); i++)
        assert_int_equal(
            streak_when_told(301, sandbox_text("Location: %s/x\r\n", elsewhere[i]), ""), UNKNOWN);
    unsetenv("http_proxy");
    assert_string_equal(loopback_requests(stranger), "");
    loopback_close(stranger);

    for (int i = 0; i < 4; i++)
        loopback_answer(server, 301, "Location: /loop\r\n", "");
    assert_int_equal(streak_when_told(200, "", RED), UNKNOWN);
}

static void a_rate_limit_keeps_the_last_answer_for_as_long_as_it_says(void **state)
{
    static const struct {
        const char *header;
        int status, wait;
    } CASES[] = {
        {"Retry-After: 900\r\n", 429, 900},
        {"x-ratelimit-remaining: 0\r\nx-ratelimit-reset: 1700101234\r\n", 403, 1234},
        {"x-ratelimit-remaining: 4999\r\nx-ratelimit-reset: 1700101234\r\n", 429, 60},
        {"x-ratelimit-remaining: 0\r\n", 403, 60},
        {"retry-after: 99999999999999999999\r\n", 429, 86400},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        request.now = NOW;
        request.last_ci = (struct ci_signal){.fail_streak = 2};
        assert_int_equal(streak_when_told(CASES[i].status, CASES[i].header, "{}"), 2);
        loopback_answer(server, 200, "", GREEN);
        assert_int_equal(streak_after(CASES[i].wait - 1), 2);
        assert_int_equal(streak_after(1), 0);
    }
}

static void no_access_garbage_and_silence_are_unknown(void **state)
{
    static const char *const GARBAGE[] = {
        "\x01\x02 nonsense",
        "HTTP/1.1 200 OK\r\n\r\n<html>",
        "HTTP/1.1 200 OK\r\n\r\n{\"workflow_runs\": 3}",
        ("HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n" RED),
        ("HTTP/1.1 500 Oops\r\n\r\n" RED),
        "HTTP/1.1 401 Unauthorized\r\n\r\n{}",
        "HTTP/1.1 404 Not Found\r\n\r\n{}",
        LOOPBACK_STALL,
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(GARBAGE); i++) {
        request.last_ci = (struct ci_signal){.fail_streak = 2};
        request.timeout_ms = *GARBAGE[i] ? PATIENCE_MS : 1000;
        loopback_queue(server, GARBAGE[i]);
        assert_int_equal(streak_after(0), UNKNOWN);
    }
}

static void an_interim_response_is_passed_over(void **state)
{
    (void)state;
    loopback_queue(server,
                   "HTTP/1.1 103 Early Hints\r\nLink: x\r\n\r\nHTTP/1.1 200 OK\r\n\r\n" RED);
    assert_int_equal(streak_after(0), 1);
}

static void no_network_and_no_curl_are_unknown(void **state)
{
    (void)state;

    /* With nothing queued, the server hangs up. */
    request.last_ci.fail_streak = 2;
    assert_int_equal(streak_after(0), UNKNOWN);

    request.last_ci.fail_streak = 2;
    sandbox_script(tools, "git", "echo main");
    setenv("PATH", tools, 1);
    loopback_answer(server, 200, "", RED);
    assert_int_equal(streak_after(0), UNKNOWN);
}

static void a_check_in_that_cannot_ask_keeps_the_last_answer(void **state)
{
    static const char *const OTHERS[] = {"", "gitlab.com/me/thing", "github.com.example/me/thing",
                                         "github.com/me", "github.com/me/../user"};
    struct health_request usual = request;

    (void)state;
    request.last_ci.fail_streak = usual.last_ci.fail_streak = 2;
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        request.identity = OTHERS[i];
        assert_int_equal(streak_after(0), 2);
    }
    request = usual;
    request.may_ask_ci = false;
    assert_int_equal(streak_after(0), 2);
    request = usual;
    setenv("DUNGEON_GITHUB_TOKEN", "two\"\nlines", 1);
    assert_int_equal(streak_after(0), 2);
    unsetenv("DUNGEON_GITHUB_TOKEN");
    assert_int_equal(streak_after(0), 2);
    assert_string_equal(loopback_requests(server), "");
}

static void the_token_comes_from_the_first_of_three_places(void **state)
{
    static const char *const PLACES[][2] = {
        {"DUNGEON_GITHUB_TOKEN", TOKEN}, {"GITHUB_TOKEN", "second"}, {"GITHUB_TOKEN", "third"}};

    (void)state;
    setenv("GITHUB_TOKEN", "second", 1);
    sandbox_script(tools, "gh", "[ \"$1 $2\" = 'auth token' ] && echo third");
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        loopback_answer(server, 200, "", GREEN);
        streak_after(1000);
        assert_contains(loopback_requests(server), sandbox_text("Bearer %s\r\n", PLACES[i][1]));
        setenv(PLACES[i][0], "", 1);
    }
}

static void curl_is_given_the_token_on_stdin_alone(void **state)
{
    const char *log = sandbox_text("%s/log", tools);

    (void)state;
    sandbox_script(
        tools, "curl",
        sandbox_text("{ echo \"$@\"; env; } >'%s'; PATH='%s' exec curl \"$@\"", log, usual_path));
    assert_int_equal(streak_when_told(200, "", RED), 1);
    assert_contains(sandbox_read(log), "--config -");
    assert_lacks(sandbox_read(log), TOKEN);
}

static void only_this_repositorys_own_runs_of_the_branch_count(void **state)
{
    static const struct {
        const char *members;
        int streak;
    } CASES[] = {
        {"\"event\":\"dynamic\"", 0},
        {"\"head_branch\":\"other\"", 0},
        {"\"event\":\"pull_request\",\"repository\":{\"id\":1},\"head_repository\":{\"id\":2}", 0},
        {"\"head_repository\":{\"full_name\":\"you/thing\"}", 0},
        {"\"head_repository\":null", 0},
        {"\"event\":\"pull_request\",\"head_repository\":{\"full_name\":\"Me/Thing\"}", 1},
        {"\"head_branch\":\"main\",\"repository\":{\"id\":1},"
         "\"head_repository\":{\"id\":1,\"full_name\":\"me/renamed\"}",
         1},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *page =
            sandbox_text(PAGE("{\"created_at\":\"2026-02\",\"conclusion\":\"failure\",%s}," DONE(
                             1, a, 1, success)),
                         CASES[i].members);

        assert_int_equal(streak_when_told(200, "", page), CASES[i].streak);
    }
}

static void a_403_that_is_no_limit_gives_its_reason_and_no_wait(void **state)
{
    (void)state;
    streak_when_told(403, "x-ratelimit-remaining: 4999\r\nx-ratelimit-reset: 1700103600\r\n",
                     "{\"message\": \"No access\\u001b\"}");
    assert_string_equal(request.last_ci.refusal, "HTTP 403: No access?");
    loopback_answer(server, 200, "", RED);
    assert_int_equal(streak_after(1), 1);
    assert_string_equal(request.last_ci.refusal, "");

    streak_when_told(401, "", "{\"message\": \"" TOKEN " is wrong\"}");
    assert_string_equal(request.last_ci.refusal, "HTTP 401");
}

static void a_secondary_limit_doubles_the_wait_each_time(void **state)
{
    (void)state;
    for (int wait = 60; wait <= 240; wait *= 2) {
        streak_when_told(403, "x-ratelimit-remaining: 4999\r\n",
                         "{\"message\": \"Past a secondary rate limit\"}");
        assert_int_equal(request.last_ci.limited_until - request.now, wait);
    }
    streak_when_told(200, "", GREEN);
    assert_int_equal(request.last_ci.waits, 0);
}

static void an_answer_is_not_shown_for_another_branch(void **state)
{
    (void)state;
    assert_int_equal(streak_when_told(200, "", RED), 1);
    request.may_ask_ci = false;
    assert_int_equal(streak_after(1), 1);
    sandbox_git(request.root, "checkout", "-qb", "other");
    assert_int_equal(streak_after(1), UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_request_is_the_one_that_github_documents, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(the_streak_counts_failed_commits_from_the_newest,
                                        open_server, close_server),
        cmocka_unit_test_setup_teardown(an_answer_lasts_five_minutes_on_its_branch, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(a_renamed_repo_is_followed_but_never_to_another_host,
                                        open_server, close_server),
        cmocka_unit_test_setup_teardown(a_rate_limit_keeps_the_last_answer_for_as_long_as_it_says,
                                        open_server, close_server),
        cmocka_unit_test_setup_teardown(no_access_garbage_and_silence_are_unknown, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(an_interim_response_is_passed_over, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(no_network_and_no_curl_are_unknown, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(a_check_in_that_cannot_ask_keeps_the_last_answer,
                                        open_server, close_server),
        cmocka_unit_test_setup_teardown(the_token_comes_from_the_first_of_three_places, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(curl_is_given_the_token_on_stdin_alone, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(only_this_repositorys_own_runs_of_the_branch_count,
                                        open_server, close_server),
        cmocka_unit_test_setup_teardown(a_403_that_is_no_limit_gives_its_reason_and_no_wait,
                                        open_server, close_server),
        cmocka_unit_test_setup_teardown(a_secondary_limit_doubles_the_wait_each_time, open_server,
                                        close_server),
        cmocka_unit_test_setup_teardown(an_answer_is_not_shown_for_another_branch, open_server,
                                        close_server),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
