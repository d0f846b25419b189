/* The first frame in Linux: on a first visit against git, and on a return against NetHack. */
#include <stdlib.h>

#include "measure.h"
#include "player.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { FIRST_VISITS = 11, RETURN_VISITS = 31, MOST_KIB = 32 * 1024 };
enum state_dir { SLOT_EMPTY, SLOT_UNFINISHED };

struct starts {
    struct samples shown, answered;
};

/* A frame counts only if it takes a move. The first may only lift a banner, so two are made. */
static void finish(struct player *player)
{
    struct move move;

    assert_true(player_move(player, &move) && player_move(player, &move));
    player_close(player);
}

static void time_first_visits(void)
{
    static struct samples ours, git, peaks;

    for (int i = 0; i < FIRST_VISITS; i++) {
        program_new_home();

        struct player player = player_start_dungeon(measure_repo(), NULL);
        samples_add(&ours, player.start_ns);
        player_await_calm(&player);
        samples_add(&peaks, measure_status(player.console->pid, "VmHWM"));
        finish(&player);

        struct cost cost =
            measure_run(WORDS("git", "-C", measure_repo(), "ls-tree", "-r", "-l", "HEAD"));
        samples_add(&git, cost.time_ns);
    }
    row_print((struct row){"First frame in Linux, first visit", UNIT_NANOSECONDS,
                           samples_median(&ours), "git ls-tree", samples_median(&git),
                           .most_ratio = 2.5});
    row_print((struct row){"  peak memory of our process", UNIT_KIBIBYTES,
                           samples_percentile(&peaks, 100), .most = MOST_KIB});
}

/* The seed shows once the turn before it has been played, and the first autosave written. */
static void time_return(struct starts *starts)
{
    struct player player = player_start_dungeon(measure_repo(), NULL);
    struct console *console = player.console;

    console_type(console, ".S");
    console_expect(console, "Seed");
    samples_add(&starts->shown, player.start_ns);
    samples_add(&starts->answered, (double)(console->heard_ns - console->started_ns));
    finish(&player);
}

static void time_return_visits(void)
{
    static const char *const WORKS[] = {"First frame on a return visit",
                                        "First frame through the menu to a saved run"};
    static struct starts ours[2];
    static struct samples nethack;

    for (int i = 0; i < RETURN_VISITS; i++) {
        setenv("DUNGEON_STATE_DIR", sandbox_folder(), 1);
        time_return(&ours[SLOT_EMPTY]);

        struct player player = player_start_nethack();
        samples_add(&nethack, player.start_ns);
        player_close(&player);
        time_return(&ours[SLOT_UNFINISHED]);
    }
    for (int state_dir = SLOT_EMPTY; state_dir <= SLOT_UNFINISHED; state_dir++) {
        row_print((struct row){WORKS[state_dir], UNIT_NANOSECONDS,
                               samples_median(&ours[state_dir].shown), "NetHack",
                               samples_median(&nethack), .most_ratio = 2});
        row_print((struct row){"  until a move made at once is answered", UNIT_NANOSECONDS,
                               .ours = samples_median(&ours[state_dir].answered)});
    }
}

int main(void)
{
    time_first_visits();
    time_return_visits();
    return rows_status();
}
