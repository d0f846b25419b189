#include "app/run/graves.h"

#include "repo/fixes/fixes.h"
#include "store/state/trophies.h"
#include "sys/debug.h"

static bool award_fixed(const struct repo *repo, struct marker_memory *memory, struct error *error)
{
    struct met_marker *met = arena_new(&memory->arena, memory->met_count, sizeof *met);
    struct marker *fixed = arena_new(&memory->arena, memory->met_count, sizeof *fixed);
    int fixed_count = 0;

    for (int i = 0; i < memory->met_count; i++)
        met[i] = (struct met_marker){memory->met[i].marker, memory->met[i].commit, false};
    repo_find_fixes(repo, met, memory->met_count);
    for (int i = 0; i < memory->met_count; i++)
        if (met[i].is_fixed)
            fixed[fixed_count++] = met[i].marker;
    if (fixed_count == 0)
        return true;
    if (!markers_award(repo->state_dir, fixed, fixed_count, repo->survey.head, error))
        return false;
    marker_memory_free(memory);
    return marker_memory_read(repo->state_dir, memory, error);
}

/* Leaves in `memory` what the state folder has afterwards. */
static void recall_and_award(const struct repo *repo, struct marker_memory *memory)
{
    struct error error;

    if (!marker_memory_read(repo->state_dir, memory, &error) ||
        (memory->met_count > 0 && !award_fixed(repo, memory, &error)))
        debug_log("no trophies were awarded: %s", error.message);
}

void graves_award(const struct repo *repo)
{
    struct marker_memory memory;

    recall_and_award(repo, &memory);
    marker_memory_free(&memory);
}

/* The newest first; any more wait for a later run. */
static void add_graves(struct atlas *atlas, const struct marker_memory *memory)
{
    atlas->graves = arena_new(&atlas->arena, ATLAS_MAX_GRAVES, sizeof *atlas->graves);
    atlas->grave_count = 0;
    for (int i = memory->trophy_count - 1; i >= 0 && atlas->grave_count < ATLAS_MAX_GRAVES; i--) {
        struct marker grave = memory->trophies[i].marker;

        if (memory->trophies[i].is_mourned)
            continue;
        grave.path = arena_text(&atlas->arena, grave.path);
        grave.text = arena_text(&atlas->arena, grave.text);
        atlas->graves[atlas->grave_count++] = grave;
    }
}

void graves_dig(struct repo *repo)
{
    struct marker_memory memory;

    recall_and_award(repo, &memory);
    add_graves(&repo->atlas, &memory);
    marker_memory_free(&memory);
}
