/* The pet's card as a file. */
#ifndef APP_PET_CARD_H
#define APP_PET_CARD_H

#include "base/error.h"
#include "pet/portrait.h"

/* Writes the card. A file that is already at `path` is replaced only if it is empty or an SVG. */
bool card_write(const char *path, const struct portrait *portrait, struct error *error);

#endif
