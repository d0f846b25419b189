#include "tally.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "repo/conventions/source.h"
#include "repo/source/ascii.h"
#include "repo/source/marker.h"
#include "sys/files.h"
#include "sys/process.h"
#include "sys/task.h"

enum {
    BATCH_SIZE = 64, /* neighbours mostly share a folder, so a thread takes a run of them */
    MAX_THREADS = 8,
    BRIEF_WORDS = 3,
    FULL_WORDS = 8,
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
    int folder;  /* open, or -1 */
    char *bytes; /* room for the largest file that is read */
    struct source source;
    struct attributes attributes;
    struct word_table folders_read;
    struct arena remarks;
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

/* Reads the attributes of each folder on the way to the file, the first time that it is passed. */
static struct linguist said_in_work_tree(struct worker *worker, const char *path)
{
    for (const char *name = path; name; name = strchr(name, '/') ? strchr(name, '/') + 1 : NULL) {
        int *is_read = word_table_at(&worker->folders_read, word_key(path, (size_t)(name - path)));

        if ((*is_read)++)
            continue;

        const char *file = arena_printf(&worker->attributes.arena, "%.*s" ATTRIBUTES_FILE,
                                        (int)(name - path), path);
        int fd = file_open_beneath(worker->queue->root, file);
        if (fd >= 0) {
            attributes_add(&worker->attributes, file, worker->bytes,
                           fill(fd, worker->bytes, SOURCE_MAX_SIZE));
            close(fd);
        }
    }
    return attributes_of(&worker->attributes, path);
}

static bool follows_word(const char *code, size_t offset)
{
    while (offset > 0 && code[offset - 1] == ' ')
        offset--;
    return offset > 0 && is_alnum(code[offset - 1]);
}

static enum clarity clarity_of(const char *remark)
{
    int words = *remark != '\0';

    for (; *remark; remark++)
        words += *remark == ' ';
    if (words < BRIEF_WORDS)
        return CLARITY_NONE;
    return words < FULL_WORDS ? CLARITY_BRIEF : CLARITY_FULL;
}

static void take_specimens(struct worker *worker, struct tally *file)
{
    const struct source *source = &worker->source;
    struct secret_window window = {0};

    for (struct marker_search search =
             marker_search_in(source->language, buffer_text(&source->text));
         marker_find(&search);) {
        struct specimen *kept = &file->specimens[search.kind];
        bool is_amid_words = follows_word(source->text.bytes, search.offset);

        /* In mid-sentence, XXX stands for some name. */
        if (kept->clarity == CLARITY_FULL ||
            (is_amid_words && source->text.bytes[search.offset] == 'X'))
            continue;

        const char *remark = marker_shown_text(&worker->remarks, &search, &window);
        enum clarity clarity = is_amid_words ? CLARITY_NONE : clarity_of(remark);
        if (kept->line == 0 || clarity > kept->clarity)
            *kept = (struct specimen){search.line, remark, clarity};
    }
    buffer_free(&window.masked);
}

static void count_file(struct worker *worker, struct tally *file)
{
    enum source_kind kind = source_kind_of(file->path);
    int fd = kind == SOURCE_TEXT ? -1 : open_file(worker, file->path);
    struct source *source = &worker->source;
    struct stat about;

    if (fd < 0)
        return;

    bool fits = fstat(fd, &about) == 0 && about.st_size <= source_size_limit(kind);
    size_t size = fits ? fill(fd, worker->bytes, (size_t)about.st_size) : 0;
    close(fd);
    source_read(source, file->path, worker->bytes, size);
    if (!language_is_code(source->language))
        return;
    for (struct marker_search search =
             marker_search_in(source->language, buffer_text(&source->text));
         marker_find(&search);)
        file->counts[search.kind]++;
    if (tally_total(file) == 0)
        return;

    struct linguist said = said_in_work_tree(worker, file->path);
    file->modified_at = about.st_mtime;
    if (!source_has_markers(source, file->path, said))
        memset(file->counts, 0, sizeof file->counts);
    else if (provenance_of(file->path, said) == PROVENANCE_OWN)
        take_specimens(worker, file);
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
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
        file.specimens[kind].text = arena_text_or_null(&found->arena, file.specimens[kind].text);
    found->files = memory_grow(found->files, found->count, sizeof file);
    found->files[found->count++] = file;
    pthread_mutex_unlock(&queue->lock);
}

static void work(void *context)
{
    struct queue *queue = context;
    struct worker worker = {
        .queue = queue, .folder = -1, .bytes = memory_new(NOTEBOOK_MAX_SIZE, 1)};
    struct buffer batch = {0};

    while (!process_is_shut_down() && take_batch(queue, &batch)) {
        for (size_t at = 0; at < batch.size; at += strlen(batch.bytes + at) + 1) {
            struct tally file = {.path = batch.bytes + at};

            count_file(&worker, &file);
            if (tally_total(&file) > 0)
                keep(queue, file);
            arena_free(&worker.remarks);
        }
    }
    if (worker.folder >= 0)
        close(worker.folder);
    attributes_free(&worker.attributes);
    word_table_free(&worker.folders_read);
    buffer_free(&worker.source.text);
    free(worker.bytes);
    buffer_free(&worker.folder_path);
    buffer_free(&batch);
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct tally *)a)->path, ((const struct tally *)b)->path);
}

bool tally_files(const char *root, struct tally_source source, int threads, struct tallies *found)
{
    struct queue queue = {open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC), PTHREAD_MUTEX_INITIALIZER,
                          source, found};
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
