/* One visit by `dungeon pet`: finds the repo's pet, and brings it up to date. */
#ifndef APP_PET_VISIT_H
#define APP_PET_VISIT_H

#include "app/options/context.h"
#include "pet/pet_content.h"
#include "pet/portrait.h"

/* Give it the context's options; the rest starts zeroed. */
struct pet_visit {
    struct context context;
    struct pet_content pet_content;
    struct pet pet;
};

/* Reads the mods, and loads the species and moods. Prints its own error. */
enum status pet_visit_load_content(struct pet_visit *visit);

/*
 * Reads the stored pet of the work tree that holds `folder`, or else that of the nearest folder
 * below the tree's top. It runs no git, so a prompt can afford it. False if there is none.
 */
bool pet_visit_find_stored(struct pet_visit *visit, const char *folder);

/*
 * Checks in as the options ask, once the content is loaded and the repo located, and prints any
 * notice. The check-in itself cannot fail; a change that the user asked for can.
 */
enum status pet_visit_check_in(struct pet_visit *visit);

/* Opens the marker that is most worth clearing in the user's editor, and waits for that. */
bool pet_edit_marker(struct context *context, const struct pet *pet, struct error *error);

/* The pet as it is now. */
struct portrait pet_visit_portrait(const struct pet_visit *visit);

void pet_visit_close(struct pet_visit *visit);

#endif
