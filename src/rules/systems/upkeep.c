/* What time does to the player: healing, hunger, experience, and an eye for traps. */
#include <string.h>

#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

enum { NOTICE_RADIUS = 3, NOTICE_CHANCE = 35 };

/* The part of `total` that falls on turn `age`, when all of it is spread evenly over `turns`. */
static int share_of(int total, int age, int turns)
{
    return (int)((int64_t)total * age / turns - (int64_t)total * (age - 1) / turns);
}

void system_regenerate(struct game *game, entity actor)
{
    const struct ruleset *rules = game->stage.rules;
    struct creature *body = creature_of(game, actor);
    int age = world_of(game)->identity[slot(actor)].age;
    bool is_starved = actor == player_of(game) && rules->food > 0 && world_of(game)->run.food == 0;

    if (body->side != SIDE_PLAYER || body->hp == 0 || is_starved)
        return;
    body->hp = min_int(body->max_hp, body->hp + share_of(body->max_hp, age, rules->heal_turns));
    body->mana =
        min_int(body->max_mana, body->mana + share_of(body->max_mana, age, rules->mana_turns));
}

static def_id hunger_status(const struct ruleset *rules, int food)
{
    const struct hunger_level *reached = NULL;

    for (int i = 0; i < rules->hunger.count; i++) {
        const struct hunger_level *level = &rules->hunger.items[i];

        if (food < level->below && (!reached || level->below < reached->below))
            reached = level;
    }
    return reached ? reached->status : 0;
}

void system_hunger(struct game *game, entity actor)
{
    const struct ruleset *rules = game->stage.rules;
    struct world *world = world_of(game);

    world->run.food = max_int(0, world->run.food - 1);

    def_id current = hunger_status(rules, world->run.food);
    for (int i = 0; i < rules->hunger.count; i++) {
        def_id status = rules->hunger.items[i].status;
        entity held = world_find_held(world, actor, status);

        /* Passing to worse hunger is no relief, so only eating is announced. */
        if (held && status != current && current)
            world_remove(world, held);
        else if (held && status != current)
            status_end(game, held);
        else if (!held && status == current)
            status_give(game, actor, (struct dose){.status = status});
    }
}

void system_level_up(struct game *game, entity actor)
{
    int_list levels = game->stage.rules->levels;
    struct creature *body = creature_of(game, actor);

    while (body->hp > 0 && body->level <= levels.count &&
           world_of(game)->run.xp >= levels.items[body->level - 1]) {
        raise_level(game, actor);
        game_emit(game, (struct event){EVENT_LEVELED, actor, .amount = body->level});
    }
}

static bool is_noticed(struct game *game, entity actor, entity trap)
{
    if (stats_has(&game->stage, actor, TRAIT_KEEN))
        return true;
    /* One that gives a warning is found by reading the warning. */
    return !def_has(def_of(game, trap), TRAIT_OMINOUS) &&
           point_distance(cell_of(game, actor), cell_of(game, trap)) <= NOTICE_RADIUS &&
           rng_chance(game_rng(game), NOTICE_CHANCE);
}

void system_search(struct game *game, entity actor)
{
    struct world *world = world_of(game);

    EACH_ENTITY (e, world, COMPONENT_LASTING) {
        struct place *place = &world->place[slot(e)];

        if (!place->hidden || !stage_is_lit(&game->stage, place->at) || !is_noticed(game, actor, e))
            continue;
        place->hidden = false;
        game_emit(game, (struct event){EVENT_NOTICED, actor, .what = def_of(game, e)->id,
                                       .at = place->at});
    }
}

void system_trail(struct game *game, entity actor)
{
    struct world *world = world_of(game);
    const struct creature *body = creature_of(game, actor);

    if (body->hp == 0)
        return;
    memmove(&world->trail[1], &world->trail[0], (TRAIL_LENGTH - 1) * sizeof *world->trail);
    world->trail[0] = (struct footprint){cell_of(game, actor), body->hp, body->mana};
    world->trail_length = min_int(TRAIL_LENGTH, world->trail_length + 1);
}
