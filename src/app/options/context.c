#include "app/options/context.h"

#include <unistd.h>

#include "base/spelling.h"
#include "rules/rulebook.h"
#include "store/content/content_file.h"
#include "sys/clock.h"
#include "sys/paths.h"

#define DEFAULT_RULES "quest"
#define NO_REPO_STATE_DIR "no-repo"

/* Whether the same command is meant to give everyone the same output. */
static bool should_repeat(const struct options *options)
{
    return options->subcommand == SUBCOMMAND_MAP || options->subcommand == SUBCOMMAND_BOT ||
           (options->given[OPTION_KEYS] && !options->given[OPTION_LOAD]);
}

enum status context_read_mods(struct context *context)
{
    const struct options *options = context->options;
    struct error error;

    mods_free(&context->mods);
    if (!mods_add(&context->mods, MOD_PERSONAL, NULL, &error))
        return output_failure(&error);
    if (context->mods.count > 0 && should_repeat(options))
        output_notice("using your mods in %s/mods; without them the result may differ",
                      path_config_dir(&context->arena));
    for (int i = 0; i < options->mod_count; i++)
        if (!mods_add(&context->mods, MOD_NAMED, options->mods[i], &error))
            return output_failure(&error);
    return STATUS_OK;
}

enum status context_load_content(struct context *context)
{
    enum status status = context->mods.count > 0 ? STATUS_OK : context_read_mods(context);
    struct problems problems = {0};
    struct error error;

    if (status == STATUS_OK && !content_load(&context->content, &RULEBOOK.vocabulary,
                                             context->mods.files, context->mods.count, &problems)) {
        problems_summarize(&problems, &error);
        status = output_failure(&error);
    }
    problems_free(&problems);
    return status;
}

static void stand_in_for_repo(struct repo *repo)
{
    const char *state = path_state_root(&repo->arena);

    repo->state_dir = state ? arena_printf(&repo->arena, "%s/" NO_REPO_STATE_DIR, state) : NULL;
    repo->player = repo_login_name(&repo->arena);
    repo->survey.seed = SURVEY_DEFAULT_SEED;
    repo->survey.identity = "";
}

/* A state folder is named after its repo, so --private hides it too. */
static void meet_state(const struct context *context)
{
    if (context->options->given[OPTION_PRIVATE])
        output_conceal(context->repo.state_dir, context->repo.root);
    if (context->repo.state_notice)
        output_notice("%s", context->repo.state_notice);
}

enum status context_locate_repo(struct context *context)
{
    struct error error;

    if (context->options->given[OPTION_NO_REPO])
        stand_in_for_repo(&context->repo);
    else if (!repo_locate(&context->repo, context->options->value[OPTION_DIRECTORY], &error))
        return output_failure(&error);
    meet_state(context);
    return STATUS_OK;
}

static void show_progress(void *context, int files)
{
    (void)context;
    output_progress("Surveying the repository: %d files", files);
}

int64_t context_today(void)
{
    return clock_wall_seconds() / SECONDS_PER_DAY;
}

int64_t context_day(const struct context *context)
{
    const struct options *options = context->options;

    if (options->seed_kind != SEED_DAILY)
        return NO_DAY;
    return options->seed_day >= 0 ? options->seed_day : context_today();
}

bool context_survey(const struct context *context, struct repo *repo, int64_t day, bool may_print,
                    struct error *error)
{
    const struct options *options = context->options;
    bool shows_progress = may_print && isatty(STDERR_FILENO) && !options->given[OPTION_TEXT];
    bool is_scan = options->subcommand == SUBCOMMAND_SCAN;
    bool lists_only_markers = options->given[OPTION_MARKERS] && !options->given[OPTION_JSON];
    bool plays_conflict = options->given[OPTION_MERGE] && day == NO_DAY; /* it is one clone's own */
    struct repo_request request = {
        .directory = options->value[OPTION_DIRECTORY],
        .with_markers = is_scan,
        .with_conflicts = is_scan ? !lists_only_markers : plays_conflict,
        .walks_conflicts = !is_scan && plays_conflict,
        .is_diff = options->given[OPTION_DIFF],
        .base = options->value[OPTION_DIFF],
        .is_daily = day != NO_DAY,
        .day = day,
        .path_count = options->path_count,
        .paths = options->paths,
        .exclude_count = options->exclude_count,
        .excludes = options->excludes,
        .progress = {shows_progress ? show_progress : NULL, NULL},
    };

