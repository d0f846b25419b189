#include "app/play/sitting_mods.h"

#include <string.h>

#include "app/run/launch.h"
#include "base/text.h"
#include "sys/paths.h"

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
    struct edition edition = edition_current();
    struct content *content = launch_content(&edition, mods->files, mods->count, error);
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
    notices_say(&sitting->notices, "Not loaded: %s", message);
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
        notices_say(&sitting->notices, "There are no mod files to reload; start with --mod PATH.");
    else if (is_taken)
        notices_say(&sitting->notices, "Mods reloaded.");
    else if (is_kept && !is_playing)
        notices_say(&sitting->notices, "Mods reloaded, for the next run.");
    else
        say_mistake(sitting, &fresh, &error);
    if (is_kept) {
        trade(mods, &fresh);
        sitting_reload_pet(sitting);
    }
    mods_free(&fresh);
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
        notices_say(&sitting->notices, "Playing with this repo's mods.");
    } else {
        say_mistake(sitting, &fresh, &error);
    }
    mods_free(&fresh);
    return sitting->has_taken_repo_mods;
}
