#include "app/play/sitting_open.h"

#include <string.h>

#include "app/play/mod_offer.h"
#include "app/run/review_report.h"
#include "base/text.h"
#include "store/runs/run_file.h"
#include "store/state/saved_runs.h"
#include "sys/files.h"
#include "sys/paths.h"

static void tell_left_out(struct sitting *sitting)
{
    struct buffer text = {0};

    review_add_left_out(&text, &session_game(sitting->session)->stage.atlas->review);
    if (text.size > 0)
        notices_say(&sitting->notices, "%.*s", (int)text.size - 1, text.bytes);
    buffer_free(&text);
}

void sitting_tell_start(struct sitting *sitting, struct point at)
{
    const struct options *options = sitting->context.options;

    if (options->given[OPTION_PC] && !point_equal(at, options->pc))
        notices_say(&sitting->notices, "%d,%d is rock; starting on the nearest open cell, %d,%d",
                    options->pc.x, options->pc.y, at.x, at.y);
    if (options->given[OPTION_MERGE] && !session_game(sitting->session)->stage.rules->merge_marker)
        notices_say(&sitting->notices,
                    "these rules have no merge marker, so --merge shows nothing");
    tell_left_out(sitting);
}

static bool has_unfinished_runs(struct sitting *sitting)
{
    struct saved_runs runs;

    saved_runs_list(sitting->context.repo.state_dir, true, &runs);
    if (runs.notice)
        notices_say(&sitting->notices, "%s", runs.notice);

    bool has_any = false;
    for (int i = 0; i < runs.count; i++)
        has_any |= !runs.runs[i].is_open;
    saved_runs_free(&runs);
    return has_any;
}

static bool asks_for_classic(const struct options *options)
{
    return options->given[OPTION_RULES] &&
           text_same_word(options->value[OPTION_RULES], RLG327_RULES);
}

/* Where the course's programs keep their dungeon; NULL if there is no home. */
static const char *default_dungeon(struct context *context)
{
    const char *home = path_home(&context->arena);

    return home ? arena_printf(&context->arena, "%s/.rlg327/dungeon", home) : NULL;
}

/* A loaded dungeon keeps its layout and its terrain, and takes only the player's place. */
static void encode_dungeon(struct sitting *sitting, struct buffer *out)
{
    const struct world *world = &session_game(sitting->session)->stage.world;
    struct rlg327 *dungeon = sitting->dungeon ? sitting->dungeon : rlg327_from_map(&world->map);

    dungeon->map.start = world_where(world, world->run.player);
    rlg327_write(dungeon, out);
    if (dungeon != sitting->dungeon)
        rlg327_free(dungeon);
}

static enum status save_dungeon(struct sitting *sitting)
{
    const char *named = sitting->context.options->value[OPTION_SAVE];
    const char *path = named ? named : default_dungeon(&sitting->context);
    struct buffer bytes = {0};
    struct error error;

    encode_dungeon(sitting, &bytes);
    bool is_saved =
        (path || error_set(&error, "there is no home folder to save in; give --save a path")) &&
        run_file_may_replace(path, RUN_SAVE, &error) &&
        file_write(path, bytes.bytes, bytes.size, named ? 0 : WRITE_PARENTS, &error);
    buffer_free(&bytes);
    if (!is_saved) {
        sitting->is_open = false; /* so that a run that nobody has seen is not autosaved */
        return output_failure(&error);
    }
    notices_say(&sitting->notices, "saved the RLG327 dungeon to %s", path);
    return STATUS_OK;
}

static enum status open_new(struct sitting *sitting, struct source_file start_map)
{
    const struct options *options = sitting->context.options;
    bool is_daily = options->seed_kind == SEED_DAILY; /* which makes a survey of its own */
    enum status status = (is_daily ? context_locate_repo : context_read_repo)(&sitting->context);
    bool may_choose = sitting->is_personal && !start_map.bytes && !options_shaping(options);

    sitting->saves_dungeon =
        options->given[OPTION_SAVE] && (start_map.bytes || asks_for_classic(options));
    sitting->is_surveyed = !is_daily;
    if (status != STATUS_OK || (may_choose && has_unfinished_runs(sitting)))
        return status;
    status = sitting_open_new(sitting, start_map);
    if (status != STATUS_OK)
        return status;
    if (sitting->dungeon) {
        const char *repairs = sitting->dungeon->repairs.message;

        notices_say(&sitting->notices, "opened the RLG327 dungeon %s%s%s", start_map.path,
                    *repairs ? ", and repaired it: " : "", repairs);
    }
    if (!options->given[OPTION_FLOOR])
        sitting_tell_start(sitting, session_view(sitting->session)->player.body.at);
    return sitting->saves_dungeon ? save_dungeon(sitting) : STATUS_OK;
}

