#include "repo/git/records.h"

#include <limits.h>

#include "base/text.h"
#include "repo/git/git.h"
#include "repo/source/ascii.h"

static bool skip(const char **cursor, const char *expected)
{
    if (!text_starts_with(*cursor, expected))
        return false;
    *cursor += strlen(expected);
    return true;
}

bool record_id(const char **cursor, struct object_id *id)
{
    size_t size = commit_length(*cursor);

    if (size == 0)
        return false;
    memcpy(id->hex, *cursor, size);
    id->hex[size] = '\0';
    *cursor += size;
    return true;
}

bool record_number(const char **cursor, int *number)
{
    const char *start = *cursor;
    int64_t value = 0;

    for (; is_digit(**cursor) && value <= INT_MAX; (*cursor)++)
        value = value * 10 + (**cursor - '0');
    *number = value <= INT_MAX ? (int)value : INT_MAX;
    return *cursor != start && value <= INT_MAX;
}

/* A mode and the space after it. */
static bool read_mode(const char **cursor, bool *is_regular)
{
    int mode;

    *is_regular = text_starts_with(*cursor, "100");
    return record_number(cursor, &mode) && skip(cursor, " ");
}

bool record_tree_entry(const char *record, struct blob_entry *entry)
{
    const char *tab = strchr(record, '\t');

    *entry = (struct blob_entry){.size = -1};
    if (!tab || !read_mode(&record, &entry->is_regular))
        return false;
    record += word_length(record);
    if (!skip(&record, " ") || !record_id(&record, &entry->id))
        return false;
    record += strspn(record, " ");
    /* A size past INT_MAX reads as INT_MAX, which is just as much too large. */
    if (is_digit(*record))
        record_number(&record, &entry->size);
    entry->path = tab + 1;
    return true;
}

bool record_index_entry(const char *record, struct blob_entry *entry)
{
    *entry = (struct blob_entry){.size = -1};
    if (!read_mode(&record, &entry->is_regular) || !record_id(&record, &entry->id) ||
        !skip(&record, " ") || !record_number(&record, &entry->stage) || !skip(&record, "\t"))
        return false;
    entry->path = record;
    return true;
}

int record_object_size(const char *line)
{
    struct object_id id;
    int size;

    if (!record_id(&line, &id) || !skip(&line, " "))
        return -1;
    line += word_length(line);
    return skip(&line, " ") && record_number(&line, &size) ? size : -1;
}

bool record_next_change(struct reader *output, struct change *change)
{
    size_t size;
    const char *at = git_next_record(output, '\0', &size);
    bool was_regular;

    /* `log` parts its commits with empty records and newlines. */
    while (at && size == 0)
        at = git_next_record(output, '\0', &size);
    if (!at)
        return false;
    at += strspn(at, "\n");
    if (!skip(&at, ":") || !read_mode(&at, &was_regular) || !read_mode(&at, &change->is_regular) ||
        !record_id(&at, &change->old_id) || !skip(&at, " ") || !record_id(&at, &change->new_id) ||
        !skip(&at, " "))
        return false;
    change->status = *at;
    change->old_path = git_next_record(output, '\0', &size);
    change->new_path =
        is_one_of(*at, "RC") ? git_next_record(output, '\0', &size) : change->old_path;
    return change->old_path && change->new_path;
}

bool record_next_setting(struct reader *output, struct git_setting *setting)
{
    size_t size;
    const char *origin = git_next_record(output, '\0', &size);
    const char *entry = origin ? git_next_record(output, '\0', &size) : NULL;

    if (!entry)
        return false;
    setting->file = skip(&origin, "file:") ? origin : NULL;
    setting->key = entry;
    setting->key_size = strcspn(entry, "\n");
    setting->value = entry + setting->key_size + (setting->key_size < size);
    return true;
}
