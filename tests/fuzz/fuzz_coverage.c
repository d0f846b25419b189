/* Any bytes, read as a coverage report, give a true fraction or none. */
#include "harness.h"
#include "support/reports.h"

void fuzz_make_seeds(void)
{
    fuzz_seed_text("{\"total\": {\"lines\": {\"total\": 8, \"covered\": 6, \"pct\": 75.5}}}");
    fuzz_seed_text("SF:a\nDA:1,1\nDA:2,0\nLF:2\nLH:1\nend_of_record\nSF:a\r\nDA:2,1e+06,sum\r\n");
    fuzz_seed_text("<?xml version='1.0'?><!DOCTYPE coverage SYSTEM 'coverage.dtd'>"
                   "<coverage lines-valid='4' lines-covered='1' line-rate='0.3'><a/></coverage>");
    fuzz_seed_text("<report><counter type='LINE' missed='1' covered='3'/></report>");
    fuzz_seed_text(
        "<coverage><project><metrics statements='4' coveredstatements='3'/></project></coverage>");
    fuzz_seed_text(
        "{\"m\": {\"f\": {\"c\": {\"g\": {\"Lines\": {\"1\": 1}}}}}, \"result\": {\"line\": 5}}");
    fuzz_seed_text("mode: set\na.go:1.1,2.2 3 1\na.go:3.1,4.2 2 0\na.go:1.1,2.2 3 0\n");
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    struct coverage coverage = report_parse(bytes, size);

    (void)text;
    assert_true(coverage.covered >= 0 && coverage.covered <= coverage.total);
}
