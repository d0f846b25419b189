#include "repo/files/selection.h"

#include <stdio.h>
#include <string.h>

#include "base/commit.h"
#include "base/text.h"
#include "repo/source/secret.h"
#include "sys/paths.h"

enum { MAX_PATH_SIZE = 4096 };

/* What follows `folder` in `path`: "" if they are the same, and NULL if it is not within. */
static const char *within(const char *folder, const char *path)
{
    size_t size = strlen(folder);

    if (strncmp(folder, path, size) != 0)
        return NULL;
    return size == 0 || path[size] == '\0' ? path + size
           : path[size] == '/'             ? path + size + 1
                                           : NULL;
}

/* Without its "." and "..". The file need not be on disk, as in a bare repo or a sparse checkout.
 */
static const char *normalize(struct arena *arena, const char *path)
{
    char *plain = arena_new(arena, strlen(path) + 2, 1), *end = plain;

    for (size_t size; *(path += strspn(path, "/")); path += size) {
        size = strcspn(path, "/");
        if (size == 2 && strncmp(path, "..", 2) == 0) {
            while (end > plain && *--end != '/')
                continue;
        } else if (size > 1 || *path != '.') {
            *end++ = '/';
            end = (char *)memcpy(end, path, size) + size;
        }
        *end = '\0';
    }
    return plain;
}

static const char *path_from_top(struct repo *repo, const char *typed)
{
    struct arena *arena = &repo->arena;
    const char *whole =
        *typed == '/' ? typed : arena_printf(arena, "%s/%s%s", repo->root, repo->folder, typed);
    const char *resolved = path_resolve(arena, whole);

    return within(repo->root, resolved ? resolved : normalize(arena, whole));
}

bool selection_make(struct selection *selection, struct repo *repo,
                    const struct repo_request *request, struct error *error)
{
    *selection = (struct selection){.path_count = request->path_count,
                                    .glob_count = request->exclude_count,
                                    .folder = repo->folder};
    selection->paths = arena_new(&repo->arena, request->path_count, sizeof(char *));
    selection->is_matched = arena_new(&repo->arena, request->path_count, sizeof(bool));
    selection->globs = arena_new(&repo->arena, request->exclude_count, sizeof(char *));
    for (int i = 0; i < request->exclude_count; i++) {
        const char *glob = request->excludes[i] + text_starts_with(request->excludes[i], "./");

        selection->globs[i] =
            arena_copy(&repo->arena, glob, strlen(glob) - text_ends_with(glob, "/"));
    }
    for (int i = 0; i < request->path_count; i++)
        if (!(selection->paths[i] = path_from_top(repo, request->paths[i])))
            return error_set(error,
                             "--path '%s' is outside the repository; name a path in it, or "
                             "another repository with -C",
                             request->paths[i]);
    return true;
}

static void add_pick(struct survey *survey, enum pick_kind kind, const char *folder,
                     const char *text)
{
    const char *whole = arena_printf(&survey->arena, "%s%s", folder, text);

    survey->picks[survey->pick_count++] =
        (struct pick){kind, *whole ? secret_shown_name(&survey->arena, whole) : "."};
}

void selection_describe(const struct selection *selection, const char *fork, struct survey *survey)
{
    survey->pick_count = 0;
    survey->picks = arena_new(&survey->arena, 1 + selection->path_count + 2 * selection->glob_count,
                              sizeof *survey->picks);
    if (fork)
        add_pick(survey, PICK_RANGE, "",
                 arena_printf(&survey->arena, "%.*s..%.*s", SHORT_COMMIT_DIGITS, fork,
                              SHORT_COMMIT_DIGITS, survey->head));
    for (int i = 0; i < selection->path_count; i++)
        add_pick(survey, PICK_PATH, "", selection->paths[i]);
    for (int i = 0; i < selection->glob_count; i++) {
        const char *glob = selection->globs[i];

        add_pick(survey, PICK_EXCLUDE, "", glob);
        if (*selection->folder && strchr(glob, '/')) /* one with no slash matches at any depth */
            add_pick(survey, PICK_EXCLUDE, selection->folder, glob + (*glob == '/'));
    }
}

/* As in .gitignore, a glob that matches a folder takes all that is in it. */
static bool excludes(const char *glob, const char *path)
{
    char part[MAX_PATH_SIZE];

    snprintf(part, sizeof part, "%s", path);
    for (char *slash = part; slash; slash = strrchr(part, '/')) {
        if (slash > part)
            *slash = '\0';
        if (glob_matches(glob, part))
            return true;
    }
    return false;
}

static bool is_excluded(const struct selection *selection, const char *path)
{
    for (int i = 0; i < selection->glob_count; i++)
        if (excludes(selection->globs[i], path) ||
            (*selection->folder && text_starts_with(path, selection->folder) &&
             excludes(selection->globs[i], path + strlen(selection->folder))))
            return true;
    return false;
}

/* What is said of everything in a folder that was asked for no longer holds. */
static struct linguist said_below(const struct attributes *attributes, const char *path,
                                  const char *rest)
{
    struct linguist said = attributes_of(attributes, path);
    char sibling[MAX_PATH_SIZE];

    if (rest == path)
        return said;
    snprintf(sibling, sizeof sibling, "%.*s_", (int)(rest - path), path);

    struct linguist of_all = attributes_of(attributes, sibling);
    said.vendored = of_all.vendored == SAID_YES ? SAID_NOTHING : said.vendored;
    said.generated = of_all.generated == SAID_YES ? SAID_NO : said.generated;
    said.documentation = of_all.documentation == SAID_YES ? SAID_NOTHING : said.documentation;
    return said;
}

struct judgement selection_judge(const struct selection *selection,
                                 const struct attributes *attributes, const char *path)
{
    const char *rest = selection->path_count == 0 ? path : NULL;

    for (int i = 0; i < selection->path_count; i++) {
        const char *below = within(selection->paths[i], path);

        selection->is_matched[i] |= below != NULL;
        rest = below && (!rest || below > rest) ? below : rest;
    }
    if (!rest || is_excluded(selection, path))
        return (struct judgement){0};
    if (!*rest)
        return (struct judgement){true, true, PROVENANCE_OWN, {.generated = SAID_NO}};

    struct linguist said = said_below(attributes, path, rest);
    return (struct judgement){true, false, provenance_of(rest, said), said};
}

bool selection_leads_into(const struct selection *selection, const char *folder)
{
    for (int i = 0; i < selection->path_count; i++)
        if (within(folder, selection->paths[i]))
            return true;
    return false;
}
