#include "sys/paths.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "sys/sha256.h"

enum { STATE_DIR_NAME_SIZE = 200, STATE_DIR_HASH_DIGITS = 12 };

const char *path_home(struct arena *arena)
{
    const char *home = getenv("HOME");
    struct passwd entry, *found = NULL;
    char strings[4096];

    if (home && *home)
        return arena_text(arena, home);
    getpwuid_r(getuid(), &entry, strings, sizeof strings, &found);
    return found && *found->pw_dir ? arena_text(arena, found->pw_dir) : NULL;
}

/* XDG says to ignore a relative path, which would also lead into the player's repo. */
static const char *xdg_dir(struct arena *arena, const char *variable, const char *under_home)
{
    const char *base = getenv(variable);

    if (base && base[0] == '/')
        return arena_printf(arena, "%s/dungeon", base);
    const char *home = path_home(arena);
    return home ? arena_printf(arena, "%s/%s/dungeon", home, under_home) : NULL;
}

const char *path_state_root(struct arena *arena)
{
    const char *chosen = getenv("DUNGEON_STATE_DIR");

    if (chosen && *chosen)
        return arena_text(arena, chosen);
    return xdg_dir(arena, "XDG_STATE_HOME", ".local/state");
}

const char *path_cache_dir(struct arena *arena)
{
    return xdg_dir(arena, "XDG_CACHE_HOME", ".cache");
}

const char *path_config_dir(struct arena *arena)
{
    return xdg_dir(arena, "XDG_CONFIG_HOME", ".config");
}

const char *path_state_dir(struct arena *arena, const char *root)
{
    const char *state = path_state_root(arena);
    struct digest_text hash = digest_format(sha256_of(root, strlen(root)));
    char name[STATE_DIR_NAME_SIZE];

    if (!state)
        return NULL;
    /* The state folder's path is printed, and its name must fit the file system's limit. */
    text_clean_into(name, sizeof name, path_name(root));
    return arena_printf(arena, "%s/%s-%.*s", state, *name ? name : "root", STATE_DIR_HASH_DIGITS,
                        hash.text);
}

const char *path_resolve(struct arena *arena, const char *path)
{
    char *resolved = realpath(path, NULL);

    if (!resolved)
        return NULL;
    const char *copy = arena_text(arena, resolved);
    free(resolved);
    return copy;
}

const char *path_parent(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');

    if (!slash)
        return ".";
    return slash == path ? "/" : arena_copy(arena, path, slash - path);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}
