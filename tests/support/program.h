/* Runs the real binary with no terminal. What it prints lasts until exit. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include "sys/process.h"

struct printout {
    int status;
    const char *out, *err; /* only the start of stderr is kept */
};

/* Runs `dungeon` with these arguments. A crash or a hang fails the test. */
#define program_run(...) program_feed("", WORDS(__VA_ARGS__))

/* As program_run, with `input` on its stdin. */
struct printout program_feed(const char *input, const char *const *args);

/* The binary and then `args`, for the caller to free. */
const char **program_argv(const char *const *args);

/* A top-level member of the JSON object `text`: a string bare, and anything else as JSON. */
const char *program_field(const char *text, const char *name);

/*
 * Gives later runs a state, cache and config folder of their own, and returns the three's parent.
 */
const char *program_new_home(void);

#endif
