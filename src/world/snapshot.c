#include "world/snapshot.h"

#include <string.h>

#include "check.h"
#include "tables.h"

/* All that reading passes around. */
struct loader {
    struct reader *in;
    const struct content *content;
    struct world *world;
    struct error *error;
};

static size_t cell_count(const struct map *map)
{
    return (size_t)map->width * map->height;
}

static const void *item_at(const void *items, const struct shape *shape, int index)
{
    return (const char *)items + (size_t)index * shape->size;
}

static const void *component_at(const struct world *world, enum component component, int index)
{
    return (const char *)world + table_offset(&COMPONENT_TABLES[component], index);
}

static void write_list(struct buffer *out, const struct content *content, const struct shape *shape,
                       const void *items, int count)
{
    columns_write(out, shape);
    buffer_add_u16(out, (uint16_t)count);
    for (int i = 0; i < count; i++)
        row_write(out, content, shape, item_at(items, shape, i));
}

static bool read_list(struct loader *loader, const struct shape *shape, void *items, int limit,
                      int *count)
{
    struct columns columns;

    if (!columns_read(loader->in, shape, &columns, loader->error))
        return false;
    *count = reader_u16(loader->in);
    if (*count > limit)
        return error_set(loader->error, "its %s table is too long", shape->name);
    for (int i = 0; i < *count; i++)
        if (!row_read(loader->in, loader->content, &columns, (char *)items + i * shape->size,
                      loader->error))
            return false;
    return true;
}

static void write_planes(struct buffer *out, const struct world *world)
{
    const struct map *map = &world->map;

    buffer_add_u16(out, (uint16_t)map->width);
    buffer_add_u16(out, (uint16_t)map->height);
    buffer_add_u16(out, (uint16_t)map->start.x);
    buffer_add_u16(out, (uint16_t)map->start.y);
    buffer_add(out, map->terrain, cell_count(map));
    buffer_add(out, map->hardness, cell_count(map));
    buffer_add(out, world->remembered, cell_count(map));
}

static bool read_planes(struct loader *loader)
{
    struct map *map = &loader->world->map;

    map->width = reader_u16(loader->in);
    map->height = reader_u16(loader->in);
    map->start.x = (int16_t)reader_u16(loader->in);
    map->start.y = (int16_t)reader_u16(loader->in);

    size_t cells = cell_count(map);
    const uint8_t *planes = reader_take(loader->in, 3 * cells);
    if (!planes || cells > GRID_MAX_CELLS)
        return error_set(loader->error, "its map cannot be %dx%d", map->width, map->height);
    memcpy(map->terrain, planes, cells);
    memcpy(map->hardness, planes + cells, cells);
    memcpy(loader->world->remembered, planes + 2 * cells, cells);
    return true;
}

/* Names the map's bytes, since a mod that is reloaded may number its terrain otherwise. */
static void write_legend(struct buffer *out, const struct terrain_table *terrain)
{
    buffer_add_u8(out, (uint8_t)terrain->count);
    for (int i = TERRAIN_BASIC_COUNT; i < terrain->count; i++)
        string_write(out, terrain->kinds[i].name);
}

static bool read_legend(struct loader *loader)
{
    struct world *world = loader->world;
    uint8_t numbers[UINT8_MAX + 1];

    memset(numbers, UINT8_MAX, sizeof numbers); /* a byte with no name then fails the check */
    for (int i = 0, count = reader_u8(loader->in); i < count; i++) {
        char name[STRING_SIZE] = "";

        if (i >= TERRAIN_BASIC_COUNT)
            string_read(loader->in, name);

        def_id def = *name ? content_find(loader->content, BIT(DEF_TERRAIN), name) : 0;
        if (*name && !def && memchr(world->map.terrain, i, cell_count(&world->map)))
            return error_set(loader->error, "it needs the terrain \"%s\", which is not defined",
                             name);
        numbers[i] = (uint8_t)(def ? (int)content_terrain_number(loader->content, def)
                               : i < TERRAIN_BASIC_COUNT ? i
                                                         : TERRAIN_UNKNOWN);
    }
    for (size_t cell = 0; cell < cell_count(&world->map); cell++) {
        world->map.terrain[cell] = numbers[world->map.terrain[cell]];
        world->remembered[cell] = numbers[world->remembered[cell]];
    }
    return true;
}

/* A free slot's generation is state too: it decides the id of the next entity there. */
static void write_slots(struct buffer *out, const struct world *world)
{
    buffer_add_u16(out, (uint16_t)world->slot_count);
    for (int index = 1; index < world->slot_count; index++)
        buffer_add_u16(out, world->generation[index]);
}

