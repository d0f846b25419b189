/* Notes the markers and graves that the player has come across. */
#ifndef APP_RUN_SIGHTINGS_H
#define APP_RUN_SIGHTINGS_H

#include "saver.h"
#include "world/stage.h"

/* Those in sight now. */
void sightings_note_present(const struct stage *stage, struct notes *notes, struct saver *saver);

/*
 * Those that came into sight and died, or were fixed, within the last turn, which began on `floor`.
 */
void sightings_note_fallen(const struct stage *stage, const struct atlas_floor *floor,
                           struct notes *notes);

#endif
