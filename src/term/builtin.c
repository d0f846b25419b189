/*
 * Curses takes a terminal's description only from a database. But wherever it would accept a folder
 * of them, it also accepts "hex:" and the bytes of one compiled entry. So we compile ours, in the
 * format of term(5), and put it first in TERMINFO_DIRS until curses has read it.
 */
#include "builtin.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/memory.h"

/* Last, because its macros take such names as `lines` and `bell`. */
#include <curses.h>
#include <term.h>

#define PLACES "TERMINFO_DIRS"
#define RGB_OF_PARAMETER "2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d"

enum { MAGIC = 01036, ABSENT = -1, PAIRS = 1 << 16, RGB_COLORS = 1 << 24 };

static const struct entry {
    const char *name;
    int colors;
    const char *foreground, *background;
} ENTRIES[BUILTIN_COUNT] = {
    [BUILTIN_256] = {"dungeon-256color", 256, "\033[38;5;%p1%dm", "\033[48;5;%p1%dm"},
    [BUILTIN_RGB] = {"dungeon-direct", RGB_COLORS, "\033[38;" RGB_OF_PARAMETER "m",
                     "\033[48;" RGB_OF_PARAMETER "m"},
};

/* The part of xterm that all its imitators have, tmux among them. */
static const char *const FLAGS[] = {"am", "xenl", "msgr"};
static const char *const STRINGS[][2] = {
    {"clear", "\033[H\033[2J"},
    {"ed", "\033[J"},
    {"el", "\033[K"},
    {"ech", "\033[%p1%dX"},
    {"cr", "\r"},
    {"cup", "\033[%i%p1%d;%p2%dH"},
    {"cub1", "\b"},
    {"cuf1", "\033[C"},
    {"cuu1", "\033[A"},
    {"cub", "\033[%p1%dD"},
    {"cuf", "\033[%p1%dC"},
    {"cuu", "\033[%p1%dA"},
    {"cud", "\033[%p1%dB"},
    {"smam", "\033[?7h"},
    {"rmam", "\033[?7l"},
    {"smcup", "\033[?1049h"},
    {"rmcup", "\033[?1049l"},
    {"civis", "\033[?25l"},
    {"cnorm", "\033[?25h"},
    {"sgr0", "\033[m"},
    {"op", "\033[39;49m"},
    {"bold", "\033[1m"},
    {"dim", "\033[2m"},
    {"smul", "\033[4m"},
    {"rmul", "\033[24m"},
    {"rev", "\033[7m"},
};

/* An extension with the one flag RGB: five counts, the flag and its padding, and its name. */
static const char RGB_EXTENSION[] = "\1\0\0\0\0\0\1\0\4\0"
                                    "\1\0"
                                    "\0\0RGB";

static bool is_offering;
static char *users_places; /* TERMINFO_DIRS as we found it, or NULL */

static bool has_flag(const char *name)
{
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (strcmp(name, FLAGS[i]) == 0)
            return true;
    return false;
}

static int number_of(const struct entry *entry, const char *name)
{
    return strcmp(name, "colors") == 0  ? entry->colors
           : strcmp(name, "pairs") == 0 ? PAIRS
                                        : ABSENT;
}

static const char *string_of(const struct entry *entry, const char *name)
{
    for (int i = 0; i < COUNT_OF(STRINGS); i++)
        if (strcmp(name, STRINGS[i][0]) == 0)
            return STRINGS[i][1];
    return strcmp(name, "setaf") == 0   ? entry->foreground
           : strcmp(name, "setab") == 0 ? entry->background
                                        : NULL;
}

/* The format is little-endian on every machine. */
static void add_integer(struct buffer *out, int value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buffer_add_u8(out, (uint8_t)((uint32_t)value >> 8 * i));
}

static void make_even(struct buffer *out)
{
    if (out->size % 2)
        buffer_add_u8(out, 0);
}

/* Each section has a value for every capability, in the order of curses' own lists of names. */
static void compile(struct buffer *out, const struct entry *entry)
{
    struct buffer body = {0}, table = {0};
    int flags = 0, numbers = 0, strings = 0;

    buffer_add(&body, entry->name, strlen(entry->name) + 1);
    for (; boolnames[flags]; flags++)
        buffer_add_u8(&body, has_flag(boolnames[flags]));
    make_even(&body);
    for (; numnames[numbers]; numbers++)
        add_integer(&body, number_of(entry, numnames[numbers]), sizeof(int32_t));
    for (; strnames[strings]; strings++) {
        const char *text = string_of(entry, strnames[strings]);

        add_integer(&body, text ? (int)table.size : ABSENT, sizeof(int16_t));
        if (text)
            buffer_add(&table, text, strlen(text) + 1);
    }

    int header[] = {MAGIC, (int)strlen(entry->name) + 1, flags, numbers, strings, (int)table.size};
    for (int i = 0; i < COUNT_OF(header); i++)
        add_integer(out, header[i], sizeof(int16_t));
    buffer_add(out, body.bytes, body.size);
    buffer_add(out, table.bytes, table.size);
    make_even(out);
    if (entry->colors == RGB_COLORS)
        buffer_add(out, RGB_EXTENSION, sizeof RGB_EXTENSION);
    buffer_free(&body);
    buffer_free(&table);
}

const char *builtin_offer(enum builtin kind)
{
    const char *others = getenv(PLACES);
    struct buffer compiled = {0}, places = {0};

    if (!is_offering && others)
        users_places = memory_copy_text(others);
    is_offering = true;
    compile(&compiled, &ENTRIES[kind]);
    buffer_add_text(&places, "hex:");
    for (size_t i = 0; i < compiled.size; i++)
        buffer_printf(&places, "%02X", (uint8_t)compiled.bytes[i]);
    if (others)
        buffer_printf(&places, ":%s", others);
    setenv(PLACES, buffer_text(&places), true);
    buffer_free(&compiled);
    buffer_free(&places);
    return ENTRIES[kind].name;
}

void builtin_withdraw(void)
{
    if (users_places)
        setenv(PLACES, users_places, true);
    else if (is_offering)
        unsetenv(PLACES);
    free(users_places);
    users_places = NULL;
    is_offering = false;
}
