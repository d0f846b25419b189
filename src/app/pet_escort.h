/* The pet during play: it lends each new run a talent, checks in behind the game, and remarks. */
#ifndef APP_PET_ESCORT_H
#define APP_PET_ESCORT_H

#include "app/context.h"
#include "pet/portrait.h"
#include "pet_checkin.h"
#include "ui/ui.h"
#include "view/viewer.h"

/* A zeroed escort is ready for escort_meet. Its members are private. */
struct escort {
    bool has_met;
    bool is_personal;
    struct menagerie menagerie;
    struct error mistake; /* in the mods' pets, until it has been told; else "" */
    struct pet pet;
    bool is_tended;
    struct checkin *checkin; /* while one is under way */
    int remarks, next_remark_turn;
};

/*
 * Loads the stored pet, once the repo is located. With no repo, or unless `is_personal`, it is a
 * newborn that is the same everywhere and never checks in. Later calls do nothing.
 */
void escort_meet(struct escort *escort, const struct context *context, bool is_personal);

/* Whether the pets of these mods would load. */
bool escort_accepts(const struct mods *mods, struct error *error);

/* Takes species and moods afresh. Portraits taken before are no longer good. */
void escort_take_mods(struct escort *escort, const struct mods *mods);

/* The companion's status in a run that starts now, by name; or NULL. */
const char *escort_talent(const struct escort *escort);

/* Gives the companion the pet's name and glyph. The name is borrowed from the escort. */
void escort_dress(const struct escort *escort, struct viewpoint *viewpoint);

/*
 * For after each frame. The first call starts the check-in, and none waits for it. Returns whether
 * it has just ended. `notice` gets a line for the player, or "".
 */
bool escort_tend(struct escort *escort, const struct repo *repo, struct error *notice);

/* Milliseconds until escort_tend may have news, or UI_FOREVER. */
int escort_patience(const struct escort *escort);

void escort_portray(const struct escort *escort, bool is_private, struct portrait *portrait);

/* Now and then, with no foe in sight, a line for it to say; else NULL. */
const char *escort_remark(struct escort *escort, const struct view *view);

/* For the program's way out: no child process can be started afterwards. */
void escort_close(struct escort *escort);

#endif
