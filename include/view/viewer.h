/* Turns a stage into what the player knows of it. */
#ifndef VIEW_VIEWER_H
#define VIEW_VIEWER_H

#include "world/stage.h"

/* What changes how a game is shown, and never how it plays. The viewer borrows the text. */
struct viewpoint {
    bool is_private;            /* no code, path or name from the repo */
    const char *companion_name; /* NULL for its definition's */
    uint32_t companion_glyph;   /* 0 for its definition's */
};

/* Owns the memory of one view at a time. viewer_free frees it. */
struct viewer *viewer_new(struct viewpoint viewpoint);
void viewer_free(struct viewer *viewer);

/* The view of `stage`, which is good until the stage changes or the viewer is used again. */
const struct view *viewer_look(struct viewer *viewer, const struct stage *stage);

#endif
