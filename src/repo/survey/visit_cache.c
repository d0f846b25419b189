/* A visit is two cache entries, so that a run need not load the markers that only `scan` lists. */
#include "visit.h"

#include <limits.h>
#include <string.h>

#include "content/atlas_codec.h"
#include "repo/git/cache.h"

static struct buffer markers_key(const struct buffer *key)
{
    struct buffer longer = {0};

    buffer_add(&longer, key->bytes, key->size);
    cache_add_field(&longer, "markers");
    return longer;
}

void visit_store(const struct visit *visit, const struct repo *repo, const struct buffer *key)
{
    const struct survey *survey = &repo->survey;
    struct buffer value = {0};
    struct buffer second_key = markers_key(key);

    atlas_encode(&value, &repo->atlas);
    buffer_add_u8(&value, (uint8_t)survey->file_count);
    for (int i = 0; i < survey->file_count; i++) {
        buffer_add_u32(&value, survey->files[i].lines);
        buffer_add(&value, visit->digests[i].bytes, DIGEST_SIZE);
    }
    cache_put(key, &value);

    buffer_truncate(&value, 0);
    markers_encode(&value, survey->markers, survey->marker_count);
    cache_put(&second_key, &value);
    buffer_free(&second_key);
    buffer_free(&value);
}

static bool recall_floors(struct visit *visit, struct survey *survey, struct atlas *atlas,
                          const struct buffer *key)
{
    struct buffer value = {0};
    bool is_known = cache_get(key, &value);
    struct reader in = reader_over(value.bytes, value.size);

    is_known = is_known && atlas_decode(&in, ATLAS_VERSION, atlas);
    survey->file_count = min_int(reader_u8(&in), atlas->floor_count);
    for (int i = 0; i < survey->file_count; i++) {
        survey->files[i].path = arena_text(&survey->arena, atlas->floors[i].path);
        survey->files[i].lines = (int)reader_u32(&in);

        const uint8_t *digest = reader_take(&in, DIGEST_SIZE);
        if (digest)
            memcpy(visit->digests[i].bytes, digest, DIGEST_SIZE);
    }
    buffer_free(&value);
    return is_known && !in.overrun;
}

static bool recall_markers(struct survey *survey, const struct buffer *key)
{
    struct buffer value = {0};
    struct buffer second_key = markers_key(key);
    bool is_known = cache_get(&second_key, &value);
    struct reader in = reader_over(value.bytes, value.size);

    survey->markers = markers_decode(&in, &survey->arena, INT_MAX, &survey->marker_count);
    buffer_free(&second_key);
    buffer_free(&value);
    return is_known && !in.overrun;
}

bool visit_recall(struct visit *visit, struct repo *repo, const struct buffer *key,
                  bool with_markers)
{
    struct survey survey = repo->survey;
    struct atlas atlas = {0};

    *visit = (struct visit){0};
    if (recall_floors(visit, &survey, &atlas, key) &&
        (!with_markers || recall_markers(&survey, key))) {
        repo->survey = survey;
        repo->atlas = atlas;
        return true;
    }
    repo->survey.arena = survey.arena;
    arena_free(&atlas.arena);
    return false;
}
