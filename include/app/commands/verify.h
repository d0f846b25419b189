/* `dungeon replay FILE --verify`: plays a recording through with no terminal, and reports on it. */
#ifndef APP_COMMANDS_VERIFY_H
#define APP_COMMANDS_VERIFY_H

#include "app/options/output.h"
#include "app/run/playback.h"

/* Fails if the game differs from the recording, and names the first turn that does. */
enum status verify_replay(struct playback *playback, bool as_json, bool is_private);

#endif
