#include "sys/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include "failure.h"
#include "sys/clock.h"
#include "sys/folder.h"
#include "sys/paths.h"

enum { RETRY_MS = 5, LOCK_MODE = 0600 };

/* flock rather than fcntl, whose locks do not keep one thread from another. */
static bool take(int fd, int wait_ms)
{
    int64_t deadline = clock_monotonic_ns() + (int64_t)wait_ms * NS_PER_MS;

    while (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || clock_monotonic_ns() >= deadline)
            return false;
        poll(NULL, 0, RETRY_MS);
    }
    return true;
}

bool file_lock(struct file_lock *lock, const char *path, int wait_ms, struct error *error)
{
    struct arena arena = {0};
    bool has_folder = folder_make(path_parent(&arena, path), error);

    arena_free(&arena);
    *lock = (struct file_lock){0};
    if (!has_folder)
        return false;

    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, LOCK_MODE);
    if (fd < 0)
        return fail_on(error, "lock", path);
    if (take(fd, wait_ms)) {
        *lock = (struct file_lock){.held = true, .fd = fd};
        return true;
    }

    int cause = errno;
    close(fd);
    error_set(error, "cannot lock %s: %s", path,
              cause == EWOULDBLOCK ? "another dungeon is using it" : strerror(cause));
    errno = cause;
    return false;
}

void file_unlock(struct file_lock *lock)
{
    if (lock->held) {
        /* Closing alone would not do while a child that is being spawned shares the descriptor. */
        flock(lock->fd, LOCK_UN);
        close(lock->fd);
    }
    *lock = (struct file_lock){0};
}
