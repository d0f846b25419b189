#include "app/run/batch.h"

#include <pthread.h>
#include <string.h>

#include "app/run/kills.h"
#include "rules/rulebook.h"
#include "sys/task.h"
#include "view/viewer.h"

/* Games are counted by length, so that memory does not grow with their number. */
enum { LONGEST_GAME = BOT_MAX_COMMANDS, DEEPEST_FLOOR = 1000 };

/* What the threads share, under `lock`. Only sums and minimums, so the order does not matter. */
struct tally {
    const struct batch *batch;
    pthread_mutex_t lock;
    int begun, done, wins, stuck;
    int first_stuck, first_failed; /* numbers of games; `games` while there is none */
    struct error error;
    int floor_count;
    int by_floor[DEEPEST_FLOOR];
    int by_length[LONGEST_GAME + 1], wins_by_length[LONGEST_GAME + 1];
    int wins_by_kills[LONGEST_GAME + 1], by_first_floor_length[LONGEST_GAME + 1];
    int past_first_floor;
    int64_t kills, terrain_kills;
    int *by_killer;             /* by def_id */
    struct role_count *by_role; /* the same */
};

struct worker {
    struct task task;
    struct tally *tally;
    struct profile *profile;
};

/* What a game's end does not tell. */
struct history {
    int first_floor_turns; /* 0 if it was never left */
    struct kill_watch kills;
};

static struct history play_out(struct game *game, enum bot_style style)
{
    const struct run *run = &game->stage.world.run;
    struct viewer *viewer = viewer_new((struct viewpoint){0});
    struct bot *bot = bot_new(style);
    struct history history = {0};

    for (int i = 0; i < BOT_MAX_COMMANDS && run->outcome == OUTCOME_PLAYING; i++) {
        game_play(game, bot_choose(bot, viewer_look(viewer, &game->stage)));
        kills_watch(&history.kills, &game->stage);
        if (run->floor > 1 && history.first_floor_turns == 0)
            history.first_floor_turns = run->turn;
    }
    bot_free(bot);
    viewer_free(viewer);
    return history;
}

static void count_history(struct tally *tally, const struct world *world,
                          const struct history *history)
{
    tally->kills += world->run.kills;
    tally->terrain_kills += history->kills.by_terrain;
    tally->by_role[world->setup.role].games++;
    tally->by_role[world->setup.role].wins += world->run.outcome == OUTCOME_WON;
    if (history->first_floor_turns > 0) {
        tally->past_first_floor++;
        tally->by_first_floor_length[min_int(history->first_floor_turns, LONGEST_GAME)]++;
    }
}

static void count_game(struct tally *tally, int number, const struct stage *stage)
{
    const struct run *run = &stage->world.run;
    int length = min_int(run->turn, LONGEST_GAME);
    int floor = min_int(run->floor, DEEPEST_FLOOR);

    tally->by_length[length]++;
    tally->floor_count =
        clamp_int(max_int(floor, stage_last_floor(stage)), tally->floor_count, DEEPEST_FLOOR);
    if (run->outcome == OUTCOME_WON) {
        tally->wins++;
        tally->wins_by_length[length]++;
        tally->wins_by_kills[min_int(run->kills, LONGEST_GAME)]++;
    } else if (run->outcome == OUTCOME_DEAD) {
        tally->by_floor[floor - 1]++;
        tally->by_killer[run->killer]++;
    } else {
        tally->stuck++;
        tally->first_stuck = min_int(tally->first_stuck, number);
    }
    tally->done++;
    if (tally->batch->progress)
        tally->batch->progress(tally->batch->context, tally->done);
}

struct setup batch_setup(const struct batch *batch, int number)
{
    struct setup setup = batch->setup;
    uint64_t count = 0, seen = 0;

    setup.seed += (uint64_t)number;
    if (setup.role || !setup_has_roles(&setup, batch->content))
        return setup;
    EACH_DEF (role, batch->content, DEF_ROLE)
        count++;
    EACH_DEF (role, batch->content, DEF_ROLE)
        if (count > 0 && seen++ == setup.seed % count)
            setup.role = role->id;
    return setup;
}

static void play_game(struct worker *worker, int number)
{
    struct tally *tally = worker->tally;
    const struct batch *batch = tally->batch;
    struct setup setup = batch_setup(batch, number);
    struct history history = {0};
    struct error error;

    enum file_choice files = content_def(batch->content, setup.rules)->ruleset.files;
    struct atlas atlas = survey_draw(batch->survey, batch->atlas, files, setup.seed);
    struct game *game = game_new(&RULEBOOK, batch->content, &atlas);
    game->profiler = profile_hooks(worker->profile);
    bool has_started = game_start(game, &setup, NULL, &error);
    if (has_started)
        history = play_out(game, batch->style);

    pthread_mutex_lock(&tally->lock);
    if (has_started) {
        count_history(tally, &game->stage.world, &history);
        count_game(tally, number, &game->stage);
    } else if (number < tally->first_failed) {
        tally->first_failed = number;
        tally->error = error;
    }
    pthread_mutex_unlock(&tally->lock);
    game_free(game);
    arena_free(&atlas.arena);
}

