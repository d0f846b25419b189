#include "app/play/sitting_edit.h"

#include <string.h>

#include "app/play/editor.h"
#include "repo/fixes/drift.h"
#include "sys/process.h"

/* Scripted keys have no terminal to lend, so there the editor gets none, and a deadline. */
static bool run_editor(struct sitting *sitting, const char *file, int line, struct error *error)
{
    const char *editor = editor_setting();
    struct process process;

    if (!editor && !sitting->is_personal)
        return error_set(error, "there is no editor");

    const char *const *argv =
        editor_command(&sitting->context.arena, editor ? editor : "vi", file, line, error);
    if (!argv)
        return false;
    if (!sitting->is_personal)
        return process_run(&process, &(struct process_spec){.argv = argv}, NULL, error);
    sitting_save(sitting);
    return process_run_interactive(argv, error);
}

void sitting_edit(struct sitting *sitting, const char *path, int line)
{
    const char *root = sitting->context.repo.root;
    const char *file = root ? repo_file_path(&sitting->context.arena, root, path) : NULL;
    const struct atlas *atlas = session_game(sitting->session)->stage.atlas;
    struct error error;

    if (!file) {
        notices_say(&sitting->notices, "Cannot open %s: this work tree has no such file.", path);
        return;
    }

    /* A conflict's line is the work tree's already. */
    bool is_conflict = atlas->conflict.path && strcmp(path, atlas->conflict.path) == 0 &&
                       line == atlas->conflict.line;
    if (!is_conflict)
        line = drift_follow_line(root, atlas->head, path, line);
    if (!run_editor(sitting, file, line, &error))
        notices_say(&sitting->notices, "%s; check $VISUAL and $EDITOR.", error.message);
}
