#include "world/world.h"

#include <string.h>

#include "tables.h"
#include "world/timeline.h"

/* The head of the chain that the entity in this slot belongs on, or NULL if it is nowhere. */
static uint16_t *chain_of(struct world *world, int index)
{
    const struct place *place = &world->place[index];

    if (place->holder)
        return &world->index.first_held[slot(place->holder)];
    return place->at.x < 0 ? NULL : &world->index.first_at[map_index(&world->map, place->at)];
}

static void link_in(struct world *world, int index)
{
    uint16_t *link = chain_of(world, index);

    if (!link)
        return;
    while (*link && *link < index)
        link = &world->index.next[*link];
    world->index.next[index] = *link;
    *link = (uint16_t)index;
}

/* The entity keeps its own link, so that a loop that is visiting it can go on. */
static void link_out(struct world *world, int index)
{
    uint16_t *link = chain_of(world, index);

    while (link && *link && *link != index)
        link = &world->index.next[*link];
    if (link && *link)
        *link = world->index.next[index];
}

entity world_create(struct world *world, def_id def)
{
    int index = max_int(1, world->index.first_free);

    while (index < world->slot_count && world->components[index])
        index++;
    world->index.first_free = index;
    if (index == WORLD_MAX_ENTITIES)
        return 0;
    world->slot_count = max_int(world->slot_count, index + 1);

    entity e = world_entity(world, index);
    world_attach(world, e, COMPONENT_IDENTITY);
    world_attach(world, e, COMPONENT_PLACE);
    world->identity[index].def = def;
    return e;
}

void world_attach(struct world *world, entity e, enum component component)
{
    const struct table *table = &COMPONENT_TABLES[component];

    world->components[slot(e)] |= (component_set)BIT(component);
    shape_reset(table->shape, (char *)world + table_offset(table, slot(e)));
}

static void relocate(struct world *world, entity e, struct point at, entity holder)
{
    struct place *place = &world->place[slot(e)];

    link_out(world, slot(e));
    place->at = at;
    place->holder = holder;
    place->known = false;
    link_in(world, slot(e));
}

void world_put(struct world *world, entity e, struct point at)
{
    relocate(world, e, at, 0);
}

void world_give(struct world *world, entity e, entity holder)
{
    relocate(world, e, NOWHERE, holder);
}

static void mark_removed(struct world *world, entity e)
{
    world->index.is_removed[slot(e)] = true;
    world->index.removed[world->index.removed_count++] = (uint16_t)slot(e);
    timeline_remove(world, e);
    EACH_HELD (held, world, e)
        mark_removed(world, held);
}

void world_remove(struct world *world, entity e)
{
    if (!world_exists(world, e))
        return;
    link_out(world, slot(e));
    mark_removed(world, e);
}

void world_sweep(struct world *world)
{
    struct world_index *lookup = &world->index;

    while (lookup->removed_count > 0) {
        int index = lookup->removed[--lookup->removed_count];

        lookup->is_removed[index] = false;
        lookup->first_held[index] = 0;
        lookup->first_free = min_int(lookup->first_free, index);
        world->components[index] = 0;
        world->generation[index]++;
    }
}

entity world_creature_at(const struct world *world, struct point at)
{
    EACH_AT (e, world, at)
        if (world_is_alive(world, e))
            return e;
    return 0;
}

entity world_find_held(const struct world *world, entity holder, def_id def)
{
    EACH_HELD (e, world, holder)
        if (world->identity[slot(e)].def == def)
            return e;
    return 0;
}

bool world_is_free(const struct world *world, struct point at)
{
    return map_is_open(&world->map, at) && !world_creature_at(world, at);
}

void world_reindex(struct world *world)
{
    struct world_index *lookup = &world->index;

    memset(lookup->first_at, 0, sizeof lookup->first_at);
    memset(lookup->first_held, 0, (size_t)world->slot_count * sizeof *lookup->first_held);
    lookup->first_free = 1;
    for (int index = world->slot_count - 1; index > 0; index--)
        if (world->components[index])
            link_in(world, index);
    timeline_reindex(world);
}
