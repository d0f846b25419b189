#include "app/run/standings.h"

#include <string.h>

#include "app/run/playback.h"
#include "base/hash.h"
#include "store/runs/dungeon_id.h"
#include "store/runs/share.h"
#include "sys/folder.h"
#include "sys/task.h"

/* Each worker holds one game at a time, so these bound the memory. */
enum { MAX_WORKERS = 4, MAX_COMMAND_SIZE = 1024 };

struct search {
    struct standings *standings;
    int entries;
};

static struct entrant *add_file(struct standings *standings, const char *path)
{
    standings->items = memory_grow(standings->items, standings->count, sizeof *standings->items);
    standings->items[standings->count] =
        (struct entrant){ENTRANT_SKIPPED, .path = arena_text(&standings->arena, path)};
    return &standings->items[standings->count++];
}

static void add_problem(struct standings *standings, const char *path, const char *problem)
{
    add_file(standings, path)->problem = arena_printf(&standings->arena, "%s %s", path, problem);
}

static void add_entry(struct standings *standings, const char *path)
{
    struct file_info info = file_inspect(path);

    if (info.kind != FILE_REGULAR) /* a pipe would keep us waiting */
        add_problem(standings, path, "is not an ordinary file");
    else if (info.size > STANDINGS_MAX_FILE_SIZE)
        add_problem(standings, path, "is over 4 MiB, the most that a board reads");
    else
        add_file(standings, path);
}

/* False if this folder cannot be listed. It stops once it is past the limit on entries. */
static bool search_folder(struct search *search, const char *path, int depth, struct error *error)
{
    struct folder folder;
    bool is_listed = folder_list(path, STANDINGS_MAX_ENTRIES + 1, &folder, error);

    search->entries += folder.count;
    for (int i = 0; i < folder.count && search->entries <= STANDINGS_MAX_ENTRIES; i++) {
        const struct folder_entry *entry = &folder.entries[i];

        if (entry->name[0] == '.')
            continue;
        if (entry->info.kind != FILE_FOLDER)
            add_entry(search->standings, entry->path);
        else if (depth == STANDINGS_MAX_DEPTH)
            add_problem(search->standings, entry->path, "lies too deep to be searched");
        else if (!search_folder(search, entry->path, depth + 1, error))
            add_problem(search->standings, entry->path, "cannot be read");
    }
    folder_free(&folder);
    return is_listed;
}

struct worker {
    struct task task;
    struct standings *standings;
    int first, stride; /* its share of the files */
    bool is_private;
    struct arena arena;
};

/* Stands for what came from outside the dungeon; 0 if nothing did. */
static uint64_t help_in(const struct stage *stage)
{
    def_id talent = stage->world.setup.talent;
    bool has_fixed = stage->world.run.fixed != 0;

    return hash_add(hash_add(hash_add(0, talent), stage->atlas->grave_count), has_fixed);
}

static void describe(struct worker *worker, struct entrant *entrant,
                     const struct playback *playback)
{
    const struct run_file *file = playback_file(playback);
    const struct stage *stage = playback_stage(playback);
    struct buffer command = {0};

    share_add_command(&command, file, &stage->world.setup, worker->is_private);
    entrant->command =
        command.size <= MAX_COMMAND_SIZE ? arena_text(&worker->arena, buffer_text(&command)) : "";
    entrant->board = dungeon_id(file, stage) ^ help_in(stage);
    entrant->had_help = help_in(stage) != 0;
    entrant->has_our_content = dungeon_has_our_content(file);
    buffer_free(&command);
}

static void verify(struct worker *worker, struct entrant *entrant)
{
    struct error error;
    struct playback *playback = playback_open(entrant->path, (struct viewpoint){0}, NULL, &error);

    if (!playback) {
        entrant->problem = arena_text(&worker->arena, error.message);
        return;
    }
    while (playback_step(playback))
        continue;

    const struct playback_status *status = playback_status(playback);
    entrant->run = status->recorded;
    entrant->kind = status->differs_at < 0 ? ENTRANT_VERIFIED : ENTRANT_REFUTED;
    if (entrant->kind == ENTRANT_VERIFIED) {
        describe(worker, entrant, playback);
    } else {
        entrant->run.ranked = false;
        entrant->problem = arena_printf(&worker->arena, "%s does not verify: %s", entrant->path,
                                        status->difference.message);
    }
    playback_free(playback);
}

static void work(void *context)
{
    struct worker *worker = context;

    for (int i = worker->first; i < worker->standings->count; i += worker->stride)
        if (!worker->standings->items[i].problem)
            verify(worker, &worker->standings->items[i]);
}

