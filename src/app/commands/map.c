/* `dungeon map`: a whole floor's terrain, or the distances across it, as text or JSON. */
#include <stdio.h>

#include "app/commands/subcommands.h"
#include "app/play/sitting_open.h"
#include "app/run/state_json.h"

/* Floors are built one after another, and some dungeons never end. */
enum { MOST_FLOORS_SKIPPED = 9999 };

static const char GLYPHS[TERRAIN_COUNT] = {
    [TERRAIN_UNKNOWN] = ' ',    [TERRAIN_ROCK] = ' ',        [TERRAIN_WALL] = '|',
    [TERRAIN_FLOOR] = '.',      [TERRAIN_CORRIDOR] = '#',    [TERRAIN_DOOR] = '+',
    [TERRAIN_OPEN_DOOR] = '\'', [TERRAIN_STAIRS_DOWN] = '>', [TERRAIN_STAIRS_UP] = '<',
};

struct chart {
    const struct map *map;
    struct point player;
    const uint16_t *distances; /* or NULL, to show the terrain */
};

static bool is_side_wall(const struct map *map, struct point at)
{
    return map_room_at(map, (struct point){at.x - 1, at.y}) >= 0 ||
           map_room_at(map, (struct point){at.x + 1, at.y}) >= 0;
}

static char glyph_at(const struct chart *chart, struct point at)
{
    enum terrain terrain = map_terrain(chart->map, at);

    if (point_equal(at, chart->player))
        return '@';
    if (chart->distances) {
        int distance = chart->distances[map_index(chart->map, at)];

        return (char)(distance == DISTANCE_NONE ? ' ' : '0' + distance % 10);
    }
    return (char)(terrain == TERRAIN_WALL && !is_side_wall(chart->map, at) ? '-' : GLYPHS[terrain]);
}

struct row {
    char text[GRID_MAX_WIDTH + 1];
};

static struct row draw_row(const struct chart *chart, int y)
{
    struct row row = {0};

    for (int x = 0; x < chart->map->width; x++)
        row.text[x] = glyph_at(chart, (struct point){x, y});
    return row;
}

static json_t *rows_to_json(const struct chart *chart)
{
    json_t *rows = json_array();

    for (int y = 0; y < chart->map->height; y++)
        json_array_append_new(rows, json_string(draw_row(chart, y).text));
    return rows;
}

static json_t *rooms_to_json(const struct map *map)
{
    json_t *rooms = json_array();

    for (const struct rect *room = map->rooms; room < map->rooms + map->room_count; room++)
        json_array_append_new(rooms, json_pack("{si si si si}", "x", room->x, "y", room->y, "width",
                                               room->width, "height", room->height));
    return rooms;
}

static json_t *distances_to_json(const struct chart *chart)
{
    const uint16_t *distance = chart->distances;
    json_t *rows = json_array();

    for (int y = 0; y < chart->map->height; y++) {
        json_t *row = json_array();

        for (int x = 0; x < chart->map->width; x++, distance++)
            json_array_append_new(row, *distance == DISTANCE_NONE ? json_null()
                                                                  : json_integer(*distance));
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *floor_to_json(const struct chart *chart, const struct stage *stage, bool is_private)
{
    const struct world *world = &stage->world;
    json_t *object = json_pack("{ss so si si si si si}", "rules",
                               content_def(stage->content, world->setup.rules)->name, "seed",
                               output_json_seed(world->setup.seed), "floor", world->run.floor,
                               "width", chart->map->width, "height", chart->map->height, "x",
                               chart->player.x, "y", chart->player.y);

    json_object_set_new(object, "rows", rows_to_json(chart));
    json_object_set_new(object, "rooms", rooms_to_json(chart->map));
    json_object_set_new(object, "monsters", monsters_to_json(stage, is_private));
    if (chart->distances)
        json_object_set_new(object, "distances", distances_to_json(chart));
    return object;
}

static void print_floor(struct sitting *sitting, const struct stage *stage)
{
    const struct options *options = sitting->context.options;
    const struct world *world = &stage->world;
    uint16_t distances[GRID_MAX_CELLS];
    struct chart chart = {
        /* The game's copy may have gained stairs that the file lacks. */
        .map = sitting->dungeon && world->run.floor == 1 ? &sitting->dungeon->map : &world->map,
        .player = world_where(world, world->run.player),
    };

    if (options->given[OPTION_PC])
        chart.player = map_nearest_open(chart.map, options->pc);
    if (options->given[OPTION_FLOOR])
        sitting_tell_start(sitting, chart.player);
    if (options->given[OPTION_DISTANCES]) {
        bool digs = options_chose(options, OPTION_DISTANCES, "tunnel");
        struct distance_query query =
            map_query(chart.map, digs ? TRAVEL_TUNNEL : TRAVEL_WALK, chart.player);

        distance_fill(&query, distances);
        chart.distances = distances;
    }
    if (options->given[OPTION_JSON]) {
        output_json(floor_to_json(&chart, stage, options->given[OPTION_PRIVATE]));
        return;
    }
    for (int y = 0; y < chart.map->height; y++)
        puts(draw_row(&chart, y).text);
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
