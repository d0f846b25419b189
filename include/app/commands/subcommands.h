/* The way in to each subcommand. Each prints its own errors, and returns the exit status. */
#ifndef APP_COMMANDS_SUBCOMMANDS_H
#define APP_COMMANDS_SUBCOMMANDS_H

#include "app/options/options.h"
#include "app/options/output.h"

enum status play_main(const struct options *options);
enum status scan_main(const struct options *options);
enum status map_main(const struct options *options);
enum status pet_main(const struct options *options);
enum status replay_main(const struct options *options);
enum status scores_main(const struct options *options);
enum status bot_main(const struct options *options);
enum status check_main(const struct options *options);

#endif
