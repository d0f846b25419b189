#include "report.h"

#include <string.h>

#include "repo/conventions/languages.h"
#include "repo/source/passage.h"
#include "repo/source/secret.h"

static struct survey_file cut_file(struct survey *survey, const struct floor_file *from, int floors)
{
    struct survey_file file = {secret_shown_name(&survey->arena, from->path), from->lines,
                               .why = "among the longest"};
    struct passage_order order = {.floors = floors};
    struct outline outline;

    for (int i = survey->marker_count - 1; i >= 0; i--) {
        if (strcmp(survey->markers[i].path, file.path) == 0) {
            order.markers = &survey->markers[i];
            order.marker_count++;
        }
    }
    if (from->changes) {
        order.hunks = from->changes->hunks;
        order.hunk_count = from->changes->hunk_count;
    }
    outline_read(&outline, language_of(from->path), from->text.bytes);
    passages_cut(&outline, &order, &file, &survey->arena);
    arena_free(&outline.arena);
    return file;
}

void report_sample(struct survey *survey, const struct sample *sample)
{
    struct arena *arena = &survey->arena;

    survey->marker_count = sample->marker_count;
    survey->markers = arena_new(arena, sample->marker_count, sizeof *survey->markers);
    for (int i = 0; i < sample->marker_count; i++) {
        const struct marker *marker = &sample->markers[i];
        bool is_same_file = i > 0 && marker->path == marker[-1].path;

        survey->markers[i] = *marker;
        survey->markers[i].text = arena_text(arena, marker->text);
        survey->markers[i].path =
            is_same_file ? survey->markers[i - 1].path : arena_text(arena, marker->path);
    }
    survey->nearby = survey->markers;
    survey->nearby_count = min_int(survey->marker_count, 1000);
    for (int i = 0; i < sample->file_count; i++) {
        int floors = (ATLAS_MAX_FLOORS - 1) / sample->file_count + 1;
        struct survey_file file = cut_file(survey, &sample->files[i], floors);

        if (i < SURVEY_LONGEST)
            survey->files[survey->file_count++] = file;
        if (!sample->patch)
            survey->central[survey->central_count++] = file;
    }
}
