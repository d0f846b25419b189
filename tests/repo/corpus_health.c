/* Real coverage reports, and GitHub's own example of a list of runs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "repo/health/github.h"
#include "support/reports.h"
#include "support/sandbox.h"
#include "support/test.h"

static const char *corpus_file(const char *folder, const char *name)
{
    return sandbox_read(sandbox_text("%s/corpus/%s/%s", getenv("CORPUS"), folder, name));
}

static struct coverage parse_variant(const char *name, bool has_bom, bool has_crlf)
{
    struct buffer bytes = {0};

    buffer_add_text(&bytes, has_bom ? "\xef\xbb\xbf" : "");
    for (const char *c = corpus_file("coverage", name); *c; c++) {
        if (*c == '\n' && has_crlf)
            buffer_add_u8(&bytes, '\r');
        buffer_add(&bytes, c, 1);
    }

    struct coverage coverage = report_parse(bytes.bytes, bytes.size);
    buffer_free(&bytes);
    return coverage;
}

static void every_report_gives_its_manifests_value(void **state)
{
    const char *row = corpus_file("coverage", "manifest.tsv");
    char name[128], covered[16], total[16];
    int files = 0;

    (void)state;
    for (; (row = strchr(row, '\n')) && *++row; files++) {
        assert_int_equal(
            sscanf(row, "%127s %*s %*s %*s %*[^\t] %*s %15s %15s", name, covered, total), 3);
        for (int variant = 0; variant < 4; variant++) {
            struct coverage got = parse_variant(name, variant & 1, variant & 2);

            assert_string_equal(sandbox_text("%s %d/%d", name, got.covered, got.total),
                                sandbox_text("%s %s/%s", name, covered, total));
        }
    }
    assert_true(files >= 7);
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);

    assert_non_null(at);
    return sandbox_text("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static int streak_of(const char *body)
{
    const char *response = sandbox_text("HTTP/2 200 \r\n\r\n%s", body);
    struct github_question question = {.project = "octo-org/octo-repo", .branch = "master"};
    struct github_reply reply = github_parse(response, strlen(response), &question);

    assert_int_equal(reply.outcome, GITHUB_ANSWERED);
    return reply.fail_streak;
}

static void the_example_run_counts_once_it_has_finished(void **state)
{
    const char *queued = corpus_file("github", "workflow-runs-example.json");
    const char *forks = replaced(queued, "\"queued\"", "\"completed\"");
    const char *done = replaced(forks, "\"head_repository\"", "\"unread\"");

    (void)state;
    assert_int_equal(streak_of(queued), SIGNAL_UNKNOWN);

    /* The example's head repository is not its own. */
    assert_int_equal(
        streak_of(replaced(forks, "\"conclusion\": null", "\"conclusion\": \"failure\"")),
        SIGNAL_UNKNOWN);
    assert_int_equal(
        streak_of(replaced(done, "\"conclusion\": null", "\"conclusion\": \"success\"")), 0);
    assert_int_equal(
        streak_of(replaced(done, "\"conclusion\": null", "\"conclusion\": \"failure\"")), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_report_gives_its_manifests_value),
        cmocka_unit_test(the_example_run_counts_once_it_has_finished),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
