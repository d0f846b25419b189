/* What an autosave needs to know of its slot's layout. */
#ifndef STORE_SLOT_FILES_H
#define STORE_SLOT_FILES_H

#include "store/run_file.h"
#include "sys/folder.h"

/* One of a run's files in runs/, such as its ".save" or its ".lock". */
const char *slot_run_path(struct arena *arena, const char *slot, uint64_t id, const char *suffix);

/* One of the slot's folders, the newest file first. One that cannot be read is empty. Free it. */
void slot_list_folder(const char *slot, const char *name, struct folder *folder);

/* Reads a save for its summary. In a slot, a file that is no save at all counts as damaged. */
enum run_file_status slot_peek(const char *path, struct run_summary *summary, struct error *error);

#endif
