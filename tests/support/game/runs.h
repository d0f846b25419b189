/* Whole runs, for the tests of what keeps them. Anything that goes wrong fails the test. */
#ifndef SUPPORT_GAME_RUNS_H
#define SUPPORT_GAME_RUNS_H

#include "app/run/session.h"
#include "store/runs/run_file.h"

#define SAMPLE_COMMIT "0123456789abcdef0123456789abcdef01234567"

/* The built-in content, and a small repo's atlas. Both last until exit. */
const struct content *runs_content(void);
const struct atlas *runs_atlas(void);

/* Visits each built-in ruleset, as the definition `d`. */
#define EACH_RULESET(d) EACH_DEF (d, runs_content(), DEF_RULESET)

/* A plain run in the sample repo. */
struct session_start runs_plain(const char *rules, uint64_t seed);
struct session *runs_start(const char *rules, uint64_t seed, struct session_options options);
struct session *runs_open(const char *path, struct session_options options);

/* Leaves the run, which must succeed, and frees the session. */
void runs_leave(struct session *session);

/*
 * The bot, which may be handed from one session to the next. With an odd seed it also gives wild
 * commands, so that refusals and unwise moves are covered.
 */
struct driver *driver_new(uint64_t seed);
void driver_free(struct driver *driver);

/* Plays and settles until one command is accepted. False if the run was over. */
bool driver_step(struct driver *driver, struct session *session);

/* A new driver's first `steps` steps, or as many as the run lasts. */
void runs_play(struct session *session, uint64_t seed, int steps);

/* Makes the player invulnerable where the rules allow it, then waits for `turns` turns. */
void runs_wait(struct session *session, int turns);

/* The first monster on this floor that came from a marker, or 0. */
entity runs_marker_monster(const struct stage *stage);

/* Takes one step on the shortest way to `e`, or waits if that is refused. */
void runs_step_toward(struct session *session, entity e);

/* A command that is most often wrong: any kind, aimed anywhere, at anything. */
struct command runs_wild_command(struct rng *rng, const struct world *world);

uint64_t runs_hash(struct session *session);

/* A game from a snapshot, with the built-in content and the sample atlas; NULL if refused. */
struct game *runs_load_world(const struct buffer *bytes, struct error *error);

/* The first turn at which the file's recording differs, or -1. */
int runs_verify(const char *path);

/* A file's parts, to change and write again with sound checksums. Writing frees them. */
struct run_file *runs_unpack(const char *path);
void runs_repack(const char *path, struct run_file *file);

/*
 * The promises that both `make test` and `make soak` hold every ruleset to. Each plays one game of
 * at most `steps` commands.
 */
void runs_check_reloading(const char *rules, uint64_t seed, int steps);
void runs_check_replaying(const char *rules, uint64_t seed, int steps);

/* Changes a few values in a world, `forgeries` times. Each that loads must then play soundly. */
void runs_check_forging(const char *rules, uint64_t seed, int forgeries);

/*
 * Kills a process that is playing in `state_dir` after about `delay_us`; the run must then resume.
 */
void runs_check_killing(const char *state_dir, uint64_t seed, int delay_us);

#endif
