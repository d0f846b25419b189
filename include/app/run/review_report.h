/* What a review hands back when it is left: the hunks seen and unseen, and the notes. */
#ifndef APP_RUN_REVIEW_REPORT_H
#define APP_RUN_REVIEW_REPORT_H

#include "store/runs/notes.h"

/* Appends nothing for a run that is no review and has no notes, and in private only the counts. */
void review_add_report(struct buffer *out, const struct atlas *atlas, const struct notes *notes,
                       bool is_private);

/* Appends a line that says what the limits left out, if they left out anything. */
void review_add_left_out(struct buffer *out, const struct review *review);

#endif
