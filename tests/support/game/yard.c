#include "support/game/yard.h"

#include "rules/acts/acts.h"
#include "support/test.h"

static const char CONTENT[] =
    "rulesets: [{name: gym, threat: 0, scatter: [], food: 9000, map: {themed: false}}]\n"
    "statuses: [{name: Wings, traits: [flying]}, {name: Limp, traits: [helpless]}]\n"
    "monsters:\n"
    "- {name: Moth, like: Dummy, token: M, traits: [flying], weight: 0}\n"
    "- {name: Hawk, like: Brute, token: H, traits: [flying]}\n"
    "- {name: Worm, like: Brute, token: W, traits: [tunneling, smart, telepathic]}\n"
    "- {name: Sage, like: Brute, token: S, traits: [smart]}\n"
    "- {name: Bully, like: Brute, token: Y, scripts: [{on: hit, effects: [{do: push, amount: "
    "3}]}]}\n"
    "spells:\n"
    "- {name: Flame, aim: place, range: 12, radius: 0, cost: 0, weight: 0,\n"
    "   effects: [{do: damage, amount: 4, element: fire}]}\n"
    "- {name: Frost, like: Flame, effects: [{do: damage, amount: 4, element: cold}]}\n"
    "- {name: Zap, like: Flame, effects: [{do: damage, amount: 4, element: shock}]}\n"
    "- {name: Gas, like: Flame, effects: [{do: place, what: Code Smell}]}\n"
    "- {name: Snare, like: Flame, effects: [{do: place, what: Web}]}\n"
    "- {name: Shove, like: Flame, effects: [{do: push, amount: 3}]}\n"
    "- {name: Haul, like: Flame, effects: [{do: pull, amount: 3}]}\n";

struct scenario *yard_new(const char *drawing, const char *mod)
{
    return gym_new_with(drawing, CONTENT, mod);
}

void yard_cast(struct scenario *s, const char *spell, int x, int y)
{
    entity known = world_find_held(s->world, s->player, scenario_def(s, DEF_SPELL, spell));

    scenario_use(s, known ? known : scenario_give(s, s->player, DEF_SPELL, spell), x, y);
}

const char *yard_ground(const struct scenario *s, int x, int y)
{
    return stage_ground(&s->game->stage, (struct point){x, y})->name;
}

static enum terrain terrain_named(const struct scenario *s, const char *name)
{
    return content_terrain_number(&s->content, scenario_def(s, DEF_TERRAIN, name));
}

int yard_count_ground(const struct scenario *s, const char *terrain)
{
    const struct map *map = &s->world->map;
    enum terrain wanted = terrain_named(s, terrain);
    int count = 0;

    for (int i = 0; i < map->width * map->height; i++)
        count += map->terrain[i] == wanted;
    return count;
}

void yard_lay(struct scenario *s, const char *terrain, int x, int y)
{
    set_terrain(s->game, (struct point){x, y}, terrain_named(s, terrain));
}

bool yard_is_hurt(struct scenario *s, entity e)
{
    return scenario_body(s, e)->hp < scenario_body(s, e)->max_hp;
}

void yard_wait(struct scenario *s, int turns)
{
    while (turns-- > 0)
        scenario_keys(s, ".");
}
