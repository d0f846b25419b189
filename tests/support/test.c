#include "support/test.h"

#include <string.h>

void check_contains(const char *text, const char *part, int wanted, const char *file, int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    print_error("expected %s\"%s\" in:\n", wanted ? "" : "no ", part);
    /* cmocka cuts one message at a kilobyte, which is less than a screen. */
    for (size_t at = 0; text && at < strlen(text); at += 512)
        print_error("%.512s", text + at);
    print_error("\n");
    _fail(file, line);
}
