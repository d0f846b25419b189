#include "support/killing.h"

#include <signal.h>
#include <stdlib.h>

#include "base/rng.h"
#include "support/console.h"
#include "support/program.h"
#include "support/test.h"
#include "sys/clock.h"

enum { KEYS_IN_A_ROUND = 400, LONGEST_LIFE_US = 15000, ROUNDS_IN_A_RUN = 20 };

/* With the Konami code nothing can end the run, and so remove its save. */
static void start_run(void)
{
    program_new_home();

    struct console *console = console_run("--no-repo", "--rules", "arcade", "--seed", "7");
    console_expect(console, "HP");
    console_type(console, "\033[A\033[A\033[B\033[B\033[D\033[C\033[D\033[Cbaq\r ");
    assert_int_equal(console_wait(console), 0);
    console_close(console);
}

static void play_until_killed(struct rng *rng)
{
    struct console *console = console_run("--no-repo", "--load");
    char keys[KEYS_IN_A_ROUND + 1] = {0};

    for (int i = 0; i < KEYS_IN_A_ROUND; i++)
        keys[i] = '.';
    console_expect(console, "HP");
    console_type(console, keys);

    int64_t end_ns = clock_monotonic_ns() + rng_below(rng, LONGEST_LIFE_US) * INT64_C(1000);
    while (clock_monotonic_ns() < end_ns)
        console_read(console, 1);
    kill(console->pid, SIGKILL);
    assert_int_equal(console_wait(console), -SIGKILL);
    console_close(console);
}

void killing_never_loses_the_run(int kills)
{
    struct rng rng = rng_stream(1, "kills", 0);
    long turn = 0;

    for (int round = 0; round < kills; round++) {
        if (round % ROUNDS_IN_A_RUN == 0) {
            start_run();
            turn = 0;
        }
        play_until_killed(&rng);

        struct printout resumed = program_run("--no-repo", "--load", "--keys=", "--json");
        assert_int_equal(resumed.status, 0);
        assert_lacks(resumed.err, "damaged");

        long now = strtol(program_field(resumed.out, "turn"), NULL, 10);
        assert_true(now >= turn);
        turn = now;
    }
}
