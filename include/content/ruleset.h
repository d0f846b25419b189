/* A whole game as data: its numbers, and the systems that it is made of. */
#ifndef CONTENT_RULESET_H
#define CONTENT_RULESET_H

#include "content/script.h"
#include "content/vocabulary.h"

enum { RULESET_MAX_SYSTEMS = 32 }; /* in each phase */

/* What the floor generator is asked for. */
struct layout {
    int width, height;
    int depth; /* of the tree of splits */
    int room_min_width, room_max_width;
    int room_min_height, room_max_height;
    int loops;
    int doors; /* in a hundred doorways */
    bool walls;
    bool up_stairs;
    bool is_themed;
    int_list passes; /* if empty, those of a plain floor */
};

/* Things that are scattered over floors. */
struct placement {
    def_id what;
    struct dice count;
    int per_floor;
    int_list floors;
    int patch;
    int on; /* an enum origin */
};

typedef LIST_OF(const struct placement) placement_list;

struct hunger_level {
    int below;
    def_id status;
};

enum { WAYS_MAX = 2, DIFFICULTY_MAX = 4 };

/* One of the ways down from a floor. */
struct route_def {
    const char *danger;
    int threat;
    def_id prize;
};

/* What one level of difficulty adds to those below it. */
struct difficulty {
    const char *name, *description;
    def_id foes, hero; /* statuses */
    int timer;
    placement_list scatter;
};

/* What differs when the floors are a walk through a change. */
struct review_rules {
    const char *goal;
    int_list foes;
    int rooms_per_foe;
    int stake, death_cost;
    int_list systems[PHASE_COUNT]; /* where empty, the ruleset's own */
};

struct ruleset {
    def_id hero;
    def_id companion;
    def_id roster;
    bool guests;
    enum screen_style screen;
    int floors;
    enum file_choice files;
    int sight;
    struct layout map;

    int monsters, monsters_per_floor;
    int_list threat;
    int_list marker_monsters; /* by enum marker_kind */
    int asleep;
    int veterancy;
    placement_list scatter;
    def_id merge_marker;
    int_list merge_monsters;
    def_id grave;
    def_id fix_reward;
    def_id flame;
    int affixed;

    int composed;
    LIST_OF(const struct route_def) routes;
    LIST_OF(const struct difficulty) difficulties;
    const char *goal;
    struct review_rules review;

    int timer, wave_turns;
    def_id wave;
    bool is_fair;
    int worst_blow;
    int notice, notice_asleep;
    int awakening;
    int critical;
    int_list levels;
    int level_hp, level_mana;
    int heal_turns, mana_turns;
    int food;
    LIST_OF(const struct hunger_level) hunger;
    int verbs;
    int prayer_turns;
    int resale;
    int win_bonus;

    int_list systems[PHASE_COUNT];
};

#endif
