#include "repo/health/coverage.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "repo/health/health.h"
#include "support/sandbox.h"
#include "support/test.h"

#define SUMMARY(lines) "{\"total\": {\"lines\": {" lines "}}}"

static const struct {
    enum coverage_format format;
    const char *text;
    int covered, total;
} CASES[] = {
    {COVERAGE_SUMMARY, SUMMARY("\"total\": 8, \"covered\": 6, \"pct\": 75"), 6, 8},
    {COVERAGE_SUMMARY, SUMMARY("\"pct\": 12.5"), 125000, 1000000},
    {COVERAGE_SUMMARY, SUMMARY("\"pct\": 0"), 0, 1000000},
    {COVERAGE_SUMMARY, SUMMARY("\"pct\": \"Unknown\""), 0, 0},
    {COVERAGE_SUMMARY, SUMMARY("\"total\": 0, \"covered\": 0, \"pct\": 100"), 0, 0},
    {COVERAGE_SUMMARY, SUMMARY("\"total\": 8, \"covered\": 9"), 0, 0},
    {COVERAGE_SUMMARY, SUMMARY("\"pct\": 101"), 0, 0},
    {COVERAGE_SUMMARY, "{\"total\": {\"li", 0, 0},
    {COVERAGE_LCOV, "SF:a\nDA:1,1\nDA:2,0\nLF:9\nLH:9\nend_of_record\n", 1, 2},
    {COVERAGE_LCOV, "SF:a\nDA:1,0\nDA:2,0\nSF:b\nDA:1,0\nSF:a \r\nDA:01,7,sum\r\n", 1, 3},
    {COVERAGE_LCOV, "SF:a\n  DA:1,-1\nDA:2,1e+06\nDA:3,99999999999999999999999\nFNDA:1,f", 2, 3},
    {COVERAGE_LCOV, "SF:a\nDA:x,1\nDA:1\nDA:2,\nDA:3,undefined\nDA:", 0, 0},
    {COVERAGE_COBERTURA, "<coverage lines-valid='4' lines-covered='1' line-rate='0.3'/>", 1, 4},
    {COVERAGE_COBERTURA,
     "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE coverage SYSTEM 'coverage.dtd'>"
     "<coverage line-rate='0.5'><package name='\xe9' line-rate='1'/></coverage>",
     500000, 1000000},
    {COVERAGE_COBERTURA, "<coverage line-rate='NaN'/>", 0, 0},
    {COVERAGE_COBERTURA, "<coverage line-rate='0.5'><packa", 0, 0},
    {COVERAGE_COBERTURA, "<report line-rate='1'><coverage line-rate='1'/></report>", 0, 0},
    {COVERAGE_GO, "mode: set\na b.go:1.1,2.2 3 1\na b.go:3.1,4.2 2 0\n\n", 3, 5},
    {COVERAGE_GO, "mode: count\na.go:1.1,2.2 3 0\nmode: count\na.go:1.1,2.2 3 8\r\n", 3, 3},
    {COVERAGE_GO, "mode: set\na.go:1.1,2.2 2000000000 1\na.go:3.1,4.2 2000000000 1\n", 0, 0},
    {COVERAGE_GO, "a.go:1.1,2.2 3 1\n", 0, 0},
    {COVERAGE_GO, "mode: set\nnonsense\n", 0, 0},
};

static void each_format_gives_its_fraction_or_none(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct coverage got = coverage_parse(CASES[i].format, CASES[i].text, strlen(CASES[i].text));

        if (got.covered != CASES[i].covered || got.total != CASES[i].total)
            fail_msg("%s gave %d of %d", CASES[i].text, got.covered, got.total);
    }
}

static void any_start_of_any_report_gives_a_true_fraction(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES) * COVERAGE_FORMAT_COUNT; i++) {
        const char *text = CASES[i / COVERAGE_FORMAT_COUNT].text;

        for (size_t size = 0; size <= strlen(text) + 1; size++) {
            struct coverage got = coverage_parse(i % COVERAGE_FORMAT_COUNT, text, size);

            assert_in_range(got.covered, 0, got.total);
        }
    }
}

static void the_first_regular_file_found_is_read(void **state)
{
    const char *root = sandbox_folder();
    const char *outside = sandbox_write(sandbox_folder(), "x", SUMMARY("\"pct\": 1"));
    struct health_request request = {.root = root};

    (void)state;
    assert_int_equal(symlink(outside, sandbox_text("%s/coverage-summary.json", root)), 0);
    assert_int_equal(mkfifo(sandbox_text("%s/lcov.info", root), 0600), 0);
    assert_int_equal(health_coverage(&request).total, 0);
    sandbox_write(root, "cover.out", "mode: set\na.go:1.1,2.2 3 1\n");
    assert_int_equal(health_coverage(&request).total, 3);
    sandbox_write(root, "coverage.xml", "<coverage lines-valid='4' lines-covered='1'/>");
    assert_int_equal(health_coverage(&request).total, 4);
    sandbox_write(root, "coverage/lcov.info", "SF:a\nDA:1,1\n");
    assert_int_equal(health_coverage(&request).total, 1);
    sandbox_write(root, "coverage/coverage-summary.json", "{broken");
    assert_int_equal(health_coverage(&request).total, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_its_fraction_or_none),
        cmocka_unit_test(any_start_of_any_report_gives_a_true_fraction),
        cmocka_unit_test(the_first_regular_file_found_is_read),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
