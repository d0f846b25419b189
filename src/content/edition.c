#include "content/edition.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static void add_folder(struct edition *edition, const char *folder)
{
    for (const struct source_file *file = EMBEDDED_FILES; file->path; file++) {
        if (!embedded_is_in(file, folder))
            continue;
        if (edition->count == EDITION_MAX_FILES)
            abort(); /* at the first start of the build that added the file */
        edition->files[edition->count++] = *file;
    }
}

struct edition edition_current(void)
{
    struct edition edition = {.version = DUNGEON_VERSION};

    add_folder(&edition, "data/");
    add_folder(&edition, "data/rules/");
    return edition;
}

struct edition edition_first(void)
{
    struct edition edition = {.version = "1.0.0"};

    add_folder(&edition, "data/1.0.0/");
    add_folder(&edition, "data/1.0.0/rules/");
    return edition;
}

bool embedded_is_in(const struct source_file *file, const char *folder)
{
    return text_starts_with(file->path, folder) && !strchr(file->path + strlen(folder), '/');
}
