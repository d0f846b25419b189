/*
 * Secrets that are given away by a name. The rule: once a statement has said a telling name, the
 * strings in the rest of it are masked. Names, keywords and numbers in code never are. Inside a
 * string or a comment, and in shell or plain text, a value needs no quotes, so there the word that
 * the name introduces is masked too.
 */
#include "base/text.h"
#include "repo/source/ascii.h"
#include "repo/source/secret.h"

enum {
    MAX_STATEMENT_SIZE = 2000,
    MAX_COMMAND_SIZE = 250,
    MAX_WORD_SIZE = 24,
    MIN_ODD_SIZE = 6,
    LONG_SIZE = 16
};

enum suspicion {
    NONE,
    WEAK,   /* "token" has innocent uses: only a value that looks odd is masked */
    LOGIN,  /* the user's name comes first, and then a secret */
    STRONG, /* any value is masked */
};

static const char *const TELLING_WORDS[] = {
    [WEAK] = "token tokens key keys bearer basic authorization salt connect connection",
    [LOGIN] = "auth login authenticate credential credentials",
    [STRONG] = "pass passphrase pw pwd psk secrets passwords sshpass identified",
};
static const char *const TELLING_ENDS[] = {"password", "passwd", "secret", "dbpass", "apikey"};
static const char KEY_OWNERS[] = "access api app auth client encryption license master private "
                                 "refresh session signing"; /* whose key or token is no lexer's */

/* Commands, and the option after which each takes a password. */
static const char *const PASSWORD_OPTIONS[][2] = {
    {"mysql mysqladmin mysqldump mariadb", "-p"},
    {"sshpass login mongo mongosh", "-p "},
    {"cli", "-a "} /* redis-cli */,
    {"curl", "u "},
    {"curl", "--user "},
};

struct statement {
    enum suspicion suspicion;
    const char *name_end;
    int depth;        /* of brackets, from the name's */
    bool is_assigned; /* an = or : has followed the name */
    char last;        /* character, other than blanks */
};

/* The words of dbPassword or API_KEY, one at a time and in lower case. */
static size_t take_word(const char **at, const char *end, char word[MAX_WORD_SIZE])
{
    size_t size = 0;

    while (*at < end && !is_letter(**at))
        (*at)++;
    for (; *at < end && is_letter(**at) && size < MAX_WORD_SIZE; (*at)++) {
        if (size > 0 && is_upper(**at) && (is_lower((*at)[-1]) || is_lower((*at)[1])))
            break;
        word[size++] = to_lower(**at);
    }
    return size;
}

static enum suspicion suspicion_of(const char *name, const char *end)
{
    enum suspicion last = NONE;
    char word[MAX_WORD_SIZE];
    bool is_owned = false;

    if (end - name == 4 && has_phrase(name, 4, "pass") && *end == ' ' && end[1] != '=' &&
        end[1] != ':')
        return NONE; /* the verb */
    for (size_t size; (size = take_word(&name, end, word));) {
        last = STRONG;
        while (last > NONE && !is_listed(TELLING_WORDS[last], word, size))
            last--;
        for (int i = 0; i < COUNT_OF(TELLING_ENDS); i++) {
            size_t tail = strlen(TELLING_ENDS[i]);

            if (size >= tail && memcmp(word + size - tail, TELLING_ENDS[i], tail) == 0)
                return STRONG;
        }
        if (last == STRONG || (is_owned && is_listed("key token", word, size)))
            return STRONG;
        is_owned = is_listed(KEY_OWNERS, word, size);
    }
    return last;
}

/* One word, which is long or mixes letters with digits. */
static bool looks_odd(const char *value, const char *end)
{
    bool has_letter = false, has_digit = false;

    for (const char *at = value; at < end; at++) {
        if (is_blank(*at))
            return false;
        has_letter |= is_letter(*at);
        has_digit |= is_digit(*at) || is_one_of(*at, "!@#");
    }
    return end - value >= (has_letter && has_digit ? MIN_ODD_SIZE : LONG_SIZE);
}

static void mask(char *value, const char *end)
{
    bool is_placeholder = (*value == '%' && is_one_of(value[1], "s(v")) ||
                          (*value == '$' && (is_one_of(value[1], "{(") || is_upper(value[1]))) ||
                          (*value == '{' && end[-1] == '}');

    for (; value < end && !is_placeholder; value++)
        if (*value != '\n')
            *value = SECRET_MASK;
}

