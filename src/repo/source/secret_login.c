/* Passwords that have no name, and are known by their place: mysql -pswordfish. */
#include "repo/source/secret.h"

#include "base/text.h"
#include "literal.h"
#include "repo/source/address.h"
#include "repo/source/ascii.h"

/* What parts the words of a command, be it typed out or a list of strings. */
#define BREAKS " \t\n\"'`,\\"

enum { MAX_COMMAND_SIZE = 400, MAX_PASSWORD_SIZE = 128 };

enum option_form {
    FORM_PLAIN,      /* -p PASSWORD, or joined */
    FORM_JOINED,     /* -pPASSWORD; a word after a space is something else */
    FORM_AFTER_USER, /* -u USER:PASSWORD */
    FORM_QUOTED,     /* in words that prose uses too */
};

static const struct command {
    const char *names, *options;
    enum option_form form;
} COMMANDS[] = {
    {"curl", "-u -U --user --proxy-user", FORM_AFTER_USER},
    {"smbclient", "-U", FORM_AFTER_USER},
    {"mysql mysqladmin mysqldump mysqlimport mariadb 7z 7za unrar", "-p", FORM_JOINED},
    {"sshpass login mongo mongosh mongodump mongorestore", "-p", FORM_PLAIN},
    {"sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub ipmitool", "-P", FORM_PLAIN},
    {"redis", "-a", FORM_PLAIN},
    {"ldapadd ldapmodify ldapsearch", "-w", FORM_PLAIN},
    {"IDENTIFIED", "BY", FORM_PLAIN},
    {"identified", "by", FORM_QUOTED},
};

/* The ends of names whose second argument is a password, and of those that may take one. */
static const char *const LOGIN_NAMES[] = {"auth",  "authenticate", "credential", "credentials",
                                          "login", "logon",        "signin",     "sign_in"};
static const char *const CONNECTION_NAMES[] = {"connect", "connection", "mysqli", "pdo"};

static size_t span_without(const char *at, const char *stops)
{
    size_t size = 0;

    while (size < MAX_PASSWORD_SIZE && at[size] && !is_one_of(at[size], stops))
        size++;
    return size;
}

/* A variable or a placeholder gives nothing away. */
static void mask_password(char *value, size_t size)
{
    if (size > 1 && *value != '$' && !literal_is_template(value))
        memset(value, SECRET_MASK, size);
}

static void mask_option_value(char *option_end, enum option_form form)
{
    char *value = option_end + strspn(option_end, form == FORM_JOINED ? "\"'" : BREAKS "=");
    bool is_quoted = is_one_of(value[-1], "\"'");
    size_t size = span_without(value, is_quoted ? (char[]){value[-1], '\n', '\0'} : " \t\n\"'`;");
    size_t user = form == FORM_AFTER_USER ? span_without(value, ":%") + 1 : 0;

    if (user < size && !is_one_of(*value, " ,)]") && (is_quoted || form != FORM_QUOTED))
        mask_password(value + user, size - user);
}

/* The size of the command's option at `at`, or 0. A one-letter option may be joined to its value.
 */
static size_t option_size(const struct command *command, const char *at)
{
    size_t size = at[0] == '-' && is_letter(at[1]) ? 2 : span_without(at, BREAKS "=");

    if (is_listed(command->options, at, size))
        return size;
    if (command->form != FORM_AFTER_USER || at[0] != '-')
        return 0;

    size_t bundle = 1 + word_length(at + 1); /* as in curl -su */
    return is_listed(command->options, (char[]){'-', at[bundle - 1]}, 2) ? bundle : 0;
}

/*
 * Whether the option at `option` is the command's own: the first of its kind after the name, as
 * -p 22 is not in sshpass -p swordfish ssh -p 22.
 */
static bool follows_command(const struct command *command, const char *text, const char *option)
{
    for (const char *at = option - 1; at >= text && option - at < MAX_COMMAND_SIZE; at--) {
        char before = (char)(at > text ? at[-1] : '\n');

        if (is_one_of(*at, ";|") || (*at == '\n' && !is_one_of(before, "\\,")))
            return false;
        if (is_word(before))
            continue;
        if (is_listed(command->names, at, word_length(at)))
            return true;
        if (is_one_of(before, BREAKS) && option_size(command, at) > 0)
            return false;
    }
    return false;
}

static void mask_option(const char *text, char *option)
{
    if (option == text || !is_one_of(option[-1], BREAKS))
        return;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        size_t size = option_size(&COMMANDS[i], option);

        if (size > 0 && follows_command(&COMMANDS[i], text, option))
            mask_option_value(option + size, COMMANDS[i].form);
    }
}

/* Whether what stands from `text` to `end` ends in one of the names, in any letter case. */
static bool ends_in(const char *text, const char *end, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        size_t size = strlen(names[i]);

        if (size <= (size_t)(end - text) && has_phrase(end - size, size, names[i]))
            return true;
    }
    return false;
}

/* login("bob", "swordfish"), auth=("bob", "swordfish") and connect(host, "bob", "hunter2"). */
static void mask_arguments(const char *text, char *bracket)
{
    struct literal_list list = literal_list_at(bracket + 1, 1);
    const char *end = bracket;

    while (end > text && (end[-1] == ' ' || end[-1] == '='))
        end--;

    bool is_login = ends_in(text, end, LOGIN_NAMES, COUNT_OF(LOGIN_NAMES));
    if (!is_login && !ends_in(text, end, CONNECTION_NAMES, COUNT_OF(CONNECTION_NAMES)))
        return;
    while (literal_next(&list))
        if (list.before == ',' && list.depth == 1 &&
            (is_login || literal_looks_secret(list.value, list.size, false)))
            literal_mask_item(&list);
}

static bool has_port(const char *host)
{
    size_t size = word_length(host);

    return size > 0 && host[size] == ':' && is_digit(host[size + 1]);
}

/* The character between user and password in what stands from `start` to the '@' at `sign`. */
static char find_divider(const char *start, const char *sign)
{
    const char *host = sign + 1;
    size_t size = (size_t)(sign - start);

    if (has_phrase(start, size, "mailto:") || has_phrase(start, size, "://"))
        return '\0';
    if (has_phrase(start, size, "jdbc:") || (!memchr(start, ':', size) && has_port(host)))
        return '/';
    return address_is_host(host) || has_port(host) || text_starts_with(host, "tcp(") ||
                   text_starts_with(host, "unix(") || *host == '/'
               ? ':'
               : '\0';
}

/* An address with no scheme: root:swordfish@tcp(host), or Oracle's scott/tiger@host:1521. */
static void mask_address(const char *text, char *sign)
{
    char *start = sign;

    while (start > text && sign - start < MAX_PASSWORD_SIZE && !is_one_of(start[-1], " \t\n\"'`"))
        start--;

    char *divider = memchr(start, find_divider(start, sign), (size_t)(sign - start));
    if (divider && divider > start && is_word(divider[-1]))
        mask_password(divider + 1, (size_t)(sign - divider - 1));
}

/* Only the few places that can announce a password are looked into. */
void secret_mask_logins(char *text)
{
    for (char *at = text; *(at += strcspn(at, "(@-Yy")); at++) {
        if (*at == '(')
            mask_arguments(text, at);
        else if (*at == '@')
            mask_address(text, at);
        else if (*at == '-')
            mask_option(text, at);
        else if (at > text && to_lower(at[-1]) == 'b')
            mask_option(text, at - 1); /* SQL's BY */
    }
}
