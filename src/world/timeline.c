/*
 * The timeline: who acts next.
 *
 * Each actor is due at some tick. The one due first acts, and is put back at a later tick: the
 * faster it is, the less later. The obvious way, to step the clock and hand every actor some
 * energy, looks at them all on each tick, though most have nothing to do. Here the clock jumps from
 * one actor to the next, and a turn costs the logarithm of their number.
 *
 * The queue is a binary heap in an array, where the children of position p are at 2p + 1 and 2p
 * + 2. The invariant is that no entry is due before its parent, so the next to act is at the root.
 * A plain heap gives up only its root, but actors die and are rescheduled out of turn. So a second
 * array says where in the heap each entity is, and any entry can be moved or taken out with no
 * search.
 *
 * A heap keeps no order among equals, and its shape depends on its history. So each entry takes a
 * serial number as it is added, and of two that are due at the same tick the older goes first. With
 * no ties left, the order of turns follows from the schedule components alone. The heap is thus
 * only an index: it is neither saved nor hashed, and one rebuilt after loading plays the same game.
 */
#include "world/timeline.h"

static bool is_earlier(const struct world *world, int a, int b)
{
    const struct schedule *first = &world->schedule[a];
    const struct schedule *second = &world->schedule[b];

    return first->time != second->time ? first->time < second->time : first->order < second->order;
}

static void set_entry(struct world_index *lookup, int position, int index)
{
    lookup->heap[position] = (uint16_t)index;
    lookup->heap_position[index] = (uint16_t)position;
}

/* Puts slot `index` in the hole at `position`, and lets it rise or sink to where it belongs. */
static void settle(struct world *world, int position, int index)
{
    struct world_index *lookup = &world->index;

    while (position > 0 && is_earlier(world, index, lookup->heap[(position - 1) / 2])) {
        set_entry(lookup, position, lookup->heap[(position - 1) / 2]);
        position = (position - 1) / 2;
    }
    for (int child = 2 * position + 1; child < lookup->heap_size; child = 2 * position + 1) {
        if (child + 1 < lookup->heap_size &&
            is_earlier(world, lookup->heap[child + 1], lookup->heap[child]))
            child++;
        if (!is_earlier(world, lookup->heap[child], index))
            break;
        set_entry(lookup, position, lookup->heap[child]);
        position = child;
    }
    set_entry(lookup, position, index);
}

void timeline_add(struct world *world, entity e, int delay)
{
    struct run *run = &world->run;
    bool was_on = world_has(world, e, COMPONENT_SCHEDULE);

    world->components[slot(e)] |= BIT(COMPONENT_SCHEDULE);
    world->schedule[slot(e)] = (struct schedule){run->time + delay, run->next_order++};
    settle(world, was_on ? world->index.heap_position[slot(e)] : world->index.heap_size++, slot(e));
}

void timeline_remove(struct world *world, entity e)
{
    struct world_index *lookup = &world->index;

    if (!world_has(world, e, COMPONENT_SCHEDULE))
        return;
    world->components[slot(e)] &= (component_set)~BIT(COMPONENT_SCHEDULE);

    int last = lookup->heap[--lookup->heap_size];
    if (last != slot(e))
        settle(world, lookup->heap_position[slot(e)], last);
}

entity timeline_first(const struct world *world)
{
    return world->index.heap_size > 0 ? world_entity(world, world->index.heap[0]) : 0;
}

void timeline_reindex(struct world *world)
{
    world->index.heap_size = 0;
    EACH_ENTITY (e, world, COMPONENT_SCHEDULE)
        settle(world, world->index.heap_size++, slot(e));
}
