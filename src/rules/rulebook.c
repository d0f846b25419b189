/*
 * The names that data files use for the rules' functions. A new one needs only a row here. It must
 * not rely on another, though: an older mod may take one of quest's lists and replace the next.
 */
#include "rules/rulebook.h"

#include "mapgen/mapgen.h"
#include "rules/effects/primitives.h"
#include "rules/populate/populate.h"
#include "rules/systems/systems.h"

#define PLAYER BIT(ACTOR_PLAYER)
#define MONSTERS BIT(ACTOR_MONSTER)
#define CREATURES (PLAYER | MONSTERS)
#define THINGS BIT(ACTOR_THING)

/* clang-format off */
#define NAMED(id, text) .word.name = #id, .word.phrase = (text)
#define SYSTEM(id, text, ...) {NAMED(id, text), .run = system_##id, __VA_ARGS__}
#define TRIGGER(id, text, ...) {NAMED(id, text), .hear = trigger_##id, .events = __VA_ARGS__}
#define PRIMITIVE(id, scope, text, ...) {{#id, .phrase = (text), __VA_ARGS__}, scope, effect_##id}
#define CONDITION(id, text) {{#id, .phrase = (text)}, if_##id}
#define ASKING(id, text, ...) {{#id, .phrase = (text), __VA_ARGS__}, if_##id}
#define DOES(kind) BIT(COMMAND_##kind)
#define ON(kind) EVENT_BIT(EVENT_##kind)
#define BRINGS(mechanic) .mechanics = BIT(MECHANIC_##mechanic)
#define BEFORE(id) .word.goes_before = #id
#define RELIES_ON(id) .word.relies_on = #id
#define WITH(parameter) BIT(PARAMETER_##parameter)

static const struct system FLOOR[] = {
    SYSTEM(stairways, "Adds stairs to a loaded map that has none in reach", .actors = PLAYER),
    SYSTEM(boss, "Places one boss on the last floor, by weight", .actors = PLAYER, BEFORE(uniques)),
    SYSTEM(roles, "Gives the role that was asked for, or sets out all of them", .actors = PLAYER),
    SYSTEM(uniques, "Places one of each unique, and every boss unless `boss` has", .actors = PLAYER),
    SYSTEM(merge_marker, "With `--merge`, places the marker and its monsters", .actors = PLAYER),
    SYSTEM(headcount, "Places `monsters`, and `monsters_per_floor` a floor", .actors = PLAYER),
    SYSTEM(room_count, "Places from one to two monsters for each room", .actors = PLAYER),
    SYSTEM(threat, "Spends the floor's `threat`, first on the repo's markers", .actors = PLAYER),
    SYSTEM(scatter, "Places all that `scatter` lists", .actors = PLAYER),
    SYSTEM(theme, "Gives the player the theme's rule, and places its `scatter`", .actors = PLAYER),
    SYSTEM(set_piece, "Places the things of the floor's set piece", .actors = PLAYER, BRINGS(SET_PIECES)),
    SYSTEM(graves, "Puts a grave by the player for each marker really fixed", .actors = PLAYER),
    SYSTEM(companion, "Brings the pet, at the player's level", .actors = PLAYER),
    SYSTEM(chart, "Makes the whole floor's ground known", .actors = PLAYER),
    SYSTEM(sleepers, "Places a review's `foes`, and the markers that it adds, asleep", .actors = PLAYER),
};

