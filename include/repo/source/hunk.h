/* One stretch of changed lines in a file. */
#ifndef REPO_SOURCE_HUNK_H
#define REPO_SOURCE_HUNK_H

struct hunk {
    int old_line, old_count; /* lines count from 1 */
    int new_line, new_count;
    const char *removed, *added; /* the lines, each after its '-' or '+' */
};

#endif
