/* What the names and bearings in a typed command refer to. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "state.h"

enum { LONGEST_NAME = 80, FARTHEST = 1000 };

/* A search among the things on offer, in the order that they are listed to the player. */
struct search {
    char name[LONGEST_NAME]; /* "" if only a number was given */
    int left;                /* matches to pass over, plus one */
    bool is_exact;
    const struct view_item *asking; /* or NULL */
    struct named *found;
};

static void consider(struct search *search, struct named named)
{
    const char *name = named.sighting.label->name;

    if ((search->is_exact ? text_same_word : text_has_part)(name, search->name) &&
        --search->left == 0)
        *search->found = named;
}

static void consider_label(struct search *search, const struct label *label,
                           const struct view_power *power, int index)
{
    consider(search, (struct named){{.label = label, .at = NOWHERE}, power, index});
}

static void search_view(struct search *search, const struct view *view, unsigned scopes)
{
    const struct view_player *me = &view->player;
    struct sighting sighting;

    for (int i = 0; scopes & TEXT_MAP && text_sighting(view, i, &sighting); i++)
        consider(search, (struct named){sighting, NULL, i});
    for (int i = 0; scopes & TEXT_PACK && i < me->pack.count; i++)
        consider_label(search, &me->pack.items[i].label, &me->pack.items[i].power, i);
    for (int i = 0; scopes & TEXT_SKILLS && i < me->spells.count; i++)
        consider_label(search, &me->spells.items[i].label, &me->spells.items[i].power, i);
    for (int i = 0; scopes & TEXT_SKILLS && i < me->verbs.count; i++)
        consider_label(search, &me->verbs.items[i].label, &me->verbs.items[i].power, i);
    for (int i = 0; scopes & TEXT_WARES && i < view->wares.count; i++)
        consider_label(search, &view->wares.items[i].label, NULL, i);
    for (int i = 0; scopes & TEXT_OFFERS && i < view->offers.count; i++)
        consider_label(search, &view->offers.items[i], NULL, i);
    for (int i = 0; scopes & TEXT_CHOICES && search->asking && i < search->asking->choices.count;
         i++)
        consider_label(search, &search->asking->choices.items[i], NULL, i);
    for (int i = 0; scopes & TEXT_CONJURABLE && i < view->conjurable.count; i++)
        consider_label(search, &view->conjurable.items[i], NULL, i);
}

int text_read_number(const char *text)
{
    int number = 0;

    for (; *text >= '0' && *text <= '9' && number <= FARTHEST; text++)
        number = number * 10 + (*text - '0');
    return !*text && number <= FARTHEST ? number : 0;
}

static bool find(const struct view *view, unsigned scopes, const char *name, struct search search)
{
    const char *space = strrchr(name, ' ');
    int ordinal = text_read_number(space ? space + 1 : name);
    int size = !ordinal ? (int)strlen(name) : space ? (int)(space - name) : 0;

    snprintf(search.name, sizeof search.name, "%.*s", size, name);
    for (int pass = 0; *name && pass < 2; pass++) { /* "Bug" is the Bug before the Heisenbug */
        search.left = max_int(ordinal, 1);
        search.is_exact = pass == 0;
        search_view(&search, view, scopes);
        if (search.left <= 0)
            return true;
    }
    return false;
}

bool text_find(const struct utterance *said, unsigned scopes, const char *name, struct named *found)
{
    if (find(said->view, scopes, name, (struct search){.asking = said->asking, .found = found}))
        return true;
    if (*name)
        buffer_printf(said->out, "Nothing that fits is called %s.\n", name);
    else
        buffer_add_text(said->out, "Add a name, or its number in the list.\n");
    return false;
}

bool text_read_direction(const char *word, struct point *step)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const char *name = word_direction(DIRECTIONS[i]);
        char initials[] = {name[0], DIRECTIONS[i].x && DIRECTIONS[i].y ? name[5] : '\0', '\0'};

        *step = DIRECTIONS[i];
        if (text_same_word(word, name) || text_same_word(word, initials))
            return true;
    }
    return false;
}

/* Directions, each after an optional count. */
static bool read_bearing(const char *text, struct point *offset)
{
    char word[LONGEST_NAME];
    struct point step;
    int count = 0;

    *offset = (struct point){0, 0};
    for (int size; (size = (int)strcspn(text, " ")) > 0; text += size + (text[size] == ' ')) {
        snprintf(word, sizeof word, "%.*s", size, text);
        if (text_read_direction(word, &step)) {
            count = max_int(count, 1);
            *offset = point_add(*offset, (struct point){step.x * count, step.y * count});
            count = 0;
        } else if (count > 0 || (count = text_read_number(word)) == 0) {
            return false;
        }
    }
    return count == 0 && (offset->x || offset->y);
}

bool text_read_terrain(const struct view *view, unsigned scopes, const char *name, struct point *at)
{
    struct point here = view->player.body.at;
    struct named thing;
    int count;

    *at = NOWHERE;
    if (find(view, scopes, name, (struct search){.found = &thing}))
        return false;
    for (int terrain = TERRAIN_BASIC_COUNT; *name && terrain < view->kinds->count; terrain++) {
        if (!text_has_part(view->kinds->kinds[terrain].name, name))
            continue;

        struct point nearest = text_nearest_terrain(view, terrain, &count);
        if (nearest.x >= 0 &&
            (at->x < 0 || point_distance(nearest, here) < point_distance(*at, here)))
            *at = nearest;
    }
    return at->x >= 0;
}

bool text_find_place(const struct utterance *said, const char *name, struct point *at)
{
    struct named found;

    if (read_bearing(name, at)) {
        *at = point_add(*at, said->view->player.body.at);
        return true;
    }
    if (text_read_terrain(said->view, TEXT_MAP, name, at))
        return true;
    if (!text_find(said, TEXT_MAP, name, &found))
        return false;
    *at = found.sighting.at;
    return true;
}
