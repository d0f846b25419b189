/* What the command line makes of the outside world: content with mods, the repo, and a setup. */
#ifndef APP_CONTEXT_H
#define APP_CONTEXT_H

#include "app/options.h"
#include "app/output.h"
#include "content/content.h"
#include "content/embedded.h"
#include "repo/repo.h"
#include "world/setup.h"

struct context {
    const struct options *options;
    struct arena arena;
    int mod_count;
    struct source_file *mods; /* those beside config.yaml, then those of --mod */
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

/* Reads the repo, as -C, --no-repo, --diff and --merge ask; a slow visit shows its progress. */
enum status context_read_repo(struct context *context);

/* Makes the setup of --rules, --seed and the rest, after the two steps above. */
enum status context_make_setup(struct context *context);

void context_close(struct context *context);

#endif
