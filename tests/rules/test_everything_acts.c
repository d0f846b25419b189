/*
 * Puts every definition through a workout that suits its kind, and fails if any definition, effect
 * primitive, condition or kind of event never acted. New content is covered with no new test.
 */
#include <string.h>

#include "content/draw.h"
#include "rules/acts/acts.h"
#include "rules/rulebook.h"
#include "support/game/gym.h"
#include "support/test.h"
#include "world/stats.h"

#define ARENA                    \
    "########################\n" \
    "#..........###.........#\n" \
    "#..........###.........#\n" \
    "#.@........###.........#\n" \
    "#..........###.........#\n" \
    "#......................#\n" \
    "#..........###........>#\n" \
    "########################\n"

static const char PROPS[] =
    "rulesets: [{name: gym, threat: 0, scatter: [], prayer_turns: 0, levels: [1]}]\n"
    "spells: [{name: Chill, aim: place, range: 9, weight: 0,\n"
    "          effects: [{do: damage, amount: 1, element: cold}]}]\n"
    "items: [{name: Scroll of Old, kind: scroll, weight: 0, effects: [{do: enchant, amount: 1}]}]\n"
    "monsters:\n"
    "- {name: Athlete, hp: 900, mana: 900, damage: 6, attack: 5}\n"
    "- {name: Pup, hp: 400}\n"
    "- {name: Brute, hp: 400, attack: 2, carries: [Spikes]}\n"
    "- {name: Fodder, hp: 1, speed: 0, rulesets: gym, scripts: [{on: death, says: Alas, unless: ["
    "{is: health, amount: -1}, {is: within, amount: -1}, {is: has, what: Haste},"
    "{is: other_has, what: Weak}, {is: stands_on, what: door}, {is: by, what: Fire},"
    "{is: favor, amount: 999}]}]}\n"
    "- {name: Trader, speed: 0, traits: peaceful, carries: [Keyboard, Hoodie]}\n"
    "- {name: Echo, like: Dummy, weight: 0, scripts: [{on: hurt, effects: [{do: heal, to: self, "
    "amount: 9}, {do: damage, to: self, amount: 1}]}]}\n";

enum { MAX_NAMES = 1024, ROUNDS = 40 };

struct tally {
    struct scenario *s;
    struct profiler profiler;
    int builtin_count; /* definitions from this id on are the test's own */
    bool *acted;       /* by definition */
    uint64_t events;
    int name_count;
    const char *names[MAX_NAMES]; /* the very strings that the profiler was given */
};

static bool was_entered(const struct tally *tally, const char *name)
{
    for (int i = 0; i < tally->name_count; i++)
        if (tally->names[i] == name)
            return true;
    return false;
}

static void enter(void *context, const char *name)
{
    struct tally *tally = context;

    if (!was_entered(tally, name) && tally->name_count < MAX_NAMES)
        tally->names[tally->name_count++] = name;
}

static void leave(void *context)
{
    (void)context;
}

static void play(struct tally *tally, enum command_kind kind, int x, int y, entity thing,
                 int choice)
{
    const struct stage *stage = &tally->s->game->stage;

    scenario_play(tally->s, (struct command){kind, {x, y}, thing, choice});
    for (int i = 0; i < stage->event_count; i++) {
        const struct event *event = &stage->events[i];

        tally->events |= EVENT_BIT(event->kind);
        if (event->kind == EVENT_USED || event->kind == EVENT_CAST ||
            event->kind == EVENT_STATUS_GAINED || event->kind == EVENT_GOLD)
            tally->acted[event->what] = true;
        if (event->kind == EVENT_HIT || event->kind == EVENT_CAST)
            tally->acted[event->source_was.def] = true;
    }
}

static void step(struct tally *tally, int dx, int dy)
{
    struct point at = scenario_where(tally->s, tally->s->player);

    play(tally, COMMAND_MOVE, at.x + dx, at.y + dy, 0, 0);
}

static entity use(struct tally *tally, enum def_kind kind, const char *name, int x, int y)
{
    entity thing = scenario_give(tally->s, tally->s->player, kind, name);

    play(tally, COMMAND_USE, x, y, thing, 0);
    return thing;
}

