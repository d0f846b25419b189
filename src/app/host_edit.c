/* Opens a line of the repo in the player's editor. */
#include <string.h>

#include "app/editor.h"
#include "host.h"
#include "repo/drift.h"
#include "sys/process.h"

/* Scripted keys have no terminal to lend, so there the editor gets none, and a deadline. */
static bool run_editor(struct host *host, const char *file, int line, struct error *error)
{
    const char *editor = editor_setting();
    struct process process;

    if (!editor && !host->is_personal)
        return error_set(error, "there is no editor");

    const char *const *argv =
        editor_command(&host->context.arena, editor ? editor : "vi", file, line, error);
    if (!argv)
        return false;
    if (!host->is_personal)
        return process_run(&process, &(struct process_spec){.argv = argv}, NULL, error);
    host_save(host);
    return process_run_interactive(argv, error);
}

void host_edit(struct host *host, const char *path, int line)
{
    const char *root = host->context.repo.root;
    const char *file = root ? repo_file_path(&host->context.arena, root, path) : NULL;
    const struct atlas *atlas = session_game(host->session)->stage.atlas;
    struct error error;

    if (!file) {
        host_say(host, "Cannot open %s: this work tree has no such file.", path);
        return;
    }

    /* A conflict's line is the work tree's already. */
    bool is_conflict = atlas->conflict.path && strcmp(path, atlas->conflict.path) == 0 &&
                       line == atlas->conflict.line;
    if (!is_conflict)
        line = drift_follow_line(root, atlas->head, path, line);
    if (!run_editor(host, file, line, &error))
        host_say(host, "%s; check $VISUAL and $EDITOR.", error.message);
}
