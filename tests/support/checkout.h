/*
 * A throwaway checkout for testing the build: the real Makefile and scripts around a tiny program
 * that prints GREETING and its arguments. tests/setup/checkout.sh makes it.
 */
#ifndef SUPPORT_CHECKOUT_H
#define SUPPORT_CHECKOUT_H

#include "base/macros.h"
#include "support/test.h"

/* A cmocka test that has a new checkout. */
#define checkout_test(test) cmocka_unit_test_setup(test, checkout_create)

int checkout_create(void **state);

/*
 * Runs shell commands in the checkout, with the functions of checkout.sh, and fails the test unless
 * they exit with `status`. Returns their stdout and stderr, which last until exit.
 */
const char *checkout_run(int status, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
