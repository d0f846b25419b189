#include "app/run/review_report.h"
#include "base/text.h"

void review_add_left_out(struct buffer *out, const struct review *review)
{
    if (review->files_left_out > 0)
        buffer_printf(
            out,
            "%d hunk%s of %d file%s left out, as a walk holds at most %d rooms and %d MiB; "
            "--path or --exclude chooses which\n",
            review->hunks_left_out, text_plural(review->hunks_left_out), review->files_left_out,
            text_plural(review->files_left_out), REVIEW_MAX_ROOMS, REVIEW_MAX_MIB);
}

static void add_entry(struct buffer *out, const struct review_entry *entry, int rooms_seen)
{
    const char *state = entry->rooms == 0            ? "left out"
                        : rooms_seen == entry->rooms ? "seen"
                                                     : "unseen";

    buffer_printf(out, "  %-8s  %s", state, entry->path);
    if (entry->hunks > 0)
        buffer_printf(out, ":%d", entry->line);
    if (entry->rooms == 0)
        buffer_printf(out, " (%d hunk%s)\n", entry->hunks, text_plural(entry->hunks));
    else if (rooms_seen > 0 && rooms_seen < entry->rooms)
        buffer_printf(out, " (%s; %d of its %d rooms seen)\n", entry->remark, rooms_seen,
                      entry->rooms);
    else
        buffer_printf(out, " (%s)\n", entry->remark);
}

static void add_hunks(struct buffer *out, const struct review *review, const struct notes *notes,
                      bool is_private)
{
    struct buffer list = {0};
    int seen = 0, room = 0;

    for (const struct review_entry *entry = review->entries;
         entry < review->entries + review->entry_count; entry++) {
        int rooms_seen = 0;

        for (int i = 0; i < entry->rooms; i++)
            rooms_seen += notes->has_seen[room++];
        seen += entry->hunks > 0 && entry->rooms > 0 && rooms_seen == entry->rooms;
        add_entry(&list, entry, rooms_seen);
    }
    buffer_printf(out, "Hunks: %d seen, %d unseen.\n%s", seen, review->hunk_count - seen,
                  is_private ? "" : buffer_text(&list));
    review_add_left_out(out, review);
    buffer_free(&list);
}

void review_add_report(struct buffer *out, const struct atlas *atlas, const struct notes *notes,
                       bool is_private)
{
    if (atlas_is_review(atlas))
        add_hunks(out, &atlas->review, notes, is_private);
    for (int i = 0; i < notes->bookmark_count && !is_private; i++) {
        const struct bookmark *mark = &notes->bookmarks[i];

        if (*mark->note || atlas_is_review(atlas))
            buffer_printf(out, "%s:%d: %s\n", mark->path, mark->line,
                          *mark->note ? mark->note : mark->text);
    }
}
