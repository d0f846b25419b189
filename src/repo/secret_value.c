/* Secrets that are known by the name they are given: password = "swordfish". */
#include "secret.h"

#include "ascii.h"
#include "base/text.h"

enum {
    MAX_GAP = 80, /* from a name to its value */
    MAX_LITERAL_SIZE = 8192,
    MAX_BARE_SIZE = 256,
    MAX_LOOK_BACK = 200,
    MIN_SUSPECT_SIZE = 6,
    LONG_VALUE_SIZE = 16,
};

/* Anything given to a SURE name is masked; what is given to a MAYBE name must look the part. */
enum suspicion { SUSPICION_NONE, SUSPICION_MAYBE, SUSPICION_SURE };

#define SURE(word)                             \
    {                                          \
        word, sizeof(word) - 1, SUSPICION_SURE \
    }
#define MAYBE(word)                             \
    {                                           \
        word, sizeof(word) - 1, SUSPICION_MAYBE \
    }

/* A SURE word counts also as the end of a longer one, as in PGPASSWORD. */
static const struct {
    char text[16];
    size_t size;
    enum suspicion suspicion;
} TELLING_WORDS[] = {
    SURE("accesskey"),      SURE("accesstoken"), SURE("apikey"),
    SURE("apitoken"),       SURE("authtoken"),   SURE("credential"),
    SURE("credentials"),    SURE("passcode"),    SURE("passphrase"),
    SURE("passwd"),         SURE("password"),    SURE("passwords"),
    SURE("privatekey"),     SURE("pwd"),         SURE("secret"),
    SURE("secretkey"),      SURE("secrets"),     MAYBE("auth"),
    MAYBE("authorization"), MAYBE("basic"),      MAYBE("bearer"),
    MAYBE("cookie"),        MAYBE("key"),        MAYBE("keys"),
    MAYBE("pass"),          MAYBE("psk"),        MAYBE("pw"),
    MAYBE("salt"),          MAYBE("signature"),  MAYBE("token"),
    MAYBE("tokens"),
};

/* Before "key", "token" or "pass", these leave no doubt. */
static const char QUALIFIERS[] = "access admin api app auth aws bearer bot client db encryption "
                                 "github license master private refresh session signing slack smtp";

/* One part of a name such as dbPassword or API_KEY, in lower case. */
struct part {
    char text[24];
    size_t size;
};

static size_t read_part(const char *at, struct part *part)
{
    size_t size = 0;

    while (is_upper(at[size]))
        size++;
    if (size > 1 && is_lower(at[size]))
        size--;
    else
        while (is_lower(at[size]))
            size++;
    part->size = size < sizeof part->text ? size : sizeof part->text;
    for (size_t i = 0; i < part->size; i++)
        part->text[i] = to_lower(at[size - part->size + i]);
    return size;
}

static enum suspicion look_up(const struct part *part)
{
    for (int i = 0; i < COUNT_OF(TELLING_WORDS); i++) {
        size_t size = TELLING_WORDS[i].size;
        bool fits =
            TELLING_WORDS[i].suspicion == SUSPICION_SURE ? size <= part->size : size == part->size;

        if (fits && part->text[part->size - size] == TELLING_WORDS[i].text[0] &&
            memcmp(part->text + part->size - size, TELLING_WORDS[i].text, size) == 0)
            return TELLING_WORDS[i].suspicion;
    }
    return SUSPICION_NONE;
}

static enum suspicion suspect(const struct part *part, const struct part *previous)
{
    enum suspicion suspicion = part->size > 1 ? look_up(part) : SUSPICION_NONE;

    if (suspicion == SUSPICION_MAYBE && is_listed("key token pass", part->text, part->size) &&
        is_listed(QUALIFIERS, previous->text, previous->size))
        return SUSPICION_SURE;
    return suspicion;
}

/* No spaces, and either letters mixed with digits or signs, or, if `by_size`, simply long. */
static bool looks_secret(const char *value, size_t size, bool by_size)
{
    size_t letters = 0, others = 0;

    for (size_t i = 0; i < size; i++) {
        if (is_blank(value[i]))
            return false;
        letters += is_letter(value[i]);
        others += is_digit(value[i]) || is_one_of(value[i], "!@#");
    }
    return (size >= MIN_SUSPECT_SIZE && letters > 0 && others > 0) ||
           (by_size && size >= LONG_VALUE_SIZE);
}

static size_t quote_size(const char *at)
{
    if (!is_one_of(*at, "\"'`"))
        return 0;
    return at[1] == at[0] && at[2] == at[0] ? 3 : 1;
}

/* The closing quote of the literal that opens at `open`, or NULL. */
static char *find_close(char *open)
{
    size_t quote = quote_size(open);
    bool spans_lines = quote > 1 || *open == '`';

    for (char *at = open + quote; *at && at - open < MAX_LITERAL_SIZE; at++) {
        if (strncmp(at, open, quote) == 0)
            return at;
        if (*at == '\n' && !spans_lines)
            break;
        if (*at == '\\' && at[1])
            at++;
    }
    return NULL;
}

