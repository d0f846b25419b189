/* An invulnerable player's turns among 1,000 monsters under classic rules, view included. */
#include <stdio.h>

#include "app/session.h"
#include "sys/clock.h"

enum { MONSTERS = 1000, TURNS = 200, GAMES = 5 };

static int compare_times(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;

    return (first > second) - (first < second);
}

/* A random step, or a wait if that is into rock. */
static int64_t time_turn(struct session *session, struct rng *rng)
{
    struct point at = session_view(session)->player.body.at;
    struct point to = point_add(at, DIRECTIONS[rng_below(rng, DIRECTION_COUNT)]);
    int64_t start = clock_monotonic_ns();

    if (session_play(session, (struct command){.kind = COMMAND_MOVE, .at = to}) != REFUSAL_NONE)
        session_play(session, (struct command){.kind = COMMAND_WAIT});
    session_view(session);
    session_settle(session);
    return clock_monotonic_ns() - start;
}

static bool time_game(int seed, int64_t times[TURNS], struct error *error)
{
    struct session_start start = {.rules = "classic", .setup = setup_plain(0, seed)};
    struct rng rng = {seed};

    start.setup.nummon = MONSTERS;
    start.setup.solo = true;

    struct session *session = session_start(&start, &(struct session_options){0}, error);
    if (!session)
        return false;
    session_play(session, (struct command){.kind = COMMAND_CHEAT});
    for (int turn = 0; turn < TURNS; turn++)
        times[turn] = time_turn(session, &rng);

    int played = session_view(session)->turn;
    session_free(session);
    return played == TURNS || error_set(error, "seed %d stopped at turn %d", seed, played);
}

int main(void)
{
    static int64_t times[GAMES * TURNS];
    int count = COUNT_OF(times), middle = count / 2;
    struct error error;

    for (int game = 0; game < GAMES; game++) {
        if (!time_game(game, &times[game * TURNS], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    qsort(times, count, sizeof *times, compare_times);
    printf("Classic turn, --nummon %d: median %.2f ms, slowest %.2f ms\n", MONSTERS,
           (double)times[middle] / NS_PER_MS, (double)times[count - 1] / NS_PER_MS);
    return 0;
}
