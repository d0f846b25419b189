/* Secrets that are known by the name they are given: password = "swordfish". */
#include "repo/source/secret.h"

#include "base/text.h"
#include "literal.h"
#include "repo/source/ascii.h"

enum {
    MAX_GAP = 80, /* from a name to its value */
    MAX_BARE_SIZE = 256,
    MAX_LOOK_BACK = 200,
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

/* For each last letter of a telling word, those that may come before it. Few names end so. */
struct endings {
    uint32_t before['z' - 'a' + 1];
};

static struct endings find_endings(void)
{
    struct endings endings = {{0}};

    for (int i = 0; i < COUNT_OF(TELLING_WORDS); i++) {
        const char *end = TELLING_WORDS[i].text + TELLING_WORDS[i].size;

        endings.before[end[-1] - 'a'] |= BIT(end[-2] - 'a');
    }
    return endings;
}

static bool may_tell(const struct endings *endings, const struct part *part)
{
    const char *end = part->text + part->size;

    return part->size > 1 && endings->before[end[-1] - 'a'] & BIT(end[-2] - 'a');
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
    enum suspicion suspicion = look_up(part);

    if (suspicion == SUSPICION_MAYBE && is_listed("key token pass", part->text, part->size) &&
        is_listed(QUALIFIERS, previous->text, previous->size))
        return SUSPICION_SURE;
    return suspicion;
}

/* The way from a name to the first literal after it. */
struct approach {
    char *open;     /* that literal's quote, or NULL */
    bool is_direct; /* it is assigned or compared to the name, rather than just near it */
    int depth;      /* of the brackets that opened on the way */
};

/* Whether a value may follow the end of a line whose last character is `last`. */
static bool continues(char last, const char *newline)
{
    return is_one_of(last, "=:(\\") ||
           (is_one_of(last, "[{") && literal_quote_size(newline + 1 + blank_length(newline + 1)));
}

static struct approach find_literal(char *at)
{
    char last = '\0';
    bool has_sign = false, has_detour = false;
    int depth = 0;

    for (const char *start = at; *at && at - start < MAX_GAP; at++) {
        if (literal_quote_size(at) > 0)
            return (struct approach){at, (has_sign || last == '\0') && !has_detour, depth};
        if (is_one_of(*at, ";}") || (*at == '\n' && !continues(last, at)))
            break;
        has_sign |= *at == '=' || *at == ':' || (*at == '-' && last == '<');
        has_detour |=
            *at == ',' || (is_one_of(*at, "([") && has_sign && is_word(last) && at[1] != ']');
        depth = max_int(0, depth + is_one_of(*at, "([{") - is_one_of(*at, ")]"));
        if (!is_blank(*at) && *at != '\n')
            last = *at;
    }
    return (struct approach){0};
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
        if (suspicion == SUSPICION_SURE && has_sign && literal_looks_secret(value, size, false) &&
            !memchr(value, '.', size) && !memchr(value, '_', size))
            memset(value, SECRET_MASK, size);
    } else if ((suspicion == SUSPICION_SURE && has_sign) ||
               literal_looks_secret(value, size, has_sign)) {
        memset(value, SECRET_MASK, size);
    }
}

/* <password>swordfish</password>, or <entry name="password">hunter2</entry>. */
static void mask_element(char *name_end, enum suspicion suspicion)
{
    char *value = name_end;

    while (*value && value - name_end < MAX_GAP && !is_one_of(*value, "<>\n"))
        value++;
    if (*value != '>')
        return;

    bool is_sure = suspicion == SUSPICION_SURE && value == name_end;
    value += 1 + strspn(value + 1, " \t\n");
    value += text_starts_with(value, "<![CDATA[") ? strlen("<![CDATA[") : 0;

    size_t size = 0;
    while (size < MAX_BARE_SIZE && value[size] && !is_one_of(value[size], "<\n"))
        size++;
    if (text_starts_with(value + size + strspn(value + size, " \t\n"), "</") &&
        !literal_is_template(value) && (is_sure || literal_looks_secret(value, size, false)))
        memset(value, SECRET_MASK, size);
}

/* The later items of passwords = ["a", "b"]. The keys of a mapping stay. */
static void mask_items(struct literal_list list, bool is_sure)
{
    while (literal_next(&list)) {
        bool is_key = *list.end == ':';
        bool is_argument = list.before == '(' || list.before == '=';

        if (!is_key &&
            ((is_sure && !is_argument) || literal_looks_secret(list.value, list.size, false)))
            literal_mask_item(&list);
    }
}

/* Returns where the search for names should go on. */
static char *mask_value(const char *text, char *name_end, enum suspicion suspicion)
{
    struct approach way = find_literal(name_end + is_one_of(*name_end, "\"'"));
    char *close = way.open ? literal_close(way.open) : NULL;

    mask_element(name_end, suspicion);
    mask_bare_value(text, name_end, suspicion);
    if (!close)
        return name_end;

    size_t quote = literal_quote_size(way.open);
    const char *value = way.open + quote;
    bool is_sure = suspicion == SUSPICION_SURE && way.is_direct;
    if (literal_is_template(value) || (*value == '/' && !way.is_direct))
        return name_end;
    if (way.is_direct || suspicion == SUSPICION_SURE)
        mask_items(literal_list_at(close + quote, way.depth), is_sure);
    if (is_sure || literal_looks_secret(value, (size_t)(close - value), way.is_direct))
        return literal_mask(way.open);
    return name_end;
}

/* Reads the name at `at`, and returns its end. */
static char *read_name(char *at, const struct endings *endings, enum suspicion *worst)
{
    struct part previous = {0}, part;

    *worst = SUSPICION_NONE;
    while (is_word(*at) || (*at == '-' && is_letter(at[1]))) {
        if (!is_letter(*at)) {
            at++;
            continue;
        }
        at += read_part(at, &part);

        enum suspicion suspicion =
            may_tell(endings, &part) ? suspect(&part, &previous) : SUSPICION_NONE;
        if (suspicion > *worst)
            *worst = suspicion;
        previous = part;
    }
    return at;
}

void secret_mask_values(char *text)
{
    struct endings endings = find_endings();

    for (char *at = text; *at;) {
        enum suspicion suspicion;

        if (!is_letter(*at)) {
            at++;
            continue;
        }
        at = read_name(at, &endings, &suspicion);
        if (suspicion != SUSPICION_NONE)
            at = mask_value(text, at, suspicion);
    }
}
