#include "app/run/state_json.h"

#include "app/options/output.h"

static json_t *source_json(const struct stage *stage, entity monster)
{
    const struct marker *marker = stage_marker(stage, monster);
    const struct conflict *conflict = &stage->atlas->conflict;

    if (marker)
        return json_sprintf("%s:%d", marker->path, marker->line);
    if (stage_is_from_conflict(stage, monster) && conflict->line > 0)
        return json_sprintf("%s:%d", conflict->path, conflict->line);
    return json_null();
}

json_t *monsters_to_json(const struct stage *stage, bool is_private)
{
    const struct world *world = &stage->world;
    json_t *monsters = json_array();

    EACH_ENTITY (e, world, COMPONENT_CREATURE) {
        struct point at = world_where(world, e);

        if (!world_is_alive(world, e) || world->creature[slot(e)].side != SIDE_HOSTILE)
            continue;
        json_array_append_new(
            monsters, json_pack("{ss si si so}", "name", stage_def(stage, e)->name, "x", at.x, "y",
                                at.y, "source", is_private ? json_null() : source_json(stage, e)));
    }
    return monsters;
}

json_t *state_to_json(const struct game *game, const struct view *view, bool is_private)
{
    const struct view_creature *body = &view->player.body;
    json_t *state = json_object();

    json_object_set_new(state, "rules", json_string(view->rules));
    json_object_set_new(state, "seed", output_json_seed(view->seed));
    json_object_set_new(state, "role",
                        view->player.role.def ? json_string(view->player.role.name) : json_null());
    json_object_set_new(state, "difficulty", json_integer(view->difficulty));
    json_object_set_new(state, "floor", json_integer(view->floor));
    json_object_set_new(state, "turn", json_integer(view->turn));
    json_object_set_new(state, "hp", json_integer(body->hp));
    json_object_set_new(state, "max_hp", json_integer(body->max_hp));
    json_object_set_new(state, "x", json_integer(body->at.x));
    json_object_set_new(state, "y", json_integer(body->at.y));
    json_object_set_new(state, "kills", json_integer(view->player.kills));
    json_object_set_new(state, "hash", output_json_hash(game_hash(game)));
    json_object_set_new(state, "outcome", json_string(OUTCOME_WORDS[view->outcome]));
    json_object_set_new(state, "monsters", monsters_to_json(&game->stage, is_private));
    return state;
}
