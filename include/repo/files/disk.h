/* Lists and reads the files of a directory that has no commit to go by. */
#ifndef REPO_FILES_DISK_H
#define REPO_FILES_DISK_H

#include "repo/files/objects.h"

/*
 * Offers the files under `root` to `listing`, within a bound on the entries visited. In a work tree
 * git says which are ignored. Hidden files that are not code are passed over, for they hold
 * secrets.
 */
void disk_list(const char *root, bool is_work_tree, struct listing *listing);

/* As objects_read; but files with no ids are read from disk, where that can be done safely. */
bool files_read(const char *root, const struct candidates *files, file_visitor *visit,
                void *context);

#endif
