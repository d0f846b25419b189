#include "sys/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "failure.h"
#include "sys/clock.h"
#include "sys/folder.h"
#include "sys/paths.h"

enum { PRIVATE_MODE = 0600, ORDINARY_MODE = 0666, PERMISSION_BITS = 0777 };

/* Writes, syncs if asked, and closes `fd` whatever happens. */
static bool write_and_close(int fd, const char *bytes, size_t size, bool sync)
{
    int cause = 0;

    while (size > 0 && cause == 0) {
        ssize_t written = write(fd, bytes, size);

        if (written >= 0) {
            bytes += written;
            size -= written;
        } else if (errno != EINTR) {
            cause = errno;
        }
    }
    if (cause == 0 && sync && fsync(fd) != 0 && errno != EINVAL)
        cause = errno;
    if (close(fd) != 0 && cause == 0)
        cause = errno;
    errno = cause;
    return cause == 0;
}

/* Renaming over /dev/null or a FIFO would replace it with a file. */
static bool write_through(const char *path, const void *bytes, size_t size)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);

    if (fd < 0)
        return false;
    fcntl(fd, F_SETFL, 0);
    return write_and_close(fd, bytes, size, false);
}

/* Makes a rename last. Some file systems cannot, and the new file is in place regardless. */
static void sync_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_DIRECTORY);

    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

static const char *temporary_name(struct arena *arena, const char *path)
{
    return arena_printf(arena, "%s/.%.100s.%016" PRIx64 ".tmp", path_parent(arena, path),
                        path_name(path), clock_random_seed());
}

/* A second link, so that `path` is never missing; a move only where there are no hard links. */
static void keep_backup(struct arena *arena, const char *path)
{
    const char *backup = arena_printf(arena, "%s%s", path, FILE_BACKUP_SUFFIX);

    if (file_inspect(path).kind != FILE_REGULAR)
        return;
    unlink(backup);
    if (link(path, backup) != 0 && (errno == EPERM || errno == ENOTSUP || errno == EACCES))
        rename(path, backup);
}

static bool replace(struct arena *arena, const char *path, const void *bytes, size_t size,
                    unsigned flags)
{
    const char *temporary = temporary_name(arena, path);
    bool sync = !(flags & WRITE_UNSYNCED);
    int fd = open(temporary, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL,
                  flags & WRITE_PRIVATE ? PRIVATE_MODE : ORDINARY_MODE);
    struct stat old;

    if (fd < 0)
        return false;
    if (!(flags & WRITE_PRIVATE) && stat(path, &old) == 0)
        fchmod(fd, old.st_mode & PERMISSION_BITS);
    bool is_written = write_and_close(fd, bytes, size, sync);
    if (is_written && (flags & WRITE_BACKUP))
        keep_backup(arena, path);
    if (!is_written || rename(temporary, path) != 0) {
        int cause = errno;

        unlink(temporary);
        errno = cause;
        return false;
    }
    if (sync)
        sync_folder(path_parent(arena, path));
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, unsigned flags,
                struct error *error)
{
    if (file_inspect(path).kind == FILE_SPECIAL)
        return write_through(path, bytes, size) || fail_on(error, "write", path);

    struct arena arena = {0};
    const char *target = path_resolve(&arena, path);
    bool is_written = !(flags & WRITE_PARENTS) || folder_make(path_parent(&arena, path), error);

    if (is_written)
        is_written = replace(&arena, target ? target : path, bytes, size, flags) ||
                     fail_on(error, "write", path);
    arena_free(&arena);
    return is_written;
}

bool file_rename(const char *from, const char *to, struct error *error)
{
    return rename(from, to) == 0 || fail_on(error, "move", from);
}

bool file_remove(const char *path, struct error *error)
{
    return unlink(path) == 0 || errno == ENOENT || fail_on(error, "remove", path);
}
