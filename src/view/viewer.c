#include "content/purpose.h"
#include "parts.h"
#include "world/aim.h"
#include "world/inventory.h"
#include "world/offers.h"
#include "world/stats.h"

enum { WARNING_DISTANCE = 2 };

struct viewer *viewer_new(struct viewpoint viewpoint)
{
    struct viewer *viewer = memory_new(1, sizeof *viewer);

    viewer->viewpoint = viewpoint;
    return viewer;
}

void viewer_free(struct viewer *viewer)
{
    if (!viewer)
        return;
    for (int i = 0; i < SHELF_COUNT; i++)
        buffer_free(&viewer->shelves[i]);
    arena_free(&viewer->arena);
    free(viewer);
}

static void oracle_describe(const void *source, const struct label *label, struct buffer *out)
{
    describe_label(source, label, out);
}

static bool oracle_aim(const void *source, entity thing, bool is_thrown, struct point at,
                       struct area *area)
{
    const struct stage *stage = source;
    struct point from = world_where(&stage->world, stage->world.run.player);

    if (!world_exists(&stage->world, thing))
        return false;

    const struct power *own = &stage_def(stage, thing)->power;
    struct power power = is_thrown ? aim_thrown(own) : *own;
    if (!aim_allows(stage, &power, from, at))
        return false;
    aim_preview(stage, &power, at, area);
    return true;
}

static int oracle_worst(const void *source, const struct view_creature *foe)
{
    return threat_worst_action(source, foe->label.id, foe->theirs.max_damage);
}

static const struct view_oracle ORACLE = {oracle_describe, oracle_aim, oracle_worst};

static struct view view_of_run(const struct stage *stage)
{
    const struct world *world = &stage->world;
    const struct def *killer = content_def(stage->content, world->run.killer);
    const uint8_t *terrain = world->setup.wizard ? world->map.terrain : world->remembered;

    return (struct view){
        .rules = content_def(stage->content, world->setup.rules)->name,
        .screen = &SCREENS[stage->rules->screen],
        .commands = stage->commands,
        .seed = world->setup.seed,
        .turn = world->run.turn,
        .floor = world->run.floor,
        .floor_count = stage_last_floor(stage),
        .outcome = world->run.outcome,
        .ranked = stage_is_ranked(stage),
        .wizard = world->setup.wizard,
        .foes_pounce = stage_has(stage, MECHANIC_POUNCE),
        .goal = atlas_is_review(stage->atlas) ? stage->rules->review.goal : stage->rules->goal,
        .difficulty = world->setup.difficulty,
        .timer = world->run.timer > 0 ? world->run.timer : -1,
        .timed_out = world->run.waves > 0,
        .killer = killer->name,
        .epitaph = killer->epitaph,
        .path = "",
        .terrain = {world->map.width, world->map.height, terrain},
        .kinds = &stage->content->terrain,
        .lit = stage->sight.lit,
        .sight_radius = stage->rules->sight,
        .room_count = world->map.room_count,
        .theme.name = "",
        .set_piece.name = "",
        .guarded = stage_is_guarded(stage),
        .merge = {.at = NOWHERE, .ours = "", .theirs = ""},
        .stairs_hint = world->run.stairs_hint,
        .has_companion = world_is_alive(world, world->run.companion),
        .order = world->mind[slot(world->run.companion)].order,
        .oracle = &ORACLE,
        .source = stage,
    };
}

static void add_pack(struct viewer *viewer)
{
    const struct world *world = &viewer->stage->world;
    entity by_pack_index[PACK_SIZE] = {0};

    EACH_HELD (e, world, world->run.player)
        if (world_has(world, e, COMPONENT_ITEM))
            by_pack_index[world->item[slot(e)].pack_index] = e;
    for (int i = 0; i < PACK_SIZE; i++) {
        if (by_pack_index[i]) {
            struct view_item item = view_of_item(viewer, by_pack_index[i]);

            SHELVE(viewer, SHELF_PACK, viewer->view.player.pack, item);
        }
    }
}

/* Moves the last of them to where it was learned, so that each keeps its letter in a list. */
static void sort_in(const struct world *world, struct view_skill *skills, int count)
{
    struct view_skill last = skills[count - 1];
    int rank = world->skill[slot(last.label.id)].rank, place = count - 1;

    for (; place > 0 && world->skill[slot(skills[place - 1].label.id)].rank > rank; place--) {
        skills[place] = skills[place - 1];
        skills[place - 1] = last;
    }
}

