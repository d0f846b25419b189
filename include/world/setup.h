/* The choices that a run starts from. With the content and the atlas, they decide the game. */
#ifndef WORLD_SETUP_H
#define WORLD_SETUP_H

#include "base/error.h"
#include "base/geometry.h"
#include "content/content.h"

enum { NUMMON_UNSET = -1 };

struct setup {
    def_id rules;
    uint64_t seed;
    int nummon;      /* hostile monsters on each floor, or NUMMON_UNSET */
    struct point pc; /* where to start, or NOWHERE */
    bool solo;
    bool merge;
    bool wizard;
    bool unranked; /* for a reason that the rest does not show: a mod, a restart, a loaded map */
    def_id talent; /* a status that the companion always has, or 0 */
    def_id role;   /* to start as; 0 to choose one on the first floor */
    int difficulty;
    bool shared;       /* others may play this seed, so nothing from outside the game may help */
    bool disqualified; /* unranked by how it was played; not hashed, so it may be set in mid-run */
};

extern const struct shape SETUP_SHAPE;

/* A plain run, with no option given. */
static inline struct setup setup_plain(def_id rules, uint64_t seed)
{
    return (struct setup){.rules = rules, .seed = seed, .nummon = NUMMON_UNSET, .pc = NOWHERE};
}

/* Whether the setup's rules have the player take a role. */
bool setup_has_roles(const struct setup *setup, const struct content *content);

/*
 * Sets the role by its name, once the rules are set. If there is no such role, `error` lists them.
 */
bool setup_choose_role(struct setup *setup, const struct content *content, const char *name,
                       struct error *error);

#endif
