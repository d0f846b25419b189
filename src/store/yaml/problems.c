#include "store/yaml/problems.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static bool comes_before(struct file_place a, struct file_place b)
{
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

/* Among the problems of its own file, or at the end if it is the first of them. */
static int position_of(const struct problems *problems, struct file_place place)
{
    int position = problems->count;

    for (int i = 0; i < problems->count; i++) {
        if (strcmp(problems->items[i].place.path, place.path) != 0)
            continue;
        if (comes_before(place, problems->items[i].place))
            return i;
        position = i + 1;
    }
    return position;
}

static void insert(struct problems *problems, struct file_place place, const char *message)
{
    struct error line;

    /* An alias makes one mistake turn up many times. */
    error_set(&line, "%s:%d:%d: %s", place.path, place.line, place.column, message);
    for (int i = 0; i < problems->count; i++)
        if (strcmp(problems->items[i].text, line.message) == 0)
            return;

    int position = position_of(problems, place);
    problems->items = memory_grow(problems->items, problems->count, sizeof *problems->items);
    memmove(&problems->items[position + 1], &problems->items[position],
            (problems->count++ - position) * sizeof *problems->items);
    place.path = arena_text(&problems->arena, place.path);
    problems->items[position] = (struct problem){place, text_clean_copy(&problems->arena, message),
                                                 arena_text(&problems->arena, line.message)};
}

bool problems_add(struct problems *problems, struct file_place place, const char *format, ...)
{
    struct buffer message = {0};
    va_list args;

    problems->reports++;
    if (problems->count == PROBLEMS_MAX) {
        problems->overflowed = true;
        return false;
    }
    va_start(args, format);
    buffer_vprintf(&message, format, args);
    va_end(args);
    insert(problems, place, buffer_text(&message));
    buffer_free(&message);
    return false;
}

bool problems_summarize(const struct problems *problems, struct error *error)
{
    if (problems->count <= 1)
        return error_set(error, "%s", problems->count ? problems->items[0].text : "");
    return error_set(error, "%s (and %d more; `dungeon check PATH` lists them)",
                     problems->items[0].text, problems->count - 1);
}

void problems_free(struct problems *problems)
{
    arena_free(&problems->arena);
    free(problems->items);
    *problems = (struct problems){0};
}
