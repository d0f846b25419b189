#include "repo/files/sample.h"

#include <stdlib.h>
#include <string.h>

#include "repo/conventions/languages.h"
#include "repo/files/disk.h"
#include "repo/files/objects.h"
#include "repo/source/banner.h"
#include "repo/source/marker.h"
#include "repo/source/secret.h"
#include "repo/source/text_file.h"
#include "sys/debug.h"

enum { MIN_FLOOR_LINES = 60, MAX_DIFF_FLOORS = 4, MAX_MARKERS = 200000 };

struct reading {
    struct sample *sample;
    bool takes_any_text;
    struct buffer text;
};

static void add_markers(struct sample *sample, const char *path, const char *text)
{
    struct marker_search search = marker_search_in(text);

    if (sample->marker_count == MAX_MARKERS || !marker_find(&search))
        return;

    const char *shown_path = secret_shown_name(&sample->arena, path);
    struct secret_window window = {0};

    do {
        const char *remark = marker_shown_text(&sample->arena, &search, &window);

        sample->markers =
            memory_grow(sample->markers, sample->marker_count, sizeof *sample->markers);
        sample->markers[sample->marker_count++] =
            (struct marker){search.kind, shown_path, search.line, remark, DEBT_NONE};
    } while (sample->marker_count < MAX_MARKERS && marker_find(&search));
    buffer_free(&window.masked);
}

static int changed_lines(const struct patch_file *changes)
{
    int count = 0;

    for (int i = 0; changes && i < changes->hunk_count; i++)
        count += max_int(changes->hunks[i].new_count, 1);
    return count;
}

static bool outranks(const struct floor_file *a, const struct floor_file *b)
{
    return a->weight != b->weight ? a->weight > b->weight : strcmp(a->path, b->path) < 0;
}

static void keep_best(struct sample *sample, int count)
{
    while (sample->file_count > count)
        buffer_free(&sample->files[--sample->file_count].text);
}

static void rank(struct sample *sample, struct floor_file file, const struct buffer *text)
{
    int limit = sample->patch ? MAX_DIFF_FLOORS : SURVEY_CENTRAL;
    int place = 0;

    while (place < sample->file_count && outranks(&sample->files[place], &file))
        place++;
    if (place == limit)
        return;
    keep_best(sample, limit - 1);
    for (int i = sample->file_count++; i > place; i--)
        sample->files[i] = sample->files[i - 1];
    file.path = arena_text(&sample->arena, file.path);
    buffer_add(&file.text, text->bytes, text->size);
    sample->files[place] = file;
}

static const char *find_flaw(const char *path, const struct buffer *text)
{
    return banner_heads(language_of(path), text->bytes) ? "generated" : source_machine_made(text);
}

static void consider(void *context, const struct candidate *candidate, const char *bytes,
                     size_t size)
{
    struct reading *reading = context;
    struct sample *sample = reading->sample;
    struct floor_file file = {.path = candidate->path};
    const char *flaw = "not text";

    progress_add(sample->progress, 0);
    file.lines = file.weight = source_decode(&reading->text, bytes, size);
    if (file.lines > 0)
        flaw = reading->takes_any_text ? NULL : find_flaw(file.path, &reading->text);
    if (flaw) {
        debug_log("skipped %s: %s", file.path, flaw);
        return;
    }
    if (sample->patch) {
        file.changes = patch_find(sample->patch, &candidate->id);
        file.weight = changed_lines(file.changes);
    }
    add_markers(sample, file.path, reading->text.bytes);
    rank(sample, file, &reading->text);
}

static bool read_tier(struct sample *sample, const struct candidates *files, bool takes_any_text)
{
    struct reading reading = {.sample = sample, .takes_any_text = takes_any_text};
    bool is_whole = true;

    if (files->count > 0 && files->items[0].id.hex[0])
        is_whole = objects_read(sample->root, files, consider, &reading);
    else
        disk_read(sample->root, files, consider, &reading);
    buffer_free(&reading.text);
    return is_whole;
}

static int compare_markers(const void *a, const void *b)
{
    const struct marker *left = a, *right = b;
    int order = left->path == right->path ? 0 : strcmp(left->path, right->path);

    if (order == 0)
        order = left->line - right->line;
    if (order == 0)
        order = (int)left->kind - (int)right->kind;
    return order != 0 ? order : strcmp(left->text, right->text);
}

static void drop_short_files(struct sample *sample)
{
    int count = 0;

    while (count < sample->file_count && sample->files[count].lines >= MIN_FLOOR_LINES)
        count++;
    if (count > 0)
        keep_best(sample, count);
}

bool sample_take(struct sample *sample, struct listing *listing)
{
    bool is_whole = true;

    /* What a machine wrote is a last resort, after every tier has been tried. */
    for (int pass = 0; pass < 2 * TIER_COUNT && sample->file_count == 0; pass++) {
        enum tier tier = (enum tier)(pass % TIER_COUNT);

        is_whole &= read_tier(sample, listing_choose(listing, tier), pass >= TIER_COUNT);
    }
    if (!sample->patch)
        drop_short_files(sample);
    if (sample->markers)
        qsort(sample->markers, sample->marker_count, sizeof *sample->markers, compare_markers);
    return is_whole;
}

void sample_free(struct sample *sample)
{
    keep_best(sample, 0);
    free(sample->markers);
    arena_free(&sample->arena);
}
