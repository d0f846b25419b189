/* The viewer's insides, and the parts that a view is put together from. */
#ifndef VIEW_PARTS_H
#define VIEW_PARTS_H

#include <string.h>

#include "view/viewer.h"
#include "world/stats.h"

enum shelf {
    SHELF_ROOMS,
    SHELF_PORTALS,
    SHELF_ROUTES,
    SHELF_DIFFICULTIES,
    SHELF_DANGER,
    SHELF_OMENS,
    SHELF_PACK,
    SHELF_SPELLS,
    SHELF_VERBS,
    SHELF_CREATURES,
    SHELF_ITEMS,
    SHELF_FEATURES,
    SHELF_OFFERS,
    SHELF_OFFER_PURPOSES,
    SHELF_WARES,
    SHELF_CONJURABLE,
    SHELF_REPORTS,
    SHELF_TRACE,
    SHELF_COUNT
};

struct viewer {
    struct viewpoint viewpoint;
    const struct stage *stage;
    struct view view;
    struct fighter player;              /* as of the current view */
    struct arena arena;                 /* the current view's text and small lists */
    struct buffer shelves[SHELF_COUNT]; /* its long lists, whose memory is kept from view to view */
};

/* Appends `value` to one of the view's lists, which lives on `shelf`. */
#define SHELVE(viewer, shelf, list, value)                                                        \
    do {                                                                                          \
        memcpy(buffer_extend(&(viewer)->shelves[shelf], sizeof(value)), &(value), sizeof(value)); \
        (list).items = (void *)(viewer)->shelves[shelf].bytes;                                    \
        (list).count++;                                                                           \
    } while (0)

static inline const struct word *primitive_of(const struct content *content,
                                              const struct effect *effect)
{
    return lexicon_word(&content->vocabulary->lexicons[LEXICON_PRIMITIVES], effect->primitive);
}

/* labels.c */

struct label label_of_def(const struct def *def);
struct label label_of(struct viewer *viewer, entity e);

/* What a creature of this definition is called, and whether that is a proper name. */
const char *label_creature_name(struct viewer *viewer, def_id id, bool *is_proper);

/* NULL if there is none, or if the repo is private. */
const struct marker *label_marker(const struct viewer *viewer, entity e);

/* floor.c */

void view_add_floor(struct viewer *viewer);

/* things.c */

struct view_creature view_of_creature(struct viewer *viewer, entity e);
struct view_item view_of_item(struct viewer *viewer, entity e);
struct view_skill view_of_skill(struct viewer *viewer, entity e);
int view_of_knockback(const struct stage *stage);
struct view_feature view_of_feature(struct viewer *viewer, entity e);

/* threat.c */

/* `blow` is the most that the foe's plain hit does. */
int threat_worst_action(const struct stage *stage, entity foe, int blow);

/* reports.c */

void view_add_reports(struct viewer *viewer);

/* describe.c */

void describe_label(const struct stage *stage, const struct label *label, struct buffer *out);

/* phrases.c: content in words. `self` is what to call the one who has the thing. */

void phrase_natures(struct buffer *out, uint32_t natures);
void phrase_stats(struct buffer *out, const struct stats *stats);
void phrase_traits(struct buffer *out, const struct stats *stats);
void phrase_power(struct buffer *out, const struct content *content, const struct power *power,
                  const char *self);
void phrase_scripts(struct buffer *out, const struct content *content, const struct def *def,
                    const char *self, int potency);

#endif
