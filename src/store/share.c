#include "store/share.h"

#include <inttypes.h>
#include <string.h>

#include "sys/paths.h"

/* Rulesets and files have any names, and the line will be pasted into a shell. */
static void add_option(struct buffer *out, const char *option, const char *value)
{
    buffer_printf(out, " %s ", option);
    if (!value[strspn(value, "abcdefghijklmnopqrstuvwxyz0123456789-_.")]) {
        buffer_add_text(out, value);
        return;
    }
    buffer_add_text(out, "'");
    for (; *value; value++) {
        if (*value == '\'')
            buffer_add_text(out, "'\\'");
        buffer_add(out, value, 1);
    }
    buffer_add_text(out, "'");
}

static void add_choices(struct buffer *out, const struct setup *setup)
{
    if (setup->nummon != NUMMON_UNSET)
        buffer_printf(out, " --nummon %d", setup->nummon);
    if (!point_equal(setup->pc, NOWHERE))
        buffer_printf(out, " --pc %d,%d", setup->pc.x, setup->pc.y);
    if (setup->solo && setup->nummon != 0)
        buffer_add_text(out, " --solo");
    if (setup->merge)
        buffer_add_text(out, " --merge");
    if (setup->wizard)
        buffer_add_text(out, " --wizard");
}

/* The files may be the repo's own, so their names can be private. */
static void add_sources(struct buffer *out, const struct run_file *file, bool is_private)
{
    if (file->plan.bytes)
        add_option(out, "--load", is_private ? "file" : path_name(file->plan.path));
    else if (file->atlas.is_diff)
        buffer_add_text(out, " --diff");
    else if (!file->atlas.head && file->atlas.floor_count == 0)
        buffer_add_text(out, " --no-repo");
    for (int i = 0; i < file->mod_count; i++)
        add_option(out, "--mod", is_private ? "file" : path_name(file->mods[i].path));
}

void share_add_lines(struct buffer *out, const struct run_file *file, const struct setup *setup,
                     bool is_private)
{
    summary_add_report(out, &file->summary, is_private);
    buffer_add_text(out, "dungeon");
    add_option(out, "--rules", file->summary.rules);
    buffer_printf(out, " --seed %" PRIu64, file->summary.seed);
    add_choices(out, setup);
    add_sources(out, file, is_private);
    buffer_add_text(out, "\n");
}
