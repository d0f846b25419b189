/* `dungeon`: plays, on a screen or in lines of text. */
#include "app/commands/subcommands.h"
#include "app/play/screen_loop.h"
#include "app/play/text_loop.h"
#include "sys/heap.h"

enum status play_main(const struct options *options)
{
    heap_keep_lean();
    return options->given[OPTION_TEXT] ? play_text(options) : play_screen(options);
}
