/* What the command line opens: a new run, a file, or the choice among unfinished runs. */
#include <string.h>

#include "base/text.h"
#include "host.h"
#include "store/run_file.h"
#include "store/slot.h"
#include "sys/files.h"
#include "sys/paths.h"

void host_tell_start(struct host *host, struct point at)
{
    const struct options *options = host->context.options;

    if (options->given[OPTION_PC] && !point_equal(at, options->pc))
        host_say(host, "%d,%d is rock; starting on the nearest open cell, %d,%d", options->pc.x,
                 options->pc.y, at.x, at.y);
    if (options->given[OPTION_MERGE] && !session_game(host->session)->stage.rules->merge_marker)
        host_say(host, "these rules have no merge marker, so --merge shows nothing");
}

static bool has_unfinished_runs(struct host *host)
{
    struct slot_runs runs;

    slot_list_runs(host->context.repo.slot, true, &runs);
    if (runs.notice)
        host_say(host, "%s", runs.notice);

    bool has_any = false;
    for (int i = 0; i < runs.count; i++)
        has_any |= !runs.runs[i].is_open;
    slot_runs_free(&runs);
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
static void encode_dungeon(struct host *host, struct buffer *out)
{
    const struct world *world = &session_game(host->session)->stage.world;
    struct rlg327 *dungeon = host->dungeon ? host->dungeon : rlg327_from_map(&world->map);

    dungeon->map.start = world_where(world, world->run.player);
    rlg327_write(dungeon, out);
    if (dungeon != host->dungeon)
        rlg327_free(dungeon);
}

static enum status save_dungeon(struct host *host)
{
    const char *named = host->context.options->value[OPTION_SAVE];
    const char *path = named ? named : default_dungeon(&host->context);
    struct buffer bytes = {0};
    struct error error;

    encode_dungeon(host, &bytes);
    bool is_saved =
        (path || error_set(&error, "there is no home folder to save in; give --save a path")) &&
        run_file_may_replace(path, RUN_SAVE, &error) &&
        file_write(path, bytes.bytes, bytes.size, named ? 0 : WRITE_PARENTS, &error);
    buffer_free(&bytes);
    if (!is_saved) {
        host->is_open = false; /* so that a run that nobody has seen is not autosaved */
        return output_failure(&error);
    }
    host_say(host, "saved the RLG327 dungeon to %s", path);
    return STATUS_OK;
}

static enum status open_new(struct host *host, struct source_file plan)
{
    const struct options *options = host->context.options;
    enum status status = context_read_repo(&host->context);
    bool may_choose = host->is_personal && !plan.bytes && !options_shaping(options);

    host->saves_dungeon = options->given[OPTION_SAVE] && (plan.bytes || asks_for_classic(options));
    host->is_surveyed = true;
    if (status != STATUS_OK || (may_choose && has_unfinished_runs(host)))
        return status;
    status = host_open_new(host, plan);
    if (status != STATUS_OK)
        return status;
    if (host->dungeon) {
        const char *repairs = host->dungeon->repairs.message;

        host_say(host, "opened the RLG327 dungeon %s%s%s", plan.path,
                 *repairs ? ", and repaired it: " : "", repairs);
    }
    if (!options->given[OPTION_FLOOR])
        host_tell_start(host, session_view(host->session)->player.body.at);
    return host->saves_dungeon ? save_dungeon(host) : STATUS_OK;
}

static enum status open_dungeon(struct host *host, struct source_file file)
{
    const struct options *options = host->context.options;
    struct error error;

    if (options->given[OPTION_RULES] && !asks_for_classic(options)) {
        output_notice("%s is an RLG327 dungeon, which takes classic rules; leave out --rules",
                      file.path);
        return STATUS_BAD_USAGE;
    }
    host->dungeon = rlg327_read(file.bytes, file.size, &error);
    if (!host->dungeon) {
        output_notice("cannot load %s: %s", file.path, error.message);
        return STATUS_FAILED;
    }
    repo_close(&host->context.repo);
    host->context.repo = (struct repo){0};
    return open_new(host, file);
}

static enum status open_save(struct host *host, const char *path)
{
    const char *shaping = options_shaping(host->context.options);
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

    enum status status = host_open_save(host, path);
    if (status == STATUS_OK) {
        const struct view *view = session_view(host->session);

        host_say(host, "opened a save (%s, floor %d, turn %d): %s", view->rules, view->floor,
                 view->turn, path);
    }
    return status;
}

static enum status open_by_content(struct host *host, struct source_file file)
{
    if (rlg327_recognizes(file.bytes, file.size))
        return open_dungeon(host, file);
    if (file.size == 0 || run_file_recognizes(file))
        return open_save(host, file.path);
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
                           : slot_newest_save(&context->arena, context->repo.slot);
    const char *dungeon = default_dungeon(context);

    if (save || !dungeon)
        return save;
    return file_inspect(dungeon).kind == FILE_MISSING ? NULL : dungeon;
}

static enum status open_file(struct host *host)
{
    const char *path = host->context.options->value[OPTION_LOAD];
    enum status status = context_locate_repo(&host->context);
    struct buffer bytes = {0};
    struct error error;

    if (status != STATUS_OK)
        return status;
    path = path ? path : default_file(&host->context);
    if (!path) {
        output_notice("there is no %s~/.rlg327/dungeon to load; make one with --save, or give "
                      "--load a path",
                      asks_for_classic(host->context.options) ? "" : "save here and no ");
        return STATUS_FAILED;
    }
    if (!file_read_named(path, RUN_FILE_MAX_SIZE, &bytes, &error))
        return output_failure(&error);
    status = open_by_content(host, (struct source_file){path, buffer_text(&bytes), bytes.size});
    buffer_free(&bytes);
    return status;
}

enum status host_open(struct host *host, const struct options *options, bool is_personal)
{
    *host = (struct host){
        .context = {.options = options},
        .is_personal = is_personal,
        .watch = {-1},
        .profile = options->given[OPTION_PROFILE] ? profile_new() : NULL,
    };

    enum status status = context_read_mods(&host->context);
    if (status == STATUS_OK)
        status =
            options->given[OPTION_LOAD] ? open_file(host) : open_new(host, (struct source_file){0});
    host->has_begun = true;
    return status;
}
