/* Tells what has changed since the player was last told. */
#include <string.h>

#include "base/memory.h"
#include "bridge/lookup.h"
#include "state.h"
#include "ui/travel/paths.h"

struct text_mode *text_mode_new(int low_health)
{
    struct text_mode *mode = memory_new(1, sizeof *mode);

    mode->low_health = low_health;
    return mode;
}

void text_mode_free(struct text_mode *mode)
{
    free(mode);
}

static void add_sentence(void *out, const char *sentence, enum tone tone)
{
    (void)tone;
    buffer_printf(out, "%s\n", sentence);
}

static bool was_told(const struct text_mode *mode, entity id)
{
    for (int i = 0; i < mode->told_count; i++)
        if (mode->told[i] == id)
            return true;
    return false;
}

/* A foe is news again after it has been out of sight; the pet, which comes and goes, is not. */
static void tell_new_sightings(struct text_mode *mode, const struct view *view, struct buffer *out)
{
    entity seen[TEXT_MAX_TOLD];
    struct sighting sighting;
    int count = 0;

    for (; count < TEXT_MAX_TOLD && text_sighting(view, count, &sighting); count++) {
        bool is_ally = sighting.creature && sighting.creature->side == SIDE_PLAYER;

        seen[count] = sighting.label->id;
        if (!is_ally && !was_told(mode, seen[count])) {
            buffer_add_text(out, "You see: ");
            text_tell_sighting(view, &sighting, out);
        }
    }
    memcpy(mode->told, seen, count * sizeof *seen);
    mode->told_count = count;
    if (!mode->knows_stairs)
        mode->knows_stairs = text_tell_stairs(view, out);
    if (view->set_piece.def && !mode->knows_set_piece)
        text_tell_set_piece(view, out);
    mode->knows_set_piece = view->set_piece.def != 0;
}

/* On a screen, the cells that a spell will strike are lit. */
static void tell_safe_steps(const struct view *view, struct buffer *out)
{
    const char *joint = "Safe: ";

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point at = point_add(view->player.body.at, DIRECTIONS[i]);

        if (!view_is_open(view, at) || path_is_hazard(view, at) || creature_at(view, at))
            continue;
        buffer_printf(out, "%s%s", joint, word_direction(DIRECTIONS[i]));
        joint = ", ";
    }
    buffer_add_text(out, joint[0] == ',' ? ".\n" : "No step is safe.\n");
}

static void tell_condition(struct text_mode *mode, const struct view *view, struct buffer *out)
{
    const struct view_creature *body = &view->player.body;
    bool is_in_danger = is_endangered(view, body->at);
    struct buffer warning = {0};

    if (body->hp < mode->hp)
        buffer_printf(out, "%d of %d hit points.\n", body->hp, body->max_hp);
    word_alarms(&mode->alarms, view, mode->low_health, add_sentence, out);
    if (word_warning(view, &warning) && (!mode->is_warned || is_in_danger))
        buffer_printf(out, "%s\n", warning.bytes);
    if (is_in_danger)
        tell_safe_steps(view, out);
    mode->hp = body->hp;
    mode->is_warned = warning.size > 0 && !is_in_danger;
    buffer_free(&warning);
}

/* Where a move has led. */
static void tell_place(struct text_mode *mode, const struct view *view, struct buffer *out)
{
    struct point at = view->player.body.at;
    const struct view_item *item = item_at(view, at);
    const struct view_portal *portal = portal_at(view, at);
    enum terrain terrain = view_terrain(view, at);
    int room = text_room_index(view);

    if (point_equal(at, mode->at))
        return;
    if (room != mode->room)
        text_tell_room(view, out);
    if (room != mode->room && room >= 0 && view->is_shaped)
        text_tell_terrain(view, &mode->explained, out);
    if (item)
        buffer_printf(out, "Underfoot: %s.\n", item->label.name);
    if (terrain_is_stairs(terrain) ||
        (terrain >= TERRAIN_BASIC_COUNT && terrain != mode->underfoot))
        buffer_printf(out, "Underfoot: %s.\n", view_ground(view, at).name);
    if (portal && terrain != mode->underfoot)
        buffer_printf(out, "Type enter to go to %s.\n",
                      *portal->name ? portal->name : "the definition");
    text_tell_routes(view, out);
    text_tell_offers(view, out);
    if (view->shopkeeper)
        buffer_add_text(out, "A shopkeeper is next to you; type shop.\n");
    mode->at = at;
    mode->room = room;
    mode->underfoot = terrain;
}

