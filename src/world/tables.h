/* The field tables of the world's records, which resetting, saving and hashing all follow. */
#ifndef WORLD_TABLES_H
#define WORLD_TABLES_H

#include "world/world.h"

/* One component: its fields, and where its array lies in struct world. */
struct table {
    const struct shape *shape;
    size_t offset;
};

extern const struct table COMPONENT_TABLES[]; /* by component */
extern const struct shape RUN_SHAPE, FOOTPRINT_SHAPE, ROOM_SHAPE, LINE_SHAPE, PORTAL_SHAPE,
    LAID_SET_PIECE_SHAPE;

/* Where the component of the entity in slot `index` lies in struct world. */
static inline size_t table_offset(const struct table *table, int index)
{
    return table->offset + (size_t)index * table->shape->size;
}

#endif
