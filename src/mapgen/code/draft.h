/* A floor of functions while it is being built: what each room is to show, and where. */
#ifndef MAPGEN_CODE_DRAFT_H
#define MAPGEN_CODE_DRAFT_H

#include "mapgen/builder.h"

enum {
    DRAFT_MAX_ROOMS = 9,

    /* With its walls, a room fits the map's part of an 80x24 screen. */
    ROOM_MAX_WIDTH = 56,
    ROOM_MAX_HEIGHT = 18,
};
_Static_assert(DRAFT_MAX_ROOMS *ROOM_MAX_HEIGHT <= MAP_MAX_LINES, "the map lists every line");

/* One row of a room. Columns count from the left of the room's box. */
struct chamber_row {
    int line;        /* an index into the passage, or -1 for a row with no code */
    int text, width; /* the text's first column, and how many it takes */
    int indent;      /* as in the file */
    int left, right; /* the first column of floor, and the one after the last */
    bool is_cut;
    uint8_t syntax[ROOM_MAX_WIDTH]; /* of each cell of the text */
};

/* A room before it has a place: a stretch of one passage, or of code made up to fill in. */
struct chamber {
    int passage;   /* an index into the file's, or -1 */
    bool is_first; /* of its passage */
    int row_count;
    struct chamber_row rows[ROOM_MAX_HEIGHT];
    int width;
};

struct draft {
    int count;
    struct chamber chambers[DRAFT_MAX_ROOMS]; /* related ones are neighbours; as the map's rooms */
    bool has_arena;                           /* as its last room */
    const struct def *set_piece;              /* or NULL */
    int set_piece_room;                       /* or -1 */
    struct point set_piece_at;                /* in that room's box */
};

/* The most that a room may be, and where that allows, the least. */
struct bounds {
    int width, height;
    int least_width, least_height;
};

/* silhouette.c */

/* Cuts a passage into chambers, and returns how many it has. Fills in the one numbered `part`. */
int chamber_cut(struct chamber *chamber, const struct atlas_floor *file, int passage, int part,
                struct bounds bounds);

/* Makes up the shape and syntax of a function, with no text. */
void chamber_invent(struct chamber *chamber, struct rng *rng, struct bounds bounds);

/* Adds bare rows under the code that hold `size` with a margin, and returns where that goes. */
struct point chamber_add_apron(struct chamber *chamber, struct point size);

/* choice.c */

/* Fills the draft with up to `count` chambers, one of them for a set piece if it has one. */
void draft_choose(struct builder *builder, int count, struct bounds bounds);

/* Whether either of two passages calls the other. */
bool passages_are_linked(const struct atlas_floor *file, int a, int b);

/* functions.c */

/* Builds and joins the draft's rooms. False if it found no way to fit them in the map. */
bool draft_lay_out(struct builder *builder);

/* arena.c */

/* The index of the passage that the boss's room shows, or -1. */
int arena_passage(const struct atlas_floor *file);
void arena_make(struct chamber *chamber, const struct builder *builder, struct bounds bounds);

/* hallways.c */

/* Digs the shortest corridor from a room of one wing to a room of the other. */
void hallway_join(struct builder *builder, struct wing one, struct wing other);

/* Gives a set piece's room the one corridor that leads to its gate. */
void hallway_join_gate(struct builder *builder);

static inline bool draft_is_sealed(const struct draft *draft, int room)
{
    return room == draft->set_piece_room && draft->set_piece->set_piece.gate;
}

#endif
