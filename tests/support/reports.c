#include "support/reports.h"

#include "support/test.h"

struct coverage report_parse(const void *bytes, size_t size)
{
    FILE *file = tmpfile();

    assert_non_null(file);
    assert_int_equal(fwrite(size > 0 ? bytes : "", 1, size, file), size);

    struct coverage coverage = coverage_read(file);
    fclose(file);
    return coverage;
}
