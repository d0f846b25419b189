#include "repo/git/patch.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "repo/git/git.h"

enum { PATCH_LIMIT = 64 << 20, PATCH_TIMEOUT_MS = 30000, MAX_LINE_NUMBER = 1 << 30 };

/* "12,3", or "12" for one line. */
static bool read_range(const char **at, int *line, int *count)
{
    *count = 1;
    if (!record_number(at, line) || *line >= MAX_LINE_NUMBER)
        return false;
    if (**at != ',')
        return true;
    (*at)++;
    return record_number(at, count) && *count < MAX_LINE_NUMBER;
}

bool patch_read_header(const char *at, struct hunk *hunk)
{
    if (!text_starts_with(at, "@@ -"))
        return false;
    at += strlen("@@ -");
    if (!read_range(&at, &hunk->old_line, &hunk->old_count) || !text_starts_with(at, " +"))
        return false;
    at += strlen(" +");
    return read_range(&at, &hunk->new_line, &hunk->new_count);
}

/* The run of lines that start with `sign`, and any note on a missing newline among them. */
static const char *read_side(struct reader *output, char sign, struct arena *arena)
{
    size_t start = output->offset, size;

    while (reader_left(output) > 0 && (output->bytes[output->offset] == (uint8_t)sign ||
                                       output->bytes[output->offset] == '\\'))
        if (!git_next_record(output, '\n', &size))
            break;
    return arena_copy(arena, output->bytes + start, output->offset - start);
}

static void add_file(struct patch *patch, const char *at)
{
    struct patch_file file = {0};

    at += strlen("index ");
    if (record_id(&at, &file.old_id) && text_starts_with(at, "..")) {
        at += strlen("..");
        record_id(&at, &file.new_id);
    }
    patch->files = memory_grow(patch->files, patch->file_count, sizeof *patch->files);
    patch->files[patch->file_count++] = file;
}

static int compare_new_ids(const void *a, const void *b)
{
    return strcmp(((const struct patch_file *)a)->new_id.hex,
                  ((const struct patch_file *)b)->new_id.hex);
}

static int compare_files(const void *a, const void *b)
{
    int order = compare_new_ids(a, b);

    return order != 0 ? order
                      : strcmp(((const struct patch_file *)a)->old_id.hex,
                               ((const struct patch_file *)b)->old_id.hex);
}

void patch_parse(struct patch *patch, const char *bytes, size_t size)
{
    struct reader output = reader_over(bytes, size);
    struct hunk hunk;

    *patch = (struct patch){0};
    for (const char *line; (line = git_next_record(&output, '\n', &size));) {
        if (text_starts_with(line, "index "))
            add_file(patch, line);
        if (!patch->files || !patch_read_header(line, &hunk))
            continue;

        struct patch_file *file = &patch->files[patch->file_count - 1];
        hunk.removed = read_side(&output, '-', &patch->arena);
        hunk.added = read_side(&output, '+', &patch->arena);
        file->hunks = memory_grow(file->hunks, file->hunk_count, sizeof *file->hunks);
        file->hunks[file->hunk_count++] = hunk;
    }
    if (patch->files)
        qsort(patch->files, patch->file_count, sizeof *patch->files, compare_files);
}

static bool compare_trees(struct buffer *out, const char *root, const char *const *args,
                          struct error *error)
{
    struct git_call call = {root, args, .timeout_ms = PATCH_TIMEOUT_MS, .output_limit = PATCH_LIMIT,
                            .hides_index = true};

    return git_run(&call, out, error);
}

bool patch_between(struct patch *patch, const char *root, const char *from, const char *to,
                   struct error *error)
{
    struct buffer out = {0};
    bool is_made = compare_trees(
        &out, root, WORDS("diff-tree", "-r", "-M", "-p", "-U0", "--full-index", from, to, "--"),
        error);

    patch_parse(patch, out.bytes, is_made ? out.size : 0);
    buffer_free(&out);
    return is_made;
}

bool patch_with_context(struct buffer *out, const char *root, const char *from, const char *to,
                        struct error *error)
{
    return compare_trees(out, root, WORDS("diff-tree", "-r", "-M", "-p", "-U3", from, to, "--"),
                         error);
}

bool patch_list_changes(struct buffer *out, const char *root, const char *from, const char *to,
                        struct error *error)
{
    return compare_trees(
        out, root, WORDS("diff-tree", "-r", "-M", "--raw", "-z", "--no-abbrev", from, to, "--"),
        error);
}

const struct patch_file *patch_find(const struct patch *patch, const struct object_id *new_id)
{
    struct patch_file key = {.new_id = *new_id};
    const struct patch_file *found =
        patch->files ? bsearch(&key, patch->files, patch->file_count, sizeof key, compare_new_ids)
                     : NULL;

    /* Which of several equals bsearch finds differs between systems. */
    while (found && found > patch->files && compare_new_ids(found - 1, &key) == 0)
        found--;
    return found;
}

void patch_free(struct patch *patch)
{
    for (int i = 0; i < patch->file_count; i++)
        free(patch->files[i].hunks);
    free(patch->files);
    arena_free(&patch->arena);
    *patch = (struct patch){0};
}
