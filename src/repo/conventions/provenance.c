#include "repo/conventions/provenance.h"

#include <pthread.h>

#include "data.h"
#include "repo/source/ascii.h"
#include "repo/source/word_table.h"

enum { MAX_NAME_SIZE = 255 };

enum group { VENDORED, GENERATED, SUPPORTING, GROUP_COUNT };
enum list { FOLDERS, TOP_FOLDERS, NAMES, STARTS, ENDINGS, LAST_WORDS, LIST_COUNT };

static const char *const GROUP_KEYS[GROUP_COUNT] = {"vendored", "generated", "supporting"};
static const char *const LIST_KEYS[LIST_COUNT] = {"folders", "top_folders", "names",
                                                  "starts",  "endings",     "last_words"};

/* Read once, and constant from then on. Each table gives the BIT of a word's group. */
static struct {
    struct node_pool pool;
    struct word_table lists[LIST_COUNT];
    const char *package_roots;
} known;

static void read_conventions(void)
{
    const struct node *file = conventions_read(&known.pool, "conventions");

    for (int group = 0; group < GROUP_COUNT; group++)
        for (int list = 0; list < LIST_COUNT; list++)
            word_table_add_list(
                &known.lists[list],
                conventions_text(node_get(file, GROUP_KEYS[group]), LIST_KEYS[list]),
                (int)BIT(group));
    known.package_roots = conventions_text(file, "package_roots");
}

static unsigned look_up(enum list list, const char *lower, size_t size)
{
    return (unsigned)word_table_get(&known.lists[list], word_key(lower, size));
}

static bool starts_word(const char *name, size_t at)
{
    return !is_alnum(name[at - 1]) || (is_upper(name[at]) && is_lower(name[at - 1]));
}

/* The groups that one part of a path falls in. */
static unsigned groups_of(const char *name, size_t size, bool is_folder, bool is_top)
{
    char lower[MAX_NAME_SIZE];
    size_t stem = size, first = 0, last = 0;
    unsigned groups = is_folder && *name == '.' ? BIT(VENDORED) : 0;

    if (size == 0 || size > sizeof lower)
        return groups;
    for (size_t i = 0; i < size; i++) {
        lower[i] = to_lower(name[i]);
        stem = name[i] == '.' && !is_folder ? i : stem;
    }
    for (size_t i = 1; i < size; i++) {
        if (!first && (!is_alnum(name[i]) || starts_word(name, i)))
            first = i;
        if (i < stem && starts_word(name, i))
            last = i;
        if (!is_folder && !is_alnum(name[i]))
            groups |= look_up(ENDINGS, lower + i, size - i);
    }
    groups |= look_up(is_folder ? FOLDERS : NAMES, lower, size) | look_up(STARTS, lower, first);
    if (last > 0 || !is_folder)
        groups |= look_up(LAST_WORDS, lower + last, stem - last);
    return groups | (is_folder && is_top ? look_up(TOP_FOLDERS, lower, size) : 0);
}

static unsigned groups_of_path(const char *path)
{
    const char *name = path;
    bool is_in_package = false;
    unsigned groups = 0;

    for (const char *slash; (slash = strchr(name, '/')); name = slash + 1) {
        size_t size = (size_t)(slash - name);

        /* In java/src/test, "java" was only the name of one part of the repo. */
        is_in_package &= strncmp(name, "src/", 4) != 0;
        if (!is_in_package)
            groups |= groups_of(name, size, true, name == path);
        is_in_package |= name > path && is_listed(known.package_roots, name, size);
    }
    return groups | groups_of(name, strlen(name), false, name == path) |
           (*name == '.' ? BIT(SUPPORTING) : 0);
}

enum provenance provenance_of(const char *path, struct linguist said)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    if (said.vendored == SAID_YES || said.generated == SAID_YES)
        return PROVENANCE_FOREIGN;
    pthread_once(&once, read_conventions);

    unsigned groups = groups_of_path(path);
    if (((groups & BIT(VENDORED)) && said.vendored != SAID_NO) ||
        ((groups & BIT(GENERATED)) && said.generated != SAID_NO))
        return PROVENANCE_FOREIGN;
    return (groups & BIT(SUPPORTING)) || said.documentation == SAID_YES ? PROVENANCE_SUPPORTING
                                                                        : PROVENANCE_OWN;
}
