/* What the program prints outside the game's screen, and the statuses that it exits with. */
#ifndef APP_OPTIONS_OUTPUT_H
#define APP_OPTIONS_OUTPUT_H

#include <jansson.h>
#include <stdint.h>

#include "base/error.h"
#include "base/memory.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_BAD_USAGE };

/* Each prints the error as one line on stderr, and returns the status to exit with. */
enum status output_failure(const struct error *error);
enum status output_bad_usage(const struct error *error);

/* Prints one line on stderr, made safe for a terminal. */
void output_notice(const char *format, ...) PRINTF_LIKE(1, 2);

/* For --private: from now on, notices and errors have "..." in place of these folders. */
void output_conceal(const char *state_dir, const char *root);

/* A copy of `text` in `arena`, with those folders left out. */
char *output_concealed(struct arena *arena, const char *text);

/*
 * Prints a line on stderr over the last of its kind; output_end_progress wipes it, if there is one.
 */
void output_progress(const char *format, ...) PRINTF_LIKE(1, 2);
void output_end_progress(void);

/* Prints `value` on stdout as one line, and releases it. */
void output_json(json_t *value);

/* A seed as a decimal string, and a hash as 16 hex digits: neither fits a JSON number. */
json_t *output_json_seed(uint64_t seed);
json_t *output_json_hash(uint64_t hash);

/* Flushes stdout. Returns `status`, or a failure if what was printed did not all arrive. */
enum status output_finish(enum status status);

#endif