static bool read_slots(struct loader *loader)
{
    struct world *world = loader->world;

    world->slot_count = reader_u16(loader->in);
    if (world->slot_count > WORLD_MAX_ENTITIES)
        return error_set(loader->error, "it has more than %d entities", WORLD_MAX_ENTITIES);
    for (int index = 1; index < world->slot_count; index++)
        world->generation[index] = reader_u16(loader->in);
    return true;
}

/* Each row follows its slot's index, and an index of 0 ends the table. */
static void write_component(struct buffer *out, const struct content *content,
                            const struct world *world, enum component component)
{
    const struct shape *shape = COMPONENT_TABLES[component].shape;

    string_write(out, shape->name);
    columns_write(out, shape);
    for (int index = 1; index < world->slot_count; index++) {
        if (world->components[index] & BIT(component)) {
            buffer_add_u16(out, (uint16_t)index);
            row_write(out, content, shape, component_at(world, component, index));
        }
    }
    buffer_add_u16(out, 0);
}

static bool read_rows(struct loader *loader, enum component component)
{
    const struct table *table = &COMPONENT_TABLES[component];
    struct world *world = loader->world;
    struct columns columns;

    if (!columns_read(loader->in, table->shape, &columns, loader->error))
        return false;
    for (int index = reader_u16(loader->in); index; index = reader_u16(loader->in)) {
        if (index >= world->slot_count || world->components[index] & BIT(component))
            return error_set(loader->error, "its %s table has a stray row", table->shape->name);
        world->components[index] |= (component_set)BIT(component);
        if (!row_read(loader->in, loader->content, &columns,
                      (char *)world + table_offset(table, index), loader->error))
            return false;
    }
    return true;
}

static bool read_component(struct loader *loader)
{
    char name[STRING_SIZE];

    string_read(loader->in, name);
    for (enum component component = 0; component < COMPONENT_COUNT; component++)
        if (strcmp(COMPONENT_TABLES[component].shape->name, name) == 0)
            return read_rows(loader, component);
    if (!*name)
        return error_set(loader->error, "its entities cannot be read");
    return error_set(loader->error, "its %s table is from a newer version of dungeon", name);
}

void snapshot_write(struct buffer *out, const struct content *content, const struct world *world)
{
    record_write(out, content, &SETUP_SHAPE, &world->setup);
    record_write(out, content, &RUN_SHAPE, &world->run);
    write_list(out, content, &FOOTPRINT_SHAPE, world->trail, world->trail_length);
    write_list(out, content, &ROOM_SHAPE, world->map.rooms, world->map.room_count);
    write_planes(out, world);
    write_slots(out, world);
    buffer_add_u8(out, COMPONENT_COUNT);
    for (enum component component = 0; component < COMPONENT_COUNT; component++)
        write_component(out, content, world, component);
    write_legend(out, &content->terrain);
    write_list(out, content, &LINE_SHAPE, world->map.lines, world->map.line_count);
    write_list(out, content, &PORTAL_SHAPE, world->map.portals, world->map.portal_count);
    record_write(out, content, &LAID_SET_PIECE_SHAPE, &world->map.set_piece);
}

/* The tables that version 1 lacks. */
static bool read_later_tables(struct loader *loader)
{
    struct map *map = &loader->world->map;

    return read_legend(loader) &&
           read_list(loader, &LINE_SHAPE, map->lines, MAP_MAX_LINES, &map->line_count) &&
           read_list(loader, &PORTAL_SHAPE, map->portals, MAP_MAX_PORTALS, &map->portal_count) &&
           record_read(loader->in, loader->content, &LAID_SET_PIECE_SHAPE, &map->set_piece,
                       loader->error);
}

bool snapshot_read(struct reader *in, int version, const struct content *content,
                   struct world *world, struct error *error)
{
    struct loader loader = {in, content, world, error};

    if (!record_read(in, content, &SETUP_SHAPE, &world->setup, error) ||
        !record_read(in, content, &RUN_SHAPE, &world->run, error) ||
        !read_list(&loader, &FOOTPRINT_SHAPE, world->trail, TRAIL_LENGTH, &world->trail_length) ||
        !read_list(&loader, &ROOM_SHAPE, world->map.rooms, MAP_MAX_ROOMS, &world->map.room_count) ||
        !read_planes(&loader) || !read_slots(&loader))
        return false;
    for (int tables = reader_u8(in); tables > 0; tables--)
        if (!read_component(&loader))
            return false;
    if (version == 1)
        map_number_rooms(&world->map); /* it did not store which code each shows */
    else if (!read_later_tables(&loader))
        return false;
    if (in->overrun || reader_left(in) > 0)
        return error_set(error, "its world has the wrong length");
    if (!world_check_state(world, content, error))
        return false;
    world_reindex(world);
    return true;
}
