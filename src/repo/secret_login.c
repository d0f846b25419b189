/* Passwords that have no name, and are known by their place: mysql -pswordfish. */
#include "secret.h"

#include "address.h"
#include "ascii.h"
#include "base/text.h"
#include "literal.h"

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

    return is_listed(command->options, at, size) ? size : 0;
}

/* Only the first such option is the command's own: sshpass -p swordfish ssh -p 22. */
static void mask_command(const struct command *command, char *name_end)
{
    for (char *at = name_end; *at && at - name_end < MAX_COMMAND_SIZE; at++) {
        if (is_one_of(*at, ";|") || (*at == '\n' && !is_one_of(at[-1], "\\,")))
            return;

        size_t size = is_one_of(at[-1], BREAKS) ? option_size(command, at) : 0;
        if (size > 0) {
            mask_option_value(at + size, command->form);
            return;
        }
    }
}

static bool ends_in_one_of(const char *name, size_t size, const char *const *endings, int count)
{
    for (int i = 0; i < count; i++) {
        size_t ending = strlen(endings[i]);

        if (ending <= size && has_phrase(name + size - ending, ending, endings[i]))
            return true;
    }
    return false;
}

/* login("bob", "swordfish"), auth=("bob", "swordfish") and connect(host, "bob", "hunter2"). */
static void mask_arguments(const char *name, size_t size, char *arguments)
{
    bool is_login = ends_in_one_of(name, size, LOGIN_NAMES, COUNT_OF(LOGIN_NAMES));
    struct literal_list list = literal_list_at(arguments, 1);

    if (!is_login && !ends_in_one_of(name, size, CONNECTION_NAMES, COUNT_OF(CONNECTION_NAMES)))
        return;
    while (literal_next(&list))
        if (list.before == ',' && list.depth == 1 && !literal_is_template(list.value) &&
            (is_login || literal_looks_secret(list.value, list.size, false)))
            literal_mask(list.open);
}

static void mask_after_word(char *word, size_t size)
{
    char *next = word + size + strspn(word + size, " =");

    if (*next == '(')
        mask_arguments(word, size, next + 1);
    else if (is_one_of(word[size], " \"'-"))
        for (int i = 0; i < COUNT_OF(COMMANDS); i++)
            if (is_listed(COMMANDS[i].names, word, size))
                mask_command(&COMMANDS[i], word + size);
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

void secret_mask_logins(char *text)
{
    for (char *at = text; *at;) {
        size_t size = word_length(at);

        if (size > 1)
            mask_after_word(at, size);
        else if (*at == '@')
            mask_address(text, at);
        at += size > 0 ? size : 1;
    }
}
