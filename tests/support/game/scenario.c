#include "support/game/scenario.h"

#include <string.h>

#include "base/text.h"
#include "rules/acts/acts.h"
#include "rules/rulebook.h"
#include "rules/systems/systems.h"
#include "store/content/content_file.h"
#include "support/test.h"

enum { WALL_HARDNESS = 100 };

struct scenario *scenario_load_all(const char *const *mods, int count)
{
    struct scenario *s = memory_new(1, sizeof *s);
    struct source_file *files = arena_new(&s->atlas.arena, count, sizeof *files);
    struct problems problems = {0};

    for (int i = 0; i < count; i++)
        files[i] = (struct source_file){arena_printf(&s->atlas.arena, "mod%d.yaml", i + 1), mods[i],
                                        strlen(mods[i])};
    if (!content_load(&s->content, &RULEBOOK.vocabulary, files, count, &problems))
        fail_msg("%s", problems.items[0].text);
    problems_free(&problems);
    s->viewer = viewer_new((struct viewpoint){0});
    return s;
}

struct scenario *scenario_load(const char *mod)
{
    return scenario_load_all(&mod, mod ? 1 : 0);
}

static void start(struct scenario *s, struct setup setup, const struct map *map)
{
    struct error error;

    game_free(s->game);
    s->game = game_new(&RULEBOOK, &s->content, &s->atlas);
    if (!game_start(s->game, &setup, map, &error))
        fail_msg("%s", error.message);
    s->world = &s->game->stage.world;
    s->player = s->world->run.player;
}

void scenario_start(struct scenario *s, struct setup setup)
{
    start(s, setup, NULL);
}

void scenario_free(struct scenario *s)
{
    viewer_free(s->viewer);
    game_free(s->game);
    content_free(&s->content);
    arena_free(&s->atlas.arena);
    free(s);
}

def_id scenario_def(const struct scenario *s, enum def_kind kind, const char *name)
{
    def_id id = content_find(&s->content, BIT(kind), name);

    if (!id)
        fail_msg("nothing in %s is called %s", DEF_SECTIONS[kind], name);
    return id;
}

struct setup scenario_setup(const struct scenario *s, const char *rules, uint64_t seed)
{
    return setup_plain(scenario_def(s, DEF_RULESET, rules), seed);
}

static enum terrain terrain_drawn(const struct content *content, uint32_t drawn)
{
    switch (drawn) {
    case '#':
        return TERRAIN_WALL;
    case '+':
        return TERRAIN_DOOR;
    case '>':
        return TERRAIN_STAIRS_DOWN;
    case '<':
        return TERRAIN_STAIRS_UP;
    default:
        for (int terrain = TERRAIN_BASIC_COUNT; terrain < content->terrain.count; terrain++)
            if (content->terrain.kinds[terrain].glyph == drawn)
                return (enum terrain)terrain;
        return TERRAIN_FLOOR;
    }
}

/* Steps past the next cell of a drawing, and returns its character. */
static uint32_t next_drawn(const char **cursor)
{
    uint32_t drawn = text_next(cursor);

    *cursor += **cursor == '\n';
    return drawn;
}

static void draw_map(struct map *map, const struct content *content, const char *drawing)
{
    map->width = (int)strcspn(drawing, "\n");
    for (const char *c = drawing; *c; c++)
        map->height += *c == '\n';
    map->rooms[map->room_count++].area = map_interior(map);

    struct rect whole = rect_grow(map_interior(map), 1);
    EACH_POINT (at, whole) {
        uint32_t drawn = next_drawn(&drawing);
        enum terrain terrain = terrain_drawn(content, drawn);

        map_lay(map, at, content, terrain);
        if (terrain == TERRAIN_WALL)
            map->hardness[map_index(map, at)] =
                rect_contains(map_interior(map), at) ? WALL_HARDNESS : HARDNESS_IMMUTABLE;
        if (drawn == '@')
            map->start = at;
    }
}

static const char *monster_with_token(const struct scenario *s, uint32_t token)
{
    EACH_DEF (def, &s->content, DEF_MONSTER) {
        int_list rulesets = def->monster.rulesets;
        bool belongs = rulesets.count == 0;

        for (int i = 0; i < rulesets.count; i++)
            belongs |= rulesets.items[i] == s->game->stage.rules->roster;
        if (belongs && def->token == token)
            return def->name;
    }
    return "a monster with that token";
}

