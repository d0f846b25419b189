/* The pet during play: it lends each new run a talent, checks in behind the game, and remarks. */
#ifndef APP_PET_ACTIVE_PET_H
#define APP_PET_ACTIVE_PET_H

#include "app/options/context.h"
#include "app/pet/checkin.h"
#include "pet/portrait.h"
#include "ui/ui.h"
#include "view/viewer.h"

/* Zeroed, it is ready for active_pet_meet. Its members are private. */
struct active_pet {
    bool has_met;
    int64_t met_at_ms;
    bool is_personal;
    struct pet_content pet_content;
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
void active_pet_meet(struct active_pet *active_pet, const struct context *context,
                     bool is_personal);

/* Whether the pets of these mods would load. */
bool active_pet_accepts(const struct mods *mods, struct error *error);

/* Takes species and moods afresh. Portraits taken before are no longer good. */
void active_pet_take_mods(struct active_pet *active_pet, const struct mods *mods);

/* The companion's status in a run that starts now, by name; or NULL. */
const char *active_pet_talent(const struct active_pet *active_pet);

/* Gives the companion the pet's name and glyph. The name is borrowed from `active_pet`. */
void active_pet_dress(const struct active_pet *active_pet, struct viewpoint *viewpoint);

/*
 * For after each frame. The first call, or in the menu a later one, starts the check-in, and none
 * waits for it. Returns whether it has just ended. `notice` gets a line for the player, or "".
 */
bool active_pet_tend(struct active_pet *active_pet, const struct repo *repo, bool is_in_menu,
                     struct error *notice);

/* Milliseconds until active_pet_tend may have news, or UI_FOREVER. */
int active_pet_patience(const struct active_pet *active_pet);

void active_pet_portray(const struct active_pet *active_pet, bool is_private,
                        struct portrait *portrait);

/* Now and then, with no foe in sight, a line for it to say; else NULL. */
const char *active_pet_remark(struct active_pet *active_pet, const struct view *view);

/* For the program's way out: no child process can be started afterwards. */
void active_pet_close(struct active_pet *active_pet);

#endif