/* Masks the word at `at`, or what it quotes. With `only_odd`, only if it looks odd. */
static void mask_word(char *at, const char *end, bool only_odd)
{
    char quote = (char)(is_one_of(*at, "\"'") ? *at++ : 0);
    const char *stop = at;

    while (stop < end && *stop != '\n' && (quote ? *stop != quote : !is_one_of(*stop, " \t\"'&;<")))
        stop++;
    if (!only_odd || looks_odd(at, stop))
        mask(at, stop);
}

/* Where nothing need be quoted: name=value, name: value, --name value, <name>value. */
static void mask_bare_value(char *at, const char *end, enum suspicion suspicion, bool is_option)
{
    char *value = at + strspn(at, "\"'");

    value += blank_length(value);

    char sign = (char)(is_one_of(*value, "=:>") ? *value++ : ' ');
    value += strncmp(value, "is ", 3) == 0 ? 3 : 0;
    value += strspn(value, sign == '>' ? " \t\n" : " \t");
    if (value >= end || value == at || is_one_of(*value, "[(=") ||
        (sign == ' ' && (*value == '-' || at[0] != ' ')))
        return;

    size_t size = strcspn(value, sign == '>' ? "<\n" : " \t\n");
    bool is_last = value + size >= end || value[size] == '\n';
    if (sign == '>' && suspicion == STRONG && value + size < end)
        mask(value, value + size);
    else
        mask_word(value, end,
                  suspicion != STRONG || !(sign == '=' || is_option || (sign == ':' && is_last)));
}

/* An option with no dash in the table may end a cluster, as in "curl -sSu". */
static bool is_option_at(const char *word, const char *option)
{
    if (strncmp(word, option, strlen(option)) != 0)
        return false;
    while (*option != '-' && is_letter(word[-1]) && is_letter(*word))
        word--;
    return *option == '-' ? word[-1] == ' ' : word[-1] == '-' && word[-2] == ' ';
}

static void mask_options(const char *command, char *at, const char *end)
{
    for (int i = 0; i < COUNT_OF(PASSWORD_OPTIONS); i++) {
        const char *option = PASSWORD_OPTIONS[i][1];

        if (!is_listed(PASSWORD_OPTIONS[i][0], command, (size_t)(at - command)))
            continue;
        for (char *word = at; word < end && word - at < MAX_COMMAND_SIZE; word++) {
            if (is_one_of(*word, ";|\n") && word[-1] != '\\')
                break;
            if (is_option_at(word, option)) {
                mask_word(word + strlen(option), end, false);
                break;
            }
        }
    }
}

static void note_name(struct statement *statement, enum suspicion suspicion, const char *name_end)
{
    if (suspicion > NONE && suspicion >= statement->suspicion)
        *statement = (struct statement){.suspicion = suspicion, .name_end = name_end};
}

/* Follows the punctuation to the end of the statement, or of the name's item in a list. */
static void note_sign(struct statement *statement, const char *at)
{
    bool is_level = statement->depth <= 0;
    bool goes_on = is_one_of(statement->last, "=+\\") ||
                   (*at == '\n' && is_one_of(at[1 + blank_length(at + 1)], ".+?|"));
    bool opens_body = *at == '{' && (!statement->is_assigned || is_one_of(statement->last, ")>"));

    if (*at == ';' || opens_body || (*at == '\n' && is_level && !goes_on) ||
        (*at == ',' && is_level && statement->is_assigned) ||
        at - statement->name_end > MAX_STATEMENT_SIZE) {
        *statement = (struct statement){0};
        return;
    }
    if (*at == ',' && statement->suspicion == LOGIN)
        statement->suspicion = STRONG;
    statement->depth = max_int(0, statement->depth + is_one_of(*at, "([{") - is_one_of(*at, ")]}"));
    statement->is_assigned |= is_level && is_one_of(*at, "=:");
    if (!is_blank(*at))
        statement->last = *at;
}