void scenario_draw(struct scenario *s, const char *rules, const char *drawing)
{
    struct map *map = memory_new(1, sizeof *map);
    struct setup setup = scenario_setup(s, rules, 1);

    draw_map(map, &s->content, drawing);
    start(s, setup, map);
    EACH_ENTITY (e, s->world, COMPONENT_PLACE)
        if (e != s->player && !s->world->place[slot(e)].holder)
            world_remove(s->world, e);
    world_sweep(s->world);
    s->world->run.companion = 0;

    struct rect whole = rect_grow(map_interior(map), 1);
    EACH_POINT (at, whole) {
        uint32_t drawn = next_drawn(&drawing);

        if (map_terrain(map, at) == TERRAIN_FLOOR && drawn != '.' && drawn != '@')
            scenario_put(s, DEF_MONSTER, monster_with_token(s, drawn), at.x, at.y);
    }
    free(map);
}

struct scenario *scenario_new(const char *rules, const char *drawing, const char *mod)
{
    struct scenario *s = scenario_load(mod);

    scenario_draw(s, rules, drawing);
    return s;
}

/*
 * Things are made as they are on a new floor: unannounced, and due to act right after the player.
 */
static void begin_building(struct scenario *s)
{
    s->game->is_building = true;
    s->game->action.actor = 0;
}

static entity end_building(struct scenario *s, entity made)
{
    s->game->is_building = false;
    world_sweep(s->world);
    stage_remember(&s->game->stage);
    assert_true(made);
    return made;
}

static entity plain_item(struct scenario *s, def_id def)
{
    entity item = make_item(s->game, def);

    world_remove(s->world, world_first_held(s->world, item));
    return item;
}

entity scenario_put(struct scenario *s, enum def_kind kind, const char *name, int x, int y)
{
    def_id def = scenario_def(s, kind, name);
    struct point at = {x, y};

    begin_building(s);
    if (kind == DEF_MONSTER)
        return end_building(s, make_creature(s->game, def, at));
    if (kind != DEF_ITEM)
        return end_building(s, make_feature(s->game, def, at, 0));

    entity item = plain_item(s, def);
    world_put(s->world, item, at);
    return end_building(s, item);
}

entity scenario_give(struct scenario *s, entity holder, enum def_kind kind, const char *name)
{
    def_id def = scenario_def(s, kind, name);
    entity made = 0;

    begin_building(s);
    if (kind == DEF_STATUS)
        status_give(s->game, holder, (struct dose){.status = def});
    else if (kind != DEF_ITEM)
        made = make_held(s->game, def, holder);
    else if (holder == s->player)
        pack_add(s->game, plain_item(s, def));
    else
        world_give(s->world, plain_item(s, def), holder);
    return end_building(s, made ? made : world_find_held(s->world, holder, def));
}

entity scenario_companion(struct scenario *s)
{
    begin_building(s);
    system_companion(s->game, s->player);
    return end_building(s, s->world->run.companion);
}

enum refusal scenario_play(struct scenario *s, struct command command)
{
    enum refusal refusal = game_play(s->game, command);
    struct error error;

    if (!world_check(s->world, &s->content, &error))
        fail_msg("on turn %d: %s", s->world->run.turn, error.message);
    return refusal;
}

void scenario_keys(struct scenario *s, const char *keys)
{
    static const char GRID[] = "ykuh.lbjn";

    for (; *keys; keys++) {
        int index = (int)strcspn(GRID, (char[]){*keys, 0});
        struct point to =
            point_add(scenario_where(s, s->player), (struct point){index % 3 - 1, index / 3 - 1});

        assert_int_equal(
            scenario_play(s,
                          (struct command){*keys == '.' ? COMMAND_WAIT : COMMAND_MOVE, to, 0, 0}),
            REFUSAL_NONE);
    }
}

enum refusal scenario_use(struct scenario *s, entity thing, int x, int y)
{
    return scenario_play(s, (struct command){COMMAND_USE, {x, y}, thing, 0});
}

entity scenario_at(const struct scenario *s, int x, int y)
{
    return world_creature_at(s->world, (struct point){x, y});
}

struct point scenario_where(const struct scenario *s, entity e)
{
    return world_where(s->world, e);
}

struct creature *scenario_body(struct scenario *s, entity e)
{
    return &s->world->creature[slot(e)];
}

bool scenario_has(const struct scenario *s, entity holder, enum def_kind kind, const char *name)
{
    return world_find_held(s->world, holder, scenario_def(s, kind, name)) != 0;
}

int scenario_count(const struct scenario *s, enum def_kind kind, const char *name)
{
    def_id def = scenario_def(s, kind, name);
    int count = 0;

    EACH_ENTITY (e, s->world, COMPONENT_IDENTITY)
        count += s->world->identity[slot(e)].def == def;
    return count;
}

int scenario_events(const struct scenario *s, enum event_kind kind)
{
    int count = 0;

    for (int i = 0; i < s->game->stage.event_count; i++)
        count += s->game->stage.events[i].kind == kind;
    return count;
}

const struct view *scenario_view(struct scenario *s)
{
    return viewer_look(s->viewer, &s->game->stage);
}
