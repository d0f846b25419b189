/* The command line. One table drives the parser and --help. */
#ifndef APP_OPTIONS_OPTIONS_H
#define APP_OPTIONS_OPTIONS_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/geometry.h"

enum subcommand {
    SUBCOMMAND_PLAY,
    SUBCOMMAND_SCAN,
    SUBCOMMAND_MAP,
    SUBCOMMAND_PET,
    SUBCOMMAND_REPLAY,
    SUBCOMMAND_SCORES,
    SUBCOMMAND_BOT,
    SUBCOMMAND_CHECK,
    SUBCOMMAND_COUNT
};

/* In the order that --help lists them. */
enum option {
    OPTION_RULES,
    OPTION_SEED,
    OPTION_NUMMON,
    OPTION_PC,
    OPTION_SOLO,
    OPTION_ROLE,
    OPTION_DIFFICULTY,
    OPTION_MERGE,
    OPTION_DIFF,
    OPTION_PATH,
    OPTION_EXCLUDE,
    OPTION_DIRECTORY,
    OPTION_NO_REPO,
    OPTION_MOD,
    OPTION_WIZARD,
    OPTION_SAVE,
    OPTION_LOAD,
    OPTION_RECORD,
    OPTION_PRIVATE,
    OPTION_TEXT,
    OPTION_QUALITY,
    OPTION_KEYS,
    OPTION_MARKERS,
    OPTION_FLOOR,
    OPTION_DISTANCES,
    OPTION_WATCH,
    OPTION_PROMPT,
    OPTION_CARD,
    OPTION_NAME,
    OPTION_BASELINE,
    OPTION_EDIT,
    OPTION_OFFLINE,
    OPTION_VERIFY,
    OPTION_FROM,
    OPTION_GAMES,
    OPTION_STYLE,
    OPTION_JSON,
    OPTION_PROFILE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

enum seed_kind { SEED_OF_REPO, SEED_NUMBER, SEED_RANDOM, SEED_DAILY };

enum { OPTIONS_MAX_MODS = 64, OPTIONS_MAX_PATHS = 256 };

/*
 * Its text is borrowed from argv. Of an option given twice the last counts, unless it may repeat.
 */
struct options {
    enum subcommand subcommand;
    const char *operand;             /* replay's FILE or check's PATH, or NULL */
    bool given[OPTION_COUNT];        /* all there is to know of a switch */
    const char *value[OPTION_COUNT]; /* as typed and known to be well formed, or NULL */

    /* The values that are more than text. Each means something only if its option was given. */
    enum seed_kind seed_kind;
    uint64_t seed;
    int64_t seed_day; /* of a daily that is named by its date, since 1970; else -1 */
    struct point pc;
    int number[OPTION_COUNT]; /* of --nummon, --floor and --games */
    int mod_count;
    const char *mods[OPTIONS_MAX_MODS];
    int path_count, exclude_count;
    const char *paths[OPTIONS_MAX_PATHS], *excludes[OPTIONS_MAX_PATHS];
};

/* Parses the words after the program's name. Any failure is bad usage. */
bool options_parse(struct options *options, int count, const char *const *words,
                   struct error *error);

/* Whether `option` was given with this value: options_chose(options, OPTION_STYLE, "reckless"). */
bool options_chose(const struct options *options, enum option option, const char *value);

/* The name of an option given that shapes the game ("--seed"), or NULL if there is none. */
const char *options_shaping(const struct options *options);

/* Appends the help for a subcommand. That of SUBCOMMAND_PLAY lists the others too. */
void options_help(enum subcommand subcommand, struct buffer *out);

#endif