/* What a call looks the secret up by, or asks for it with: getenv("PW"), getpass("Password: "). */
static bool is_label(const struct statement *statement, const char *value, const char *end)
{
    if (!is_one_of(statement->last, "([") || value - statement->name_end < 4)
        return false;
    return value + strspn(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") >= end || end[-1] == ' ' ||
           end[-1] == ':';
}

/* A string is a value if the statement is suspect; a short one may instead be the telling name. */
static void take_string(struct statement *statement, char *open, const char *close)
{
    char *value = open + strcspn(open, "\"'`\n");
    size_t quotes = value[0] && value[1] == value[0] && value[2] == value[0] ? 3 : 1;

    value = value + 2 * quotes <= close && *value != '\n' ? value + quotes : open;

    const char *end = value > open ? close - quotes : close;
    bool is_a_name = value + strcspn(value, " \n\"'`=/") >= end;
    bool is_option = *value == '-' && is_a_name && !looks_odd(value, end);
    if (statement->suspicion && !is_option && !is_label(statement, value, end) &&
        (statement->suspicion == STRONG || looks_odd(value, end)))
        mask(value, end);
    else if (is_a_name)
        note_name(statement, suspicion_of(value, end), close);
    statement->last = '"';
}

/* Reads a stretch that the tokenizer did not take apart. `is_bare` if values need no quotes there.
 */
static void read_stretch(struct statement *statement, char *at, const char *end, bool is_bare)
{
    for (const char *start = at; at < end;) {
        char *next = at + 1;

        if (is_name(*at)) {
            while (next < end && is_name(*next))
                next++;

            enum suspicion suspicion = suspicion_of(at, next);
            note_name(statement, suspicion, next);
            statement->last = 'a';
            if (is_bare && suspicion)
                mask_bare_value(next, end, suspicion, at > start && at[-1] == '-');
            if (is_bare && *next == ' ')
                mask_options(at, next, end);
        } else if (is_bare && is_one_of(*at, "\"'") && (at == start || !is_name(at[-1]))) {
            char *close = next + strcspn(next, *at == '"' ? "\"\n" : "'\n");

            if (close < end && *close == *at)
                take_string(statement, at, close + 1);
        } else if (statement->suspicion) {
            note_sign(statement, at);
        }
        at = next;
    }
}

static void read_bare(struct statement *statement, char *at, const char *end)
{
    secret_mask_random(at, end);
    read_stretch(statement, at, end, true);
}

static bool is_path_of_words(const char *at, const char *end)
{
    const char *slash = memchr(at, '/', (size_t)(end - at));

    while (at < end && (is_letter(*at) || is_one_of(*at, "/._-@")))
        at++;
    return slash && at == end;
}

/*
 * Whether a string in code is where a name is loaded from, and so not its value: import {Token}
 * from './lexer/token', or autoload :Token, 'lexer/token'. `code` is what leads up to it.
 */
static bool names_module(const char *code, const char *open, const char *close)
{
    const char *line = open;

    if (close - open < 2 || !is_path_of_words(open + 1, close - 1))
        return false;
    while (line > code && line[-1] != '\n')
        line--;
    line += blank_length(line);

    size_t size = (size_t)(open - line);
    if (size >= 7 && strncmp(open - 7, "} from ", 7) == 0)
        return true;
    return !memchr(line, '=', size) && !memchr(line, ';', size) &&
           (text_starts_with(line, "autoload :") || text_starts_with(line, "import "));
}

void secret_mask_values(const struct language *language, char *text)
{
    struct statement statement = {0};
    struct tokens tokens = {.language = language, .text = text};
    size_t size = strlen(text), done = 0;

    if (!language_is_code(language)) {
        read_bare(&statement, text, text + size);
        return;
    }
    for (bool is_found = true; is_found; done = tokens.found.end) {
        is_found = tokens_next_quoted(&tokens);

        char *open = text + (is_found ? tokens.found.start : size),
             *close = text + tokens.found.end;
        if (language->has[SHELL_WORDS])
            read_bare(&statement, text + done, is_found ? close : open);
        else
            read_stretch(&statement, text + done, open, false);
        if (is_found && tokens.found.syntax == SYNTAX_STRING &&
            (!statement.suspicion ||
             (statement.name_end <= open && !names_module(text + done, open, close))))
            take_string(&statement, open, close);
        if (is_found)
            read_bare(&(struct statement){0}, open + 1, close);
    }
}
