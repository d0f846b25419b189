#include "report.h"

#include <string.h>

#include "base/text.h"
#include "repo/source/secret.h"
#include "shelf.h"

enum {
    OWN_MARKERS = 3 * ATLAS_MAX_MARKERS, /* kept for each file */
    FAR_MARKERS = ATLAS_MAX_FLOORS * ATLAS_MAX_MARKERS,
};

static const char *explain(struct arena *arena, const struct floor_file *file)
{
    static const char *const KINDS[STANDING_COUNT] = {
        [STANDING_OWN] = "of the project's own code",
        [STANDING_SUPPORTING] = "of supporting code, as its own ran out",
        [STANDING_TEXT] = "of text, as the code ran out",
        [STANDING_FOREIGN] = "of vendored or generated text, as there is nothing else",
    };

    if (file->standing != STANDING_CENTRAL)
        return arena_printf(arena, "%d line%s %s", file->lines, text_plural(file->lines),
                            KINDS[file->standing]);

    const char *functions =
        arena_printf(arena, "%d function%s", file->functions, text_plural(file->functions));
    return file->named_by == 0 ? functions
                               : arena_printf(arena, "%s, named by %d file%s", functions,
                                              file->named_by, text_plural(file->named_by));
}

static struct survey_file report_file(struct arena *arena, const struct floor_file *file,
                                      const char *why)
{
    return (struct survey_file){
        secret_shown_name(arena, file->path), file->lines, why, file->standing,
        .source = arena_text(arena, *file->id.hex ? file->id.hex : file->path)};
}

static bool is_changed(const struct patch_file *changes, int line)
{
    for (int i = 0; changes && i < changes->hunk_count; i++)
        if (line >= changes->hunks[i].new_line &&
            line - changes->hunks[i].new_line < changes->hunks[i].new_count)
            return true;
    return false;
}

struct picking {
    struct survey *survey;
    const struct marker *markers;
    int count;
    bool *is_picked;
};

static void pick(struct picking *picking, int index)
{
    if (!picking->is_picked[index])
        picking->survey->nearby[picking->survey->nearby_count++] = picking->markers[index];
    picking->is_picked[index] = true;
}

/* The file's own markers, those on changed lines first, and some of its directory's. */
static void pick_near(struct picking *picking, const char *path, const struct patch_file *changes)
{
    size_t folder = strrchr(path, '/') ? (size_t)(strrchr(path, '/') - path) + 1 : 0;
    int changed = 0, own = 0, beside = 0;

    for (int i = 0; changes && i < picking->count && changed < ATLAS_MAX_MARKERS; i++) {
        if (strcmp(picking->markers[i].path, path) == 0 &&
            is_changed(changes, picking->markers[i].line)) {
            pick(picking, i);
            changed++;
        }
    }
    for (int i = 0; i < picking->count; i++) {
        const char *other = picking->markers[i].path;

        if (strncmp(other, path, folder) != 0 || strchr(other + folder, '/'))
            continue;
        if (strcmp(other, path) == 0 ? own++ < OWN_MARKERS : beside++ < ATLAS_MAX_MARKERS)
            pick(picking, i);
    }
}

static struct marker *copy_markers(struct arena *arena, const struct marker *from, int count)
{
    struct marker *markers = arena_new(arena, count, sizeof *markers);

    for (int i = 0; i < count; i++) {
        bool is_same_file = i > 0 && from[i].path == from[i - 1].path;

        markers[i] = from[i];
        markers[i].text = arena_text(arena, from[i].text);
        markers[i].path = is_same_file ? markers[i - 1].path : arena_text(arena, from[i].path);
    }
    return markers;
}

static void report_markers(struct survey *survey, const struct sample *sample)
{
    int count = sample->marker_count;
    int most =
        (SURVEY_LONGEST + SURVEY_CENTRAL) * (OWN_MARKERS + 2 * ATLAS_MAX_MARKERS) + FAR_MARKERS;
    struct picking picking = {survey, NULL, count, arena_new(&survey->arena, count, sizeof(bool))};

    picking.markers = survey->markers = copy_markers(&survey->arena, sample->markers, count);
    survey->marker_count = count > 0 && survey->markers[0].debt ? 0 : count;
    survey->nearby = arena_new(&survey->arena, min_int(count, most), sizeof *survey->nearby);
    for (int i = 0; i < survey->file_count; i++)
        pick_near(&picking, survey->files[i].path, sample->files[i].changes);
    for (int i = 0; i < survey->central_count; i++)
        pick_near(&picking, survey->central[i].path, NULL);
    for (int i = 0; i < min_int(count, FAR_MARKERS); i++)
        pick(&picking, (int)((int64_t)i * count / min_int(count, FAR_MARKERS)));
}

void report_sample(struct survey *survey, const struct sample *sample,
                   const struct listing *listing)
{
    struct arena *arena = &survey->arena;

    survey->file_count = sample->file_count;
    for (int i = 0; i < sample->file_count; i++) {
        const struct floor_file *file = &sample->files[i];

        survey->files[i] =
            report_file(arena, file,
                        arena_printf(arena, "%d %sline%s", file->weight,
                                     sample->patch ? "changed " : "", text_plural(file->weight)));
    }
    survey->central_count = sample->central_count;
    for (int i = 0; i < sample->central_count; i++)
        survey->central[i] =
            report_file(arena, &sample->central[i], explain(arena, &sample->central[i]));
    survey->skipped[SKIPPED_FOREIGN] = listing->foreign;
    survey->skipped[SKIPPED_MACHINE_MADE] = sample->machine_made;
    survey->skipped[SKIPPED_SUPPORTING] = listing->supporting;
    survey->skipped[SKIPPED_UNSELECTED] = listing->unselected;
    report_markers(survey, sample);

    /* A diff's passages depend on the patch, so they are cut while it is at hand. */
    for (int i = 0; sample->patch && i < sample->file_count; i++)
        shelf_cut(survey, &survey->files[i], &sample->files[i].source, sample->files[i].changes,
                  arena);
}
