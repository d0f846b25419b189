/* Makes entities from definitions. */
#include "content/draw.h"
#include "rules/acts/acts.h"
#include "world/inventory.h"
#include "world/timeline.h"

enum { SPEED_STEP = 10, NEAR_LIMIT = 4 };

static int roll_speed(struct game *game, const struct monster_def *monster)
{
    int steps = (monster->top_speed - monster->speed) / SPEED_STEP;

    return steps > 0 ? monster->speed + SPEED_STEP * rng_between(game_rng(game), 0, steps)
                     : monster->speed;
}

static entity make_body(struct game *game, const struct def *def, enum side side)
{
    entity e = world_create(world_of(game), def->id);

    if (!e)
        return 0;
    world_attach(world_of(game), e, COMPONENT_CREATURE);

    struct creature *body = creature_of(game, e);
    body->side = side;
    body->hp = body->max_hp = def->monster.hp;
    body->mana = body->max_mana = def->monster.mana;
    body->worth = def->monster.experience;
    body->speed = roll_speed(game, &def->monster);
    return e;
}

static void give_item(struct game *game, entity creature, def_id def)
{
    entity item = make_item(game, def);
    enum item_kind kind = content_def(game->stage.content, def)->item.kind;

    if (!item)
        return;
    if (creature != player_of(game)) {
        world_give(world_of(game), item, creature);
    } else if (pack_has_room(game, item)) {
        world_remove(world_of(game),
                     inventory_first(&game->stage, item, DEF_AFFIX)); /* a kit is plain */
        item_of(game, item)->equipped =
            item_kind_is_equipment(kind) && !inventory_worn(&game->stage, creature, kind);
        pack_add(game, item);
    } else {
        world_remove(world_of(game), item);
    }
}

void outfit(struct game *game, entity creature, int_list carries)
{
    const struct content *content = game->stage.content;
    int floor = max_int(1, world_of(game)->run.floor);

    for (int i = 0; i < carries.count; i++) {
        const struct def *def =
            content_def(content, draw_loot(content, game_rng(game), floor, carries.items[i]));

        /* Where there is no pack, loot would go off as it was stepped on. */
        if (def->kind == DEF_ITEM && stage_allows(&game->stage, COMMAND_PICK_UP))
            give_item(game, creature, def->id);
        else if (def->kind == DEF_STATUS)
            status_give(game, creature, (struct dose){.status = def->id});
        else if (def->kind == DEF_VERB ||
                 (def->kind == DEF_SPELL && floor >= def->rarity.first_floor))
            make_held(game, def->id, creature);
    }
}

/* Whether it comes from a budget or a spawner, the same monster is tougher on a deeper floor. */
static void add_veterancy(struct game *game, entity e)
{
    struct creature *body = creature_of(game, e);
    int depth = world_of(game)->run.floor - def_of(game, e)->rarity.first_floor;

    if (game->stage.rules->veterancy == 0 || atlas_is_review(game->stage.atlas))
        return;
    body->level = clamp_int(1 + depth, 1, LEVEL_MAX);

    int percent = 100 + game->stage.rules->veterancy * (body->level - 1);
    body->hp = body->max_hp = min_int(AMOUNT_MAX, body->max_hp * percent / 100);
    body->worth = min_int(AMOUNT_MAX, body->worth * percent / 100);
}

static void add_difficulty(struct game *game, entity creature)
{
    for (int i = 0; i < world_of(game)->setup.difficulty; i++) {
        const struct difficulty *level = &game->stage.rules->difficulties.items[i];
        def_id status = creature == player_of(game) ? level->hero : level->foes;

        if (status)
            status_give(game, creature, (struct dose){.status = status});
    }
}

/*
 * One that appears in play waits a full turn, so that it is seen before it strikes. On a new floor
 * each acts right after the player, but for the slow, who would else act twice running.
 */
static int first_delay(struct game *game, entity e)
{
    if (!game->is_building)
        return delay_behind_player(game);
    return max_int(0, stats_delay(&game->stage, e) - TICKS_PER_TURN);
}

static entity make_monster(struct game *game, def_id id, struct point at, bool is_foe)
{
    const struct def *def = content_def(game->stage.content, id);
    entity e = make_body(game, def, def_has(def, TRAIT_PEACEFUL) ? SIDE_PEACEFUL : SIDE_HOSTILE);

    if (!e)
        return 0;
    world_attach(world_of(game), e, COMPONENT_MIND);
    world_put(world_of(game), e, at);
    if (id != game->stage.rules->companion && is_foe)
        add_veterancy(game, e);
    outfit(game, e, def->monster.carries);
    if (is_foe)
        add_difficulty(game, e);
    if (creature_of(game, e)->speed > 0)
        timeline_add(world_of(game), e, first_delay(game, e));
    game_emit(game, (struct event){EVENT_SPAWNED, .target = e});
    return e;
}

entity make_creature(struct game *game, def_id id, struct point at)
{
    return make_monster(game, id, at, true);
}

void raise_level(struct game *game, entity creature)
{
    const struct ruleset *rules = game->stage.rules;
    struct creature *body = creature_of(game, creature);

    body->level++;
    body->max_hp = min_int(AMOUNT_MAX, body->max_hp + rules->level_hp);
    body->hp = min_int(body->max_hp, body->hp + rules->level_hp);
    body->max_mana = min_int(AMOUNT_MAX, body->max_mana + rules->level_mana);
    body->mana = min_int(body->max_mana, body->mana + rules->level_mana);
}