static void verify_all(struct standings *standings, bool is_private)
{
    struct worker workers[MAX_WORKERS];
    int count = clamp_int(task_core_count(), 1, MAX_WORKERS);

    for (int i = 0; i < count; i++) {
        workers[i] = (struct worker){
            .standings = standings, .first = i, .stride = count, .is_private = is_private};
        task_start(&workers[i].task, work, &workers[i]);
    }
    for (int i = 0; i < count; i++) {
        task_finish(&workers[i].task);
        for (int at = i; at < standings->count; at += count) {
            struct entrant *entrant = &standings->items[at];

            entrant->problem = arena_text_or_null(&standings->arena, entrant->problem);
            entrant->command = arena_text_or_null(&standings->arena, entrant->command);
        }
        arena_free(&workers[i].arena);
    }
}

static bool is_finished(const struct entrant *entrant)
{
    return entrant->run.outcome != OUTCOME_PLAYING;
}

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* The files of one run come together: those that end it first, and of those the earliest. */
static int by_run(const void *left, const void *right)
{
    const struct entrant *a = left, *b = right;
    int orders[] = {ORDER(a->kind, b->kind),         ORDER(a->board, b->board),
                    ORDER(a->run.id, b->run.id),     ORDER(is_finished(b), is_finished(a)),
                    ORDER(a->run.time, b->run.time), ORDER(a->run.hash, b->run.hash)};

    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return strcmp(a->path, b->path);
}

static int by_place(const void *left, const void *right)
{
    const struct entrant *a = left, *b = right;
    int orders[] = {ORDER(a->kind, b->kind), ORDER(b->board_time, a->board_time),
                    ORDER(a->board, b->board), ORDER(is_finished(b), is_finished(a)),
                    summary_compare(&a->run, &b->run)};

    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return strcmp(a->path, b->path);
}

static bool share_a_board(const struct entrant *a, const struct entrant *b)
{
    return a->kind == ENTRANT_VERIFIED && b->kind == ENTRANT_VERIFIED && a->board == b->board;
}

/*
 * A run has one life. A second file of it is dropped if it is a copy, or a save on the way to the
 * end. If it ends otherwise, a save was played again where no state folder knew, and is unranked.
 */
static void drop_repeats(struct standings *standings)
{
    int kept = 0;

    for (int i = 0; i < standings->count; i++) {
        struct entrant entrant = standings->items[i];
        const struct entrant *last = kept > 0 ? &standings->items[kept - 1] : NULL;
        bool is_repeat = last && share_a_board(last, &entrant) && last->run.id == entrant.run.id;

        if (is_repeat &&
            (last->run.hash == entrant.run.hash || (is_finished(last) && !is_finished(&entrant))))
            continue;
        entrant.run.ranked &= !is_repeat;
        standings->items[kept++] = entrant;
    }
    standings->count = kept;
}

static void date_boards(struct standings *standings)
{
    struct entrant *items = standings->items;

    for (int first = 0, end = 0; first < standings->count; first = end) {
        int64_t latest = items[first].run.time;

        for (end = first + 1; end < standings->count && share_a_board(items + first, items + end);
             end++)
            latest = items[end].run.time > latest ? items[end].run.time : latest;
        for (int i = first; i < end; i++)
            items[i].board_time = latest;
    }
}

static void give_places(struct standings *standings)
{
    struct entrant *items = standings->items;

    for (int i = 0, first = 0; i < standings->count; i++) {
        first = share_a_board(items + first, items + i) ? first : i;
        if (!items[i].run.ranked || !is_finished(items + i))
            continue;

        bool is_tied = i > first && items[i - 1].run.score == items[i].run.score;
        items[i].place = is_tied ? items[i - 1].place : i - first + 1;
    }
}

bool standings_gather(struct standings *standings, const char *folder, bool is_private,
                      struct error *error)
{
    struct search search = {.standings = standings};

    *standings = (struct standings){0};
    if (!search_folder(&search, folder, 0, error))
        return error_set(error, "%s; --from takes a folder of replays", error->message);
    if (search.entries > STANDINGS_MAX_ENTRIES)
        return error_set(error, "%s holds over %d entries; name a smaller folder", folder,
                         STANDINGS_MAX_ENTRIES);
    if (standings->count == 0)
        return true;
    verify_all(standings, is_private);
    qsort(standings->items, standings->count, sizeof *standings->items, by_run);
    drop_repeats(standings);
    date_boards(standings);
    qsort(standings->items, standings->count, sizeof *standings->items, by_place);
    give_places(standings);
    return true;
}

void standings_free(struct standings *standings)
{
    free(standings->items);
    arena_free(&standings->arena);
    *standings = (struct standings){0};
}
