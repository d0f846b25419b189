/*
 * The layout of a state folder: runs/ID.save with its .prev and .lock, saves/ID.save and
 * replays/ID.replay.
 */
#include "store/state/saved_runs.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "aside.h"
#include "saved_run_paths.h"
#include "store/runs/run_file.h"
#include "sys/folder.h"
#include "sys/paths.h"

enum { ID_DIGITS = 16, MAX_ENTRIES = 100000 };

const char *saved_run_path(struct arena *arena, const char *state_dir, uint64_t id,
                           const char *suffix)
{
    return arena_printf(arena, "%s/runs/%016" PRIx64 "%s", state_dir, id, suffix);
}

const char *saved_runs_save_path(struct arena *arena, const char *state_dir, uint64_t id)
{
    return arena_printf(arena, "%s/saves/%016" PRIx64 ".save", state_dir, id);
}

const char *saved_runs_replay_path(struct arena *arena, const char *state_dir, uint64_t id)
{
    return arena_printf(arena, "%s/replays/%016" PRIx64 ".replay", state_dir, id);
}

static int newest_first(const void *left, const void *right)
{
    const struct folder_entry *a = left, *b = right;

    if (a->info.modified_ns != b->info.modified_ns)
        return a->info.modified_ns > b->info.modified_ns ? -1 : 1;
    return strcmp(a->name, b->name);
}

void saved_runs_list_folder(const char *state_dir, const char *name, struct folder *folder)
{
    struct arena arena = {0};
    struct error ignored;

    folder_list(arena_printf(&arena, "%s/%s", state_dir, name), MAX_ENTRIES, folder, &ignored);
    if (folder->count > 0)
        qsort(folder->entries, folder->count, sizeof *folder->entries, newest_first);
    arena_free(&arena);
}

static bool is_named(const struct folder_entry *entry, const char *suffix)
{
    return strspn(entry->name, "0123456789abcdef") == ID_DIGITS &&
           strcmp(entry->name + ID_DIGITS, suffix) == 0 && entry->info.kind != FILE_SPECIAL;
}

enum run_file_status saved_run_peek(const char *path, struct run_summary *summary,
                                    struct error *error)
{
    enum run_file_status status = run_file_peek(path, summary, error);

    return status == RUN_FILE_FOREIGN ? RUN_FILE_DAMAGED : status;
}

bool saved_runs_file_replay(const char *state_dir, uint64_t id, const struct buffer *replay,
                            struct error *error)
{
    struct arena arena = {0};
    const char *path = saved_runs_replay_path(&arena, state_dir, id);
    bool is_written =
        file_write(path, replay->bytes, replay->size, WRITE_PRIVATE | WRITE_PARENTS, error);
    struct folder folder;
    struct error ignored;

    saved_runs_list_folder(state_dir, "replays", &folder);
    for (int i = 0, kept = 1; i < folder.count && is_written; i++) {
        const struct folder_entry *entry = &folder.entries[i];

        if (is_named(entry, ".replay") && strcmp(entry->path, path) != 0 && ++kept > REPLAYS_KEPT)
            file_remove(entry->path, &ignored);
    }
    folder_free(&folder);
    arena_free(&arena);
    return is_written;
}

/* Looks at one run's saves, under its lock if it is to move any. */
struct lister {
    struct saved_runs *runs;
    bool may_move;
    struct error problem; /* with the last save that could not be used; "" if none */
};

static enum run_file_status try_save(struct lister *lister, struct saved_run *run,
                                     const char *suffix, const char *stem)
{
    struct arena *arena = &lister->runs->arena;
    struct error ignored;

    run->path = arena_printf(arena, "%s%s", stem, suffix);
    if (file_inspect(run->path).kind == FILE_MISSING)
        return RUN_FILE_DAMAGED;

    struct error problem;
    enum run_file_status status = saved_run_peek(run->path, &run->summary, &problem);
    if (status == RUN_FILE_SOUND)
        return status;

    bool moves = status == RUN_FILE_DAMAGED && lister->may_move;
    const char *aside = moves ? set_aside(arena, run->path, &ignored) : NULL;
    if (aside)
        error_set(&problem, "a damaged save was kept aside as %s", aside);
    lister->problem = problem;
    return status;
}

