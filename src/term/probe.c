/* What the terminal can show, as terminfo and the environment tell it. */
#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "term/term.h"

/* Last, because its macros take such names as `lines` and `bell`. */
#include <curses.h>
#include <term.h>

#define CURE "set it to one such as xterm-256color, or play with --text"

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
    if (!setlocale(LC_CTYPE, "") && wanted && (strstr(wanted, "UTF") || strstr(wanted, "utf")))
        setlocale(LC_CTYPE, "C.UTF-8");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static enum color_depth color_depth(void)
{
    /* A direct-colour entry reads all but the first eight numbers as RGB. */
    if (setting("NO_COLOR") || max_colors < 8)
        return DEPTH_NONE;
    return max_colors == 256 ? DEPTH_256 : DEPTH_8;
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

bool term_probe(struct ui_settings *settings, struct error *error)
{
    const char *name = setting("TERM");
    int found;

    if (!name)
        return error_set(error, "TERM is not set; " CURE);
    if (setupterm(name, STDOUT_FILENO, &found) != OK)
        return error_set(error, "TERM names an unknown terminal, '%.60s'; " CURE, name);

    bool moves_cursor = cursor_address != NULL;
    settings->depth = color_depth();
    settings->unicode = adopt_utf8_locale() && !text_starts_with(name, "vt");
    if (settings->theme == THEME_AUTO)
        settings->theme = background_theme();
    del_curterm(cur_term);
    return moves_cursor ||
           error_set(error, "TERM names a terminal that cannot move its cursor, '%.60s'; " CURE,
                     name);
}
