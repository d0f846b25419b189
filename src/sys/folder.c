#include "sys/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "failure.h"

static bool make_one(const char *path)
{
    if (mkdir(path, S_IRWXU) == 0)
        return true;
    int cause = errno == EEXIST ? ENOTDIR : errno;
    bool is_there = file_inspect(path).kind == FILE_FOLDER;
    errno = cause;
    return is_there;
}

bool folder_make(const char *path, struct error *error)
{
    if (file_inspect(path).kind == FILE_FOLDER)
        return true;

    char *partial = memory_copy_text(path);
    bool made = true;

    for (char *at = partial; made && *at; at++) {
        if (*at != '/' || at == partial)
            continue;
        *at = '\0';
        made = make_one(partial);
        *at = '/';
    }
    made = (made && make_one(path)) || fail_on(error, "make the folder", path);
    free(partial);
    return made;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct folder_entry *)a)->name, ((const struct folder_entry *)b)->name);
}

typedef struct file_info describer(const struct dirent *entry, const char *path);

static struct file_info describe_fully(const struct dirent *entry, const char *path)
{
    (void)entry;
    return file_inspect_link(path);
}

/* Some file systems give no kind with a name. */
static struct file_info describe_kind(const struct dirent *entry, const char *path)
{
    if (entry->d_type != DT_REG && entry->d_type != DT_DIR)
        return file_inspect_link(path);
    return (struct file_info){.kind = entry->d_type == DT_REG ? FILE_REGULAR : FILE_FOLDER};
}

static void add_entry(struct folder *folder, const char *parent, const struct dirent *entry,
                      describer *describe)
{
    const char *path = arena_printf(&folder->arena, "%s/%s", parent, entry->d_name);

    folder->entries = memory_grow(folder->entries, folder->count, sizeof *folder->entries);
    folder->entries[folder->count++] =
        (struct folder_entry){path + strlen(parent) + 1, path, describe(entry, path)};
}

static bool list(const char *path, int limit, describer *describe, struct folder *folder,
                 struct error *error)
{
    DIR *stream = opendir(path);

    *folder = (struct folder){0};
    if (!stream)
        return fail_on(error, "list", path);
    for (const struct dirent *entry; folder->count < limit && (entry = readdir(stream));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            add_entry(folder, path, entry, describe);
    closedir(stream);
    if (folder->count > 0)
        qsort(folder->entries, folder->count, sizeof *folder->entries, compare_names);
    return true;
}

bool folder_list(const char *path, int limit, struct folder *folder, struct error *error)
{
    return list(path, limit, describe_fully, folder, error);
}

bool folder_skim(const char *path, int limit, struct folder *folder, struct error *error)
{
    return list(path, limit, describe_kind, folder, error);
}

void folder_free(struct folder *folder)
{
    free(folder->entries);
    arena_free(&folder->arena);
    *folder = (struct folder){0};
}
