#include "store/yaml/suggestion.h"

#include <stdio.h>
#include <string.h>

enum { MIN_PART = 4, MAX_WHOLE = 64 };

struct suggestion suggestion_for(const struct node *written)
{
    return (struct suggestion){.written = written, .spelling = spelling_of(written->text)};
}

/* As "range" is of "attack_range". */
static bool is_part(const char *part, const char *whole)
{
    return strnlen(part, MIN_PART) == MIN_PART && strnlen(whole, MAX_WHOLE) < MAX_WHOLE &&
           strstr(whole, part);
}

void suggestion_offer(struct suggestion *suggestion, const char *word)
{
    const char *written = suggestion->written->text;
    size_t used = strlen(suggestion->choices);
    size_t room = sizeof suggestion->choices - used;

    spelling_offer(&suggestion->spelling, word);
    if (!suggestion->relative && (is_part(written, word) || is_part(word, written)))
        suggestion->relative = word;
    if ((size_t)snprintf(suggestion->choices + used, room, "%s%s", used ? ", " : "", word) >= room)
        suggestion->choices_cut = true;
}

bool suggestion_is_anchor_holder(const struct suggestion *suggestion)
{
    return suggestion->written[1].has_anchor && !suggestion->spelling.best;
}

bool suggestion_report(const struct suggestion *suggestion, const char *what, const char *path,
                       struct problems *problems)
{
    struct file_place place = node_place(path, suggestion->written);
    struct node_phrase written = node_phrase(suggestion->written);
    const char *best = suggestion->spelling.best ? suggestion->spelling.best : suggestion->relative;

    if (best)
        return problems_add(problems, place, "unknown %s %s; did you mean \"%s\"?", what,
                            written.text, best);
    if (!suggestion->choices[0] || suggestion->choices_cut)
        return problems_add(problems, place, "unknown %s %s", what, written.text);
    return problems_add(problems, place, "unknown %s %s; use one of %s", what, written.text,
                        suggestion->choices);
}
