/* Secrets that give themselves away by their shape, wherever they stand. */
#include "repo/source/secret.h"

#include "base/text.h"
#include "repo/source/address.h"
#include "repo/source/ascii.h"

enum {
    MIN_TOKEN_BODY = 10, /* after a well-known prefix */
    MIN_KEY_RUN = 16,    /* unbroken, for a token with only lower-case letters or a line of a key */
    MIN_RANDOM_SIZE = 20, /* for a token known only by its randomness */
    MAX_KEY_GAP = 200,    /* between two lines of a key block */
    MAX_TOKEN_HEAD = 100, /* of a token, in which its unbroken run must lie */
    WINDOW_MARGIN = 4096, /* of context on each side: more than a 4,096-bit key block takes */
    WORD_SIZE = 4,        /* small letters in a row that suggest a word */
};

static const char TOKEN_PREFIXES[] =
    " AGE-SECRET-KEY- AIza AKIA ASIA GOCSPX- SG. dckr_pat_ dop_v1_ eyJ gho_ ghp_ ghr_ ghs_ ghu_"
    " github_pat_ glpat- gsk_ hf_ hooks.slack.com/services/ hvs. lin_api_ npm_ pk_live_ pypi- "
    "rk_live_"
    " rk_test_ shpat_ shpss_ sk- sk_live_ sk_test_ sq0atp- sq0csp- whsec_ xapp- xoxa- xoxb- xoxp-"
    " xoxr- xoxs- ya29.";

static bool is_base64(char c)
{
    return is_alnum(c) || c == '+' || c == '/';
}

static bool is_token_part(char c)
{
    return is_base64(c) || c == '_' || c == '-';
}

static size_t run_length(const char *at, bool (*belongs)(char))
{
    size_t size = 0;

    while (belongs(at[size]))
        size++;
    return size;
}

static void mask_base64(char *from, const char *to)
{
    for (; from < to; from++) {
        if (*from == '\\' && from + 1 < to && is_one_of(from[1], "nr"))
            from++;
        else if (is_base64(*from))
            *from = SECRET_MASK;
    }
}

/* Masks long runs from `at` on while they keep coming, and the short last line before the end. */
static char *mask_key_body(char *at)
{
    char *masked_to = at;

    while (*at && at - masked_to < MAX_KEY_GAP) {
        size_t size = run_length(at, is_base64);
        bool is_end = strncmp(at, "--END", 5) == 0 || strncmp(at, "-- END", 6) == 0;

        if (is_end || size >= MIN_KEY_RUN) {
            mask_base64(masked_to, at + size);
            masked_to = at + size;
        }
        if (is_end)
            break;
        at += size > 0 ? size : 1;
    }
    return masked_to;
}

static void mask_key_blocks(char *text, const char *header)
{
    for (char *at = strstr(text, header); at; at = strstr(at, header)) {
        at += strlen(header);
        while (is_upper(*at) || is_digit(*at) || *at == ' ')
            at++;
        at = mask_key_body(at + strspn(at, "-"));
    }
}

static void mask_url_credentials(char *text)
{
    for (char *at = strstr(text, "://"), *next; at; at = next) {
        size_t size = 0;

        at += strlen("://");
        next = strstr(at, "://");
        while (at[size] && at + size != next && !is_one_of(at[size], " \t\n\"'`"))
            size++;
        size = address_credentials_size(at, size);
        if (size > 0 && strncmp(at, "git@", size) != 0)
            memset(at, SECRET_MASK, size - 1);
    }
}

/* With no scheme: me:word@tcp(host), me:word@db.example.org, scott/tiger@host:1521. */
static void mask_logins(char *text)
{
    for (char *at = strchr(text, '@'); at; at = strchr(at + 1, '@')) {
        char *start = at, *port = at + 1 + strcspn(at + 1, ": \t\n\"'@");
        bool has_port = *port == ':' && is_digit(port[1]);

        while (start > text && !is_one_of(start[-1], has_port ? ":/ \t\n\"'@" : ": \t\n\"'@"))
            start--;
        if (start - text > 2 && is_one_of(start[-1], ":/") && is_word(start[-2]) &&
            !is_one_of(*start, "/%${") && strncmp(start - 3, "to:", 3) != 0 && /* mailto: */
            (has_port || address_is_host(at + 1) || text_starts_with(at + 1, "tcp(")))
            memset(start, SECRET_MASK, (size_t)(at - start));
    }
}

static bool is_dotted_token_part(char c)
{
    return is_token_part(c) || c == '.';
}

/* Tells npm_4f9a... from npm_config_user_agent. */
static bool is_token_body(const char *body, size_t size)
{
    size_t run = 0;
    bool has_mix = false;

    for (size_t i = 0; i < size && i < MAX_TOKEN_HEAD; i++) {
        run = is_alnum(body[i]) ? run + 1 : 0;
        has_mix |= is_digit(body[i]) || is_upper(body[i]);
        if (run >= (has_mix ? MIN_TOKEN_BODY : MIN_KEY_RUN))
            return true;
    }
    return false;
}

