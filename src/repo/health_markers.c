/* The marker collector, which agrees with `git grep -I -o -w` on which files are text. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "repo/git.h"
#include "repo/health.h"
#include "secret.h"
#include "sys/task.h"
#include "tally.h"

enum { LISTING_LIMIT = 512 << 20 };

struct count {
    const struct health_request *request;
    struct buffer listing; /* holds the paths */
    size_t file_count;
    struct tally *files;
};

static struct git_call call_for(const struct count *count, const char *const *args)
{
    return (struct git_call){count->request->root, args,
                             .timeout_ms = health_timeout_ms(count->request),
                             .output_limit = LISTING_LIMIT};
}

/* Attributes come from the work tree alone, since check-attr too would expand a sparse index. */
static bool ask_attributes(const struct count *count, const struct buffer *paths,
                           struct buffer *answers, struct buffer *drivers)
{
    struct git_call settings = call_for(
        count, WORDS("config", "-z", "--type=bool-or-str", "--get-regexp", "^diff\\..*\\.binary$"));
    struct git_call attributes = call_for(count, WORDS("check-attr", "-z", "--stdin", "diff"));
    struct error error;

    attributes.input = paths->bytes;
    attributes.input_size = paths->size;
    attributes.hides_index = true;

    /* Finding no such setting is a failure to git, and none to us. */
    git_run(&settings, drivers, &error);
    return git_run(&attributes, answers, &error);
}

static const char *next_field(struct reader *fields)
{
    size_t size;

    return reader_left(fields) > 0 ? git_next_record(fields, '\0', &size) : NULL;
}

static int64_t markers_in(const struct tally *file)
{
    return file->counts[MARKER_TODO] + file->counts[MARKER_FIXME] + file->counts[MARKER_HACK];
}

/*
 * Each entry is "TAG PATH". S marks a file left out of the work tree, and a conflicted one comes
 * once for each side.
 */
static bool list_tracked(struct count *count)
{
    const char *previous = "";
    struct error error;

    if (!git_list_index(call_for(count, NULL), "-t", &count->listing, &error))
        return false;

    struct reader entries = reader_over(count->listing.bytes, count->listing.size);
    for (const char *entry; (entry = next_field(&entries));) {
        if (!entry[0] || entry[0] == 'S' || entry[1] != ' ' || strcmp(entry + 2, previous) == 0)
            continue;
        previous = entry + 2;
        count->files = memory_grow(count->files, count->file_count, sizeof *count->files);
        count->files[count->file_count++] = (struct tally){.path = previous};
    }
    return true;
}

/* Only these can change the count, and they are few, so only they have their attributes read. */
static void keep_files_that_matter(struct count *count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count->file_count; i++)
        if (count->files[i].looks_binary || markers_in(&count->files[i]) > 0)
            count->files[kept++] = count->files[i];
    count->file_count = kept;
}

enum verdict { BY_CONTENT, ALWAYS_TEXT, ALWAYS_BINARY };

/* `drivers` has a "diff.NAME.binary\nVALUE" for each diff driver that says; the last one holds. */
static enum verdict judge(const char *attribute, const struct buffer *drivers)
{
    struct reader settings = reader_over(drivers->bytes, drivers->size);
    enum verdict verdict = BY_CONTENT;
    size_t size = strlen(attribute);

    if (strcmp(attribute, "set") == 0)
        return ALWAYS_TEXT;
    if (strcmp(attribute, "unset") == 0)
        return ALWAYS_BINARY;
    for (const char *setting; (setting = next_field(&settings));) {
        const char *name = setting + strcspn(setting, ".");

        if (*name++ != '.' || strncmp(name, attribute, size) != 0)
            continue;
        if (strcmp(name + size, ".binary\ntrue") == 0)
            verdict = ALWAYS_BINARY;
        else if (strcmp(name + size, ".binary\nfalse") == 0)
            verdict = ALWAYS_TEXT;
    }
    return verdict;
}

/* `answers` has a path, the word "diff" and the attribute's value for each file, in order. */
static bool apply_attributes(struct count *count, const struct buffer *answers,
                             const struct buffer *drivers)
{
    struct reader fields = reader_over(answers->bytes, answers->size);

    for (size_t i = 0; i < count->file_count; i++) {
        struct tally *file = &count->files[i];
        const char *attribute = NULL;

        for (int field = 0; field < 3; field++)
            attribute = next_field(&fields);
        if (!attribute)
            return false;

        enum verdict verdict = judge(attribute, drivers);
        if (verdict == ALWAYS_BINARY)
            memset(file->counts, 0, sizeof file->counts);
        file->is_text = verdict == ALWAYS_TEXT;
        if (file->is_text && file->looks_binary && !tally_files(count->request->root, file, 1, 1))
            return false;
    }
    return true;
}

/* The `diff` attribute overrules what a file looks like, either way. */
static bool heed_attributes(struct count *count)
{
    struct buffer paths = {0}, answers = {0}, drivers = {0};

    keep_files_that_matter(count);
    if (count->file_count == 0)
        return true;
    for (size_t i = 0; i < count->file_count; i++)
        buffer_add(&paths, count->files[i].path, strlen(count->files[i].path) + 1);

    bool is_done = ask_attributes(count, &paths, &answers, &drivers) &&
                   apply_attributes(count, &answers, &drivers);
    buffer_free(&paths);
    buffer_free(&answers);
    buffer_free(&drivers);
    return is_done;
}

static int saturate(int64_t number)
{
    return number > INT_MAX ? INT_MAX : (int)number;
}

static struct marker_signals sum_up(const struct count *count)
{
    struct marker_signals markers = {0};
    struct arena arena = {0};
    const char *worst = "";

    for (size_t i = 0; i < count->file_count; i++) {
        const struct tally *file = &count->files[i];

        for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
            markers.counts[kind] = saturate(markers.counts[kind] + file->counts[kind]);
        if (markers_in(file) > markers.worst_count) {
            markers.worst_count = saturate(markers_in(file));
            worst = file->path;
        }
    }
    text_clean_into(markers.worst_path, sizeof markers.worst_path,
                    secret_shown_name(&arena, worst));
    arena_free(&arena);
    return markers;
}

struct marker_signals health_markers(const struct health_request *request)
{
    struct marker_signals markers = signals_unknown().markers;
    struct count count = {.request = request};
    int threads = request->threads > 0 ? request->threads : task_core_count();

    if (!request->is_bare && list_tracked(&count) &&
        tally_files(request->root, count.files, count.file_count, threads) &&
        heed_attributes(&count))
        markers = sum_up(&count);
    free(count.files);
    buffer_free(&count.listing);
    return markers;
}
