/* Puts stats, powers and scripts into words, so that a description cannot drift from its data. */
#include <string.h>

#include "base/text.h"
#include "parts.h"

/* What the holes of one effect's phrase are filled from. */
struct wording {
    const struct content *content;
    const struct effect *effect;
    const char *self, *other;
    int potency;    /* of the status whose script it is */
    bool same_whom; /* the effect before it was done to the same */
};

static void capitalize(struct buffer *out, size_t at)
{
    if (at < out->size && out->bytes[at] >= 'a' && out->bytes[at] <= 'z')
        out->bytes[at] = (char)(out->bytes[at] - 'a' + 'A');
}

static void end_sentence(struct buffer *out, size_t start)
{
    capitalize(out, start);
    if (out->size > start)
        buffer_add_text(out, ".\n");
}

static void separate(struct buffer *out, size_t start, const char *separator)
{
    if (out->size > start)
        buffer_add_text(out, separator);
}

void phrase_stats(struct buffer *out, const struct stats *stats)
{
    const struct {
        int value;
        const char *name;
    } parts[] = {
        {stats->attack, " to hit"},   {stats->power, " damage"}, {stats->armor, " armour class"},
        {stats->defense, " defence"}, {stats->haste, "% speed"},
    };
    size_t start = out->size;

    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].value == 0)
            continue;
        separate(out, start, ", ");
        buffer_printf(out, "%+d%s", parts[i].value, parts[i].name);
    }
    end_sentence(out, start);
}

void phrase_traits(struct buffer *out, const struct stats *stats)
{
    size_t start = out->size;

    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (stats->traits & BIT(trait)) {
            separate(out, start, "; ");
            buffer_add_text(out, TRAIT_HELP[trait]);
        }
    }
    for (int element = 0; element < ELEMENT_COUNT; element++) {
        if ((stats->immune | stats->vulnerable) & BIT(element)) {
            separate(out, start, "; ");
            buffer_printf(out,
                          stats->immune & BIT(element) ? "immune to %s" : "takes double from %s",
                          ELEMENT_WORDS[element]);
        }
    }
    end_sentence(out, start);
}

void phrase_natures(struct buffer *out, uint32_t natures)
{
    size_t start = out->size;

    /* That routes avoid a hazard goes without saying. */
    for (int nature = NATURE_HAZARD + 1; nature < NATURE_GIVEN_COUNT; nature++) {
        if (natures & BIT(nature)) {
            separate(out, start, "; ");
            buffer_add_text(out, NATURE_HELP[nature]);
        }
    }
    end_sentence(out, start);
}

static void add_who(struct buffer *out, const struct wording *wording)
{
    static const char *const GROUPS[REACH_COUNT] = {
        [REACH_NEAR] = "all", [REACH_FOES] = "foes", [REACH_ALLIES] = "allies"};
    const struct effect *effect = wording->effect;

    if (wording->same_whom &&
        (GROUPS[effect->to] || (effect->to == REACH_OTHER && wording->other != wording->self)))
        buffer_add_text(out, "them");
    else if (effect->to == REACH_ROW)
        buffer_add_text(out, "all others in its row");
    else if (GROUPS[effect->to])
        buffer_printf(out, "%s within %d", GROUPS[effect->to], effect->radius);
    else
        buffer_add_text(out, effect->to == REACH_SELF ? wording->self : wording->other);
}

static void add_where(struct buffer *out, const struct wording *wording)
{
    if (wording->effect->to == REACH_ROW)
        buffer_add_text(out, "along its row");
    else if (reach_is_group(wording->effect->to))
        buffer_printf(out, "within %d", wording->effect->radius);
}

static void add_amount(struct buffer *out, const struct wording *wording)
{
    static const char *const BASES[BASIS_COUNT] = {"", "% of its potency", "% of the damage",
                                                   "% of max HP"};
    const struct effect *effect = wording->effect;

    if (effect->of == BASIS_POTENCY && effect->amount.count == 0)
        buffer_printf(out, "%d", (effect->amount.bonus * wording->potency + 99) / 100);
    else
        buffer_printf(out, "%s%s",
                      dice_max(effect->amount) == 0 ? "1" : dice_format(effect->amount).text,
                      BASES[effect->of]);
    if (effect->per_floor > 0)
        buffer_printf(out, " (+%d a floor)", effect->per_floor);
}

