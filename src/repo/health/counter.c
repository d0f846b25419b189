#include "counter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "repo/conventions/source.h"
#include "repo/source/ascii.h"
#include "repo/source/marker.h"
#include "sys/decode.h"
#include "sys/files.h"

enum { BRIEF_WORDS = 3, FULL_WORDS = 8 };

struct counter {
    int root;
    struct buffer folder_path;
    int folder;  /* open, or -1 */
    char *bytes; /* room for the largest file that is read */
    struct source source;
    struct attributes attributes;
    struct word_table folders_read;
    struct arena remarks;
};

struct counter *counter_new(int root)
{
    struct counter *counter = memory_new(1, sizeof *counter);

    *counter = (struct counter){root, .folder = -1, .bytes = memory_new(NOTEBOOK_MAX_SIZE, 1)};
    return counter;
}

void counter_free(struct counter *counter)
{
    if (counter->folder >= 0)
        close(counter->folder);
    attributes_free(&counter->attributes);
    word_table_free(&counter->folders_read);
    buffer_free(&counter->source.text);
    buffer_free(&counter->folder_path);
    arena_free(&counter->remarks);
    free(counter->bytes);
    free(counter);
}

/* Checking a path for symlinks takes a call for each part, so the last folder is kept open. */
static int open_file(struct counter *counter, const char *path)
{
    const char *slash = strrchr(path, '/');

    if (!slash)
        return file_open_beneath(counter->root, path);

    size_t size = (size_t)(slash - path);
    if (size != counter->folder_path.size ||
        memcmp(path, buffer_text(&counter->folder_path), size) != 0) {
        if (counter->folder >= 0)
            close(counter->folder);
        buffer_truncate(&counter->folder_path, 0);
        buffer_add(&counter->folder_path, path, size);
        counter->folder =
            file_open_folder_beneath(counter->root, buffer_text(&counter->folder_path));
    }
    return counter->folder < 0 ? -1 : file_open_beneath(counter->folder, slash + 1);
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
static struct linguist said_in_work_tree(struct counter *counter, const char *path)
{
    for (const char *name = path; name; name = strchr(name, '/') ? strchr(name, '/') + 1 : NULL) {
        int *is_read = word_table_at(&counter->folders_read, word_key(path, (size_t)(name - path)));

        if ((*is_read)++)
            continue;

        const char *file = arena_printf(&counter->attributes.arena, "%.*s" ATTRIBUTES_FILE,
                                        (int)(name - path), path);
        int fd = file_open_beneath(counter->root, file);
        if (fd >= 0) {
            attributes_add(&counter->attributes, file, counter->bytes,
                           fill(fd, counter->bytes, SOURCE_MAX_SIZE));
            close(fd);
        }
    }
    return attributes_of(&counter->attributes, path);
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

/* Keeps the first of the file's clearest markers of each kind. */
static void take_specimens(struct counter *counter, struct tally *tally, struct specimen file)
{
    const struct source *source = &counter->source;
    struct secret_window window = {0};

    for (struct marker_search search =
             marker_search_in(source->language, buffer_text(&source->text));
         marker_find(&search);) {
        struct specimen *kept = &tally->best[search.kind], found = file;
        bool is_amid_words = follows_word(source->text.bytes, search.offset);

        /* In mid-sentence, XXX stands for some name. */
        if (kept->clarity == CLARITY_FULL ||
            (is_amid_words && source->text.bytes[search.offset] == 'X'))
            continue;
        found.line = search.line;
        found.kind = search.kind;
        found.text = marker_shown_text(&counter->remarks, &search, &window);
        found.clarity = is_amid_words ? CLARITY_NONE : clarity_of(found.text);
        if (kept->line == 0 || found.clarity > kept->clarity)
            *kept = found;
    }
    buffer_free(&window.masked);
}

/* Most files have none of the words, and then need not even be decoded. */
static bool is_worth_reading(enum source_kind kind, const char *bytes, size_t size)
{
    return kind == SOURCE_NOTEBOOK || decode_is_utf16(bytes, size) || marker_may_be_in(bytes, size);
}

/* False unless it is code that may have a marker. */
static bool read_source(struct counter *counter, const char *path, int64_t *modified_at)
{
    enum source_kind kind = source_kind_of(path);
    int fd = kind == SOURCE_TEXT ? -1 : open_file(counter, path);
    struct stat about = {0};

    if (fd < 0)
        return false;

    bool fits = fstat(fd, &about) == 0 && about.st_size <= source_size_limit(kind);
    size_t size = fits ? fill(fd, counter->bytes, (size_t)about.st_size) : 0;
    close(fd);
    if (!is_worth_reading(kind, counter->bytes, size))
        return false;
    *modified_at = about.st_mtime;
    source_read(&counter->source, path, counter->bytes, size);
    return language_is_code(counter->source.language);
}

struct tally counter_read(struct counter *counter, const char *path)
{
    const struct source *source = &counter->source;
    struct specimen file = {.path = path};
    struct tally tally = {0};

    arena_free(&counter->remarks);
    if (!read_source(counter, path, &file.modified_at))
        return tally;
    for (struct marker_search search =
             marker_search_in(source->language, buffer_text(&source->text));
         marker_find(&search); file.in_file++)
        tally.counts[search.kind]++;
    if (file.in_file == 0)
        return tally;

    struct linguist said = said_in_work_tree(counter, path);
    if (!source_has_markers(source, path, said))
        return (struct tally){0};
    if (provenance_of(path, said) == PROVENANCE_OWN)
        take_specimens(counter, &tally, file);
    return tally;
}