/* Masks a literal, and those that are joined on to it. Returns the end of the last. */
static char *mask_literals(char *open)
{
    char *end = open;

    for (char *close; quote_size(open) > 0 && (close = find_close(open));) {
        size_t quote = quote_size(open);

        for (char *at = open + quote; at < close; at++)
            if (*at != '\n')
                *at = SECRET_MASK;
        end = close + quote;
        open = end + strspn(end, " \t\n+.\\");
    }
    return end;
}

/*
 * The quote that opens the value given to the name that ends at `at`, or NULL. `*is_direct` tells
 * whether it is assigned or compared to the name, rather than just near it.
 */
static char *find_literal(char *at, bool *is_direct)
{
    char last = '\0';
    bool has_sign = false, has_detour = false;

    for (const char *start = at; *at && at - start < MAX_GAP; at++) {
        if (quote_size(at) > 0) {
            *is_direct = (has_sign || last == '\0') && !has_detour;
            return at;
        }
        if (is_one_of(*at, ";}") || (*at == '\n' && !is_one_of(last, "=:(\\")))
            break;
        has_sign |= *at == '=' || *at == ':' || (*at == '-' && last == '<');
        has_detour |= *at == ',' || (is_one_of(*at, "([") && has_sign && is_word(last));
        if (!is_blank(*at) && *at != '\n')
            last = *at;
    }
    return NULL;
}

static bool is_in_prose(const char *text, const char *at)
{
    for (int i = 0; at > text && at[-1] != '\n' && i < MAX_LOOK_BACK; at--, i++)
        if (is_one_of(at[-1], "#\"'") || (at[-1] == '/' && is_one_of(*at, "/*")) ||
            (is_blank(at[-1]) && at[0] == '*' && is_blank(at[1])) || (at[-1] == '-' && *at == '-'))
            return true;
    return false;
}

/* A value with no quotes: PASSWORD=swordfish, ?token=a1b2c3, "the password is hunter2". */
static void mask_bare_value(const char *text, char *name_end, enum suspicion suspicion)
{
    char *value = name_end + blank_length(name_end);
    bool has_sign = *value == '=' || *value == ':';

    if (has_sign || is_listed("is to was", value, word_length(value)))
        value += has_sign ? 1 : word_length(value);
    value += blank_length(value);

    size_t size = 0;
    while (size < MAX_BARE_SIZE && value[size] && !is_one_of(value[size], " \t\n\"'`,;&()[]{}<>"))
        size++;
    if (value == name_end || size == 0 || is_one_of(*value, "$%=:*") ||
        is_one_of(value[size], "(["))
        return;

    bool is_setting = value == name_end + 1 && *name_end == '=' && is_upper(name_end[-1]);
    if (!is_setting && !is_in_prose(text, name_end)) {
        if (suspicion == SUSPICION_SURE && has_sign && looks_secret(value, size, false) &&
            !memchr(value, '.', size) && !memchr(value, '_', size))
            memset(value, SECRET_MASK, size);
    } else if ((suspicion == SUSPICION_SURE && has_sign) || looks_secret(value, size, has_sign)) {
        memset(value, SECRET_MASK, size);
    }
}

static bool is_template(const char *value)
{
    return text_starts_with(value, "%s") || text_starts_with(value, "${") ||
           text_starts_with(value, "{0}") || text_starts_with(value, "{}");
}

/* Returns where the search for names should go on. */
static char *mask_value(const char *text, char *name_end, enum suspicion suspicion)
{
    bool is_direct = false;
    char *open = find_literal(name_end + is_one_of(*name_end, "\"'"), &is_direct);
    const char *close = open ? find_close(open) : NULL;

    mask_bare_value(text, name_end, suspicion);
    if (!close)
        return name_end;

    const char *value = open + quote_size(open);
    if (is_template(value) || (*value == '/' && !is_direct))
        return name_end;
    if ((suspicion == SUSPICION_SURE && is_direct) ||
        looks_secret(value, (size_t)(close - value), is_direct))
        return mask_literals(open);
    return name_end;
}

/* Reads the name at `at`, and returns its end. */
static char *read_name(char *at, enum suspicion *worst)
{
    struct part previous = {0}, part;

    *worst = SUSPICION_NONE;
    while (is_word(*at) || (*at == '-' && is_letter(at[1]))) {
        if (!is_letter(*at)) {
            at++;
            continue;
        }
        at += read_part(at, &part);

        enum suspicion suspicion = suspect(&part, &previous);
        if (suspicion > *worst)
            *worst = suspicion;
        previous = part;
    }
    return at;
}

void secret_mask_values(char *text)
{
    for (char *at = text; *at;) {
        enum suspicion suspicion;

        if (!is_letter(*at)) {
            at++;
            continue;
        }
        at = read_name(at, &suspicion);
        if (suspicion != SUSPICION_NONE)
            at = mask_value(text, at, suspicion);
    }
}
