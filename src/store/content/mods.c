#include "store/content/mods.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/yaml/node.h"
#include "sys/debug.h"
#include "sys/folder.h"
#include "sys/paths.h"

/* Over all the folders of one mod, so that links in a circle or `--mod /` end quickly. */
enum { MAX_FOLDER_ENTRIES = 10000 };

struct mod_source {
    enum mod_origin origin;
    const char *path;
    const struct source_file *piped; /* what a pipe gave, since it cannot be read twice */
    int entries_seen;
};

static bool is_mod_name(const char *name)
{
    const char *extension = strrchr(name, '.');

    return name[0] != '.' && extension &&
           (text_same_word(extension, ".yaml") || text_same_word(extension, ".yml"));
}

static bool keep_file(struct mods *mods, const char *path, const char *bytes, size_t size,
                      struct error *error)
{
    size_t total = size;

    for (int i = 0; i < mods->count; i++)
        total += mods->files[i].size;
    if (mods->count == MODS_MAX_FILES || total > MODS_MAX_SIZE)
        return error_set(error, "%s: mods are limited to %d files and %d MiB in all; load fewer",
                         path, MODS_MAX_FILES, MODS_MAX_SIZE >> 20);
    mods->files = memory_grow(mods->files, mods->count, sizeof *mods->files);
    mods->files[mods->count++] = (struct source_file){arena_text(&mods->arena, path),
                                                      arena_copy(&mods->arena, bytes, size), size};
    return true;
}

static bool add_file(struct mods *mods, struct mod_source *source, const char *path,
                     struct error *error)
{
    struct buffer bytes = {0};
    bool is_read = source->origin == MOD_REPO
                       ? file_read_beneath(source->path, path + strlen(source->path) + 1,
                                           NODE_MAX_FILE_SIZE, &bytes, error)
                       : file_read_named(path, NODE_MAX_FILE_SIZE, &bytes, error);
    bool is_kept = is_read && keep_file(mods, path, bytes.bytes, bytes.size, error);

    buffer_free(&bytes);
    return is_kept;
}

static enum file_kind kind_of(const struct mod_source *source, const char *path)
{
    return (source->origin == MOD_REPO ? file_inspect_link(path) : file_inspect(path)).kind;
}

static bool add_folder(struct mods *mods, struct mod_source *source, const char *path, int depth,
                       struct error *error)
{
    struct folder folder;
    bool is_read = folder_list(path, MAX_FOLDER_ENTRIES + 1, &folder, error);

    mods->has_folder = true;
    source->entries_seen += folder.count;
    if (source->entries_seen > MAX_FOLDER_ENTRIES || depth > MODS_MAX_DEPTH)
        is_read = error_set(error, "%s: a mod's folder is limited to %d entries and %d levels",
                            path, MAX_FOLDER_ENTRIES, MODS_MAX_DEPTH);
    for (int i = 0; is_read && i < folder.count; i++) {
        const struct folder_entry *entry = &folder.entries[i];
        enum file_kind kind = kind_of(source, entry->path);

        if (kind == FILE_FOLDER && entry->name[0] != '.')
            is_read = add_folder(mods, source, entry->path, depth + 1, error);
        else if (kind == FILE_REGULAR && is_mod_name(entry->name))
            is_read = add_file(mods, source, entry->path, error);
        else
            debug_log("%s is no mod: not a regular, visible .yaml or .yml file", entry->path);
    }
    folder_free(&folder);
    return is_read;
}

static bool add_named(struct mods *mods, struct mod_source *source, struct error *error)
{
    enum file_kind kind = kind_of(source, source->path);
    int first = mods->count;

    if (kind == FILE_FOLDER) {
        return add_folder(mods, source, source->path, 0, error) &&
               (mods->count > first ||
                error_set(error, "%s holds no .yaml file, so it is no mod", source->path));
    }
    if (!add_file(mods, source, source->path, error))
        return false;
    if (kind == FILE_SPECIAL)
        source->piped = arena_copy(&mods->arena, &mods->files[first], sizeof *mods->files);
    return true;
}

static struct mod_source *add_source(struct mods *mods, enum mod_origin origin, const char *path)
{
    char *copy = arena_text(&mods->arena, path ? path : "");

    for (size_t size = strlen(copy); size > 1 && copy[size - 1] == '/'; size--)
        copy[size - 1] = '\0';
    mods->sources = memory_grow(mods->sources, mods->source_count, sizeof *mods->sources);
    mods->sources[mods->source_count] = (struct mod_source){.origin = origin, .path = copy};
    return &mods->sources[mods->source_count++];
}

bool mods_add(struct mods *mods, enum mod_origin origin, const char *path, struct error *error)
{
    struct mod_source *source = add_source(mods, origin, path);

    if (origin == MOD_NAMED)
        return add_named(mods, source, error);

    const char *parent = origin == MOD_REPO ? source->path : path_config_dir(&mods->arena);
    if (!parent)
        return true;

    const char *folder =
        arena_printf(&mods->arena, "%s/%s", parent, origin == MOD_REPO ? MODS_REPO_FOLDER : "mods");
    return kind_of(source, folder) != FILE_FOLDER || add_folder(mods, source, folder, 0, error);
}

static bool copy_piped(struct mods *mods, const struct source_file *file, struct error *error)
{
    if (!keep_file(mods, file->path, file->bytes, file->size, error))
        return false;
    add_source(mods, MOD_NAMED, file->path)->piped =
        arena_copy(&mods->arena, &mods->files[mods->count - 1], sizeof *file);
    return true;
}

bool mods_read_again(const struct mods *mods, struct mods *fresh, struct error *error)
{
    *fresh = (struct mods){0};
    for (int i = 0; i < mods->source_count; i++) {
        const struct mod_source *source = &mods->sources[i];

        if (source->piped ? !copy_piped(fresh, source->piped, error)
                          : !mods_add(fresh, source->origin, source->path, error))
            return false;
    }
    return true;
}

void mods_free(struct mods *mods)
{
    free(mods->sources);
    free(mods->files);
    arena_free(&mods->arena);
    *mods = (struct mods){0};
}
