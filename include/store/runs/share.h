/* The lines that a player pastes to a colleague. They hold nothing from the repo's code. */
#ifndef STORE_RUNS_SHARE_H
#define STORE_RUNS_SHARE_H

#include "store/runs/run_file.h"

/* Appends a shell command that starts the same game as `file`, from the top of the repo. */
void share_add_command(struct buffer *out, const struct run_file *file, const struct setup *setup,
                       bool is_private);

/* Appends how the run went, and then that command as a line. */
void share_add_lines(struct buffer *out, const struct run_file *file, const struct setup *setup,
                     bool is_private);

#endif
