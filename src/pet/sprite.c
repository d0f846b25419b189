/*
 * A body is drawn with its two frames side by side, split by a semicolon; a row without one is the
 * same in both. The mood fills in the letters L, M and R and the digits 1, 2 and 3.
 */
#include <string.h>

#include "base/text.h"
#include "pet/pet_content.h"

static const char FACE_HOLES[] = "LMR", MARK_HOLES[] = "123";

/* A frame that is not given repeats the first, and a character that is not given is a space. */
static uint32_t pick(const text_list *frames, int frame, ptrdiff_t hole)
{
    const char *text = frames->count > 0 ? frames->items[frame % frames->count] : "";
    uint32_t glyph = text_next(&text);

    for (; hole > 0; hole--)
        glyph = text_next(&text);
    return glyph ? glyph : ' ';
}

static uint32_t fill_in(uint32_t glyph, const struct manner *manner, int frame)
{
    const char *face = glyph < 0x80 ? strchr(FACE_HOLES, (int)glyph) : NULL;
    const char *mark = glyph < 0x80 ? strchr(MARK_HOLES, (int)glyph) : NULL;

    if (face)
        return pick(&manner->faces, frame, face - FACE_HOLES);
    return mark ? pick(&manner->marks, frame, mark - MARK_HOLES) : glyph;
}

static bool compose_row(struct sprite *sprite, int frame, int row, const char *text,
                        const struct manner *manner)
{
    uint32_t *cells = sprite->cells[frame][row];
    const char *split = strchr(text, ';');
    uint32_t glyph;

    for (int x = 0; x < SPRITE_MAX_WIDTH; x++)
        cells[x] = ' ';
    if (split && frame > 0)
        text = split + 1;
    for (int x = 0; (glyph = text_next(&text)) && glyph != ';'; x++) {
        if (glyph == ' ')
            continue;
        glyph = fill_in(glyph, manner, frame);
        if (x >= SPRITE_MAX_WIDTH || text_glyph_width(glyph) != 1)
            return false;
        cells[x] = glyph;
        sprite->width = max_int(sprite->width, x + 1);
    }
    return true;
}

bool sprite_compose(struct sprite *sprite, const text_list *body, const struct manner *manner)
{
    *sprite = (struct sprite){.height = body->count};
    for (int frame = 0; frame < SPRITE_FRAMES; frame++)
        for (int row = 0; row < body->count; row++)
            if (!compose_row(sprite, frame, row, body->items[row], manner))
                return false;
    return true;
}

void sprite_add_row(struct buffer *out, const struct sprite *sprite, int frame, int row)
{
    for (int x = 0; x < sprite->width; x++)
        text_add_glyph(out, sprite->cells[frame][row][x]);
}
