#include <limits.h>
#include <string.h>
#include <time.h>

#include "base/spelling.h"
#include "base/text.h"
#include "sys/clock.h"
#include "table.h"

struct parser {
    struct options *options;
    const char *const *next, *const *end;
    bool has_subcommand;
    struct error *error;
};

/* Pairs of options that contradict each other. */
static const enum option CLASHES[][2] = {
    {OPTION_DIRECTORY, OPTION_NO_REPO}, {OPTION_DIFF, OPTION_NO_REPO},
    {OPTION_TEXT, OPTION_KEYS},         {OPTION_TEXT, OPTION_JSON},
    {OPTION_VERIFY, OPTION_KEYS},       {OPTION_PATH, OPTION_NO_REPO},
    {OPTION_EXCLUDE, OPTION_NO_REPO},
};

/* Digits and nothing else: strtoull would also take spaces, signs and a second 0x. */
static bool parse_digits(const char *text, size_t size, int base, uint64_t most, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < size; i++) {
        int digit = text_digit(text[i], base);

        if (digit < 0 || *value > (most - digit) / base)
            return false;
        *value = *value * base + digit;
    }
    return size > 0;
}

static bool parse_int(const char *text, size_t size, int *value)
{
    bool negative = text[0] == '-';
    uint64_t magnitude;

    if (!parse_digits(text + negative, size - negative, 10, INT_MAX, &magnitude))
        return false;
    *value = negative ? -(int)magnitude : (int)magnitude;
    return true;
}

static bool parse_point(const char *text, struct point *point)
{
    const char *comma = strchr(text, ',');

    return comma && parse_int(text, (size_t)(comma - text), &point->x) &&
           parse_int(comma + 1, strlen(comma + 1), &point->y);
}

/* 2031-04-09, as days since 1970. */
static bool parse_date(const char *text, int64_t *day)
{
    struct tm date = {0};
    const char *end = strptime(text, "%Y-%m-%d", &date);
    int typed_day = date.tm_mday;

    *day = timegm(&date) / SECONDS_PER_DAY;
    return end && !*end && date.tm_mday == typed_day &&
           *day >= 0; /* timegm moves 02-30 into March */
}

static bool parse_seed(const char *text, struct options *options)
{
    size_t size = strlen(text);

    options->seed_day = -1;
    if (size == strlen("2031-04-09") && text[4] == '-') {
        options->seed_kind = SEED_DAILY;
        return parse_date(text, &options->seed_day);
    }
    options->seed_kind = strcmp(text, "random") == 0  ? SEED_RANDOM
                         : strcmp(text, "daily") == 0 ? SEED_DAILY
                                                      : SEED_NUMBER;
    if (options->seed_kind != SEED_NUMBER)
        return true;
    if (text_starts_with(text, "0x") || text_starts_with(text, "0X"))
        return parse_digits(text + 2, size - 2, 16, UINT64_MAX, &options->seed);
    if (text[0] != '-')
        return parse_digits(text, size, 10, UINT64_MAX, &options->seed);
    if (!parse_digits(text + 1, size - 1, 10, UINT64_C(1) << 63, &options->seed))
        return false;
    options->seed = 0 - options->seed;
    return true;
}

static bool is_choice(const char *choices, const char *word)
{
    for (;;) {
        size_t size = strcspn(choices, "|");

        if (size == strlen(word) && strncmp(choices, word, size) == 0)
            return true;
        if (!choices[size])
            return false;
        choices += size + 1;
    }
}

