/* Mods in a sitting: hearing that they have changed, reloading them, and offering the repo's. */
#include <inttypes.h>
#include <string.h>

#include "app/play/sitting.h"
#include "app/run/launch.h"
#include "base/hash.h"
#include "base/text.h"
#include "sys/files.h"
#include "sys/paths.h"

#define DECLINED_FILE "declined-mods"

static uint64_t fingerprint(const struct mods *mods)
{
    uint64_t hash = 0;

    for (int i = 0; i < mods->count; i++)
        hash = hash_bytes(hash, mods->files[i].bytes, mods->files[i].size);
    return hash;
}

static void watch_folder(void *watch, const char *folder)
{
    watch_add(watch, folder);
}

int sitting_watch_mods(struct sitting *sitting)
{
    sitting->watch = watch_open();
    sitting->mods_seen = fingerprint(&sitting->context.mods);
    mods_each_folder(&sitting->context.mods, watch_folder, &sitting->watch);
    return sitting->watch.fd;
}

/* Stands for the mods as they are on disk now, or for the reason that they cannot be read. */
static uint64_t look_at_mods(struct sitting *sitting)
{
    struct mods fresh;
    struct error error;
    bool is_read = mods_read_again(&sitting->context.mods, &fresh, &error);
    uint64_t seen = is_read ? fingerprint(&fresh) : hash_text(1, error.message);

    mods_each_folder(&fresh, watch_folder, &sitting->watch);
    mods_free(&fresh);
    return seen;
}

bool sitting_hear_mods(struct sitting *sitting)
{
    uint64_t before = sitting->mods_seen;

    watch_clear(&sitting->watch);
    if (look_at_mods(sitting) == before)
        return false;

    /* An editor may take several steps to save, and leave no file or half of one between them. */
    watch_await_quiet(&sitting->watch);
    sitting->mods_seen = look_at_mods(sitting);
    return sitting->mods_seen != before;
}

/* A save keeps only the last part of each path. */
static bool has_file_named(const struct mods *mods, const char *path)
{
    char name[256];

    for (int i = 0; i < mods->count; i++) {
        text_clean_into(name, sizeof name, path_name(mods->files[i].path));
        if (strcmp(name, path_name(path)) == 0)
            return true;
    }
    return false;
}

/* A resumed run may hold mods whose files this sitting has never seen. They stay. */
static bool reload_run(struct sitting *sitting, const struct mods *fresh, struct error *error)
{
    int held_count, count = 0;
    const struct source_file *held = session_mods(sitting->session, &held_count);
    struct source_file *files = memory_new(held_count + fresh->count, sizeof *files);

    for (int i = 0; i < held_count; i++)
        if (!has_file_named(fresh, held[i].path) &&
            !has_file_named(&sitting->context.mods, held[i].path))
            files[count++] = held[i];
    for (int i = 0; i < fresh->count; i++)
        files[count++] = fresh->files[i];

    bool is_taken = session_reload(sitting->session, files, count, error);
    free(files);
    return is_taken;
}

static bool are_sound(const struct mods *mods, struct error *error)
{
    struct content *content = launch_content(mods->files, mods->count, error);
    bool is_loaded = content != NULL;

    launch_free_content(content);
    return is_loaded && active_pet_accepts(mods, error);
}

static void trade(struct mods *a, struct mods *b)
{
    struct mods kept = *a;

    *a = *b;
    *b = kept;
}

/* The screen has little room, so a message about a file starts at its name. */
static void say_mistake(struct sitting *sitting, const struct mods *mods, const struct error *error)
{
    const char *message = error->message;

    for (int i = 0; i < mods->count; i++) {
        const char *path = mods->files[i].path;

        if (text_starts_with(error->message, path) && error->message[strlen(path)] == ':')
            message = error->message + (path_name(path) - path);
    }
    sitting_say(sitting, "Not loaded: %s", message);
}

void sitting_reload(struct sitting *sitting)
{
    struct mods *mods = &sitting->context.mods, fresh;
    struct error error, other;
    bool is_playing = sitting->is_open &&
                      session_game(sitting->session)->stage.world.run.outcome == OUTCOME_PLAYING;
    bool is_read = mods_read_again(mods, &fresh, &error);
    bool has_none = is_read && fresh.count == 0 && mods->count == 0;
    bool is_taken = is_read && !has_none && is_playing && active_pet_accepts(&fresh, &error) &&
                    reload_run(sitting, &fresh, &error);

    /* What this run cannot take may still be right for the next. */
    bool is_kept = is_taken || (is_read && are_sound(&fresh, is_playing ? &other : &error));

    if (has_none)
        sitting_say(sitting, "There are no mod files to reload; start with --mod PATH.");
    else if (is_taken)
        sitting_say(sitting, "Mods reloaded.");
    else if (is_kept && !is_playing)
        sitting_say(sitting, "Mods reloaded, for the next run.");
    else
        say_mistake(sitting, &fresh, &error);
    if (is_kept) {
        trade(mods, &fresh);
        sitting_reload_pet(sitting);
    }
    mods_free(&fresh);
}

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
        mark = arena_printf(&context->arena, "%016" PRIx64 "\n", fingerprint(&found));
    mods_free(&found);
    return mark;
}

static const char *declined_path(struct sitting *sitting)
{
    const char *state_dir = sitting->is_personal ? sitting->context.repo.state_dir : NULL;

    return state_dir ? arena_printf(&sitting->context.arena, "%s/" DECLINED_FILE, state_dir) : NULL;
}

bool sitting_has_repo_mods(struct sitting *sitting)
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

void sitting_decline_repo_mods(struct sitting *sitting)
{
    const char *mark = repo_mods_mark(sitting);
    const char *path = declined_path(sitting);
    struct error error;

    /* If this cannot be written, the player is merely asked again. */
    if (mark && path)
        file_write(path, mark, strlen(mark), WRITE_PRIVATE | WRITE_PARENTS | WRITE_UNSYNCED,
                   &error);
    sitting_say(sitting, "Not loaded. To play with them, start with --mod " MODS_REPO_FOLDER ".");
}

bool sitting_take_repo_mods(struct sitting *sitting)
{
    struct mods *mods = &sitting->context.mods, fresh;
    struct error error;

    if (mods_read_again(mods, &fresh, &error) &&
        mods_add(&fresh, MOD_REPO, sitting->context.repo.root, &error) &&
        are_sound(&fresh, &error)) {
        trade(mods, &fresh);
        sitting->has_taken_repo_mods = sitting_start_over(sitting, &error);
        if (!sitting->has_taken_repo_mods)
            trade(mods, &fresh);
    }
    if (sitting->has_taken_repo_mods) {
        sitting_reload_pet(sitting);
        sitting_say(sitting, "Playing with this repo's mods.");
    } else {
        say_mistake(sitting, &fresh, &error);
    }
    sitting->mods_seen = look_at_mods(sitting);
    mods_free(&fresh);
    return sitting->has_taken_repo_mods;
}
