#include "app/run/playback.h"

#include "app/run/launch.h"
#include "store/runs/share.h"
#include "world/snapshot.h"

struct playback {
    struct run_file file;
    struct content *content;
    struct game *game;
    const struct profiler *profiler;
    struct viewer *viewer;
    struct playback_status status;
    int checked; /* steps known to match, which a seek need not hash again */
    int last;    /* the step to stop at: the end, or the first that differs */
};

static int current_turn(const struct playback *playback)
{
    return playback->game->stage.world.run.turn;
}

/* Where the rules are to blame, the player can still be told how the run went. */
static void explain(const struct playback *playback, const char *what, struct error *error)
{
    const struct run_summary *recorded = &playback->file.summary;
    struct buffer result = {0};

    summary_add_result(&result, recorded);
    if (playback->status.same_rules)
        error_set(error, "%s", what);
    else
        error_set(error,
                  "%s: it was recorded under other rules, by dungeon %s. Its result: %s, turn %d, "
                  "score %d",
                  what, playback->file.recording.version, buffer_text(&result), recorded->turn,
                  recorded->score);
    buffer_free(&result);
}

static void note_difference(struct playback *playback, int turn, const char *how)
{
    struct error *difference = &playback->status.difference;

    playback->last = playback->status.step;
    playback->status.differs_at = turn;
    error_set(difference, "turn %d %s", turn, how);
    explain(playback, difference->message, difference);
}

/* The summary is what people quote, so it has to be what the commands really lead to. */
static bool ends_as_recorded(const struct playback *playback)
{
    struct run_summary replayed = playback->file.summary;

    launch_summarize(&playback->file, playback->game, &replayed);

    json_t *claimed = summary_to_json(&playback->file.summary);
    json_t *found = summary_to_json(&replayed);
    bool is_equal = json_equal(claimed, found);
    json_decref(claimed);
    json_decref(found);
    return is_equal;
}

static void check_ending(struct playback *playback)
{
    const struct playback_status *status = &playback->status;

    if (status->step == status->step_count && status->differs_at < 0 && !ends_as_recorded(playback))
        note_difference(playback, current_turn(playback), "does not give the recorded result");
}

static bool rewind_game(struct playback *playback, struct error *error)
{
    struct game *game = launch_again(&playback->file, playback->content, playback->profiler, error);

    if (!game)
        return false;
    game_free(playback->game);
    playback->game = game;
    playback->status.step = 0;
    return true;
}

static bool load(struct playback *playback, const char *path, struct error *error)
{
    struct run_file *file = &playback->file;

    if (run_file_read(path, file, error) != RUN_FILE_SOUND)
        return false;
    if (!file->recording.is_on)
        return error_set(error, "%s is a save whose recording has ended; resume it with --load",
                         path);
    playback->last = recording_count(&file->recording);
    playback->status = (struct playback_status){
        .recorded = file->summary,
        .step_count = playback->last,
        .same_rules = recording_has_our_rules(&file->recording),
        .differs_at = -1,
    };
    playback->content = launch_content(&file->edition, file->mods, file->mod_count, error);
    if (!playback->content || !rewind_game(playback, error)) {
        error_set(error, "cannot replay %s: %s", path, error->message);
        explain(playback, error->message, error);
        return false;
    }
    if (game_hash(playback->game) != file->recording.start_hash)
        note_difference(playback, 0, "differs from the recording");
    check_ending(playback);
    return true;
}

struct playback *playback_open(const char *path, struct viewpoint viewpoint,
                               const struct profiler *profiler, struct error *error)
{
    struct playback *playback = memory_new(1, sizeof *playback);

    playback->viewer = viewer_new(viewpoint);
    playback->profiler = profiler;
    if (load(playback, path, error))
        return playback;
    playback_free(playback);
    return NULL;
}

void playback_free(struct playback *playback)
{
    if (!playback)
        return;
    viewer_free(playback->viewer);
    game_free(playback->game);
    launch_free_content(playback->content);
    run_file_free(&playback->file);
    free(playback);
}

const struct playback_status *playback_status(const struct playback *playback)
{
    return &playback->status;
}

const struct run_file *playback_file(const struct playback *playback)
{
    return &playback->file;
}

const struct stage *playback_stage(const struct playback *playback)
{
    return &playback->game->stage;
}

void playback_add_share(const struct playback *playback, bool is_private, struct buffer *out)
{
    share_add_lines(out, &playback->file, &playback->game->stage.world.setup, is_private);
}

const struct view *playback_view(struct playback *playback)
{
    return viewer_look(playback->viewer, &playback->game->stage);
}

bool playback_step(struct playback *playback)
{
    struct playback_status *status = &playback->status;

    if (status->step == playback->last)
        return false;

    struct step step = recording_step(&playback->file.recording, status->step++);
    int turn = current_turn(playback) + 1;
    if (status->step <= playback->checked)
        game_play(playback->game, step.command);
    else if (launch_step(playback->game, step))
        playback->checked = status->step;
    else
        note_difference(playback, turn, "differs from the recording");
    check_ending(playback);
    return true;
}

void playback_seek(struct playback *playback, int step)
{
    struct error ignored; /* what started once starts again */

    if (step < playback->status.step)
        rewind_game(playback, &ignored);
    while (playback->status.step < step && playback_step(playback))
        continue;
}
