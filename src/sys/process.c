#include "sys/process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "child.h"
#include "failure.h"
#include "sys/clock.h"

enum { CHUNK_SIZE = 65536, FIRST_NAP_NS = 20000, LONGEST_NAP_MS = 5 };

static void close_input(struct process *process)
{
    child_close(&process->input[0]);
    child_close(&process->input[1]);
}

static void end(struct process *process, enum process_state state)
{
    close_input(process);
    child_close(&process->output);
    child_close(&process->errors);
    process->state = state;
}

static void kill_group(struct process *process, enum process_state why)
{
    kill(-process->pid, SIGKILL);
    child_reap(process->pid, NULL, 0);
    end(process, why);
}

/* We hold the pipe's read end open too, so a child that stops reading cannot raise SIGPIPE. */
static void send_input(struct process *process)
{
    struct reader *unsent = &process->unsent;
    ssize_t sent = 0;

    if (reader_left(unsent) > 0)
        sent = write(process->input[1], unsent->bytes + unsent->offset, reader_left(unsent));
    if (sent > 0)
        reader_take(unsent, sent);
    if (reader_left(unsent) == 0)
        close_input(process);
}

/* Reads what is waiting, and closes `*fd` at the stream's end. */
static size_t receive(int *fd, char *bytes, size_t room)
{
    ssize_t size = read(*fd, bytes, room);

    if (size == 0 || (size < 0 && errno != EINTR))
        child_close(fd);
    return size > 0 ? (size_t)size : 0;
}

static void receive_errors(struct process *process)
{
    char chunk[4096];
    size_t size = receive(&process->errors, chunk, sizeof chunk);
    size_t used = strlen(process->complaint);

    snprintf(process->complaint + used, sizeof process->complaint - used, "%.*s", (int)size, chunk);
}

static size_t receive_output(struct process *process, struct buffer *out)
{
    char chunk[CHUNK_SIZE];
    size_t size = receive(&process->output, chunk, sizeof chunk);

    if (size > process->output_limit - process->output_size) {
        kill_group(process, PROCESS_OVERFLOWED);
        return 0;
    }
    process->output_size += size;
    if (out)
        buffer_add(out, chunk, size);
    return size;
}

/* Serves whichever streams are ready within `wait_ms`. Returns the bytes of stdout that came. */
static size_t pump(struct process *process, struct buffer *out, int wait_ms)
{
    struct pollfd streams[] = {
        {.fd = process->input[1], .events = POLLOUT},
        {.fd = process->errors, .events = POLLIN},
        {.fd = process->output, .events = POLLIN},
    };

    if (poll(streams, COUNT_OF(streams), wait_ms) <= 0)
        return 0;
    if (streams[0].revents)
        send_input(process);
    if (streams[1].revents)
        receive_errors(process);
    return streams[2].revents ? receive_output(process, out) : 0;
}

static int time_left_ms(const struct process *process)
{
    int64_t left = process->deadline_ns - clock_monotonic_ns();

    return left > 0 ? (int)(left / NS_PER_MS) + 1 : 0;
}

static bool has_exited(struct process *process)
{
    int status = 0;
    pid_t ended = child_reap(process->pid, &status, WNOHANG);

    if (ended == 0)
        return false;
    pump(process, NULL, 0);
    if (ended > 0 && WIFEXITED(status))
        process->status = WEXITSTATUS(status);
    end(process, process->status >= 0 ? PROCESS_EXITED : PROCESS_SIGNALED);
    return true;
}

/* POSIX has no timed wait. A child that has closed its streams is about to exit, so naps do. */
static void await_exit(struct process *process)
{
    struct timespec nap = {.tv_nsec = FIRST_NAP_NS};

    while (process->state == PROCESS_RUNNING && !has_exited(process)) {
        if (time_left_ms(process) == 0) {
            kill_group(process, PROCESS_TIMED_OUT);
        } else if (process->errors >= 0 || nap.tv_nsec > LONGEST_NAP_MS * NS_PER_MS) {
            pump(process, NULL, LONGEST_NAP_MS);
        } else {
            nanosleep(&nap, NULL);
            nap.tv_nsec *= 2;
        }
    }
}

