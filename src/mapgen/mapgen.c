#include "mapgen/mapgen.h"

#include <string.h>

#include "passes.h"

/* clang-format off */
#define PASS(id, text, ...) {{#id, .phrase = (text), __VA_ARGS__}, pass_##id}

const struct pass MAPGEN_PASSES[MAPGEN_PASS_COUNT] = {
    PASS(rectangles, "Lays out rectangular rooms by BSP, and joins them", .is_layout = true),
    PASS(loops, "Adds `loops` more corridors", .is_layout = false),
    PASS(doors, "Puts `doors` in doorways, and takes away unwanted `walls`", .is_layout = false),
    PASS(stairs, "Chooses the start, and puts the stairs far from it", .is_essential = true),
    PASS(code, "Gives each room a passage of the floor's file", .is_layout = false),
};
/* clang-format on */

/* For a layout that lists none. */
static const int PLAIN_PASSES[] = {0, 1, 2, 3, 4};

static void fill_with_rock(struct map *map, const struct layout *layout, struct rng *rng)
{
    memset(map, 0, sizeof *map);
    map->width = layout->width;
    map->height = layout->height;
    memset(map->terrain, TERRAIN_ROCK, (size_t)map->width * map->height);
    memset(map->hardness, HARDNESS_IMMUTABLE, (size_t)map->width * map->height);

    struct rect interior = map_interior(map);
    EACH_POINT (at, interior)
        map->hardness[map_index(map, at)] = (uint8_t)rng_between(rng, 1, HARDNESS_IMMUTABLE - 1);
}

void mapgen_build(struct map *map, const struct content *content, const struct floor_plan *plan,
                  struct rng *rng)
{
    struct builder builder = {map, content, plan, rng, .digger = {.map = map, .rng = rng}};
    int_list passes = plan->layout.passes;

    if (passes.count == 0)
        passes = (int_list){COUNT_OF(PLAIN_PASSES), PLAIN_PASSES};
    fill_with_rock(map, &plan->layout, rng);
    for (int i = 0; i < passes.count; i++)
        MAPGEN_PASSES[passes.items[i]].run(&builder);
}
