/* cmocka, after the headers that it needs and does not include. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Fails, showing both texts, unless `text` contains `part`. */
#define assert_contains(text, part) check_contains(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, 0, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, int wanted, const char *file, int line);

#endif
