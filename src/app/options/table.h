/* What the parser and the help both know of each subcommand and option. */
#ifndef APP_OPTIONS_TABLE_H
#define APP_OPTIONS_TABLE_H

#include "app/options/options.h"

enum value_kind {
    VALUE_NONE,
    VALUE_ANY,    /* even empty, or like an option */
    VALUE_TEXT,   /* a name or a path */
    VALUE_CHOICE, /* one of the words in the placeholder, which bars divide */
    VALUE_NUMBER,
    VALUE_SEED,
    VALUE_POINT,
};

struct option_spec {
    const char *name;
    const char *placeholder; /* of its value, or NULL */
    const char *help;
    uint32_t subcommands; /* those that it applies to */
    enum value_kind kind;
    bool is_optional; /* the value may be left out */
    bool shapes_game;
    int least; /* of a number */
};

struct subcommand_spec {
    const char *name;
    const char *help;
    const char *operand; /* its placeholder, or NULL if it takes none */
    bool needs_operand;
};

extern const struct option_spec OPTION_SPECS[OPTION_COUNT];
extern const struct subcommand_spec SUBCOMMAND_SPECS[SUBCOMMAND_COUNT];

#endif
