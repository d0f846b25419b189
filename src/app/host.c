#include "host.h"

#include "app/graves.h"

static bool report(struct host *host, const struct error *error)
{
    host_say(host, "%s", error->message);
    return false;
}

const char *host_player_name(const struct host *host)
{
    const char *name = host->context.repo.player;

    return !name || host->context.options->given[OPTION_PRIVATE] ? "" : name + (name[0] == '@');
}

static struct escort *escort_of(struct host *host)
{
    escort_meet(&host->escort, &host->context, host->is_personal);
    return &host->escort;
}

void host_portray_pet(struct host *host, struct portrait *portrait)
{
    escort_portray(escort_of(host), host->context.options->given[OPTION_PRIVATE], portrait);
}

bool host_tend_pet(struct host *host)
{
    struct error notice;
    bool has_changed = escort_tend(escort_of(host), &host->context.repo, &notice);

    if (notice.message[0])
        report(host, &notice);
    return has_changed;
}

const char *host_pet_remark(struct host *host)
{
    return host->is_open ? escort_remark(escort_of(host), session_view(host->session)) : NULL;
}

static struct viewpoint viewpoint_of(struct host *host)
{
    struct viewpoint viewpoint = {.is_private = host->context.options->given[OPTION_PRIVATE]};

    escort_dress(escort_of(host), &viewpoint);
    return viewpoint;
}

void host_reload_pet(struct host *host)
{
    escort_take_mods(escort_of(host), &host->context.mods);
    if (host->is_open)
        session_set_viewpoint(host->session, viewpoint_of(host));
}

/* The files of --save and --record belong to the first run, so that no later one replaces it. */
static struct session_options session_options(struct host *host)
{
    const struct options *options = host->context.options;
    bool is_first = host->run_count == 0;

    return (struct session_options){
        .slot = host->context.repo.slot,
        .autosaves = host->is_personal,
        .saves = is_first && options->given[OPTION_SAVE] && !host->saves_dungeon,
        .save_path = is_first && !host->saves_dungeon ? options->value[OPTION_SAVE] : NULL,
        .record_path = is_first ? options->value[OPTION_RECORD] : NULL,
        .viewpoint = viewpoint_of(host),
        .profiler = profile_hooks(host->profile),
    };
}

void host_save(struct host *host)
{
    struct error error;

    if (host->is_open && !session_leave(host->session, &error))
        report(host, &error);
}

static bool adopt(struct host *host, struct session *session)
{
    if (!session)
        return false;
    host_save(host);
    session_free(host->session);
    host->session = session;
    host->is_open = true;
    host->run_count++;
    return true;
}

/* A sitting that began with a save has not needed the repo's code until now. */
static bool survey_late(struct host *host, struct error *error)
{
    struct repo_request request = {.directory = host->context.options->value[OPTION_DIRECTORY]};
    struct repo repo;

    if (host->is_surveyed || host->context.options->given[OPTION_NO_REPO])
        return true;
    if (!repo_open(&repo, &request, error)) {
        repo_close(&repo);
        return false;
    }
    repo_close(&host->context.repo);
    host->context.repo = repo;
    return host->is_surveyed = true;
}

static bool start_run(struct host *host, const char *rules, enum seed_kind seed_kind,
                      struct source_file plan, struct error *error)
{
    struct context *context = &host->context;

    if (!survey_late(host, error))
        return false;

    /* A seed that others may play must give them the same game. */
    bool is_shared = seed_kind == SEED_NUMBER || seed_kind == SEED_DAILY;
    context->repo.atlas.grave_count = 0;
    if (host->is_personal && !is_shared && context->repo.root)
        graves_dig(&context->repo);

    struct session_options options = session_options(host);
    struct session_start start = {
        .rules = rules,
        .talent = is_shared ? NULL : escort_talent(escort_of(host)),
        .setup = context_choices(context, seed_kind),
        .atlas = plan.bytes ? NULL : &context->repo.atlas,
        .mods = context->mods.files,
        .mod_count = context->mods.count,
        .plan = plan,
    };
    host->seed_kind = seed_kind;
    return adopt(host, session_start(&start, &options, error));
}

static bool resume_run(struct host *host, const char *path, struct error *error)
{
    struct session_options options = session_options(host);

    return adopt(host, session_open(path, &options, error));
}

bool host_start(struct host *host, enum new_game kind)
{
    static const enum seed_kind SEEDS[] = {[NEW_GAME_COMMIT] = SEED_OF_REPO,
                                           [NEW_GAME_DAILY] = SEED_DAILY,
                                           [NEW_GAME_RANDOM] = SEED_RANDOM};
    const char *rules =
        host->session ? session_view(host->session)->rules : context_rules(&host->context);
    struct error error;

    return start_run(host, rules, SEEDS[kind], (struct source_file){0}, &error) ||
           report(host, &error);
}

bool host_start_over(struct host *host, struct error *error)
{
    struct session *old = host->session;
    const char *rules = session_view(old)->rules;

    /* The new run stands in for the old, so the files of --save and --record pass to it. */
    host_abandon(host);
    if (host->run_count == 1)
        host->run_count = 0;
    if (start_run(host, rules, host->seed_kind, (struct source_file){0}, error))
        return true;

    struct error other;
    host->run_count = max_int(1, host->run_count);
    host->is_open = session_restart(old, &other);
    return false;
}

bool host_resume(struct host *host, const char *path)
{
    struct error error;

    return resume_run(host, path, &error) || report(host, &error);
}

enum status host_open_new(struct host *host, struct source_file plan)
{
    struct context *context = &host->context;
    const char *rules = plan.bytes ? RLG327_RULES : context_rules(context);
    struct error error;

    /* It is on stderr already, and may quote git. */
    if (context->repo.notice && !context->options->given[OPTION_PRIVATE])
        host_queue_notice(host, context->repo.notice);
    if (start_run(host, rules, context->options->seed_kind, plan, &error))
        return STATUS_OK;

    /* The session loads its own content. Ours is needed only to tell bad usage from a failure. */
    enum status status = context_load_content(context);
    if (status == STATUS_OK)
        status = context_make_setup(context);
    return status == STATUS_OK ? output_failure(&error) : status;
}

enum status host_open_save(struct host *host, const char *path)
{
    struct error error;

    return resume_run(host, path, &error) ? STATUS_OK : output_failure(&error);
}

void host_abandon(struct host *host)
{
    if (host->is_open)
        session_abandon(host->session);
    host->is_open = false;
}

static enum status leave(struct host *host)
{
    struct error error;

    if (!session_leave(host->session, &error))
        return output_failure(&error);
    if (session_save_path(host->session))
        output_notice("saved to %s", session_save_path(host->session));
    else if (host->is_personal && session_view(host->session)->outcome == OUTCOME_PLAYING)
        output_notice("your run is saved; start dungeon again to continue it");
    if (session_replay_path(host->session))
        output_notice("the replay is in %s", session_replay_path(host->session));
    return STATUS_OK;
}

enum status host_close(struct host *host, enum status status)
{
    if (host->is_open && leave(host) != STATUS_OK)
        status = STATUS_FAILED;
    if (host->session)
        profile_print(host->profile);
    session_free(host->session);
    rlg327_free(host->dungeon);
    profile_free(host->profile);
    watch_close(&host->watch);
    free(host->notices);
    escort_close(&host->escort);
    context_close(&host->context);
    return status;
}
