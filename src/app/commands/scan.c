/* dungeon scan: shows what a repository gives, for people, for editors and for scripts. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/commands/subcommands.h"
#include "app/options/context.h"
#include "app/run/review_report.h"
#include "base/text.h"
#include "repo/fixes/drift.h"

/* Under --private, JSON keeps its shape, with null for all that comes from the repo. */
static json_t *text_json(const char *text, bool is_private)
{
    return text && !is_private ? json_string(text) : json_null();
}

static json_t *files_json(const struct survey *survey, bool is_private)
{
    json_t *files = json_array();

    for (int i = 0; i < survey->file_count; i++) {
        const struct survey_file *file = &survey->files[i];

        json_array_append_new(files, json_pack("{so si}", "path", text_json(file->path, is_private),
                                               "lines", file->lines));
    }
    return files;
}

/* A review's floor may hold several files: each is listed once, at its first room there. */
static int rooms_from(const struct atlas_floor *floor, int first)
{
    int end = first;

    while (end < floor->passage_count &&
           strcmp(floor->passages[end].path, floor->passages[first].path) == 0)
        end++;
    return end - first;
}

static json_t *review_json(const struct atlas *atlas, bool is_private)
{
    json_t *floors = json_array();

    for (const struct atlas_floor *floor = atlas->floors;
         floor < atlas->floors + atlas->floor_count; floor++) {
        for (int i = 0, rooms; i < floor->passage_count; i += rooms) {
            rooms = rooms_from(floor, i);
            json_array_append_new(floors,
                                  json_pack("{si so so}", "depth", floor->depth, "path",
                                            text_json(floor->passages[i].path, is_private), "why",
                                            json_sprintf("%d room%s", rooms, text_plural(rooms))));
        }
    }
    return floors;
}

static json_t *floors_json(const struct survey *survey, const struct atlas *atlas, bool is_private)
{
    json_t *floors = json_array();

    for (int i = 0; i < atlas->floor_count; i++) {
        const struct atlas_floor *floor = &atlas->floors[i];

        json_array_append_new(floors, json_pack("{si so ss}", "depth", floor->depth, "path",
                                                text_json(floor->path, is_private), "why",
                                                survey_find_file(survey, floor->path)->why));
    }
    return floors;
}

static json_t *markers_json(const struct survey *survey, bool is_private)
{
    json_t *markers = json_array();

    for (int i = 0; i < survey->marker_count; i++) {
        const struct marker *marker = &survey->markers[i];

        json_array_append_new(markers,
                              json_pack("{ss so si so}", "kind", MARKER_WORDS[marker->kind], "path",
                                        text_json(marker->path, is_private), "line", marker->line,
                                        "text", text_json(marker->text, is_private)));
    }
    return markers;
}

static json_t *conflicts_json(const struct survey *survey, bool is_private)
{
    json_t *conflicts = json_array();

    for (int i = 0; i < survey->conflict_count; i++) {
        const struct conflict *conflict = &survey->conflicts[i];
        json_t *line = conflict->line > 0 ? json_integer(conflict->line) : json_null();

        json_array_append_new(
            conflicts,
            json_pack("{so so}", "path", text_json(conflict->path, is_private), "line", line));
    }
    return conflicts;
}

static void print_json(const struct survey *survey, const struct atlas *atlas, bool is_private)
{
    json_t *report = json_object();

    json_object_set_new(report, "seed", output_json_seed(survey->seed));
    json_object_set_new(report, "head", text_json(survey->head, false));
    json_object_set_new(report, "identity", text_json(survey->identity, is_private));
    json_object_set_new(report, "files", files_json(survey, is_private));
    json_object_set_new(report, "markers", markers_json(survey, is_private));
    json_object_set_new(report, "conflicts", conflicts_json(survey, is_private));
    json_object_set_new(report, "floors",
                        atlas_is_review(atlas) ? review_json(atlas, is_private)
                                               : floors_json(survey, atlas, is_private));
    if (atlas->is_diff) {
        json_object_set_new(report, "hunks", json_integer(atlas->review.hunk_count));
        json_object_set_new(report, "hunks_left_out", json_integer(atlas->review.hunks_left_out));
    }
    output_json(report);
}

static const char *shown(const char *text, bool is_private)
{
    return is_private ? "(private)" : text;
}

static void print_path_from(const char *folder, const char *path)
{
    for (size_t size; *folder && strncmp(folder, path, size = strcspn(folder, "/") + 1) == 0;) {
        folder += size;
        path += size;
    }
    for (; *folder; folder = strchr(folder, '/') + 1)
        fputs("../", stdout);
    fputs(path, stdout);
}

/* An editor's quickfix list: nothing but path:line: text, as the editor will find the files. */
static void print_markers(struct context *context, bool is_private)
{
    const struct survey *survey = &context->repo.survey;
    const char *folder = is_private || !context->repo.folder ? "" : context->repo.folder;

    drift_follow_markers(&context->repo);
    for (int i = 0; i < survey->marker_count; i++) {
        const struct marker *marker = &survey->markers[i];
        const char *text = is_private ? "" : marker->text;

        print_path_from(folder, shown(marker->path, is_private));
        printf(":%d: %s%s%s\n", marker->line, MARKER_WORDS[marker->kind], *text ? ": " : "", text);
    }
}

