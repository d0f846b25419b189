#include "repo/git/git.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sys/debug.h"
#include "sys/files.h"
#include "sys/paths.h"

#define BLANK_VARIABLE "DUNGEON_BLANK"

static const char *const ENVIRONMENT[] = {
    "GIT_INDEX_FILE=", /* first, so that only a call that hides the index takes it */
    "LC_ALL=C",
    "GIT_TERMINAL_PROMPT=0",
    "GIT_OPTIONAL_LOCKS=0",
    "GIT_NO_REPLACE_OBJECTS=1",
    "GIT_NO_LAZY_FETCH=1",
    "GIT_ALLOW_PROTOCOL=",
    "GIT_LITERAL_PATHSPECS=1",
    "GIT_FLUSH=0",
    (BLANK_VARIABLE "="),
    /* A hook or an alias may have set these for another repository than -C names. */
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_NAMESPACE",
    "GIT_GRAFT_FILE",
    "GIT_SHALLOW_FILE",
    "GIT_CONFIG",
    "GIT_DIFF_OPTS",
    "GIT_EXTERNAL_DIFF",
    "GIT_GLOB_PATHSPECS",
    "GIT_NOGLOB_PATHSPECS",
    "GIT_ICASE_PATHSPECS",
    NULL,
};

/* Set once, before the first call. */
static struct {
    struct arena arena;
    const char *folder;
    const char *options[3];
} named;

static const char *named_path(const char *variable)
{
    const char *value = getenv(variable);
    const char *resolved = value && *value ? path_resolve(&named.arena, value) : NULL;

    return resolved || !value || !*value ? resolved : value;
}

const char *git_heed_environment(void)
{
    const char *git_dir = named.folder ? NULL : named_path("GIT_DIR");
    const char *tree = named.folder ? NULL : named_path("GIT_WORK_TREE");

    if (!git_dir && !tree)
        return named.folder;
    git_dir =
        git_dir ? git_dir : git_ask(&named.arena, ".", WORDS("rev-parse", "--absolute-git-dir"));
    if (!git_dir)
        return NULL;
    named.folder = tree ? tree : path_resolve(&named.arena, ".");
    named.options[0] = arena_printf(&named.arena, "--git-dir=%s", git_dir);
    named.options[1] = tree ? arena_printf(&named.arena, "--work-tree=%s", tree) : NULL;
    return named.folder;
}

const char *const *git_named_repository(void)
{
    return named.options;
}

struct command_line {
    struct arena arena;
    size_t count;
    const char **words;
};

static void add_word(struct command_line *line, const char *word)
{
    line->words = memory_grow(line->words, line->count, sizeof *line->words);
    line->words[line->count++] = word;
}

static void add_words(struct command_line *line, const char *const *words)
{
    for (; *words; words++)
        add_word(line, *words);
}

static bool is_command(const struct git_call *call, const char *name)
{
    return strcmp(call->args[0], name) == 0;
}

/* Comparing the work tree with the index passes each file through its clean filter. */
static bool runs_filters(const struct git_call *call)
{
    if (is_command(call, "ls-files"))
        for (const char *const *arg = call->args; *arg; arg++)
            if (strcmp(*arg, "-m") == 0 || strcmp(*arg, "--modified") == 0)
                return true;
    return is_command(call, "status") || is_command(call, "diff-files") ||
           is_command(call, "diff-index");
}

static void begin_line(struct command_line *line, const struct git_call *call)
{
    add_words(line, WORDS("git", "--no-pager", "-C", call->directory));
    add_words(line, named.options);
    add_words(line, WORDS("-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"));
}

/* Ends the command line with the call's own words, runs it, and frees it. */
static bool launch(struct process *process, struct command_line *line, const struct git_call *call,
                   struct error *error)
{
    add_word(line, call->args[0]);
    if (is_command(call, "status"))
        add_word(line, "--ignore-submodules=dirty");
    if (is_command(call, "log"))
        add_word(line, "--no-show-signature");
    if (is_command(call, "log") || is_command(call, "diff-tree"))
        add_words(line, WORDS("--no-ext-diff", "--no-textconv"));
    add_words(line, call->args + 1);
    add_word(line, NULL);

    struct process_spec spec = {
        .argv = line->words,
        .env = call->hides_index ? ENVIRONMENT : ENVIRONMENT + 1,
        .input = call->input,
        .input_size = call->input_size,
        .timeout_ms = call->timeout_ms,
        .output_limit = call->output_limit,
    };
    bool is_started = process_start(process, &spec, error);

