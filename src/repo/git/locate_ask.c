/* Asks git where the repository is and how it is configured. */
#include "repo/git/locate.h"

#include <stdlib.h>

#include "base/text.h"
#include "repo/git/cache.h"
#include "repo/git/git.h"
#include "repo/git/records.h"
#include "repo/git/seed.h"
#include "repo/source/secret.h"
#include "sys/files.h"
#include "sys/paths.h"

enum { TIMEOUT_MS = 3000, SMALL_FILE_LIMIT = 8192 };

static const char *join(struct arena *arena, const char *folder, const char *path)
{
    return path[0] == '/' ? path : arena_printf(arena, "%s/%s", folder, path);
}

static const char *find_common_dir(struct arena *arena, const char *git_dir)
{
    struct buffer link = {0};
    struct error error;
    const char *common = NULL;

    if (file_read(join(arena, git_dir, "commondir"), SMALL_FILE_LIMIT, &link, &error)) {
        buffer_truncate(&link, strcspn(buffer_text(&link), "\r\n"));
        common = path_resolve(arena, join(arena, git_dir, buffer_text(&link)));
    }
    buffer_free(&link);
    return common ? common : git_dir;
}

struct location locate_guess(struct arena *arena, const char *root)
{
    const char *git_dir = join(arena, root, ".git");
    struct buffer link = {0};
    struct error error;

    if (file_read(git_dir, SMALL_FILE_LIMIT, &link, &error) &&
        text_starts_with(buffer_text(&link), "gitdir: ")) {
        buffer_truncate(&link, strcspn(link.bytes, "\r\n"));
        git_dir = join(arena, root, link.bytes + strlen("gitdir: "));
    }
    git_dir = path_resolve(arena, git_dir);
    buffer_free(&link);
    if (!git_dir)
        return (struct location){REPO_FOLDER, root, "", "", "", "", NULL};
    return (struct location){
        REPO_WORK_TREE, root, git_dir, find_common_dir(arena, git_dir), "", "", NULL};
}

/*
 * Reads "inside a work tree?", "bare?", the git directory and, inside a work tree, the way up to
 * its top. Only the git directory may hold a newline, so the last line is taken from the end.
 */
static void read_layout(struct arena *arena, struct location *location, const char *answer)
{
    bool is_inside = text_starts_with(answer, "true\n");
    bool is_bare = text_starts_with(answer, "false\ntrue\n");
    const char *start = strchr(answer, '/');
    char *git_dir = arena_text(arena, start ? start : "");
    const char *top = NULL;

    if (text_ends_with(git_dir, "\n"))
        git_dir[strlen(git_dir) - 1] = '\0';

    char *newline = is_inside ? strrchr(git_dir, '\n') : strchr(git_dir, '\n');
    if (newline && !is_bare)
        *newline = '\0';
    if (newline && is_inside)
        top = path_resolve(arena, join(arena, location->root, newline + 1));
    else if (!is_bare && text_ends_with(git_dir, "/.git"))
        top = path_parent(arena, git_dir);

    /* core.worktree can name any folder; one that does not lead back here is not ours to read. */
    bool has_tree = top && (file_inspect(join(arena, top, ".git")).kind != FILE_MISSING ||
                            (*git_named_repository() && strcmp(top, location->root) == 0));
    location->kind = has_tree ? REPO_WORK_TREE : REPO_BARE;
    location->root = has_tree ? top : git_dir;
    location->git_dir = git_dir;
    location->common_dir = find_common_dir(arena, git_dir);
}

/* The root still names the state folder, which must be the same once git answers again. */
static void explain_refusal(struct arena *arena, struct location *location,
                            const struct process *git, const struct error *error)
{
    const char *reason = error->message;
    const char *top = git_guess_top(arena, location->root);

    if (strstr(git->complaint, "not a git repository (or any") ||
        (git->state == PROCESS_NOT_STARTED && !top)) {
        location->kind = REPO_FOLDER;
        return;
    }
    if (strstr(git->complaint, "safe.directory"))
        reason = "it is owned by another user; if you trust it, add it to git's safe.directory";
    location->kind = REPO_UNREADABLE;
    location->root = top ? top : location->root;
    location->refusal = arena_text(arena, reason);
}

static bool key_matches(const struct git_setting *setting, const char *prefix, const char *suffix)
{
    size_t size = strlen(suffix);

    return setting->key_size >= strlen(prefix) + size && text_starts_with(setting->key, prefix) &&
           memcmp(setting->key + setting->key_size - size, suffix, size) == 0;
}

static bool key_is(const struct git_setting *setting, const char *key)
{
    return setting->key_size == strlen(key) && text_starts_with(setting->key, key);
}

/* A shorthand such as gh:user/repo is spelled out; a real host's detour to a mirror is not taken.
 */
