/* What the terminal can show, as terminfo and the environment tell it. */
#include "probe.h"

#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "builtin.h"
#include "term/term.h"

/* Last, because its macros take such names as `lines` and `bell`. */
#include <curses.h>
#include <term.h>

#define CURE "set it to one such as xterm-256color, or play with --text"

/* What an entry says of its terminal. */
struct abilities {
    bool is_known, moves_cursor;
    int colors;
};

static char chosen[128];

/* The variable's value, unless it is unset or empty. */
static const char *setting(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? value : NULL;
}

bool term_is_present(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* Containers and SSH often ask for a UTF-8 locale that is not installed. */
static bool adopt_utf8_locale(void)
{
    const char *wanted = setting("LC_ALL") ? setting("LC_ALL") : setting("LC_CTYPE");

    wanted = wanted ? wanted : setting("LANG");
    if (!setlocale(LC_CTYPE, "") && wanted && (strstr(wanted, "UTF") || strstr(wanted, "utf")) &&
        !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8"); /* macOS may have no C.UTF-8 */
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* COLORFGBG ends in the background's number among the sixteen colours. */
static enum theme background_theme(void)
{
    const char *colors = setting("COLORFGBG");
    const char *last = colors ? strrchr(colors, ';') : NULL;
    char *end = NULL;
    long background = last ? strtol(last + 1, &end, 10) : -1;

    if (background < 0 || background > 15 || end == last + 1)
        return THEME_AUTO;
    return background == 7 || background > 8 ? THEME_LIGHT : THEME_DARK;
}

static struct abilities look_up(const char *name)
{
    int found = 0;

    /* Curses refuses the entry of a printer, though it has found it. */
    if (setupterm(name, STDOUT_FILENO, &found) != OK)
        return (struct abilities){.is_known = found == 1};

    struct abilities abilities = {true, cursor_address != NULL, tigetnum("colors")};
    del_curterm(cur_term);
    return abilities;
}

/* Chooses the entry, if there is one. */
static bool choose(const char *name, struct abilities *abilities)
{
    struct abilities found = look_up(name);

    if (found.is_known) {
        *abilities = found;
        snprintf(chosen, sizeof chosen, "%s", name);
    }
    return found.is_known;
}

/* These are no screens, whether or not the machine has an entry to say so. */
static bool is_no_screen(const char *name)
{
    return text_starts_with(name, "dumb") || strcmp(name, "unknown") == 0;
}

/* Some builds of curses ignore the environment for root, and so do not find our own entry. */
static bool choose_xterm(struct abilities *abilities)
{
    return choose(builtin_offer(BUILTIN_256), abilities) || choose("xterm-256color", abilities);
}

/* GNU screen, which sets STY, passes on the promise of the terminal around it without keeping it.
 */
static bool offers_rgb(struct abilities abilities)
{
    const char *promise = setting("STY") ? NULL : setting("COLORTERM");

    return abilities.colors > 256 ||
           (abilities.colors >= 8 && promise &&
            (strcmp(promise, "truecolor") == 0 || strcmp(promise, "24bit") == 0));
}

static void describe(struct ui_settings *settings, const char *name, int colors)
{
    bool is_dec = text_starts_with(name, "vt") && isdigit((unsigned char)name[2]);

    settings->depth = colors >= 256 ? DEPTH_256 : colors >= 8 ? DEPTH_8 : DEPTH_NONE;
    settings->has_rgb = colors > 256;
    settings->unicode = adopt_utf8_locale() && !is_dec;
    if (settings->theme == THEME_AUTO)
        settings->theme = background_theme();
}

bool term_probe(struct ui_settings *settings, struct error *error)
{
    const char *name = setting("TERM");
    struct abilities abilities = {0};

    if (!name)
        return error_set(error, "TERM is not set; " CURE);
    if (!choose(name, &abilities) && !is_no_screen(name)) {
        if (!choose_xterm(&abilities))
            return error_set(error, "TERM names an unknown terminal, '%.60s'; " CURE, name);
        error_set(error, "this machine has no terminfo entry for '%.60s'; treating it as an xterm",
                  name);
    }
    if (!abilities.moves_cursor)
        return error_set(error, "TERM names a terminal that cannot move its cursor, '%.60s'; " CURE,
                         name);
    if (setting("NO_COLOR"))
        abilities.colors = 0;
    if (offers_rgb(abilities))
        choose(builtin_offer(BUILTIN_RGB), &abilities);
    describe(settings, name, abilities.colors);
    return true;
}

const char *probe_entry(void)
{
    return chosen;
}
