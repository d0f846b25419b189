#include "sys/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "failure.h"
#include "sys/clock.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* O_NONBLOCK keeps open() from waiting for a FIFO's writer. */
enum { OPEN_TO_READ = O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, CHUNK_SIZE = 65536 };

static void close_keeping_errno(int fd)
{
    int cause = errno;

    close(fd);
    errno = cause;
}

/* Passes `fd` on if it is a regular file; else closes it. */
static int only_regular(int fd)
{
    struct stat status;

    if (fd < 0)
        return -1;
    if (fstat(fd, &status) == 0) {
        if (S_ISREG(status.st_mode))
            return fd;
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENXIO;
    }
    close_keeping_errno(fd);
    return -1;
}

static bool read_to_end(int fd, size_t limit, struct buffer *out)
{
    struct stat info;
    uint64_t stated = fstat(fd, &info) == 0 && S_ISREG(info.st_mode) ? (uint64_t)info.st_size : 0;

    /* A pipe does not tell its size, and a file may yet grow, so the loop counts as well. */
    for (size_t done = 0; stated <= limit && done <= limit;) {
        size_t start = out->size,
               room = stated > 0 && done <= stated ? (size_t)stated + 1 - done : CHUNK_SIZE;
        ssize_t size = read(fd, buffer_extend(out, room), room);
        size_t added = size > 0 ? (size_t)size : 0;

        buffer_truncate(out, start + added);
        if (added == 0 && (size == 0 || errno != EINTR))
            return size == 0;
        done += added;
    }
    errno = EFBIG;
    return false;
}

/* Takes the result of an open, good or bad, and closes it. */
static bool read_opened(int fd, const char *path, size_t limit, struct buffer *out,
                        struct error *error)
{
    size_t start = out->size;

    if (fd < 0)
        return fail_on(error, "read", path);
    bool is_read = read_to_end(fd, limit, out);
    close_keeping_errno(fd);
    if (is_read)
        return true;

    buffer_truncate(out, start);
    if (errno != EFBIG)
        return fail_on(error, "read", path);
    error_set(error, "cannot read %s: it is larger than the limit of %s; use a smaller file", path,
              size_phrase(limit).text);
    errno = EFBIG;
    return false;
}

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    return read_opened(only_regular(open(path, OPEN_TO_READ)), path, limit, out, error);
}

bool file_read_named(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    int fd = open(path, OPEN_TO_READ);
    struct stat status;

    /* Now that it is open, a pipe with no writer reads as empty, and one with a writer waits. */
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISFIFO(status.st_mode))
        fcntl(fd, F_SETFL, 0);
    else
        fd = only_regular(fd);
    if (fd < 0) {
        int cause = errno;

        fail_on(error, "read", path);
        error_set(error, "%s; check %s", error->message,
                  cause == EACCES ? "its permissions" : "the path");
        errno = cause;
        return false;
    }
    return read_opened(fd, path, limit, out, error);
}

static int open_part(int folder, const char *name, int flags)
{
    if (strcmp(name, "..") == 0) {
        errno = EACCES;
        return -1;
    }
    return openat(folder, name, OPEN_TO_READ | O_NOFOLLOW | flags);
}

static int open_beneath(int root, const char *path, int last_flags)
{
    char *parts = memory_copy_text(path);
    int fd = root;

    for (char *part = parts, *slash; part && fd >= 0; part = slash ? slash + 1 : NULL) {
        int folder = fd;

        slash = strchr(part, '/');
        if (slash)
            *slash = '\0';
        fd = open_part(folder, part, slash ? O_DIRECTORY : last_flags);
        if (folder != root)
            close_keeping_errno(folder);
    }
    free(parts);
    return fd;
}

int file_open_beneath(int root, const char *path)
{
    return only_regular(open_beneath(root, path, 0));
}

int file_open_folder_beneath(int root, const char *path)
{
    return open_beneath(root, path, O_DIRECTORY);
}

bool file_read_beneath(const char *root, const char *path, size_t limit, struct buffer *out,
                       struct error *error)
{
    int folder = open(root, OPEN_TO_READ | O_DIRECTORY);

    if (folder < 0)
        return fail_on(error, "read", root);
    int fd = file_open_beneath(folder, path);
    close_keeping_errno(folder);
    return read_opened(fd, path, limit, out, error);
}

static struct file_info describe(const struct stat *status)
{
    struct file_info info = {
        .kind = FILE_SPECIAL,
        .owner = status->st_uid,
        .size = status->st_size,
        /* Unsigned, so that an absurd date wraps rather than overflows. */
        .modified_ns =
            (int64_t)((uint64_t)status->st_mtim.tv_sec * NS_PER_SECOND + status->st_mtim.tv_nsec),
    };

    if (S_ISREG(status->st_mode))
        info.kind = FILE_REGULAR;
    else if (S_ISDIR(status->st_mode))
        info.kind = FILE_FOLDER;
    else if (S_ISLNK(status->st_mode))
        info.kind = FILE_SYMLINK;
    return info;
}

struct file_info file_inspect(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? describe(&status) : (struct file_info){0};
}

struct file_info file_inspect_link(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0 ? describe(&status) : (struct file_info){0};
}
