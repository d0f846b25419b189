/* A real game with the interface over it, as the app would join them. */
#ifndef SUPPORT_GAME_TABLE_H
#define SUPPORT_GAME_TABLE_H

#include "support/game/scenario.h"
#include "ui/ui.h"

struct table {
    struct scenario *scenario;
    struct ui *ui;
    int64_t now;
    struct rng whim; /* for the test's own use */
};

/* Takes the scenario, which has started. `settings` may be NULL. */
struct table table_over(struct scenario *scenario, const struct ui_settings *settings);
void table_close(struct table *table);

/* Plays a request's command. Any other request is left undone. */
void table_carry_out(struct table *table, struct request request);

/* Each carries out what follows, to the end of any macro. Keys are written as for --keys. */
void table_give(struct table *table, struct input input);
void table_press(struct table *table, const char *keys);

bool table_shows(struct table *table, const char *text);

#endif
