#include "sites.h"

#include "base/text.h"
#include "world/lines.h"

enum {
    BRIDGE = 3, /* of floor, at each end of a blank line */
    LONGEST_BLANK = 22,
    RING_MIN_WIDTH = 6,
    RING_MAX_WIDTH = 16,
    RING_MIN_HEIGHT = 3,
    RING_MAX_HEIGHT = 6,
};

/* One row of one room. */
struct cursor {
    const struct builder *builder;
    const struct chamber *chamber;
    struct rect area;
    int y;
};

static struct cursor cursor_at(const struct builder *builder, int room, int y)
{
    return (struct cursor){builder, &builder->draft->chambers[room], builder->map->rooms[room].area,
                           y};
}

static void add(struct sites *sites, struct site site)
{
    if (sites->count < SITES_MAX && site.cells.width > 0)
        sites->items[sites->count++] = site;
}

static struct rect span(struct cursor cursor, int column, int width)
{
    return (struct rect){cursor.area.x + column, cursor.area.y + cursor.y, width, 1};
}

/*
 * The columns that are floor in every row from `top` to `bottom`, as a rectangle in the room's box.
 */
static struct rect shared_floor(const struct chamber *chamber, int top, int bottom)
{
    int left = 0, right = chamber->width;

    for (int y = top; y <= bottom; y++) {
        left = max_int(left, chamber->rows[y].left);
        right = min_int(right, chamber->rows[y].right);
    }
    return (struct rect){left, top, right - left, bottom - top + 1};
}

static struct rect gap(struct cursor cursor, int longest)
{
    if (cursor.y == 0 || cursor.y == cursor.chamber->row_count - 1)
        return (struct rect){0};

    struct rect floor = shared_floor(cursor.chamber, cursor.y - 1, cursor.y + 1);
    int width = min_int(longest, floor.width - 2 * BRIDGE);
    return span(cursor,
                floor.x + BRIDGE +
                    rng_below(cursor.builder->rng, floor.width - 2 * BRIDGE - width + 1),
                width);
}

/* Round the lines that are indented under this one, with a lane of floor left on every side. */
static struct rect ring(struct cursor cursor, bool keeps_right)
{
    const struct chamber *chamber = cursor.chamber;
    int last = chamber->row_count - 2, bottom = cursor.y;

    while (bottom < last && (chamber->rows[bottom + 1].width == 0 ||
                             chamber->rows[bottom + 1].indent > chamber->rows[cursor.y].indent))
        bottom++;

    int top = clamp_int(cursor.y, 1, max_int(1, last - RING_MIN_HEIGHT + 1));
    bottom = clamp_int(bottom, top + RING_MIN_HEIGHT - 1, top + RING_MAX_HEIGHT - 1);
    if (bottom > last)
        return (struct rect){0};

    struct rect inside = rect_grow(shared_floor(chamber, top - 1, bottom + 1), -1);
    if (inside.width < RING_MIN_WIDTH)
        return (struct rect){0};

    int width = min_int(inside.width, RING_MAX_WIDTH);
    return (struct rect){cursor.area.x + inside.x + (keeps_right ? inside.width - width : 0),
                         cursor.area.y + top, width, inside.height};
}

static void add_tokens(struct sites *sites, struct cursor cursor, enum origin origin)
{
    const struct chamber_row *row = &cursor.chamber->rows[cursor.y];

    for (int start = 0, end = 0; start < row->width; start = end + 1) {
        for (end = start; end < row->width && origin_matches(origin, row->syntax[end]);)
            end++;
        if (end > start)
            add(sites,
                (struct site){origin == ORIGIN_LOOP ? ring(cursor, false)
                                                    : span(cursor, row->text + start, end - start),
                              NOWHERE});
    }
}

/* The cell before a passage's signature; NOWHERE if it is not shown, or is not for just anyone. */
static struct point find_definition(const struct builder *builder, int passage)
{
    const struct draft *draft = builder->draft;

    for (int room = 0; room < draft->count; room++) {
        struct cursor cursor = cursor_at(builder, room, 0);

        for (; cursor.chamber->passage == passage && room != draft->set_piece_room &&
               cursor.y < cursor.chamber->row_count;
             cursor.y++) {
            const struct chamber_row *row = &cursor.chamber->rows[cursor.y];

            if (row->line == builder->plan->file->passages[passage].signature)
                return (struct point){cursor.area.x + row->text - 1, cursor.area.y + cursor.y};
        }
    }
    return NOWHERE;
}

static int column_of(const char *text, int offset)
{
    int column = 0;

    for (const char *cursor = text; *cursor && cursor < text + offset;)
        column += line_glyph_width(text_next(&cursor));
    return column;
}

static void add_calls(struct sites *sites, struct cursor cursor)
{
    const struct chamber_row *row = &cursor.chamber->rows[cursor.y];

    if (row->line < 0)
        return;

    const struct passage *caller = &cursor.builder->plan->file->passages[cursor.chamber->passage];
    for (int i = 0; i < caller->call_count; i++) {
        const struct call *call = &caller->calls[i];

        if (call->line != row->line)
            continue;

        int start = column_of(caller->lines[call->line].text, call->offset);
        int end = min_int(row->width,
                          column_of(caller->lines[call->line].text, call->offset + call->length));
        struct point to = find_definition(cursor.builder, call->passage);
        if (to.x >= 0)
            add(sites, (struct site){span(cursor, row->text + start, end - start), to});
    }
}

static void shuffle(struct sites *sites, struct rng *rng)
{
    for (int i = sites->count - 1; i > 0; i--) {
        int other = rng_below(rng, i + 1);
        struct site site = sites->items[i];

        sites->items[i] = sites->items[other];
        sites->items[other] = site;
    }
}

void sites_find(const struct builder *builder, enum origin origin, struct sites *sites)
{
    sites->count = 0;
    for (int room = 0; room < builder->draft->count; room++) {
        for (struct cursor cursor = cursor_at(builder, room, 0);
             cursor.y < cursor.chamber->row_count; cursor.y++) {
            if (origin == ORIGIN_CALL)
                add_calls(sites, cursor);
            else if (origin != ORIGIN_BLANK)
                add_tokens(sites, cursor, origin);
            else if (cursor.chamber->rows[cursor.y].width == 0 &&
                     room != builder->draft->set_piece_room)
                add(sites, (struct site){gap(cursor, LONGEST_BLANK), NOWHERE});
        }
    }
    shuffle(sites, builder->rng);
}

/* What the code did not ask for keeps to the ends of lines, where it hides none of it. */
struct site site_invent(const struct builder *builder, enum origin origin, bool may_hide_code)
{
    int room = rng_below(builder->rng, builder->draft->count);
    struct cursor cursor =
        cursor_at(builder, room, rng_below(builder->rng, builder->draft->chambers[room].row_count));
    const struct chamber_row *row = &cursor.chamber->rows[cursor.y];
    bool keeps_clear = row->line >= 0 && row->width > 0 && !may_hide_code;
    int first = keeps_clear ? row->text + row->width + 1 : row->left + 1;
    int width = origin == ORIGIN_BLANK ? min_int(LONGEST_BLANK / 2, row->right - first - 1) : 1;

    if (origin == ORIGIN_LOOP)
        return (struct site){ring(cursor, true), NOWHERE};
    return (struct site){
        span(cursor, rng_between(builder->rng, first, max_int(first, row->right - 1 - width)),
             width),
        NOWHERE};
}
