/* A function that runs beside its caller, on a thread that takes no signals. */
#ifndef SYS_TASK_H
#define SYS_TASK_H

#include <pthread.h>
#include <stdbool.h>

/* Its members are private. It must not move until it is finished. */
struct task {
    void (*run)(void *context);
    void *context;
    bool has_thread;
    pthread_t thread;
};

/* Starts `run`. If the system has no thread to spare, it runs to its end before this returns. */
void task_start(struct task *task, void (*run)(void *context), void *context);

/* Waits for its end. Does nothing to a task that is zeroed or already finished. */
void task_finish(struct task *task);

/* How many can run at once: at least 1. */
int task_core_count(void);

#endif