static entity wear(struct tally *tally, const char *name)
{
    entity item = scenario_give(tally->s, tally->s->player, DEF_ITEM, name);

    play(tally, COMMAND_EQUIP, 0, 0, item, 0);
    return item;
}

/* A hurt, hungry, drained player, for whom everything has a use. */
static void begin(struct tally *tally)
{
    struct scenario *s = tally->s;

    scenario_draw(s, "gym", ARENA);
    s->game->profiler = &tally->profiler;
    scenario_body(s, s->player)->hp = 400;
    scenario_body(s, s->player)->mana = 400;
    scenario_body(s, s->player)->gold = 500;
    s->world->run.food = 500;
}

static void fight(struct tally *tally, entity foe)
{
    for (int round = 0; round < ROUNDS && world_is_alive(tally->s->world, foe); round++) {
        struct point at = scenario_where(tally->s, foe);
        struct point way = point_toward(scenario_where(tally->s, tally->s->player), at);

        step(tally, way.x, way.y);
    }
}

/* All that a bearer's or worshipper's scripts can wait for. */
static void live_a_little(struct tally *tally)
{
    struct scenario *s = tally->s;
    entity trader = scenario_put(s, DEF_MONSTER, "Trader", 1, 2);

    play(tally, COMMAND_BUY, 0, 0, world_first_held(s->world, trader), 0);
    play(tally, COMMAND_SELL, 0, 0, scenario_give(s, s->player, DEF_ITEM, "Espresso"), 0);
    play(tally, COMMAND_STEAL, 0, 0, world_first_held(s->world, trader), 0);
    fight(tally, scenario_put(s, DEF_MONSTER, "Fodder", 2, 4));

    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 3, 3);
    entity spark = use(tally, DEF_SPELL, "Spark", 3, 3);
    for (int i = 0; i < 8; i++)
        play(tally, COMMAND_USE, 3, 3, spark, 0);
    use(tally, DEF_ITEM, "Wand of Throttling", 3, 3);
    use(tally, DEF_VERB, "gc", 0, 0);
    use(tally, DEF_ITEM, "Potion of Telemetry", 0, 0);
    use(tally, DEF_ITEM, "Architecture Diagram", 0, 0);
    scenario_body(s, brute)->hp /= 2;
    fight(tally, brute);
    s->world->run.food = 0;
    for (int round = 0; round < ROUNDS; round++)
        step(tally, 0, round % 2 ? 1 : -1);
    for (int favor = -FAVOR_MAX; favor <= FAVOR_MAX; favor += 2 * FAVOR_MAX) {
        s->world->run.favor = favor;
        play(tally, COMMAND_PRAY, 0, 0, 0, 0);
    }
    game_skip_floor(s->game);
}

static bool has_power(const struct def *def)
{
    return def->power.effects.count > 0;
}

static void try_power(struct tally *tally, const struct def *def)
{
    static const struct point AIMS[] = {{3, 3}, {6, 3}, {0, 3}, {7, 5}, {2, 3}};
    struct scenario *s = tally->s;

    for (int i = 0; i < COUNT_OF(AIMS) && !tally->acted[def->id]; i++) {
        begin(tally);
        wear(tally, "Keyboard");
        wear(tally, "Hoodie");
        scenario_body(s, s->player)->mana -= 10;
        scenario_give(s, s->player, DEF_ITEM, "Wand of Flame");
        scenario_give(s, s->player, DEF_STATUS, "Poison");
        scenario_put(s, DEF_MONSTER, "Brute", i == 0 ? 3 : 6, 3);
        scenario_companion(s);
        use(tally, def->kind, def->name, AIMS[i].x, AIMS[i].y);
        for (int round = 0; round < ROUNDS; round++)
            play(tally, COMMAND_WAIT, 0, 0, 0, 0);
    }
}

static bool stats_differ(struct stats a, struct stats b)
{
    return memcmp(&a, &b, sizeof a) != 0;
}

