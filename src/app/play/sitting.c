#include "app/play/sitting.h"

#include <stdio.h>

#include "app/run/graves.h"
#include "app/run/review_report.h"

static bool report(struct sitting *sitting, const struct error *error)
{
    notices_say(&sitting->notices, "%s", error->message);
    return false;
}

const char *sitting_notice(struct sitting *sitting)
{
    const char *notice = notices_take(&sitting->notices);

    if (notice || !sitting->session)
        return notice;
    notice = session_notice(sitting->session);
    return notice ? output_concealed(&sitting->context.arena, notice) : NULL;
}

const char *sitting_player_name(const struct sitting *sitting)
{
    const char *name = sitting->context.repo.player;

    return !name || sitting->context.options->given[OPTION_PRIVATE] ? "" : name + (name[0] == '@');
}

static struct active_pet *active_pet_of(struct sitting *sitting)
{
    active_pet_meet(&sitting->active_pet, &sitting->context, sitting->is_personal);
    return &sitting->active_pet;
}

void sitting_portray_pet(struct sitting *sitting, struct portrait *portrait)
{
    active_pet_portray(active_pet_of(sitting), sitting->context.options->given[OPTION_PRIVATE],
                       portrait);
}

bool sitting_tend_pet(struct sitting *sitting)
{
    struct error notice;
    bool has_changed =
        active_pet_tend(active_pet_of(sitting), &sitting->context.repo, !sitting->session, &notice);

    if (notice.message[0])
        report(sitting, &notice);
    return has_changed;
}

const char *sitting_pet_remark(struct sitting *sitting)
{
    return sitting->is_open
               ? active_pet_remark(active_pet_of(sitting), session_view(sitting->session))
               : NULL;
}

static struct viewpoint viewpoint_of(struct sitting *sitting)
{
    struct viewpoint viewpoint = {.is_private = sitting->context.options->given[OPTION_PRIVATE]};

    active_pet_dress(active_pet_of(sitting), &viewpoint);
    return viewpoint;
}

void sitting_reload_pet(struct sitting *sitting)
{
    active_pet_take_mods(active_pet_of(sitting), &sitting->context.mods);
    if (sitting->is_open)
        session_set_viewpoint(sitting->session, viewpoint_of(sitting));
}

/* The files of --save and --record belong to the first run, so that no later one replaces it. */
static struct session_options session_options(struct sitting *sitting)
{
    const struct options *options = sitting->context.options;
    bool is_first = sitting->run_count == 0;

    return (struct session_options){
        .state_dir = sitting->context.repo.state_dir,
        .autosaves = sitting->is_personal,
        .is_scripted = !sitting->is_personal,
        .player = sitting_player_name(sitting),
        .saves = is_first && options->given[OPTION_SAVE] && !sitting->saves_dungeon,
        .save_path = is_first && !sitting->saves_dungeon ? options->value[OPTION_SAVE] : NULL,
        .record_path = is_first ? options->value[OPTION_RECORD] : NULL,
        .viewpoint = viewpoint_of(sitting),
        .profiler = profile_hooks(sitting->profile),
    };
}

void sitting_save(struct sitting *sitting)
{
    struct error error;

    if (sitting->is_open && !session_leave(sitting->session, &error))
        report(sitting, &error);
}

static void keep_report(struct sitting *sitting)
{
    const struct options *options = sitting->context.options;

    if (sitting->session && options->subcommand == SUBCOMMAND_PLAY)
        review_add_report(&sitting->reports, session_game(sitting->session)->stage.atlas,
                          session_notes(sitting->session), options->given[OPTION_PRIVATE]);
}

/* Under --json, standard output holds nothing else. */
static void print_reports(struct sitting *sitting)
{
    keep_report(sitting);
    fputs(buffer_text(&sitting->reports),
          sitting->context.options->given[OPTION_JSON] ? stderr : stdout);
    fflush(stdout);
    buffer_free(&sitting->reports);
}

static bool adopt(struct sitting *sitting, struct session *session)
{
    if (!session)
        return false;
    sitting_save(sitting);
    keep_report(sitting);
    session_free(sitting->session);
    sitting->session = session;
    sitting->is_open = true;
    sitting->run_count++;
    return true;
}

/* A sitting that began with a save or a daily has not needed the code at HEAD until now. */
static bool survey_late(struct sitting *sitting, struct error *error)
{
    struct repo repo = {0};

    if (sitting->is_surveyed)
        return true;
    if (!context_survey(&sitting->context, &repo, NO_DAY, false, error)) {
        repo_close(&repo);
        return false;
    }
    repo_close(&sitting->context.repo);
    sitting->context.repo = repo;
    return sitting->is_surveyed = true;
}

/* What a new run is to be. */
struct wish {
    const char *rules;
    enum seed_kind seed_kind;
    int64_t day; /* of a daily, or NO_DAY */
    struct source_file start_map;
    int difficulty;
};

static bool start_in(struct sitting *sitting, struct repo *repo, struct wish wish,
                     struct error *error)
{
    struct context *context = &sitting->context;
    struct setup setup = context_choices(context, &repo->survey, wish.seed_kind);

    setup.difficulty = wish.difficulty;
    repo->atlas.grave_count = 0;
    if (sitting->is_personal && !setup.shared && repo->root)
        graves_dig(repo);

    struct session_options options = session_options(sitting);
    struct session_start start = {
        .rules = wish.rules,
        .role = context->options->value[OPTION_ROLE],
        .talent = setup.shared ? NULL : active_pet_talent(active_pet_of(sitting)),
        .setup = setup,
        .atlas = wish.start_map.bytes ? NULL : &repo->atlas,
        .survey = &repo->survey,
        .mods = context->mods.files,
        .mod_count = context->mods.count,
        .start_map = wish.start_map,
    };
    sitting->seed_kind = wish.seed_kind;
    sitting->day = wish.day;
    return adopt(sitting, session_start(&start, &options, error));
}

