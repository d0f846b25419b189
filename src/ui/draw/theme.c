#include "ui/draw/theme.h"

enum { OWN = PALETTE_DEFAULT, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum {
    BOLD = ATTRIBUTE_BOLD,
    DIM = ATTRIBUTE_DIM,
    REVERSE = ATTRIBUTE_REVERSE,
    LOUD = BOLD | REVERSE,
    PURE_BLACK = 16,
};

struct recipe {
    int16_t rich[THEME_COUNT]; /* of 256, by theme: automatic, dark, light, high contrast */
    int16_t basic;             /* of 8 */
    uint16_t attributes;
    uint16_t stand_in; /* attributes that make up for having few colours, or none */
};

/* High contrast keeps to hues that stay apart in colour blindness: no red against green. */
static const struct recipe RECIPES[INK_COUNT] = {
    [INK_TEXT] = {{OWN, OWN, OWN, 231}, OWN, 0, 0},
    [INK_STRONG] = {{OWN, 231, 16, 231}, OWN, BOLD, 0},
    [INK_FAINT] = {{244, 245, 242, 250}, OWN, 0, DIM},
    [INK_FRAME] = {{242, 240, 247, 250}, OWN, 0, DIM},
    [INK_TITLE] = {{172, 221, 130, 227}, YELLOW, BOLD, 0},
    [INK_KEY] = {{32, 81, 25, 117}, CYAN, BOLD, 0},
    [INK_BUTTON] = {{67, 110, 25, 117}, CYAN, REVERSE, 0},
    [INK_SELECTED] = {{OWN, 153, 24, 231}, OWN, REVERSE, 0},
    [INK_GOOD] = {{34, 114, 28, 117}, GREEN, 0, 0},
    [INK_BAD] = {{167, 203, 160, 208}, RED, 0, BOLD},
    [INK_CAUTION] = {{172, 214, 130, 227}, YELLOW, 0, 0},
    [INK_ALERT] = {{196, 203, 160, 227}, RED, LOUD, 0},
    [INK_HINT] = {{31, 116, 24, 159}, CYAN, 0, 0},
    [INK_MANA] = {{33, 75, 26, 183}, BLUE, 0, 0},
    [INK_PLAYER] = {{OWN, 231, 16, 231}, OWN, LOUD, 0},
    [INK_STAIRS] = {{37, 87, 30, 117}, CYAN, LOUD, 0},
    [INK_DANGER] = {{196, 196, 160, 208}, RED, LOUD, 0},
    [INK_AIM] = {{178, 179, 136, 227}, YELLOW, REVERSE, 0},
    [INK_DOOR] = {{172, 215, 130, 227}, YELLOW, BOLD, 0},
    [INK_WALL_NEAR] = {{173, 223, 94, 231}, OWN, 0, 0},
    [INK_WALL] = {{137, 137, 137, 231}, OWN, 0, 0},
    [INK_FLOOR] = {{243, 242, 246, 246}, OWN, 0, 0},
    [INK_CORRIDOR] = {{137, 137, 137, 231}, OWN, 0, 0},
    [INK_REMEMBERED] = {{240, 239, 250, 243}, OWN, 0, DIM},
    [INK_CODE + SYNTAX_PLAIN] = {{246, 248, 240, 249}, OWN, 0, 0},
    [INK_CODE + SYNTAX_KEYWORD] = {{67, 103, 61, 249}, BLUE, 0, 0},
    [INK_CODE + SYNTAX_BRANCH] = {{67, 103, 61, 249}, BLUE, 0, 0},
    [INK_CODE + SYNTAX_LOOP] = {{67, 103, 61, 249}, BLUE, 0, 0},
    [INK_CODE + SYNTAX_RETURN] = {{67, 103, 61, 249}, BLUE, 0, 0},
    [INK_CODE + SYNTAX_THROW] = {{67, 103, 61, 249}, BLUE, 0, 0},
    [INK_CODE + SYNTAX_NUMBER] = {{246, 248, 240, 249}, OWN, 0, 0},
    [INK_CODE + SYNTAX_BLOCK] = {{246, 248, 240, 249}, OWN, 0, 0},
    [INK_CODE + SYNTAX_CALL] = {{246, 248, 240, 249}, OWN, 0, 0},
    [INK_CODE + SYNTAX_STRING] = {{101, 144, 101, 249}, OWN, 0, 0},
    [INK_CODE + SYNTAX_COMMENT] = {{65, 65, 65, 249}, GREEN, 0, 0},
    [INK_SYNTAX + SYNTAX_PLAIN] = {{OWN, 250, 237, 253}, OWN, 0, 0},
    [INK_SYNTAX + SYNTAX_KEYWORD] = {{133, 140, 91, 183}, MAGENTA, 0, 0},
    [INK_SYNTAX + SYNTAX_BRANCH] = {{133, 140, 91, 183}, MAGENTA, 0, 0},
    [INK_SYNTAX + SYNTAX_LOOP] = {{133, 140, 91, 183}, MAGENTA, 0, 0},
    [INK_SYNTAX + SYNTAX_RETURN] = {{133, 140, 91, 183}, MAGENTA, 0, 0},
    [INK_SYNTAX + SYNTAX_THROW] = {{133, 140, 91, 183}, MAGENTA, 0, 0},
    [INK_SYNTAX + SYNTAX_NUMBER] = {{173, 173, 130, 223}, OWN, 0, 0},
    [INK_SYNTAX + SYNTAX_BLOCK] = {{OWN, 250, 237, 253}, OWN, 0, 0},
    [INK_SYNTAX + SYNTAX_CALL] = {{137, 180, 94, 230}, OWN, 0, 0},
    [INK_SYNTAX + SYNTAX_STRING] = {{67, 110, 25, 153}, CYAN, 0, 0},
    [INK_SYNTAX + SYNTAX_COMMENT] = {{65, 108, 65, 249}, GREEN, 0, 0},
    [INK_COLOR + COLOR_NAME_WHITE] = {{OWN, 231, 16, 231}, OWN, BOLD, 0},
    [INK_COLOR + COLOR_NAME_RED] = {{196, 203, 160, 208}, RED, BOLD, 0},
    [INK_COLOR + COLOR_NAME_GREEN] = {{34, 83, 28, 86}, GREEN, BOLD, 0},
    [INK_COLOR + COLOR_NAME_BLUE] = {{33, 69, 21, 75}, BLUE, BOLD, 0},
    [INK_COLOR + COLOR_NAME_YELLOW] = {{178, 226, 136, 227}, YELLOW, BOLD, 0},
    [INK_COLOR + COLOR_NAME_CYAN] = {{38, 51, 31, 123}, CYAN, BOLD, 0},
    [INK_COLOR + COLOR_NAME_MAGENTA] = {{201, 207, 163, 213}, MAGENTA, BOLD, 0},
    [INK_COLOR + COLOR_NAME_ORANGE] = {{208, 208, 166, 214}, YELLOW, BOLD, 0},
    [INK_COLOR + COLOR_NAME_PURPLE] = {{135, 141, 91, 183}, MAGENTA, BOLD, 0},
    [INK_COLOR + COLOR_NAME_GRAY] = {{OWN, 253, 236, 255}, OWN, BOLD, 0},
    [INK_COLOR + COLOR_NAME_PINK] = {{205, 218, 162, 218}, MAGENTA, BOLD, 0},
    [INK_COLOR + COLOR_NAME_LIME] = {{70, 154, 64, 193}, GREEN, BOLD, 0},
    [INK_COLOR + COLOR_NAME_TEAL] = {{36, 43, 30, 80}, CYAN, BOLD, 0},
    [INK_COLOR + COLOR_NAME_BROWN] = {{130, 173, 94, 216}, YELLOW, BOLD, 0},
    [INK_COLOR + COLOR_NAME_SKY] = {{39, 117, 26, 153}, CYAN, BOLD, 0},
    [INK_COLOR + COLOR_NAME_GOLD] = {{178, 220, 130, 220}, YELLOW, BOLD, 0},
};

/* Of the eight colours, some vanish on each background. */
static int16_t basic_color(int16_t color, enum theme theme)
{
    if (theme == THEME_LIGHT)
        return color == YELLOW ? MAGENTA : color == CYAN ? BLUE : color;
    if (theme == THEME_HIGH_CONTRAST)
        return color == OWN ? WHITE : color == GREEN || color == BLUE ? CYAN : color;
    return color;
}

struct style theme_style(enum ink ink, enum color_depth depth, enum theme theme)
{
    const struct recipe *recipe = &RECIPES[ink];
    struct style style = {OWN, OWN, recipe->attributes};

    if (depth == DEPTH_256) {
        style.foreground = recipe->rich[theme];
        style.background = theme == THEME_HIGH_CONTRAST ? PURE_BLACK : OWN;
        return style;
    }
    if (depth == DEPTH_8) {
        style.foreground = basic_color(recipe->basic, theme);
        style.background = theme == THEME_HIGH_CONTRAST ? BLACK : OWN;
    }
    return style_with(style, recipe->stand_in);
}

void theme_mix(const struct ui_settings *settings, struct style styles[INK_COUNT])
{
    for (int ink = 0; ink < INK_COUNT; ink++)
        styles[ink] = theme_style((enum ink)ink, settings->depth, settings->theme);
}