static bool is_all_digits(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

static bool take_value(struct options *options, enum option option, const char *value,
                       struct error *error)
{
    const struct option_spec *spec = &OPTION_SPECS[option];
    int *number = &options->number[option];

    options->value[option] = value;
    switch (spec->kind) {
    case VALUE_NONE:
        return error_set(error, "%s takes no value; leave out '=%.60s'", spec->name, value);
    case VALUE_ANY:
        break;
    case VALUE_TEXT:
        return *value ||
               error_set(error, "%s needs a %s that is not empty", spec->name, spec->placeholder);
    case VALUE_CHOICE:
        return is_choice(spec->placeholder, value) ||
               error_set(error, "%s takes %s, not '%.60s'", spec->name, spec->placeholder, value);
    case VALUE_NUMBER:
        return (parse_int(value, strlen(value), number) && *number >= spec->least) ||
               error_set(error, "%s takes a whole number from %d up, not '%.60s'%s", spec->name,
                         spec->least, value,
                         is_all_digits(value) && *value != '0' ? ", which is too large" : "");
    case VALUE_SEED:
        return parse_seed(value, options) ||
               error_set(error,
                         "%s takes a 64-bit number (decimal or 0x hex), a date such as 2031-04-09, "
                         "'random' or 'daily', not '%.60s'",
                         spec->name, value);
    case VALUE_POINT:
        return parse_point(value, &options->pc) ||
               error_set(error, "%s takes a column and a row, such as 12,5, not '%.60s'",
                         spec->name, value);
    }
    return true;
}

static int find_subcommand(const char *word)
{
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        if (strcmp(word, SUBCOMMAND_SPECS[i].name) == 0)
            return i;
    return -1;
}

static int find_option(const char *name, size_t size)
{
    if (strcmp(name, "-h") == 0)
        return OPTION_HELP;
    for (int i = 0; i < OPTION_COUNT; i++)
        if (strlen(OPTION_SPECS[i].name) == size && strncmp(name, OPTION_SPECS[i].name, size) == 0)
            return i;
    return -1;
}

static bool refuse_word(const char *kind, const char *word, size_t size, struct error *error)
{
    char typed[64];

    text_clean_into(typed, size < sizeof typed ? size + 1 : sizeof typed, word);
    struct spelling spelling = spelling_of(typed);
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        spelling_offer(&spelling, SUBCOMMAND_SPECS[i].name);
    for (int i = 0; i < OPTION_COUNT; i++)
        if (OPTION_SPECS[i].name[1] == '-')
            spelling_offer(&spelling, OPTION_SPECS[i].name);
    if (spelling.best)
        return error_set(error, "unknown %s '%s'; did you mean '%s'?", kind, typed, spelling.best);
    return error_set(error, "unknown %s '%s'; 'dungeon --help' lists them all", kind, typed);
}

/* Whether the next word is the value of `spec`, rather than the next option or the subcommand. */
static bool value_follows(const struct parser *parser, const struct option_spec *spec)
{
    if (spec->kind == VALUE_NONE || parser->next == parser->end)
        return false;

    const char *word = *parser->next;
    if (spec->is_optional)
        return word[0] != '-' && (parser->has_subcommand || find_subcommand(word) < 0);
    return spec->kind == VALUE_ANY || !text_starts_with(word, "--");
}

static bool add_value(const char **values, int *count, int most, const char *name,
                      const char *value, struct error *error)
{
    if (*count == most)
        return error_set(error, "%s may be given %d times at most; name their folder instead", name,
                         most);
    values[(*count)++] = value;
    return true;
}

static bool note_repeat(struct options *options, enum option option, struct error *error)
{
    const char *name = OPTION_SPECS[option].name, *value = options->value[option];

    if (option == OPTION_MOD)
        return add_value(options->mods, &options->mod_count, OPTIONS_MAX_MODS, name, value, error);
    if (option == OPTION_PATH)
        return add_value(options->paths, &options->path_count, OPTIONS_MAX_PATHS, name, value,
                         error);
    return option != OPTION_EXCLUDE || add_value(options->excludes, &options->exclude_count,
                                                 OPTIONS_MAX_PATHS, name, value, error);
}

static bool take_option(struct parser *parser, const char *word)
{
    /* As in git, -C may be joined to its value. */
    size_t size = text_starts_with(word, "-C") ? 2 : strcspn(word, "=");
    int option = find_option(word, size);

    if (option < 0)
        return refuse_word("option", word, size, parser->error);

    const struct option_spec *spec = &OPTION_SPECS[option];
    const char *value = word[size] ? word + size + (word[size] == '=') : NULL;
    if (!value && value_follows(parser, spec))
        value = *parser->next++;
    parser->options->given[option] = true;
    parser->options->value[option] = NULL;
    if (!value)
        return spec->kind == VALUE_NONE || spec->is_optional ||
               error_set(parser->error, "%s needs a value, as in '%s %s'", spec->name, spec->name,
                         spec->placeholder);
    return take_value(parser->options, option, value, parser->error) &&
           note_repeat(parser->options, option, parser->error);
}

static bool take_word(struct parser *parser, const char *word)
{
    struct options *options = parser->options;

    if (!parser->has_subcommand && strcmp(word, "help") == 0)
        return options->given[OPTION_HELP] = true;
    if (!parser->has_subcommand) {
        int subcommand = find_subcommand(word);

        if (subcommand < 0)
            return refuse_word("command", word, strlen(word), parser->error);
        options->subcommand = subcommand;
        return parser->has_subcommand = true;
    }

    const struct subcommand_spec *spec = &SUBCOMMAND_SPECS[options->subcommand];
    if (!spec->operand || options->operand)
        return error_set(parser->error, "unexpected argument '%.60s'; see 'dungeon %s --help'",
                         word, spec->name);
    options->operand = word;
    return true;
}

static bool check_combination(const struct options *options, struct error *error)
{
    const struct subcommand_spec *spec = &SUBCOMMAND_SPECS[options->subcommand];

    for (int i = 0; i < OPTION_COUNT; i++)
        if (options->given[i] && !(OPTION_SPECS[i].subcommands & BIT(options->subcommand)))
            return error_set(error, "%s does not apply to %s; 'dungeon %s --help' says what does",
                             OPTION_SPECS[i].name, spec->name, spec->name);
    for (int i = 0; i < COUNT_OF(CLASHES); i++)
        if (options->given[CLASHES[i][0]] && options->given[CLASHES[i][1]])
            return error_set(error, "%s and %s cannot go together; leave one out",
                             OPTION_SPECS[CLASHES[i][0]].name, OPTION_SPECS[CLASHES[i][1]].name);
    if (options->value[OPTION_SAVE] &&
        options_chose(options, OPTION_RECORD, options->value[OPTION_SAVE]))
        return error_set(error, "--save and --record name the same file; give each its own");
    if (spec->needs_operand && !options->operand)
        return error_set(error, "%s needs a file, as in 'dungeon %s %s'", spec->name, spec->name,
                         spec->operand);
    return true;
}

bool options_parse(struct options *options, int count, const char *const *words,
                   struct error *error)
{
    struct parser parser = {options, words, words + count, false, error};
    bool options_ended = false;

    *options = (struct options){0};
    while (parser.next < parser.end) {
        const char *word = *parser.next++;
        bool is_option = !options_ended && word[0] == '-' && word[1];

        if (is_option && strcmp(word, "--") == 0)
            options_ended = true;
        else if (!(is_option ? take_option(&parser, word) : take_word(&parser, word)))
            return false;
    }
    return options->given[OPTION_HELP] || options->given[OPTION_VERSION] ||
           check_combination(options, error);
}

bool options_chose(const struct options *options, enum option option, const char *value)
{
    return options->value[option] && strcmp(options->value[option], value) == 0;
}

const char *options_shaping(const struct options *options)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if (options->given[i] && OPTION_SPECS[i].shapes_game)
            return OPTION_SPECS[i].name;
    return NULL;
}
