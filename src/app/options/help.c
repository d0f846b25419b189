/* --help, written from the tables. */
#include "table.h"

enum { HELP_COLUMN = 24 };

/* Ends the line that began at `start` with `help`, in its column. */
static void add_summary(struct buffer *out, size_t start, const char *help)
{
    int used = (int)(out->size - start);

    if (used + 2 > HELP_COLUMN) {
        buffer_add_text(out, "\n");
        used = 0;
    }
    buffer_printf(out, "%*s%s\n", HELP_COLUMN - used, "", help);
}

static void add_subcommand(struct buffer *out, const struct subcommand_spec *spec)
{
    buffer_add_text(out, spec->name);
    if (spec->operand)
        buffer_printf(out, spec->needs_operand ? " %s" : " [%s]", spec->operand);
}

static void add_subcommands(struct buffer *out)
{
    buffer_add_text(out, "\nCommands:\n");
    for (int i = SUBCOMMAND_PLAY + 1; i < SUBCOMMAND_COUNT; i++) {
        size_t start = out->size;

        buffer_add_text(out, "  ");
        add_subcommand(out, &SUBCOMMAND_SPECS[i]);
        add_summary(out, start, SUBCOMMAND_SPECS[i].help);
    }
}

static void add_options(struct buffer *out, uint32_t with, uint32_t without)
{
    for (const struct option_spec *spec = OPTION_SPECS; spec < OPTION_SPECS + OPTION_COUNT;
         spec++) {
        size_t start = out->size;

        if (!(spec->subcommands & with) || spec->subcommands & without)
            continue;
        buffer_printf(out, "  %s", spec->name);
        if (spec->placeholder)
            buffer_printf(out, spec->is_optional ? "[=%s]" : " %s", spec->placeholder);
        add_summary(out, start, spec->help);
    }
}

/* The options that playing does not have, under the subcommands that do. */
static void add_other_options(struct buffer *out)
{
    for (int i = SUBCOMMAND_PLAY + 1; i < SUBCOMMAND_COUNT; i++) {
        struct buffer own = {0};

        add_options(&own, BIT(i), BIT(SUBCOMMAND_PLAY));
        if (own.size > 0)
            buffer_printf(out, "\nFor %s:\n%s", SUBCOMMAND_SPECS[i].name, own.bytes);
        buffer_free(&own);
    }
}

void options_help(enum subcommand subcommand, struct buffer *out)
{
    bool is_overview = subcommand == SUBCOMMAND_PLAY;

    buffer_add_text(out, "Usage: dungeon ");
    if (is_overview)
        buffer_add_text(out, "[COMMAND]");
    else
        add_subcommand(out, &SUBCOMMAND_SPECS[subcommand]);
    buffer_printf(out, " [OPTION]...\n%s.\n", SUBCOMMAND_SPECS[subcommand].help);
    if (is_overview)
        add_subcommands(out);
    buffer_add_text(out, "\nOptions:\n");
    add_options(out, BIT(subcommand), 0);
    if (is_overview) {
        add_other_options(out);
        buffer_add_text(out, "\nIn the game, ? lists the keys.\n");
    }
}
