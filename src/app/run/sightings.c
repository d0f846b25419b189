#include "sightings.h"

static void note_rooms(const struct stage *stage, struct notes *notes)
{
    const struct atlas_floor *floor = stage_atlas_floor(stage);
    const struct map *map = &stage->world.map;
    int above = 0;

    for (const struct atlas_floor *other = stage->atlas->floors; other < floor; other++)
        above += other->passage_count;
    for (int i = 0; i < min_int(map->room_count, floor->passage_count); i++)
        notes->has_seen[above + i] |= map->rooms[i].is_seen;
}

void sightings_note_present(const struct stage *stage, struct notes *notes, struct saver *saver)
{
    if (stage->atlas->floor_count == 0)
        return;
    if (atlas_is_review(stage->atlas))
        note_rooms(stage, notes);
    EACH_ENTITY (e, &stage->world, COMPONENT_IDENTITY) {
        const struct marker *marker = stage_marker(stage, e);

        if (!marker || marker->debt || !stage_shows(stage, e))
            continue;
        if (world_has(&stage->world, e, COMPONENT_CREATURE))
            notes_meet(notes, marker);
        else
            saver_see_grave(saver, marker);
    }
}

void sightings_note_fallen(const struct stage *stage, const struct atlas_floor *floor,
                           struct notes *notes)
{
    for (int i = 0; i < stage->event_count && stage->events[i].kind != EVENT_ARRIVED; i++) {
        struct mention was = stage->events[i].target_was;
        enum event_kind kind = stage->events[i].kind;

        if ((kind == EVENT_FIXED || (kind == EVENT_DIED && was.seen)) && was.marker > 0 &&
            was.marker <= floor->marker_count && !floor->markers[was.marker - 1].debt)
            notes_meet(notes, &floor->markers[was.marker - 1]);
    }
}
