/* `dungeon bot`: has the bot play one seed after another, and reports. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "app/commands/subcommands.h"
#include "app/options/context.h"
#include "app/run/batch.h"
#include "app/run/session.h"
#include "base/text.h"
#include "sys/clock.h"

enum { DEFAULT_GAMES = 100, FIRST_PROGRESS_MS = 200, NEXT_PROGRESS_MS = 100, CAUSES_SHOWN = 10 };

static const char *const STYLE_WORDS[BOT_STYLE_COUNT] = {"tactical", "reckless", "blind"};

struct meter {
    int games;
    int64_t due; /* on the monotonic clock */
};

static void show_progress(void *context, int games_done)
{
    struct meter *meter = context;
    int64_t now = clock_monotonic_ms();

    if (now < meter->due)
        return;
    meter->due = now + NEXT_PROGRESS_MS;
    output_progress("Played %d of %d games", games_done, meter->games);
}

/* Recording hashes every turn, so only the one game that is kept goes through a session. */
static bool record_first_game(const struct context *context, const struct batch *batch,
                              struct error *error)
{
    struct session_start start = {
        .rules = context_rules(context),
        .setup = batch_setup(batch, 0),
        .atlas = &context->repo.atlas,
        .survey = &context->repo.survey,
        .mods = context->mods.files,
        .mod_count = context->mods.count,
    };
    struct session_options options = {.record_path = context->options->value[OPTION_RECORD],
                                      .is_scripted = true};
    struct session *session = session_start(&start, &options, error);

    if (!session)
        return false;

    struct bot *bot = bot_new(batch->style);
    for (int i = 0; i < BOT_MAX_COMMANDS && session_view(session)->outcome == OUTCOME_PLAYING; i++)
        session_play(session, bot_choose(bot, session_view(session)));
    bot_free(bot);

    bool is_stored = session_leave(session, error);
    session_free(session);
    return is_stored;
}

static json_t *if_won(const struct verdict *verdict, int value)
{
    return verdict->wins > 0 ? json_integer(value) : json_null();
}

static json_t *roles_json(const struct verdict *verdict)
{
    json_t *roles = json_object();

    for (int i = 0; i < verdict->wins_by_role.count; i++) {
        struct role_count count = verdict->wins_by_role.items[i];

        json_object_set_new(roles, count.role,
                            json_pack("{s:i, s:i}", "games", count.games, "wins", count.wins));
    }
    return roles;
}

static double terrain_share(const struct verdict *verdict)
{
    return verdict->kills > 0 ? (double)verdict->terrain_kills / (double)verdict->kills : 0;
}

static void print_json(const struct batch *batch, const struct verdict *verdict)
{
    json_t *floors = json_array();
    json_t *causes = json_object();

    for (int i = 0; i < verdict->deaths_by_floor.count; i++)
        json_array_append_new(floors, json_integer(verdict->deaths_by_floor.items[i]));
    for (int i = 0; i < verdict->deaths_by_cause.count; i++)
        json_object_set_new(causes, verdict->deaths_by_cause.items[i].cause,
                            json_integer(verdict->deaths_by_cause.items[i].count));
    output_json(json_pack(
        "{s:s, s:s, s:o, s:i, s:i, s:i, s:o, s:i, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:f, s:o}",
        "rules", content_def(batch->content, batch->setup.rules)->name, "style",
        STYLE_WORDS[batch->style], "seed", output_json_seed(batch->setup.seed), "games",
        verdict->games, "wins", verdict->wins, "stuck", verdict->stuck, "first_stuck_seed",
        verdict->stuck > 0 ? output_json_seed(verdict->first_stuck_seed) : json_null(),
        "turns_median", verdict->turns_median, "won_turns_median",
        if_won(verdict, verdict->won_turns_median), "won_turns_p5",
        if_won(verdict, verdict->won_turns_low), "won_turns_p95",
        if_won(verdict, verdict->won_turns_high), "deaths_by_floor", floors, "deaths_by_cause",
        causes, "wins_by_role", roles_json(verdict), "kills_median",
        if_won(verdict, verdict->won_kills_median), "terrain_kills", terrain_share(verdict),
        "first_floor_turns_median",
        verdict->first_floor_turns_median > 0 ? json_integer(verdict->first_floor_turns_median)
                                              : json_null()));
}

static void print_share(const char *name, int count, int total)
{
    printf("  %-22s %6d %5.1f%%\n", name, count, 100.0 * count / total);
}

