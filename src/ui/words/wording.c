#include "ui/words/wording.h"

#include "base/text.h"
#include "bridge/lookup.h"

enum { SHORTEST_GIST = 50 }; /* bytes: a first paragraph that is shorter is only flavour */

const char *word_direction(struct point step)
{
    static const char *const NAMES[3][3] = {{"northwest", "north", "northeast"},
                                            {"west", "here", "east"},
                                            {"southwest", "south", "southeast"}};

    return NAMES[step.y + 1][step.x + 1];
}

const char *word_heading(struct point from, struct point to)
{
    struct point offset = point_sub(to, from), step = point_toward(from, to);

    return word_direction((struct point){abs(offset.y) > 2 * abs(offset.x) ? 0 : step.x,
                                         abs(offset.x) > 2 * abs(offset.y) ? 0 : step.y});
}

static void add_heading(const struct view *view, struct point at, struct buffer *out)
{
    if (!point_equal(at, view->player.body.at))
        buffer_printf(out, " It is to the %s.", word_heading(view->player.body.at, at));
}

static void add_marker_warning(const struct view_merge *merge, struct buffer *out)
{
    if (!merge->real) {
        buffer_add_text(out, "WARNING: merge marker nearby, but this repo has no real conflict.");
        return;
    }
    buffer_add_text(out, "WARNING: merge conflict");
    if (merge->path)
        buffer_printf(out, " in %s", merge->path);
    if (merge->path && merge->line > 0)
        buffer_printf(out, ":%d", merge->line);
    buffer_add_text(out, merge->path ? "!" : " nearby!");
}

bool word_warning(const struct view *view, struct buffer *out)
{
    size_t start = out->size;

    if (view->outcome != OUTCOME_PLAYING)
        return false;
    if (view->omens.count > 0) {
        buffer_printf(out, "WARNING: %s nearby!", view->omens.items[0].warning);
        add_heading(view, view->omens.items[0].at, out);
    }
    if (view->merge.near) {
        buffer_add_text(out, out->size > start ? " " : "");
        add_marker_warning(&view->merge, out);
        add_heading(view, view->merge.at, out);
    }
    if (is_endangered(view, view->player.body.at)) {
        buffer_add_text(out, out->size > start ? " " : "");
        buffer_add_text(out, "DANGER: a spell lands here next turn. Move!");
    }
    return out->size > start;
}

const char *word_refusal(enum refusal refusal)
{
    static const char *const WORDS[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_IMPOSSIBLE] = "You cannot do that.",
        [REFUSAL_GAME_OVER] = "The run is over.",
        [REFUSAL_BLOCKED] = "The way is blocked.",
        [REFUSAL_ROOTED] = "You are held fast: you can fight or wait, but not walk.",
        [REFUSAL_NO_TARGET] = "There is no target there, or it is out of reach.",
        [REFUSAL_NO_STAIRS] = "There are no stairs here.",
        [REFUSAL_GUARDED] = "The way out is shut while the boss lives.",
        [REFUSAL_NOTHING_HERE] = "There is nothing here to pick up.",
        [REFUSAL_PACK_FULL] = "Your pack is full: drop something first.",
        [REFUSAL_NO_MANA] = "You do not have the mana.",
        [REFUSAL_NO_CHARGES] = "It has no charges left.",
        [REFUSAL_NOT_READY] = "That is not ready yet.",
        [REFUSAL_SILENCED] = "You are silenced, and cannot cast.",
        [REFUSAL_NO_EFFECT] = "That would do nothing now, so it is not spent.",
        [REFUSAL_NO_DEITY] = "You follow no deity: find an altar.",
        [REFUSAL_NO_GOLD] = "You cannot afford it.",
        [REFUSAL_NO_COMPANION] = "Your pet is not here.",
        [REFUSAL_NOT_EQUIPPED] = "Equip it first.",
        [REFUSAL_LOCKED] = "It is locked: something on this floor has the key.",
        [REFUSAL_PIT] = "That is a long way down.",
    };

    return WORDS[refusal] ? WORDS[refusal] : WORDS[REFUSAL_IMPOSSIBLE];
}

void word_state(const struct view_creature *creature, struct buffer *out)
{
    static const char *const ALERTNESS[] = {"wandering", "asleep", "hunting", "fleeing"};

    if (creature->casting)
        buffer_printf(out, "casting %s", creature->casting);
    else if (!creature->in_sight)
        buffer_add_text(out, "sensed");
    else if (creature->side != SIDE_HOSTILE)
        buffer_add_text(out, creature->side == SIDE_PLAYER ? "ally" : "peaceful");
    else if (creature->helpless && creature->alertness != ALERTNESS_ASLEEP)
        buffer_add_text(out, "helpless");
    else if (!creature->stationary || creature->alertness == ALERTNESS_ASLEEP)
        buffer_add_text(out, ALERTNESS[creature->alertness]);
}

static void add_odds(struct buffer *out, const char *who, struct odds odds)
{
    if (odds.hits_to_kill == 0) {
        buffer_printf(out, "%s: blows do no harm.\n", who);
        return;
    }
    buffer_printf(out, "%s: %d%% to hit, %d hit%s to kill.\n", who, odds.chance, odds.hits_to_kill,
                  text_plural(odds.hits_to_kill));
}

void word_odds(const struct view_creature *creature, struct buffer *out)
{
    add_odds(out, "You", creature->yours);
    add_odds(out, "It", creature->theirs);
}

void word_gist(const struct view *view, const struct label *label, struct buffer *out)
{
    size_t start = out->size;

    view_describe(view, label, out);
    for (size_t i = start; i < out->size; i++) {
        if (out->bytes[i] != '\n')
            continue;
        if (i - start >= SHORTEST_GIST || i + 1 == out->size)
            buffer_truncate(out, i);
        else
            out->bytes[i] = ' ';
    }
}

void word_route(const struct view *view, const struct view_route *route, struct buffer *out)
{
    if (*route->path)
        buffer_printf(out, "%s\n", route->path);
    if (route->theme.def) {
        buffer_printf(out, "%s: ", route->theme.name);
        word_gist(view, &route->theme, out);
        buffer_add_text(out, "\n");
    }
    if (route->set_piece.def)
        buffer_printf(out, "Holds: %s.\n", route->set_piece.name);
    buffer_printf(out, "Danger: %s.\n", route->danger);
    if (route->prize.def)
        buffer_printf(out, "Prize: %s.\n", route->prize.name);
}

void word_ground(const struct view *view, struct point at, struct buffer *out)
{
    struct label ground = view_ground(view, at);
    const struct view_portal *portal = portal_at(view, at);

    if (view_terrain(view, at) >= TERRAIN_BASIC_COUNT)
        word_gist(view, &ground, out);
    if (portal && *portal->name)
        buffer_printf(out, " It leads to %s.", portal->name);
}