static const struct system INTENTS[] = {
    SYSTEM(helpless, "The helpless lose their turn, and their wind-up", .actors = MONSTERS),
    SYSTEM(sleep, "Sleepers lie still, and may wake if they are seen", .actors = MONSTERS),
    SYSTEM(rally, "An encounter's members stir when one of them hunts", .actors = MONSTERS),
    SYSTEM(watch, "In place of `sleep`: the unaware notice within `notice`, and never farther",
           .actors = MONSTERS, BRINGS(STEALTH)),
    SYSTEM(cower, "The afraid neither shoot nor cast", .actors = MONSTERS, BEFORE(cast)),
    SYSTEM(dodge, "The pet steps off marked cells, and does not stand to be shot",
           .actors = MONSTERS, BEFORE(obey)),
    SYSTEM(notice, "A monster that sees or senses a foe hunts it", .actors = MONSTERS,
           BEFORE(engage)),
    SYSTEM(listen, "A hunter hears the player within 4 cells, unless quiet", .actors = MONSTERS),
    SYSTEM(forget, "Only the smart remember a foe that is out of sight", .actors = MONSTERS),
    SYSTEM(cast, "Monsters cast their spells", .actors = MONSTERS, BRINGS(SPELLS)),
    SYSTEM(erratic, "Half the moves of the erratic are random", .actors = CREATURES),
    SYSTEM(bump, "The player's move into a foe is an attack", .actors = PLAYER),
    SYSTEM(flee, "The afraid run, and skirmishers back off", .actors = MONSTERS),
    SYSTEM(obey, "The pet follows, fights, retreats and obeys", .actors = MONSTERS),
    SYSTEM(engage, "A hunter attacks a foe in its reach", .actors = MONSTERS, BEFORE(pursue)),
    SYSTEM(trace, "A smart hunter follows its foe through a portal", .actors = MONSTERS,
           BEFORE(pursue)),
    SYSTEM(detour, "Any hunter goes round what is in its straight way", .actors = MONSTERS,
           BEFORE(pursue)),
    SYSTEM(pursue, "A hunter heads for where it last knew its foe to be", .actors = MONSTERS,
           BEFORE(wander)),
    SYSTEM(wander, "A monster with nothing to do strolls", .actors = MONSTERS),
};

static const struct system EFFECTS[] = {
    SYSTEM(wait, "Passes a turn", .actors = CREATURES, .commands = DOES(WAIT)),
    SYSTEM(dig, "Tunnellers take 85 hardness off rock; goes before `walk`",
           .actors = CREATURES, .commands = DOES(MOVE), BEFORE(walk), RELIES_ON(walk)),
    SYSTEM(collide, "Whoever enters a cell kills its occupant; goes before `walk`",
           .actors = CREATURES, .commands = DOES(MOVE), BEFORE(walk), RELIES_ON(walk)),
    SYSTEM(thrust, "A step at a foe reaches or lunges, with such a weapon; goes before `walk`",
           .actors = PLAYER, .commands = DOES(MOVE), BEFORE(walk)),
    SYSTEM(unbar, "Walking into a gate opens it; goes before `walk`",
           .actors = PLAYER, .commands = DOES(MOVE), BEFORE(walk), RELIES_ON(walk)),
    SYSTEM(walk, "Steps, opens doors, and swaps with the pet",
           .actors = CREATURES, .commands = DOES(MOVE)),
    SYSTEM(flat_combat, "Attacks always hit, for the attacker's strength or its weapon's mean",
           .actors = CREATURES, .commands = DOES(ATTACK)),
    SYSTEM(d20_combat, "Attacks roll a d20 against armour class, then damage less defence",
           .actors = CREATURES, .commands = DOES(ATTACK), BRINGS(DICE)),
    SYSTEM(stairs, "Takes the stairs, and a verb with them",
           .actors = PLAYER, .commands = DOES(STAIRS)),
    SYSTEM(enter, "Goes through a portal", .actors = CREATURES, .commands = DOES(ENTER)),
    SYSTEM(dive, "Jumps into a pit, to the next floor", .actors = PLAYER, .commands = DOES(DIVE)),
    SYSTEM(pick_up, "Picks up an item", .actors = PLAYER, .commands = DOES(PICK_UP)),
    SYSTEM(fetch, "The pet picks up an item, or hands it over",
           .actors = MONSTERS, .commands = DOES(PICK_UP)),
    SYSTEM(drop, "Drops an item", .actors = PLAYER, .commands = DOES(DROP)),
    SYSTEM(equip, "Puts equipment on or off", .actors = PLAYER, .commands = DOES(EQUIP)),
    SYSTEM(use, "Uses an item, spell or verb", .actors = CREATURES, .commands = DOES(USE)),
    SYSTEM(throw, "Throws a potion", .actors = PLAYER, .commands = DOES(THROW)),
    SYSTEM(shop, "Buys, sells and steals",
           .actors = PLAYER, .commands = DOES(BUY) | DOES(SELL) | DOES(STEAL)),
    SYSTEM(worship, "Takes a deity at an altar", .actors = PLAYER, .commands = DOES(WORSHIP)),
    SYSTEM(pray, "Prays", .actors = PLAYER, .commands = DOES(PRAY)),
    SYSTEM(order, "Gives the pet an order", .actors = PLAYER, .commands = DOES(ORDER)),
    SYSTEM(cheats, "The Konami code, and `--wizard`'s conjuring",
           .actors = PLAYER, .commands = DOES(CHEAT) | DOES(CONJURE)),
    SYSTEM(fix, "A monster whose marker was really fixed dies, and leaves `fix_reward`",
           .actors = PLAYER, .commands = DOES(FIX)),
};

