/* Reads the command line, and hands over to a subcommand. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "app/commands/subcommands.h"
#include "sys/process.h"
#include "term/signals.h"

static enum status (*const SUBCOMMANDS[SUBCOMMAND_COUNT])(const struct options *options) = {
    [SUBCOMMAND_PLAY] = play_main,     [SUBCOMMAND_SCAN] = scan_main,
    [SUBCOMMAND_MAP] = map_main,       [SUBCOMMAND_PET] = pet_main,
    [SUBCOMMAND_REPLAY] = replay_main, [SUBCOMMAND_SCORES] = scores_main,
    [SUBCOMMAND_BOT] = bot_main,       [SUBCOMMAND_CHECK] = check_main,
};

static enum status print_help(enum subcommand subcommand)
{
    struct buffer help = {0};

    options_help(subcommand, &help);
    fputs(buffer_text(&help), stdout);
    buffer_free(&help);
    return STATUS_OK;
}

static enum status run(const struct options *options)
{
    if (options->given[OPTION_HELP])
        return print_help(options->subcommand);
    if (options->given[OPTION_VERSION]) {
        puts("dungeon " DUNGEON_VERSION);
        return STATUS_OK;
    }
    return SUBCOMMANDS[options->subcommand](options);
}

/* Were one of these closed, the next file to be opened would take its place. */
static void fill_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

int main(int argc, char **argv)
{
    struct options options;
    struct error error;

    fill_standard_streams();
    if (!options_parse(&options, max_int(argc - 1, 0), (const char *const *)argv + 1, &error))
        return output_bad_usage(&error);

    /* Our children have process groups of their own, which Ctrl-C does not reach. */
    signals_on_early_end(process_shutdown);
    signals_survive_file_limit();

    enum status status = output_finish(run(&options));
    process_shutdown();
    return status;
}