static void add_skills(struct viewer *viewer)
{
    const struct stage *stage = viewer->stage;
    struct view_player *player = &viewer->view.player;

    EACH_HELD (e, &stage->world, stage->world.run.player) {
        enum def_kind kind = stage_def(stage, e)->kind;

        if (kind == DEF_SPELL) {
            struct view_skill spell = view_of_skill(viewer, e);
            SHELVE(viewer, SHELF_SPELLS, player->spells, spell);
            sort_in(&stage->world, player->spells.items, player->spells.count);
        } else if (kind == DEF_VERB) {
            struct view_skill verb = view_of_skill(viewer, e);
            SHELVE(viewer, SHELF_VERBS, player->verbs, verb);
            sort_in(&stage->world, player->verbs.items, player->verbs.count);
        } else if (kind == DEF_ROLE) {
            player->role = label_of(viewer, e);
        } else if (kind == DEF_DEITY) {
            player->deity = label_of(viewer, e);
            player->prayer_in = inventory_ready_in(stage, e);
        }
    }
}

static void add_player(struct viewer *viewer)
{
    const struct stage *stage = viewer->stage;
    const struct run *run = &stage->world.run;
    const struct creature *body = &stage->world.creature[slot(run->player)];
    int_list levels = stage->rules->levels;
    struct stats stats = viewer->player.stats;

    viewer->view.player = (struct view_player){
        .body = view_of_creature(viewer, run->player),
        .mana = body->mana,
        .max_mana = body->max_mana,
        .level = levels.count > 0 ? body->level : 0,
        .xp = run->xp,
        .next_level = body->level <= levels.count ? levels.items[body->level - 1] : 0,
        .food = run->food,
        .max_food = stage->rules->food,
        .gold = body->gold,
        .kills = run->kills,
        .score = stage_score(stage),
        .attack = stats.attack,
        .armor_class = BASE_ARMOR_CLASS + stats.armor,
        .defense = stats.defense,
        .damage = viewer->player.strike.damage,
        .invulnerable = run->invulnerable,
        .recovers = stage_has(stage, MECHANIC_REST),
        .rooted = stats.traits & BIT(TRAIT_ROOTED),
        .flies = stats.traits & BIT(TRAIT_FLYING),
        .hidden = stage_is_in_cover(stage, run->player),
        .reaches = stats.traits & BIT(TRAIT_REACH),
        .lunges = stats.traits & BIT(TRAIT_LUNGE),
        .push = view_of_knockback(stage),
        .stealth = stage_has(stage, MECHANIC_STEALTH) ? stats_stealth(stage, false) : 0,
        .role = {.name = ""},
        .deity = {.name = ""},
        .favor = run->favor,
    };
    add_pack(viewer);
    add_skills(viewer);
}

/* A warning is given even by a caster that cannot be seen, for the cells that can. */
static void add_danger(struct viewer *viewer, entity caster)
{
    const struct stage *stage = viewer->stage;
    const struct mind *mind = &stage->world.mind[slot(caster)];
    struct area area;

    if (!world_exists(&stage->world, mind->casting))
        return;
    aim_threat(stage, &stage_def(stage, mind->casting)->power, world_where(&stage->world, caster),
               mind->casting_at, &area);
    for (int i = 0; i < area.count; i++)
        if (stage_is_lit(stage, area.cells[i]))
            SHELVE(viewer, SHELF_DANGER, viewer->view.danger, area.cells[i]);
}

/* An insertion sort, which is stable and so the same everywhere. */
static void add_creature(struct viewer *viewer, entity e)
{
    struct view *view = &viewer->view;
    struct view_creature creature = view_of_creature(viewer, e);
    struct point player = view->player.body.at;
    int distance = point_distance_squared(creature.at, player);
    int place = view->creatures.count;

    SHELVE(viewer, SHELF_CREATURES, view->creatures, creature);
    for (; place > 0 &&
           point_distance_squared(view->creatures.items[place - 1].at, player) > distance;
         place--)
        view->creatures.items[place] = view->creatures.items[place - 1];
    view->creatures.items[place] = creature;
}

static void add_merge_marker(struct viewer *viewer, entity marker, bool is_near)
{
    const struct conflict *conflict = &viewer->stage->atlas->conflict;
    struct view_merge *merge = &viewer->view.merge;

    merge->at = viewer->stage->world.place[slot(marker)].at;
    merge->near = is_near;
    merge->torn = viewer->stage->world.identity[slot(marker)].fired > 0;
    merge->real = conflict->path != NULL;
    if (!conflict->path || viewer->viewpoint.is_private)
        return;
    merge->path = conflict->path;
    merge->line = conflict->line;
    merge->ours = conflict->ours;
    merge->theirs = conflict->theirs;
}

static void add_landmark(struct viewer *viewer, entity e)
{
    struct view_feature feature = view_of_feature(viewer, e);

    SHELVE(viewer, SHELF_FEATURES, viewer->view.features, feature);
}

