#include "conflict.h"

#include <stdlib.h>

#include "base/text.h"
#include "repo/conventions/languages.h"
#include "repo/conventions/source.h"
#include "repo/files/objects.h"
#include "repo/git/git.h"
#include "repo/source/ascii.h"
#include "repo/source/marker.h"
#include "repo/source/secret.h"
#include "repo/source/text_file.h"
#include "sys/files.h"

enum {
    INDEX_OURS = 2,
    INDEX_THEIRS = 3,
    FENCE_SIZE = 7,
    CONTEXT_LINES = 3,
    FILE_LIMIT = 8 << 20,
    MAX_SIDE_SIZE = 160
};

static bool is_fence(const char *line, const char *sign)
{
    size_t size = strspn(line, sign);

    return size >= FENCE_SIZE && (line[size] == '\0' || is_one_of(line[size], " \n"));
}

/* The first fence of `sign` from `line` on, or NULL. */
static const char *find_fence(const char *line, const char *sign)
{
    while (line && !is_fence(line, sign))
        line = source_next_line(line);
    return line;
}

/* The first line that is not blank between `fence` and the next one, as it may be shown. */
static const char *show_side(struct arena *arena, const char *fence)
{
    const char *line = source_next_line(fence);
    struct buffer side = {0}, clean = {0};

    while (line && blank_length(line) == source_line_size(line))
        line = source_next_line(line);
    if (!line || is_fence(line, "=") || is_fence(line, "|") || is_fence(line, ">"))
        return "";
    line += blank_length(line);
    for (size_t at = 0; line[at] && line[at] != '\n'; at += 1 + marker_owner_size(line, at + 1))
        buffer_add_u8(&side, line[at]);
    text_clean(&clean, side.bytes, side.size);

    const char *shown =
        arena_copy(arena, clean.bytes, text_fit(buffer_text(&clean), MAX_SIDE_SIZE));
    buffer_free(&side);
    buffer_free(&clean);
    return shown;
}

/* Fences that our side had committed, in a test's fixture say, are not the conflict. */
static bool is_committed(const char *open, const char *close, const char *ours)
{
    struct buffer block = {0};

    buffer_add(&block, open, (size_t)(close - open));
    bool is_there = strstr(ours, block.bytes) != NULL;
    buffer_free(&block);
    return is_there;
}

/* The opening fence of the first conflict from `line` on, or NULL. Gives its closing one too. */
static const char *find_conflict(const char *line, const char *ours, const char **close)
{
    for (const char *open = find_fence(line, "<"); open; open = find_fence(*close, "<")) {
        *close = find_fence(find_fence(open, "="), ">");
        if (!*close)
            break;
        if (!is_committed(open, *close, ours))
            return open;
    }
    return NULL;
}

static int count_lines(const char *from, const char *end)
{
    int count = 0;

    for (; from < end; from++)
        count += *from == '\n';
    return count;
}

static void locate(struct conflict *conflict, struct arena *arena, char *text, const char *ours)
{
    const char *close, *open = find_conflict(text, ours, &close);

    if (!open)
        return;

    const char *middle = find_fence(open, "=");
    conflict->line = 1 + count_lines(text, open);
    secret_mask(language_of(conflict->path), text);
    conflict->ours = show_side(arena, open);
    conflict->theirs = show_side(arena, middle);
}

/* The side that begins after `line`, in a conflict that is at `side`. */
static enum change_kind side_after(const char *line, enum change_kind side)
{
    if (side == CHANGE_OURS && is_fence(line, "|"))
        return CHANGE_BASE;
    return side != CHANGE_NONE && is_fence(line, "=") ? CHANGE_THEIRS : side;
}

/* Adds the conflict between two fences, with the lines around it. `first` is line `number`. */
static void add_hunk(struct changes *changes, const char *first, int number, const char *open,
                     const char *close)
{
    struct changed_hunk hunk = {number, number, 0, NULL};
    enum change_kind side = CHANGE_NONE;
    struct buffer body = {0};
    int after = 0;

    for (const char *line = first; line; line = source_next_line(line), hunk.line_count++) {
        if (line > close && (after++ == CONTEXT_LINES || is_fence(line, "<")))
            break;

        enum change_kind next = line == open    ? CHANGE_OURS
                                : line == close ? CHANGE_NONE
                                                : side_after(line, side);
        buffer_printf(&body, "%c%.*s\n", CHANGE_SIGNS[next == side ? side : CHANGE_NONE],
                      (int)source_line_size(line), line);
        side = next;
    }
    hunk.body = buffer_text(&body);
    changes_add_hunk(changes, hunk);
    buffer_free(&body);
}

