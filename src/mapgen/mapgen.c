#include "mapgen/mapgen.h"

#include <string.h>

#include "mapgen/builder.h"

/* clang-format off */
#define PASS(id, text, ...) {{#id, .phrase = (text), __VA_ARGS__}, pass_##id}

const struct pass MAPGEN_PASSES[MAPGEN_PASS_COUNT] = {
    PASS(rectangles, "Lays out rectangular rooms by BSP, and joins them", .is_layout = true),
    PASS(loops, "Adds `loops` more corridors", .relies_on = "rectangles"),
    PASS(doors, "Puts `doors` in doorways, and takes away unwanted `walls`", .is_layout = false),
    PASS(stairs, "Chooses the start, and puts the stairs far from it", .is_essential = true, .goes_before = "terrain"),
    PASS(code, "Gives each room a passage of the floor's file", .relies_on = "rectangles"),
    PASS(functions, "Lays out rooms in the shapes of the file's functions, by BSP, and joins them", .is_layout = true),
    PASS(hallways, "Joins functions that call each other, and adds `loops` more corridors", .relies_on = "functions"),
    PASS(set_piece, "Builds a set piece, in a room that `functions` keeps for it; goes before `stairs`",
         .relies_on = "functions", .goes_before = "stairs"),
    PASS(arena, "Ends the last floor in a hall for the boss; goes after `stairs`",
         .relies_on = "functions", .goes_before = "terrain", .goes_after = "stairs"),
    PASS(terrain, "Lays the terrain that the code makes; goes after `stairs`", .relies_on = "functions"),
};
/* clang-format on */

/* For a layout that lists none: the first five above, from `rectangles` to `code`. */
static const int PLAIN_PASSES[] = {0, 1, 2, 3, 4};

void builder_begin(struct builder *builder, int width, int height)
{
    struct map *map = builder->map;

    memset(map, 0, sizeof *map);
    map->width = width;
    map->height = height;
    memset(map->terrain, TERRAIN_ROCK, (size_t)map->width * map->height);
    memset(map->hardness, HARDNESS_IMMUTABLE, (size_t)map->width * map->height);

    struct rect interior = map_interior(map);
    EACH_POINT (at, interior)
        map->hardness[map_index(map, at)] =
            (uint8_t)rng_between(builder->rng, 1, HARDNESS_IMMUTABLE - 1);
}

bool builder_has_pass(const struct builder *builder, pass_fn *run)
{
    int_list passes = builder->plan->layout.passes;

    for (int i = 0; i < passes.count; i++)
        if (MAPGEN_PASSES[passes.items[i]].run == run)
            return true;
    return false;
}

void mapgen_build(struct map *map, const struct content *content, const struct floor_plan *plan,
                  struct rng *rng)
{
    struct builder builder = {map, content, plan, rng, .digger = {.map = map, .rng = rng}};
    int_list passes = plan->layout.passes;

    if (plan->is_review)
        review_build(&builder);
    else if (passes.count == 0)
        passes = (int_list){COUNT_OF(PLAIN_PASSES), PLAIN_PASSES};
    for (int i = 0; i < passes.count; i++)
        MAPGEN_PASSES[passes.items[i]].run(&builder);
    free(builder.draft);
}