/* A repo's notice may quote git, so a private screen goes without it. */
static void pass_on(struct sitting *sitting, const char *notice)
{
    if (notice && !sitting->context.options->given[OPTION_PRIVATE])
        notices_queue(&sitting->notices, notice);
}

/* The daily has a survey of its own, since the pet and later runs go by HEAD. */
static bool start_daily(struct sitting *sitting, struct wish wish, struct error *error)
{
    bool is_starting = sitting->notices.is_starting;
    struct repo repo = {0};
    bool is_read = context_survey(&sitting->context, &repo, wish.day, is_starting, error);

    if (is_starting && repo.notice)
        output_notice("%s", repo.notice);
    pass_on(sitting, repo.notice);

    bool is_started = is_read && start_in(sitting, &repo, wish, error);
    repo_close(&repo);
    return is_started;
}

static bool start_run(struct sitting *sitting, struct wish wish, struct error *error)
{
    if (wish.seed_kind == SEED_DAILY)
        return start_daily(sitting, wish, error);
    return survey_late(sitting, error) && start_in(sitting, &sitting->context.repo, wish, error);
}

static bool resume_run(struct sitting *sitting, const char *path, struct error *error)
{
    struct session_options options = session_options(sitting);

    return adopt(sitting, session_open(path, &options, error));
}

int sitting_difficulty(const struct sitting *sitting)
{
    return sitting->session ? session_view(sitting->session)->difficulty
                            : sitting->context.options->number[OPTION_DIFFICULTY];
}

static bool retry(struct sitting *sitting)
{
    struct error error;

    return session_retry(sitting->session, &error) || report(sitting, &error);
}

bool sitting_start(struct sitting *sitting, enum new_game kind, int difficulty)
{
    if (kind == NEW_GAME_AGAIN)
        return retry(sitting);

    static const enum seed_kind SEEDS[] = {[NEW_GAME_COMMIT] = SEED_OF_REPO,
                                           [NEW_GAME_DAILY] = SEED_DAILY,
                                           [NEW_GAME_RANDOM] = SEED_RANDOM};
    const char *rules =
        sitting->session ? session_view(sitting->session)->rules : context_rules(&sitting->context);
    struct wish wish = {rules, SEEDS[kind],
                        .day = kind == NEW_GAME_DAILY ? context_today() : NO_DAY,
                        .difficulty = difficulty};
    struct error error;

    return start_run(sitting, wish, &error) || report(sitting, &error);
}

bool sitting_start_over(struct sitting *sitting, struct error *error)
{
    struct session *old = sitting->session;
    struct wish wish = {session_view(old)->rules, sitting->seed_kind, .day = sitting->day,
                        .difficulty = sitting_difficulty(sitting)};

    /* The new run stands in for the old, so the files of --save and --record pass to it. */
    sitting_abandon(sitting);
    if (sitting->run_count == 1)
        sitting->run_count = 0;
    if (start_run(sitting, wish, error))
        return true;

    struct error other;
    sitting->run_count = max_int(1, sitting->run_count);
    sitting->is_open = session_restart(old, &other);
    return false;
}

bool sitting_resume(struct sitting *sitting, const char *path)
{
    struct error error;

    return resume_run(sitting, path, &error) || report(sitting, &error);
}

enum status sitting_open_new(struct sitting *sitting, struct source_file start_map)
{
    struct context *context = &sitting->context;
    const char *rules = start_map.bytes ? RLG327_RULES : context_rules(context);
    struct wish wish = {rules, context->options->seed_kind, context_day(context), start_map,
                        sitting_difficulty(sitting)};
    struct error error;

    pass_on(sitting, context->repo.state_notice); /* both are on stderr already */
    if (sitting->is_surveyed)
        pass_on(sitting, context->repo.notice);
    if (start_run(sitting, wish, &error))
        return STATUS_OK;

    /* The session loads its own content. Ours is needed only to tell bad usage from a failure. */
    enum status status = context_load_content(context);
    if (status == STATUS_OK)
        status = context_make_setup(context);
    return status == STATUS_OK ? output_failure(&error) : status;
}

enum status sitting_open_save(struct sitting *sitting, const char *path)
{
    struct error error;

    return resume_run(sitting, path, &error) ? STATUS_OK : output_failure(&error);
}

void sitting_abandon(struct sitting *sitting)
{
    if (sitting->is_open)
        session_abandon(sitting->session);
    sitting->is_open = false;
}

static enum status leave(struct sitting *sitting)
{
    struct error error;

    if (!session_leave(sitting->session, &error))
        return output_failure(&error);
    if (session_save_path(sitting->session))
        output_notice("saved to %s", session_save_path(sitting->session));
    else if (sitting->is_personal && session_view(sitting->session)->outcome == OUTCOME_PLAYING)
        output_notice("your run is saved; start dungeon again to continue it");
    if (session_replay_path(sitting->session))
        output_notice("the replay is in %s", session_replay_path(sitting->session));
    return STATUS_OK;
}

enum status sitting_close(struct sitting *sitting, enum status status)
{
    if (sitting->is_open && leave(sitting) != STATUS_OK)
        status = STATUS_FAILED;
    print_reports(sitting);
    if (sitting->session)
        profile_print(sitting->profile);
    session_free(sitting->session);
    rlg327_free(sitting->dungeon);
    profile_free(sitting->profile);
    notices_free(&sitting->notices);
    active_pet_close(&sitting->active_pet);
    context_close(&sitting->context);
    return status;
}
