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
    STANDING_CENTRAL,    /* the project's own code, with functions to read */
    STANDING_OWN,        /* the rest of its code */
    STANDING_SUPPORTING, /* tests, examples and the like */
    STANDING_TEXT,       /* not code */
    STANDING_FOREIGN,    /* other people's, or made by a machine */
    STANDING_COUNT
};

/* A file that may become a floor, or several. */
struct survey_file {
    const char *path;
    int lines;
    const char *why; /* "31 functions, named by 12 files": nothing in it comes from the repo */
    enum standing standing;
    const char *source;       /* by which the cutter finds it; never shown */
    int passage_count;        /* 0 until it has been cut */
    struct passage *passages; /* the best first; their calls index this list */
};

/* Why files were passed over. */
enum skip {
    SKIPPED_FOREIGN,
    SKIPPED_MACHINE_MADE,
    SKIPPED_SUPPORTING,
    SKIPPED_UNSELECTED,
    SKIP_COUNT
};

struct survey;

/* Gives passages, in `arena`, to those copies of a survey's files that lack them. Any thread may
 * call. */
struct file_cutter {
    void (*cut)(const struct survey *survey, struct survey_file *files, int count,
                struct arena *arena);
    void *context;
};

enum pick_kind { PICK_PATH, PICK_EXCLUDE, PICK_RANGE, PICK_KIND_COUNT };

/* One --path, --exclude or range of --diff, as it would be typed at the top of any clone. */
struct pick {
    enum pick_kind kind;
    const char *text;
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
    struct file_cutter cutter; /* zeroed if the files have their passages already */
    int skipped[SKIP_COUNT];
    int nearby_count;
    struct marker *nearby; /* enough markers for any floors of those files, or else debt */
    int marker_count;
    struct marker *markers; /* by path, then line */
    int conflict_count;
    struct conflict *conflicts; /* by path */
    const char *daily;          /* the date whose daily this is, or NULL */
    int pick_count;
    struct pick *picks;
    struct review review; /* of a diff, or of the conflicts if they are to be walked */
    int review_floor_count;
    struct atlas_floor *review_floors;
};

/*
 * The atlas of one run: `plain`, given the floors that the ruleset's `choice` asks for. Those are
 * the longest files (five, or for a diff one to a file), or a draw from the central ones that
 * depends on the seed alone; a review takes the place of that draw. With no survey or no files,
 * `plain` keeps the floors that it has. The result borrows from both arguments; free its own arena.
 */
struct atlas survey_draw(const struct survey *survey, const struct atlas *plain,
                         enum file_choice choice, uint64_t seed);

/* The file of which a floor at `path` is made, or NULL. */
const struct survey_file *survey_find_file(const struct survey *survey, const char *path);

#endif
