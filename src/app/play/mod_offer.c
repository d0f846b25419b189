#include "app/play/mod_offer.h"

#include <inttypes.h>
#include <string.h>

#include "app/play/mod_watch.h"
#include "sys/files.h"

#define DECLINED_FILE "declined-mods"

/* A line that stands for the repo's mods as they are; NULL if it has none that are not loaded. */
static const char *repo_mods_mark(struct sitting *sitting)
{
    struct context *context = &sitting->context;
    struct mods found = {0};
    struct error error;
    const char *mark = NULL;

    if (!context->repo.root || !sitting->is_surveyed || context->options->given[OPTION_MOD] ||
        context->options->given[OPTION_LOAD] || sitting->has_taken_repo_mods)
        return NULL;
    if (mods_add(&found, MOD_REPO, context->repo.root, &error) && found.count > 0)
        mark = arena_printf(&context->arena, "%016" PRIx64 "\n", mods_fingerprint(&found));
    mods_free(&found);
    return mark;
}

static const char *declined_path(struct sitting *sitting)
{
    const char *state_dir = sitting->is_personal ? sitting->context.repo.state_dir : NULL;

    return state_dir ? arena_printf(&sitting->context.arena, "%s/" DECLINED_FILE, state_dir) : NULL;
}

bool mod_offer_is_due(struct sitting *sitting)
{
    const char *mark = repo_mods_mark(sitting);
    const char *path = mark ? declined_path(sitting) : NULL;
    struct buffer declined = {0};
    struct error error;
    bool is_declined = path && file_read(path, strlen(mark), &declined, &error) &&
                       strcmp(buffer_text(&declined), mark) == 0;

    buffer_free(&declined);
    return mark && !is_declined;
}

void mod_offer_decline(struct sitting *sitting)
{
    const char *mark = repo_mods_mark(sitting);
    const char *path = declined_path(sitting);
    struct error error;

    /* If this cannot be written, the player is merely asked again. */
    if (mark && path)
        file_write(path, mark, strlen(mark), WRITE_PRIVATE | WRITE_PARENTS | WRITE_UNSYNCED,
                   &error);
    notices_say(&sitting->notices,
                "Not loaded. To play with them, start with --mod " MODS_REPO_FOLDER ".");
}
