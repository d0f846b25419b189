#include "atlas_floors.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "repo/source/passage.h"
#include "repo/source/secret.h"

/* How near a marker is to a floor. Nearer ones are dealt first. */
enum nearness { NEAR_CHANGE, NEAR_FILE, NEAR_DIRECTORY, NEAR_ANYWHERE, NEARNESS_COUNT };

struct dealer {
    struct atlas *atlas;
    const struct sample *sample;
    bool *is_dealt;
};

static size_t directory_size(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (size_t)(slash - path) : 0;
}

static bool is_changed(const struct patch_file *changes, int line)
{
    for (int i = 0; changes && i < changes->hunk_count; i++)
        if (line >= changes->hunks[i].new_line &&
            line < changes->hunks[i].new_line + changes->hunks[i].new_count)
            return true;
    return false;
}

static bool is_near(const struct dealer *dealer, int floor, const struct marker *marker,
                    enum nearness nearness)
{
    const char *path = dealer->atlas->floors[floor].path;
    const struct floor_file *file = &dealer->sample->files[floor % dealer->sample->file_count];

    switch (nearness) {
    case NEAR_CHANGE:
        return file->changes && strcmp(marker->path, path) == 0 &&
               is_changed(file->changes, marker->line);
    case NEAR_FILE:
        return strcmp(marker->path, path) == 0;
    case NEAR_DIRECTORY:
        return directory_size(marker->path) == directory_size(path) &&
               strncmp(marker->path, path, directory_size(path)) == 0;
    default:
        return true;
    }
}

/* Gives the floor the next marker from `*cursor` on that is free and near enough. */
static bool deal_one(struct dealer *dealer, int floor, enum nearness nearness, int *cursor)
{
    struct atlas_floor *to = &dealer->atlas->floors[floor];
    struct arena *arena = &dealer->atlas->arena;

    for (; to->marker_count < ATLAS_MAX_MARKERS && *cursor < dealer->sample->marker_count;
         (*cursor)++) {
        struct marker marker = dealer->sample->markers[*cursor];

        if (dealer->is_dealt[*cursor] || !is_near(dealer, floor, &marker, nearness))
            continue;
        dealer->is_dealt[*cursor] = true;
        marker.path = arena_text(arena, marker.path);
        marker.text = arena_text(arena, marker.text);
        to->markers[to->marker_count++] = marker;
        return true;
    }
    return false;
}

/* Like cards, one to each floor in turn, so that a few markers are spread over the whole run. */
static void deal_round(struct dealer *dealer, enum nearness nearness)
{
    int cursors[ATLAS_MAX_FLOORS] = {0};

    for (int held = 0; held < ATLAS_MAX_MARKERS; held++)
        for (int floor = 0; floor < dealer->atlas->floor_count; floor++)
            if (dealer->atlas->floors[floor].marker_count == held)
                deal_one(dealer, floor, nearness, &cursors[floor]);
}

static void deal_markers(struct atlas *atlas, const struct sample *sample)
{
    struct dealer dealer = {atlas, sample, memory_new(sample->marker_count, sizeof(bool))};

    for (int nearness = 0; nearness < NEARNESS_COUNT; nearness++)
        deal_round(&dealer, (enum nearness)nearness);

    /* With all dealt, a floor that has none meets the nearest again. */
    for (int floor = 0; floor < atlas->floor_count; floor++) {
        for (int n = 0; n < NEARNESS_COUNT && atlas->floors[floor].marker_count == 0; n++) {
            int cursor = 0;

            memset(dealer.is_dealt, 0, sample->marker_count * sizeof(bool));
            deal_one(&dealer, floor, (enum nearness)n, &cursor);
        }
    }
    free(dealer.is_dealt);
}

/* Outlining is the one long step that cannot overlap with git, so each file has a thread. */
struct outlining {
    const struct floor_file *file;
    struct outline outline;
    pthread_t thread;
    bool has_thread;
};

static void *read_outline(void *context)
{
    struct outlining *job = context;

    outline_read(&job->outline, job->file->path, job->file->text.bytes, job->file->lines);
    return NULL;
}

static void fill_floor(struct atlas *atlas, const struct sample *sample, int index,
                       const struct outline *outline)
{
    const struct floor_file *file = &sample->files[index];
    struct atlas_floor *floors[ATLAS_MAX_FLOORS];
    int count = 0;

    for (int floor = index; floor < atlas->floor_count; floor += sample->file_count) {
        floors[count++] = &atlas->floors[floor];
        atlas->floors[floor].path = secret_shown_name(&atlas->arena, file->path);
        atlas->floors[floor].markers =
            arena_new(&atlas->arena, ATLAS_MAX_MARKERS, sizeof(struct marker));
    }
    if (file->changes)
        passages_of_hunks(outline, file->changes->hunks, file->changes->hunk_count,
                          &atlas->floors[index], &atlas->arena);
    else
        passages_deal(outline, floors, count, &atlas->arena);
}

void atlas_fill_floors(struct atlas *atlas, const struct sample *sample)
{
    struct outlining jobs[ATLAS_MAX_FLOORS];

    if (sample->file_count == 0)
        return;
    atlas->is_diff = sample->patch != NULL;
    atlas->floor_count = atlas->is_diff ? sample->file_count : ATLAS_MAX_FLOORS;
    for (int i = 0; i < sample->file_count; i++) {
        jobs[i].file = &sample->files[i];
        jobs[i].has_thread = pthread_create(&jobs[i].thread, NULL, read_outline, &jobs[i]) == 0;
    }
    for (int i = 0; i < sample->file_count; i++) {
        if (jobs[i].has_thread)
            pthread_join(jobs[i].thread, NULL);
        else
            read_outline(&jobs[i]);
        fill_floor(atlas, sample, i, &jobs[i].outline);
        arena_free(&jobs[i].outline.arena);
    }
    deal_markers(atlas, sample);
}
