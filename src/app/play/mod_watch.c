#include "app/play/mod_watch.h"

#include "base/hash.h"
#include "sys/clock.h"

enum { REST_MS = 300, SECOND_LOOK_MS = 50 };

uint64_t mods_fingerprint(const struct mods *mods)
{
    uint64_t hash = 0;

    for (int i = 0; i < mods->count; i++)
        hash = hash_bytes(hash, mods->files[i].bytes, mods->files[i].size);
    return hash;
}

struct mod_watch mod_watch_start(const struct mods *mods)
{
    uint64_t taken = mods_fingerprint(mods);

    return (struct mod_watch){true, mods->count > 0 || mods->has_folder, taken, taken,
                              clock_monotonic_ms() + REST_MS};
}

int mod_watch_patience(const struct mod_watch *watch)
{
    int64_t left = watch->look_at - clock_monotonic_ms();

    return !watch->is_on || !watch->has_mods ? -1 : left > 0 ? (int)left : 0;
}

/* Mods that cannot be read are known by the reason. */
static void look(struct mod_watch *watch, const struct mods *mods)
{
    struct mods fresh;
    struct error error;
    bool is_read = mods_read_again(mods, &fresh, &error);

    watch->seen = is_read ? mods_fingerprint(&fresh) : hash_text(1, error.message);
    watch->has_mods |= fresh.has_folder;
    mods_free(&fresh);
}

void mod_watch_catch_up(struct mod_watch *watch, const struct mods *mods)
{
    look(watch, mods);
    watch->taken = watch->seen;
}

/*
 * An editor may take several steps to save, and leave no file or half of one between them. So a
 * change counts only once two looks have agreed on it.
 */
bool mod_watch_has_news(struct mod_watch *watch, const struct mods *mods)
{
    uint64_t before = watch->seen;

    if (!watch->is_on || clock_monotonic_ms() < watch->look_at)
        return false;
    look(watch, mods);

    bool is_steady = watch->seen == before, is_news = is_steady && watch->seen != watch->taken;
    if (is_news)
        watch->taken = watch->seen;
    watch->look_at = clock_monotonic_ms() + (is_steady ? REST_MS : SECOND_LOOK_MS);
    return is_news;
}
