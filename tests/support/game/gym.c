#include "support/game/gym.h"

static const char CONTENT[] =
    "rulesets:\n"
    "  - {name: gym, like: quest, hero: Athlete, roster: gym, guests: false, veterancy: 0,\n"
    "     heal_turns: 9999, mana_turns: 9999, critical: 2, levels: [100, 200], level_hp: 5,\n"
    "     level_mana: 2, food: 1000, prayer_turns: 10, resale: 50, companion: Pup, affixed: 0,\n"
    "     map: {themed: false}, timer: 9999,\n"
    "     hunger: [{below: 100, status: Hungry}, {below: 1, status: Starving}]}\n"
    "monsters:\n"
    "  - {name: Athlete, hp: 20, mana: 10, damage: 2, weight: 0}\n"
    "  - {name: Pup, hp: 9, damage: 1, attack: 30, traits: [smart], weight: 0}\n"
    "  - {name: Dummy, token: D, hp: 50, speed: 0, rulesets: [gym]}\n"
    "  - {name: Brute, token: B, hp: 50, damage: 3, attack: 30, rulesets: [gym], weight: 0}\n";

struct scenario *gym_new(const char *drawing, const char *mod)
{
    return gym_new_with(drawing, mod, NULL);
}

struct scenario *gym_new_with(const char *drawing, const char *mod, const char *later_mod)
{
    struct scenario *s = scenario_load_all((const char *const[]){CONTENT, mod, later_mod},
                                           1 + (mod != NULL) + (later_mod != NULL));

    scenario_draw(s, "gym", drawing);
    return s;
}

void gym_load_die(struct scenario *s, int roll)
{
    struct rng *play = &s->world->run.rng;

    for (struct rng next = *play; rng_die(&next, 20) != roll;)
        *play = next;
}

enum refusal gym_do(struct scenario *s, enum command_kind kind, entity thing, int choice)
{
    return scenario_play(s, (struct command){kind, NOWHERE, thing, choice});
}
