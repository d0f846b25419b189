#include "repo/files/sample.h"

#include <stdlib.h>
#include <string.h>

#include "centrality.h"
#include "repo/conventions/debt_signs.h"
#include "repo/files/disk.h"
#include "repo/source/marker.h"
#include "repo/source/secret.h"
#include "sys/debug.h"

enum {
    MIN_LONGEST_LINES = 60,
    MIN_FLOOR_LINES = 5,
    MAX_DIFF_FLOORS = 4,
    MAX_MARKERS = 200000,
    ENOUGH_DEBT = 200, /* after which only prospects are searched for more */
};

/* Why a file is being read. A candidate's tag holds a set of these. */
enum { FOR_SEED = BIT(0), FOR_OUTLINE = BIT(1), AS_LAST_RESORT = BIT(2) };

struct reading {
    struct sample *sample;
    struct listing *listing;
    struct source source; /* the file in hand */
    struct centrality ranking;
    struct word_table ranked; /* paths */
    const struct debt_sign *signs;
    bool has_real_markers;
};

static void add_marker(struct sample *sample, struct marker marker)
{
    sample->markers = memory_grow(sample->markers, sample->marker_count, sizeof marker);
    sample->markers[sample->marker_count++] = marker;
}

static void add_markers(struct reading *reading, const char *path)
{
    struct sample *sample = reading->sample;
    struct marker_search search =
        marker_search_in(reading->source.language, reading->source.text.bytes);
    struct secret_window window = {0};
    const char *shown_path = NULL;

    while (sample->marker_count < MAX_MARKERS && marker_find(&search)) {
        if (!reading->has_real_markers)
            sample->marker_count = 0; /* what it held was debt */
        reading->has_real_markers = true;
        shown_path = shown_path ? shown_path : secret_shown_name(&sample->arena, path);
        add_marker(sample,
                   (struct marker){search.kind, shown_path, search.line,
                                   marker_shown_text(&sample->arena, &search, &window), DEBT_NONE});
    }
    buffer_free(&window.masked);
}

static void add_debt(struct reading *reading, const char *path, const struct outline *outline)
{
    struct sample *sample = reading->sample;
    struct debts debts = {0};

    if (reading->has_real_markers || (!outline && sample->marker_count >= ENOUGH_DEBT))
        return;
    debt_find_signs(&debts, reading->signs, reading->source.language, reading->source.text.bytes,
                    &sample->arena);
    if (outline)
        debt_find_in_functions(&debts, outline, &sample->arena);
    for (int i = 0; i < debts.count; i++) {
        debts.items[i].path = secret_shown_name(&sample->arena, path);
        add_marker(sample, debts.items[i]);
    }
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
        buffer_free(&sample->files[--sample->file_count].source.text);
}

static void rank_by_length(struct sample *sample, struct floor_file file,
                           const struct source *source)
{
    int limit = sample->patch ? MAX_DIFF_FLOORS : SURVEY_LONGEST;
    int place = 0;

    file.changes = sample->patch ? patch_find(sample->patch, &file.id) : NULL;
    file.weight = sample->patch ? changed_lines(file.changes) : file.lines;
    while (place < sample->file_count && outranks(&sample->files[place], &file))
        place++;
    if (place == limit)
        return;
    keep_best(sample, limit - 1);
    for (int i = sample->file_count++; i > place; i--)
        sample->files[i] = sample->files[i - 1];
    file.source.language = source->language;
    buffer_add(&file.source.text, source->text.bytes, source->text.size);
    sample->files[place] = file;
}

static enum standing standing_of(struct judgement judgement, const struct source *source,
                                 bool has_flaw)
{
    if (has_flaw || judgement.provenance == PROVENANCE_FOREIGN)
        return STANDING_FOREIGN;
    if (!judgement.is_named && !language_is_code(source->language))
        return STANDING_TEXT;
    return judgement.provenance == PROVENANCE_OWN ? STANDING_OWN : STANDING_SUPPORTING;
}

