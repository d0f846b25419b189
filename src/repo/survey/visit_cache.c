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

static void put_file(struct buffer *out, const struct survey_file *file)
{
    cache_add_field(out, file->path);
    cache_add_field(out, file->why);
    cache_add_field(out, file->source);
    buffer_add_u32(out, file->lines);
    buffer_add_u8(out, (uint8_t)file->standing);
    passages_encode(out, file->passages, file->passage_count);
}

static void take_file(struct reader *in, struct arena *arena, struct survey_file *file)
{
    file->path = arena_text(arena, cache_take_field(in));
    file->why = arena_text(arena, cache_take_field(in));
    file->source = arena_text(arena, cache_take_field(in));
    file->lines = (int)reader_u32(in);
    file->standing = (enum standing)reader_u8(in);
    file->passages = passages_decode(in, arena, SURVEY_MAX_PASSAGES, &file->passage_count);
}

void visit_store(const struct visit *visit, const struct repo *repo, const struct buffer *key)
{
    const struct survey *survey = &repo->survey;
    struct buffer value = {0};
    struct buffer second_key = markers_key(key);

    cache_add_field(&value, repo->atlas.hot_file);
    buffer_add_u8(&value, (uint8_t)survey->file_count);
    for (int i = 0; i < survey->file_count; i++) {
        put_file(&value, &survey->files[i]);
        buffer_add(&value, visit->digests[i].bytes, DIGEST_SIZE);
    }
    buffer_add_u8(&value, (uint8_t)survey->central_count);
    for (int i = 0; i < survey->central_count; i++)
        put_file(&value, &survey->central[i]);
    for (int i = 0; i < SKIP_COUNT; i++)
        buffer_add_u32(&value, survey->skipped[i]);
    markers_encode(&value, survey->nearby, survey->nearby_count);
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
    struct reader in = reader_over(value.bytes, is_known ? value.size : 0);
    const char *hot_file = cache_take_field(&in);

    atlas->hot_file = *hot_file ? arena_text(&atlas->arena, hot_file) : NULL;
    survey->file_count = min_int(reader_u8(&in), SURVEY_LONGEST);
    for (int i = 0; i < survey->file_count; i++) {
        take_file(&in, &survey->arena, &survey->files[i]);

        const uint8_t *digest = reader_take(&in, DIGEST_SIZE);
        if (digest)
            memcpy(visit->digests[i].bytes, digest, DIGEST_SIZE);
    }
    survey->central_count = min_int(reader_u8(&in), SURVEY_CENTRAL);
    for (int i = 0; i < survey->central_count; i++)
        take_file(&in, &survey->arena, &survey->central[i]);
    for (int i = 0; i < SKIP_COUNT; i++)
        survey->skipped[i] = (int)reader_u32(&in);
    survey->nearby = markers_decode(&in, &survey->arena, INT_MAX, &survey->nearby_count);
    buffer_free(&value);
    return !in.overrun;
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
