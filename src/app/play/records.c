#include "app/play/records.h"

#include "base/text.h"
#include "store/state/saved_runs.h"
#include "store/state/scores.h"
#include "store/state/trophies.h"
#include "sys/clock.h"

static const char *time_ago(struct arena *arena, int64_t time)
{
    struct buffer age = {0};

    text_add_age(&age, clock_wall_seconds() - (time > 0 ? time : 0));

    const char *text = arena_text(arena, buffer_text(&age));
    buffer_free(&age);
    return text;
}

static void gather_runs(struct records *records, struct sitting *sitting, uint64_t open_id)
{
    struct arena *arena = &records->arena;
    struct saved_runs found;
    int count = 0;

    saved_runs_list(sitting->context.repo.state_dir, false, &found);

    struct ui_run *runs = arena_new(arena, found.count, sizeof *runs);
    records->run_paths = arena_new(arena, found.count, sizeof *records->run_paths);
    for (int i = 0; i < found.count; i++) {
        const struct run_summary *run = &found.runs[i].summary;

        if (found.runs[i].is_open || run->id == open_id)
            continue;
        records->run_paths[count] = arena_text(arena, found.runs[i].path);
        runs[count++] = (struct ui_run){arena_text(arena, run->rules), run->floor, run->turn,
                                        time_ago(arena, run->time)};
    }
    records->lists.runs.items = runs;
    records->lists.runs.count = count;
    saved_runs_free(&found);
}

static void gather_scores(struct records *records, struct sitting *sitting, uint64_t open_id)
{
    struct arena *arena = &records->arena;
    struct buffer result = {0};
    struct scores found;
    struct error error;
    int count = 0;

    scores_read(sitting->context.repo.state_dir, &found, &error);

    struct ui_score *scores = arena_new(arena, found.count, sizeof *scores);
    for (; count < found.count && found.runs[count].ranked; count++) {
        const struct run_summary *run = &found.runs[count];

        buffer_truncate(&result, 0);
        summary_add_result(&result, run);
        scores[count] = (struct ui_score){run->score, arena_text(arena, run->rules),
                                          arena_text(arena, buffer_text(&result)),
                                          time_ago(arena, run->time), run->id == open_id};
    }
    for (int i = 0; i < count; i++)
        if (found.runs[i].outcome == OUTCOME_WON && *found.runs[i].role)
            records->lists.open_difficulty = clamp_int(
                found.runs[i].difficulty + 1, records->lists.open_difficulty, DIFFICULTY_MAX);
    records->lists.scores.items = scores;
    records->lists.scores.count = count;
    buffer_free(&result);
    scores_free(&found);
}

static struct ui_place place_of(struct arena *arena, const char *path, int line, const char *text)
{
    return (struct ui_place){arena_text(arena, path), line, arena_text(arena, text)};
}

static struct ui_place place_of_marker(struct arena *arena, const struct marker *marker)
{
    return place_of(arena, marker->path, marker->line,
                    arena_printf(arena, "%s%s%s", MARKER_WORDS[marker->kind],
                                 *marker->text ? ": " : "", marker->text));
}

static void gather_trophies(struct records *records, struct sitting *sitting)
{
    struct marker_memory memory;
    struct error error;

    marker_memory_read(sitting->context.repo.state_dir, &memory, &error);

    struct ui_place *places = arena_new(&records->arena, memory.trophy_count, sizeof *places);
    for (int i = 0; i < memory.trophy_count; i++)
        places[i] = place_of_marker(&records->arena, &memory.trophies[i].marker);
    records->lists.trophies.items = places;
    records->lists.trophies.count = memory.trophy_count;
    marker_memory_free(&memory);
}

static void gather_notes(struct records *records, const struct notes *notes)
{
    struct arena *arena = &records->arena;
    struct ui_place *bookmarks = arena_new(arena, notes->bookmark_count, sizeof *bookmarks);
    struct ui_place *markers = arena_new(arena, notes->met_count, sizeof *markers);

    for (int i = 0; i < notes->bookmark_count; i++)
        bookmarks[i] = place_of(arena, notes->bookmarks[i].path, notes->bookmarks[i].line,
                                *notes->bookmarks[i].note ? notes->bookmarks[i].note
                                                          : notes->bookmarks[i].text);
    for (int i = 0; i < notes->met_count; i++)
        markers[i] = place_of_marker(arena, &notes->met[i]);
    records->lists.bookmarks.items = bookmarks;
    records->lists.bookmarks.count = notes->bookmark_count;
    records->lists.markers.items = markers;
    records->lists.markers.count = notes->met_count;
}

void records_gather(struct records *records, struct sitting *sitting)
{
    const struct run_summary *run = sitting->is_open ? session_summary(sitting->session) : NULL;
    bool is_private = sitting->context.options->given[OPTION_PRIVATE];
    struct buffer share = {0};

    records_free(records);
    if (run && run->outcome != OUTCOME_PLAYING)
        session_add_share(sitting->session, is_private, &share);
    records->lists.share = arena_text(&records->arena, buffer_text(&share));
    buffer_free(&share);
    records->lists.difficulty = records->lists.open_difficulty = sitting_difficulty(sitting);
    if (sitting->is_personal) {
        gather_runs(records, sitting, run ? run->id : 0);
        gather_scores(records, sitting, run ? run->id : 0);
    }
    if (sitting->is_personal && !is_private)
        gather_trophies(records, sitting);
    if (run && !is_private)
        gather_notes(records, session_notes(sitting->session));
}

void records_free(struct records *records)
{
    arena_free(&records->arena);
    *records = (struct records){0};
}