static void add_signed_amount(struct buffer *out, const struct wording *wording)
{
    if (dice_min(wording->effect->amount) >= 0)
        buffer_add_text(out, "+");
    add_amount(out, wording);
}

static void add_element(struct buffer *out, const struct wording *wording)
{
    if (wording->effect->element != ELEMENT_PHYSICAL)
        buffer_add_text(out, ELEMENT_WORDS[wording->effect->element]);
}

static void add_status(struct buffer *out, const struct wording *wording)
{
    const struct effect *effect = wording->effect;

    buffer_add_text(out, effect->status ? content_def(wording->content, effect->status)->name
                                        : "all ills");
}

static void add_what(struct buffer *out, const struct wording *wording)
{
    const struct effect *effect = wording->effect;
    bool wants_spell = primitive_of(wording->content, effect)->what_kinds == BIT(DEF_SPELL);

    buffer_add_text(out, effect->what  ? content_def(wording->content, effect->what)->name
                         : wants_spell ? "a new spell"
                                       : "random monster");
}

static void add_turns(struct buffer *out, const struct wording *wording)
{
    const struct effect *effect = wording->effect;
    const struct def *lasting =
        content_def(wording->content, effect->status ? effect->status : effect->what);
    bool has_time =
        lasting->kind == DEF_STATUS || lasting->kind == DEF_FEATURE || lasting->kind == DEF_TRAP;
    int turns = effect->turns > 0 || !has_time ? effect->turns : lasting->lasting.turns;

    if (turns > 0)
        buffer_printf(out, "for %d turn%s", turns, text_plural(turns));
}

static const struct {
    const char *name;
    void (*fill)(struct buffer *out, const struct wording *wording);
} HOLES[] = {
    {"{who}", add_who},         {"{where}", add_where},
    {"{amount}", add_amount},   {"{+amount}", add_signed_amount},
    {"{element}", add_element}, {"{status}", add_status},
    {"{what}", add_what},       {"{turns}", add_turns},
};

/* Fills the hole that `phrase` starts with, or copies a character. Returns the rest. */
static const char *add_next(struct buffer *out, const char *phrase, const struct wording *wording)
{
    for (int i = 0; i < COUNT_OF(HOLES); i++) {
        size_t before = out->size;

        if (!text_starts_with(phrase, HOLES[i].name))
            continue;
        HOLES[i].fill(out, wording);
        if (out->size == before && before > 0)
            buffer_truncate(out, before - 1); /* the space that led up to nothing */
        return phrase + strlen(HOLES[i].name);
    }
    buffer_add(out, phrase, 1);
    return phrase + 1;
}

static bool is_same_whom(const struct content *content, const struct effect *before,
                         const struct effect *effect)
{
    return before->to == effect->to && before->radius == effect->radius &&
           strstr(primitive_of(content, before)->phrase, "{who}");
}

/* The rest of a phrase without what would read badly after the hole just filled. */
static const char *tidy_after(struct buffer *out, const char *hole, const char *rest,
                              const struct wording *wording)
{
    const struct effect *effect = wording->effect;
    bool is_own =
        effect->to == REACH_SELF || (effect->to == REACH_OTHER && wording->other == wording->self);
    bool is_one = effect->of == BASIS_NONE && effect->per_floor == 0 &&
                  dice_min(effect->amount) == 1 && dice_max(effect->amount) == 1;

    if (text_starts_with(hole, "{who} (") && is_own)
        return strchr(rest, ')') + 1; /* an aside about other targets */
    if (is_one &&
        (text_starts_with(hole, "{amount} turns") || text_starts_with(hole, "{amount} cells"))) {
        buffer_add(out, rest, strlen(" turn"));
        return rest + strlen(" turns");
    }
    return rest;
}