/* Equipment, an affix, a status or a deity. One with no scripts must at least change a number. */
static void try_bearing(struct tally *tally, const struct def *def)
{
    static const char *const CARRIERS[ITEM_KIND_COUNT] = {
        [ITEM_WEAPON] = "Keyboard", [ITEM_ARMOR] = "Hoodie", [ITEM_RING] = "Token Ring"};
    struct scenario *s = tally->s;
    entity holder = 0;

    begin(tally);
    for (int kind = 0; def->kind == DEF_AFFIX && !holder; kind++)
        holder = def->fits & BIT(kind) ? wear(tally, CARRIERS[kind]) : 0;

    struct stats before = stats_of(&s->game->stage, s->player);
    if (def->kind == DEF_ITEM)
        wear(tally, def->name);
    else
        scenario_give(s, holder ? holder : s->player, def->kind, def->name);
    tally->acted[def->id] |=
        stats_differ(before, stats_of(&s->game->stage, s->player)) || dice_max(def->damage) > 0;
    if (def->hooks & BIT(HOOK_DEATH))
        scenario_body(s, s->player)->hp = 1;
    if (def->hooks)
        live_a_little(tally);
}

static void try_monster(struct tally *tally, const struct def *def)
{
    struct scenario *s = tally->s;

    begin(tally);

    entity monster = scenario_put(s, DEF_MONSTER, def->name, 6, 3);
    s->world->identity[slot(monster)].parent = scenario_put(s, DEF_MONSTER, "Dummy", 9, 1);
    if (def_has(def, TRAIT_PEACEFUL))
        scenario_body(s, monster)->side = SIDE_HOSTILE;
    for (int round = 0; round < ROUNDS; round++)
        round < 3 ? step(tally, round < 2, 0) : play(tally, COMMAND_WAIT, 0, 0, 0, 0);
    scenario_body(s, s->player)->hp = 400;
    if (world_is_alive(s->world, monster))
        scenario_body(s, monster)->hp = scenario_body(s, monster)->max_hp = 60;
    fight(tally, monster);
}

/* One with no scripts must at least be shown. */
static void try_feature(struct tally *tally, const struct def *def)
{
    struct scenario *s = tally->s;

    begin(tally);
    scenario_put(s, def->kind, def->name, 3, 3);
    scenario_put(s, def->kind, def->name, 7, 3);
    scenario_put(s, DEF_MONSTER, "Brute", 8, 3);
    tally->acted[def->id] |= scenario_view(s)->features.count == 2;
    step(tally, 1, 0);
    for (int round = 0; round < ROUNDS; round++)
        play(tally, round ? COMMAND_WAIT : COMMAND_WORSHIP, 0, 0, 0, 0);
}

static void try_ruleset(struct tally *tally, const struct def *def)
{
    struct scenario *s = tally->s;

    scenario_start(s, setup_plain(def->id, 1));
    play(tally, COMMAND_WAIT, 0, 0, 0, 0);
    tally->acted[def->id] = s->world->run.turn == 1;
}

static void try_role(struct tally *tally, const struct def *def)
{
    begin(tally);
    world_put(tally->s->world, world_create(tally->s->world, def->id), (struct point){3, 3});
    step(tally, 1, 0);
    tally->acted[def->id] = scenario_view(tally->s)->player.role.def == def->id;
    step(tally, -1, 0);
    live_a_little(tally);
}

/* Beside each kind of terrain, and on it. */
static void try_ground(struct tally *tally, const struct def *rule)
{
    struct scenario *s = tally->s;

    for (int terrain = TERRAIN_BASIC_COUNT; terrain < s->content.terrain.count; terrain++) {
        begin(tally);
        scenario_give(s, s->player, DEF_STATUS, rule->name);
        for (int x = 3; x <= 8; x++)
            set_terrain(s->game, (struct point){x, 3}, (enum terrain)terrain);
        s->world->map.rooms[0].door = (struct point){1, 1};
        play(tally, COMMAND_USE, 8, 3, scenario_give(s, s->player, DEF_SPELL, "Chill"), 0);
        for (int x = 3; x <= 8; x++)
            set_terrain(s->game, (struct point){x, 3}, (enum terrain)terrain);
        step(tally, 1, 0);
        for (int round = 0; round < ROUNDS; round++)
            play(tally, COMMAND_WAIT, 0, 0, 0, 0);
        play(tally, COMMAND_DIVE, 3, 3, 0, 0);
    }
}

