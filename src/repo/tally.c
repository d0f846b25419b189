#include "tally.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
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
    struct tally *files;
    size_t count;
    atomic_size_t next;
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

static void count_file(int fd, char *chunk, struct tally *file)
{
    /* A word that the chunk's end may have cut is left for the next, with the byte before it. */
    enum { CARRY = 1 + MARKER_LOOKAHEAD };
    size_t size = fill(fd, chunk, CHUNK_SIZE), from = 0;

    file->looks_binary = !file->is_text && memchr(chunk, 0, min_int((int)size, SNIFF_SIZE));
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

static void work(void *context)
{
    struct queue *queue = context;
    struct worker worker = {.queue = queue, .folder = -1};
    size_t first;

    while (!process_is_shut_down() &&
           (first = atomic_fetch_add(&queue->next, BATCH_SIZE)) < queue->count) {
        for (size_t i = first; i < first + BATCH_SIZE && i < queue->count; i++) {
            int fd = open_file(&worker, queue->files[i].path);

            if (fd >= 0) {
                count_file(fd, worker.chunk, &queue->files[i]);
                close(fd);
            }
        }
    }
    if (worker.folder >= 0)
        close(worker.folder);
    buffer_free(&worker.folder_path);
}

bool tally_files(const char *root, struct tally *files, size_t count, int threads)
{
    struct queue queue = {open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC), files, count, 0};
    struct task helpers[MAX_THREADS - 1];
    int helper_count = min_int(min_int(threads, MAX_THREADS) - 1, (int)(count / BATCH_SIZE));

    if (queue.root < 0)
        return false;
    for (int i = 0; i < helper_count; i++)
        task_start(&helpers[i], work, &queue);
    work(&queue);
    for (int i = 0; i < helper_count; i++)
        task_finish(&helpers[i]);
    close(queue.root);
    return !process_is_shut_down();
}
