/* What the command line opens: a new run, a file, or the choice among unfinished runs. */
#include <string.h>

#include "base/text.h"
#include "host.h"
#include "store/rlg327.h"
#include "store/run_file.h"
#include "store/slot.h"
#include "sys/files.h"
#include "sys/paths.h"

static void tell_moved_start(struct host *host)
{
    const struct options *options = host->context.options;
    struct point at = session_view(host->session)->player.body.at;

    if (options->given[OPTION_PC] && !point_equal(at, options->pc))
        host_say(host, "%d,%d is rock; starting on the nearest open cell, %d,%d", options->pc.x,
                 options->pc.y, at.x, at.y);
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

static enum status open_new(struct host *host, struct source_file plan)
{
    enum status status = context_read_repo(&host->context);
    bool may_choose = host->is_personal && !plan.bytes && !options_shaping(host->context.options);

    host->is_surveyed = true;
    if (status != STATUS_OK || (may_choose && has_unfinished_runs(host)))
        return status;
    status = host_open_new(host, plan);
    if (status == STATUS_OK)
        tell_moved_start(host);
    return status;
}

static bool asks_for_classic(const struct options *options)
{
    return options->given[OPTION_RULES] && text_same_word(options->value[OPTION_RULES], "classic");
}

static enum status open_dungeon(struct host *host, struct source_file file)
{
    const struct options *options = host->context.options;

    if (options->given[OPTION_RULES] && !asks_for_classic(options)) {
        output_notice("%s is an RLG327 dungeon, which takes classic rules; leave out --rules",
                      file.path);
        return STATUS_BAD_USAGE;
    }
    repo_close(&host->context.repo);
    host->context.repo = (struct repo){0};

    enum status status = open_new(host, file);
    if (status == STATUS_OK)
        host_say(host, "opened the RLG327 dungeon %s", file.path);
    return status;
}

static enum status open_save(struct host *host, const char *path)
{
    const char *shaping = options_shaping(host->context.options);
    struct run_file file = {0};
    struct error error;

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

        host_say(host, "opened the save %s: %s, floor %d, turn %d", path, view->rules, view->floor,
                 view->turn);
    }
    return status;
}

/* What a bare --load opens, or NULL if there is nothing. */
static const char *default_file(struct context *context)
{
    const char *save = asks_for_classic(context->options)
                           ? NULL
                           : slot_newest_save(&context->arena, context->repo.slot);
    const char *home = path_home(&context->arena);

    if (save || !home)
        return save;

    const char *dungeon = arena_printf(&context->arena, "%s/.rlg327/dungeon", home);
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
    status = rlg327_recognizes(buffer_text(&bytes), bytes.size)
                 ? open_dungeon(host, (struct source_file){path, bytes.bytes, bytes.size})
                 : open_save(host, path);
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