static enum status open_dungeon(struct sitting *sitting, struct source_file file)
{
    const struct options *options = sitting->context.options;
    struct error error;

    if (options->given[OPTION_RULES] && !asks_for_classic(options)) {
        output_notice("%s is an RLG327 dungeon, which takes classic rules; leave out --rules",
                      file.path);
        return STATUS_BAD_USAGE;
    }
    sitting->dungeon = rlg327_read(file.bytes, file.size, &error);
    if (!sitting->dungeon) {
        output_notice("cannot load %s: %s", file.path, error.message);
        return STATUS_FAILED;
    }
    repo_close(&sitting->context.repo);
    sitting->context.repo = (struct repo){0};
    return open_new(sitting, file);
}

static enum status open_save(struct sitting *sitting, const char *path)
{
    const char *shaping = options_shaping(sitting->context.options);
    struct run_file file = {0};
    struct error error;

    if (file_inspect(path).kind == FILE_SPECIAL) { /* it has been read once, to tell its kind */
        output_notice("%s is no RLG327 dungeon, and a save must be in an ordinary file", path);
        return STATUS_FAILED;
    }
    if (shaping) {
        bool is_sound = run_file_read(path, &file, &error) == RUN_FILE_SOUND;

        run_file_free(&file);
        if (!is_sound)
            return output_failure(&error);
        output_notice("%s cannot change the saved run in %s; leave out either it or --load",
                      shaping, path);
        return STATUS_BAD_USAGE;
    }

    enum status status = sitting_open_save(sitting, path);
    if (status == STATUS_OK) {
        const struct view *view = session_view(sitting->session);

        notices_say(&sitting->notices, "opened a save (%s, floor %d, turn %d): %s", view->rules,
                    view->floor, view->turn, path);
    }
    return status;
}

static enum status open_by_content(struct sitting *sitting, struct source_file file)
{
    if (rlg327_recognizes(file.bytes, file.size))
        return open_dungeon(sitting, file);
    if (file.size == 0 || run_file_recognizes(file))
        return open_save(sitting, file.path);
    output_notice("%s is not a save or an RLG327 dungeon: unknown marker at offset 0; name a file "
                  "that --save wrote",
                  file.path);
    return STATUS_FAILED;
}

/* What a bare --load opens, or NULL if there is nothing. */
static const char *default_file(struct context *context)
{
    const char *save = asks_for_classic(context->options)
                           ? NULL
                           : saved_runs_newest(&context->arena, context->repo.state_dir);
    const char *dungeon = default_dungeon(context);

    if (save || !dungeon)
        return save;
    return file_inspect(dungeon).kind == FILE_MISSING ? NULL : dungeon;
}

static enum status open_file(struct sitting *sitting)
{
    const char *path = sitting->context.options->value[OPTION_LOAD];
    enum status status = context_locate_repo(&sitting->context);
    struct buffer bytes = {0};
    struct error error;

    if (status != STATUS_OK)
        return status;
    path = path ? path : default_file(&sitting->context);
    if (!path) {
        output_notice("there is no %s~/.rlg327/dungeon to load; make one with --save, or give "
                      "--load a path",
                      asks_for_classic(sitting->context.options) ? "" : "save here and no ");
        return STATUS_FAILED;
    }
    if (!file_read_named(path, RUN_FILE_MAX_SIZE, &bytes, &error))
        return output_failure(&error);
    status = open_by_content(sitting, (struct source_file){path, buffer_text(&bytes), bytes.size});
    buffer_free(&bytes);
    return status;
}

enum status sitting_open(struct sitting *sitting, const struct options *options, bool is_personal)
{
    *sitting = (struct sitting){
        .context = {.options = options},
        .is_personal = is_personal,
        .notices = {.is_starting = true},
        .profile = options->given[OPTION_PROFILE] ? profile_new() : NULL,
    };

    enum status status = context_read_mods(&sitting->context);
    if (status == STATUS_OK)
        status = options->given[OPTION_LOAD] ? open_file(sitting)
                                             : open_new(sitting, (struct source_file){0});
    sitting->notices.is_starting = false;
    return status;
}

void sitting_print_opening(struct sitting *sitting)
{
    notices_skip(&sitting->notices); /* these were printed as they came */
    for (const char *notice; (notice = sitting_notice(sitting));)
        output_notice("%s", notice);
    if (mod_offer_is_due(sitting))
        output_notice("this repo has mods; load them with --mod " MODS_REPO_FOLDER);
}