static const struct system CLEANUP[] = {
    SYSTEM(expire, "Counts down statuses and features", .actors = THINGS, RELIES_ON(fade)),
    SYSTEM(hunger, "Uses up food, and keeps the stages of `hunger`", .actors = PLAYER),
    SYSTEM(regenerate, "The player's side regains hit points and mana",
           .actors = CREATURES, BRINGS(REST)),
    SYSTEM(level_up, "Turns XP into `levels`", .actors = PLAYER),
    SYSTEM(search, "The player may notice traps nearby", .actors = PLAYER),
    SYSTEM(timer, "Counts a floor's `timer` down, and sends each `wave`", .actors = PLAYER),
    SYSTEM(trail, "Remembers the player's last turns, for `revert`", .actors = PLAYER),
};

static const struct trigger TRIGGERS[] = {
    TRIGGER(chute, "Stepping on the stairs takes them", ON(MOVED)),
    TRIGGER(sweep, "The player's step strikes every adjacent foe", ON(MOVED)),
    TRIGGER(pounce, "A monster that steps into reach strikes in the same turn", ON(MOVED), BRINGS(POUNCE)),
    TRIGGER(set_timer, "Starts each floor's `timer`", ON(ARRIVED)),
    TRIGGER(take_role, "Stepping on a role takes it", ON(MOVED), BRINGS(ROLES)),
    TRIGGER(consume, "Items that need no aim take effect when stepped on", ON(MOVED)),
    TRIGGER(gather, "Items are picked up as the player steps on them", ON(MOVED) | ON(TELEPORTED)),
    TRIGGER(thing_scripts, "Runs the scripts of the ground and what is on it, and statuses' ticks",
            ON(MOVED) | ON(TELEPORTED) | ON(ACTED) | ON(EXPIRED) | ON(SPRUNG), BEFORE(fade)),
    TRIGGER(creature_scripts, "Runs the scripts of creatures and of all that they bear",
            UINT64_MAX, BRINGS(SCRIPTS), BEFORE(death)),
    TRIGGER(fall, "Whoever is over a pit, and cannot fly, drops",
            ON(MOVED) | ON(TELEPORTED) | ON(ACTED), .word.goes_before = "thing_scripts"),
    TRIGGER(elements, "Fire, cold and shock act on the ground that they strike",
            ON(HIT) | ON(CRITICAL), BRINGS(ELEMENTS)),
    TRIGGER(abilities, "Hits inflict the attacker's `abilities`",
            ON(HIT) | ON(CRITICAL), BRINGS(ABILITIES)),
    TRIGGER(provoke, "Whoever is attacked or robbed wakes, and turns hostile",
            ON(HIT) | ON(CRITICAL) | ON(MISSED) | ON(DAMAGED) | ON(STOLE)),
    TRIGGER(fade, "Removes what has run out; goes after the scripts", ON(EXPIRED)),
    TRIGGER(death, "Removes the fallen; goes after the scripts, which may save them", ON(FELLED),
            .word.is_essential = true),
    TRIGGER(spoils, "Counts kills and XP", ON(DIED)),
    TRIGGER(last_alive, "The player wins by being the last alive", ON(DIED)),
    TRIGGER(respawn, "The fallen player is back at the floor's start, for a review's `death_cost`",
            ON(FELLED), BEFORE(death)),
};

