/* What the parts of the line-by-line interface share. */
#ifndef UI_TEXT_STATE_H
#define UI_TEXT_STATE_H

#include "ui/text/text_mode.h"
#include "ui/travel/macro.h"
#include "ui/words/wording.h"

enum { TEXT_MAX_TOLD = 256 };

struct text_mode {
    struct macro macro;
    int low_health;
    int route;     /* the way down that was last asked for */
    entity asking; /* the item whose choices were listed since the last turn, or 0 */
    bool offered_roles;
    bool is_under_way; /* a macro has begun, and where it ended has not been told */

    /* What the player was last told, so that only changes are. */
    int floor, hp, room;
    struct point at;
    bool knows_stairs, knows_set_piece, is_warned;
    struct alarms alarms;
    terrain_set explained;
    enum terrain underfoot;
    int told_count;
    entity told[TEXT_MAX_TOLD];
};

/* A typed command being carried out. */
struct utterance {
    struct text_mode *mode;
    const struct view *view;
    const char *line;               /* as it was typed */
    const char *object;             /* what followed the verb, or "" */
    const char *target;             /* what followed "at", or "" */
    const struct view_item *asking; /* the item whose choices were last listed, or NULL */
    int variant;                    /* tells apart the verbs that share a function */
    struct buffer *out;
};

/* Something on the map that can be named. */
struct sighting {
    const struct label *label;
    struct point at;
    const struct view_creature *creature; /* or NULL */
    const struct marker *marker;          /* or NULL */
};

/* Creatures, then items, then features. False once `index` is past the last. */
bool text_sighting(const struct view *view, int index, struct sighting *sighting);

/* Appends where a cell lies from the player: "3 north 2 east", "here". */
void text_add_bearing(struct buffer *out, const struct view *view, struct point at);

/* Each of these writes whole lines. */
void text_tell_sighting(const struct view *view, const struct sighting *sighting,
                        struct buffer *out);
void text_tell_label(const struct view *view, const struct label *label, struct buffer *out);
bool text_tell_stairs(const struct view *view, struct buffer *out); /* false if none are known */
void text_tell_room(const struct view *view, struct buffer *out);
void text_tell_ways(const struct view *view, struct buffer *out);
void text_tell_choices(const struct view *view, const struct label *labels, int count,
                       struct buffer *out);
void text_tell_roles(const struct view *view, struct buffer *out);
void text_tell_routes(const struct view *view, struct buffer *out);
void text_tell_offers(const struct view *view, struct buffer *out);
void text_tell_around(const struct view *view, struct buffer *out);
void text_tell_status(const struct view *view, struct buffer *out);
void text_tell_pack(const struct view *view, struct buffer *out);
void text_tell_skills(const struct view *view, struct buffer *out);
void text_tell_wares(const struct view *view, struct buffer *out);
void text_tell_code(const struct view *view, struct buffer *out);
void text_tell_set_piece(const struct view *view, struct buffer *out);

/* Says where each kind in sight is, and what it does unless it is `explained`, which it then is. */
void text_tell_terrain(const struct view *view, terrain_set *explained, struct buffer *out);

/* The nearest cell of a kind, in sight or else remembered, or NOWHERE. Counts those in sight. */
struct point text_nearest_terrain(const struct view *view, enum terrain terrain, int *count);

/* The index of the room that the player is in, or -1. */
int text_room_index(const struct view *view);

/* Where a name may be looked for. */
enum text_scope {
    TEXT_PACK = BIT(0),
    TEXT_SKILLS = BIT(1),
    TEXT_MAP = BIT(2),
    TEXT_WARES = BIT(3),
    TEXT_OFFERS = BIT(4),
    TEXT_CONJURABLE = BIT(5),
    TEXT_CHOICES = BIT(6), /* of the item that is asking */
};

struct named {
    struct sighting sighting;       /* `at` is NOWHERE unless it is on the map */
    const struct view_power *power; /* or NULL */
    int index;                      /* in its list */
};

/*
 * Finds what is called by any part of its name, or by its number in a list. A number after a name
 * picks among namesakes: "bug 2". On failure, says why.
 */
bool text_find(const struct utterance *said, unsigned scopes, const char *name,
               struct named *found);

/* The number that `text` is, up to a thousand; else 0. */
int text_read_number(const char *text);

/* Reads "north", "ne" and the like as a step. */
bool text_read_direction(const char *word, struct point *step);

/* Finds the nearest terrain that has `name` in its own, unless a thing in `scopes` has too. */
bool text_read_terrain(const struct view *view, unsigned scopes, const char *name,
                       struct point *at);

/*
 * Finds a cell by what is on it, its terrain, or a bearing such as "3 north 2 east". On failure,
 * says why.
 */
bool text_find_place(const struct utterance *said, const char *name, struct point *at);

#endif