static void print_deaths(const struct verdict *verdict)
{
    int unlisted = verdict->deaths;

    puts("\nDeaths by floor");
    for (int i = 0; i < verdict->deaths_by_floor.count; i++) {
        char name[sizeof "floor -2147483648"];

        snprintf(name, sizeof name, "floor %d", i + 1);
        print_share(name, verdict->deaths_by_floor.items[i], verdict->deaths);
    }
    puts("\nDeaths by cause");
    for (int i = 0; i < min_int(verdict->deaths_by_cause.count, CAUSES_SHOWN); i++) {
        struct death_count death = verdict->deaths_by_cause.items[i];

        print_share(death.cause, death.count, verdict->deaths);
        unlisted -= death.count;
    }
    if (unlisted > 0)
        print_share("others", unlisted, verdict->deaths);
}

static void print_text(const struct batch *batch, const struct verdict *verdict)
{
    printf("The %s bot played %d game%s of %s, from seed %" PRIu64 ".\n", STYLE_WORDS[batch->style],
           verdict->games, text_plural(verdict->games),
           content_def(batch->content, batch->setup.rules)->name, batch->setup.seed);
    print_share("won", verdict->wins, verdict->games);
    print_share("died", verdict->deaths, verdict->games);
    print_share("stuck", verdict->stuck, verdict->games);
    if (verdict->stuck > 0)
        printf("The first to get stuck had seed %" PRIu64 ".\n", verdict->first_stuck_seed);
    printf("\nThe median game took %d turns.\n", verdict->turns_median);
    if (verdict->wins > 0)
        printf("The median win took %d, and nine wins in ten took %d to %d.\n",
               verdict->won_turns_median, verdict->won_turns_low, verdict->won_turns_high);
    if (verdict->first_floor_turns_median > 0)
        printf("The median first floor took %d.\n", verdict->first_floor_turns_median);
    if (verdict->wins > 0)
        printf("The median win had %d kills.\n", verdict->won_kills_median);
    if (verdict->terrain_kills > 0)
        printf("Terrain dealt or carried the blow in %.1f%% of all kills.\n",
               100 * terrain_share(verdict));
    if (verdict->wins_by_role.count > 0)
        puts("\nWins by role");
    for (int i = 0; i < verdict->wins_by_role.count; i++) {
        struct role_count count = verdict->wins_by_role.items[i];

        print_share(count.role, count.wins, count.games);
    }
    if (verdict->deaths > 0)
        print_deaths(verdict);
}

static enum bot_style chosen_style(const struct options *options)
{
    for (int style = 0; style < BOT_STYLE_COUNT; style++)
        if (options_chose(options, OPTION_STYLE, STYLE_WORDS[style]))
            return (enum bot_style)style;
    return BOT_TACTICAL;
}

static struct batch batch_from_options(const struct context *context)
{
    const struct options *options = context->options;
    int usual_games = options->given[OPTION_RECORD] ? 1 : DEFAULT_GAMES;

    return (struct batch){
        .content = &context->content,
        .atlas = &context->repo.atlas,
        .survey = &context->repo.survey,
        .setup = context->setup,
        .style = chosen_style(options),
        .games = options->given[OPTION_GAMES] ? options->number[OPTION_GAMES] : usual_games,
    };
}

static enum status run_batch(const struct context *context)
{
    const struct options *options = context->options;
    struct batch batch = batch_from_options(context);
    struct meter meter = {batch.games, .due = clock_monotonic_ms() + FIRST_PROGRESS_MS};
    struct verdict verdict;
    struct error error;

    if (options->given[OPTION_RECORD] && !record_first_game(context, &batch, &error))
        return output_failure(&error);
    batch.profile = options->given[OPTION_PROFILE] ? profile_new() : NULL;
    batch.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    batch.context = &meter;

    bool is_played = batch_run(&batch, &verdict, &error);
    output_end_progress();
    if (is_played) {
        (options->given[OPTION_JSON] ? print_json : print_text)(&batch, &verdict);
        profile_print(batch.profile);
    }
    profile_free(batch.profile);
    verdict_free(&verdict);
    return is_played ? STATUS_OK : output_failure(&error);
}

enum status bot_main(const struct options *options)
{
    struct context context;
    enum status status = context_open(&context, options);

    if (status == STATUS_OK)
        status = run_batch(&context);
    context_close(&context);
    return status;
}
