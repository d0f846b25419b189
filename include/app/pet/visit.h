/* One run of `dungeon pet`, and the two ways in which it shows the pet on a terminal. */
#ifndef APP_PET_VISIT_H
#define APP_PET_VISIT_H

#include "app/options/context.h"
#include "app/pet/checkin.h"
#include "pet/portrait.h"
#include "term/term.h"

struct pet_visit {
    struct context context;
    struct pet_content pet_content;
    struct pet pet;
};

/* The pet as it is now. */
struct portrait pet_visit_portrait(const struct pet_visit *visit);

/* Prints it under the command line, where it moves for a moment. False if the terminal cannot. */
bool pet_visit_greet(const struct pet_visit *visit);

/* Fills the screen with it, and keeps checking in until the user leaves. */
enum status pet_visit_watch(struct pet_visit *visit);

#endif
