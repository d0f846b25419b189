/* Parsers of git's output. Each is a pure function of bytes, which may be anything. */
#ifndef REPO_GIT_RECORDS_H
#define REPO_GIT_RECORDS_H

#include "base/buffer.h"
#include "base/commit.h"

struct object_id {
    char hex[COMMIT_SIZE];
};

/* Reads the object id at `*cursor`, and moves past it. */
bool record_id(const char **cursor, struct object_id *id);

/* Reads the decimal number at `*cursor`, and moves past it. Fails past INT_MAX. */
bool record_number(const char **cursor, int *number);

struct blob_entry {
    struct object_id id;
    int size;  /* from ls-tree -l; -1 if it is not told */
    int stage; /* from ls-files */
    bool is_regular;
    const char *path; /* in the record itself */
};

/* One record of `ls-tree -z`, with or without -l. */
bool record_tree_entry(const char *record, struct blob_entry *entry);

/* One record of `ls-files --unmerged -z`. */
bool record_index_entry(const char *record, struct blob_entry *entry);

/* The size in a header line of `cat-file --batch`, which a newline ends; -1 if it is missing. */
int record_object_size(const char *line);

/* A path that differs between two trees. The paths lie in the output itself. */
struct change {
    char status;     /* 'A', 'D', 'M', 'R' or 'T' */
    bool is_regular; /* in the new tree */
    struct object_id old_id, new_id;
    const char *old_path, *new_path;
};

/* The next change in the output of --raw -z --no-abbrev. False at the end or at nonsense. */
bool record_next_change(struct reader *output, struct change *change);

struct git_setting {
    const char *file; /* NULL if it came from elsewhere */
    const char *key;  /* not ended by a NUL */
    size_t key_size;
    const char *value;
};

/* The next setting in the output of `config --list --show-origin -z`. */
bool record_next_setting(struct reader *output, struct git_setting *setting);

#endif
