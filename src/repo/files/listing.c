#include "repo/files/listing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "repo/conventions/languages.h"
#include "repo/source/ascii.h"
#include "repo/source/text_file.h"

enum { READ_BUDGET = 16 << 20, CUT_SLACK = 1024 };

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

bool is_excluded_folder(const char *name, size_t size)
{
    static const char NAMES[][16] = {"node_modules", "vendor", "dist", "build", "third_party"};

    /* Every folder of every path comes here, and few get past their first letter. */
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (name[0] == NAMES[i][0] && strlen(NAMES[i]) == size && !memcmp(name, NAMES[i], size))
            return true;
    return name[0] == '.';
}

enum tier tier_of(const char *path)
{
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1)
        if (is_excluded_folder(path, (size_t)(slash - path)))
            return TIER_EXCLUDED;
    return language_is_code(language_of(path)) ? TIER_CODE : TIER_TEXT;
}

static int compare_largest_first(const void *a, const void *b)
{
    const struct candidate *left = a, *right = b;

    if (left->size != right->size)
        return left->size > right->size ? -1 : 1;
    return strcmp(left->path, right->path);
}

const struct candidates *listing_choose(struct listing *listing, enum tier tier)
{
    struct candidates *list = &listing->tiers[tier];
    int count = 0, total = 0;

    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, compare_largest_first);
    while (count < list->count && total < READ_BUDGET)
        total += list->items[count++].size;
    if (total >= READ_BUDGET)
        listing->too_small[tier] = list->items[count - 1].size;
    keep_first(list, count);
    listing->last_cut[tier] = count;
    return list;
}

void listing_offer(struct listing *listing, const char *path, const struct object_id *id, int size)
{
    if (size <= 0 || size > SOURCE_MAX_SIZE)
        return;

    enum tier tier = tier_of(path);
    if (size < listing->too_small[tier])
        return;
    candidates_add(&listing->tiers[tier], path, id, size);
    /* Cutting each time the list doubles keeps both memory and the cost of sorting in bounds. */
    if (listing->tiers[tier].count > 2 * listing->last_cut[tier] + CUT_SLACK)
        listing_choose(listing, tier);
}

void listing_free(struct listing *listing)
{
    for (int tier = 0; tier < TIER_COUNT; tier++)
        candidates_free(&listing->tiers[tier]);
    *listing = (struct listing){0};
}
