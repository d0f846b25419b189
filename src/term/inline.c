#include "term/inline.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"

enum { BASIC_COLORS = 8, FOREGROUND = 30, BACKGROUND = 40 };

struct point inline_size(void)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return (struct point){80, 24};
    return (struct point){size.ws_col, size.ws_row};
}

static void add_color(struct buffer *out, int layer, int color)
{
    if (color >= BASIC_COLORS)
        buffer_printf(out, ";%d;5;%d", layer + BASIC_COLORS, color);
    else if (color != PALETTE_DEFAULT)
        buffer_printf(out, ";%d", layer + color);
}

static void change_style(struct buffer *out, struct style *current, struct style style)
{
    if (memcmp(current, &style, sizeof style) == 0)
        return;
    *current = style;
    buffer_printf(out, "\033[0%s%s%s%s", style.attributes & ATTRIBUTE_BOLD ? ";1" : "",
                  style.attributes & ATTRIBUTE_DIM ? ";2" : "",
                  style.attributes & ATTRIBUTE_UNDERLINE ? ";4" : "",
                  style.attributes & ATTRIBUTE_REVERSE ? ";7" : "");
    add_color(out, FOREGROUND, style.foreground);
    add_color(out, BACKGROUND, style.background);
    buffer_add_text(out, "m");
}

static void add_row(struct buffer *out, const struct cell *cells, int width)
{
    struct style current = STYLE_DEFAULT;

    while (width > 0 && cells[width - 1].glyph == ' ')
        width--;
    for (int x = 0; x < width; x++) {
        change_style(out, &current, cells[x].style);
        if (cells[x].glyph)
            text_add_glyph(out, cells[x].glyph);
        if (cells[x].mark)
            text_add_glyph(out, cells[x].mark);
    }
    change_style(out, &current, STYLE_DEFAULT);
    buffer_add_text(out, "\033[K\n");
}

/* One write, so that Ctrl-C cannot leave the cursor in the middle. */
static void print_over(const struct canvas *canvas, int rows_up)
{
    struct buffer out = {0};

    if (rows_up > 0)
        buffer_printf(&out, "\r\033[%dA", rows_up);
    for (int y = 0; y < canvas->height; y++)
        add_row(&out, canvas_cell(canvas, (struct point){0, y}), canvas->width);
    fwrite(buffer_text(&out), 1, out.size, stdout);
    fflush(stdout);
    buffer_free(&out);
}

void inline_print(const struct canvas *canvas)
{
    print_over(canvas, 0);
}

bool inline_replace(const struct canvas *canvas, int delay_ms)
{
    struct pollfd typing = {.fd = STDIN_FILENO, .events = POLLIN};

    /* A job in the background shares the screen with the shell. */
    if (canvas->height >= inline_size().y || tcgetpgrp(STDOUT_FILENO) != getpgrp() ||
        poll(&typing, 1, delay_ms) != 0)
        return false;
    print_over(canvas, canvas->height);
    return true;
}
