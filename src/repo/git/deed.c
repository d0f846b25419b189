#include "deed.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/commit.h"
#include "repo/git/cache.h"
#include "sys/debug.h"
#include "sys/files.h"
#include "sys/paths.h"

#define FILE_NAME "owner"
#define INDEX_FOLDER ".owners"
#define VERSION "1"

enum { FILE_LIMIT = 16 << 10, WORK_TREE_SIGN = 'w' };

/*
 * Nothing may be written in a repository, so a clone is known by the time stamp of a file that git
 * writes once, when it makes the clone. Unlike an inode's number, that survives a move to another
 * disk, and is not handed on to whatever is made next.
 */
const char *deed_stamp(struct arena *arena, const char *git_dir)
{
    struct file_info link = file_inspect(arena_printf(arena, "%s/commondir", git_dir));
    struct file_info blurb = file_inspect(arena_printf(arena, "%s/description", git_dir));
    struct stat folder;

    if (link.kind == FILE_REGULAR)
        return arena_printf(arena, "%c%" PRIx64, WORK_TREE_SIGN, (uint64_t)link.modified_ns);
    if (blurb.kind == FILE_REGULAR)
        return arena_printf(arena, "t%" PRIx64, (uint64_t)blurb.modified_ns);
    return stat(git_dir, &folder) == 0 ? arena_printf(arena, "i%" PRIx64, (uint64_t)folder.st_ino)
                                       : "";
}

bool deed_is_of_work_tree(const struct deed *deed)
{
    return *deed->stamp == WORK_TREE_SIGN;
}

bool deed_read(struct arena *arena, const char *state_dir, struct deed *deed)
{
    struct buffer bytes = {0};
    struct error error;

    file_read(arena_printf(arena, "%s/" FILE_NAME, state_dir), FILE_LIMIT, &bytes, &error);

    struct reader in = reader_over(arena_copy(arena, buffer_text(&bytes), bytes.size), bytes.size);
    bool is_known = strcmp(cache_take_field(&in), VERSION) == 0;
    deed->git_dir = cache_take_field(&in);
    deed->stamp = cache_take_field(&in);
    deed->identity = cache_take_field(&in);
    deed->commit = cache_take_field(&in);
    buffer_free(&bytes);
    return is_known && !in.overrun && (!*deed->commit || commit_is_sound(deed->commit));
}

static const char *index_path(struct arena *arena, const char *stamp)
{
    return arena_printf(arena, "%s/" INDEX_FOLDER "/%s", path_state_root(arena), stamp);
}

const char *deed_look_up(struct arena *arena, const char *stamp)
{
    struct buffer name = {0};
    struct error error;
    const char *state_dir = NULL;

    if (file_read(index_path(arena, stamp), FILE_LIMIT, &name, &error))
        state_dir =
            arena_printf(arena, "%s/%s", path_state_root(arena), path_name(buffer_text(&name)));
    buffer_free(&name);
    return state_dir;
}

void deed_write(struct arena *arena, const char *state_dir, const struct deed *deed)
{
    const char *const fields[] = {VERSION, deed->git_dir, deed->stamp, deed->identity,
                                  deed->commit};
    const char *name = path_name(state_dir);
    struct buffer bytes = {0};
    struct error error;

    for (int i = 0; i < COUNT_OF(fields); i++)
        cache_add_field(&bytes, fields[i]);
    if (!file_write(arena_printf(arena, "%s/" FILE_NAME, state_dir), bytes.bytes, bytes.size,
                    WRITE_PRIVATE, &error) ||
        !file_write(index_path(arena, deed->stamp), name, strlen(name),
                    WRITE_PRIVATE | WRITE_PARENTS | WRITE_UNSYNCED, &error))
        debug_log("%s", error.message);
    buffer_free(&bytes);
}
