/* `dungeon map`: a whole floor's terrain, or the distances across it, as text or JSON. */
#include <stdio.h>

#include "app/commands/subcommands.h"
#include "app/play/sitting_open.h"
#include "app/run/floor_json.h"
#include "app/run/state_json.h"
#include "base/text.h"

/* Floors are built one after another, and some dungeons never end. */
enum { MOST_FLOORS_SKIPPED = 9999 };

struct picture {
    const struct map *map;
    const struct terrain_table *kinds;
    struct point player;
    const uint16_t *distances; /* or NULL, to show the terrain */
};

static bool is_room_ground(const struct map *map, struct point at)
{
    int room = map_room_at(map, at);
    enum terrain terrain = map_terrain(map, at);

    /* Corridors may run through the corners of a ragged room's box. */
    if (room >= 0 && map->rooms[room].is_ragged)
        return terrain_is_indoors(terrain) || terrain_is_stairs(terrain);
    return room >= 0 && terrain >= TERRAIN_FLOOR;
}

static bool is_side_wall(const struct map *map, struct point at)
{
    return is_room_ground(map, (struct point){at.x - 1, at.y}) ||
           is_room_ground(map, (struct point){at.x + 1, at.y});
}

static uint32_t glyph_at(const struct picture *picture, struct point at)
{
    enum terrain terrain = map_terrain(picture->map, at);

    if (point_equal(at, picture->player))
        return '@';
    if (picture->distances) {
        int distance = picture->distances[map_index(picture->map, at)];

        return (uint32_t)(distance == DISTANCE_NONE ? ' ' : '0' + distance % 10);
    }
    if (terrain == TERRAIN_WALL)
        return is_side_wall(picture->map, at) ? '|' : '-';
    return terrain == TERRAIN_ROCK ? ' ' : picture->kinds->kinds[terrain].glyph;
}

/* Replaces what `row` held, and returns its text. */
static const char *draw_row(const struct picture *picture, int y, struct buffer *row)
{
    buffer_truncate(row, 0);
    for (int x = 0; x < picture->map->width; x++)
        text_add_glyph(row, glyph_at(picture, (struct point){x, y}));
    return buffer_text(row);
}

static json_t *rows_to_json(const struct picture *picture)
{
    json_t *rows = json_array();
    struct buffer row = {0};

    for (int y = 0; y < picture->map->height; y++)
        json_array_append_new(rows, json_string(draw_row(picture, y, &row)));
    buffer_free(&row);
    return rows;
}

static json_t *distances_to_json(const struct picture *picture)
{
    const uint16_t *distance = picture->distances;
    json_t *rows = json_array();

    for (int y = 0; y < picture->map->height; y++) {
        json_t *row = json_array();

        for (int x = 0; x < picture->map->width; x++, distance++)
            json_array_append_new(row, *distance == DISTANCE_NONE ? json_null()
                                                                  : json_integer(*distance));
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *floor_to_json(const struct picture *picture, const struct stage *stage,
                             bool is_private)
{
    const struct world *world = &stage->world;
    json_t *object = json_pack("{ss so si si si si si}", "rules",
                               content_def(stage->content, world->setup.rules)->name, "seed",
                               output_json_seed(world->setup.seed), "floor", world->run.floor,
                               "width", picture->map->width, "height", picture->map->height, "x",
                               picture->player.x, "y", picture->player.y);

    json_object_set_new(object, "rows", rows_to_json(picture));
    floor_add_json(object, stage, picture->map, is_private);
    json_object_set_new(object, "monsters", monsters_to_json(stage, is_private));
    if (picture->distances)
        json_object_set_new(object, "distances", distances_to_json(picture));
    return object;
}

static void print_floor(struct sitting *sitting, const struct stage *stage)
{
    const struct options *options = sitting->context.options;
    const struct world *world = &stage->world;
    uint16_t distances[GRID_MAX_CELLS];
    struct picture picture = {
        /* The game's copy may have gained stairs that the file lacks. */
        .map = sitting->dungeon && world->run.floor == 1 ? &sitting->dungeon->map : &world->map,
        .kinds = &stage->content->terrain,
        .player = world_where(world, world->run.player),
    };

    /* On the first floor of code, the game has already kept that start off hazards. */
    if (options->given[OPTION_PC] && (world->run.floor > 1 || !picture.map->rooms[0].is_ragged))
        picture.player = map_nearest_open(picture.map, options->pc);
    if (options->given[OPTION_FLOOR])
        sitting_tell_start(sitting, picture.player);
    if (options->given[OPTION_DISTANCES]) {
        bool digs = options_chose(options, OPTION_DISTANCES, "tunnel");
        struct distance_query query = map_query(picture.map, picture.kinds,
                                                digs ? TRAVEL_TUNNEL : TRAVEL_WALK, picture.player);
        uint8_t steps[TERRAIN_MAX];

        terrain_steps(picture.kinds, steps);
        query.costs = digs ? query.costs : steps;
        distance_fill(&query, distances);
        picture.distances = distances;
    }
    if (options->given[OPTION_JSON]) {
        output_json(floor_to_json(&picture, stage, options->given[OPTION_PRIVATE]));
        return;
    }

    struct buffer row = {0};
    for (int y = 0; y < picture.map->height; y++)
        puts(draw_row(&picture, y, &row));
    buffer_free(&row);
}

/* Goes down in a copy of the game, so that the run itself, which --save writes, stays put. */
static enum status print_chosen_floor(struct sitting *sitting, const struct game *game)
{
    const struct options *options = sitting->context.options;
    int first = game->stage.world.run.floor, last = stage_last_floor(&game->stage);
    int floor = options->given[OPTION_FLOOR] ? options->number[OPTION_FLOOR] : first;

    last = last > 0 ? last : first + MOST_FLOORS_SKIPPED;
    if (floor < first || floor > last) {
        output_notice("there is no --floor %d to print; choose from %d to %d", floor, first, last);
        return STATUS_BAD_USAGE;
    }

    struct game *copy = game_new(game->rulebook, game->stage.content, game->stage.atlas);
    copy->stage.world = game->stage.world;
    game_resume(copy);
    for (int i = first; i < floor; i++)
        game_skip_floor(copy);
    print_floor(sitting, &copy->stage);
    game_free(copy);
    return STATUS_OK;
}

enum status map_main(const struct options *options)
{
    struct sitting sitting;
    enum status status = sitting_open(&sitting, options, false);

    if (status == STATUS_OK)
        status = print_chosen_floor(&sitting, session_game(sitting.session));
    return sitting_close(&sitting, status);
}
