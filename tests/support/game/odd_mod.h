/* Mods that are well formed and make no sense, drawn from the field tables. */
#ifndef SUPPORT_GAME_ODD_MOD_H
#define SUPPORT_GAME_ODD_MOD_H

#include "app/run/session.h"

/*
 * Appends a mod that changes a few built-in definitions. Its numbers lean to the ends of their
 * ranges, and its references to each other. Most such mods load.
 */
void odd_mod_write(struct buffer *out, uint64_t seed);

/* A wizard's run with the mod, under the ruleset that it names; NULL if it does not load. */
struct session *odd_mod_start(const char *text, size_t size, uint64_t seed, struct error *error);

/* Conjures what the mod names, and uses or wears it. */
void odd_mod_try(struct session *session, const char *text);

/* Plays the mod of this seed; the world must stay fit to save. False if the mod does not load. */
bool odd_mod_check(uint64_t seed);

#endif
