/* The definitions that floors are made from: terrains, themes and set pieces. */
#ifndef CONTENT_FLOOR_DEFS_H
#define CONTENT_FLOOR_DEFS_H

#include "base/terrain.h"
#include "content/ruleset.h"

/* The code that a terrain grows from. */
enum origin {
    ORIGIN_NONE,
    ORIGIN_COMMENT,
    ORIGIN_STRING,
    ORIGIN_NUMBER,
    ORIGIN_BLOCK,
    ORIGIN_BRANCH,
    ORIGIN_LOOP,
    ORIGIN_RETURN,
    ORIGIN_THROW,
    ORIGIN_CALL,
    ORIGIN_BLANK,
    ORIGIN_COUNT
};

enum flow { FLOW_NONE, FLOW_EAST, FLOW_SOUTH, FLOW_WEST, FLOW_NORTH, FLOW_COUNT };

struct terrain_def {
    uint32_t blocks;
    uint32_t natures;
    int hardness;
    int walk_cost, fly_cost;
    def_id opens_to, key;
    def_id burns_to, melts_to, freezes_to;
    enum flow flows;
    def_id turns_to;

    enum origin from;
    int share; /* of a floor's open cells, in a hundred */
    int spill; /* of that share, in a hundred */
    int least; /* cells */
    int wild;
};

/* A theme's own measure of one terrain. */
struct terrain_bias {
    def_id what;
    int share, wild;
};

struct theme_def {
    enum color wall_color;
    def_id rule; /* a status */
    bool is_dark;
    int loops;
    int doors;
    int aspect;
    LIST_OF(const struct terrain_bias) terrain;
    placement_list scatter;
};

enum { BLUEPRINT_MAX_WIDTH = 40, BLUEPRINT_MAX_HEIGHT = 7 };

/* What one character of a blueprint stands for. */
struct legend_entry {
    uint32_t token;
    def_id terrain;
    int_list things;
};

/* The kind of function that suits a set piece. */
enum setting { SETTING_ANY, SETTING_PRIVATE, SETTING_UNCALLED, SETTING_COUNT };

struct set_piece_def {
    enum setting setting;
    def_id gate;
    def_id key_holder;
    LIST_OF(const char *const) blueprint;
    LIST_OF(const struct legend_entry) legend;
};

extern const char *const ORIGIN_WORDS[];
extern const char *const NATURE_WORDS[];
extern const char *const NATURE_HELP[NATURE_GIVEN_COUNT];

/* Whether a byte of code is of this origin. */
bool origin_matches(enum origin origin, enum syntax syntax);

/* A blueprint's size, and the entry for its cell `at`: NULL for plain floor. */
struct point blueprint_size(const struct set_piece_def *piece);
const struct legend_entry *blueprint_at(const struct set_piece_def *piece, struct point at);

#endif
