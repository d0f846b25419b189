#include "repo/review/changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "repo/conventions/source.h"
#include "repo/git/git.h"
#include "repo/git/patch.h"
#include "repo/source/secret.h"

#define FILE_HEADER "diff --git "

struct changed_file *changes_add_file(struct changes *changes, const char *path)
{
    changes->files = memory_grow(changes->files, changes->file_count, sizeof *changes->files);
    changes->files[changes->file_count] =
        (struct changed_file){arena_text(&changes->arena, path), .remark = ""};
    return &changes->files[changes->file_count++];
}

void changes_add_hunk(struct changes *changes, struct changed_hunk hunk)
{
    struct changed_file *file = &changes->files[changes->file_count - 1];

    hunk.body = arena_text(&changes->arena, hunk.body);
    file->hunks = memory_grow(file->hunks, file->hunk_count, sizeof hunk);
    file->hunks[file->hunk_count++] = hunk;
    changes->hunk_count++;
}

static enum precedence precedence_of(const char *path, struct judgement judgement)
{
    if (judgement.provenance == PROVENANCE_FOREIGN)
        return PRECEDENCE_FOREIGN;
    if (source_kind_of(path) != SOURCE_CODE)
        return PRECEDENCE_TEXT;
    return judgement.provenance == PROVENANCE_OWN ? PRECEDENCE_SOURCE : PRECEDENCE_SUPPORTING;
}

static const char *remark_on(struct arena *arena, const struct change *change)
{
    switch (change->status) {
    case 'A':
        return "new file";
    case 'D':
        return "deleted";
    case 'R':
        return arena_printf(arena, "renamed from %s", secret_shown_name(arena, change->old_path));
    case 'T':
        return "new type";
    default:
        return strcmp(change->old_id.hex, change->new_id.hex) == 0 ? "new mode" : "";
    }
}

static void add_file(struct changes *changes, const struct change *change,
                     struct judgement judgement)
{
    struct changed_file *file = changes_add_file(changes, change->new_path);

    file->precedence = precedence_of(file->path, judgement);
    file->is_deleted = change->status == 'D';
    file->remark = remark_on(&changes->arena, change);
    file->old_id = change->old_id;
    file->new_id = change->new_id;
}

/* The header's counts tell where a hunk ends: its lines may look like anything. */
static void read_hunk(struct changes *changes, struct reader *patch, struct hunk header)
{
    struct changed_hunk hunk = {max_int(header.old_line, 1), max_int(header.new_line, 1), 0, NULL};
    struct buffer body = {0};
    const char *line;
    size_t size;

    while (header.old_count + header.new_count > 0 &&
           (line = git_next_record(patch, '\n', &size))) {
        if (*line == '\\') /* "No newline at end of file" */
            continue;
        header.old_count -= *line != '+';
        header.new_count -= *line != '-';
        buffer_add_u8(&body, *line == '+' || *line == '-' ? (uint8_t)*line : ' ');
        for (size_t at = 1; at < size; at++)
            buffer_add_u8(&body, line[at] ? (uint8_t)line[at] : '?');
        buffer_add_u8(&body, '\n');
        hunk.line_count++;
    }
    hunk.body = buffer_text(&body);
    if (hunk.line_count > 0)
        changes_add_hunk(changes, hunk);
    buffer_free(&body);
}

/* Reads one file's part of the patch into the latest file, or with NULL passes over it. */
static void read_part(struct changes *changes, struct reader *patch)
{
    struct hunk header;
    size_t size;

    for (const char *line;
         (line = git_next_record(patch, '\n', &size)) && !text_starts_with(line, FILE_HEADER);) {
        if (!changes)
            continue;

        struct changed_file *file = &changes->files[changes->file_count - 1];
        if (text_starts_with(line, "Binary files "))
            file->remark = arena_printf(&changes->arena, "binary%s%s", *file->remark ? ", " : "",
                                        file->remark);
        else if (patch_read_header(line, &header))
            read_hunk(changes, patch, header);
    }
}

/* The list and the patch run in step, which spares unquoting paths. A new type takes two parts. */
void changes_read_diff(struct changes *changes, struct reader list, struct reader patch,
                       const struct listing *listing)
{
    struct change change;

    read_part(NULL, &patch);
    while (record_next_change(&list, &change)) {
        struct judgement judgement = listing_judge(listing, change.new_path);

        if (judgement.is_selected)
            add_file(changes, &change, judgement);
        for (int parts = 1 + (change.status == 'T'); parts > 0; parts--)
            read_part(judgement.is_selected ? changes : NULL, &patch);
    }
}

bool changes_add_diff(struct changes *changes, const char *root, const char *from, const char *to,
                      const struct listing *listing, struct error *error)
{
    struct buffer list = {0}, patch = {0};
    bool is_read = patch_list_changes(&list, root, from, to, error) &&
                   patch_with_context(&patch, root, from, to, error);

    if (is_read)
        changes_read_diff(changes, reader_over(list.bytes, list.size),
                          reader_over(patch.bytes, patch.size), listing);
    buffer_free(&list);
    buffer_free(&patch);
    return is_read;
}

void changes_free(struct changes *changes)
{
    for (int i = 0; i < changes->file_count; i++)
        free(changes->files[i].hunks);
    free(changes->files);
    arena_free(&changes->arena);
    *changes = (struct changes){0};
}