/* Takes the file's markers or debt, and enters it for quest's floors. */
static void study(struct reading *reading, struct floor_file file, bool is_prospect, bool is_named)
{
    bool is_code =
        file.standing <= STANDING_SUPPORTING && language_is_code(reading->source.language);
    bool is_outlined = is_code && is_prospect && file.standing == STANDING_OWN;
    struct outline outline = {0};

    if ((*word_table_at(&reading->ranked, word_key(file.path, strlen(file.path))))++)
        return;
    if (is_outlined)
        outline_read(&outline, reading->source.language, reading->source.text.bytes);
    if (is_code) {
        add_markers(reading, file.path);
        add_debt(reading, file.path, is_outlined ? &outline : NULL);
    }
    if (!reading->sample->patch && (file.lines >= MIN_FLOOR_LINES || is_named))
        centrality_add(&reading->ranking, file, is_outlined ? &outline : NULL);
    arena_free(&outline.arena);
}

static void consider(void *context, const struct candidate *candidate, const char *bytes,
                     size_t size)
{
    struct reading *reading = context;
    struct sample *sample = reading->sample;
    struct source *source = &reading->source;
    struct judgement judgement = listing_judge(reading->listing, candidate->path);

    progress_add(sample->progress, 0);
    source_read(source, candidate->path, bytes, size);
    if (candidate->tag == FOR_OUTLINE && !source->language)
        return; /* it was no script */

    const char *flaw = source_flaw(source, judgement.said);
    if (source->lines == 0 || (flaw && !(candidate->tag & AS_LAST_RESORT))) {
        debug_log("skipped %s: %s", candidate->path, flaw);
        sample->machine_made += language_is_code(source->language);
        return;
    }

    struct floor_file file = {arena_text(&sample->arena, candidate->path), candidate->id,
                              source->lines, .standing = standing_of(judgement, source, flaw)};
    if ((candidate->tag & FOR_SEED) ||
        (file.standing == STANDING_OWN && source_kind_of(file.path) != SOURCE_CODE))
        rank_by_length(sample, file, source);
    study(reading, file, candidate->tag & FOR_OUTLINE, judgement.is_named);
}

/* Adds a list's files to those to be read. `places` keeps any from being there twice. */
static void want(struct candidates *wanted, struct word_table *places,
                 const struct candidates *files, unsigned purposes)
{
    for (const struct candidate *file = files->items; file < files->items + files->count; file++) {
        int *place = word_table_at(places, word_key(file->path, strlen(file->path)));

        if (*place > 0 && *place <= wanted->count) {
            wanted->items[*place - 1].tag |= (int)purposes;
        } else {
            candidates_add(wanted, file->path, &file->id, file->size)->tag = (int)purposes;
            *place = wanted->count;
        }
    }
}

static bool read_list(struct reading *reading, enum shortlist list, unsigned purposes)
{
    struct candidates wanted = {0};
    struct word_table places = {0};

    want(&wanted, &places, listing_choose(reading->listing, list), purposes);
    if (list == LIST_CODE && purposes == FOR_SEED)
        want(&wanted, &places, listing_choose(reading->listing, LIST_PROSPECTS), FOR_OUTLINE);
    word_table_free(&places);

    bool is_whole = files_read(reading->sample->root, &wanted, consider, reading);
    candidates_free(&wanted);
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

    while (count < sample->file_count && sample->files[count].lines >= MIN_LONGEST_LINES)
        count++;
    if (count > 0)
        keep_best(sample, count);
}

bool sample_take(struct sample *sample, struct listing *listing)
{
    enum { SEED_LISTS = LIST_FOREIGN + 1 };
    struct reading reading = {sample, listing, .signs = debt_signs(&sample->arena)};
    bool is_whole = true;

    /* What a machine wrote is a last resort, after every list has been tried. */
    for (int pass = 0; pass < 2 * SEED_LISTS && sample->file_count == 0; pass++)
        is_whole &= read_list(&reading, (enum shortlist)(pass % SEED_LISTS),
                              FOR_SEED | (pass >= SEED_LISTS ? AS_LAST_RESORT : 0));
    if (!sample->patch && reading.ranking.count < ATLAS_MAX_FLOORS)
        is_whole &= read_list(&reading, LIST_PROSE, 0);
    centrality_finish(&reading.ranking, sample);
    word_table_free(&reading.ranked);
    buffer_free(&reading.source.text);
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
