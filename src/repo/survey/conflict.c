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

static void locate(struct conflict *conflict, struct arena *arena, char *text, const char *ours)
{
    for (const char *open = find_fence(text, "<"); open;) {
        const char *middle = find_fence(open, "=");
        const char *close = find_fence(middle, ">");

        if (!close)
            return;
        if (is_committed(open, close, ours)) {
            open = find_fence(close, "<");
            continue;
        }
        for (const char *line = text; line && line <= open; line = source_next_line(line))
            conflict->line++;
        secret_mask(language_of(conflict->path), text);
        conflict->ours = show_side(arena, open);
        conflict->theirs = show_side(arena, middle);
        return;
    }
}

/* Is handed our side's blob. */
static void inspect(void *context, const struct candidate *file, const char *bytes, size_t size)
{
    struct repo *repo = context;
    struct buffer raw = {0}, text = {0}, ours = {0};
    struct error error;

    if (file_read_beneath(repo->root, file->path, FILE_LIMIT, &raw, &error) &&
        source_decode(&text, raw.bytes, raw.size) > 0) {
        source_decode(&ours, bytes, size);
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

void conflicts_find(struct repo *repo)
{
    struct candidates two_sided = {0};
    struct buffer out = {0};
    struct error error;

    if (git_list_index((struct git_call){.directory = repo->root}, "--unmerged", take_all, &out,
                       &error))
        list_unmerged(&repo->survey, reader_over(out.bytes, out.size), &two_sided);
    else if (!repo->notice)
        repo->notice = arena_printf(&repo->arena, "cannot look for conflicts: %s", error.message);
    objects_read(repo->root, &two_sided, inspect, repo);
    choose_for_atlas(&repo->atlas, &repo->survey);
    candidates_free(&two_sided);
    buffer_free(&out);
}
