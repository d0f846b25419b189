/* `dungeon scores --from`: a board for each dungeon in a folder of replays. It reads no repo. */
#ifndef APP_COMMANDS_BOARDS_H
#define APP_COMMANDS_BOARDS_H

#include "app/options/options.h"
#include "app/options/output.h"

enum status boards_show(const struct options *options);

#endif
