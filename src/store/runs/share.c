#include "store/runs/share.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "sys/paths.h"

/* Rulesets and files have any names, and the line will be pasted into a shell. */
static void add_option(struct buffer *out, const char *option, const char *value)
{
    buffer_printf(out, " %s ", option);
    if (!value[strspn(value, "abcdefghijklmnopqrstuvwxyz0123456789-_./")]) {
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
    if (setup->difficulty > 0)
        buffer_printf(out, " --difficulty %d", setup->difficulty);
    if (setup->merge)
        buffer_add_text(out, " --merge");
    if (setup->wizard)
        buffer_add_text(out, " --wizard");
}

/* The file may be the repo's own, and its name may come from a stranger's replay. */
static void add_file(struct buffer *out, const char *option, const char *path, bool is_private)
{
    struct arena arena = {0};

    add_option(out, option, is_private ? "file" : text_clean_copy(&arena, path_name(path)));
    arena_free(&arena);
}

static void add_pick(struct buffer *out, struct pick pick, bool is_private)
{
    struct arena arena = {0};
    const char *text = is_private ? "files" : pick.text;

    add_option(out, pick.kind == PICK_EXCLUDE ? "--exclude" : "--path",
               text_starts_with(text, "--") ? arena_printf(&arena, "./%s", text) : text);
    arena_free(&arena);
}

/* The range may come from a stranger's replay, and is only told if it is two ids. */
static void add_diff(struct buffer *out, const struct run_file *file, bool is_private)
{
    buffer_add_text(out, " --diff");
    for (int i = 0; i < file->pick_count && !is_private; i++) {
        const char *text = file->picks[i].text;

        if (file->picks[i].kind == PICK_RANGE && !text[strspn(text, "0123456789abcdef.")]) {
            buffer_printf(out, "=%s", text);
            return;
        }
    }
}

static void add_sources(struct buffer *out, const struct run_file *file, bool is_private)
{
    if (file->start_map.bytes)
        add_file(out, "--load", file->start_map.path, is_private);
    else if (file->atlas.is_diff)
        add_diff(out, file, is_private);
    else if (!file->atlas.head && file->atlas.floor_count == 0)
        buffer_add_text(out, " --no-repo");
    for (int i = 0; i < file->pick_count; i++)
        if (file->picks[i].kind != PICK_RANGE)
            add_pick(out, file->picks[i], is_private);
    for (int i = 0; i < file->mod_count; i++)
        add_file(out, "--mod", file->mods[i].path, is_private);
}

void share_add_command(struct buffer *out, const struct run_file *file, const struct setup *setup,
                       bool is_private)
{
    buffer_add_text(out, "dungeon");
    add_option(out, "--rules", file->summary.rules);
    if (*file->summary.daily)
        add_option(out, "--seed", file->summary.daily);
    else
        buffer_printf(out, " --seed %" PRIu64, file->summary.seed);
    add_choices(out, setup);
    add_sources(out, file, is_private);
}

void share_add_lines(struct buffer *out, const struct run_file *file, const struct setup *setup,
                     bool is_private)
{
    summary_add_report(out, &file->summary, is_private);
    share_add_command(out, file, setup, is_private);
    buffer_add_text(out, "\n");
}
