/* A replay with sound checksums is refused in one clean line, or else can be watched. */
#include "app/run/launch.h"
#include "app/run/playback.h"
#include "base/text.h"
#include "harness.h"

enum { MAX_STEPS = 80 };

void fuzz_make_seeds(void)
{
    fuzz_seed_runs(RUN_REPLAY);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return fuzz_mutate_run(bytes, size, capacity, seed);
}

static void watch(struct playback *playback)
{
    const struct playback_status *status = playback_status(playback);
    struct ui_settings settings = ui_default_settings();
    struct ui *ui = ui_new(&settings);
    struct buffer share = {0};

    ui_start(ui, playback_view(playback));
    while (status->step < MAX_STEPS && playback_step(playback))
        ui_show(ui, playback_view(playback));
    ui_replay(ui, status->step, status->step_count);
    screen_check_canvas(ui_draw(ui));
    playback_add_share(playback, false, &share);
    screen_check_text(buffer_text(&share));
    assert_true(text_is_clean(status->difference.message));
    buffer_free(&share);
    ui_free(ui);
}

/* Playback stops at the first wrong hash, but whoever edits a replay can put the hashes right. */
static void play_whatever_the_hashes(struct source_file source)
{
    struct run_file file = {0};
    struct error error;

    assert_int_equal(run_file_decode(source, &file, &error), RUN_FILE_SOUND);

    struct content *content = launch_content(&file.edition, file.mods, file.mod_count, &error);
    struct game *game = launch_again(&file, content, NULL, &error);
    struct viewer *viewer = viewer_new((struct viewpoint){0});
    for (int i = 0; i < min_int(recording_count(&file.recording), MAX_STEPS); i++)
        game_play(game, recording_step(&file.recording, i).command);
    viewer_look(viewer, &game->stage);
    if (game->stage.world.run.outcome == OUTCOME_PLAYING &&
        !world_check(&game->stage.world, content, &error))
        fail_msg("the commands led to an impossible world: %s", error.message);
    viewer_free(viewer);
    game_free(game);
    launch_free_content(content);
    run_file_free(&file);
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    struct error error = {""};
    struct playback *playback =
        playback_open(fuzz_file("replay", bytes, size), (struct viewpoint){0}, NULL, &error);

    (void)text;
    if (!playback) {
        assert_true(error.message[0] && text_is_clean(error.message));
        return;
    }
    watch(playback);
    if (playback_status(playback)->step < playback_status(playback)->step_count)
        play_whatever_the_hashes((struct source_file){"replay", bytes, size});
    playback_free(playback);
}
