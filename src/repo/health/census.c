/*
 * Reading a big work tree takes several times as long as asking whether it has changed, so the last
 * census is cached. A tally for each file would be megabytes. Instead the paths are cut into
 * batches, and a batch's tally is filed under a signature of what `stat` says of its files. A batch
 * ends after a path whose hash happens to be round, and not after so many paths, so that adding or
 * removing a file changes one batch and not all that follow.
 *
 * Two writes within one tick of the file system's clock can leave a file looking the same. So, as
 * with git's index, a batch with a file that changed just now is read but not remembered.
 */
#include "census.h"

#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "counter.h"
#include "repo/conventions/source.h"
#include "repo/git/cache.h"
#include "repo/source/word_table.h"
#include "sys/process.h"
#include "sys/task.h"

enum {
    MEAN_BATCH = 128,
    LARGEST_BATCH = 8 * MEAN_BATCH,
    MAX_THREADS = 8,
    COARSEST_TICK = 2, /* seconds: FAT's */
};

struct workshop {
    const struct census *census;
    int root;
    struct buffer last;      /* each batch's signature and tally, as the cache had them */
    struct word_table filed; /* from a signature to the offset of its tally there */
    pthread_mutex_t lock;    /* over the paths, and the rest of this */
    struct buffer next;      /* what the cache is to have */
    bool has_news;
    struct tally *sum;
    struct arena *arena;
};

struct batch {
    struct buffer paths; /* each ended by a NUL */
    uint64_t signature;
    bool is_unsettled;
};

/* NULL after the last. */
static const char *path_after(const struct batch *batch, const char *path)
{
    path += strlen(path) + 1;
    return path < batch->paths.bytes + batch->paths.size ? path : NULL;
}

/* False if there are no more paths. */
static bool take_batch(struct workshop *shop, struct batch *batch)
{
    const struct census *census = shop->census;
    const char *path;

    buffer_truncate(&batch->paths, 0);
    pthread_mutex_lock(&shop->lock);
    for (int i = 0; i < LARGEST_BATCH && (path = census->next_path(census->context)); i++) {
        buffer_add(&batch->paths, path, strlen(path) + 1);
        if (hash_text(0, path) % MEAN_BATCH == 0)
            break;
    }
    pthread_mutex_unlock(&shop->lock);
    return batch->paths.size > 0;
}

