#include "app/play/sitting_edit.h"

#include <string.h>

#include "app/frontend/editor.h"
#include "repo/fixes/drift.h"
#include "repo/fixes/fixes.h"
#include "sys/process.h"

/* Scripted keys have no terminal to lend, so there the editor gets none, and a deadline. */
static bool run_editor(struct sitting *sitting, const char *file, int line, struct error *error)
{
    const char *editor = editor_setting();
    struct process process;

    if (!editor && !sitting->is_personal)
        return error_set(error, "there is no editor");

    const char *const *argv = editor_command(&sitting->context.arena, editor, file, line, error);
    if (!argv)
        return false;
    if (!sitting->is_personal)
        return process_run(&process, &(struct process_spec){.argv = argv}, NULL, error);
    sitting_save(sitting);
    return process_run_interactive(argv, error);
}

/* The file that the editor was given, as it was before. */
struct edited {
    const char *path;
    struct buffer bytes;
};

/* Where there is no commit to compare with, only this edit can be judged. */
static enum marker_fate fate_of(const char *root, const char *commit, const struct marker *marker,
                                const struct edited *edited)
{
    if (!commit)
        return strcmp(marker->path, edited->path) == 0
                   ? repo_check_fix(root, marker, &edited->bytes)
                   : MARKER_STANDS;

    struct buffer then = {0};
    enum marker_fate fate = drift_read(root, commit, marker->path, &then)
                                ? repo_check_fix(root, marker, &then)
                                : MARKER_STANDS;
    buffer_free(&then);
    return fate == MARKER_STANDS || repo_follows(root, commit) ? fate : MARKER_STANDS;
}

static entity monster_of(const struct stage *stage, const struct marker *marker)
{
    EACH_ENTITY (e, &stage->world, COMPONENT_MIND)
        if (world_is_alive(&stage->world, e) && stage_marker(stage, e) == marker)
            return e;
    return 0;
}

static struct fixes find_fixes(struct sitting *sitting, const struct edited *edited)
{
    const struct stage *stage = &session_game(sitting->session)->stage;
    const struct atlas_floor *floor = stage_atlas_floor(stage);
    struct fixes fixes = {0};

    if (!floor || !stage_allows(stage, COMMAND_FIX) || stage->world.run.outcome != OUTCOME_PLAYING)
        return fixes;
    for (int i = 0; i < floor->marker_count; i++) {
        const struct marker *marker = &floor->markers[i];
        entity monster = marker->debt ? 0 : monster_of(stage, marker);
        enum marker_fate fate =
            monster ? fate_of(sitting->context.repo.root, stage->atlas->head, marker, edited)
                    : MARKER_STANDS;

        if (fate == MARKER_SURVIVES)
            notices_say(&sitting->notices, "That %s lives on, moved or reworded.",
                        marker_label(marker));
        else if (fate == MARKER_GONE && stage->world.setup.shared)
            notices_say(&sitting->notices, "That %s is fixed, but in a shared run it fights on.",
                        marker_label(marker));
        else if (fate == MARKER_GONE)
            fixes.commands[fixes.count++] = (struct command){COMMAND_FIX, NOWHERE, monster, 0};
    }
    return fixes;
}

struct fixes sitting_edit(struct sitting *sitting, const char *path, int line)
{
    const char *root = sitting->context.repo.root;
    const char *file = root ? repo_file_path(&sitting->context.arena, root, path) : NULL;
    const struct atlas *atlas = session_game(sitting->session)->stage.atlas;
    struct error error;

    if (!file) {
        notices_say(&sitting->notices, "Cannot open %s: this work tree has no such file.", path);
        return (struct fixes){0};
    }

    /* A conflict's line is the work tree's already. */
    bool is_conflict = atlas->conflict.path && strcmp(path, atlas->conflict.path) == 0 &&
                       line == atlas->conflict.line;
    if (!is_conflict && !atlas_has_work_tree_lines(atlas, path))
        line = drift_follow_line(root, atlas->head, path, line);

    struct edited edited = {.path = arena_text(&sitting->context.arena, path)};
    if (!atlas->head)
        drift_read(root, NULL, path, &edited.bytes);
    if (!run_editor(sitting, file, line, &error))
        notices_say(&sitting->notices, "%s; check $VISUAL and $EDITOR.", error.message);

    struct fixes fixes = find_fixes(sitting, &edited);
    buffer_free(&edited.bytes);
    return fixes;
}
