#include "store/runs/dungeon_id.h"

#include <string.h>

#include "content/atlas_codec.h"
#include "sys/sha256.h"
#include "world/record.h"

static void add_files(struct buffer *out, const struct source_file *files, int count)
{
    buffer_add_u32(out, count);
    for (int i = 0; i < count; i++) {
        buffer_add_u64(out, files[i].size);
        buffer_add(out, files[i].bytes, files[i].size);
    }
}

/* SHA-256, because the quick hash would let altered content be made to pass for the real one. */
uint64_t dungeon_id(const struct run_file *file, const struct stage *stage)
{
    struct setup setup = stage->world.setup;
    struct atlas atlas = file->atlas;
    struct buffer whole = {0};

    setup.role = setup.talent = 0;
    setup.unranked = setup.disqualified = setup.shared = false;
    atlas.grave_count = 0;
    row_write(&whole, stage->content, &SETUP_SHAPE, &setup);
    atlas_encode(&whole, &atlas);
    add_files(&whole, file->edition.files, file->edition.count);
    add_files(&whole, file->mods, file->mod_count);
    add_files(&whole, &file->start_map, file->start_map.bytes != NULL);

    struct digest digest = sha256_of(whole.bytes, whole.size);
    struct reader reader = reader_over(digest.bytes, sizeof digest.bytes);
    buffer_free(&whole);
    return reader_u64(&reader);
}

bool dungeon_has_our_content(const struct run_file *file)
{
    struct edition ours = edition_current();

    if (ours.count != file->edition.count)
        return false;
    for (int i = 0; i < ours.count; i++)
        if (ours.files[i].size != file->edition.files[i].size ||
            memcmp(ours.files[i].bytes, file->edition.files[i].bytes, ours.files[i].size) != 0)
            return false;
    return true;
}
