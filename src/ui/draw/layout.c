#include "ui/draw/layout.h"

enum {
    COMPACT_BELOW = 70, /* columns */
    WIDE_FROM = 120,
    TALL_FROM = 36, /* rows */
    BAR_MAP_ROWS = 21,
    SIDEBAR_WIDTH = 22,
    WIDE_SIDEBAR_WIDTH = 32,
    ROOMY_FROM = 150,
    ROOMY_SIDEBAR_WIDTH = 26, /* beside a reader */
    READER_WIDTH = 40,        /* at WIDE_FROM, which leaves the map the width of the widest room */
    WIDEST_READER = 88,
    MARGIN_ACROSS = 9, /* the camera scrolls when its focus is nearer the edge than this */
    MARGIN_DOWN = 5,
};

static struct rect take_top(struct rect *rest, int rows)
{
    struct rect taken = {rest->x, rest->y, rest->width, rows};

    rest->y += rows;
    rest->height -= rows;
    return taken;
}

static struct rect take_bottom(struct rect *rest, int rows)
{
    rest->height -= rows;
    return (struct rect){rest->x, rest->y + rest->height, rest->width, rows};
}

static int message_rows(struct rect screen)
{
    return screen.height >= TALL_FROM ? 4 : 2;
}

static void lay_out_compact(struct screen_layout *layout, struct rect rest, enum screen_style style)
{
    layout->keys = take_bottom(&rest, 1);
    layout->messages = take_bottom(&rest, message_rows(rest));
    layout->panel = rest;
    layout->status = take_top(&rest, 1);
    if (style != SCREEN_PLAIN)
        layout->place = take_top(&rest, 1);
    layout->foes = take_bottom(&rest, 1);
    layout->map = rest;
}

/* The whole map comes first: the place is written over its top wall, unless a row is to spare. */
static void lay_out_bar(struct screen_layout *layout, struct rect rest, bool needs_keys)
{
    int spare = rest.height - BAR_MAP_ROWS - 3;

    if (spare >= 2 || needs_keys)
        layout->keys = take_bottom(&rest, 1);
    layout->messages = take_bottom(&rest, message_rows(rest));
    layout->status = take_bottom(&rest, 1);
    if (layout->keys.height == 0)
        layout->keys = layout->status;
    layout->panel = rest;
    layout->place = spare >= 1 ? take_top(&rest, 1) : (struct rect){0, 0, rest.width, 1};
    layout->map = rest;
}

static void lay_out_plain(struct screen_layout *layout, struct rect rest)
{
    layout->messages = take_top(&rest, 1);
    layout->keys = take_bottom(&rest, 1);
    layout->status = take_bottom(&rest, 1);
    layout->map = layout->panel = rest;
}

static struct rect take_right(struct rect *rest, int columns)
{
    rest->width -= columns;
    return (struct rect){rest->x + rest->width, rest->y, columns, rest->height};
}

static void lay_out_sidebar(struct screen_layout *layout, struct rect rest, bool needs_reader)
{
    int screen_width = rest.width;
    int width = screen_width >= WIDE_FROM ? WIDE_SIDEBAR_WIDTH : SIDEBAR_WIDTH;

    layout->keys = take_bottom(&rest, 1);
    if (needs_reader && screen_width >= WIDE_FROM) {
        layout->reader = take_right(
            &rest, min_int(READER_WIDTH + (screen_width - WIDE_FROM) / 2, WIDEST_READER));
        width = screen_width >= ROOMY_FROM ? ROOMY_SIDEBAR_WIDTH : SIDEBAR_WIDTH;
    }
    layout->sidebar = take_right(&rest, width);
    layout->messages = take_bottom(&rest, message_rows(rest));
    layout->panel = (struct rect){0, 0, screen_width, rest.height};
    layout->place = take_top(&rest, 1);
    layout->map = rest;
}

bool layout_is_compact(int width)
{
    return width < COMPACT_BELOW;
}

struct screen_layout screen_layout(int width, int height, enum screen_style style, unsigned needs)
{
    struct screen_layout layout = {.is_compact = layout_is_compact(width)};
    struct rect screen = {0, 0, width, height};

    if (layout.is_compact)
        lay_out_compact(&layout, screen, style);
    else if (style == SCREEN_BAR)
        lay_out_bar(&layout, screen, needs & NEEDS_KEYS);
    else if (style == SCREEN_PLAIN)
        lay_out_plain(&layout, screen);
    else
        lay_out_sidebar(&layout, screen, needs & NEEDS_READER);
    return layout;
}

struct rect lens_view(const struct lens *lens)
{
    return (struct rect){lens->origin.x, lens->origin.y,
                         lens->screen.width / lens->stretch * lens->scale.x,
                         lens->screen.height * lens->scale.y};
}

struct point lens_to_map(const struct lens *lens, struct point at)
{
    return (struct point){lens->origin.x + (at.x - lens->screen.x) / lens->stretch * lens->scale.x,
                          lens->origin.y + (at.y - lens->screen.y) * lens->scale.y};
}

/* A scroll redraws the whole map, so it goes all the way to the centre and is seldom needed. */
static int follow(int origin, int span, int focus, int size, int margin)
{
    if (size <= span)
        return -(span - size) / 2;
    margin = min_int(margin, span / 3);
    if (focus < origin + margin || focus >= origin + span - margin)
        origin = focus - span / 2;
    return clamp_int(origin, 0, size - span);
}

void lens_follow(struct lens *lens, struct point focus, struct point size)
{
    struct rect view = lens_view(lens);

    lens->origin.x = follow(view.x, view.width, focus.x, size.x, MARGIN_ACROSS);
    lens->origin.y = follow(view.y, view.height, focus.y, size.y, MARGIN_DOWN);
}

static int frame(int origin, int span, int start, int length, int size)
{
    if (size <= span)
        return -(span - size) / 2;
    if (start >= origin && start + length <= origin + span)
        return origin;
    return clamp_int(start - (span - length) / 2, 0, size - span);
}

void lens_frame(struct lens *lens, struct rect room, struct point focus, struct point size)
{
    struct rect view = lens_view(lens);

    lens_follow(lens, focus, size);
    if (room.width <= view.width)
        lens->origin.x = frame(view.x, view.width, room.x, room.width, size.x);
    if (room.height <= view.height)
        lens->origin.y = frame(view.y, view.height, room.y, room.height, size.y);
}

void lens_include(struct lens *lens, struct point cell)
{
    struct rect view = lens_view(lens);

    lens->origin.x = clamp_int(view.x, cell.x - view.width + 1, cell.x);
    lens->origin.y = clamp_int(view.y, cell.y - view.height + 1, cell.y);
}

struct lens lens_fit(struct rect screen, struct rect area)
{
    struct lens lens = {.screen = screen, .stretch = 1};

    lens.scale.x = max_int(1, (area.width + screen.width - 1) / screen.width);
    lens.scale.y = max_int(1, (area.height + screen.height - 1) / screen.height);

    struct rect view = lens_view(&lens);
    lens.origin.x = area.x - (view.width - area.width) / 2;
    lens.origin.y = area.y - (view.height - area.height) / 2;
    return lens;
}
