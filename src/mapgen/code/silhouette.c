/*
 * A room is its function's silhouette: indentation shapes the left wall, and the line ends the
 * right. Drawn exactly, that is a comb that nobody could fight in, since a lone brace between two
 * long lines would be a wall across the room. So a notch is filled in unless it is several rows
 * tall, as water would lie between the long lines, and each row overlaps the next by a few cells at
 * least.
 */
#include <string.h>

#include "base/text.h"
#include "draft.h"
#include "world/lines.h"

enum {
    INDENT_CELLS = 2,
    MAX_LEVELS = 8,
    MARGIN = 3,        /* of floor, past the end of a line */
    LEAST_STEP = 4,    /* of the right wall, from one row to the next */
    NOTCH_ROWS = 3,    /* a notch of no more rows than this is filled in */
    COMMENT_ROWS = 3,  /* of a long comment, so many are shown */
    CLOSER_LENGTH = 3, /* a comment's last line is kept too, if it only closes it */
};

static bool is_comment(const struct passage *passage, int index)
{
    const struct code_line *line = &passage->lines[index];

    return index < passage->line_count && *line->text && line->syntax &&
           line->syntax[0] == SYNTAX_COMMENT;
}

static bool closes_comment(const struct passage *passage, int index)
{
    const char *text = passage->lines[index].text;

    return *text && strlen(text) <= CLOSER_LENGTH && !is_comment(passage, index + 1);
}

static bool holds_marker(const struct atlas_floor *file, const struct code_line *line)
{
    for (int i = 0; i < file->marker_count; i++)
        if (file->markers[i].line == line->number && strcmp(file->markers[i].path, file->path) == 0)
            return true;
    return false;
}

/* Lists the lines that rooms show: all but blank runs and, in a function, the bulk of long
 * comments. */
static int list_shown(const struct atlas_floor *file, const struct passage *passage, int *shown)
{
    int count = 0, comment_run = 0;

    for (int i = 0; i < passage->line_count; i++) {
        const struct code_line *line = &passage->lines[i];
        bool is_blank = !*line->text;

        if (!is_blank)
            comment_run = is_comment(passage, i) ? comment_run + 1 : 0;
        if (is_blank && (count == 0 || !*passage->lines[shown[count - 1]].text))
            continue;
        if (*passage->name && comment_run + is_blank > COMMENT_ROWS &&
            !closes_comment(passage, i) && !holds_marker(file, line))
            continue;
        shown[count++] = i;
    }
    return count;
}

static struct chamber_row row_of(const struct passage *passage, int index)
{
    const struct code_line *line = &passage->lines[index];
    struct chamber_row row = {.line = index, .indent = line->indent};

    /* Nearly all code is ASCII, which has a byte to each cell. */
    row.width = min_int((int)text_ascii_size(line->text), ROOM_MAX_WIDTH + 1);
    if (line->syntax)
        memcpy(row.syntax, line->syntax, (size_t)min_int(row.width, ROOM_MAX_WIDTH));
    for (const char *cursor = line->text + row.width; *cursor && row.width <= ROOM_MAX_WIDTH;) {
        uint8_t syntax = line->syntax ? line->syntax[cursor - line->text] : SYNTAX_PLAIN;

        for (int cells = line_glyph_width(text_next(&cursor)); cells > 0; cells--, row.width++)
            if (row.width < ROOM_MAX_WIDTH)
                row.syntax[row.width] = syntax;
    }
    return row;
}

/* Lists the different indentations in the room, and returns how many there are. */
static int list_indents(const struct chamber *chamber, int indents[ROOM_MAX_HEIGHT])
{
    int count = 0;

    for (const struct chamber_row *row = chamber->rows; row < chamber->rows + chamber->row_count;
         row++) {
        int index = 0;

        while (index < count && indents[index] != row->indent)
            index++;
        if (index == count && row->width > 0)
            indents[count++] = row->indent;
    }
    return count;
}

/* No row starts so deep that it would miss the shortest that there can be. */
static void place_text(struct chamber *chamber, int width, int least)
{
    int deepest = min_int(min_int(MAX_LEVELS * INDENT_CELLS, least - 2), width / 3);
    int indents[ROOM_MAX_HEIGHT], count = list_indents(chamber, indents);

    for (struct chamber_row *row = chamber->rows; row < chamber->rows + chamber->row_count; row++) {
        int level = 0; /* the number of shallower indentations, whatever their unit */

        for (int i = 0; i < count; i++)
            level += indents[i] < row->indent;
        row->text = 1 + min_int(level * INDENT_CELLS, deepest);
        row->is_cut = row->text + row->width > width - 1;
        row->width = min_int(row->width, width - 1 - row->text);
    }
}

/* The farthest that the text reaches on one side, in the rows from `y` on in the direction `step`.
 */
static int reach_from(const struct chamber *chamber, int y, int step, bool is_left)
{
    int reach = is_left ? -ROOM_MAX_WIDTH : 0;

    for (int i = 0; i <= NOTCH_ROWS && y >= 0 && y < chamber->row_count; i++, y += step) {
        const struct chamber_row *row = &chamber->rows[y];

        /* The left wall follows each step of the indentation, so it looks no farther than it must.
         */
        if (is_left && row->width > 0)
            return -row->text;
        if (row->width > 0)
            reach = max_int(reach, row->text + row->width);
    }
    return reach;
}

static void level_with(struct chamber_row *row, const struct chamber_row *neighbour)
{
    if (neighbour->right > row->right && neighbour->right - row->right < LEAST_STEP)
        row->right = neighbour->right;
}