static bool is_themes_rule(const struct content *content, const struct def *def)
{
    EACH_DEF (theme, content, DEF_THEME)
        if (theme->theme.rule == def->id)
            return true;
    return false;
}

/* What floors are made of has tests of its own, in tests/terrain and tests/quest. */
static bool is_tried_here(const struct def *def)
{
    return def->kind != DEF_THEME && def->kind != DEF_SET_PIECE && def->kind != DEF_ENCOUNTER;
}

static void try_def(struct tally *tally, const struct def *def)
{
    struct rng rng = rng_stream(1, "loot", 0);

    if (has_power(def)) {
        try_power(tally, def);
    } else if (def->kind == DEF_MONSTER) {
        try_monster(tally, def);
    } else if (def->kind == DEF_TRAP || def->kind == DEF_FEATURE) {
        try_feature(tally, def);
    } else if (is_themes_rule(&tally->s->content, def)) {
        try_ground(tally, def);
    } else if (def->kind == DEF_ROLE) {
        try_role(tally, def);
    } else if (def->kind == DEF_LOOT) {
        tally->acted[def->id] = draw_loot(&tally->s->content, &rng, 1, def->id) != 0;
    } else if (def->kind == DEF_RULESET) {
        try_ruleset(tally, def);
    } else if (def->kind == DEF_ITEM && def->item.kind == ITEM_GOLD) {
        begin(tally);
        scenario_put(tally->s, DEF_ITEM, def->name, 3, 3);
        step(tally, 1, 0);
    } else {
        try_bearing(tally, def);
    }
}

static enum terrain terrain_named(struct scenario *s, const char *name)
{
    int terrain = 0;

    while (strcmp(s->content.terrain.kinds[terrain].name, name) != 0)
        terrain++;
    return (enum terrain)terrain;
}

/* What acts only in its own place: a key at its door, a shell against a pillar, a daze on a foe. */
static void try_tools(struct tally *tally)
{
    struct scenario *s = tally->s;

    begin(tally);
    scenario_give(s, s->player, DEF_ITEM, "Access Token");
    set_terrain(s->game, (struct point){1, 3}, terrain_named(s, "locked door"));
    step(tally, -1, 0);
    tally->acted[scenario_def(s, DEF_ITEM, "Access Token")] = scenario_events(s, EVENT_UNBARRED);

    begin(tally);
    scenario_give(s, scenario_put(s, DEF_MONSTER, "Brute", 3, 3), DEF_STATUS, "Compacted");
    set_terrain(s->game, (struct point){4, 3}, terrain_named(s, "pillar"));
    use(tally, DEF_VERB, "push", 3, 3);
    scenario_give(s, scenario_put(s, DEF_MONSTER, "Brute", 2, 5), DEF_STATUS, "Dazed");
    use(tally, DEF_SPELL, "Spark", 2, 5);
    wear(tally, "Keyboard");
    use(tally, DEF_ITEM, "Scroll of Old", 0, 0);
    play(tally, COMMAND_THROW, 3, 3, scenario_give(s, s->player, DEF_ITEM, "Flask of Hotfix"), 0);
}

/* What no definition of ours leads to by itself. */
static void try_the_rest(struct tally *tally)
{
    struct scenario *s = tally->s;

    try_tools(tally);
    begin(tally);
    scenario_companion(s);
    play(tally, COMMAND_ORDER, 0, 0, 0, ORDER_STAY);
    play(tally, COMMAND_CHEAT, 0, 0, 0, 0);

    scenario_put(s, DEF_TRAP, "Spike Pit", 5, 5);

    entity item = wear(tally, "Review Ring");
    play(tally, COMMAND_EQUIP, 0, 0, item, 0);
    play(tally, COMMAND_DROP, 0, 0, item, 0);
    play(tally, COMMAND_PICK_UP, 0, 0, 0, 0);
    s->world->map.terrain[map_index(&s->world->map, (struct point){1, 3})] = TERRAIN_DOOR;
    step(tally, -1, 0);
    fight(tally, scenario_put(s, DEF_MONSTER, "Echo", 1, 4));
    while (s->world->run.outcome == OUTCOME_PLAYING) {
        world_put(s->world, s->player, map_find(&s->world->map, TERRAIN_STAIRS_DOWN));
        play(tally, COMMAND_STAIRS, 0, 0, 0, 0);
    }
}

