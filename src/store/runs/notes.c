#include "store/runs/notes.h"

#include <string.h>

#include "base/text.h"
#include "content/atlas_codec.h"

enum { BOOKMARK_TEXT_SIZE = 4096 };

static const char *bounded_copy(struct arena *arena, const char *text)
{
    char clean[BOOKMARK_TEXT_SIZE];

    text_clean_into(clean, sizeof clean, text ? text : "");
    return arena_text(arena, clean);
}

static void drop_bookmark(struct notes *notes, int index)
{
    notes->bookmark_count--;
    memmove(&notes->bookmarks[index], &notes->bookmarks[index + 1],
            (notes->bookmark_count - index) * sizeof *notes->bookmarks);
}

bool notes_toggle_bookmark(struct notes *notes, struct arena *arena, struct bookmark bookmark)
{
    const char *path = bounded_copy(arena, bookmark.path);
    int line = max_int(bookmark.line, 0);

    for (int i = 0; i < notes->bookmark_count; i++) {
        if (notes->bookmarks[i].line == line && strcmp(notes->bookmarks[i].path, path) == 0) {
            drop_bookmark(notes, i);
            return false;
        }
    }
    if (notes->bookmark_count == NOTES_MAX_BOOKMARKS)
        drop_bookmark(notes, 0);
    notes->bookmarks[notes->bookmark_count++] =
        (struct bookmark){path, line, bounded_copy(arena, bookmark.text)};
    return true;
}

void notes_meet(struct notes *notes, const struct marker *marker)
{
    for (int i = 0; i < notes->met_count; i++)
        if (notes->met[i].line == marker->line && strcmp(notes->met[i].path, marker->path) == 0)
            return;
    if (notes->met_count < NOTES_MAX_MET)
        notes->met[notes->met_count++] = *marker;
}

/* A bookmark is stored as a marker is, with a kind that means nothing. */
void notes_write(struct buffer *out, const struct notes *notes)
{
    struct marker marks[NOTES_MAX_BOOKMARKS] = {0};

    for (int i = 0; i < notes->bookmark_count; i++) {
        const struct bookmark *mark = &notes->bookmarks[i];

        marks[i] = (struct marker){.kind = MARKER_TODO, mark->path, mark->line, mark->text};
    }
    markers_encode(out, marks, notes->bookmark_count);
    markers_encode(out, notes->met, notes->met_count);
}

bool notes_read(struct reader *in, struct arena *arena, struct notes *notes)
{
    const struct marker *marks =
        markers_decode(in, arena, NOTES_MAX_BOOKMARKS, &notes->bookmark_count);
    const struct marker *met = markers_decode(in, arena, NOTES_MAX_MET, &notes->met_count);

    for (int i = 0; i < notes->bookmark_count; i++)
        notes->bookmarks[i] = (struct bookmark){marks[i].path, marks[i].line, marks[i].text};
    for (int i = 0; i < notes->met_count; i++)
        notes->met[i] = met[i];
    return !in->overrun;
}