entity make_friend(struct game *game, def_id def, struct point near)
{
    enum { ARRIVAL_DISTANCE = 3 };
    struct point at = cell_near(game, near, ARRIVAL_DISTANCE, cell_is_free);
    entity e = def && at.x >= 0 ? make_monster(game, def, at, false) : 0;

    if (!e)
        return 0;
    creature_of(game, e)->side = SIDE_PLAYER;
    while (creature_of(game, e)->level < creature_of(game, player_of(game))->level)
        raise_level(game, e);
    return e;
}

entity make_player(struct game *game)
{
    struct run *run = &world_of(game)->run;

    run->player =
        make_body(game, content_def(game->stage.content, game->stage.rules->hero), SIDE_PLAYER);
    run->food = game->stage.rules->food;
    outfit(game, run->player, def_of(game, run->player)->monster.carries);
    add_difficulty(game, run->player);
    return run->player;
}

static bool affix_fits(const struct def *def, const void *item_def)
{
    return def->kind == DEF_AFFIX && def->fits & BIT(((const struct def *)item_def)->item.kind);
}

bool make_affix(struct game *game, entity item)
{
    int floor = max_int(1, world_of(game)->run.floor);
    def_id affix =
        draw_def(game->stage.content, game_rng(game), floor, affix_fits, def_of(game, item));
    entity old = inventory_first(&game->stage, item, DEF_AFFIX);

    if (!affix || !make_held(game, affix, item))
        return false;
    world_remove(world_of(game), old);
    return true;
}

entity make_item(struct game *game, def_id id)
{
    const struct item_def *def = &content_def(game->stage.content, id)->item;
    entity e = world_create(world_of(game), id);

    if (!e)
        return 0;
    world_attach(world_of(game), e, COMPONENT_ITEM);
    item_of(game, e)->count =
        item_kind_is_equipment(def->kind) ? 1 : dice_roll(game_rng(game), def->count);

    bool is_found = world_of(game)->run.floor > 0;
    if (is_found && item_kind_is_equipment(def->kind) &&
        rng_chance(game_rng(game), game->stage.rules->affixed))
        make_affix(game, e);
    return e;
}

entity make_feature(struct game *game, def_id id, struct point at, int turns)
{
    struct world *world = world_of(game);
    const struct def *def = content_def(game->stage.content, id);
    entity e = world_create(world, id);

    if (!e)
        return 0;
    world_attach(world, e, COMPONENT_LASTING);
    world_put(world, e, at);
    world->place[slot(e)].hidden = def->lasting.hidden;
    world->lasting[slot(e)].turns = turns > 0 ? turns : def->lasting.turns;
    if (world->lasting[slot(e)].turns > 0 || def->hooks & BIT(HOOK_TICK))
        timeline_add(world, e, TICKS_PER_TURN);
    return e;
}

static int next_rank(const struct world *world, entity holder)
{
    int rank = 0;

    EACH_HELD (e, world, holder)
        if (world_has(world, e, COMPONENT_SKILL))
            rank = max_int(rank, world->skill[slot(e)].rank + 1);
    return min_int(rank, AMOUNT_MAX);
}

entity make_held(struct game *game, def_id def, entity holder)
{
    struct world *world = world_of(game);
    entity e = world_create(world, def);

    if (!e)
        return 0;
    if (def_of(game, e)->kind != DEF_AFFIX) {
        world_attach(world, e, COMPONENT_SKILL);
        world->skill[slot(e)].rank = next_rank(world, holder);
    }
    world_give(world, e, holder);
    return e;
}

bool teach(struct game *game, entity pupil, def_id skill)
{
    if (!skill || world_find_held(world_of(game), pupil, skill) || !make_held(game, skill, pupil))
        return false;
    EACH_HELD (e, world_of(game), pupil)
        if (def_of(game, e)->kind == DEF_VERB && def_of(game, e)->power.upgrade == skill)
            world_remove(world_of(game), e);
    game_emit(game, (struct event){EVENT_LEARNED, .target = pupil, .what = skill});
    return true;
}

bool convert(struct game *game, entity follower, def_id faith)
{
    enum { FIRST_FAVOR = 10 };
    struct world *world = world_of(game);
    entity former = inventory_first(&game->stage, follower, DEF_DEITY);
    entity deity = world_find_held(world, follower, faith) ? 0 : make_held(game, faith, follower);

    if (!deity)
        return false;
    /* A convert starts from nothing, and keeps the wait and the count of limited gifts. */
    if (former) {
        world->skill[slot(deity)] = world->skill[slot(former)];
        world->identity[slot(deity)].fired = world->identity[slot(former)].fired;
        if (world_has(world, former, COMPONENT_SCRIPT_RUNS)) {
            world_attach(world, deity, COMPONENT_SCRIPT_RUNS);
            world->script_runs[slot(deity)] = world->script_runs[slot(former)];
        }
    }
    world->run.favor = former ? 0 : FIRST_FAVOR;
    world_remove(world, former);
    game_emit(game, (struct event){EVENT_WORSHIPPED, follower, .what = faith});
    return true;
}

entity make_near(struct game *game, def_id what, struct point at)
{
    const struct content *content = game->stage.content;
    const struct def *def =
        content_def(content, draw_loot(content, game_rng(game), world_of(game)->run.floor, what));
    struct point cell =
        cell_near(game, at, NEAR_LIMIT, def->kind == DEF_MONSTER ? cell_is_free : cell_is_bare);

    if (!def->id || cell.x < 0)
        return 0;
    if (def->kind == DEF_MONSTER)
        return make_creature(game, def->id, cell);
    if (def->kind == DEF_TRAP || def->kind == DEF_FEATURE)
        return make_feature(game, def->id, cell, 0);

    entity item = def->kind == DEF_ITEM ? make_item(game, def->id) : 0;
    if (item)
        world_put(world_of(game), item, cell);
    return item;
}