static const char *expand_shorthand(struct arena *arena, const char *url, struct reader settings)
{
    const char *identity = seed_identity(arena, url);
    const char *expanded = url;
    struct git_setting setting;
    size_t longest = 0;

    if (memchr(identity, '.', strcspn(identity, "/")))
        return url;
    while (record_next_setting(&settings, &setting)) {
        size_t size = strlen(setting.value);

        if (key_matches(&setting, "url.", ".insteadof") && size > longest &&
            text_starts_with(url, setting.value)) {
            longest = size;
            expanded =
                arena_printf(arena, "%.*s%s", (int)(setting.key_size - strlen("url..insteadof")),
                             setting.key + strlen("url."), url + size);
        }
    }
    return expanded;
}

static void read_settings(struct arena *arena, struct location *location, struct reader settings)
{
    const char *url = NULL, *handle = "", *name = "";
    struct git_setting setting;

    for (struct reader rest = settings; record_next_setting(&rest, &setting);) {
        if (key_is(&setting, "remote.origin.url") && !url)
            url = setting.value;
        else if (key_is(&setting, "github.user"))
            handle = setting.value;
        else if (key_is(&setting, "user.name"))
            name = setting.value;
    }
    if (url && *location->git_dir)
        location->identity = seed_identity(arena, expand_shorthand(arena, url, settings));
    location->player =
        secret_shown_name(arena, *handle ? arena_printf(arena, "@%s", handle) : name);
}

/* The folders that git searched, and what it looked for in each. */
static void watch_search(struct arena *arena, const struct location *location,
                         const char *directory, struct buffer *watched)
{
    for (;; directory = path_parent(arena, directory)) {
        cache_add_field(watched, directory);
        cache_add_field(watched, join(arena, directory, ".git"));
        cache_add_field(watched, join(arena, directory, "HEAD"));
        if (strcmp(directory, location->root) == 0 || strcmp(directory, "/") == 0)
            break;
    }
    cache_add_field(watched, location->git_dir);
    cache_add_field(watched, join(arena, location->git_dir, "commondir"));
    cache_add_field(watched, join(arena, location->git_dir, "config.worktree"));
    cache_add_field(watched, join(arena, location->common_dir, "config"));
    cache_add_field(watched, join(arena, location->common_dir, "objects"));
    cache_add_field(watched, join(arena, location->common_dir, "refs"));
}

/* The settings files that git read, and those that it would read if they were there. */
static void watch_settings(struct arena *arena, const struct location *location,
                           struct reader settings, struct buffer *watched)
{
    const char *home = getenv("HOME") ? getenv("HOME") : "";
    const char *xdg = getenv("XDG_CONFIG_HOME");
    const char *file = "";
    struct git_setting setting;

    cache_add_field(watched, "/etc/gitconfig");
    cache_add_field(watched, getenv("GIT_CONFIG_SYSTEM"));
    cache_add_field(watched, getenv("GIT_CONFIG_GLOBAL"));
    cache_add_field(watched, join(arena, home, ".gitconfig"));
    cache_add_field(watched,
                    join(arena, xdg && *xdg ? xdg : join(arena, home, ".config"), "git/config"));
    while (record_next_setting(&settings, &setting)) {
        if (setting.file && strcmp(setting.file, file) != 0) {
            file = setting.file;
            cache_add_field(watched, join(arena, location->root, file));
        }
        if (key_matches(&setting, "includeif.onbranch:", ""))
            cache_add_field(watched, join(arena, location->git_dir, "HEAD"));
        if (!key_matches(&setting, "include", ".path"))
            continue;

        const char *beside = path_parent(arena, join(arena, location->root, file));
        cache_add_field(watched, text_starts_with(setting.value, "~/")
                                     ? join(arena, home, setting.value + strlen("~/"))
                                     : join(arena, beside, setting.value));
    }
}

struct location locate_ask_git(struct arena *arena, const char *directory, struct buffer *watched)
{
    struct git_call layout_call = {directory,
                                   WORDS("rev-parse", "--is-inside-work-tree",
                                         "--is-bare-repository", "--absolute-git-dir",
                                         "--show-cdup"),
                                   .timeout_ms = TIMEOUT_MS};
    struct git_call config_call = {directory, WORDS("config", "--list", "--show-origin", "-z"),
                                   .timeout_ms = TIMEOUT_MS};
    struct location location = {REPO_UNREADABLE, directory, "", "", "", "", NULL};
    struct buffer layout = {0}, config = {0};
    struct process layout_git, config_git;
    struct error error, config_error;
    bool is_started = git_start(&layout_git, &layout_call, &error);

    git_start(&config_git, &config_call, &config_error);
    bool is_found = is_started && git_finish(&layout_git, &layout, &error);
    bool is_configured = git_finish(&config_git, &config, &config_error);

    if (!is_found)
        explain_refusal(arena, &location, &layout_git, &error);
    else if (!is_configured)
        explain_refusal(arena, &location, &config_git, &config_error);
    else if (!strchr(buffer_text(&layout), '/'))
        location.refusal = "this git is too old; install 2.31 or newer";
    else
        read_layout(arena, &location, buffer_text(&layout));

    struct reader settings = reader_over(config.bytes, config.size);
    read_settings(arena, &location, settings);
    if (*location.git_dir) {
        watch_search(arena, &location, directory, watched);
        watch_settings(arena, &location, settings, watched);
    }
    buffer_free(&layout);
    buffer_free(&config);
    return location;
}
