#include "ui/hud/palette.h"

/* What the ground makes of a named colour, in xterm's palette. */
struct hue {
    int16_t tint, on_tint; /* lit terrain, and what is written on it */
    int16_t faded;         /* remembered terrain, and a glyph on the tint that need not shout */
    int16_t wall;
};

struct shades {
    int16_t floor, dot, sunken;
    int16_t faded_floor, faded_dot, faded_code, faded_wall;
    int16_t pillar, pit;
    int16_t on_actor;
    struct hue hues[COLOR_NAME_COUNT];
};

static const struct shades DARK = {
    .floor = 234,
    .dot = 238,
    .sunken = 239,
    .faded_floor = 233,
    .faded_dot = 236,
    .faded_code = 242,
    .faded_wall = 238,
    .pillar = 238,
    .pit = 16,
    .on_actor = 16,
    .hues =
        {
            [COLOR_NAME_WHITE] = {237, 253, 244, 137},
            [COLOR_NAME_RED] = {52, 217, 95, 131},
            [COLOR_NAME_GREEN] = {22, 151, 65, 64},
            [COLOR_NAME_BLUE] = {17, 111, 60, 25},
            [COLOR_NAME_YELLOW] = {58, 229, 101, 143},
            [COLOR_NAME_CYAN] = {23, 159, 66, 37},
            [COLOR_NAME_MAGENTA] = {53, 219, 96, 133},
            [COLOR_NAME_ORANGE] = {94, 223, 137, 166},
            [COLOR_NAME_PURPLE] = {54, 183, 60, 97},
            [COLOR_NAME_GRAY] = {236, 247, 241, 243},
            [COLOR_NAME_PINK] = {89, 225, 96, 132},
            [COLOR_NAME_LIME] = {22, 192, 101, 106},
            [COLOR_NAME_TEAL] = {23, 122, 66, 30},
            [COLOR_NAME_BROWN] = {58, 223, 95, 94},
            [COLOR_NAME_SKY] = {24, 195, 67, 67},
            [COLOR_NAME_GOLD] = {58, 222, 101, 136},
        },
};

static const struct shades LIGHT = {
    .floor = 231,
    .dot = 251,
    .sunken = 251,
    .faded_floor = 255,
    .faded_dot = 252,
    .faded_code = 245,
    .faded_wall = 251,
    .pillar = 251,
    .pit = 248,
    .on_actor = 231,
    .hues =
        {
            [COLOR_NAME_WHITE] = {254, 236, 243, 137},
            [COLOR_NAME_RED] = {224, 88, 138, 167},
            [COLOR_NAME_GREEN] = {194, 22, 108, 71},
            [COLOR_NAME_BLUE] = {153, 18, 103, 68},
            [COLOR_NAME_YELLOW] = {229, 58, 143, 143},
            [COLOR_NAME_CYAN] = {159, 23, 73, 73},
            [COLOR_NAME_MAGENTA] = {225, 90, 139, 133},
            [COLOR_NAME_ORANGE] = {223, 94, 137, 173},
            [COLOR_NAME_PURPLE] = {189, 54, 103, 97},
            [COLOR_NAME_GRAY] = {254, 240, 246, 244},
            [COLOR_NAME_PINK] = {225, 89, 175, 175},
            [COLOR_NAME_LIME] = {193, 22, 107, 106},
            [COLOR_NAME_TEAL] = {158, 23, 73, 30},
            [COLOR_NAME_BROWN] = {187, 94, 138, 94},
            [COLOR_NAME_SKY] = {195, 24, 110, 74},
            [COLOR_NAME_GOLD] = {222, 58, 143, 178},
        },
};

bool palette_has_tints(const struct ui *ui)
{
    return ui->settings.depth == DEPTH_256 && ui->settings.theme != THEME_HIGH_CONTRAST;
}

static const struct shades *shades_of(const struct ui *ui)
{
    return ui->settings.theme == THEME_LIGHT ? &LIGHT : &DARK;
}

/* Where the ground is painted dark, what stands on it need not suit a light terminal. */
static struct style ink_on_ground(const struct ui *ui, enum ink ink)
{
    bool is_painted_dark = palette_has_tints(ui) && ui->settings.theme == THEME_AUTO;

    return is_painted_dark ? theme_style(ink, DEPTH_256, THEME_DARK) : ui->styles[ink];
}

/* A named colour where there are no tints. Bold is for actors. */
static struct style plain_color(const struct ui *ui, enum color color, bool is_lit)
{
    struct style style = ui->styles[ink_of_color(color)];

    style.attributes = is_lit ? 0 : ATTRIBUTE_DIM;
    return style;
}

struct style palette_wall(const struct ui *ui, enum color color, bool is_lit)
{
    const struct hue *hue = &shades_of(ui)->hues[color];

    if (!palette_has_tints(ui))
        return plain_color(ui, color, is_lit);
    return (struct style){is_lit ? hue->wall : shades_of(ui)->faded_wall, PALETTE_DEFAULT, 0};
}

struct style palette_floor(const struct ui *ui, bool is_lit)
{
    const struct shades *shades = shades_of(ui);

    if (!palette_has_tints(ui))
        return ui->styles[is_lit ? INK_FLOOR : INK_REMEMBERED];
    return is_lit ? (struct style){shades->dot, shades->floor, 0}
                  : (struct style){shades->faded_dot, shades->faded_floor, 0};
}

struct style palette_terrain(const struct ui *ui, enum color color, bool is_lit)
{
    const struct hue *hue = &shades_of(ui)->hues[color];

    if (!palette_has_tints(ui))
        return plain_color(ui, color, is_lit);
    return is_lit ? (struct style){hue->on_tint, hue->tint, 0}
                  : (struct style){hue->faded, shades_of(ui)->faded_floor, 0};
}

struct style palette_texture(const struct ui *ui, enum color color, bool is_lit)
{
    struct style style = palette_terrain(ui, color, is_lit);

    if (palette_has_tints(ui))
        style.foreground = shades_of(ui)->hues[color].faded;
    return style;
}

struct style palette_pillar(const struct ui *ui, enum color wall, bool is_lit)
{
    const struct shades *shades = shades_of(ui);

    if (!palette_has_tints(ui))
        return plain_color(ui, wall, is_lit);
    return is_lit ? (struct style){shades->hues[wall].on_tint, shades->pillar, 0}
                  : (struct style){shades->faded_code, shades->faded_dot, 0};
}

struct style palette_pit(const struct ui *ui, enum color color, bool is_lit)
{
    if (!palette_has_tints(ui))
        return plain_color(ui, color, is_lit);
    return (struct style){shades_of(ui)->hues[color].faded, shades_of(ui)->pit, 0};
}

struct style palette_ink(const struct ui *ui, enum ink ink)
{
    struct style style = ink_on_ground(ui, ink);

    style.background = palette_floor(ui, true).background;
    return style;
}

struct style palette_remembered_code(const struct ui *ui)
{
    if (!palette_has_tints(ui))
        return ui->styles[INK_REMEMBERED];
    return (struct style){shades_of(ui)->faded_code, shades_of(ui)->faded_floor, 0};
}

struct style palette_sunken_code(const struct ui *ui)
{
    return (struct style){shades_of(ui)->sunken, shades_of(ui)->floor, 0};
}

struct style palette_actor(const struct ui *ui, enum ink ink)
{
    struct style style = style_with(ink_on_ground(ui, ink), ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE);

    if (palette_has_tints(ui))
        style.background = shades_of(ui)->on_actor;
    return style;
}
