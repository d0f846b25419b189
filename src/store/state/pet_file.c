#include "store/state/pet_file.h"

#include <errno.h>

#include "base/memory.h"

#define FILE_NAME "pet.json"

enum { LOCK_WAIT_MS = 2000 };

enum pet_file_state pet_file_read(const char *state_dir, struct pet *pet, struct error *error)
{
    if (!state_dir)
        return PET_FILE_MISSING;

    struct arena arena = {0};
    struct buffer bytes = {0};
    const char *path = arena_printf(&arena, "%s/" FILE_NAME, state_dir);
    enum pet_file_state state = PET_FILE_OFF_LIMITS;

    if (file_read(path, PET_FILE_LIMIT, &bytes, error)) {
        state = pet_decode(bytes.bytes, bytes.size, pet, error);
        if (state != PET_FILE_LOADED)
            error_set(error, "cannot use %s: %s", path, error->message);
    } else if (errno == ENOENT || errno == ENOTDIR) {
        state = PET_FILE_MISSING;
    } else if (errno == EFBIG) {
        state = PET_FILE_DAMAGED;
    }
    buffer_free(&bytes);
    arena_free(&arena);
    return state;
}

bool pet_file_lock(const char *state_dir, struct file_lock *lock, struct error *error)
{
    if (!state_dir)
        return error_set(error, "there is no home directory; set DUNGEON_STATE_DIR");

    struct arena arena = {0};
    bool is_held =
        file_lock(lock, arena_printf(&arena, "%s/pet.lock", state_dir), LOCK_WAIT_MS, error);

    arena_free(&arena);
    return is_held;
}

bool pet_file_write(const char *state_dir, const struct pet *pet, struct error *error)
{
    struct arena arena = {0};
    struct buffer text = {0};

    pet_encode(&text, pet);
    bool is_written = file_write(arena_printf(&arena, "%s/" FILE_NAME, state_dir), text.bytes,
                                 text.size, WRITE_PRIVATE | WRITE_PARENTS, error);
    buffer_free(&text);
    arena_free(&arena);
    return is_written;
}

bool pet_file_set_aside(const char *state_dir, struct error *outcome)
{
    struct arena arena = {0};
    const char *path = arena_printf(&arena, "%s/" FILE_NAME, state_dir);
    bool is_moved = file_rename(path, arena_printf(&arena, "%s.bak", path), outcome);

    if (is_moved)
        error_set(outcome, "%s.bak keeps a damaged pet; there is a new egg", path);
    arena_free(&arena);
    return is_moved;
}
