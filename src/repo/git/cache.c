#include "repo/git/cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "repo/git/git.h"
#include "sys/debug.h"
#include "sys/folder.h"
#include "sys/paths.h"
#include "sys/sha256.h"

/* Raise the number with any change to what a survey finds or how an entry is laid out. */
#define CACHE_FORMAT "4 " DUNGEON_VERSION

enum {
    MAX_ENTRIES = 256,
    MAX_TOTAL_SIZE = 32 << 20,
    MAX_ENTRY_SIZE = 8 << 20,
    CHECKSUM_SIZE = 8,
    NAME_DIGITS = 32,
};

static const char *entry_path(struct arena *arena, const struct buffer *key)
{
    const char *folder = path_cache_dir(arena);
    struct digest_text name = digest_format(sha256_of(key->bytes, key->size));

    return folder ? arena_printf(arena, "%s/repos/%.*s", folder, NAME_DIGITS, name.text) : NULL;
}

/* Covers the key and the format too, so that an entry is good only for its own question. */
static uint64_t checksum(const struct buffer *key, const char *bytes, size_t size)
{
    return hash_bytes(hash_bytes(hash_text(0, CACHE_FORMAT), key->bytes, key->size), bytes, size);
}

bool cache_get(const struct buffer *key, struct buffer *value)
{
    struct arena arena = {0};
    struct error error;
    const char *path = entry_path(&arena, key);
    bool is_good =
        path && file_read(path, MAX_ENTRY_SIZE, value, &error) && value->size >= CHECKSUM_SIZE;
    size_t size = is_good ? value->size - CHECKSUM_SIZE : 0;

    if (is_good) {
        struct reader trailer = reader_over(value->bytes + size, CHECKSUM_SIZE);

        is_good = reader_u64(&trailer) == checksum(key, value->bytes, size);
        if (!is_good)
            debug_log("ignored the damaged or outdated cache entry %s", path);
    }
    buffer_truncate(value, is_good ? size : 0);
    arena_free(&arena);
    return is_good;
}

static int compare_newest_first(const void *a, const void *b)
{
    int64_t left = ((const struct folder_entry *)a)->info.modified_ns;
    int64_t right = ((const struct folder_entry *)b)->info.modified_ns;

    return (left < right) - (left > right);
}

static void trim(const char *path)
{
    struct folder folder;
    struct error error;
    uint64_t total = 0;

    if (folder_list(path, 16 * MAX_ENTRIES, &folder, &error) && folder.count > 0)
        qsort(folder.entries, folder.count, sizeof *folder.entries, compare_newest_first);
    for (int i = 0; i < folder.count; i++) {
        total += folder.entries[i].info.size;
        if (i >= MAX_ENTRIES || total > MAX_TOTAL_SIZE)
            file_remove(folder.entries[i].path, &error);
    }
    folder_free(&folder);
}

bool cache_put(const struct buffer *key, const struct buffer *value)
{
    struct arena arena = {0};
    struct buffer entry = {0};
    struct error error;
    const char *path = entry_path(&arena, key);
    bool is_kept = false;

    if (path && value->size <= MAX_ENTRY_SIZE - CHECKSUM_SIZE) {
        buffer_add(&entry, value->bytes, value->size);
        buffer_add_u64(&entry, checksum(key, value->bytes, value->size));
        is_kept = file_write(path, entry.bytes, entry.size,
                             WRITE_PRIVATE | WRITE_PARENTS | WRITE_UNSYNCED, &error);
        if (is_kept)
            trim(path_parent(&arena, path));
        else
            debug_log("%s", error.message);
    }
    buffer_free(&entry);
    arena_free(&arena);
    return is_kept;
}

void cache_add_field(struct buffer *out, const char *text)
{
    buffer_add_text(out, text ? text : "");
    buffer_add_u8(out, 0);
}

const char *cache_take_field(struct reader *in)
{
    size_t size;
    const char *field = git_next_record(in, '\0', &size);

    in->overrun |= !field;
    return field ? field : "";
}
