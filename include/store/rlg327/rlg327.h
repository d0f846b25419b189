/* The dungeon files of RLG327, in every term's layout, to and from bytes. */
#ifndef STORE_RLG327_RLG327_H
#define STORE_RLG327_RLG327_H

#include "base/buffer.h"
#include "base/error.h"
#include "world/map.h"

enum {
    RLG327_MAX_SIZE = 1 << 20, /* for whoever reads the file: far more than any dungeon needs */
    RLG327_MAX_MARKER = 12,
};

enum rlg327_list { RLG327_ROOMS, RLG327_UP_STAIRS, RLG327_DOWN_STAIRS, RLG327_LIST_COUNT };

/* Rooms or stairs, in the file's order. Stairs are one cell large. */
struct rlg327_places {
    int count;
    struct rect *items;
};

/* A dungeon, and what it takes to write it back as it came. */
struct rlg327 {
    struct map map;       /* the file's own terrain; `start` is its player, or NOWHERE */
    struct error repairs; /* one line on what was wrong and has been mended; "" if nothing */
    char marker[RLG327_MAX_MARKER + 1];
    const struct rlg327_layout *layout;
    struct rlg327_places lists[RLG327_LIST_COUNT];
};

/* Whether the bytes claim to be a dungeon file, whether or not they can be read. */
bool rlg327_recognizes(const void *bytes, size_t size);

/* Whether a version follows the marker, as it does not in prose that starts with the same word. */
bool rlg327_has_header(const void *bytes, size_t size);

/*
 * The dungeon in `bytes`, for rlg327_free; or NULL, with the cause and its offset. Its map has a
 * room, or else a start; a start is always on an open cell. It may have no stairs.
 */
struct rlg327 *rlg327_read(const void *bytes, size_t size, struct error *error);

/* `map` as a Spring 2017 dungeon, for rlg327_free. A smaller map is padded with immutable rock. */
struct rlg327 *rlg327_from_map(const struct map *map);

/* Appends the file. One that was read with no repair comes out as the same bytes. */
void rlg327_write(const struct rlg327 *dungeon, struct buffer *out);

/* NULL is fine. */
void rlg327_free(struct rlg327 *dungeon);

#endif
