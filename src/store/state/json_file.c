#include "json_file.h"

#include <errno.h>
#include <stdlib.h>

#include "aside.h"
#include "base/memory.h"
#include "store/runs/json_text.h"
#include "sys/files.h"

enum { JSON_FILE_MAX_SIZE = 16 << 20, LOCK_WAIT_MS = 5000 };

enum reading { READING_SOUND, READING_MISSING, READING_DAMAGED, READING_REFUSED };

static enum reading parse(const struct json_file *file, const char *path, json_t *root,
                          void *contents, struct error *error)
{
    json_int_t version = json_integer_value(json_object_get(root, "version"));

    if (version > file->version) {
        error_set(error, "%s is from a newer version of dungeon; upgrade to use it", path);
        return READING_REFUSED;
    }
    if (version > 0 && file->parse(root, contents))
        return READING_SOUND;
    file->empty(contents);
    error_set(error, "%s is damaged; mend or remove it", path);
    return READING_DAMAGED;
}

static enum reading read_one(const struct json_file *file, const char *path, void *contents,
                             struct error *error)
{
    struct buffer bytes = {0};

    if (!file_read(path, JSON_FILE_MAX_SIZE, &bytes, error))
        return errno == ENOENT || errno == ENOTDIR ? READING_MISSING : READING_REFUSED;

    json_t *root = json_text_parse(buffer_text(&bytes), bytes.size);
    enum reading reading = parse(file, path, root, contents, error);
    json_decref(root);
    buffer_free(&bytes);
    return reading;
}

static bool read_previous(const struct json_file *file, struct arena *arena, const char *path,
                          void *contents)
{
    struct error ignored;

    return read_one(file, arena_printf(arena, "%s%s", path, FILE_BACKUP_SUFFIX), contents,
                    &ignored) == READING_SOUND;
}

bool json_file_read(const struct json_file *file, const char *state_dir, void *contents,
                    struct error *error)
{
    if (!state_dir)
        return true;

    struct arena arena = {0};
    const char *path = arena_printf(&arena, "%s/%s", state_dir, file->name);
    enum reading reading = read_one(file, path, contents, error);
    bool is_read = reading == READING_SOUND || reading == READING_MISSING ||
                   (reading == READING_DAMAGED && read_previous(file, &arena, path, contents));
    arena_free(&arena);
    return is_read;
}

static bool write_one(const struct json_file *file, const char *path, const void *contents,
                      struct error *error)
{
    json_t *root = json_pack("{si}", "version", file->version);
    struct buffer bytes = {0};

    file->add_members(root, contents);
    json_text_add(&bytes, root, JSON_INDENT(1));
    buffer_add_text(&bytes, "\n");

    bool is_written =
        file_write(path, bytes.bytes, bytes.size, WRITE_PRIVATE | WRITE_BACKUP, error);
    buffer_free(&bytes);
    return is_written;
}

static bool read_to_change(const struct json_file *file, struct arena *arena, const char *path,
                           void *contents, struct error *error)
{
    enum reading reading = read_one(file, path, contents, error);

    if (reading != READING_DAMAGED)
        return reading != READING_REFUSED;
    read_previous(file, arena, path, contents);
    return set_aside(arena, path, error) != NULL;
}

bool json_file_change(const struct json_file *file, const char *state_dir, void *contents,
                      void (*change)(void *contents, const void *context), const void *context,
                      struct error *error)
{
    struct arena arena = {0};
    const char *path = arena_printf(&arena, "%s/%s", state_dir, file->name);
    struct file_lock lock;
    bool is_done = file_lock(&lock, arena_printf(&arena, "%s.lock", path), LOCK_WAIT_MS, error) &&
                   read_to_change(file, &arena, path, contents, error);

    if (is_done) {
        change(contents, context);
        is_done = write_one(file, path, contents, error);
    }
    file_unlock(&lock);
    file->empty(contents);
    arena_free(&arena);
    return is_done;
}
