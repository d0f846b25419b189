#include "repo/coverage/coverage.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "support/reports.h"
#include "support/sandbox.h"
#include "support/test.h"

#define SUMMARY(lines) "{\"total\": {\"lines\": {" lines "}}}"

static const struct {
    const char *text;
    int covered, total;
} CASES[] = {
    {SUMMARY("\"total\": 8, \"covered\": 6, \"pct\": 75"), 6, 8},
    {SUMMARY("\"pct\": 12.5"), 125000, 1000000},
    {SUMMARY("\"pct\": 0"), 0, 1000000},
    {SUMMARY("\"pct\": \"Unknown\""), 0, 0},
    {SUMMARY("\"total\": 0, \"covered\": 0, \"pct\": 100"), 0, 0},
    {SUMMARY("\"total\": 8, \"covered\": 9"), 0, 0},
    {SUMMARY("\"pct\": 101"), 0, 0},
    {"{\"total\": {\"li", 0, 0},
    {"SF:a\nDA:1,1\nDA:2,0\nLF:9\nLH:9\nend_of_record\n", 1, 2},
    {"SF:a\nDA:1,0\nDA:2,0\nSF:b\nDA:1,0\nSF:a \r\nDA:01,7,sum\r\n", 1, 3},
    {"SF:a\n  DA:1,-1\nDA:2,1e+06\nDA:3,99999999999999999999999\nFNDA:1,f", 2, 3},
    {"SF:a\nDA:x,1\nDA:1\nDA:2,\nDA:3,undefined\nDA:", 0, 0},
    {"<coverage lines-valid='4' lines-covered='1' line-rate='0.3'/>", 1, 4},
    {"<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE coverage SYSTEM 'coverage.dtd'>"
     "<coverage line-rate='0.5'><package name='\xe9' line-rate='1'/></coverage>",
     500000, 1000000},
    {"<coverage line-rate='NaN'/>", 0, 0},
    {"<coverage line-rate='0.5'><packa", 0, 0},
    {"<report line-rate='1'><coverage line-rate='1'/></report>", 0, 0},
    {"mode: set\na b.go:1.1,2.2 3 1\na b.go:3.1,4.2 2 0\n\n", 3, 5},
    {"mode: count\na.go:1.1,2.2 3 0\nmode: count\na.go:1.1,2.2 3 8\r\n", 3, 3},
    {"mode: set\na.go:1.1,2.2 2000000000 1\na.go:3.1,4.2 2000000000 1\n", 0, 0},
    {"a.go:1.1,2.2 3 1\n", 0, 0},
    {"mode: set\nnonsense\n", 0, 0},
    {"{\"a\\\"}\": {\"total\": {}}, \"total\": {\"lines\": {\"total\": 4, \"covered\": 1}}}", 1, 4},
    {"{\"result\": {\"covered_percent\": 50.0}}", 500000, 1000000},
    {"{\"a.dll\": {\"a.cs\": {\"A\": {\"f()\": {\"Lines\": {\"1\": 2, \"2\": 0}, \"Branches\": "
     "[{}]},"
     "\"g()\": {\"Lines\": {\"5\": 1}}}}}}",
     2, 3},
    {"<coverage><project><metrics statements='4' coveredstatements='3'/></project>"
     "<testproject><metrics statements='9' coveredstatements='9'/></testproject></coverage>",
     3, 4},
    {"<report><package><counter type='LINE' missed='1' covered='1'/></package></report>", 0, 0},
    {"<report><counter type='LINE' missed='-1' covered='9223372036854775807'/></report>", 0, 0},
};

static void each_format_gives_its_fraction_or_none(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct coverage got = report_parse(CASES[i].text, strlen(CASES[i].text));

        if (got.covered != CASES[i].covered || got.total != CASES[i].total)
            fail_msg("%s gave %d of %d", CASES[i].text, got.covered, got.total);
    }
}

static void any_start_of_any_report_gives_a_true_fraction(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *text = CASES[i].text;

        for (size_t size = 0; size <= strlen(text) + 1; size++) {
            struct coverage got = report_parse(text, size);

            assert_in_range(got.covered, 0, got.total);
        }
    }
}

#define HALF "SF:a\nDA:1,1\nDA:2,0\n"

/* tests/repo/reports/README.md says how each was made. */
static void real_reports_give_the_figure_that_their_tool_printed(void **state)
{
    static const char *const PRINTED[][2] = {
        {"nyc.lcov", "57.14"},         {"nyc-clover.xml", "57.14"}, {"nyc-cobertura.xml", "57.14"},
        {"nyc-summary.json", "57.14"}, {"coveragepy.xml", "71.43"}, {"coveragepy.json", "71.43"},
        {"coveragepy.lcov", "71.43"},  {"go.txt", "57.1"},          {"phpunit-clover.xml", "60.00"},
        {"simplecov.json", "66.66"},   {"jacoco.xml", "75"},        {"lcov.info", "66.7"},
        {"gcovr.xml", "66.7"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(PRINTED); i++) {
        const char *text = sandbox_read(sandbox_text("tests/repo/reports/%s", PRINTED[i][0]));
        const char *point = strchr(PRINTED[i][1], '.');
        struct coverage got = report_parse(text, strlen(text));

        assert_string_equal(sandbox_text("%s %.*f", PRINTED[i][0],
                                         point ? (int)strlen(point + 1) : 0,
                                         100.0 * got.covered / got.total),
                            sandbox_text("%s %s", PRINTED[i][0], PRINTED[i][1]));
    }
}

static void a_byte_order_mark_or_utf16_changes_nothing(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct buffer forms[3] = {{0}};

        buffer_printf(&forms[0], "\ufeff%s", CASES[i].text);
        buffer_add_text(&forms[1], "\xfe\xff");
        buffer_add_text(&forms[2], "\xff\xfe");
        for (const char *c = CASES[i].text; *c; c++) {
            buffer_add_u16(&forms[1], (uint8_t)*c);
            buffer_add_u16(&forms[2], (uint16_t)((uint8_t)*c << 8));
        }
        for (int form = 0; form < COUNT_OF(forms); form++) {
            struct coverage got = report_parse(forms[form].bytes, forms[form].size);

            assert_int_equal(got.covered, CASES[i].covered);
            assert_int_equal(got.total, CASES[i].total);
            buffer_free(&forms[form]);
        }
    }
}

