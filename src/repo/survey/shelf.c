#include "shelf.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/atlas_codec.h"
#include "repo/files/disk.h"
#include "repo/git/cache.h"
#include "repo/source/passage.h"
#include "sys/heap.h"
#include "sys/task.h"

/* A file that was cut, and that the cache would not take. */
struct kept {
    const char *source, *path;
    struct buffer passages;
};

struct shelf {
    const char *root;
    bool has_commit;      /* then a file's source is a blob's id, and else its path on disk */
    pthread_mutex_t lock; /* over the rest */
    int count;
    struct kept *kept;
};

/* One file that is being cut, on a thread of its own. */
struct job {
    const struct survey *survey;
    struct survey_file file;
    struct source source;
    bool is_read;
    struct arena arena;
    struct task task;
};

/* The most floors that one file may have to serve. */
static int floors_for(const struct survey *survey)
{
    return max_int((ATLAS_DEPTHS - 1) / max_int(survey->file_count, 1),
                   survey->central_count > 0 ? (ATLAS_MAX_FLOORS - 1) / survey->central_count : 0) +
           1;
}

static struct passage_order order_for(const struct survey *survey, const char *path)
{
    struct passage_order order = {.floors = floors_for(survey)};

    for (int i = 0; i < survey->nearby_count && order.marker_count < ATLAS_MAX_MARKERS; i++)
        if (strcmp(survey->nearby[i].path, path) == 0)
            order.marker_lines[order.marker_count++] = survey->nearby[i].line;
    return order;
}

void shelf_cut(const struct survey *survey, struct survey_file *file, const struct source *source,
               const struct patch_file *changes, struct arena *arena)
{
    struct passage_order order = order_for(survey, file->path);
    struct outline outline;

    if (changes) {
        order.floors = 1;
        order.hunks = changes->hunks;
        order.hunk_count = changes->hunk_count;
    }
    outline_read(&outline, source->language, buffer_text(&source->text));
    passages_cut(&outline, &order, file, arena);
    arena_free(&outline.arena);
}

static struct buffer key_for(const struct survey *survey, const struct survey_file *file)
{
    struct passage_order order = order_for(survey, file->path);
    struct buffer key = {0};

    cache_add_field(&key, "passages");
    cache_add_field(&key, file->source);
    cache_add_field(&key, file->path);
    buffer_add_u32(&key, order.floors);
    buffer_add(&key, order.marker_lines, sizeof order.marker_lines);
    return key;
}

static bool decode(struct survey_file *file, const struct buffer *bytes, struct arena *arena)
{
    struct reader in = reader_over(bytes->bytes, bytes->size);

    file->passages = passages_decode(&in, arena, SURVEY_MAX_PASSAGES, &file->passage_count);
    if (in.overrun)
        file->passage_count = 0;
    return !in.overrun;
}

static bool recall(const struct shelf *shelf, const struct survey *survey, struct survey_file *file,
                   struct arena *arena)
{
    for (const struct kept *kept = shelf->kept; kept < shelf->kept + shelf->count; kept++)
        if (strcmp(kept->source, file->source) == 0 && strcmp(kept->path, file->path) == 0)
            return decode(file, &kept->passages, arena);

    struct buffer key = key_for(survey, file), value = {0};
    bool is_known = shelf->has_commit && cache_get(&key, &value) && decode(file, &value, arena);

    buffer_free(&key);
    buffer_free(&value);
    return is_known;
}

static void run_job(void *context)
{
    struct job *job = context;

    shelf_cut(job->survey, &job->file, &job->source, NULL, &job->arena);
    buffer_free(&job->source.text);
}

static void start_job(void *context, const struct candidate *candidate, const char *bytes,
                      size_t size)
{
    struct job *job = (struct job *)context + candidate->tag;

    source_read(&job->source, job->file.path, bytes, size);
    job->is_read = job->source.lines > 0;
    if (job->is_read)
        task_start(&job->task, run_job, job);
    else
        buffer_free(&job->source.text);
}

/* A file that can no longer be read gets no passages, and its rooms are bare. */
static void finish_job(struct shelf *shelf, struct job *job, struct survey_file *file,
                       struct arena *arena)
{
    struct buffer key = key_for(job->survey, &job->file), value = {0};

    task_finish(&job->task);
    passages_encode(&value, job->file.passages, job->file.passage_count);
    arena_free(&job->arena);
    decode(file, &value, arena);
    if (shelf->has_commit && job->is_read && cache_put(&key, &value)) {
        buffer_free(&value);
    } else {
        shelf->kept = memory_grow(shelf->kept, shelf->count, sizeof *shelf->kept);
        shelf->kept[shelf->count++] = (struct kept){file->source, file->path, value};
    }
    buffer_free(&key);
}

static void cut_files(const struct survey *survey, struct survey_file *files, int count,
                      struct arena *arena)
{
    struct shelf *shelf = survey->cutter.context;
    struct job jobs[ATLAS_MAX_FLOORS];
    struct candidates wanted = {0};

    pthread_mutex_lock(&shelf->lock);
    for (int i = 0; i < count; i++) {
        struct object_id id = {""};

        if (files[i].passage_count > 0 || recall(shelf, survey, &files[i], arena))
            continue;
        if (shelf->has_commit)
            snprintf(id.hex, sizeof id.hex, "%s", files[i].source);
        jobs[i] = (struct job){.survey = survey, .file = files[i]};
        candidates_add(&wanted, files[i].source, &id, 0)->tag = i;
    }
    files_read(shelf->root, &wanted, start_job, jobs);
    for (int i = 0; i < wanted.count; i++)
        finish_job(shelf, &jobs[wanted.items[i].tag], &files[wanted.items[i].tag], arena);
    if (wanted.count > 0)
        heap_trim();
    pthread_mutex_unlock(&shelf->lock);
    candidates_free(&wanted);
}

void shelf_open(struct repo *repo)
{
    struct shelf *shelf = memory_new(1, sizeof *shelf);

    shelf->root = repo->root;
    shelf->has_commit = repo->survey.head != NULL;
    pthread_mutex_init(&shelf->lock, NULL);
    repo->survey.cutter = (struct file_cutter){cut_files, shelf};
}

void shelf_close(struct survey *survey)
{
    struct shelf *shelf = survey->cutter.context;

    if (!shelf)
        return;
    pthread_mutex_destroy(&shelf->lock);
    for (int i = 0; i < shelf->count; i++)
        buffer_free(&shelf->kept[i].passages);
    free(shelf->kept);
    free(shelf);
}