#define FEATURES (BIT(DEF_FEATURE) | BIT(DEF_TRAP))

static const struct primitive PRIMITIVES[] = {
    PRIMITIVE(damage, SCOPE_CREATURE, "deals {amount} {element} damage to {who}",
              .needs = WITH(AMOUNT), .takes = WITH(ELEMENT), .purpose = PURPOSE_HARM),
    PRIMITIVE(heal, SCOPE_CREATURE, "heals {who} for {amount}",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_HEAL),
    PRIMITIVE(mana, SCOPE_CREATURE, "gives {who} {amount} mana",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_MANA),
    PRIMITIVE(drain, SCOPE_CREATURE, "drains {amount} mana from {who}",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_HINDER),
    PRIMITIVE(feed, SCOPE_CREATURE, "gives {who} {amount} turns of food",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_FEED),
    PRIMITIVE(status, SCOPE_CREATURE, "puts {status} on {who} {turns}",
              .needs = WITH(STATUS), .takes = WITH(AMOUNT) | WITH(TURNS), .purpose = PURPOSE_BOOST),
    PRIMITIVE(cure, SCOPE_CREATURE, "rids {who} of {status}",
              .takes = WITH(STATUS), .purpose = PURPOSE_CURE),
    PRIMITIVE(grow, SCOPE_CREATURE, "gives {who} {+amount} max HP",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(empower, SCOPE_CREATURE, "gives {who} {+amount} damage",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(revive, SCOPE_ONCE, "rises again, healed for {amount}", .needs = WITH(AMOUNT)),

    PRIMITIVE(summon, SCOPE_ONCE, "summons {amount} x {what}", .takes = WITH(AMOUNT) | WITH(WHAT),
              .what_kinds = BIT(DEF_MONSTER), .purpose = PURPOSE_BOOST),
    PRIMITIVE(split, SCOPE_CREATURE, "splits {who} in two, sharing its HP", .purpose = PURPOSE_NONE),
    PRIMITIVE(polymorph, SCOPE_CREATURE, "turns {who} (never a boss) into a {what}",
              .takes = WITH(WHAT), .what_kinds = BIT(DEF_MONSTER), .purpose = PURPOSE_HINDER),
    PRIMITIVE(alarm, SCOPE_ONCE, "calls every monster within {amount} cells", .needs = WITH(AMOUNT)),
    PRIMITIVE(remove, SCOPE_ONCE, "ends", .purpose = PURPOSE_NONE),
    PRIMITIVE(stash, SCOPE_CREATURE, "lifts {who} out of play {turns}", .needs = WITH(WHAT),
              .takes = WITH(TURNS), .what_kinds = BIT(DEF_FEATURE), .purpose = PURPOSE_HINDER),
    PRIMITIVE(release, SCOPE_ONCE, "lets out what is stashed in it", .purpose = PURPOSE_NONE),

    PRIMITIVE(teleport, SCOPE_CREATURE, "teleports {who} (never a boss)",
              .purpose = PURPOSE_ESCAPE),
    PRIMITIVE(blink, SCOPE_ONCE, "jumps to that cell", .purpose = PURPOSE_ESCAPE),
    PRIMITIVE(push, SCOPE_CREATURE, "pushes {who} back by {amount}",
              .needs = WITH(AMOUNT), .pushes = true, .purpose = PURPOSE_HINDER),
    PRIMITIVE(pull, SCOPE_CREATURE, "pulls {who} closer by {amount}",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_NONE),
    PRIMITIVE(swap, SCOPE_CREATURE, "trades places with {who}", .purpose = PURPOSE_ESCAPE),
    PRIMITIVE(revert, SCOPE_CREATURE, "gives {who} back the place, HP and mana of 5 turns ago",
              .purpose = PURPOSE_ESCAPE),

    PRIMITIVE(place, SCOPE_CELL, "leaves {what} {where} {turns}",
              .needs = WITH(WHAT), .takes = WITH(TURNS),
              .what_kinds = FEATURES | BIT(DEF_ITEM) | BIT(DEF_LOOT) | BIT(DEF_TERRAIN),
              .purpose = PURPOSE_HINDER),
    PRIMITIVE(ignite, SCOPE_CELL, "spreads {what} to whatever burns {where}",
              .needs = WITH(WHAT), .takes = WITH(TURNS), .what_kinds = FEATURES),
    PRIMITIVE(erupt, SCOPE_ONCE, "covers 5x3 cells in {what}", .needs = WITH(WHAT),
              .takes = WITH(TURNS), .what_kinds = FEATURES, .purpose = PURPOSE_HARM),
    PRIMITIVE(creep, SCOPE_ONCE, "spreads {what} to one more cell", .needs = WITH(WHAT),
              .takes = WITH(TURNS), .what_kinds = FEATURES),
    PRIMITIVE(redden, SCOPE_ONCE, "turns the walls red", .purpose = PURPOSE_NONE),
    PRIMITIVE(dig, SCOPE_ONCE, "bores {amount} cells into rock", .needs = WITH(AMOUNT)),
    PRIMITIVE(map, SCOPE_CREATURE, "shows {who} the whole floor, with its items and traps",
              .purpose = PURPOSE_REVEAL),
    PRIMITIVE(bisect, SCOPE_CREATURE, "halves the area where the stairs can be",
              .purpose = PURPOSE_REVEAL),

    PRIMITIVE(carry, SCOPE_CREATURE, "carries {who} {amount} cells with the flow",
              .needs = WITH(AMOUNT), .carries = true),
    PRIMITIVE(eject, SCOPE_CREATURE, "throws {who} back to the room's door",
              .purpose = PURPOSE_NONE),
    PRIMITIVE(spread, SCOPE_ONCE, "spreads {what} by {amount}, nearby",
              .needs = WITH(WHAT) | WITH(AMOUNT), .what_kinds = BIT(DEF_TERRAIN)),
    PRIMITIVE(outbreak, SCOPE_ONCE, "starts {what} on ground nearby that burns",
              .needs = WITH(WHAT), .takes = WITH(TURNS), .what_kinds = FEATURES),
    PRIMITIVE(withdraw, SCOPE_ONCE, "takes away every {what}, with what lies on the others",
              .needs = WITH(WHAT), .what_kinds = FEATURES),
    PRIMITIVE(recruit, SCOPE_ONCE, "brings {what} to your side, or heals the ally that you have",
              .needs = WITH(WHAT), .what_kinds = BIT(DEF_MONSTER)),

    PRIMITIVE(strew, SCOPE_ONCE, "turns {amount} cells around it to {what}",
              .needs = WITH(WHAT) | WITH(AMOUNT), .what_kinds = BIT(DEF_TERRAIN)),

    PRIMITIVE(study, SCOPE_CREATURE, "teaches {who} one of three spells, as you choose",
              .purpose = PURPOSE_IMPROVE, .choice = CHOICE_SPELL),
    PRIMITIVE(improve, SCOPE_CREATURE, "enchants the gear that you choose by {amount}, or charges a wand",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE, .choice = CHOICE_GEAR),
    PRIMITIVE(enchant, SCOPE_CREATURE, "adds {amount} to the wielded weapon's attack and damage",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(harden, SCOPE_CREATURE, "adds {amount} to the worn armour's class",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(affix, SCOPE_CREATURE, "gives an affix to the first worn thing that has none",
              .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(recharge, SCOPE_CREATURE, "readies all verbs, and adds {amount} to each wand's charges",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(learn, SCOPE_CREATURE, "teaches {who} {what}", .takes = WITH(WHAT),
              .what_kinds = BIT(DEF_SPELL), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(copy, SCOPE_CREATURE, "steals a spell or good status from {who}, to keep",
              .purpose = PURPOSE_HINDER),
    PRIMITIVE(experience, SCOPE_CREATURE, "gives {who} {amount} XP",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(gold, SCOPE_CREATURE, "gives {who} {amount} gold",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_IMPROVE),
    PRIMITIVE(steal, SCOPE_CREATURE, "takes {amount} gold from {who}",
              .needs = WITH(AMOUNT), .purpose = PURPOSE_HINDER),
    PRIMITIVE(favor, SCOPE_ONCE, "{+amount} favour", .needs = WITH(AMOUNT)),
};

#define HELD (BIT(DEF_STATUS) | BIT(DEF_ITEM) | BIT(DEF_SPELL) | BIT(DEF_VERB) | BIT(DEF_DEITY))

static const struct condition CONDITIONS[] = {
    CONDITION(player, "it is the player"),
    CONDITION(hostile, "it is a monster"),
    CONDITION(wounded, "at half health or less"),
    CONDITION(other_wounded, "the other is at half health or less"),
    CONDITION(adjacent, "adjacent"),
    CONDITION(sees_foe, "a foe is in sight"),
    CONDITION(twinned, "its twin or summoner lives"),
    CONDITION(favored, "favour is above 0"),
    CONDITION(devout, "favour is 40 or more"),
    CONDITION(potion, "it is a potion"),
    CONDITION(scroll, "it is a scroll"),
    CONDITION(wand, "it is a wand"),
    CONDITION(verb, "it is a verb"),
    CONDITION(by_blow, "by a plain attack"),
    CONDITION(carried, "it is in a current"),
    ASKING(player_within, "you are in sight, within {amount}", .needs = WITH(AMOUNT)),
    ASKING(phase, "it is in phase {amount}", .needs = WITH(AMOUNT)),
    ASKING(brood, "{amount} or more that it summoned live", .needs = WITH(AMOUNT)),
    ASKING(favor, "favour is {amount} or more", .needs = WITH(AMOUNT)),
    ASKING(health, "at {amount}% health or less", .needs = WITH(AMOUNT)),
    ASKING(within, "the other is within {amount}", .needs = WITH(AMOUNT)),
    ASKING(has, "it has {what}", .needs = WITH(WHAT), .what_kinds = HELD),
    ASKING(other_has, "the other has {what}", .needs = WITH(WHAT), .what_kinds = HELD),
    ASKING(stands_on, "it stands on {what}", .needs = WITH(WHAT), .what_kinds = BIT(DEF_TERRAIN)),
    ASKING(by, "by {what}", .needs = WITH(WHAT)),
};

#define LEXICON(table) {table, sizeof *(table), COUNT_OF(table)}
/* clang-format on */

const struct rulebook RULEBOOK = {
    .vocabulary.lexicons =
        {
            [PHASE_FLOOR] = LEXICON(FLOOR),
            [PHASE_INTENTS] = LEXICON(INTENTS),
            [PHASE_EFFECTS] = LEXICON(EFFECTS),
            [PHASE_CLEANUP] = LEXICON(CLEANUP),
            [PHASE_TRIGGERS] = LEXICON(TRIGGERS),
            [LEXICON_PRIMITIVES] = LEXICON(PRIMITIVES),
            [LEXICON_CONDITIONS] = LEXICON(CONDITIONS),
            [LEXICON_PASSES] = LEXICON(MAPGEN_PASSES),
        },
    .make_map = mapgen_build,
    .make_player = make_player,
    .touch_ground = touch_ground,
};
