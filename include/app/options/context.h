/* What the command line makes of the outside world: content with mods, the repo, and a setup. */
#ifndef APP_OPTIONS_CONTEXT_H
#define APP_OPTIONS_CONTEXT_H

#include "app/options/options.h"
#include "app/options/output.h"
#include "content/content.h"
#include "repo/repo.h"
#include "store/content/mods.h"
#include "world/setup.h"

struct context {
    const struct options *options;
    struct arena arena;
    struct mods mods; /* those beside config.yaml, then those of --mod */
    struct content content;
    struct repo repo; /* under --no-repo: no root, an empty atlas and the default seed */
    struct setup setup;
};

/*
 * Starts a context, which borrows `options`, and takes the three steps below. Each prints its own
 * notices and error. Whatever the status, close the context afterwards.
 *
 * For only some of the steps, start from `(struct context){.options = options}`.
 */
enum status context_open(struct context *context, const struct options *options);

/* Loads the content, with the mods. */
enum status context_load_content(struct context *context);

/*
 * Reads the repo, as `scan`, -C, --no-repo, --diff and --merge ask; a slow visit shows its
 * progress.
 */
enum status context_read_repo(struct context *context);

/*
 * The same, into any `repo`, for the daily of `day` or, with NO_DAY, for HEAD. It prints nothing
 * but progress, and that only if `may_print`. Either way, close `repo`.
 */
enum { NO_DAY = -1 };
bool context_survey(const struct context *context, struct repo *repo, int64_t day, bool may_print,
                    struct error *error);

/* In days since 1970: today in UTC, and the day whose daily --seed asks for, or NO_DAY. */
int64_t context_today(void);
int64_t context_day(const struct context *context);

/* Makes the setup of --rules, --seed and the rest, after the two steps above. */
enum status context_make_setup(struct context *context);

void context_close(struct context *context);

/*
 * The quick first halves of the first two steps: the mods' files, and the repo's root and state
 * folder.
 */
enum status context_read_mods(struct context *context);
enum status context_locate_repo(struct context *context);

/* The name of the ruleset asked for. */
const char *context_rules(const struct context *context);

/* The setup less its `rules`, with a seed of this kind for that survey. It needs no content. */
struct setup context_choices(const struct context *context, const struct survey *survey,
                             enum seed_kind seed_kind);

#endif