/* Places the text of the rows, and draws the floor around it. */
static void chamber_outline(struct chamber *chamber, struct bounds bounds)
{
    int least = min_int(bounds.least_width, bounds.width);

    place_text(chamber, bounds.width, least);
    while (chamber->row_count < min_int(bounds.least_height, bounds.height))
        chamber->rows[chamber->row_count++] = (struct chamber_row){.line = -1, .text = 1};
    for (int y = 0; y < chamber->row_count; y++) {
        struct chamber_row *row = &chamber->rows[y];
        int above = reach_from(chamber, y, -1, false), below = reach_from(chamber, y, 1, false);
        int left = -max_int(reach_from(chamber, y, -1, true), reach_from(chamber, y, 1, true));
        int right = row->width == 0 && below == 0 ? above : min_int(above, below);

        row->left = left < ROOM_MAX_WIDTH ? left - 1 : 0;
        row->right = min_int(bounds.width, max_int(right + MARGIN, row->left + least));
        chamber->width = max_int(chamber->width, row->right);
    }
    for (int y = 1; y < chamber->row_count; y++)
        level_with(&chamber->rows[y], &chamber->rows[y - 1]);
    for (int y = chamber->row_count - 1; y > 0; y--)
        level_with(&chamber->rows[y - 1], &chamber->rows[y]);
}

int chamber_cut(struct chamber *chamber, const struct atlas_floor *file, int passage, int part,
                struct bounds bounds)
{
    const struct passage *code = &file->passages[passage];
    int shown[PASSAGE_MAX_LINES] = {0};
    int count = list_shown(file, code, shown);
    int parts = max_int(1, (count + bounds.height - 1) / bounds.height);
    int first = count * part / parts, end = count * (part + 1) / parts;

    while (first < end && !*code->lines[shown[first]].text)
        first++;
    while (end > first && !*code->lines[shown[end - 1]].text)
        end--;
    *chamber = (struct chamber){.passage = passage, .is_first = part == 0};
    for (int i = first; i < end; i++)
        chamber->rows[chamber->row_count++] = row_of(code, shown[i]);
    chamber_outline(chamber, bounds);
    return parts;
}

static void write_token(struct chamber_row *row, int at, int length, enum syntax syntax)
{
    memset(row->syntax + at, syntax, (size_t)clamp_int(length, 0, ROOM_MAX_WIDTH - at));
    row->width = clamp_int(at + length, row->width, ROOM_MAX_WIDTH);
}

/* Returns by how many levels the next line is indented more. */
static int invent_line(struct chamber_row *row, struct rng *rng, int width, bool may_open)
{
    static const struct {
        int chance; /* in a hundred, of the lines that no earlier kind took */
        enum syntax first;
        int length;
        bool opens;
    } KINDS[] = {
        {14, SYNTAX_COMMENT, ROOM_MAX_WIDTH, false},
        {22, SYNTAX_BRANCH, 2, true},
        {10, SYNTAX_LOOP, 3, true},
        {12, SYNTAX_RETURN, 6, false},
        {7, SYNTAX_THROW, 5, false},
        {100, SYNTAX_PLAIN, 1, false},
    };
    int kind = 0;

    while ((KINDS[kind].opens && !may_open) || !rng_chance(rng, KINDS[kind].chance))
        kind++;
    row->width = width;
    write_token(row, 0, min_int(width, KINDS[kind].length), KINDS[kind].first);
    if (KINDS[kind].opens)
        write_token(row, width - 1, 1, SYNTAX_BLOCK);
    else if (KINDS[kind].first == SYNTAX_PLAIN && rng_chance(rng, 35))
        write_token(row, width / 2, width / 3, SYNTAX_STRING);
    return KINDS[kind].opens;
}

void chamber_invent(struct chamber *chamber, struct rng *rng, struct bounds bounds)
{
    int count = rng_between(rng, (bounds.height + 1) / 2, bounds.height);
    int widest = rng_between(rng, bounds.width * 3 / 5, bounds.width);

    *chamber = (struct chamber){.passage = -1, .row_count = count};
    for (int y = 0, level = 0; y < count; y++) {
        struct chamber_row *row = &chamber->rows[y];
        int width = max_int(1, rng_between(rng, widest * 2 / 5, widest) - level * INDENT_CELLS);

        *row = (struct chamber_row){.line = -1, .indent = level};
        if (y == 0 || (level > 1 && rng_chance(rng, 35))) {
            row->indent = level = max_int(0, level - 1);
            write_token(row, y == 0 ? width - 1 : 0, 1, SYNTAX_BLOCK);
            level += y == 0;
        } else if (y == count - 1 || row[-1].width == 0 || !rng_chance(rng, 15)) {
            level += invent_line(row, rng, width, y < count - 2);
        }
    }
    chamber_outline(chamber, bounds);
}

struct point chamber_add_apron(struct chamber *chamber, struct point size)
{
    struct point at = {0, chamber->row_count + 1};
    int width = max_int(size.x + 2 * MARGIN, chamber->rows[chamber->row_count - 1].right);

    chamber->rows[chamber->row_count - 1].right = width;
    for (int i = 0; i < size.y + 2; i++)
        chamber->rows[chamber->row_count++] =
            (struct chamber_row){.line = -1, .text = 1, .right = width};
    chamber->width = max_int(chamber->width, width);
    at.x = (width - size.x) / 2;
    return at;
}