/* A gift of less than nothing is told as a cost. */
static void add_effect(struct buffer *out, struct wording wording)
{
    const char *phrase = primitive_of(wording.content, wording.effect)->phrase;
    struct effect effect = *wording.effect;

    if (text_starts_with(phrase, "gives {who} {amount}") && effect.amount.count == 0 &&
        effect.amount.bonus < 0 && effect.per_floor == 0) {
        buffer_add_text(out, "costs");
        phrase += strlen("gives");
        effect.amount.bonus *= -1;
    }
    wording.effect = &effect;
    while (*phrase)
        phrase = tidy_after(out, phrase, add_next(out, phrase, &wording), &wording);
}

static bool is_same_deed(const struct effect *a, const struct effect *b)
{
    return a->primitive == b->primitive && a->amount.count == b->amount.count &&
           a->amount.sides == b->amount.sides && a->amount.bonus == b->amount.bonus &&
           a->of == b->of && a->per_floor == b->per_floor && a->element == b->element &&
           a->status == b->status && a->what == b->what && a->turns == b->turns &&
           a->radius == b->radius;
}

/* Whether the second would be told in the very words of the first. */
static bool reads_alike(const struct content *content, const struct effect *a,
                        const struct effect *b)
{
    bool tells_reach = strstr(primitive_of(content, a)->phrase, "{who}") || reach_is_group(a->to) ||
                       reach_is_group(b->to);

    return is_same_deed(a, b) && (a->to == b->to || !tells_reach);
}

/* Effects in a row that read alike are told once, with a count if they fall on the same place. */
static void add_effects(struct buffer *out, effect_list effects, struct wording wording)
{
    for (int i = 0, next; i < effects.count; i = next) {
        const struct effect *effect = &effects.items[i];
        int times = 0;

        for (next = i;
             next < effects.count && reads_alike(wording.content, effect, &effects.items[next]);
             next++)
            times += effects.items[next].to == effect->to;
        if (i > 0)
            buffer_add_text(out, next == effects.count ? ", and " : ", ");
        wording.same_whom = i > 0 && is_same_whom(wording.content, effect - 1, effect);
        wording.effect = effect;
        add_effect(out, wording);
        if (times > 1)
            buffer_printf(out, " (x%d)", times);
    }
}

static bool names_own_radius(const struct power *power)
{
    for (int i = 0; i < power->effects.count; i++)
        if (power->effects.items[i].to == REACH_OTHER)
            return false;
    return true;
}

static void add_aim(struct buffer *out, const struct power *power)
{
    static const char *const AIMS[AIM_COUNT] = {
        [AIM_BOLT] = "a bolt", [AIM_BEAM] = "a line", [AIM_PLACE] = "any cell"};
    size_t start = out->size;

    if (power->aim != AIM_SELF)
        buffer_printf(out, "%s, range %d", AIMS[power->aim], power->range);
    if (power->radius > 0 && power->aim != AIM_BEAM && !names_own_radius(power)) {
        separate(out, start, ", ");
        buffer_printf(out, "radius %d", power->radius);
    }
    separate(out, start, ": ");
}

void phrase_power(struct buffer *out, const struct content *content, const struct power *power,
                  const char *self)
{
    bool is_area = power->radius > 0 || power->aim == AIM_BEAM;
    const char *other = is_area ? "all there" : power->aim == AIM_SELF ? self : "the target";
    size_t start = out->size;

    if (power->effects.count == 0)
        return;
    add_aim(out, power);
    add_effects(out, power->effects,
                (struct wording){.content = content, .self = self, .other = other});
    end_sentence(out, start);
}

