/* Quest in Linux at 80x24 against NetHack, a move of each in turn: time, bytes and memory. */
#include "measure.h"
#include "player.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { GAMES = 10, MOVES = 50, MOST_BYTES = 250, MOST_BYTES_RARELY = 1000 };
enum party { OURS, NETHACK, PARTY_COUNT };

static struct samples times[PARTY_COUNT], bytes[PARTY_COUNT], peaks[PARTY_COUNT];

static void walk(struct player players[PARTY_COUNT])
{
    for (int i = 0; i < MOVES * PARTY_COUNT; i++) {
        struct move move;
        int party = i % PARTY_COUNT;

        if (!player_move(&players[party], &move))
            return;
        samples_add(&times[party], move.time_ns);
        samples_add(&bytes[party], move.bytes);
    }
}

/* Returns what ours holds at the end. */
static double play_game(int seed, bool is_first_visit)
{
    struct player players[] = {player_start_dungeon(measure_repo(), sandbox_text("%d", seed)),
                               player_start_nethack()};

    walk(players);
    player_await_calm(&players[OURS]);

    double held = measure_status(players[OURS].console->pid, "VmRSS");
    for (int party = 0; party < PARTY_COUNT; party++) {
        if (!is_first_visit)
            samples_add(&peaks[party], measure_status(players[party].console->pid, "VmHWM"));
        player_close(&players[party]);
    }
    return held;
}

static struct row compare(const char *work, enum unit unit, const struct samples *both, int percent)
{
    return (struct row){work, unit, samples_percentile(&both[OURS], percent), "NetHack",
                        .theirs = samples_percentile(&both[NETHACK], percent)};
}

int main(void)
{
    program_new_home();

    double held_after_survey = play_game(0, true);
    for (int seed = 1; seed < GAMES; seed++)
        play_game(seed, false);
    assert_true(times[OURS].count >= GAMES * MOVES / 2);

    struct row row = compare("Key to finished frame", UNIT_NANOSECONDS, times, 50);
    row.most_ratio = 1.25;
    row_print(row);
    row = compare("  95th percentile", UNIT_NANOSECONDS, times, 95);
    row.most_ratio = 1.5;
    row_print(row);

    row = compare("Bytes a move at 256 colours", UNIT_BYTES, bytes, 50);
    row.most = MOST_BYTES;
    row_print(row);
    row = compare("  95th percentile", UNIT_BYTES, bytes, 95);
    row.most = MOST_BYTES_RARELY;
    row_print(row);

    row = compare("Memory in play, at its peak", UNIT_KIBIBYTES, peaks, 50);
    row.most_ratio = 1.5;
    row_print(row);
    row.work = "  held in play after a first visit";
    row.ours = held_after_survey;
    row_print(row);
    return rows_status();
}