/* No program can set a file's ctime back, as it can its mtime. */
static void sign_file(const struct workshop *shop, struct batch *batch, const char *path)
{
    struct stat about;

    if (fstatat(shop->root, path, &about, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    batch->signature = hash_add(hash_text(batch->signature, path), about.st_ino);
    batch->signature = hash_add(hash_add(batch->signature, about.st_size), about.st_mtime);
    batch->signature = hash_add(batch->signature, about.st_ctime);
    batch->is_unsettled |= about.st_ctime >= shop->census->now - COARSEST_TICK;
}

/* A folder that becomes a symlink to itself, moved, leaves its files looking as they did. */
static void sign_kind(const struct workshop *shop, struct batch *batch, const char *folder)
{
    struct stat about;

    if (fstatat(shop->root, folder, &about, AT_SYMLINK_NOFOLLOW) == 0)
        batch->signature = hash_add(batch->signature, about.st_mode);
}

/* Signs the folders that `path` is in and `previous`, unless NULL, is not; and their attributes. */
static void sign_folders(const struct workshop *shop, struct batch *batch, const char *path,
                         const char *previous)
{
    struct buffer file = {0};

    for (const char *name = path; name; name = strchr(name, '/') ? strchr(name, '/') + 1 : NULL) {
        size_t size = (size_t)(name - path);

        if (previous && strncmp(path, previous, size) == 0)
            continue;
        buffer_truncate(&file, 0);
        if (size > 0) {
            buffer_add(&file, path, size - 1);
            sign_kind(shop, batch, file.bytes);
        }
        buffer_add_text(&file, size > 0 ? "/" ATTRIBUTES_FILE : ATTRIBUTES_FILE);
        sign_file(shop, batch, file.bytes);
    }
    buffer_free(&file);
}

static void sign(const struct workshop *shop, struct batch *batch)
{
    const char *previous = NULL;

    batch->signature = 0;
    batch->is_unsettled = false;
    for (const char *path = batch->paths.bytes; path; path = path_after(batch, path)) {
        if (source_kind_of(path) == SOURCE_TEXT)
            continue;
        sign_folders(shop, batch, path, previous);
        sign_file(shop, batch, path);
        previous = path;
    }
    batch->signature |= 1; /* as a word table's keys are */
}

static void hand_in(struct workshop *shop, const struct batch *batch, const struct tally *tally,
                    bool is_news)
{
    pthread_mutex_lock(&shop->lock);
    tally_add(shop->sum, tally, shop->census->taste, shop->arena);
    if (!batch->is_unsettled) {
        buffer_add_u64(&shop->next, batch->signature);
        tally_encode(&shop->next, tally);
        shop->has_news |= is_news;
    }
    pthread_mutex_unlock(&shop->lock);
}

static void count_batch(struct workshop *shop, const struct batch *batch, struct counter *counter)
{
    struct reader filed = reader_over(shop->last.bytes, shop->last.size);
    struct arena arena = {0};
    struct tally tally = {0};

    filed.offset = (size_t)word_table_get(&shop->filed, batch->signature);
    if (filed.offset > 0) {
        tally = tally_decode(&filed);
    } else {
        for (const char *path = batch->paths.bytes; path; path = path_after(batch, path)) {
            struct tally file = counter_read(counter, path);

            tally_add(&tally, &file, shop->census->taste, &arena);
        }
    }
    hand_in(shop, batch, &tally, filed.offset == 0);
    arena_free(&arena);
}

static void work(void *context)
{
    struct workshop *shop = context;
    struct counter *counter = counter_new(shop->root);
    struct batch batch = {0};

    while (!process_is_shut_down() && take_batch(shop, &batch)) {
        sign(shop, &batch);
        count_batch(shop, &batch, counter);
    }
    buffer_free(&batch.paths);
    counter_free(counter);
}

static void work_together(struct workshop *shop)
{
    struct task helpers[MAX_THREADS - 1];
    int helper_count = min_int(shop->census->threads, MAX_THREADS) - 1;

    for (int i = 0; i < helper_count; i++)
        task_start(&helpers[i], work, shop);
    work(shop);
    for (int i = 0; i < helper_count; i++)
        task_finish(&helpers[i]);
}

static void recall(struct workshop *shop, const struct buffer *key)
{
    cache_get(key, &shop->last);
    for (struct reader in = reader_over(shop->last.bytes, shop->last.size); reader_left(&in) > 0;) {
        uint64_t signature = reader_u64(&in);
        int offset = (int)in.offset;

        tally_decode(&in);
        if (in.overrun)
            return;
        *word_table_at(&shop->filed, signature) = offset;
    }
}

bool census_take(const struct census *census, struct tally *sum, struct arena *arena)
{
    struct workshop shop = {census, open(census->root, O_RDONLY | O_DIRECTORY | O_CLOEXEC),
                            .lock = PTHREAD_MUTEX_INITIALIZER, .sum = sum, .arena = arena};
    struct buffer key = {0};

    if (shop.root < 0)
        return false;
    cache_add_field(&key, "census");
    cache_add_field(&key, census->root);
    buffer_add_u8(&key, (uint8_t)census->taste);
    recall(&shop, &key);
    work_together(&shop);

    bool is_whole = !process_is_shut_down();
    if (is_whole && shop.has_news)
        cache_put(&key, &shop.next);
    close(shop.root);
    pthread_mutex_destroy(&shop.lock);
    word_table_free(&shop.filed);
    buffer_free(&shop.last);
    buffer_free(&shop.next);
    buffer_free(&key);
    return is_whole;
}
