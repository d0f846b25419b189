/*
 * A game on a small map drawn in a string, for tests that read like the rulebook.
 *
 *     struct scenario *s = scenario_new("arcade", "#####\n"
 *                                                 "#@.b#\n"
 *                                                 "#####\n", NULL);
 *
 * `#` is wall of hardness 100 (immutable on the border), `.` floor, `+` a door, `>` and `<` stairs
 * and `@` the player. Any other character is the terrain with that token, or else the first such
 * of the ruleset's monsters, awake. Nothing else is on the floor, not even the pet. Any failure
 * fails the test.
 */
#ifndef SUPPORT_GAME_SCENARIO_H
#define SUPPORT_GAME_SCENARIO_H

#include "engine/game.h"
#include "view/viewer.h"

struct scenario {
    struct content content;
    struct atlas atlas;
    struct game *game;
    struct world *world;
    struct viewer *viewer;
    entity player;
};

/* `mod` is YAML to load on top of the built-in content, or NULL. */
struct scenario *scenario_new(const char *rules, const char *drawing, const char *mod);

/* The same with no game yet: fill in the atlas if need be, then call scenario_start. */
struct scenario *scenario_load(const char *mod);
struct scenario *scenario_load_all(const char *const *mods, int count);

/* Starts a game on a drawn map, in place of any earlier one. */
void scenario_draw(struct scenario *s, const char *rules, const char *drawing);

/* Starts an ordinary run on generated floors, in place of any earlier one. */
void scenario_start(struct scenario *s, struct setup setup);

void scenario_free(struct scenario *s);

struct setup scenario_setup(const struct scenario *s, const char *rules, uint64_t seed);
def_id scenario_def(const struct scenario *s, enum def_kind kind, const char *name);

/* Puts a monster, item, trap or feature on a cell. */
entity scenario_put(struct scenario *s, enum def_kind kind, const char *name, int x, int y);

/* Gives `holder` an item, spell, verb, status, deity or (if it is an item) affix. */
entity scenario_give(struct scenario *s, entity holder, enum def_kind kind, const char *name);

/* Brings the pet, to the nearest free cell. */
entity scenario_companion(struct scenario *s);

/* Plays a command, and checks the world's invariants. */
enum refusal scenario_play(struct scenario *s, struct command command);

/* Plays moves as `hjklyubn`, and waits as `.`. None may be refused. */
void scenario_keys(struct scenario *s, const char *keys);

enum refusal scenario_use(struct scenario *s, entity thing, int x, int y);

entity scenario_at(const struct scenario *s, int x, int y);
struct point scenario_where(const struct scenario *s, entity e);
struct creature *scenario_body(struct scenario *s, entity e);
bool scenario_has(const struct scenario *s, entity holder, enum def_kind kind, const char *name);

/* How many entities of a definition there are. */
int scenario_count(const struct scenario *s, enum def_kind kind, const char *name);

/* How many events of a kind the last command gave. */
int scenario_events(const struct scenario *s, enum event_kind kind);

const struct view *scenario_view(struct scenario *s);

#define assert_at(s, e, want_x, want_y)                   \
    do {                                                  \
        assert_int_equal(scenario_where(s, e).x, want_x); \
        assert_int_equal(scenario_where(s, e).y, want_y); \
    } while (0)

#endif
