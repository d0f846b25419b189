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

static void add_note(struct bookmark *mark, struct arena *arena, const char *note)
{
    struct buffer both = {0};

    buffer_printf(&both, "%s%s%s", mark->note, *mark->note && *note ? " / " : "", note);
    mark->note = bounded_copy(arena, buffer_text(&both));
    buffer_free(&both);
}

/* The oldest that has no note, if there is one. */
static int least_missed(const struct notes *notes)
{
    for (int i = 0; i < notes->bookmark_count; i++)
        if (!*notes->bookmarks[i].note)
            return i;
    return 0;
}

bool notes_toggle_bookmark(struct notes *notes, struct arena *arena, struct bookmark bookmark)
{
    const char *path = bounded_copy(arena, bookmark.path);
    const char *note = bounded_copy(arena, bookmark.note);
    int line = max_int(bookmark.line, 0);

    for (int i = 0; i < notes->bookmark_count; i++) {
        struct bookmark *mark = &notes->bookmarks[i];

        if (mark->line != line || strcmp(mark->path, path) != 0)
            continue;
        if (*note || *mark->note) {
            add_note(mark, arena, note);
            return true;
        }
        drop_bookmark(notes, i);
        return false;
    }
    if (notes->bookmark_count == NOTES_MAX_BOOKMARKS)
        drop_bookmark(notes, least_missed(notes));
    notes->bookmarks[notes->bookmark_count++] =
        (struct bookmark){path, line, bounded_copy(arena, bookmark.text), note};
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
    for (int i = 0; i < notes->bookmark_count; i++)
        atlas_put_text(out, notes->bookmarks[i].note);
    for (int room = 0; room < REVIEW_MAX_ROOMS; room++)
        if (notes->has_seen[room])
            buffer_add_u16(out, (uint16_t)(room + 1));
    buffer_add_u16(out, 0);
}

/* What version 1 lacks: the notes, then the rooms seen, by number from 1, and a 0. */
static void read_review(struct reader *in, struct arena *arena, struct notes *notes)
{
    for (int i = 0; i < notes->bookmark_count; i++)
        notes->bookmarks[i].note = atlas_take_text(in, arena);
    for (int room = reader_u16(in); room > 0 && !in->overrun; room = reader_u16(in)) {
        in->overrun = room > REVIEW_MAX_ROOMS;
        if (!in->overrun)
            notes->has_seen[room - 1] = true;
    }
}

bool notes_read(struct reader *in, int version, struct arena *arena, struct notes *notes)
{
    const struct marker *marks =
        markers_decode(in, arena, NOTES_MAX_BOOKMARKS, &notes->bookmark_count);
    const struct marker *met = markers_decode(in, arena, NOTES_MAX_MET, &notes->met_count);

    for (int i = 0; i < notes->bookmark_count; i++)
        notes->bookmarks[i] = (struct bookmark){marks[i].path, marks[i].line, marks[i].text, ""};
    for (int i = 0; i < notes->met_count; i++)
        notes->met[i] = met[i];
    if (version > 1)
        read_review(in, arena, notes);
    return !in->overrun;
}
