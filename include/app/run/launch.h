/* Makes games out of what a save or a replay holds. */
#ifndef APP_RUN_LAUNCH_H
#define APP_RUN_LAUNCH_H

#include "engine/game.h"
#include "store/runs/run_file.h"

/* The built-in content with these mods, for launch_free_content; or NULL. */
struct content *launch_content(const struct edition *edition, const struct source_file *mods,
                               int mod_count, struct error *error);
void launch_free_content(struct content *content);

/* Each returns a game that borrows `content` and the file's atlas, or NULL. */

/* At the first turn of `setup`, on the file's start map if it has one. */
struct game *launch_new(const struct run_file *file, const struct content *content,
                        struct setup setup, const struct profiler *profiler, struct error *error);

/* As launch_new, with the file's own setup. */
struct game *launch_again(const struct run_file *file, const struct content *content,
                          const struct profiler *profiler, struct error *error);

/* Where the file's world stands. */
struct game *launch_saved(const struct run_file *file, const struct content *content,
                          const struct profiler *profiler, struct error *error);

/* Plays one recorded command. False if it is refused, or leads to another state than it did. */
bool launch_step(struct game *game, struct step step);

/* Fills in all of `summary` that the file and its game decide. */
void launch_summarize(const struct run_file *file, const struct game *game,
                      struct run_summary *summary);

#endif
