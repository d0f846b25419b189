#include "repo/files/progress.h"

#include "sys/clock.h"

enum { FIRST_REPORT_MS = 200, NEXT_REPORT_MS = 100 };

struct progress progress_begin(struct repo_progress listener)
{
    return (struct progress){listener, clock_monotonic_ns() + FIRST_REPORT_MS * NS_PER_MS, 0};
}

void progress_add(struct progress *progress, int files)
{
    progress->files += files;
    if (!progress->listener.report || clock_monotonic_ns() < progress->due_ns)
        return;
    progress->listener.report(progress->listener.context, progress->files);
    progress->due_ns = clock_monotonic_ns() + NEXT_REPORT_MS * NS_PER_MS;
}
