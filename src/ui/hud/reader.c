#include "ui/hud/reader.h"

#include <stdio.h>
#include <string.h>

enum { FULL_INDENT_FROM = 64, HEADING_ROWS = 2 };

enum ink change_ink(enum change_kind change)
{
    static const enum ink INKS[CHANGE_KIND_COUNT] = {
        [CHANGE_ADDED] = INK_GOOD, [CHANGE_REMOVED] = INK_BAD,    [CHANGE_OURS] = INK_MANA,
        [CHANGE_BASE] = INK_FAINT, [CHANGE_THEIRS] = INK_CAUTION, [CHANGE_REMARK] = INK_TITLE};

    return INKS[change];
}

void rich_code(struct buffer *text, const struct code_line *line)
{
    int length = (int)strlen(line->text);

    for (int start = 0, end = 0; start < length; start = end) {
        enum syntax syntax = line->syntax ? line->syntax[start] : SYNTAX_PLAIN;

        while (end < length && (!line->syntax || line->syntax[end] == syntax))
            end++;
        rich_add(text, line->change ? change_ink(line->change) : INK_SYNTAX + syntax, "%.*s",
                 end - start, line->text + start);
    }
}

int rich_passage(struct buffer *text, const struct passage *passage, const struct code_line *marked,
                 int width)
{
    int margin = passage_margin(passage), row = 0;
    int last = 0;

    for (int i = 0; i < passage->line_count; i++)
        last = max_int(last, passage->lines[i].number);

    int digits = snprintf(NULL, 0, "%d", last);

    for (int i = 0; i < passage->line_count; i++) {
        const struct code_line *line = &passage->lines[i];
        int indent = max_int(line->indent - margin, 0);

        if (width < FULL_INDENT_FROM)
            indent = (indent + 1) / 2;
        if (line->change == CHANGE_REMARK && i > 0 && i < passage->line_count - 1)
            continue; /* it only points here */
        if (line == marked)
            row = rich_height(buffer_text(text), width);
        if (line_is_in_file(line))
            rich_add(text, line == marked ? INK_TITLE : INK_FRAME, "%*d", digits, line->number);
        else
            rich_add(text, INK_TITLE, "%*s", digits, "");
        buffer_add_text(text, line == marked ? "▶" : " ");
        if (passage->path)
            rich_add(text, change_ink(line->change), "%c", CHANGE_SIGNS[line->change]);
        buffer_printf(text, " %*s\t", min_int(indent, width / 3), "");
        rich_code(text, line);
        buffer_add_text(text, "\n");
    }
    return row;
}

/* A scroll repaints the pane, so it goes by half a pane at a time. */
static int rows_to_skip(int marked_row, int rows, int height)
{
    int stride = max_int(height / 2, 1);

    return clamp_int((marked_row - height / 4) / stride * stride, 0, max_int(rows - height, 0));
}

void reader_draw(struct ui *ui, struct point focus)
{
    struct rect pane = ui->layout.reader;
    struct rect area = {pane.x + 2, pane.y, pane.width - 2, pane.height};
    const struct passage *passage = nearest_passage(ui->view, focus);
    struct buffer text = {0};

    canvas_fill(&ui->canvas, (struct rect){pane.x, pane.y, 1, pane.height}, GLYPH_RULE,
                ui->styles[INK_FRAME]);
    add_hotspot(ui, pane, (struct gesture){.action = ACTION_READER});
    if (!passage)
        return;
    rich_add(&text, INK_TITLE, "%s", *passage->name ? passage->name : ui->view->path);
    draw_line(ui, area, buffer_text(&text));
    buffer_truncate(&text, 0);
    area.y += HEADING_ROWS;
    area.height -= HEADING_ROWS;

    int row = rich_passage(&text, passage, floor_line_at(ui->view, focus).code, area.width);
    int rows = rich_height(buffer_text(&text), area.width);
    int skip = rows_to_skip(row, rows, area.height - 1);
    if (rows - skip > area.height) {
        static const struct buttons READ_ON = {1, {{.action = ACTION_READER, .label = "read on"}}};

        draw_buttons(ui, rect_row(area, --area.height), &READ_ON);
    }
    draw_rich(ui, area, buffer_text(&text), skip);
    buffer_free(&text);
}
