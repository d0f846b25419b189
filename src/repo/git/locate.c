/* The quick ways to a location and its HEAD, each of which falls back on git. */
#include "repo/git/locate.h"

#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/text.h"
#include "repo/git/cache.h"
#include "repo/git/git.h"
#include "repo/git/records.h"
#include "sys/files.h"

enum { SETTINGS_LIMIT = 16 << 20, REF_LIMIT = 4096, PACKED_REFS_LIMIT = 4 << 20 };

#ifndef __GLIBC__
extern char **environ;
#endif

static const char *const TELLING_VARIABLES[] = {
    "GIT_CONFIG", "GIT_CEILING_DIRECTORIES=", "GIT_DISCOVERY_", "GIT_TEST_", "HOME=", "PATH=",
    "SUDO_UID=",  "XDG_CONFIG_HOME=",
};

static void make_key(struct buffer *key, const char *directory)
{
    cache_add_field(key, "place");
    cache_add_field(key, directory);
    for (const char *const *option = git_named_repository(); *option; option++)
        cache_add_field(key, *option);
    buffer_add_u32(key, geteuid());
    for (int i = 0; i < COUNT_OF(TELLING_VARIABLES); i++)
        for (char **variable = environ; variable && *variable; variable++)
            if (text_starts_with(*variable, TELLING_VARIABLES[i]))
                cache_add_field(key, *variable);
}

/* Of each path's kind, owner and contents; a time stamp could miss two edits in one tick. */
static uint64_t fingerprint(struct reader watched)
{
    struct buffer contents = {0};
    struct error error;
    uint64_t hash = 0;

    while (reader_left(&watched) > 0 && !watched.overrun) {
        const char *path = cache_take_field(&watched);
        struct file_info info = file_inspect_link(path);

        buffer_truncate(&contents, 0);
        if (info.kind == FILE_REGULAR || info.kind == FILE_SYMLINK)
            file_read(path, SETTINGS_LIMIT, &contents, &error);
        if (info.kind == FILE_SYMLINK)
            hash = hash_add(hash, file_inspect(path).owner);
        hash = hash_add(hash_add(hash, info.kind), info.owner);
        hash = hash_bytes(hash, contents.bytes, contents.size);
    }
    buffer_free(&contents);
    return hash;
}

static bool recall(struct arena *arena, const struct buffer *key, struct location *location)
{
    struct buffer value = {0};
    bool is_known = cache_get(key, &value);
    struct reader in = reader_over(value.bytes, value.size);

    *location = (struct location){.kind = reader_u8(&in) ? REPO_BARE : REPO_WORK_TREE};
    location->root = arena_text(arena, cache_take_field(&in));
    location->git_dir = arena_text(arena, cache_take_field(&in));
    location->common_dir = arena_text(arena, cache_take_field(&in));
    location->identity = arena_text(arena, cache_take_field(&in));
    location->player = arena_text(arena, cache_take_field(&in));

    uint64_t then = reader_u64(&in);
    is_known = is_known && !in.overrun && fingerprint(in) == then;
    buffer_free(&value);
    return is_known;
}

static void remember(const struct buffer *key, const struct location *location,
                     const struct buffer *watched)
{
    struct buffer value = {0};

    buffer_add_u8(&value, location->kind == REPO_BARE);
    cache_add_field(&value, location->root);
    cache_add_field(&value, location->git_dir);
    cache_add_field(&value, location->common_dir);
    cache_add_field(&value, location->identity);
    cache_add_field(&value, location->player);
    buffer_add_u64(&value, fingerprint(reader_over(watched->bytes, watched->size)));
    buffer_add(&value, watched->bytes, watched->size);
    cache_put(key, &value);
    buffer_free(&value);
}

struct location locate_find(struct arena *arena, const char *directory)
{
    struct buffer key = {0}, watched = {0};
    struct location location;

    make_key(&key, directory);
    if (!recall(arena, &key, &location)) {
        location = locate_ask_git(arena, directory, &watched);
        if (*location.git_dir)
            remember(&key, &location, &watched);
    }
    buffer_free(&key);
    buffer_free(&watched);
    return location;
}

/* The file's first line, or "" if it cannot be read. */
static const char *read_ref(struct arena *arena, const char *folder, const char *name)
{
    struct buffer text = {0};
    struct error error;

    file_read_beneath(folder, name, REF_LIMIT, &text, &error);
    const char *line = arena_copy(arena, text.bytes, strcspn(buffer_text(&text), "\n"));
    buffer_free(&text);
    return line;
}

static const char *read_packed_ref(struct arena *arena, const char *common_dir, const char *name)
{
    struct buffer refs = {0};
    struct error error;

    file_read_beneath(common_dir, "packed-refs", PACKED_REFS_LIMIT, &refs, &error);
    const char *text = buffer_text(&refs);
    const char *end = strstr(text, arena_printf(arena, " %s\n", name));
    const char *start = end;

    while (start && start > text && start[-1] != '\n')
        start--;
    const char *id = end ? arena_copy(arena, start, (size_t)(end - start)) : "";
    buffer_free(&refs);
    return id;
}

/* Knows a detached HEAD and a branch kept in files. All else, such as a reftable, is for git. */
static const char *read_head(struct arena *arena, const struct location *location)
{
    const char *head = read_ref(arena, location->git_dir, "HEAD");

    if (!text_starts_with(head, "ref: refs/heads/"))
        return head;

    const char *name = head + strlen("ref: ");
    const char *loose = arena_printf(arena, "%s/%s", location->common_dir, name);
    return file_inspect_link(loose).kind == FILE_MISSING
               ? read_packed_ref(arena, location->common_dir, name)
               : read_ref(arena, location->common_dir, name);
}

const char *locate_head(struct arena *arena, const struct location *location)
{
    const char *head = *location->git_dir ? read_head(arena, location) : NULL;

    return !head || commit_is_sound(head) ? head : git_find_commit(arena, location->root, "HEAD");
}
