/*
 * A repo may have a million files, of which a few megabytes are read. Sorting them all would hold
 * every path in memory. So each shortlist takes files as they stream past, and whenever it has
 * doubled it is sorted and cut back to its budget of bytes. The merit of the last file to make a
 * cut is the least that a later one needs, since the files that fill the budget can only get
 * better. Ties go by path, so the result does not depend on the order of the stream.
 */
#include "repo/files/listing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "repo/conventions/languages.h"
#include "repo/conventions/source.h"
#include "sys/paths.h"

enum {
    READ_BUDGET = 16 << 20,
    PROSPECT_BUDGET = 6 << 20,
    SMALL_BUDGET = 1 << 20,
    CUT_SLACK = 1024,
    AMPLE_SIZE = 24 << 10, /* of a file that fills a floor */
};

struct candidate *candidates_add(struct candidates *list, const char *path,
                                 const struct object_id *id, int size)
{
    struct candidate added = {.path = memory_copy_text(path), .size = size};

    if (id)
        added.id = *id;
    list->items = memory_grow(list->items, list->count, sizeof *list->items);
    list->items[list->count] = added;
    return &list->items[list->count++];
}

static void keep_first(struct candidates *list, int count)
{
    while (list->count > count)
        free(list->items[--list->count].path);
}

void candidates_free(struct candidates *list)
{
    keep_first(list, 0);
    free(list->items);
    *list = (struct candidates){0};
}

static int compare_best_first(const void *a, const void *b)
{
    const struct candidate *left = a, *right = b;

    if (left->tag != right->tag)
        return left->tag > right->tag ? -1 : 1;
    return strcmp(left->path, right->path);
}

/* Prospects are outlined, and in a repo too large to read whole they are read besides. */
static int budget_of(const struct listing *listing, enum shortlist list)
{
    if (list == LIST_PROSPECTS)
        return listing->least_merit[LIST_CODE] > 0 ? SMALL_BUDGET : PROSPECT_BUDGET;
    return list == LIST_PROSE ? SMALL_BUDGET : READ_BUDGET;
}

/* A notebook is mostly its outputs. */
static int cost_of(const struct candidate *file)
{
    return file->size > SOURCE_MAX_SIZE ? AMPLE_SIZE + file->size / 16 : file->size;
}

const struct candidates *listing_choose(struct listing *listing, enum shortlist list)
{
    struct candidates *files = &listing->lists[list];
    int count = 0, total = 0, budget = budget_of(listing, list);

    if (files->count > 0)
        qsort(files->items, files->count, sizeof *files->items, compare_best_first);
    while (count < files->count && total < budget)
        total += cost_of(&files->items[count++]);
    if (total >= budget)
        listing->least_merit[list] = files->items[count - 1].tag;
    keep_first(files, count);
    listing->last_cut[list] = count;
    return files;
}

static void enter(struct listing *listing, enum shortlist list, struct candidate file,
                  const char *path)
{
    if (file.tag < listing->least_merit[list])
        return;
    candidates_add(&listing->lists[list], path, &file.id, file.size)->tag = file.tag;
    /* Cutting each time the list doubles keeps both memory and the cost of sorting in bounds. */
    if (listing->lists[list].count > 2 * listing->last_cut[list] + CUT_SLACK)
        listing_choose(listing, list);
}

/* A guess at a file's worth, before it is read: ample, near the top, and no header. */
static int promise_of(const char *path, int size)
{
    int merit = min_int(size, AMPLE_SIZE + min_int(size, 4 * AMPLE_SIZE) / 16);
    int depth = text_ends_with(path, ".h");

    for (; (path = strchr(path, '/')); path++)
        depth++;
    return 1 + 4 * merit / (4 + depth);
}

static bool is_prose(const char *path)
{
    const struct language *language = language_of(path);

    return language ? language->has[PROSE]
                    : !strchr(path_name(path), '.') || text_ends_with(path, "txt") ||
                          text_ends_with(path, ".rst");
}

struct judgement listing_judge(const struct listing *listing, const char *path)
{
    return selection_judge(&listing->selection, &listing->attributes, path);
}

void listing_offer(struct listing *listing, const char *path, const struct object_id *id, int size)
{
    struct candidate file = {.id = id ? *id : (struct object_id){""}, .size = size, .tag = size};
    struct judgement judgement = listing_judge(listing, path);
    enum source_kind kind = judgement.is_named ? SOURCE_CODE : source_kind_of(path);
    bool is_own = judgement.provenance == PROVENANCE_OWN;

    if (strcmp(path_name(path), ATTRIBUTES_FILE) == 0 && size > 0 && size <= SOURCE_MAX_SIZE)
        candidates_add(&listing->attribute_files, path, id, size);
    listing->unselected += !judgement.is_selected;
    listing->foreign += judgement.provenance == PROVENANCE_FOREIGN && kind == SOURCE_CODE;
    listing->supporting += judgement.provenance == PROVENANCE_SUPPORTING && kind == SOURCE_CODE;
    if (!judgement.is_selected || size <= 0 ||
        size > (judgement.is_named ? NOTEBOOK_MAX_SIZE : source_size_limit(kind)))
        return;
    if (judgement.provenance == PROVENANCE_FOREIGN) {
        enter(listing, LIST_FOREIGN, file, path);
        return;
    }
    enter(listing, kind == SOURCE_CODE ? LIST_CODE : LIST_TEXT, file, path);
    file.tag = promise_of(path, size) / (is_own ? 1 : 16);
    if (kind != SOURCE_TEXT && (is_own || kind != SOURCE_CODE))
        enter(listing, LIST_PROSPECTS, file, path);
    if (kind == SOURCE_TEXT && path_name(path)[0] != '.' && is_prose(path))
        enter(listing, LIST_PROSE, file, path);
}

void listing_restart(struct listing *listing)
{
    for (int list = 0; list < LIST_COUNT; list++)
        candidates_free(&listing->lists[list]);
    candidates_free(&listing->attribute_files);
    *listing = (struct listing){.selection = listing->selection, .attributes = listing->attributes};
}

void listing_free(struct listing *listing)
{
    listing_restart(listing);
    attributes_free(&listing->attributes);
}