    free(line->words);
    arena_free(&line->arena);
    return is_started;
}

static bool list_filters(const struct git_call *call, struct buffer *keys, struct error *error)
{
    struct git_call query = {
        .directory = call->directory,
        .args = WORDS("config", "-z", "--name-only", "--get-regexp",
                      "^filter\\..*\\.(clean|process|required)$"),
        .timeout_ms = call->timeout_ms,
    };
    struct command_line line = {0};
    struct process process;

    begin_line(&line, &query);
    return launch(&process, &line, &query, error) &&
           (git_finish(&process, keys, error) || process.status == GIT_STATUS_NO_MATCH);
}

bool git_start(struct process *process, const struct git_call *call, struct error *error)
{
    struct command_line line = {0};
    struct buffer filters = {0};
    size_t size;

    *process = (struct process){.state = PROCESS_NOT_STARTED, .status = -1, .name = "git"};
    if (is_command(call, "diff"))
        return error_set(error, "git diff would rewrite the index; use diff-tree");
    if (runs_filters(call) && !list_filters(call, &filters, error)) {
        buffer_free(&filters);
        return false;
    }

    /* Unlike -c, --config-env takes a name that holds '='; a git too old for it fails safely. */
    begin_line(&line, call);
    struct reader keys = reader_over(filters.bytes, filters.size);
    for (const char *key; (key = git_next_record(&keys, '\0', &size));)
        add_word(&line, arena_printf(&line.arena, "--config-env=%s=" BLANK_VARIABLE, key));
    buffer_free(&filters);
    return launch(process, &line, call, error);
}

bool git_finish(struct process *process, struct buffer *out, struct error *error)
{
    if (process_finish(process, out, error))
        return true;

    const char *fatal = strstr(process->complaint, "fatal: ");
    if (process->status == GIT_STATUS_USAGE) {
        error_set(error, "this git is too old; install 2.31 or newer");
    } else if (process->state == PROCESS_EXITED && fatal) {
        fatal += strlen("fatal: ");
        error_set(error, "git: %.*s", (int)strcspn(fatal, "\n"), fatal);
    }
    if (process->status != GIT_STATUS_NO_MATCH)
        debug_log("%s", error->message);
    return false;
}

bool git_run(const struct git_call *call, struct buffer *out, struct error *error)
{
    struct process process;

    return git_start(&process, call, error) && git_finish(&process, out, error);
}

static bool run_through(struct process *git, const struct git_call *call, git_reader *take,
                        void *context, struct error *error)
{
    if (!git_start(git, call, error))
        return false;
    if (!take(context, git))
        process_cancel(git);
    return git_finish(git, NULL, error);
}

/* Without --sparse, which git has had since 2.35, it expands a sparse index and writes trees. */
bool git_list_index(struct git_call call, const char *option, git_reader *take, void *context,
                    struct error *error)
{
    struct process git;

    call.args = WORDS("ls-files", "-z", option, "--sparse");
    if (run_through(&git, &call, take, context, error))
        return true;
    call.args = WORDS("ls-files", "-z", option);
    return git.status == GIT_STATUS_USAGE && run_through(&git, &call, take, context, error);
}

const char *git_ask(struct arena *arena, const char *directory, const char *const *args)
{
    struct git_call call = {.directory = directory, .args = args};
    struct buffer out = {0};
    struct error error;
    const char *line = NULL;

    if (git_run(&call, &out, &error))
        line = arena_copy(arena, out.bytes, strcspn(buffer_text(&out), "\n"));
    buffer_free(&out);
    return line;
}

const char *git_find_commit(struct arena *arena, const char *directory, const char *revision)
{
    /* Git would read the one as an option, and answer the other with a range. */
    if (revision[0] == '-' || revision[0] == '^')
        return NULL;
    return git_ask(
        arena, directory,
        WORDS("rev-parse", "--verify", "--quiet", arena_printf(arena, "%s^{commit}", revision)));
}

const char *git_guess_top(struct arena *arena, const char *directory)
{
    for (;; directory = path_parent(arena, directory)) {
        if (file_inspect(arena_printf(arena, "%s/.git", directory)).kind != FILE_MISSING)
            return directory;
        if (strcmp(directory, "/") == 0)
            return NULL;
    }
}

const char *git_next_record(struct reader *output, char separator, size_t *size)
{
    const uint8_t *start = output->bytes + output->offset;
    const uint8_t *end = memchr(start, separator, reader_left(output));

    if (!end)
        return NULL;
    *size = (size_t)(end - start);
    return (const char *)reader_take(output, *size + 1);
}
