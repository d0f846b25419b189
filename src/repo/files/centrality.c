/*
 * Centrality with no parser and no history. Each file offers some names: its own, less the
 * extension, and those of its definitions that are not everyday words. A name that two files offer
 * is dropped. Each file also lists the words that it uses outside comments, as hashes. When all
 * have been read, a file is "named by" every other file that uses one of its names, which covers
 * imports, includes and plain calls alike. Its weight is that count times the amount of code in its
 * functions, both under a square root, so that neither a huge file nor a popular stub wins alone.
 */
#include "centrality.h"

#include <stdlib.h>

#include "repo/source/ascii.h"
#include "sys/paths.h"

enum {
    AMBIGUOUS = -1,
    MIN_NAME_SIZE = 3,
    RARE_NAME_SIZE = 10, /* from here on, even one word in small letters is taken as a name */
    MIN_FUNCTION_LINES = 3,
    FULL_FUNCTIONS = 40,
    FULL_LINES = 1500,
    ENOUGH_LINES = 25, /* in functions, for a floor of the first rank */
    SEEN_SIZE = 4096,
};

struct rated_file {
    struct floor_file file;
    int function_lines;
    int word_count;
    uint64_t *words;
    int last_namer;
};

static int square_root(int number)
{
    int root = 0;

    while ((root + 1) * (root + 1) <= number)
        root++;
    return root;
}

static void offer_name(struct centrality *ranking, const char *name, size_t size)
{
    int *definer = word_table_at(&ranking->definers, word_key(name, size));

    *definer = *definer == 0 || *definer == ranking->count ? ranking->count : AMBIGUOUS;
}

/* index.js, mod.rs and __init__.py go by their folder's name. */
static void offer_file_name(struct centrality *ranking, const char *path)
{
    const char *name = path_name(path);

    if (name > path && is_listed("index mod __init__ init", name, strcspn(name, ".")))
        for (name--; name > path && name[-1] != '/';)
            name--;
    offer_name(ranking, name, strcspn(name, "./"));
}

static bool is_distinctive(struct definition name)
{
    for (size_t i = 1; i < name.name_size; i++)
        if (!is_lower(name.name[i]))
            return name.name[0] != '_';
    return name.name_size >= RARE_NAME_SIZE || !name.is_function;
}

static void read_definitions(struct centrality *ranking, struct rated_file *rated,
                             const struct outline *outline)
{
    int counted_to = 0;

    for (int i = 0; i < outline->line_count; i++) {
        const struct outline_line *line = &outline->lines[i];

        rated->function_lines += i < counted_to && line->kind >= LINE_CLOSER;
        if (!line->definition.name)
            continue;

        struct definition name = definition_last_part(line->definition);
        if (is_distinctive(name))
            offer_name(ranking, name.name, name.name_size);
        if (name.is_function && line->end - i >= MIN_FUNCTION_LINES) {
            rated->file.functions++;
            counted_to = max_int(counted_to, line->end);
        }
    }
}

/* Most repeats are caught by remembering the last word of each hash; the rest do no harm. */
static void read_words(struct centrality *ranking, struct rated_file *rated,
                       const struct outline *outline)
{
    uint64_t *seen = memory_new(SEEN_SIZE, sizeof *seen);
    struct buffer words = {0};

    for (size_t at = 0, size; outline->text[at]; at += size > 0 ? size : 1) {
        size = outline->syntax[at] == SYNTAX_COMMENT ? 0 : word_length(outline->text + at);
        if (size < MIN_NAME_SIZE)
            continue;

        uint64_t key = word_key(outline->text + at, size);
        if (seen[(key >> 32) % SEEN_SIZE] != key)
            buffer_add(&words, &key, sizeof key);
        seen[(key >> 32) % SEEN_SIZE] = key;
    }
    rated->word_count = (int)(words.size / sizeof *rated->words);
    rated->words = arena_copy(&ranking->arena, buffer_text(&words), words.size);
    buffer_free(&words);
    free(seen);
}

void centrality_add(struct centrality *ranking, struct floor_file file,
                    const struct outline *outline)
{
    ranking->files = memory_grow(ranking->files, ranking->count, sizeof *ranking->files);

    struct rated_file *rated = &ranking->files[ranking->count++];
    *rated = (struct rated_file){.file = file, .last_namer = -1};
    if (!outline)
        return;
    read_definitions(ranking, rated, outline);
    read_words(ranking, rated, outline);
    if (rated->function_lines >= ENOUGH_LINES) {
        rated->file.standing = STANDING_CENTRAL;
        offer_file_name(ranking, file.path);
    }
}

static void count_namers(struct centrality *ranking)
{
    for (int namer = 0; namer < ranking->count; namer++) {
        for (int i = 0; i < ranking->files[namer].word_count; i++) {
            int named = word_table_get(&ranking->definers, ranking->files[namer].words[i]) - 1;

            if (named < 0 || named == namer || ranking->files[named].last_namer == namer)
                continue;
            ranking->files[named].last_namer = namer;
            ranking->files[named].file.named_by++;
        }
    }
}

static int weight_of(const struct rated_file *rated)
{
    if (rated->file.standing != STANDING_CENTRAL)
        return min_int(rated->file.lines, FULL_LINES);
    return square_root(min_int(rated->function_lines, FULL_LINES) *
                       (min_int(rated->file.functions, FULL_FUNCTIONS) + FULL_FUNCTIONS / 4)) *
           (4 + square_root(16 * rated->file.named_by));
}

static int compare_best_first(const void *a, const void *b)
{
    const struct floor_file *left = a, *right = b;

    if (left->standing != right->standing)
        return left->standing < right->standing ? -1 : 1;
    if (left->weight != right->weight)
        return left->weight > right->weight ? -1 : 1;
    return strcmp(left->path, right->path);
}

void centrality_finish(struct centrality *ranking, struct sample *sample)
{
    count_namers(ranking);
    for (int i = 0; i < ranking->count; i++)
        ranking->files[i].file.weight = weight_of(&ranking->files[i]);
    if (ranking->files)
        qsort(ranking->files, ranking->count, sizeof *ranking->files, compare_best_first);
    sample->central_count = min_int(ranking->count, SURVEY_CENTRAL);
    for (int i = 0; i < sample->central_count; i++)
        sample->central[i] = ranking->files[i].file;
    free(ranking->files);
    word_table_free(&ranking->definers);
    arena_free(&ranking->arena);
}