static void tell_ending(const struct view *view, struct buffer *out)
{
    const struct view_difficulty *opened = opened_difficulty(view);

    if (view->outcome == OUTCOME_DEAD)
        buffer_printf(out, "Killed by %s on floor %d. %s\n", view->killer, view->floor,
                      view->epitaph);
    buffer_printf(out, "%s Score %d, kills %d, turns %d. Type new or quit.\n",
                  view->outcome == OUTCOME_WON ? "You won." : "The run is over.",
                  view->player.score, view->player.kills, view->turn);
    buffer_add_text(out, "For this same dungeon, type new again.\n");
    if (opened)
        buffer_printf(out, "%s is open: type new harder. %s\n", opened->name, opened->description);
}

static void tell_changes(struct text_mode *mode, const struct view *view, struct buffer *out)
{
    if (view->outcome != OUTCOME_PLAYING) {
        tell_ending(view, out);
        return;
    }
    tell_condition(mode, view, out);
    if (!mode->is_under_way)
        tell_place(mode, view, out);
    tell_new_sightings(mode, view, out);
}

static void arrive(struct text_mode *mode, const struct view *view, struct buffer *out)
{
    *mode = (struct text_mode){.low_health = mode->low_health,
                               .floor = view->floor,
                               .hp = INT32_MAX,
                               .room = -2,
                               .at = NOWHERE,
                               .explained = mode->explained};
    buffer_printf(out, "Floor %d%s%s.\n", view->floor, *view->path ? ", " : "", view->path);
    if (view->theme.def)
        text_tell_label(view, &view->theme, out);
}

void text_mode_start(struct text_mode *mode, const struct view *view, struct buffer *out)
{
    buffer_printf(out, "The rules are %s. Type help for the commands.\n", view->rules);
    if (*view->goal)
        buffer_printf(out, "%s\n", view->goal);
    arrive(mode, view, out);
    tell_changes(mode, view, out);
    if (role_in_sight(view))
        buffer_add_text(out, "Type go and a role to take it, or roles to compare them.\n");
}

void text_mode_show(struct text_mode *mode, const struct view *view, struct buffer *out)
{
    mode->asking = 0;
    word_reports(view, add_sentence, out);
    if (view->floor != mode->floor)
        arrive(mode, view, out);
    tell_changes(mode, view, out);
}

void text_mode_refuse(struct text_mode *mode, enum refusal refusal, struct buffer *out)
{
    const char *reason = word_refusal(refusal);

    buffer_printf(out, "%s\n", *reason ? reason : "The way is blocked.");
    if (refusal == REFUSAL_PIT)
        buffer_add_text(
            out, "Except on the last floor, you can jump in: type dive and the direction.\n");
    mode->macro = (struct macro){.kind = MACRO_NONE};
}

struct request text_mode_continue(struct text_mode *mode, const struct view *view,
                                  struct buffer *out)
{
    struct request request = {.kind = REQUEST_PLAY};
    struct point at = view->player.body.at;

    if (!mode->is_under_way)
        return NO_REQUEST;
    if (mode->macro.kind != MACRO_NONE && macro_next(&mode->macro, view, &request.command))
        return request;
    mode->is_under_way = false;
    if (view->outcome != OUTCOME_PLAYING)
        return NO_REQUEST;
    if (!point_equal(mode->at, at)) {
        buffer_add_text(out, "You went ");
        text_add_bearing(out, view, point_add(at, point_sub(at, mode->at)));
        buffer_add_text(out, ".\n");
    }
    tell_place(mode, view, out);
    if (mode->macro.why)
        buffer_printf(out, "%s\n", mode->macro.why);
    return NO_REQUEST;
}
