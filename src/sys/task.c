#include "sys/task.h"

#include <signal.h>
#include <unistd.h>

/* Some systems' default is too small for the read buffers that we keep on the stack. */
enum { STACK_SIZE = 1 << 20 };

static void *run_task(void *argument)
{
    const struct task *task = argument;

    task->run(task->context);
    return NULL;
}

void task_start(struct task *task, void (*run)(void *context), void *context)
{
    pthread_attr_t attributes;
    sigset_t all, before;

    *task = (struct task){.run = run, .context = context};
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);

    /* The thread inherits this mask, so Ctrl-C and resizes still wake the one that reads keys. */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    task->has_thread = pthread_create(&task->thread, &attributes, run_task, task) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (!task->has_thread)
        run(context);
}

void task_finish(struct task *task)
{
    if (task->has_thread)
        pthread_join(task->thread, NULL);
    task->has_thread = false;
}

int task_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);

    return count > 1 ? (int)count : 1;
}
