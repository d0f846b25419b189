#include "ui/travel/tour.h"

#include "base/text.h"

int tour_rooms_left(const struct view *view)
{
    int count = 0;

    for (int i = 0; view->is_review && i < view->rooms.count; i++)
        count += !view->rooms.items[i].is_seen;
    return count;
}

struct point tour_next_stop(const struct view *view)
{
    for (int i = 0; i < view->rooms.count; i++)
        if (!view->rooms.items[i].is_seen)
            return passage_focus(view->rooms.items[i].passage, view->rooms.items[i].floor);
    return NOWHERE;
}

void tour_name_room(const struct view *view, char *out, size_t capacity)
{
    const struct passage *passage = view->room < 0 ? NULL : view->rooms.items[view->room].passage;
    struct buffer text = {0};

    if (passage)
        buffer_printf(&text, "%s: %s:%d.", passage->name, passage->path, passage->lines->number);
    else
        buffer_add_text(&text, view->room < 0 ? "You are between hunks." : "The next hunk.");
    text_clean_into(out, capacity, text.bytes);
    buffer_free(&text);
}

bool tour_add_warning(const struct view *view, struct buffer *out)
{
    int count = tour_rooms_left(view);

    if (count > 0)
        buffer_printf(out, "%d %s on this floor %s unseen, and there is no way back.", count,
                      count == 1 ? "room" : "rooms", count == 1 ? "is" : "are");
    return count > 0;
}