static void a_listing_too_dense_for_one_pass_still_counts_each_line_once(void **state)
{
    struct buffer text = {0};

    (void)state;
    for (int round = 1; round <= 2; round++)
        for (int file = 0; file < 30000; file++)
            buffer_printf(&text, "SF:%x\nDA:1,%d\n", file, file % 3 == round);
    for (int file = 0; file < 60000; file++)
        buffer_printf(&text, "DA:%d,0\n", 64 + file * 32);

    struct coverage got = report_parse(text.bytes, text.size);
    assert_int_equal(got.covered, 20000);
    assert_int_equal(got.total, 90000);
    buffer_free(&text);
}

static void a_report_is_found_where_each_tool_writes_it_and_is_named(void **state)
{
    static const char *const PATHS[] = {
        "coverage.lcov",
        "coverage/clover.xml",
        "coverage/cobertura-coverage.xml",
        "coverage.txt",
        "packages/server/coverage/lcov.info",
        "coverage/Chrome 120/lcov.info",
        "coverage.json",
        "cover.out",
        "cobertura.xml",
        "target/site/jacoco/jacoco.xml",
        "app/build/reports/jacoco/test/jacocoTestReport.xml",
        "build/reports/kover/report.xml",
        "build/logs/clover.xml",
        "coverage/.last_run.json",
        "coverage/lcov/shop.lcov",
        "test/Shop.Tests/TestResults/0f8f/coverage.cobertura.xml",
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        const char *root = sandbox_folder();

        sandbox_write(root, PATHS[i], HALF);
        assert_string_equal(coverage_find(root).report, PATHS[i]);
    }
}

static void fixtures_links_pipes_and_other_peoples_reports_are_not_ours(void **state)
{
    const char *root = sandbox_folder(), *outside = sandbox_folder();

    (void)state;
    assert_int_equal(
        symlink(sandbox_write(outside, "lcov.info", HALF), sandbox_text("%s/a.lcov", root)), 0);
    assert_int_equal(symlink(outside, sandbox_text("%s/coverage", root)), 0);
    assert_int_equal(mkfifo(sandbox_text("%s/lcov.info", root), 0600), 0);
    sandbox_write(root, "node_modules/x/coverage/lcov.info", HALF);
    sandbox_write(root, "tests/fixtures/lcov.info", HALF);
    sandbox_write(root, "inner/.git", "");
    sandbox_write(root, "inner/lcov.info", HALF);
    sandbox_write(root, "coverage.txt", "Name  Stmts  Miss  Cover\n");
    assert_int_equal(coverage_find(root).total, 0);
    assert_string_equal(coverage_find(root).bad_report, "");
}

static void write_dated(const char *root, const char *name, const char *text, time_t day)
{
    assert_int_equal(utime(sandbox_write(root, name, text), &(struct utimbuf){0, day * 86400}), 0);
}

static void the_newest_report_wins(void **state)
{
    const char *root = sandbox_folder();

    (void)state;
    write_dated(root, "coverage-summary.json", SUMMARY("\"pct\": 10"), 1);
    write_dated(root, "coverage/lcov.info", HALF "DA:3,1\nDA:4,1\n", 366);
    assert_int_equal(coverage_find(root).covered, 3);
    write_dated(root, "coverage.xml", "<cover", 367);

    struct coverage got = coverage_find(root);
    assert_string_equal(got.report, "coverage/lcov.info");
    assert_string_equal(got.bad_report, "coverage.xml");
}

static void clover_and_jacoco_are_read_under_coberturas_name(void **state)
{
    const char *root = sandbox_folder();

    (void)state;
    sandbox_write(root, "coverage.xml", sandbox_read("tests/repo/reports/phpunit-clover.xml"));
    assert_int_equal(coverage_find(root).total, 5);
    sandbox_write(root, "coverage.xml", sandbox_read("tests/repo/reports/jacoco.xml"));
    assert_int_equal(coverage_find(root).total, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_its_fraction_or_none),
        cmocka_unit_test(any_start_of_any_report_gives_a_true_fraction),
        cmocka_unit_test(real_reports_give_the_figure_that_their_tool_printed),
        cmocka_unit_test(a_byte_order_mark_or_utf16_changes_nothing),
        cmocka_unit_test(a_listing_too_dense_for_one_pass_still_counts_each_line_once),
        cmocka_unit_test(a_report_is_found_where_each_tool_writes_it_and_is_named),
        cmocka_unit_test(fixtures_links_pipes_and_other_peoples_reports_are_not_ours),
        cmocka_unit_test(the_newest_report_wins),
        cmocka_unit_test(clover_and_jacoco_are_read_under_coberturas_name),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