static void print_floors(const struct survey *survey, const struct atlas *atlas, bool is_private)
{
    if (atlas->floor_count == 0)
        puts("Floors     no text files to show; the rooms will be bare");
    for (int i = 0; i < atlas->floor_count; i++) {
        const struct atlas_floor *floor = &atlas->floors[i];

        if (i > 0 && floor->depth == floor[-1].depth)
            fputs("     or    ", stdout);
        else
            printf("Floor %d    ", floor->depth);
        printf("%s (%s)\n", shown(floor->path, is_private),
               survey_find_file(survey, floor->path)->why);
    }
}

static void print_review(const struct atlas *atlas, bool is_private)
{
    struct buffer left_out = {0};

    for (const struct atlas_floor *floor = atlas->floors;
         floor < atlas->floors + atlas->floor_count; floor++) {
        for (int i = 0, rooms; i < floor->passage_count; i += rooms) {
            rooms = rooms_from(floor, i);
            if (i == 0)
                printf("Floor %-4d ", floor->depth);
            printf("%s%s (%d room%s)\n", i == 0 ? "" : "     and   ",
                   shown(floor->passages[i].path, is_private), rooms, text_plural(rooms));
        }
    }
    review_add_left_out(&left_out, &atlas->review);
    printf("Hunks      %d%s%s", atlas->review.hunk_count, left_out.size > 0 ? "; " : "\n",
           buffer_text(&left_out));
    buffer_free(&left_out);
}

static void print_skipped(const struct survey *survey)
{
    static const char *const REASONS[SKIP_COUNT] = {
        [SKIPPED_FOREIGN] = "vendored or generated, by path",
        [SKIPPED_MACHINE_MADE] = "made by a machine, by content",
        [SKIPPED_SUPPORTING] = "of tests, examples or tooling, while other code lasts",
        [SKIPPED_UNSELECTED] = "left out by --path or --exclude",
    };
    const char *heading = "Skipped";

    for (int i = 0; i < SKIP_COUNT; i++) {
        if (survey->skipped[i] == 0)
            continue;
        printf("%-10s %d file%s %s\n", heading, survey->skipped[i], text_plural(survey->skipped[i]),
               REASONS[i]);
        heading = "";
    }
}

static void print_marker_counts(const struct survey *survey)
{
    int counts[MARKER_KIND_COUNT] = {0};

    for (int i = 0; i < survey->marker_count; i++)
        counts[survey->markers[i].kind]++;
    fputs("Markers    ", stdout);
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
        printf("%s%d %s", kind > 0 ? ", " : "", counts[kind], MARKER_WORDS[kind]);
    puts(survey->marker_count > 0   ? " (--markers lists them)"
         : survey->nearby_count > 0 ? " (other debt stands in)"
                                    : "");
}

static void print_conflicts(const struct survey *survey, bool is_private)
{
    if (survey->conflict_count == 0)
        puts("Conflicts  none");
    for (int i = 0; i < survey->conflict_count; i++) {
        const struct conflict *conflict = &survey->conflicts[i];

        printf("Conflict   %s", shown(conflict->path, is_private));
        if (conflict->line > 0)
            printf(":%d", conflict->line);
        putchar('\n');
    }
}

static void print_summary(const struct survey *survey, const struct atlas *atlas, bool is_private)
{
    printf("Seed       %" PRIu64 "\n", survey->seed);
    if (survey->daily)
        printf("Daily      %s\n", survey->daily);
    printf("Commit     %s\n", survey->head ? survey->head : "none");
    printf("Origin     %s\n", *survey->identity ? shown(survey->identity, is_private) : "none");
    if (atlas_is_review(atlas)) {
        print_review(atlas, is_private);
    } else {
        print_floors(survey, atlas, is_private);
        print_skipped(survey);
    }
    print_marker_counts(survey);
    print_conflicts(survey, is_private);
}

static void print_scan(struct context *context)
{
    const struct options *options = context->options;
    struct survey survey = context->repo.survey;
    bool is_private = options->given[OPTION_PRIVATE];

    survey.seed = context_choices(context, &survey, options->seed_kind).seed;
    survey.cutter = (struct file_cutter){0}; /* no passage is shown */

    struct atlas atlas = survey_draw(&survey, &context->repo.atlas, FILES_CENTRAL, survey.seed);
    if (options->given[OPTION_JSON])
        print_json(&survey, &atlas, is_private);
    else if (options->given[OPTION_MARKERS])
        print_markers(context, is_private);
    else
        print_summary(&survey, &atlas, is_private);
    arena_free(&atlas.arena);
}

enum status scan_main(const struct options *options)
{
    struct context context = {.options = options};
    enum status status = context_read_repo(&context);

    if (status == STATUS_OK)
        print_scan(&context);
    context_close(&context);
    return status;
}
