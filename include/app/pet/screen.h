/* The two ways in which `dungeon pet` shows the pet on a terminal. */
#ifndef APP_PET_SCREEN_H
#define APP_PET_SCREEN_H

#include "app/pet/visit.h"

/* Prints it under the command line, where it moves for a moment. False if the terminal cannot. */
bool pet_screen_greet(const struct pet_visit *visit);

/* Fills the screen with it, and keeps checking in until the user leaves. */
enum status pet_screen_watch(struct pet_visit *visit);

#endif
