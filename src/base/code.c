#include "base/code.h"

#include <string.h>

enum { MAX_COMMENT_ROWS = 2 };

const char CHANGE_SIGNS[CHANGE_KIND_COUNT + 1] = " +-<|> ";

static const char *const DEBT_LABELS[DEBT_COUNT] = {
    [DEBT_SILENCED] = "Silenced warning",
    [DEBT_SKIPPED] = "Skipped test",
    [DEBT_LONG] = "Long function",
    [DEBT_DEEP] = "Deep nesting",
};

static bool is_comment(const struct code_line *line)
{
    return line->syntax && line->text[0] && line->syntax[0] == SYNTAX_COMMENT &&
           line->syntax[strlen(line->text) - 1] == SYNTAX_COMMENT;
}

const struct code_line *passage_row(const struct passage *passage, int row)
{
    bool has_code = false;
    int comments = 0;

    for (int i = passage->signature; i < passage->line_count; i++) {
        const struct code_line *line = &passage->lines[i];

        if (!line->text[0])
            continue;
        comments = is_comment(line) ? comments + 1 : 0;
        has_code |= comments == 0;
        if ((!has_code || comments <= MAX_COMMENT_ROWS) && row-- == 0)
            return line;
    }
    return NULL;
}

int passage_find_line(const struct passage *passage, int number)
{
    for (int i = 0; i < passage->line_count; i++)
        if (passage->lines[i].number == number && line_is_in_file(&passage->lines[i]))
            return i;
    return -1;
}

int passage_margin(const struct passage *passage)
{
    int margin = INT32_MAX;

    for (int i = 0; i < passage->line_count; i++)
        if (*passage->lines[i].text && passage->lines[i].change != CHANGE_REMARK)
            margin = min_int(margin, passage->lines[i].indent);
    return margin;
}

struct point passage_focus(const struct passage *passage, struct rect room)
{
    for (int y = 0; passage && y < min_int(passage->line_count, room.height); y++)
        if (passage->lines[y].change != CHANGE_NONE && passage->lines[y].change != CHANGE_REMARK)
            return (struct point){room.x + 1, room.y + y};
    return (struct point){room.x + 1, room.y + 1};
}

const char *marker_label(const struct marker *marker)
{
    return marker->debt ? DEBT_LABELS[marker->debt] : MARKER_WORDS[marker->kind];
}