static int report_unused_defs(const struct tally *tally)
{
    int idle = 0;

    for (def_id id = 1; id < tally->builtin_count; id++) {
        const struct def *def = content_def(&tally->s->content, id);

        if (!is_tried_here(def) || (def->hooks ? was_entered(tally, def->name) : tally->acted[id]))
            continue;
        print_error("never acted: %s, in %s\n", def->name, DEF_SECTIONS[def->kind]);
        idle++;
    }
    return idle;
}

static int report_unused_words(const struct tally *tally, enum lexicon_kind kind)
{
    const struct lexicon *lexicon = &RULEBOOK.vocabulary.lexicons[kind];
    int idle = 0;

    for (int i = 0; i < lexicon->count; i++) {
        if (!was_entered(tally, lexicon_word(lexicon, i)->name)) {
            print_error("never ran: %s\n", lexicon_word(lexicon, i)->name);
            idle++;
        }
    }
    return idle;
}

static void test_every_definition_primitive_and_event_acts(void **state)
{
    struct scenario *builtin = scenario_load(NULL);
    struct tally tally = {.s = gym_new(ARENA, PROPS),
                          .builtin_count = builtin->content.first_terrain};

    (void)state;
    tally.profiler = (struct profiler){enter, leave, &tally};
    tally.acted = memory_new(tally.s->content.count, sizeof *tally.acted);
    for (def_id id = 1; id < tally.builtin_count; id++)
        if (is_tried_here(content_def(&tally.s->content, id)))
            try_def(&tally, content_def(&tally.s->content, id));
    try_the_rest(&tally);

    int idle = report_unused_defs(&tally) + report_unused_words(&tally, LEXICON_PRIMITIVES) +
               report_unused_words(&tally, LEXICON_CONDITIONS);
    assert_int_equal(idle, 0);

    /* These need a repo or a whole floor: tests/app/test_fix.c and tests/quest give them one. */
    tally.events |= EVENT_BIT(EVENT_FIXED) | EVENT_BIT(EVENT_WAVE);
    tally.events |= EVENT_BIT(EVENT_RESPAWNED); /* and this a review: tests/review */
    assert_int_equal(tally.events, EVENT_BIT(EVENT_KIND_COUNT) - 1);
    free(tally.acted);
    scenario_free(tally.s);
    scenario_free(builtin);
}

static void test_there_is_as_much_content_as_the_game_needs(void **state)
{
    static const int LEAST[DEF_KIND_COUNT] = {
        [DEF_MONSTER] = 30, [DEF_ITEM] = 60, [DEF_AFFIX] = 16, [DEF_SPELL] = 12,
        [DEF_STATUS] = 10,  [DEF_TRAP] = 6,  [DEF_DEITY] = 4,  [DEF_VERB] = 8,
    };
    struct scenario *s = scenario_load(NULL);
    def_id classic = scenario_def(s, DEF_RULESET, "classic");

    (void)state;
    for (int kind = 0; kind < DEF_KIND_COUNT; kind++) {
        int found = 0;

        EACH_DEF (def, &s->content, kind)
            found += def->rarity.weight > 0 || kind == DEF_STATUS || kind == DEF_DEITY;
        EACH_DEF (def, &s->content, kind)
            found -= kind == DEF_MONSTER && def->monster.rulesets.count > 0 &&
                     def->monster.rulesets.items[0] == classic;
        assert_in_range(found, LEAST[kind], s->content.count);
    }
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_definition_primitive_and_event_acts),
        cmocka_unit_test(test_there_is_as_much_content_as_the_game_needs),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