static bool explain_end(const struct process *process, struct error *error)
{
    const char *name = process->name;
    int first_line = (int)strcspn(process->complaint, "\r\n");

    if (process->state == PROCESS_TIMED_OUT)
        return error_set(error, "%s took too long and was stopped", name);
    if (process->state == PROCESS_OVERFLOWED)
        return error_set(error, "%s printed too much (over %s) and was stopped", name,
                         size_phrase(process->output_limit).text);
    if (process->state == PROCESS_NOT_STARTED)
        return error_set(error, "%s could not be started", name);
    if (process->state != PROCESS_EXITED)
        return error_set(error, "%s was killed", name);
    if (first_line > 0)
        return error_set(error, "%s: %.*s", name, first_line, process->complaint);
    return error_set(error, "%s failed with status %d", name, process->status);
}

bool process_start(struct process *process, const struct process_spec *spec, struct error *error)
{
    int64_t timeout_ms = spec->timeout_ms > 0 ? spec->timeout_ms : PROCESS_DEFAULT_TIMEOUT_MS;
    struct child_pipes pipes = {{-1, -1}, -1, -1};
    pid_t pid = child_spawn(spec, &pipes, error);

    *process = (struct process){
        .state = pid < 0 ? PROCESS_NOT_STARTED : PROCESS_RUNNING,
        .status = -1,
        .pid = pid,
        .input = {pipes.input[0], pipes.input[1]},
        .output = pipes.output,
        .errors = pipes.errors,
        .unsent = reader_over(spec->input, spec->input_size),
        .output_limit = spec->output_limit > 0 ? spec->output_limit : PROCESS_DEFAULT_OUTPUT_LIMIT,
        .deadline_ns = clock_monotonic_ns() + timeout_ms * NS_PER_MS,
    };
    snprintf(process->name, sizeof process->name, "%s", spec->argv[0]);
    if (pid >= 0)
        send_input(process);
    return pid >= 0;
}

bool process_read(struct process *process, struct buffer *out)
{
    while (process->state == PROCESS_RUNNING && process->output >= 0) {
        int wait_ms = time_left_ms(process);

        /* A child that ended in time is not at fault if we come late to read it. */
        if ((wait_ms > 0 || child_has_ended(process->pid)) && pump(process, out, wait_ms) > 0)
            return true;
        if (wait_ms == 0 && process->output >= 0)
            kill_group(process, PROCESS_TIMED_OUT);
    }
    return false;
}

bool process_read_leisurely(struct process *process, struct buffer *out)
{
    if (process->last_read_ns > 0)
        process->deadline_ns += clock_monotonic_ns() - process->last_read_ns;

    bool has_more = process_read(process, out);
    process->last_read_ns = clock_monotonic_ns();
    return has_more;
}

bool process_finish(struct process *process, struct buffer *out, struct error *error)
{
    while (process_read(process, out))
        continue;
    await_exit(process);
    return process->status == 0 || explain_end(process, error);
}

void process_cancel(struct process *process)
{
    if (process->state == PROCESS_RUNNING && process->pid > 0)
        kill_group(process, PROCESS_CANCELLED);
}

bool process_run(struct process *process, const struct process_spec *spec, struct buffer *out,
                 struct error *error)
{
    return process_start(process, spec, error) && process_finish(process, out, error);
}

bool process_run_interactive(const char *const *argv, struct error *error)
{
    struct sigaction ignore = {.sa_handler = SIG_IGN}, old_interrupt, old_quit;
    int status = -1;

    sigaction(SIGINT, &ignore, &old_interrupt);
    sigaction(SIGQUIT, &ignore, &old_quit);
    pid_t pid = child_spawn(&(struct process_spec){.argv = argv}, NULL, error);
    if (pid >= 0)
        child_reap(pid, &status, 0);
    sigaction(SIGINT, &old_interrupt, NULL);
    sigaction(SIGQUIT, &old_quit, NULL);

    if (pid < 0)
        return false;
    if (!WIFEXITED(status))
        return error_set(error, "%s was killed", argv[0]);
    return WEXITSTATUS(status) == 0 ||
           error_set(error, "%s failed with status %d", argv[0], WEXITSTATUS(status));
}
