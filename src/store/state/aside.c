#include "aside.h"

#include "sys/files.h"

const char *set_aside(struct arena *arena, const char *path, struct error *error)
{
    const char *aside = arena_printf(arena, "%s.damaged", path);

    for (int copy = 2; file_inspect_link(aside).kind != FILE_MISSING; copy++)
        aside = arena_printf(arena, "%s.damaged%d", path, copy);
    return file_rename(path, aside, error) ? aside : NULL;
}