static size_t known_prefix_size(const char *at)
{
    for (const char *prefix = TOKEN_PREFIXES; (prefix = strchr(prefix + 1, *at));)
        if (prefix[-1] == ' ' && strncmp(at, prefix, strcspn(prefix, " ")) == 0)
            return strcspn(prefix, " ");
    return 0;
}

/* Masks from the first well-known prefix that begins a word, or follows "\n", to the run's end. */
static void mask_known_token(char *run, size_t size, bool is_escaped)
{
    for (size_t at = 0; at + MIN_TOKEN_BODY < size; at++) {
        if (at > (is_escaped ? 1 : 0) && is_alnum(run[at - 1]))
            continue;

        size_t body = at + known_prefix_size(run + at);
        if (body > at && body < size && is_token_body(run + body, size - body)) {
            memset(run + at, SECRET_MASK, size - at);
            return;
        }
    }
}

/* Every token has one, and few names do. */
static bool has_unbroken_run(const char *text, size_t size)
{
    size_t run = 0;

    for (size_t i = 0; i < size && run < MIN_TOKEN_BODY; i++)
        run = is_alnum(text[i]) ? run + 1 : 0;
    return run == MIN_TOKEN_BODY;
}

static void mask_known_tokens(char *text)
{
    for (char *at = text; *at;) {
        size_t size = run_length(at, is_dotted_token_part);

        if (size > MIN_TOKEN_BODY && has_unbroken_run(at, size))
            mask_known_token(at, size, at > text && at[-1] == '\\');
        at += size > 0 ? size : 1;
    }
}

/* Random text flips between digits, capitals and small letters far more often than names do. */
static bool looks_random(const char *run, size_t size)
{
    size_t flips = 0, digits = 0, in_words = 0, small = 0, underscores = 0;

    for (size_t i = 1; i < size; i++) {
        char last = run[i - 1], c = run[i];

        flips += (is_digit(last) && is_letter(c)) || (is_letter(last) && is_digit(c)) ||
                 (is_lower(last) && is_upper(c));
        digits += is_digit(c);
        underscores += c == '_';
        small = is_lower(c) ? small + 1 : 0;
        in_words += small == WORD_SIZE ? WORD_SIZE : small > WORD_SIZE;
    }
    if (digits == 0 || underscores * 12 > size || (run[1] == 'x' && size < 2 * MIN_KEY_RUN))
        return false;
    return in_words * 3 >= size ? flips * 10 >= size * 3 : flips * 6 >= size;
}

void secret_mask_random(char *from, const char *end)
{
    for (size_t size; from<end; from += size> 0 ? size : 1) {
        size = run_length(from, is_token_part);
        if (size >= MIN_RANDOM_SIZE && looks_random(from, size))
            memset(from, SECRET_MASK, size < (size_t)(end - from) ? size : (size_t)(end - from));
    }
}

void secret_mask(const struct language *language, char *text)
{
    mask_key_blocks(text, "--BEGIN ");
    mask_key_blocks(text, "-- BEGIN SSH2");
    mask_key_blocks(text, "Private-Lines: ");
    mask_url_credentials(text);
    mask_logins(text);
    mask_known_tokens(text);
    secret_mask_values(language, text);
}

const char *secret_view(struct secret_window *window, const char *text, struct quoted comment,
                        size_t offset, size_t size)
{
    if (!window->masked.bytes || offset < window->start || offset + size > window->trusted_end) {
        size_t end = offset + size + 3 * WINDOW_MARGIN;

        window->start =
            offset > comment.start + WINDOW_MARGIN ? offset - WINDOW_MARGIN : comment.start;
        window->trusted_end = end < comment.end ? end - WINDOW_MARGIN : comment.end;
        end = end < comment.end ? end : comment.end;
        buffer_truncate(&window->masked, 0);
        buffer_add(&window->masked, text + window->start, end - window->start);
        secret_mask(NULL, window->masked.bytes);
    }
    return window->masked.bytes + (offset - window->start);
}

const char *secret_shown_name(struct arena *arena, const char *name)
{
    struct buffer whole = {0}, part = {0};

    /* Part by part, so that a file's name reads the same with or without its folders. */
    while (*name) {
        size_t size = strcspn(name, "/");

        buffer_truncate(&part, 0);
        text_clean(&part, name, size);
        if (part.size > MIN_TOKEN_BODY)
            mask_known_tokens(part.bytes);
        buffer_printf(&whole, "%s%s", buffer_text(&part), name[size] ? "/" : "");
        name += size + (name[size] != '\0');
    }

    const char *shown = arena_text(arena, buffer_text(&whole));
    buffer_free(&whole);
    buffer_free(&part);
    return shown;
}
