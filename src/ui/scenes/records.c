/* The interface's own copy of what the app keeps. */
#include "ui/state.h"

static const struct ui_place *copy_places(struct arena *arena, const struct ui_place *places,
                                          int count)
{
    struct ui_place *copy = arena_new(arena, count, sizeof *copy);

    for (int i = 0; i < count; i++)
        copy[i] = (struct ui_place){arena_text(arena, places[i].path), places[i].line,
                                    arena_text(arena, places[i].text)};
    return copy;
}

static const struct ui_run *copy_runs(struct arena *arena, const struct ui_run *runs, int count)
{
    struct ui_run *copy = arena_new(arena, count, sizeof *copy);

    for (int i = 0; i < count; i++) {
        copy[i] = runs[i];
        copy[i].rules = arena_text(arena, runs[i].rules);
        copy[i].when = arena_text(arena, runs[i].when);
    }
    return copy;
}

static const struct ui_score *copy_scores(struct arena *arena, const struct ui_score *scores,
                                          int count)
{
    struct ui_score *copy = arena_new(arena, count, sizeof *copy);

    for (int i = 0; i < count; i++) {
        copy[i] = scores[i];
        copy[i].rules = arena_text(arena, scores[i].rules);
        copy[i].result = arena_text(arena, scores[i].result);
        copy[i].when = arena_text(arena, scores[i].when);
    }
    return copy;
}

void ui_set_records(struct ui *ui, const struct ui_records *records)
{
    struct ui_records copy = *records;
    struct arena arena = {0};

    copy.runs.items = copy_runs(&arena, copy.runs.items, copy.runs.count);
    copy.scores.items = copy_scores(&arena, copy.scores.items, copy.scores.count);
    copy.trophies.items = copy_places(&arena, copy.trophies.items, copy.trophies.count);
    copy.bookmarks.items = copy_places(&arena, copy.bookmarks.items, copy.bookmarks.count);
    copy.markers.items = copy_places(&arena, copy.markers.items, copy.markers.count);
    copy.share = arena_text(&arena, copy.share ? copy.share : "");
    arena_free(&ui->records_memory);
    ui->records_memory = arena;
    ui->records = copy;
}
