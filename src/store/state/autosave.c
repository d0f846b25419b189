#include "store/state/autosave.h"

#include <errno.h>
#include <inttypes.h>

#include "aside.h"
#include "base/text.h"
#include "saved_run_paths.h"
#include "sys/paths.h"

enum { CLAIM_WAIT_MS = 250 }; /* another process's menu holds each lock for a moment */

/* A process that was killed as it wrote leaves a temporary file. */
static void remove_leftovers(struct arena *arena, const struct autosave *autosave)
{
    const char *prefix = arena_printf(arena, ".%016" PRIx64 ".", autosave->id);
    struct folder folder;
    struct error ignored;

    saved_runs_list_folder(autosave->state_dir, "runs", &folder);
    for (int i = 0; i < folder.count; i++)
        if (text_starts_with(folder.entries[i].name, prefix))
            file_remove(folder.entries[i].path, &ignored);
    folder_free(&folder);
}

static enum claim inspect_claimed(struct arena *arena, const struct autosave *autosave,
                                  uint64_t hash, struct error *error)
{
    const char *path = saved_run_path(arena, autosave->state_dir, autosave->id, ".save");
    struct run_summary stored;

    if (file_inspect(path).kind == FILE_MISSING)
        return CLAIM_HELD;

    enum run_file_status status = saved_run_peek(path, &stored, error);
    if (status == RUN_FILE_DAMAGED)
        return set_aside(arena, path, error) ? CLAIM_HELD : CLAIM_FAILED;
    return status == RUN_FILE_SOUND && stored.hash == hash ? CLAIM_HELD : CLAIM_DIVERGED;
}

enum claim autosave_claim(struct autosave *autosave, uint64_t hash, struct error *error)
{
    struct arena arena = {0};
    enum claim claim;

    if (file_lock(&autosave->lock,
                  saved_run_path(&arena, autosave->state_dir, autosave->id, ".lock"), CLAIM_WAIT_MS,
                  error))
        claim = inspect_claimed(&arena, autosave, hash, error);
    else
        claim = errno == EWOULDBLOCK ? CLAIM_BUSY : CLAIM_FAILED;
    if (claim == CLAIM_HELD)
        remove_leftovers(&arena, autosave);
    else
        autosave_release(autosave);
    arena_free(&arena);
    return claim;
}

void autosave_release(struct autosave *autosave)
{
    file_unlock(&autosave->lock);
}

bool autosave_write(const struct autosave *autosave, const struct buffer *save, struct error *error)
{
    struct arena arena = {0};
    bool is_written =
        file_write(saved_run_path(&arena, autosave->state_dir, autosave->id, ".save"), save->bytes,
                   save->size, WRITE_PRIVATE | WRITE_PARENTS | WRITE_BACKUP, error);

    arena_free(&arena);
    return is_written;
}

bool autosave_remove(struct autosave *autosave, struct error *error)
{
    /* The older save goes first, or a crash here would bring it back. */
    static const char *const SUFFIXES[] = {(".save" FILE_BACKUP_SUFFIX), ".save", ".lock"};
    struct arena arena = {0};
    bool is_removed = true;

    for (int i = 0; i < COUNT_OF(SUFFIXES) && is_removed; i++)
        is_removed = file_remove(
            saved_run_path(&arena, autosave->state_dir, autosave->id, SUFFIXES[i]), error);
    autosave_release(autosave);
    arena_free(&arena);
    return is_removed;
}

bool autosave_owns(const struct autosave *autosave, const char *path)
{
    struct arena arena = {0};
    const char *state_dir = path_resolve(&arena, autosave->state_dir);
    const char *resolved = path_resolve(&arena, path);
    bool is_owned =
        state_dir && resolved &&
        text_starts_with(resolved, saved_run_path(&arena, state_dir, autosave->id, ".save"));

    arena_free(&arena);
    return is_owned;
}