static void add_feature(struct viewer *viewer, entity e)
{
    const struct stage *stage = viewer->stage;
    const struct place *place = &stage->world.place[slot(e)];
    const struct def *def = stage_def(stage, e);
    bool is_near = point_distance(place->at, viewer->view.player.body.at) <= WARNING_DISTANCE;
    struct view_omen omen = {*def->lasting.warning ? def->lasting.warning : def->name, place->at};

    if (def->id == stage->rules->merge_marker)
        add_merge_marker(viewer, e, is_near);
    else if (is_near && def_has(def, TRAIT_OMINOUS))
        SHELVE(viewer, SHELF_OMENS, viewer->view.omens, omen);
    if (place->known || def_has(def, TRAIT_BEACON) || stage->world.setup.wizard)
        add_landmark(viewer, e);
}

static void add_things(struct viewer *viewer)
{
    const struct stage *stage = viewer->stage;
    const struct world *world = &stage->world;
    bool senses_all = world->setup.wizard || viewer->player.stats.traits & BIT(TRAIT_TELEPATHIC);

    for (int index = 1; index < world->slot_count; index++) {
        entity e = world_entity(world, index);

        if (!world->components[index] || world->place[index].at.x < 0)
            continue;
        if (world->components[index] & BIT(COMPONENT_MIND)) {
            add_danger(viewer, e);
            if (senses_all || stage_shows(stage, e))
                add_creature(viewer, e);
            else if (world->creature[index].side == SIDE_PEACEFUL && world->place[index].known)
                add_landmark(viewer, e);
        } else if (stage_def(stage, e)->kind == DEF_ROLE) {
            add_landmark(viewer, e);
        } else if (world->components[index] & BIT(COMPONENT_LASTING)) {
            add_feature(viewer, e);
        } else if (world->components[index] & BIT(COMPONENT_ITEM) &&
                   (world->place[index].known || world->setup.wizard)) {
            struct view_item item = view_of_item(viewer, e);

            SHELVE(viewer, SHELF_ITEMS, viewer->view.items, item);
        }
    }
}

/* A deity is as good as its first answer to prayer. */
static enum purpose offer_purpose(const struct content *content, const struct def *def)
{
    for (int i = 0; i < def->scripts.count && def->kind == DEF_DEITY; i++)
        if (def->scripts.items[i].on == HOOK_PRAY)
            return power_purpose(content,
                                 &(struct power){.effects = def->scripts.items[i].effects});
    return power_purpose(content, &def->power);
}

static void add_offers(struct viewer *viewer)
{
    const struct stage *stage = viewer->stage;
    struct view *view = &viewer->view;
    def_id offers[OFFERS_MAX];
    int count = offer_verbs(stage, offers);

    if (count == 0)
        count = offer_deities(stage, offers);
    for (int i = 0; i < count; i++) {
        const struct def *def = content_def(stage->content, offers[i]);
        struct label offer = label_of_def(def);
        enum purpose purpose = offer_purpose(stage->content, def);

        SHELVE(viewer, SHELF_OFFERS, view->offers, offer);
        SHELVE(viewer, SHELF_OFFER_PURPOSES, view->offer_purposes, purpose);
    }

    view->shopkeeper = view_allows(view, COMMAND_BUY) ? shopkeeper_beside_player(stage) : 0;
    EACH_HELD (e, &stage->world, view->shopkeeper) {
        if (stage_def(stage, e)->kind == DEF_ITEM) {
            struct view_item ware = view_of_item(viewer, e);

            SHELVE(viewer, SHELF_WARES, view->wares, ware);
        }
    }
}

static void add_conjurable(struct viewer *viewer)
{
    const struct content *content = viewer->stage->content;

    for (def_id id = 1; id < content->count; id++) {
        struct label label = label_of_def(content_def(content, id));

        if (!(BIT(content_def(content, id)->kind) &
              (BIT(DEF_RULESET) | BIT(DEF_THEME) | BIT(DEF_SET_PIECE) | BIT(DEF_ROLE) |
               BIT(DEF_ENCOUNTER))))
            SHELVE(viewer, SHELF_CONJURABLE, viewer->view.conjurable, label);
    }
}

const struct view *viewer_look(struct viewer *viewer, const struct stage *stage)
{
    struct view *view = &viewer->view;
    const struct def *killer = content_def(stage->content, stage->world.run.killer);
    bool is_proper = false;

    arena_free(&viewer->arena);
    for (int i = 0; i < SHELF_COUNT; i++)
        buffer_truncate(&viewer->shelves[i], 0);
    viewer->stage = stage;
    viewer->player = stats_fighter(stage, stage->world.run.player);
    *view = view_of_run(stage);
    if (killer->id && killer->kind == DEF_MONSTER)
        view->killer = label_creature_name(viewer, killer->id, &is_proper);

    view_add_floor(viewer);
    add_player(viewer);
    add_things(viewer);
    add_offers(viewer);
    if (view->wizard)
        add_conjurable(viewer);
    view_add_reports(viewer);
    return view;
}
