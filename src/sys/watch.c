#include "sys/watch.h"

#include <unistd.h>

#ifdef __linux__
#include <stdalign.h>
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

bool watch_hear(struct watch *watch, bool (*matters)(void *context, const char *name),
                void *context)
{
    alignas(struct inotify_event) char bytes[8192];
    ssize_t size = read(watch->fd, bytes, sizeof bytes);
    bool has_changed = false;

    for (ssize_t at = 0; at < size;) {
        const struct inotify_event *event = (const void *)(bytes + at);

        has_changed |= event->len == 0 || event->mask & IN_ISDIR || matters(context, event->name);
        at += (ssize_t)(sizeof *event + event->len);
    }
    return has_changed;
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

bool watch_hear(struct watch *watch, bool (*matters)(void *context, const char *name),
                void *context)
{
    (void)watch;
    (void)matters;
    (void)context;
    return false;
}
#endif

void watch_close(struct watch *watch)
{
    if (watch->fd >= 0)
        close(watch->fd);
    watch->fd = -1;
}