void conflicts_add_hunks(struct changes *changes, const char *path, const char *text,
                         const char *ours)
{
    const char *line = text, *close;
    int number = 1;

    for (const char *open; line && (open = find_conflict(line, ours, &close));) {
        if (line == text) {
            struct changed_file *file = changes_add_file(changes, path);

            file->remark = "conflict";
            file->text = arena_text(&changes->arena, text);
        }
        for (int before = count_lines(line, open); before > CONTEXT_LINES; before--, number++)
            line = source_next_line(line);
        add_hunk(changes, line, number, open, close);
        number += count_lines(line, close) + 1;
        line = source_next_line(close);
    }
}

struct inspection {
    struct repo *repo;
    struct changes *changes; /* or NULL */
};

/* Is handed our side's blob. */
static void inspect(void *context, const struct candidate *file, const char *bytes, size_t size)
{
    const struct inspection *inspection = context;
    struct repo *repo = inspection->repo;
    struct buffer raw = {0}, text = {0}, ours = {0};
    struct error error;

    if (file_read_beneath(repo->root, file->path, FILE_LIMIT, &raw, &error) &&
        source_decode(&text, raw.bytes, raw.size) > 0) {
        source_decode(&ours, bytes, size);
        if (inspection->changes)
            conflicts_add_hunks(inspection->changes, file->path, text.bytes, buffer_text(&ours));
        locate(&repo->survey.conflicts[file->tag], &repo->survey.arena, text.bytes,
               buffer_text(&ours));
    }
    buffer_free(&raw);
    buffer_free(&text);
    buffer_free(&ours);
}

/* Lists each unmerged path once, and adds those that both sides changed to `two_sided`. */
static void list_unmerged(struct survey *survey, struct reader output, struct candidates *two_sided)
{
    struct blob_entry entry, last = {.path = ""};
    struct conflict *found = NULL;
    int count = 0;
    size_t size;

    for (const char *record; (record = git_next_record(&output, '\0', &size));) {
        if (!record_index_entry(record, &entry))
            continue;
        if (strcmp(entry.path, last.path) != 0) {
            found = memory_grow(found, count, sizeof *found);
            found[count++] =
                (struct conflict){secret_shown_name(&survey->arena, entry.path), 0, "", ""};
        } else if (last.stage == INDEX_OURS && entry.stage == INDEX_THEIRS && last.is_regular) {
            candidates_add(two_sided, entry.path, &last.id, 0)->tag = count - 1;
        }
        last = entry;
    }
    survey->conflict_count = count;
    survey->conflicts = arena_copy(&survey->arena, found, count * sizeof *found);
    free(found);
}

static void choose_for_atlas(struct atlas *atlas, const struct survey *survey)
{
    const struct conflict *chosen = NULL;

    for (int i = 0; i < survey->conflict_count; i++)
        if (!chosen || (chosen->line == 0 && survey->conflicts[i].line > 0))
            chosen = &survey->conflicts[i];
    if (chosen)
        atlas->conflict = (struct conflict){arena_text(&atlas->arena, chosen->path), chosen->line,
                                            arena_text(&atlas->arena, chosen->ours),
                                            arena_text(&atlas->arena, chosen->theirs)};
}

static bool take_all(void *out, struct process *git)
{
    while (process_read(git, out))
        continue;
    return true;
}

void conflicts_find(struct repo *repo, struct changes *changes)
{
    struct candidates two_sided = {0};
    struct buffer out = {0};
    struct error error;

    if (git_list_index((struct git_call){.directory = repo->root}, "--unmerged", take_all, &out,
                       &error))
        list_unmerged(&repo->survey, reader_over(out.bytes, out.size), &two_sided);
    else if (!repo->notice)
        repo->notice = arena_printf(&repo->arena, "cannot look for conflicts: %s", error.message);
    objects_read(repo->root, &two_sided, inspect, &(struct inspection){repo, changes});
    for (int i = 0; changes && i < repo->survey.conflict_count; i++)
        if (repo->survey.conflicts[i].line == 0)
            changes_add_file(changes, repo->survey.conflicts[i].path)->remark = "conflict";
    choose_for_atlas(&repo->atlas, &repo->survey);
    candidates_free(&two_sided);
    buffer_free(&out);
}
