/* The layouts that RLG327 files have had, as one table for the reader and the writer. */
#ifndef STORE_RLG327_LAYOUT_H
#define STORE_RLG327_LAYOUT_H

#include "store/rlg327/rlg327.h"

#define RLG327_NAME "RLG327"

/* Terms in order of time. The first files name none. */
#define SPRING(year) (2 * (year))
#define FALL(year) (2 * (year) + 1)
enum { NO_TERM = 0 };

struct rlg327_layout {
    int first_term, last_term;
    int width, height;      /* of the map, border included */
    const char *room_bytes; /* their order: "xywh" */
    bool omits_border;
    bool has_player;
    bool has_counts; /* rooms and both kinds of stairs, each counted; else rooms to the end */
};

/* Of the layouts that share a term, the reader tries each in turn. */
enum { RLG327_LAYOUT_COUNT = 7 };
extern const struct rlg327_layout RLG327_LAYOUTS[RLG327_LAYOUT_COUNT];

/* The cells whose hardness the file holds. */
struct rect rlg327_stored_cells(const struct rlg327_layout *layout);

/* The order of the bytes of one item of `list`. */
const char *rlg327_item_bytes(const struct rlg327_layout *layout, enum rlg327_list list);

/* The member of `place` that one letter of such an order stands for. */
int *rlg327_member(struct rect *place, char letter);

/* A dungeon of immutable rock with no rooms, for rlg327_free. */
struct rlg327 *rlg327_new(const struct rlg327_layout *layout, const char *marker);

void rlg327_add_place(struct rlg327 *dungeon, enum rlg327_list list, struct rect place);

#endif
