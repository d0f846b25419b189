/* Plays on whatever a parser has accepted: most faults show only then. */
#include "harness.h"
#include "support/game/runs.h"

enum { TURNS = 12, MACRO_STEPS = 8 };

static void play(struct ui *ui, struct session *session, struct command command)
{
    enum refusal refusal = session_play(session, command);

    if (refusal == REFUSAL_NONE)
        ui_show(ui, session_view(session));
    else
        ui_refuse(ui, session_view(session), refusal);
}

void fuzz_press(struct ui *ui, struct session *session, struct input input)
{
    struct request request = ui_input(ui, input, 0);

    for (int steps = 0; request.kind == REQUEST_PLAY && steps < MACRO_STEPS; steps++) {
        play(ui, session, request.command);
        request = ui_tick(ui, 0);
    }
    screen_check_canvas(ui_draw(ui));
}

static void check_world(const struct session *session)
{
    const struct stage *stage = &session_game(session)->stage;
    struct error error;

    if (stage->world.run.outcome == OUTCOME_PLAYING &&
        !world_check(&stage->world, stage->content, &error))
        fail_msg("play led to a world that cannot be saved: %s", error.message);
}

void fuzz_play(struct session *session, uint64_t seed)
{
    static const char KEYS[] = "i@xMPcvtfrQe?-+o\t>,z\n\n\n";
    struct ui_settings settings = ui_default_settings();
    struct ui *ui = ui_new(&settings);
    struct rng rng = rng_stream(seed, "fuzz", 0);

    ui_start(ui, session_view(session));
    for (int turn = 0; turn < TURNS; turn++) {
        struct command command = runs_wild_command(&rng, &session_game(session)->stage.world);

        play(ui, session, turn % 3 ? command : (struct command){.kind = COMMAND_WAIT});
        if (turn % 2)
            fuzz_press(ui, session, input_key(KEYS[rng_below(&rng, sizeof KEYS - 1)]));
    }
    check_world(session);
    ui_free(ui);
}
