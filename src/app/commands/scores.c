/* `dungeon scores`: the repo's best runs, and its trophies. */
#include <stdio.h>
#include <time.h>

#include "app/commands/boards.h"
#include "app/commands/subcommands.h"
#include "app/options/context.h"
#include "app/run/graves.h"
#include "base/text.h"
#include "store/state/saved_runs.h"
#include "store/state/scores.h"
#include "store/state/trophies.h"
#include "sys/files.h"

enum { ROWS_SHOWN = 10, RULES_WIDTH = 7 };

struct board {
    struct arena arena;
    const char *state_dir;
    bool is_private;
    struct scores scores;
    struct marker_memory memory;
};

static void add_date(struct buffer *out, int64_t seconds)
{
    time_t time = (time_t)seconds;
    struct tm local;
    char date[32] = "?";

    if (localtime_r(&time, &local))
        strftime(date, sizeof date, "%Y-%m-%d", &local);
    buffer_add_text(out, date);
}

/* Pads by cells, not bytes. Longer text is left whole, and pushes the rest of its row along. */
static void add_column(struct buffer *out, const char *text, int width)
{
    buffer_printf(out, "%s%*s  ", text, max_int(0, width - text_width(text)), "");
}

static void add_run(struct buffer *out, const struct run_summary *run, int place)
{
    struct buffer result = {0};

    if (run->ranked)
        buffer_printf(out, "%2d", place);
    else
        buffer_add_text(out, " -");
    buffer_printf(out, "  %6d  ", run->score);
    add_column(out, run->rules, RULES_WIDTH);
    add_date(out, run->time);
    buffer_printf(out, "  %5d  ", run->turn);
    summary_add_result(&result, run);
    buffer_printf(out, "%s%s\n", buffer_text(&result),
                  run->ranked   ? ""
                  : run->modded ? " (modded)"
                                : " (unranked)");
    buffer_free(&result);
}

static void add_scores(struct buffer *out, const struct scores *scores)
{
    int shown[2] = {0}; /* unranked, ranked */

    if (scores->count == 0) {
        buffer_add_text(out, "No finished runs here yet. Run `dungeon` to play one.\n");
        return;
    }
    buffer_add_text(out, " #   Score  Rules    Date        Turns  Result\n");
    for (int i = 0; i < scores->count; i++)
        if (shown[scores->runs[i].ranked] < ROWS_SHOWN)
            add_run(out, &scores->runs[i], ++shown[scores->runs[i].ranked]);
    if (shown[0] + shown[1] < scores->count)
        buffer_printf(out, "and %d more, which --json lists\n",
                      scores->count - shown[0] - shown[1]);
}

static void add_trophies(struct buffer *out, const struct board *board)
{
    const struct marker_memory *memory = &board->memory;

    if (memory->trophy_count == 0) {
        buffer_add_text(out,
                        "\nNo trophies yet. Meet a TODO in the dungeon, then fix it for real.\n");
        return;
    }
    buffer_printf(out, "\nTrophies: %d\n", memory->trophy_count);
    for (int i = memory->trophy_count - 1; i >= 0; i--) {
        const struct marker *marker = &memory->trophies[i].marker;

        add_date(out, memory->trophies[i].time);
        buffer_printf(out, "  %s", MARKER_WORDS[marker->kind]);
        if (!board->is_private)
            buffer_printf(out, " %s:%d: %s", marker->path, marker->line, marker->text);
        buffer_add_text(out, "\n");
    }
}

static void print_text(const struct board *board)
{
    struct buffer text = {0};

    add_scores(&text, &board->scores);
    add_trophies(&text, board);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

static json_t *run_json(struct board *board, const struct run_summary *run)
{
    struct run_summary shown = board->is_private ? summary_concealed(*run) : *run;
    json_t *json = summary_to_json(&shown);
    const char *path = saved_runs_replay_path(&board->arena, board->state_dir, run->id);
    bool is_shown = !board->is_private && file_inspect(path).kind == FILE_REGULAR;
    json_t *replay = is_shown ? json_string(path) : NULL; /* also NULL if it is not UTF-8 */

    json_object_set_new(json, "replay", replay ? replay : json_null());
    return json;
}

static json_t *trophy_json(const struct board *board, const struct remembered_marker *trophy)
{
    static const char *const FROM_THE_REPO[] = {"path", "line", "text", "commit"};
    json_t *json = remembered_marker_to_json(trophy);

    for (int i = 0; i < COUNT_OF(FROM_THE_REPO) && board->is_private; i++)
        json_object_set_new(json, FROM_THE_REPO[i], json_null());
    return json;
}

static void print_json(struct board *board)
{
    json_t *runs = json_array(), *trophies = json_array();

    for (int i = 0; i < board->scores.count; i++)
        json_array_append_new(runs, run_json(board, &board->scores.runs[i]));
    for (int i = board->memory.trophy_count - 1; i >= 0; i--)
        json_array_append_new(trophies, trophy_json(board, &board->memory.trophies[i]));
    output_json(json_pack("{so so}", "scores", runs, "trophies", trophies));
}

static enum status show(const struct options *options, const char *state_dir)
{
    struct board board = {.state_dir = state_dir, .is_private = options->given[OPTION_PRIVATE]};
    struct error error;
    bool is_read = scores_read(state_dir, &board.scores, &error) &&
                   marker_memory_read(state_dir, &board.memory, &error);

    if (is_read && options->given[OPTION_JSON])
        print_json(&board);
    else if (is_read)
        print_text(&board);
    scores_free(&board.scores);
    marker_memory_free(&board.memory);
    arena_free(&board.arena);
    return is_read ? STATUS_OK : output_failure(&error);
}

enum status scores_main(const struct options *options)
{
    if (options->given[OPTION_FROM])
        return boards_show(options);

    struct context context = {.options = options};
    enum status status = context_locate_repo(&context);

    if (status == STATUS_OK) {
        /* A fix shows here as soon as it is committed, without waiting for the next run. */
        graves_award(&context.repo);
        status = show(options, context.repo.state_dir);
    }
    context_close(&context);
    return status;
}
