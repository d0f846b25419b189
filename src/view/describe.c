/* What the look and inventory screens say of a thing: its flavour, then its real numbers. */
#include "base/text.h"
#include "parts.h"
#include "world/inventory.h"
#include "world/stats.h"

static void describe_bearing(struct buffer *out, const struct stage *stage, const struct def *def,
                             const char *self)
{
    phrase_stats(out, &def->stats);
    phrase_traits(out, &def->stats);
    phrase_scripts(out, stage->content, def, self, 0);
}

static void describe_status(struct buffer *out, const struct stage *stage, const struct def *def,
                            int potency)
{
    phrase_stats(out, &def->stats);
    phrase_traits(out, &def->stats);
    phrase_scripts(out, stage->content, def, "its bearer",
                   potency > 0 ? potency : def->lasting.potency);
}

static void explain_status(struct buffer *out, const struct stage *stage, const struct def *def,
                           int potency)
{
    size_t start = out->size;

    if (!def->id)
        return;
    buffer_printf(out, "%s: ", def->name);

    size_t named = out->size;
    describe_status(out, stage, def, potency);
    if (out->size == named)
        buffer_truncate(out, start);
}

static bool gives_status(const struct content *content, const struct effect *effect)
{
    return effect->status && primitive_of(content, effect)->purpose != PURPOSE_CURE;
}

/* Whether an effect gives a status, and no earlier one of the definition's has given the same. */
static bool is_first_to_give(const struct content *content, const struct def *def,
                             const struct effect *effect)
{
    for (int list = -1; effect->status && list < def->scripts.count; list++) {
        effect_list effects = list < 0 ? def->power.effects : def->scripts.items[list].effects;

        for (int i = 0; i < effects.count; i++)
            if (effects.items[i].status == effect->status &&
                gives_status(content, &effects.items[i]))
                return &effects.items[i] == effect;
    }
    return false;
}

/* A status is only a name until it is explained. */
static void explain_statuses(struct buffer *out, const struct stage *stage, const struct def *def)
{
    for (int list = -1; list < def->scripts.count; list++) {
        effect_list effects = list < 0 ? def->power.effects : def->scripts.items[list].effects;

        for (int i = 0; i < effects.count; i++) {
            const struct def *status = content_def(stage->content, effects.items[i].status);

            if (is_first_to_give(stage->content, def, &effects.items[i]))
                explain_status(out, stage, status, dice_mean(effects.items[i].amount));
        }
    }
}

static void describe_attack(struct buffer *out, const struct stage *stage, entity e)
{
    const struct monster_def *monster = &stage_def(stage, e)->monster;
    struct strike strike = stats_strike(stage, e);
    struct stats stats = stats_of(stage, e);

    if (!(stage->commands & BIT(COMMAND_ATTACK))) {
        buffer_add_text(out, "Kills whatever it steps on. ");
    } else if (dice_max(strike.damage) > 0 && monster->attack_range > 0) {
        buffer_printf(out, "Damage %s", dice_format(strike.damage).text);
        if (strike.element != ELEMENT_PHYSICAL)
            buffer_printf(out, " %s", ELEMENT_WORDS[strike.element]);
        if (stage_has(stage, MECHANIC_DICE))
            buffer_printf(out, ", %+d to hit", stats.attack);
        if (monster->attack_range > 1)
            buffer_printf(out, ", range %d", monster->attack_range);
        buffer_add_text(out, ". ");
    }
    if (stage_has(stage, MECHANIC_DICE))
        buffer_printf(out, "Armour class %d. ", BASE_ARMOR_CLASS + stats.armor);
    if (stage_has(stage, MECHANIC_DICE) && stats.defense != 0)
        buffer_printf(out, "Defence %d. ", stats.defense);
}

