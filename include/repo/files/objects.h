/* Lists a commit's files and reads blobs, from whatever of them this clone holds. */
#ifndef REPO_FILES_OBJECTS_H
#define REPO_FILES_OBJECTS_H

#include "repo/files/listing.h"
#include "repo/files/progress.h"

/* Offers each regular file of `commit` to `listing`. False if some are missing from the clone. */
bool objects_list(const char *root, const char *commit, struct listing *listing,
                  struct progress *progress);

/* Looks up the sizes of `blobs`, and offers each to `listing`. False if some are missing. */
bool objects_measure(const char *root, const struct candidates *blobs, struct listing *listing);

/* Is handed one file's bytes, which last only for the call. */
typedef void file_visitor(void *context, const struct candidate *file, const char *bytes,
                          size_t size);

/* Streams the blobs to `visit`, in order. False if some could not be read. */
bool objects_read(const char *root, const struct candidates *blobs, file_visitor *visit,
                  void *context);

/* The same for files that are known only by their paths in `commit`. No path may hold a newline. */
bool objects_read_paths(const char *root, const char *commit, const struct candidates *files,
                        file_visitor *visit, void *context);

#endif