static void list_run(struct saved_runs *runs, const char *stem, bool may_write)
{
    struct saved_run *run = &runs->runs[runs->count];
    struct lister lister = {.runs = runs};
    const char *lock_path = arena_printf(&runs->arena, "%s.lock", stem);
    struct file_lock lock = {0};
    struct error ignored;

    *run = (struct saved_run){0};
    if (may_write || file_inspect(lock_path).kind == FILE_REGULAR)
        run->is_open = !file_lock(&lock, lock_path, 0, &ignored) && errno == EWOULDBLOCK;
    lister.may_move = may_write && lock.held;

    enum run_file_status status = try_save(&lister, run, ".save", stem);
    run->is_fallback = status == RUN_FILE_DAMAGED;
    if (run->is_fallback)
        status = try_save(&lister, run, ".save" FILE_BACKUP_SUFFIX, stem);
    file_unlock(&lock);

    runs->count += status == RUN_FILE_SOUND;
    if (*lister.problem.message)
        runs->notice = arena_printf(
            &runs->arena, "%s%s", status == RUN_FILE_SOUND ? "the previous save is offered: " : "",
            lister.problem.message);
}

/* Each run counts once: by its save or, if that has gone, by the one before. */
static const char *stem_of(struct arena *arena, const struct folder_entry *entry)
{
    bool is_previous = is_named(entry, ".save" FILE_BACKUP_SUFFIX);

    if (!is_previous && !is_named(entry, ".save"))
        return NULL;

    size_t size = (size_t)(path_name(entry->path) - entry->path) + ID_DIGITS;
    const char *stem = arena_copy(arena, entry->path, size);
    if (is_previous && file_inspect(arena_printf(arena, "%s.save", stem)).kind != FILE_MISSING)
        return NULL;
    return stem;
}

void saved_runs_list(const char *state_dir, bool may_write, struct saved_runs *runs)
{
    struct folder folder;

    *runs = (struct saved_runs){0};
    if (!state_dir)
        return;
    saved_runs_list_folder(state_dir, "runs", &folder);
    runs->runs = arena_new(&runs->arena, folder.count, sizeof *runs->runs);

    /* All stems are found first, since listing a run may move its save aside. */
    const char **stems = arena_new(&runs->arena, folder.count, sizeof *stems);
    for (int i = 0; i < folder.count; i++)
        stems[i] = stem_of(&runs->arena, &folder.entries[i]);
    for (int i = 0; i < folder.count; i++)
        if (stems[i])
            list_run(runs, stems[i], may_write);
    folder_free(&folder);
}

void saved_runs_free(struct saved_runs *runs)
{
    arena_free(&runs->arena);
    *runs = (struct saved_runs){0};
}

static const char *newer_of(const char *a, const char *b)
{
    if (!a || !b)
        return a ? a : b;
    return file_inspect(b).modified_ns > file_inspect(a).modified_ns ? b : a;
}

static const char *newest_in(struct arena *arena, const char *state_dir, const char *name)
{
    struct folder folder;
    const char *newest = NULL;

    saved_runs_list_folder(state_dir, name, &folder);
    for (int i = 0; i < folder.count && !newest; i++)
        if (is_named(&folder.entries[i], ".save"))
            newest = arena_text(arena, folder.entries[i].path);
    folder_free(&folder);
    return newest;
}

const char *saved_runs_newest(struct arena *arena, const char *state_dir)
{
    struct saved_runs runs;

    if (!state_dir)
        return NULL;
    saved_runs_list(state_dir, false, &runs);

    /* With none to resume, opening a damaged or newer one tells the player why. */
    const char *autosave =
        runs.count > 0 ? arena_text(arena, runs.runs[0].path) : newest_in(arena, state_dir, "runs");
    saved_runs_free(&runs);
    return newer_of(autosave, newest_in(arena, state_dir, "saves"));
}