    if (options->given[OPTION_NO_REPO]) {
        stand_in_for_repo(repo);
        if (request.is_daily)
            repo_date_survey(&repo->survey, day);
        return true;
    }

    bool is_read = repo_open(repo, &request, error);
    output_end_progress();
    return is_read;
}

enum status context_read_repo(struct context *context)
{
    struct error error;
    bool is_read = context_survey(context, &context->repo, context_day(context), true, &error);

    meet_state(context);
    if (!is_read)
        return output_failure(&error);
    if (context->repo.notice)
        output_notice("%s", context->repo.notice);
    return STATUS_OK;
}

const char *context_rules(const struct context *context)
{
    const char *name = context->options->value[OPTION_RULES];

    return name ? name : DEFAULT_RULES;
}

struct setup context_choices(const struct context *context, const struct survey *survey,
                             enum seed_kind seed_kind)
{
    const struct options *options = context->options;
    struct setup setup = setup_plain(0, seed_kind == SEED_NUMBER   ? options->seed
                                        : seed_kind == SEED_RANDOM ? clock_random_seed()
                                                                   : survey->seed);

    setup.shared = seed_kind == SEED_NUMBER || seed_kind == SEED_DAILY;
    if (options->given[OPTION_NUMMON])
        setup.nummon = options->number[OPTION_NUMMON];
    if (options->given[OPTION_PC]) /* -1,-1 is off the map, though a setup would read it as none */
        setup.pc = point_equal(options->pc, NOWHERE) ? (struct point){-1, 0} : options->pc;
    setup.solo = options->given[OPTION_SOLO] || setup.nummon == 0;
    setup.difficulty = options->number[OPTION_DIFFICULTY];
    setup.merge = options->given[OPTION_MERGE];
    setup.wizard = options->given[OPTION_WIZARD];
    setup.unranked = context->mods.count > 0;
    return setup;
}

static enum status refuse_rules(const struct context *context)
{
    struct spelling spelling = spelling_of(context_rules(context));
    struct buffer names = {0};

    EACH_DEF (rules, &context->content, DEF_RULESET) {
        spelling_offer(&spelling, rules->name);
        buffer_printf(&names, "%s%s", names.size ? ", " : "", rules->name);
    }
    if (spelling.best)
        output_notice("unknown --rules '%s'; did you mean '%s'?", spelling.typed, spelling.best);
    else
        output_notice("unknown --rules '%.60s'; choose from %s", spelling.typed,
                      buffer_text(&names));
    buffer_free(&names);
    return STATUS_BAD_USAGE;
}

static enum status check_choices(struct context *context)
{
    const struct def *rules = content_def(&context->content, context->setup.rules);
    const char *role = context->options->value[OPTION_ROLE];
    struct error error;

    if (context->setup.difficulty > rules->ruleset.difficulties.count) {
        output_notice("%s has no --difficulty %d; the highest is %d", rules->name,
                      context->setup.difficulty, rules->ruleset.difficulties.count);
        return STATUS_BAD_USAGE;
    }
    if (role && !setup_choose_role(&context->setup, &context->content, role, &error)) {
        output_notice("%s", error.message);
        return STATUS_BAD_USAGE;
    }
    return STATUS_OK;
}

enum status context_make_setup(struct context *context)
{
    context->setup = context_choices(context, &context->repo.survey, context->options->seed_kind);
    context->setup.rules =
        content_find(&context->content, BIT(DEF_RULESET), context_rules(context));
    return context->setup.rules ? check_choices(context) : refuse_rules(context);
}

enum status context_open(struct context *context, const struct options *options)
{
    *context = (struct context){.options = options};

    enum status status = context_load_content(context);
    if (status == STATUS_OK)
        status = context_read_repo(context);
    return status == STATUS_OK ? context_make_setup(context) : status;
}

void context_close(struct context *context)
{
    repo_close(&context->repo);
    content_free(&context->content);
    mods_free(&context->mods);
    arena_free(&context->arena);
}
