#include "repo/files/objects.h"

#include <stdlib.h>
#include <string.h>

#include "repo/git/git.h"

enum { TIMEOUT_MS = 120000, STREAM_LIMIT = 1 << 30, BATCH_LIMIT = 256 << 20 };

static struct git_call long_call(const char *root, const char *const *args)
{
    return (struct git_call){root, args, .timeout_ms = TIMEOUT_MS, .output_limit = STREAM_LIMIT};
}

/* Takes the entries as they come, so that a huge tree is never held whole. */
static bool list_with_sizes(const char *root, const char *commit, struct listing *listing,
                            struct progress *progress)
{
    const char *const *args = WORDS("ls-tree", "-r", "-l", "-z", "--full-tree", commit);
    struct git_call call = long_call(root, args);
    struct process git;
    struct buffer pending = {0};
    struct error error;
    bool is_whole = git_start(&git, &call, &error);

    while (process_read(&git, &pending)) {
        struct reader output = reader_over(pending.bytes, pending.size);
        struct blob_entry entry;
        size_t size;
        int count = 0;

        for (const char *record; (record = git_next_record(&output, '\0', &size)); count++) {
            if (!record_tree_entry(record, &entry) || !entry.is_regular)
                continue;
            is_whole &= entry.size >= 0;
            listing_offer(listing, entry.path, &entry.id, entry.size);
        }
        buffer_drop_front(&pending, output.offset);
        progress_add(progress, count);
    }
    buffer_free(&pending);
    return git_finish(&git, NULL, &error) && is_whole;
}

struct id_set {
    size_t count;
    struct object_id *ids;
};

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const struct object_id *)a)->hex, ((const struct object_id *)b)->hex);
}

static struct id_set find_missing(const char *root, const char *commit)
{
    const char *const *args = WORDS("rev-list", "--objects", "--no-walk", "--missing=print",
                                    "--no-object-names", commit, "--");
    struct git_call call = long_call(root, args);
    struct id_set missing = {0};
    struct buffer out = {0};
    struct error error;
    struct object_id id;
    size_t size;

    git_run(&call, &out, &error);
    struct reader output = reader_over(out.bytes, out.size);
    for (const char *line; (line = git_next_record(&output, '\n', &size));) {
        if (*line++ != '?' || !record_id(&line, &id))
            continue;
        missing.ids = memory_grow(missing.ids, missing.count, sizeof id);
        missing.ids[missing.count++] = id;
    }
    if (missing.ids)
        qsort(missing.ids, missing.count, sizeof id, compare_ids);
    buffer_free(&out);
    return missing;
}

/* Some versions of git stop at the first missing blob, so they are asked only about the others. */
static void list_present(const char *root, const char *commit, struct listing *listing)
{
    const char *const *args = WORDS("ls-tree", "-r", "-z", "--full-tree", commit);
    struct git_call call = long_call(root, args);
    struct id_set missing = find_missing(root, commit);
    struct candidates present = {0};
    struct buffer out = {0};
    struct blob_entry entry;
    struct error error;
    size_t size;

    git_run(&call, &out, &error);
    struct reader output = reader_over(out.bytes, out.size);
    for (const char *record; (record = git_next_record(&output, '\0', &size));) {
        if (!record_tree_entry(record, &entry) || !entry.is_regular)
            continue;
        if (!missing.ids ||
            !bsearch(&entry.id, missing.ids, missing.count, sizeof entry.id, compare_ids))
            candidates_add(&present, entry.path, &entry.id, 0);
    }
    objects_measure(root, &present, listing);
    candidates_free(&present);
    buffer_free(&out);
    free(missing.ids);
}

bool objects_list(const char *root, const char *commit, struct listing *listing,
                  struct progress *progress)
{
    if (list_with_sizes(root, commit, listing, progress))
        return true;
    listing_restart(listing);
    list_present(root, commit, listing);
    return false;
}

static struct buffer list_ids(const struct candidates *blobs)
{
    struct buffer ids = {0};

    for (int i = 0; i < blobs->count; i++)
        buffer_printf(&ids, "%s\n", blobs->items[i].id.hex);
    return ids;
}

/* Starts cat-file on the objects that `names` lists, which must outlive it. */
static bool start_batch(struct process *git, const char *root, const char *mode,
                        const struct buffer *names)
{
    const char *const *args = WORDS("cat-file", mode, "--buffer");
    struct git_call call = long_call(root, args);
    struct error error;

    call.input = names->bytes;
    call.input_size = names->size;
    call.output_limit = BATCH_LIMIT;
    return git_start(git, &call, &error);
}

bool objects_measure(const char *root, const struct candidates *blobs, struct listing *listing)
{
    struct buffer ids = list_ids(blobs), out = {0};
    struct process git;
    struct error error;
    bool is_whole =
        start_batch(&git, root, "--batch-check", &ids) && git_finish(&git, &out, &error);
    struct reader output = reader_over(out.bytes, out.size);

    for (int i = 0; i < blobs->count; i++) {
        size_t length;
        const char *line = git_next_record(&output, '\n', &length);
        int size = line ? record_object_size(line) : -1;

        is_whole &= size >= 0;
        listing_offer(listing, blobs->items[i].path, &blobs->items[i].id, size);
    }
    buffer_free(&ids);
    buffer_free(&out);
    return is_whole;
}

/* Takes the next whole answer of --batch; `*bytes` is NULL for a missing object. */
static bool take_object(struct reader *output, const char **bytes, size_t *size)
{
    struct reader ahead = *output;
    const char *header = git_next_record(&ahead, '\n', size);
    int stated = header ? record_object_size(header) : -1;

    *size = stated >= 0 ? (size_t)stated : 0;
    *bytes = stated >= 0 ? (const char *)reader_take(&ahead, *size + 1) : NULL;
    if (!header || ahead.overrun)
        return false;
    *output = ahead;
    return true;
}

/* Frees `names`, which has a line for each of the blobs. */
static bool read_named(const char *root, const struct candidates *blobs, struct buffer names,
                       file_visitor *visit, void *context)
{
    struct buffer pending = {0};
    struct process git;
    struct error error;
    int answered = 0, read = 0;

    if (blobs->count == 0)
        return true;
    start_batch(&git, root, "--batch", &names);
    while (process_read(&git, &pending)) {
        struct reader output = reader_over(pending.bytes, pending.size);
        const char *bytes;
        size_t size;

        for (; answered < blobs->count && take_object(&output, &bytes, &size); answered++) {
            if (bytes)
                visit(context, &blobs->items[answered], bytes, size);
            read += bytes != NULL;
        }
        buffer_drop_front(&pending, output.offset);
    }
    git_finish(&git, NULL, &error);
    buffer_free(&names);
    buffer_free(&pending);
    return read == blobs->count;
}

bool objects_read(const char *root, const struct candidates *blobs, file_visitor *visit,
                  void *context)
{
    return read_named(root, blobs, list_ids(blobs), visit, context);
}

bool objects_read_paths(const char *root, const char *commit, const struct candidates *files,
                        file_visitor *visit, void *context)
{
    struct buffer names = {0};

    for (int i = 0; i < files->count; i++)
        buffer_printf(&names, "%s:%s\n", commit, files->items[i].path);
    return read_named(root, files, names, visit, context);
}
