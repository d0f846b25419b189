/* The mistakes found in files that people write, each with its place. */
#ifndef STORE_YAML_PROBLEMS_H
#define STORE_YAML_PROBLEMS_H

#include "base/error.h"
#include "base/memory.h"

enum { PROBLEMS_MAX = 200 };

struct file_place {
    const char *path;
    int line, column; /* from 1; the column counts characters */
};

struct problem {
    struct file_place place;
    const char *message;
    const char *text; /* "file:line:column: message", safe for a terminal */
};

/* A zeroed list is empty and ready. */
struct problems {
    struct arena arena;
    int count;
    struct problem *items; /* file by file, from top to bottom, with no repeats */
    int reports;           /* every call of problems_add: it rises whenever something is wrong */
    bool overflowed;       /* there were more than PROBLEMS_MAX */
};

/* Returns false, so that a function can fail with `return problems_add(...)`. */
bool problems_add(struct problems *problems, struct file_place place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Sets `error` to the first problem and the number of others. Returns false. */
bool problems_summarize(const struct problems *problems, struct error *error);

/* Frees the memory, and leaves the list empty and ready. */
void problems_free(struct problems *problems);

#endif
