#include "tally.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sys/files.h"
#include "sys/process.h"
#include "sys/task.h"

enum {
    SNIFF_SIZE = 8000,     /* git looks this far for a NUL */
    CHUNK_SIZE = 64 << 10, /* small enough to be searched while it is still in the cache */
    BATCH_SIZE = 64,       /* neighbours mostly share a folder, so a thread takes a run of them */
    MAX_THREADS = 8,
};

struct queue {
    int root;
    pthread_mutex_t lock; /* over the rest */
    struct tally_source source;
    struct tallies *found;
};

struct worker {
    const struct queue *queue;
    struct buffer folder_path;
    int folder; /* open, or -1 */
    char chunk[CHUNK_SIZE];
};

/* Checking a path for symlinks takes a call for each part, so the last folder is kept open. */
static int open_file(struct worker *worker, const char *path)
{
    const char *slash = strrchr(path, '/');

    if (!slash)
        return file_open_beneath(worker->queue->root, path);

    size_t size = (size_t)(slash - path);
    if (size != worker->folder_path.size ||
        memcmp(path, buffer_text(&worker->folder_path), size) != 0) {
        if (worker->folder >= 0)
            close(worker->folder);
        buffer_truncate(&worker->folder_path, 0);
        buffer_add(&worker->folder_path, path, size);
        worker->folder =
            file_open_folder_beneath(worker->queue->root, buffer_text(&worker->folder_path));
    }
    return worker->folder < 0 ? -1 : file_open_beneath(worker->folder, slash + 1);
}

/* Reads until `room` is full or the file ends. */
static size_t fill(int fd, char *bytes, size_t room)
{
    size_t filled = 0;

    while (filled < room) {
        ssize_t size = read(fd, bytes + filled, room - filled);

        if (size > 0)
            filled += size;
        else if (size == 0 || errno != EINTR)
            break;
    }
    return filled;
}

static void count_file(int fd, char *chunk, bool is_text, struct tally *file)
{
    /* A word that the chunk's end may have cut is left for the next, with the byte before it. */
    enum { CARRY = 1 + MARKER_LOOKAHEAD };
    size_t size = fill(fd, chunk, CHUNK_SIZE), from = 0;

    file->looks_binary = !is_text && memchr(chunk, 0, min_int((int)size, SNIFF_SIZE));
    if (file->looks_binary)
        return;
    while (size == CHUNK_SIZE && !process_is_shut_down()) {
        marker_count((struct marker_window){chunk, size, from, size - MARKER_LOOKAHEAD},
                     file->counts);
        memmove(chunk, chunk + size - CARRY, CARRY);
        size = CARRY + fill(fd, chunk + CARRY, CHUNK_SIZE - CARRY);
        from = 1;
    }
    marker_count((struct marker_window){chunk, size, from, size}, file->counts);
}

/* Each path is ended by a NUL. False if there are no more. */
static bool take_batch(struct queue *queue, struct buffer *batch)
{
    const char *path;

    buffer_truncate(batch, 0);
    pthread_mutex_lock(&queue->lock);
    for (int i = 0; i < BATCH_SIZE && (path = queue->source.next_path(queue->source.context)); i++)
        buffer_add(batch, path, strlen(path) + 1);
    pthread_mutex_unlock(&queue->lock);
    return batch->size > 0;
}

static void keep(struct queue *queue, struct tally file)
{
    struct tallies *found = queue->found;

    pthread_mutex_lock(&queue->lock);
    file.path = arena_text(&found->arena, file.path);
    found->files = memory_grow(found->files, found->count, sizeof file);
    found->files[found->count++] = file;
    pthread_mutex_unlock(&queue->lock);
}

static void work(void *context)
{
    struct queue *queue = context;
    struct worker worker = {.queue = queue, .folder = -1};
    struct buffer batch = {0};

    while (!process_is_shut_down() && take_batch(queue, &batch)) {
        for (size_t at = 0; at < batch.size; at += strlen(batch.bytes + at) + 1) {
            struct tally file = {.path = batch.bytes + at};
            int fd = open_file(&worker, file.path);

            if (fd < 0)
                continue;
            count_file(fd, worker.chunk, false, &file);
            close(fd);
            if (file.looks_binary || tally_total(&file) > 0)
                keep(queue, file);
        }
    }
    if (worker.folder >= 0)
        close(worker.folder);
    buffer_free(&worker.folder_path);
    buffer_free(&batch);
}

static int open_root(const char *root)
{
    return open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct tally *)a)->path, ((const struct tally *)b)->path);
}

bool tally_files(const char *root, struct tally_source source, int threads, struct tallies *found)
{
    struct queue queue = {open_root(root), PTHREAD_MUTEX_INITIALIZER, source, found};
    struct task helpers[MAX_THREADS - 1];
    int helper_count = min_int(threads, MAX_THREADS) - 1;

    if (queue.root < 0)
        return false;
    for (int i = 0; i < helper_count; i++)
        task_start(&helpers[i], work, &queue);
    work(&queue);
    for (int i = 0; i < helper_count; i++)
        task_finish(&helpers[i]);
    close(queue.root);
    pthread_mutex_destroy(&queue.lock);
    if (found->files)
        qsort(found->files, found->count, sizeof *found->files, by_path);
    return !process_is_shut_down();
}

void tallies_free(struct tallies *tallies)
{
    arena_free(&tallies->arena);
    free(tallies->files);
    *tallies = (struct tallies){0};
}

bool tally_as_text(const char *root, struct tally *file)
{
    char chunk[CHUNK_SIZE];
    int folder = open_root(root);

    if (folder < 0)
        return false;

    int fd = file_open_beneath(folder, file->path);
    close(folder);
    if (fd >= 0) {
        count_file(fd, chunk, true, file);
        close(fd);
    }
    return !process_is_shut_down();
}
