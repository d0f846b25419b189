/* What an autosave needs to know of its state folder's layout. */
#ifndef STORE_STATE_SAVED_RUN_PATHS_H
#define STORE_STATE_SAVED_RUN_PATHS_H

#include "store/runs/run_file.h"
#include "sys/folder.h"

/* One of a run's files in runs/, such as its ".save" or its ".lock". */
const char *saved_run_path(struct arena *arena, const char *state_dir, uint64_t id,
                           const char *suffix);

/* Lists a subfolder, the newest file first; empty if it cannot be read. Free the list. */
void saved_runs_list_folder(const char *state_dir, const char *name, struct folder *folder);

/* Reads a save for its summary. Here, a file that is no save at all counts as damaged. */
enum run_file_status saved_run_peek(const char *path, struct run_summary *summary,
                                    struct error *error);

#endif