static void describe_pace(struct buffer *out, const struct stage *stage, entity e)
{
    static const char *const MOVEMENTS[MOVEMENT_COUNT] = {
        "", ", never diagonally", ", only diagonally", ", only sideways", ""};
    enum movement movement = stage_def(stage, e)->monster.movement;
    int speed = stats_speed(stage, e);

    if (speed == 0 || movement == MOVEMENT_STATIONARY)
        buffer_add_text(out, "Never moves.\n");
    else
        buffer_printf(out, "Speed %d%%%s.\n", speed, MOVEMENTS[movement]);
}

static void describe_held(struct buffer *out, const struct stage *stage, entity held)
{
    const struct def *def = stage_def(stage, held);

    if (def->kind == DEF_SPELL && stage_has(stage, MECHANIC_SPELLS)) {
        buffer_printf(out, "Casts %s%s. ", def->name,
                      def->power.windup ? ", after a turn's warning" : "");
        phrase_power(out, stage->content, &def->power, "itself");
        if (def->power.casts > 0)
            buffer_printf(out, "Casts left: %d.\n",
                          def->power.casts - stage->world.identity[slot(held)].fired);
    } else if (def->kind == DEF_STATUS && stage->world.lasting[slot(held)].turns == 0) {
        explain_status(out, stage, def, stage->world.lasting[slot(held)].potency);
    }
}

static void describe_abilities(struct buffer *out, const struct stage *stage,
                               const struct monster_def *monster)
{
    for (int i = 0; i < monster->abilities.count; i++) {
        const struct def *status = content_def(stage->content, monster->abilities.items[i]);
        int turns = status->lasting.turns;

        buffer_printf(out, "Its hits inflict %s (%d%%)", status->name, monster->ability_chance);
        if (turns > 0)
            buffer_printf(out, " for %d turn%s", turns, text_plural(turns));
        buffer_add_text(out, ".\n");
        explain_status(out, stage, status, 0);
    }
}

static void describe_creature(struct buffer *out, const struct stage *stage, entity e)
{
    const struct def *def = stage_def(stage, e);

    describe_attack(out, stage, e);
    describe_pace(out, stage, e);
    phrase_traits(out, &def->stats);
    if (e == stage->world.run.player)
        return;
    if (stage_has(stage, MECHANIC_ABILITIES))
        describe_abilities(out, stage, &def->monster);
    if (stage_has(stage, MECHANIC_SCRIPTS))
        phrase_scripts(out, stage->content, def, "itself", 0);
    EACH_HELD (held, &stage->world, e)
        describe_held(out, stage, held);
}

static void describe_item_state(struct buffer *out, const struct stage *stage, entity e)
{
    const struct item *item = &stage->world.item[slot(e)];
    enum item_kind kind = stage_def(stage, e)->item.kind;
    entity affix = inventory_first(stage, e, DEF_AFFIX);

    if (item->enchantment > 0)
        buffer_printf(out, "Enchanted: +%d %s.\n", item->enchantment,
                      kind == ITEM_WEAPON ? "to hit and damage" : "armour class");
    if (kind == ITEM_WAND)
        buffer_printf(out, "Charges left: %d.\n", item->count);
    if (affix) {
        buffer_printf(out, "Of %s: ", stage_def(stage, affix)->name);
        describe_bearing(out, stage, stage_def(stage, affix), "you");
        explain_statuses(out, stage, stage_def(stage, affix));
    }
}

static void describe_item(struct buffer *out, const struct stage *stage, const struct def *def)
{
    if (dice_max(def->damage) > 0) {
        bool is_plain = def->element == ELEMENT_PHYSICAL;

        buffer_printf(out, "Damage %s%s%s.\n", dice_format(def->damage).text, is_plain ? "" : " ",
                      is_plain ? "" : ELEMENT_WORDS[def->element]);
    }
    describe_bearing(out, stage, def, "you");
}

