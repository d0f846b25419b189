#include "sys/process.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/test.h"
#include "sys/clock.h"

#define SHELL(script) WORDS("sh", "-c", script)

static struct process process;
static struct buffer out;
static struct error error;

static bool run(struct process_spec spec)
{
    buffer_truncate(&out, 0);
    return process_run(&process, &spec, &out, &error);
}

static int open_descriptors(void)
{
    int count = 0;

    for (int fd = 0; fd < 256; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

static void passes_arguments_and_environment_as_they_are(void **state)
{
    (void)state;
    assert_true(run((struct process_spec){.argv = WORDS("printf", "%s|", "a b", "$HOME;*")}));
    assert_string_equal(buffer_text(&out), "a b|$HOME;*|");

    setenv("KEPT", "1", 1);
    setenv("KEPT_NOT", "2", 1);
    assert_true(run((struct process_spec){.argv = SHELL("echo $KEPT ${KEPT_NOT-gone} $NEW"),
                                          .env = WORDS("KEPT_NOT", "NEW=a=b")}));
    assert_string_equal(buffer_text(&out), "1 gone a=b\n");
}

static void feeds_more_than_a_pipe_holds_even_to_a_deaf_child(void **state)
{
    static char input[1 << 20];
    struct process_spec spec = {.argv = WORDS("cat"), .input = input, .input_size = sizeof input};

    (void)state;
    memset(input, 'x', sizeof input);
    assert_true(run(spec));
    assert_int_equal(out.size, sizeof input);
    spec.argv = WORDS("true");
    assert_true(run(spec));
}

static void says_how_it_failed_and_leaks_nothing(void **state)
{
    int before = open_descriptors();

    (void)state;
    assert_false(run((struct process_spec){.argv = SHELL("printf 'no\\033\\nmore' >&2; exit 3")}));
    assert_int_equal(process.status, 3);
    assert_string_equal(error.message, "sh: no?");
    assert_false(run((struct process_spec){.argv = WORDS("false")}));
    assert_string_equal(error.message, "false failed with status 1");
    assert_false(run((struct process_spec){.argv = WORDS("no-such-program")}));
    assert_int_equal(process.state, PROCESS_NOT_STARTED);
    assert_contains(error.message, "no-such-program was not found");
    assert_false(run((struct process_spec){.argv = WORDS("yes"), .output_limit = 1000}));
    assert_int_equal(process.state, PROCESS_OVERFLOWED);
    assert_false(run((struct process_spec){.argv = SHELL("exec sleep 60 >&-"), .timeout_ms = 30}));
    assert_int_equal(process.state, PROCESS_TIMED_OUT);
    assert_int_equal(open_descriptors(), before);
}

static void the_deadline_kills_grandchildren(void **state)
{
    int witness[2];

    (void)state;
    assert_int_equal(pipe(witness), 0);
    assert_false(run((struct process_spec){.argv = SHELL("sleep 600 & wait"), .timeout_ms = 100}));
    assert_string_equal(error.message, "sh took too long and was stopped");
    /* The pipe hangs up only when all who inherited it are dead. */
    close(witness[1]);
    assert_int_equal(poll(&(struct pollfd){.fd = witness[0], .events = POLLIN}, 1, 30000), 1);
    close(witness[0]);
}

static void resets_signals_in_the_child(void **state)
{
    sigset_t blocked, old;

    (void)state;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTERM);
    sigprocmask(SIG_BLOCK, &blocked, &old);
    signal(SIGTERM, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    assert_false(run((struct process_spec){.argv = SHELL("kill $$; echo alive")}));
    assert_int_equal(process.state, PROCESS_SIGNALED);
    assert_true(run((struct process_spec){.argv = WORDS("true")}));
    signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_SETMASK, &old, NULL);
}

static void *echo_often(void *word)
{
    struct process_spec spec = {.argv = WORDS("cat"), .input = word, .input_size = 1};
    struct process child;
    struct buffer echoed = {0};
    struct error failure;

    for (int i = 0; i < 10; i++)
        process_run(&child, &spec, &echoed, &failure);
    bool is_right = strspn(buffer_text(&echoed), word) == 10;
    buffer_free(&echoed);
    return is_right ? word : NULL;
}

static void threads_run_children_side_by_side(void **state)
{
    char words[][2] = {"a", "b", "c"};
    pthread_t threads[COUNT_OF(words)];
    void *result;

    (void)state;
    for (int i = 0; i < COUNT_OF(words); i++)
        pthread_create(&threads[i], NULL, echo_often, words[i]);
    for (int i = 0; i < COUNT_OF(words); i++) {
        pthread_join(threads[i], &result);
        assert_ptr_equal(result, words[i]);
    }
}

static void an_interactive_child_keeps_ctrl_c_to_itself(void **state)
{
    (void)state;
    assert_true(process_run_interactive(SHELL("kill -INT $PPID"), &error));
    assert_false(process_run_interactive(SHELL("exit 4"), &error));
    assert_string_equal(error.message, "sh failed with status 4");
    assert_false(process_run_interactive(WORDS("no-such-editor"), &error));
}

/* Last, since nothing can be started after it. */
static void cancel_and_shutdown_end_children(void **state)
{
    struct process_spec spec = {.argv = SHELL("echo ready; sleep 600"), .timeout_ms = 60000};

    (void)state;
    assert_true(process_start(&process, &spec, &error));
    assert_true(process_read(&process, NULL));
    process_cancel(&process);
    assert_int_equal(process.state, PROCESS_CANCELLED);

    assert_true(process_start(&process, &spec, &error));
    process_shutdown();
    assert_false(process_finish(&process, NULL, &error));
    assert_int_equal(process.state, PROCESS_SIGNALED);
    assert_false(process_start(&process, &spec, &error));
}

static void a_slow_reader_does_not_use_up_the_deadline(void **state)
{
    struct process_spec spec = {.argv = WORDS("yes"), .timeout_ms = 60000};

    (void)state;
    assert_true(process_start(&process, &spec, &error));
    assert_true(process_read_leisurely(&process, NULL));

    /* As if a minute had gone by since that read. */
    process.last_read_ns -= (int64_t)spec.timeout_ms * NS_PER_MS;
    process.deadline_ns -= (int64_t)spec.timeout_ms * NS_PER_MS;
    assert_true(process_read_leisurely(&process, NULL));
    process_cancel(&process);
    assert_int_equal(process.state, PROCESS_CANCELLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes_arguments_and_environment_as_they_are),
        cmocka_unit_test(feeds_more_than_a_pipe_holds_even_to_a_deaf_child),
        cmocka_unit_test(a_slow_reader_does_not_use_up_the_deadline),
        cmocka_unit_test(says_how_it_failed_and_leaks_nothing),
        cmocka_unit_test(the_deadline_kills_grandchildren),
        cmocka_unit_test(resets_signals_in_the_child),
        cmocka_unit_test(threads_run_children_side_by_side),
        cmocka_unit_test(an_interactive_child_keeps_ctrl_c_to_itself),
        cmocka_unit_test(cancel_and_shutdown_end_children),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
