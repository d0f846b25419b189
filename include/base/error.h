/* How a failure travels up to the one layer that prints it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/macros.h"

/* One line that names the cause and, where there is one, the cure. */
struct error {
    char message[512];
};

/*
 * Sets the message, made safe for a terminal; the arguments may include the old message.
 * Returns false, so that a function can fail with `return error_set(...)`.
 */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
