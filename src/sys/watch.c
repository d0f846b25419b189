#include "sys/watch.h"

#include <poll.h>
#include <unistd.h>

enum { QUIET_MS = 30, MAX_QUIET_WAITS = 10 };

#ifdef __linux__
#include <sys/inotify.h>

struct watch watch_open(void)
{
    return (struct watch){inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
}

bool watch_add(struct watch *watch, const char *folder)
{
    const uint32_t changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE;

    return inotify_add_watch(watch->fd, folder, changes | IN_ONLYDIR) >= 0;
}
#else
struct watch watch_open(void)
{
    return (struct watch){-1};
}

bool watch_add(struct watch *watch, const char *folder)
{
    (void)watch;
    (void)folder;
    return false;
}
#endif

void watch_clear(struct watch *watch)
{
    char events[8192];

    while (read(watch->fd, events, sizeof events) > (ssize_t)sizeof events / 2)
        continue;
}

void watch_await_quiet(struct watch *watch)
{
    struct pollfd changes = {.fd = watch->fd, .events = POLLIN};

    for (int i = 0; i < MAX_QUIET_WAITS && poll(&changes, 1, QUIET_MS) > 0; i++)
        watch_clear(watch);
}

void watch_close(struct watch *watch)
{
    if (watch->fd >= 0)
        close(watch->fd);
    watch->fd = -1;
}
