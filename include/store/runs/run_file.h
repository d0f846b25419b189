/*
 * Saves and replays. Both hold all that a run started from, its rules included, so they need
 * neither the repo nor the mods' files; a save is a replay with the world and the player's notes
 * added.
 */
#ifndef STORE_RUNS_RUN_FILE_H
#define STORE_RUNS_RUN_FILE_H

#include "base/error.h"
#include "content/edition.h"
#include "content/survey.h"
#include "store/runs/notes.h"
#include "store/runs/recording.h"
#include "store/runs/summary.h"

enum { RUN_FILE_MAX_SIZE = 64 << 20 };

enum run_file_kind { RUN_SAVE, RUN_REPLAY, RUN_FILE_KIND_COUNT };

/* The setup and the world stay bytes here, since reading them takes the content. Zeroed is empty.
 */
struct run_file {
    struct arena arena;
    enum run_file_kind kind; /* what it was read from */
    struct run_summary summary;
    struct buffer setup; /* as the run began */
    struct atlas atlas;
    int pick_count;
    struct pick *picks; /* what chose the atlas's files, for the lines to share */
    struct edition edition;
    int mod_count;
    struct source_file *mods;
    struct source_file start_map; /* the RLG327 file that it began on; else its bytes are NULL */
    struct recording recording;
    struct buffer world;
    int world_version; /* for snapshot_read */
    struct notes notes;
};

enum run_file_status {
    RUN_FILE_SOUND,
    RUN_FILE_UNREADABLE, /* errno says why */
    RUN_FILE_FOREIGN,
    RUN_FILE_DAMAGED,
    RUN_FILE_NEWER,
};

void run_file_free(struct run_file *file);

/* Each replaces a part with a copy. Of a path only the file's name is kept. */
void run_file_set_start_map(struct run_file *file, struct source_file start_map);
void run_file_set_mods(struct run_file *file, const struct source_file *mods, int count);
void run_file_set_picks(struct run_file *file, const struct pick *picks, int count);

/* The same for an atlas that was just drawn, whose arena it takes over. */
bool run_file_take_atlas(struct run_file *file, struct atlas *atlas, struct error *error);

/* Appends the file's bytes. A replay must have its recording on. */
void run_file_encode(struct buffer *out, const struct run_file *file, enum run_file_kind kind);

/* Whether it claims to be of either kind, sound or not. */
bool run_file_recognizes(struct source_file source);

/* These fill a zeroed `file` from either kind. Free it whatever they return. */
enum run_file_status run_file_decode(struct source_file source, struct run_file *file,
                                     struct error *error);
enum run_file_status run_file_read(const char *path, struct run_file *file, struct error *error);

/* Only the summary, which is quick. A file whose bytes have changed is still found to be damaged.
 */
enum run_file_status run_file_peek(const char *path, struct run_summary *summary,
                                   struct error *error);

/*
 * Whether writing this kind of file at a path that the user named destroys nothing else: it holds
 * nothing, or the same kind and no newer, or (for a save) an RLG327 dungeon.
 */
bool run_file_may_replace(const char *path, enum run_file_kind kind, struct error *error);

#endif
