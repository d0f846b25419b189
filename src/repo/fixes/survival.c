#include "survival.h"

#include "hunk_line.h"
#include "likeness.h"
#include "repo/conventions/source.h"
#include "repo/git/git.h"
#include "repo/source/ascii.h"
#include "repo/source/marker.h"

/* A shorter remark, such as "fix", turns up by chance, so it counts only beside a marker. */
enum { MIN_TELLING_SIZE = 12, GREP_TIMEOUT_MS = 30000 };

static bool is_absent(const struct object_id *id)
{
    return id->hex[strspn(id->hex, "0")] == '\0';
}

static bool has_words(const char *text, const char *words)
{
    size_t size = strlen(words);

    for (const char *at = size > 0 ? strstr(text, words) : NULL; at; at = strstr(at + 1, words))
        if ((at == text || !is_word(at[-1])) && !is_word(at[size]))
            return true;
    return false;
}

static bool adds_its_like(const struct lost_marker *marker, const char *added)
{
    struct marker_search search = marker_search_in(NULL, added);

    while (marker_find(&search)) {
        size_t size;
        size_t start = marker_remark(&search, &size);

        if (likeness_of(marker->remark, added + start, size) >= LIKENESS_MOST ||
            (size == 0 && !*marker->remark))
            return true;
    }
    return has_words(added, marker->remark);
}

/*
 * A real fix may well come with a comment on the same subject. So beside new code, or in another
 * file, a plain comment stands for the marker only if it has all of its words.
 */
static bool adds_it_as_comment(const struct lost_marker *marker, const struct hunk *hunk,
                               bool is_its_file)
{
    bool is_mere_wording = is_its_file && !hunk_changes_code(hunk);
    bool is_telling = strlen(marker->remark) >= MIN_TELLING_SIZE;
    struct hunk_line line;

    for (const char *added = hunk->added; hunk_next_line(&added, &line);) {
        enum likeness likeness = likeness_of(marker->remark, line.comment, line.comment_size);

        if (line.is_reminder || is_mere_wording ? likeness >= LIKENESS_MOST
                                                : likeness == LIKENESS_ALL && is_telling)
            return true;
    }
    return false;
}

static int count_reminders(const char *side)
{
    struct hunk_line line;
    int count = 0;

    while (hunk_next_line(&side, &line))
        count += line.is_reminder;
    return count;
}

/* Whether the hunk that took the marker away put as many back, be it in small letters. */
static bool replaces_it(const struct lost_marker *marker, const struct hunk *hunk)
{
    return marker->line >= hunk->old_line && marker->line < hunk->old_line + hunk->old_count &&
           (marker_count_in(NULL, hunk->added) >= marker_count_in(NULL, hunk->removed) ||
            count_reminders(hunk->added) >= max_int(count_reminders(hunk->removed), 1));
}

bool survives_in_patch(const struct lost_marker *marker, const struct patch *patch)
{
    int in_new_files = 0;

    for (int f = 0; f < patch->file_count; f++) {
        const struct patch_file *file = &patch->files[f];
        bool is_its_file = strcmp(file->old_id.hex, marker->change->old_id.hex) == 0;

        for (int h = 0; h < file->hunk_count; h++) {
            const struct hunk *hunk = &file->hunks[h];

            if (adds_its_like(marker, hunk->added) ||
                adds_it_as_comment(marker, hunk, is_its_file) ||
                (is_its_file && replaces_it(marker, hunk)))
                return true;
            if (is_absent(&file->old_id))
                in_new_files += marker_count_in(NULL, hunk->added);
        }
    }
    /* A file that was renamed and rewritten looks to git like one deleted and another added. */
    return marker->change->status == 'D' && in_new_files >= marker->file_markers;
}

/* An editor's backup, or a replay, holds the remark too: so in a work tree, only code counts. */
static bool is_among(const struct lost_marker *marker, const struct buffer *matches, bool only_code)
{
    struct reader output = reader_over(matches->bytes, matches->size);
    struct arena arena = {0};
    bool is_found = false;
    size_t size;

    for (const char *path; !is_found && (path = git_next_record(&output, '\0', &size));) {
        const char *line = git_next_record(&output, '\n', &size);

        is_found = line && (!only_code || source_kind_of(path) == SOURCE_CODE) &&
                   (strlen(marker->remark) >= MIN_TELLING_SIZE ||
                    marker_count_in(NULL, arena_copy(&arena, line, size)) > 0);
    }
    arena_free(&arena);
    return is_found;
}

#define GREP                                                                            \
    "grep", "--fixed-strings", "--word-regexp", "-z", "--no-color", "--no-line-number", \
        "--no-column", "--no-recurse-submodules"

bool survives_in_tree(const struct lost_marker *marker, const char *root, const char *head)
{
    if (!*marker->remark)
        return false;

    struct git_call call = {
        .directory = root,
        .args = head ? WORDS(GREP, "--text", "-e", marker->remark, head, "--")
                     : WORDS(GREP, "-I", "--no-index", "--exclude-standard", "-e", marker->remark),
        .timeout_ms = GREP_TIMEOUT_MS,
        .hides_index = true,
    };
    struct buffer matches = {0};
    struct process git;
    struct error error;
    bool survives;

    if (git_start(&git, &call, &error) && git_finish(&git, &matches, &error))
        survives = is_among(marker, &matches, !head);
    else
        survives = git.status != GIT_STATUS_NO_MATCH || git.complaint[0] != '\0';
    buffer_free(&matches);
    return survives;
}
