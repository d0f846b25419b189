/* The player's pack and purse: stacks, places and gold. */
#include "rules/acts/acts.h"
#include "world/inventory.h"

static bool is_stackable(enum item_kind kind)
{
    return kind == ITEM_POTION || kind == ITEM_SCROLL || kind == ITEM_FOOD;
}

static entity stack_for(struct game *game, entity item)
{
    const struct def *def = def_of(game, item);

    return is_stackable(def->item.kind) ? world_find_held(world_of(game), player_of(game), def->id)
                                        : 0;
}

/* The lowest place not in use, or PACK_SIZE. */
static int free_pack_index(struct game *game)
{
    uint32_t used = 0;
    int index = 0;

    EACH_HELD (e, world_of(game), player_of(game))
        if (world_has(world_of(game), e, COMPONENT_ITEM))
            used |= BIT(item_of(game, e)->pack_index);
    while (used & BIT(index))
        index++;
    return index;
}

bool pack_has_room(struct game *game, entity item)
{
    return def_of(game, item)->item.kind == ITEM_GOLD || stack_for(game, item) ||
           free_pack_index(game) < PACK_SIZE;
}

void pack_add(struct game *game, entity item)
{
    struct world *world = world_of(game);
    int count = item_of(game, item)->count;
    entity stack = stack_for(game, item);

    if (def_of(game, item)->item.kind == ITEM_GOLD) {
        purse_add(game, player_of(game), count);
        world_remove(world, item);
    } else if (stack) {
        item_of(game, stack)->count = min_int(AMOUNT_MAX, item_of(game, stack)->count + count);
        world_remove(world, item);
    } else {
        item_of(game, item)->pack_index = free_pack_index(game);
        world->identity[slot(item)].parent = 0;
        world_give(world, item, player_of(game));
    }
}

void pack_pick_up(struct game *game, entity item)
{
    const struct def *def = def_of(game, item);
    int count = item_of(game, item)->count;

    if (def->item.kind == ITEM_GOLD)
        game_emit(game, (struct event){EVENT_GOLD, .target = player_of(game), .what = def->id,
                                       .amount = count});
    else
        game_emit(game,
                  (struct event){EVENT_PICKED_UP, player_of(game), .what = def->id, .item = item});
    pack_add(game, item);
}

entity pack_take_one(struct game *game, entity item)
{
    struct item *stack = item_of(game, item);

    if (!is_stackable(def_of(game, item)->item.kind) || stack->count <= 1) {
        stack->equipped = false;
        world_put(world_of(game), item, NOWHERE);
        return item;
    }

    entity one = make_item(game, def_of(game, item)->id);
    if (one) {
        item_of(game, one)->count = 1;
        stack->count--;
    }
    return one;
}

void pack_consume(struct game *game, entity item)
{
    struct item *state = item_of(game, item);

    if (item_kind_is_equipment(def_of(game, item)->item.kind))
        return;
    /* An empty wand is kept: it can be recharged. */
    state->count = max_int(0, state->count - 1);
    if (state->count == 0 && def_of(game, item)->item.kind != ITEM_WAND)
        world_remove(world_of(game), item);
}

bool pack_holds(struct game *game, entity holder, entity item)
{
    const struct world *world = world_of(game);

    return holder && world_has(world, item, COMPONENT_ITEM) &&
           world->place[slot(item)].holder == holder;
}

void purse_add(struct game *game, entity creature, int gold)
{
    struct creature *body = creature_of(game, creature);

    body->gold = clamp_int(body->gold + gold, 0, TALLY_MAX);
}
