#include "app/run/launch.h"

#include <string.h>

#include "rules/rulebook.h"
#include "store/content/content_file.h"
#include "store/rlg327/rlg327.h"
#include "world/snapshot.h"

struct content *launch_content(const struct edition *edition, const struct source_file *mods,
                               int mod_count, struct error *error)
{
    struct content *content = memory_new(1, sizeof *content);
    struct problems problems = {0};

    if (!content_load_edition(content, &RULEBOOK.vocabulary, edition, mods, mod_count, &problems)) {
        problems_summarize(&problems, error);
        if (strcmp(edition->version, DUNGEON_VERSION) != 0)
            error_set(error, "under the rules of dungeon %s, %s", edition->version, error->message);
        free(content);
        content = NULL;
    }
    problems_free(&problems);
    return content;
}

void launch_free_content(struct content *content)
{
    if (content)
        content_free(content);
    free(content);
}

static struct game *empty_game(const struct run_file *file, const struct content *content,
                               const struct profiler *profiler)
{
    struct game *game = game_new(&RULEBOOK, content, &file->atlas);

    game->profiler = profiler;
    return game;
}

static bool is_custom(const struct run_file *file)
{
    return file->mod_count > 0 || file->start_map.bytes;
}

struct game *launch_new(const struct run_file *file, const struct content *content,
                        struct setup setup, const struct profiler *profiler, struct error *error)
{
    struct rlg327 *start_map = NULL;

    if (file->start_map.bytes &&
        !(start_map = rlg327_read(file->start_map.bytes, file->start_map.size, error)))
        return NULL;

    struct game *game = empty_game(file, content, profiler);
    setup.unranked |= is_custom(file);
    if (!game_start(game, &setup, start_map ? &start_map->map : NULL, error)) {
        game_free(game);
        game = NULL;
    }
    rlg327_free(start_map);
    return game;
}

struct game *launch_again(const struct run_file *file, const struct content *content,
                          const struct profiler *profiler, struct error *error)
{
    struct reader in = reader_over(file->setup.bytes, file->setup.size);
    struct setup setup = {0};

    if (!record_read(&in, content, &SETUP_SHAPE, &setup, error))
        return NULL;
    if (!setup.rules) {
        error_set(error, "it names no ruleset");
        return NULL;
    }
    return launch_new(file, content, setup, profiler, error);
}

struct game *launch_saved(const struct run_file *file, const struct content *content,
                          const struct profiler *profiler, struct error *error)
{
    struct reader in = reader_over(file->world.bytes, file->world.size);
    struct game *game = empty_game(file, content, profiler);

    if (!snapshot_read(&in, file->world_version, content, &game->stage.world, error)) {
        game_free(game);
        return NULL;
    }
    game->stage.world.setup.unranked |= is_custom(file);
    game_resume(game);
    return game;
}

bool launch_step(struct game *game, struct step step)
{
    return game_play(game, step.command) == REFUSAL_NONE && game_hash(game) == step.hash;
}

void launch_summarize(const struct run_file *file, const struct game *game,
                      struct run_summary *summary)
{
    summary_take(summary, &game->stage);
    memcpy(summary->version, file->edition.version, sizeof summary->version);
    summary->modded |= file->mod_count > 0;
}
