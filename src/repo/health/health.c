#include "repo/health/health.h"

#include "repo/coverage/coverage.h"
#include "sys/task.h"

struct collection {
    const struct health_request *request;
    struct signals signals;
};

static void collect_git(void *context)
{
    struct collection *collection = context;

    collection->signals.git = health_git(collection->request);
}

static void collect_coverage(void *context)
{
    struct collection *collection = context;

    collection->signals.coverage = coverage_find(collection->request->root);
}

static void collect_ci(void *context)
{
    struct collection *collection = context;

    collection->signals.ci = health_ci(collection->request);
}

struct signals health_collect(const struct health_request *request)
{
    struct collection collection = {.request = request};
    struct task git, coverage, ci;

    if (request->skips_git) {
        collection.signals = signals_unknown();
        collection.signals.ci = request->last_ci;
        collect_coverage(&collection);
        return collection.signals;
    }
    task_start(&ci, collect_ci, &collection);
    task_start(&git, collect_git, &collection);
    task_start(&coverage, collect_coverage, &collection);
    collection.signals.markers = health_markers(request);
    task_finish(&coverage);
    task_finish(&git);
    task_finish(&ci);
    return collection.signals;
}
