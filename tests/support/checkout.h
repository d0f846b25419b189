/*
 * A throwaway checkout for testing the build: the real Makefile and scripts around a tiny program
 * that prints GREETING and its arguments. tests/setup/checkout.sh makes it.
 */
#ifndef SUPPORT_CHECKOUT_H
#define SUPPORT_CHECKOUT_H

#include "base/buffer.h"
#include "base/macros.h"
#include "support/test.h"

struct checkout {
    struct buffer folder;
    struct buffer output;
};

/* A cmocka test whose state is a new `struct checkout`. */
#define checkout_test(test) cmocka_unit_test_setup_teardown(test, checkout_create, checkout_remove)

int checkout_create(void **state);
int checkout_remove(void **state);

/*
 * Runs shell commands in the checkout, with the functions of checkout.sh, and fails the test unless
 * they exit with `status`. Returns their stdout and stderr, valid until the next run.
 */
const char *checkout_run(struct checkout *checkout, int status, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