static void describe_terrain(struct buffer *out, const struct stage *stage, const struct def *def)
{
    static const char *const BLOCKS[1 << BLOCK_COUNT] = {
        NULL,    "walking, but not sight or shots",  "sight",           "walking and sight",
        "shots", "walking and shots, but not sight", "sight and shots", "walking, sight and shots"};
    const struct terrain_def *terrain = &def->terrain;

    bool is_gate = terrain->opens_to && terrain->blocks & BIT(BLOCK_WALKING);

    if (is_gate && terrain->key)
        buffer_printf(out, "Walk into it with the %s to open it.\n",
                      content_def(stage->content, terrain->key)->name);
    else if (is_gate)
        buffer_printf(out, "Walk into it to get through, in %d turn%s.\n", terrain->walk_cost,
                      text_plural(terrain->walk_cost));
    else if (terrain->blocks)
        buffer_printf(out, "Blocks %s.\n", BLOCKS[terrain->blocks]);
    phrase_natures(out, terrain->natures);
    if (terrain->walk_cost > 1 && !is_gate)
        buffer_printf(out, "A step into it takes %d turns on foot.\n", terrain->walk_cost);
    if (terrain->fly_cost > 1)
        buffer_printf(out, "Flying into it takes %d turns.\n", terrain->fly_cost);
    if (terrain->burns_to)
        buffer_add_text(out, "It burns.\n");
    if (terrain->melts_to)
        buffer_add_text(out, "Fire melts it.\n");
    if (terrain->freezes_to)
        buffer_add_text(out, "Cold freezes all of it.\n");
    phrase_scripts(out, stage->content, def, "itself", 0);
}

static void describe_role(struct buffer *out, const struct stage *stage, const struct def *def)
{
    int count = def->role.carries.count;

    if (def->role.hp != 0)
        buffer_printf(out, "%+d HP%s", def->role.hp, def->role.mana != 0 ? ", " : ".\n");
    if (def->role.mana != 0)
        buffer_printf(out, "%+d mana.\n", def->role.mana);
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s%s%s", i == 0 ? "Brings " : "",
                      content_def(stage->content, def->role.carries.items[i])->name,
                      i == count - 1 ? ".\n" : ", ");
    describe_bearing(out, stage, def, "you");
}

static void describe_cost(struct buffer *out, const struct power *power)
{
    if (power->cost > 0)
        buffer_printf(out, "Costs %d mana.\n", power->cost);
    if (power->cooldown > 0)
        buffer_printf(out, "Ready again after %d turns.\n", power->cooldown);
}

void describe_label(const struct stage *stage, const struct label *label, struct buffer *out)
{
    const struct def *def =
        content_def(stage->content, clamp_int(label->def, 0, stage->content->count - 1));
    bool exists = world_exists(&stage->world, label->id) && stage_def(stage, label->id) == def;

    if (*def->description)
        buffer_printf(out, "%s\n", def->description);
    phrase_power(out, stage->content, &def->power, "you");
    describe_cost(out, &def->power);

    if (def->kind == DEF_MONSTER && exists)
        describe_creature(out, stage, label->id);
    else if (def->kind == DEF_ITEM)
        describe_item(out, stage, def);
    else if (def->kind == DEF_FEATURE || def->kind == DEF_TRAP)
        phrase_scripts(out, stage->content, def, "itself", 0);
    else if (def->kind == DEF_ROLE)
        describe_role(out, stage, def);
    else if (def->kind == DEF_THEME)
        explain_status(out, stage, content_def(stage->content, def->theme.rule), 0);
    else if (def->kind == DEF_TERRAIN)
        describe_terrain(out, stage, def);
    else if (def->kind == DEF_STATUS)
        describe_status(out, stage, def,
                        exists ? stage->world.lasting[slot(label->id)].potency : 0);
    else
        describe_bearing(out, stage, def, def->kind == DEF_MONSTER ? "itself" : "you");

    if (def->kind == DEF_ITEM && exists)
        describe_item_state(out, stage, label->id);
    if (def->kind != DEF_MONSTER)
        explain_statuses(out, stage, def);
}
