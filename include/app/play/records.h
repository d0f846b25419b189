/* What the menus and the end screen list: other runs, scores, trophies and the run's own notes. */
#ifndef APP_PLAY_RECORDS_H
#define APP_PLAY_RECORDS_H

#include "app/play/sitting.h"
#include "ui/ui.h"

/* Zeroed, it is empty and ready. */
struct records {
    struct arena arena;
    struct ui_records lists;
    const char **run_paths; /* beside `lists.runs`, for sitting_resume */
};

/* Replaces the records with those of the sitting's state folder and open run. */
void records_gather(struct records *records, struct sitting *sitting);

void records_free(struct records *records);

#endif
