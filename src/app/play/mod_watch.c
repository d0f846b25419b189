#include "app/play/mod_watch.h"

#include "base/hash.h"

uint64_t mods_fingerprint(const struct mods *mods)
{
    uint64_t hash = 0;

    for (int i = 0; i < mods->count; i++)
        hash = hash_bytes(hash, mods->files[i].bytes, mods->files[i].size);
    return hash;
}

static void watch_folder(void *folders, const char *folder)
{
    watch_add(folders, folder);
}

struct mod_watch mod_watch_open(const struct mods *mods)
{
    struct mod_watch watch = {watch_open(), mods_fingerprint(mods)};

    mods_each_folder(mods, watch_folder, &watch.folders);
    return watch;
}

void mod_watch_close(struct mod_watch *watch)
{
    watch_close(&watch->folders);
}

/* Stands for the mods as they are on disk now, or for the reason that they cannot be read. */
static uint64_t look(struct mod_watch *watch, const struct mods *mods)
{
    struct mods fresh;
    struct error error;
    bool is_read = mods_read_again(mods, &fresh, &error);
    uint64_t seen = is_read ? mods_fingerprint(&fresh) : hash_text(1, error.message);

    mods_each_folder(&fresh, watch_folder, &watch->folders);
    mods_free(&fresh);
    return seen;
}

void mod_watch_catch_up(struct mod_watch *watch, const struct mods *mods)
{
    watch->seen = look(watch, mods);
}

bool mod_watch_hear(struct mod_watch *watch, const struct mods *mods)
{
    uint64_t before = watch->seen;

    watch_clear(&watch->folders);
    if (look(watch, mods) == before)
        return false;

    /* An editor may take several steps to save, and leave no file or half of one between them. */
    watch_await_quiet(&watch->folders);
    mod_watch_catch_up(watch, mods);
    return watch->seen != before;
}