/* The number of a game that nobody has begun, or -1. */
static int claim_game(struct tally *tally)
{
    pthread_mutex_lock(&tally->lock);
    int number = tally->begun < tally->first_failed ? tally->begun++ : -1;
    pthread_mutex_unlock(&tally->lock);
    return number;
}

static void work(void *context)
{
    struct worker *worker = context;

    for (int number = claim_game(worker->tally); number >= 0; number = claim_game(worker->tally))
        play_game(worker, number);
}

static void play_all(struct tally *tally)
{
    const struct batch *batch = tally->batch;
    int count = clamp_int(batch->threads > 0 ? batch->threads : task_core_count(), 1, batch->games);
    struct worker *workers = memory_new(count, sizeof *workers);

    for (int i = 0; i < count; i++) {
        workers[i].tally = tally;
        workers[i].profile = batch->profile ? profile_new() : NULL;
        if (i > 0)
            task_start(&workers[i].task, work, &workers[i]);
    }
    work(&workers[0]);
    for (int i = 0; i < count; i++) {
        task_finish(&workers[i].task);
        profile_add(batch->profile, workers[i].profile);
        profile_free(workers[i].profile);
    }
    free(workers);
}

/* By nearest rank; 0 if there are no games. */
static int percentile(const int *by_length, int games, int percent)
{
    int64_t passed = 0;

    for (int length = 0; length <= LONGEST_GAME && games > 0; length++) {
        passed += by_length[length];
        if (100 * passed >= (int64_t)percent * games)
            return length;
    }
    return 0;
}

static int commonest_first(const void *a, const void *b)
{
    const struct death_count *first = a;
    const struct death_count *second = b;

    return first->count != second->count ? second->count - first->count
                                         : strcmp(first->cause, second->cause);
}

/* Things of different kinds may share a name, and are then one cause. */
static void list_causes(const struct tally *tally, struct verdict *verdict)
{
    const struct content *content = tally->batch->content;
    struct death_count *causes = arena_new(&verdict->arena, content->count, sizeof *causes);
    int count = 0;

    for (def_id id = 0; id < content->count; id++) {
        const char *name = id ? content_def(content, id)->name : "unknown";
        int place = 0;

        if (tally->by_killer[id] == 0)
            continue;
        while (place < count && strcmp(causes[place].cause, name) != 0)
            place++;
        count = max_int(count, place + 1);
        causes[place].cause = name;
        causes[place].count += tally->by_killer[id];
    }
    qsort(causes, count, sizeof *causes, commonest_first);
    verdict->deaths_by_cause.items = causes;
    verdict->deaths_by_cause.count = count;
}

static void list_roles(const struct tally *tally, struct verdict *verdict)
{
    const struct content *content = tally->batch->content;
    struct role_count *roles = arena_new(&verdict->arena, content->count, sizeof *roles);

    verdict->wins_by_role.items = roles;
    EACH_DEF (role, content, DEF_ROLE) {
        struct role_count count = tally->by_role[role->id];

        count.role = role->name;
        if (count.games > 0)
            roles[verdict->wins_by_role.count++] = count;
    }
}

static void sum_up(const struct tally *tally, struct verdict *verdict)
{
    *verdict = (struct verdict){
        .games = tally->done,
        .wins = tally->wins,
        .deaths = tally->done - tally->wins - tally->stuck,
        .stuck = tally->stuck,
        .first_stuck_seed = tally->batch->setup.seed + (uint64_t)tally->first_stuck,
        .turns_median = percentile(tally->by_length, tally->done, 50),
        .won_turns_median = percentile(tally->wins_by_length, tally->wins, 50),
        .won_turns_low = percentile(tally->wins_by_length, tally->wins, 5),
        .won_turns_high = percentile(tally->wins_by_length, tally->wins, 95),
        .won_kills_median = percentile(tally->wins_by_kills, tally->wins, 50),
        .first_floor_turns_median =
            percentile(tally->by_first_floor_length, tally->past_first_floor, 50),
        .kills = tally->kills,
        .terrain_kills = tally->terrain_kills,
    };
    verdict->deaths_by_floor.count = tally->floor_count;
    verdict->deaths_by_floor.items =
        arena_copy(&verdict->arena, tally->by_floor, tally->floor_count * sizeof *tally->by_floor);
    list_causes(tally, verdict);
    list_roles(tally, verdict);
}

bool batch_run(const struct batch *batch, struct verdict *verdict, struct error *error)
{
    struct tally *tally = memory_new(1, sizeof *tally);

    tally->batch = batch;
    tally->first_stuck = tally->first_failed = batch->games;
    tally->by_killer = memory_new(batch->content->count, sizeof *tally->by_killer);
    tally->by_role = memory_new(batch->content->count, sizeof *tally->by_role);
    pthread_mutex_init(&tally->lock, NULL);
    play_all(tally);
    pthread_mutex_destroy(&tally->lock);
    sum_up(tally, verdict);

    bool all_started = tally->first_failed == batch->games;
    if (!all_started)
        *error = tally->error;
    free(tally->by_killer);
    free(tally->by_role);
    free(tally);
    return all_started;
}

void verdict_free(struct verdict *verdict)
{
    arena_free(&verdict->arena);
}
