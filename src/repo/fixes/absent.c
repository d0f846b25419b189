#include "absent.h"

#include <string.h>

#include "base/hash.h"
#include "repo/conventions/source.h"
#include "repo/files/objects.h"
#include "repo/source/marker.h"
#include "repo/source/word_table.h"

static const char MASKED[] = {SECRET_MASK, SECRET_MASK, SECRET_MASK, '\0'};

static uint64_t key_of(const char *path, enum marker_kind kind, const char *text)
{
    return hash_text(hash_text(kind, path), text) | 1;
}

static void note_file(void *context, const struct candidate *file, const char *bytes, size_t size)
{
    struct secret_window window = {0};
    struct source source = {0};
    struct arena arena = {0};

    source_read(&source, file->path, bytes, size);
    for (struct marker_search search = marker_search_in(source.language, buffer_text(&source.text));
         marker_find(&search);)
        *word_table_at(context, key_of(file->path, search.kind,
                                       marker_shown_text(&arena, &search, &window))) = true;
    buffer_free(&window.masked);
    buffer_free(&source.text);
    arena_free(&arena);
}

static int drop_present(const struct word_table *present, struct met_marker **met, int count)
{
    int kept = 0;

    for (int i = 0; i < count; i++) {
        const struct marker *marker = &met[i]->marker;

        /* Two that differ only in a secret look alike once it is masked. */
        if (strstr(marker->text, MASKED) ||
            !word_table_get(present, key_of(marker->path, marker->kind, marker->text)))
            met[kept++] = met[i];
    }
    return kept;
}

static struct candidates list_files(struct met_marker *const *met, int count)
{
    struct candidates files = {0};
    struct word_table listed = {0};

    for (int i = 0; i < count; i++) {
        const char *path = met[i]->marker.path;

        if (!strchr(path, '\n') && (*word_table_at(&listed, word_key(path, strlen(path))))++ == 0)
            candidates_add(&files, path, NULL, 0);
    }
    word_table_free(&listed);
    return files;
}

/* After a new commit a survey has just been made, and has read most of the files already. */
int absent_keep(const struct repo *repo, struct met_marker **met, int count)
{
    struct word_table present = {0};

    for (int i = 0; i < repo->markers_at_head.count; i++) {
        const struct marker *marker = &repo->markers_at_head.items[i];

        *word_table_at(&present, key_of(marker->path, marker->kind, marker->text)) = true;
    }
    count = drop_present(&present, met, count);

    struct candidates files = list_files(met, count);
    objects_read_paths(repo->root, repo->survey.head, &files, note_file, &present);
    count = drop_present(&present, met, count);
    candidates_free(&files);
    word_table_free(&present);
    return count;
}