static const char *other_in(const struct def *def, enum hook hook, const char *self)
{
    const uint32_t dealt = BIT(HOOK_HIT) | BIT(HOOK_CRITICAL) | BIT(HOOK_MISS) | BIT(HOOK_KILL) |
                           BIT(HOOK_WAKE) | BIT(HOOK_BUY) | BIT(HOOK_STEAL);
    const uint32_t suffered = BIT(HOOK_STRUCK) | BIT(HOOK_DODGE) | BIT(HOOK_HURT) | BIT(HOOK_DEATH);

    if (def->kind == DEF_FEATURE || def->kind == DEF_TRAP || def->kind == DEF_TERRAIN)
        return "whoever is there";
    return dealt & BIT(hook) ? "the target" : suffered & BIT(hook) ? "the attacker" : self;
}

/* A condition's phrase has at most one hole, for its argument. */
static void add_conditions(struct buffer *out, const struct content *content, test_list tests,
                           const char *lead)
{
    for (int i = 0; i < tests.count; i++) {
        const struct test *test = &tests.items[i];
        const char *phrase =
            lexicon_word(&content->vocabulary->lexicons[LEXICON_CONDITIONS], test->condition)
                ->phrase;
        const char *hole = phrase + strcspn(phrase, "{");

        buffer_printf(out, "%s%.*s", lead, (int)(hole - phrase), phrase);
        if (!*hole)
            continue;
        if (test->what)
            buffer_add_text(out, content_def(content, test->what)->name);
        else
            buffer_printf(out, "%d", test->amount);
        buffer_add_text(out, strchr(hole, '}') + 1);
    }
}

static void add_occasion(struct buffer *out, const struct content *content,
                         const struct script *script, bool is_terrain)
{
    bool is_periodic = script->on == HOOK_TURN || script->on == HOOK_TICK;

    if (script->every > 1 && is_periodic)
        buffer_printf(out, "every %d turns", script->every);
    else if (is_terrain && script->on == HOOK_STRUCK)
        buffer_add_text(out, "when someone is pushed into it");
    else if (is_terrain && script->on == HOOK_SPAWN)
        buffer_add_text(out, "as it forms");
    else if (is_terrain && script->on == HOOK_USE)
        buffer_add_text(out, "on opening");
    else
        buffer_add_text(out, HOOK_HELP[script->on]);
    if (script->every > 1 && !is_periodic)
        buffer_printf(out, ", one turn in %d", script->every);
    add_conditions(out, content, script->when, ", if ");
    add_conditions(out, content, script->unless, ", unless ");
    if (script->chance < 100)
        buffer_printf(out, " (%d%%)", script->chance);
    if (script->limit == 1)
        buffer_add_text(out, ", once");
    else if (script->limit > 1)
        buffer_printf(out, ", up to %d times", script->limit);
}

static bool is_unconditional(const struct script *script)
{
    return script->when.count == 0 && script->unless.count == 0 && script->chance >= 100 &&
           script->limit == 0 && script->every <= 1;
}

/* Whether two scripts differ in nothing but their occasion, and so can share a sentence. */
static bool do_the_same(const struct def *def, const struct script *a, const struct script *b,
                        const char *self)
{
    if (!is_unconditional(a) || !is_unconditional(b) || a->on == b->on ||
        a->effects.count != b->effects.count ||
        strcmp(other_in(def, a->on, self), other_in(def, b->on, self)) != 0)
        return false;
    for (int i = 0; i < a->effects.count; i++)
        if (!is_same_deed(&a->effects.items[i], &b->effects.items[i]) ||
            a->effects.items[i].to != b->effects.items[i].to)
            return false;
    return true;
}

void phrase_scripts(struct buffer *out, const struct content *content, const struct def *def,
                    const char *self, int potency)
{
    size_t start = out->size;

    for (int i = 0; i < def->scripts.count; i++) {
        const struct script *script = &def->scripts.items[i];

        if (script->effects.count == 0)
            continue;
        separate(out, start, ", or ");
        add_occasion(out, content, script, def->kind == DEF_TERRAIN);
        if (i + 1 < def->scripts.count && do_the_same(def, script, script + 1, self))
            continue;
        buffer_add_text(out, ": ");
        add_effects(out, script->effects,
                    (struct wording){content, NULL, self, other_in(def, script->on, self),
                                     .potency = potency});
        end_sentence(out, start);
        start = out->size;
    }
}
