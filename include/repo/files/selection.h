/* The part of a repo that --path and --exclude leave, and how they bear on whose code a file is. */
#ifndef REPO_FILES_SELECTION_H
#define REPO_FILES_SELECTION_H

#include "repo/conventions/provenance.h"
#include "repo/repo.h"

/* A zeroed selection is all of the repo. */
struct selection {
    int path_count;
    const char **paths; /* from the top, with no slash at either end; "" is the top */
    bool *is_matched;   /* for each of those */
    int glob_count;
    const char **globs;
    const char *folder; /* where the command runs: a glob may start from there too */
};

/* Resolves the request's paths, in the repo's arena. Fails for one outside the repo. */
bool selection_make(struct selection *selection, struct repo *repo,
                    const struct repo_request *request, struct error *error);

/* Gives the survey the picks that make the same selection from the top of the repo. `fork`
 * is the base of a diff, or NULL. */
void selection_describe(const struct selection *selection, const char *fork, struct survey *survey);

struct judgement {
    bool is_selected;
    bool is_named; /* this very file was asked for, so it is played whatever it is */
    enum provenance provenance;
    struct linguist said;
};

/* Below a folder that was asked for, only the rest of a path counts. Notes which paths matched. */
struct judgement selection_judge(const struct selection *selection,
                                 const struct attributes *attributes, const char *path);

/* Whether one of the paths is this folder or lies in it. */
bool selection_leads_into(const struct selection *selection, const char *folder);

#endif
