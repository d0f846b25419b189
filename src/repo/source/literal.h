/* String literals in any language, as far as the masking of secrets needs to know them. */
#ifndef REPO_SOURCE_LITERAL_H
#define REPO_SOURCE_LITERAL_H

#include <stdbool.h>
#include <stddef.h>

/* 1 or 3 if a literal opens at `at`, else 0. */
size_t literal_quote_size(const char *at);

/* The closing quote of the literal that opens at `open`, or NULL. */
char *literal_close(char *open);

/* Masks a literal, and those that are joined on to it. Returns the end of the last. */
char *literal_mask(char *open);

/* No spaces, and either letters mixed with digits or signs, or, if `by_size`, simply long. */
bool literal_looks_secret(const char *value, size_t size, bool by_size);

/* Whether the value starts with a placeholder, such as %s. */
bool literal_is_template(const char *value);

/* A walk over the literals of a list or of a call's arguments. */
struct literal_list {
    char *open, *value; /* these four describe the literal last found */
    size_t size;
    char before; /* the last character ahead of it that is not space */

    char *start, *end;
    int depth;
};

/* Starts at `at`, which lies inside `depth` brackets. */
struct literal_list literal_list_at(char *at, int depth);

/* Moves on to the next literal. False once the brackets have closed. */
bool literal_next(struct literal_list *list);

/* Masks the literal last found, unless it is a template. */
void literal_mask_item(const struct literal_list *list);

#endif
