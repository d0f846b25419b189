/* Leads from a path as it is shown back to the file on disk. */
#include "repo/repo.h"

#include <string.h>

#include "repo/source/secret.h"
#include "sys/folder.h"

enum { MAX_ENTRIES = 100000 };

/* The entry of `folder` that is shown as `name`, or NULL. */
static const char *find_entry(struct arena *arena, const char *folder, const char *name)
{
    const char *path = arena_printf(arena, "%s/%s", strcmp(folder, "/") ? folder : "", name);
    struct folder listed;
    struct error error;

    if (*name == '\0' || strcmp(name, "..") == 0)
        return NULL;
    if (file_inspect_link(path).kind != FILE_MISSING)
        return path;

    path = NULL;
    folder_list(folder, MAX_ENTRIES, &listed, &error);
    for (int i = 0; !path && i < listed.count; i++)
        if (strcmp(secret_shown_name(&listed.arena, listed.entries[i].name), name) == 0)
            path = arena_text(arena, listed.entries[i].path);
    folder_free(&listed);
    return path;
}

const char *repo_file_path(struct arena *arena, const char *root, const char *shown)
{
    for (const char *path = root;;) {
        size_t size = strcspn(shown, "/");
        enum file_kind wanted = shown[size] ? FILE_FOLDER : FILE_REGULAR;

        path = find_entry(arena, path, arena_copy(arena, shown, size));
        if (!path || file_inspect_link(path).kind != wanted)
            return NULL;
        if (wanted == FILE_REGULAR)
            return path;
        shown += size + 1;
    }
}
