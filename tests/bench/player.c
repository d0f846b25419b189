#include "player.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "measure.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/clock.h"

enum {
    FIRST_MAP_ROW = 1, /* in both games, these rows hold the map and no message */
    MAP_ROWS = 20,
    PATIENCE_MS = 60000,
    ANSWER_MS = 25,   /* a key that has no answer by then has none */
    FRAME_GAP_MS = 5, /* a silence this long ends a frame */
    FLOURISH_MS = 50, /* and one this long, an animation */
    MAX_TRIES = 16,
    SIDES = 4,
};

static const char *const KEYS[SIDES] = {"k", "l", "j", "h"}; /* clockwise */

static void read_until_silent(struct console *console, int silence_ms)
{
    while (console_read(console, silence_ms))
        continue;
}

static bool shows(struct console *console, const char *text)
{
    return strstr(console_screen(console), text) != NULL;
}

/* `last_words` are what the game draws last. */
static struct player await_map(struct console *console, const char *last_words)
{
    console_expect(console, last_words);
    assert_true(shows(console, "@"));
    return (struct player){console, (double)(console->heard_ns - console->started_ns),
                           .right_turns = SIDES};
}

struct player player_start_dungeon(const char *repo, const char *seed)
{
    struct console *console = console_run("-C", repo, seed ? "--seed" : NULL, seed);

    while (!shows(console, "Continue") && !shows(console, "? help"))
        if (!console_read(console, PATIENCE_MS))
            fail_msg("neither a menu nor a map came:\n%s", console_screen(console));
    if (shows(console, "Continue")) {
        console_type(console, "c");
        console_expect(console, "Welcome back");
    }
    return await_map(console, "? help");
}

struct player player_start_nethack(void)
{
    const char *installed = getenv("NETHACK_DIR");
    const char *playground = sandbox_folder();

    assert_non_null(installed);
    assert_int_equal(
        symlink(sandbox_text("%s/nhdat", installed), sandbox_text("%s/nhdat", playground)), 0);
    sandbox_write(playground, "perm", "");
    sandbox_write(playground, "record", "");

    struct console_spec spec = {
        .program = sandbox_text("%s/nethack-console", installed),
        .args = WORDS("-d", playground, "-u", "bench"),
        .env = WORDS("NETHACKOPTIONS=color,hilite_pet,!legacy,!news,"
                     "role:Valkyrie,race:human,gender:female,align:neutral"),
    };
    return await_map(console_open(&spec), "Dlvl:1");
}

void player_close(struct player *player)
{
    console_hang_up(player->console);
    console_wait(player->console);
    console_close(player->console);
}

static const char *map_rows(struct console *console)
{
    const char *start = console_screen(console), *end;

    for (int row = 0; row < FIRST_MAP_ROW; row++)
        start = strchr(start, '\n') + 1;
    end = start;
    for (int row = 0; row < MAP_ROWS; row++)
        end = strchr(end, '\n') + 1;
    return sandbox_text("%.*s", (int)(end - start), start);
}

static void dismiss_prompts(struct console *console)
{
    read_until_silent(console, 0);
    for (int i = 0; i < MAX_TRIES && (shows(console, "--More--") || shows(console, "[yn")); i++) {
        console_type(console, "\033");
        read_until_silent(console, ANSWER_MS);
    }
}

static bool try_step(struct console *console, int heading, struct move *move)
{
    dismiss_prompts(console);

    const char *before = map_rows(console);
    size_t bytes = console->bytes_read;
    int64_t start = clock_monotonic_ns();

    console_type(console, KEYS[heading]);
    if (!console_read(console, ANSWER_MS))
        return false;
    read_until_silent(console, FRAME_GAP_MS);
    move->time_ns = (double)(console->heard_ns - start);
    if (strcmp(before, map_rows(console)) == 0)
        return false;
    read_until_silent(console, FLOURISH_MS);
    move->bytes = (double)(console->bytes_read - bytes);
    return true;
}

bool player_move(struct player *player, struct move *move)
{
    bool has_wall = player->right_turns < SIDES;

    for (int tries = 0; tries < MAX_TRIES; tries++) {
        int heading = (player->heading + has_wall + (SIDES - 1) * tries) % SIDES;

        if (try_step(player->console, heading, move)) {
            player->heading = heading;
            player->right_turns = tries == 0 ? player->right_turns + 1 : 0;
            return true;
        }
    }
    return false;
}

void player_await_calm(struct player *player)
{
    int64_t deadline = clock_monotonic_ns() + (int64_t)PATIENCE_MS * NS_PER_MS;

    do {
        assert_true(clock_monotonic_ns() < deadline);
        read_until_silent(player->console, FLOURISH_MS);
    } while (measure_status(player->console->pid, "Threads") > 1);
}
