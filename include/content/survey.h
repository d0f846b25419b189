/*
 * What a repository gives, as `dungeon scan` reports it. A run keeps only the atlas.
 * All its text is clean (see text_clean), with secrets masked.
 */
#ifndef CONTENT_SURVEY_H
#define CONTENT_SURVEY_H

#include "content/atlas.h"

/* The seed when there is nothing to derive one from. */
enum { SURVEY_DEFAULT_SEED = 42 };

enum {
    SURVEY_LONGEST = ATLAS_DEPTHS,
    SURVEY_CENTRAL = 24,
    SURVEY_MAX_PASSAGES = ATLAS_MAX_FLOORS * ATLAS_MAX_PASSAGES, /* of a file */
};

/* A file is drawn only when those of a better standing have all been. */
enum standing {
    STANDING_OWN,        /* the project's own code, with enough to read */
    STANDING_SUPPORTING, /* tests, examples and the like */
    STANDING_TEXT,       /* not code */
    STANDING_SLIGHT,     /* too short for a floor */
    STANDING_COUNT
};

/* A file that is ready to be a floor, or several. */
struct survey_file {
    const char *path;
    int lines;
    const char *why; /* "31 functions, named by 12 files": nothing in it comes from the repo */
    enum standing standing;
    int passage_count;
    struct passage *passages; /* the best first; their calls index this list */
};

struct survey {
    struct arena arena; /* owns all that the survey points to */
    uint64_t seed;
    const char *head;     /* the commit id in hex, or NULL */
    const char *identity; /* origin as "host/path", or "" */
    int file_count;
    struct survey_file files[SURVEY_LONGEST]; /* the longest first: the seed is made of these */
    int central_count;
    struct survey_file central[SURVEY_CENTRAL]; /* the best first; none for a diff */
    int nearby_count;
    struct marker *nearby; /* enough markers for any floors of those files, or else debt */
    int marker_count;
    struct marker *markers; /* by path, then line */
    int conflict_count;
    struct conflict *conflicts; /* by path */
};

/* Gives `atlas` the floors of the longest files: five, or for a diff one to a file. */
void survey_lay_longest(const struct survey *survey, struct atlas *atlas);

/*
 * The atlas of one run: `plain`, with floors drawn by the seed if the ruleset's `choice` asks for
 * that. It is cheap and pure. The result borrows from both arguments; free its own arena.
 */
struct atlas survey_draw(const struct survey *survey, const struct atlas *plain,
                         enum file_choice choice, uint64_t seed);

/* The file of which a floor at `path` is made, or NULL. */
const struct survey_file *survey_find_file(const struct survey *survey, const char *path);

#endif
