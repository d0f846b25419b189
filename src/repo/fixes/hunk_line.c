#include "hunk_line.h"

#include "base/text.h"
#include "repo/source/ascii.h"
#include "repo/source/text_file.h"

/* Those that may also follow code. */
static const char *const COMMENT_STARTS[] = {"# ",  " #",  "// ", " //",  "/*",     " -- ",
                                             " ; ", "(* ", "{- ", "<!--", "\"\"\"", "'''"};

static bool opens_reminder(const char *text)
{
    char word[sizeof "fixme"];
    size_t size = word_length(text);

    for (size_t i = 0; i < size && i < sizeof word; i++)
        word[i] = to_lower(text[i]);
    return size > 0 && size < sizeof word && is_listed("todo fixme hack xxx", word, size);
}

static bool opens_comment(const char *code, const char *at)
{
    /* In a list of changes, "* Handle empty lists" at the margin tells of the fix itself. */
    if (at == code && *at == '*')
        return at[1] == '/' || (is_blank(at[-1]) && is_one_of(at[1], " \t\n"));
    if (at == code && (source_is_comment(at) || (opens_reminder(at) && at[word_length(at)] == ':')))
        return true;
    for (int i = 0; i < COUNT_OF(COMMENT_STARTS); i++)
        if (text_starts_with(at, COMMENT_STARTS[i]))
            return true;
    return false;
}

static struct hunk_line part_line(const char *line)
{
    const char *end = line + source_line_size(line);
    const char *code = line + 1 + blank_length(line + 1), *comment = code;

    while (comment < end && !opens_comment(code, comment))
        comment++;
    return (struct hunk_line){code, comment, (size_t)(comment - code), (size_t)(end - comment),
                              opens_reminder(comment + strspn(comment, "/*#;%!-\"'({<@ \t"))};
}

bool hunk_next_line(const char **side, struct hunk_line *line)
{
    while (*side && **side == '\\')
        *side = source_next_line(*side);
    if (!*side || !**side)
        return false;
    *line = part_line(*side);
    *side = source_next_line(*side);
    return true;
}

bool hunk_changes_code(const struct hunk *hunk)
{
    const char *removed = hunk->removed;
    struct hunk_line before = {0}, after;

    for (const char *added = hunk->added; hunk_next_line(&added, &after);) {
        if (after.code_size == 0)
            continue;
        do {
            if (!hunk_next_line(&removed, &before))
                return true;
        } while (before.code_size == 0);
        if (before.code_size != after.code_size ||
            memcmp(before.code, after.code, after.code_size) != 0)
            return true;
    }
    return false;
}
