/* What the interface says of its own accord: the greeting, the floor, what is underfoot, hints. */
#include <stdio.h>
#include <string.h>

#include "bridge/lookup.h"
#include "ui/state.h"
#include "ui/travel/tour.h"

enum {
    VETERAN_RUNS = 3, /* after this many finished runs, no more hints */
    NEAR = 2,         /* terrain this many steps away is explained */
};

static bool sees_foe(const struct view *view)
{
    return nearest_foe(view) != NULL && view_has_blows(view);
}

static bool sees_killer(const struct view *view)
{
    return nearest_foe(view) != NULL && !view_has_blows(view);
}

static bool sees_marker(const struct view *view)
{
    return nearest_foe(view) && nearest_foe(view)->marker;
}

static bool sees_danger(const struct view *view)
{
    return view->danger.count > 0;
}

static bool sees_item(const struct view *view)
{
    return view->items.count > 0 && !nearest_foe(view) && view->turn > 0 && !view->is_review;
}

static bool sees_stairs(const struct view *view)
{
    for (struct point at = NOWHERE;
         (at = grid_find(view->terrain, TERRAIN_STAIRS_DOWN, at)).x >= 0;) {
        int distance = point_distance(at, view->player.body.at);

        if (distance > 0 && distance <= view->sight_radius)
            return !view->is_review;
    }
    return false;
}

static bool is_hurt(const struct view *view)
{
    return view->player.recovers && view->player.body.hp * 2 <= view->player.body.max_hp;
}

static bool is_hungry(const struct view *view)
{
    return view->player.food * 4 < view->player.max_food;
}

static bool has_unworn_gear(const struct view *view)
{
    for (int i = 0; i < view->player.pack.count; i++)
        if (is_upgrade(view, &view->player.pack.items[i]))
            return true;
    return false;
}

static bool has_verb(const struct view *view)
{
    return view->player.verbs.count > 0 && !view->is_review;
}

static bool sees_unaware_foe(const struct view *view)
{
    return nearest_foe(view) && nearest_foe(view)->notices_within >= 0;
}

static bool knows_shop(const struct view *view)
{
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].shop)
            return true;
    return false;
}

static bool can_cast_at_foe(const struct view *view)
{
    return view->player.spells.count > 0 && nearest_foe(view);
}

static bool stands_on_code(const struct view *view)
{
    return view->is_shaped && !view->is_review && !nearest_foe(view) &&
           floor_line_at(view, view->player.body.at).number > 0;
}

/* A hint is `before`, a control, and `after`. One is given a turn: the first that applies. */
static const struct hint {
    bool (*applies)(const struct view *view);
    const char *before;
    enum ui_action action;
    const char *after;
    bool is_basic; /* nobody leaves the first floor without knowing it */
} HINTS[] = {
    {sees_danger, "Marked cells are struck next turn: step off them. ", ACTION_LOOK, " tells more.",
     false},
    {sees_foe, "Walk into a foe to hit it, or press ", ACTION_FIGHT, ".", true},
    {sees_killer, "Whoever moves into the other kills. ", ACTION_LOOK, " shows a monster's traits.",
     false},
    {sees_marker, "Each TODO, FIXME and HACK is a real line of this repo: ", ACTION_LOOK,
     " shows it.", true},
    {sees_unaware_foe, "The nearest foe has not noticed you. ", ACTION_LOOK,
     " shows how near you can go.", false},
    {knows_shop, "", ACTION_GO, " walks back to a shop, or anything else you have seen.", false},
    {is_hurt, "You are hurt. Out of sight of foes, ", ACTION_REST, " rests.", false},
    {is_hungry, "You will need food soon: ", ACTION_EAT, " eats.", false},
    {can_cast_at_foe, "You know a spell: ", ACTION_CAST, " casts it.", true},
    {has_unworn_gear, "You carry better gear than you wear: equip it from ", ACTION_INVENTORY, ".",
     false},
    {has_verb, "Git verbs cost no mana: ", ACTION_VERB, " uses one.", false},
    {sees_stairs, "", ACTION_DESCEND, " walks to the stairs.", true},
    {sees_item, "Walk over things to take them, or let ", ACTION_EXPLORE, " explore for you.",
     true},
    {stands_on_code, "This room is a function of your repo: ", ACTION_READER, " reads all of it.",
     true},
};

FITS_SET(COUNT_OF(HINTS), uint32_t);

struct control_name {
    char text[64];
};

/* A compact screen's buttons show no keys, and its player may have none: "[fight] (Tab)". */
static struct control_name control_for(const struct ui *ui, enum ui_action action)
{
    struct key_label key = ui_key(ui, action);
    struct control_name name;

    if (layout_is_compact(ui->canvas.width))
        snprintf(name.text, sizeof name.text, "[%s] (%s)", play_button_for(ui, action), key.text);
    else
        snprintf(name.text, sizeof name.text, "[%s]", key.text);
    return name;
}

static void give_hint(struct ui *ui)
{
    for (int i = 0; i < COUNT_OF(HINTS) && ui->records.scores.count < VETERAN_RUNS; i++) {
        const struct hint *hint = &HINTS[i];

        if ((ui->briefing.hints & BIT(i)) || !hint->applies(ui->view))
            continue;
        ui->briefing.hints |= BIT(i);
        ui_say(ui, TONE_HINT, "%s%s%s", hint->before, control_for(ui, hint->action).text,
               hint->after);
        return;
    }
}

/* The first of a kind of foe is introduced by the first sentence of its description. */
static void introduce_foe(struct ui *ui)
{
    for (int i = 0; i < ui->view->creatures.count; i++) {
        const struct view_creature *creature = &ui->view->creatures.items[i];
        bool *met = &ui->briefing.met[creature->label.def];
        struct buffer text = {0};

        if (!is_foe(creature) || *met)
            continue;
        *met = true;
        view_describe(ui->view, &creature->label, &text);

        const char *words = buffer_text(&text), *stop = strstr(words, ". ");
        int length = (int)strcspn(words, "\n");
        ui_say(ui, TONE_ALERT, "%s: %.*s", creature->label.name,
               stop ? min_int(length, (int)(stop - words) + 1) : length, words);
        buffer_free(&text);
        return;
    }
}

static void introduce(struct ui *ui, enum tone tone, const struct label *label)
{
    struct buffer text = {0};

    buffer_printf(&text, "%s: ", label->name);
    word_gist(ui->view, label, &text);
    if (text.bytes[0] >= 'a' && text.bytes[0] <= 'z')
        text.bytes[0] += 'A' - 'a';
    ui_say(ui, tone, "%s", text.bytes);
    buffer_free(&text);
}

/* False if there is none to announce. */
static bool announce_set_piece(struct ui *ui)
{
    const struct label *set_piece = &ui->view->set_piece;

    if (!set_piece->def || set_piece->def == ui->briefing.set_piece)
        return false;
    introduce(ui, TONE_ALERT, set_piece);
    ui->briefing.set_piece = set_piece->def;
    return true;
}

/* Currents differ only in their way, so to meet one is to meet them all. */
static void meet_terrain(struct ui *ui, enum terrain met)
{
    const struct terrain_table *kinds = ui->view->kinds;

    for (int terrain = TERRAIN_BASIC_COUNT; terrain < kinds->count; terrain++)
        if (terrain == (int)met || (terrain_flows(kinds, terrain) && terrain_flows(kinds, met)))
            ui->briefing.met[kinds->kinds[terrain].def] = true;
}

/* Explains the nearest kind of terrain that is new. False if there is none. */
static bool introduce_terrain(struct ui *ui)
{
    const struct view *view = ui->view;

    /* A fight has messages enough, and more would spread over it. */
    int reach = is_in_fight(view) ? 0 : NEAR;

    for (int radius = 0; radius <= reach; radius++) {
        struct rect near = rect_around(view->player.body.at, radius);

        EACH_POINT (at, near) {
            struct label ground = view_ground(view, at);

            if (view_terrain(view, at) < TERRAIN_BASIC_COUNT || ui->briefing.met[ground.def])
                continue;
            meet_terrain(ui, view_terrain(view, at));
            introduce(ui, TONE_HINT, &ground);
            return true;
        }
    }
    return false;
}

static void name_what_is_here(struct ui *ui)
{
    const struct view *view = ui->view;
    struct point here = view->player.body.at;
    const struct view_item *item = item_at(view, here);
    const struct view_feature *feature = feature_at(view, here);
    const struct view_portal *portal = portal_at(view, here);
    enum terrain terrain = view_terrain(view, here);
    struct buffer warning = {0};

    if (portal && !item)
        ui_say(ui, TONE_HINT, "%s goes to %s.", control_for(ui, ACTION_INTERACT).text,
               *portal->name ? portal->name : "the definition");
    if (item && view->player.pack.count >= PACK_SIZE)
        ui_say(ui, TONE_PLAIN, "Here: %s. Your pack is full.", item->label.name);
    else if (item && view_allows(view, COMMAND_PICK_UP))
        ui_say(ui, TONE_PLAIN, "Here: %s. %s picks it up.", item->label.name,
               control_for(ui, ACTION_PICK_UP).text);
    if (is_on_altar(view))
        ui_say(ui, TONE_HINT, "An altar: %s chooses a deity.",
               control_for(ui, ACTION_INTERACT).text);
    else if (feature && feature->marker)
        ui_say(ui, TONE_GOOD, "Here lies %s:%d, fixed: %s", feature->marker->path,
               feature->marker->line, feature->marker->text);
    if (terrain_is_stairs(terrain) && tour_add_warning(view, &warning))
        ui_say(ui, TONE_ALERT, "%s", warning.bytes);
    else if (terrain_is_stairs(terrain) && view_allows(view, COMMAND_STAIRS) && !view->guarded)
        ui_say(ui, TONE_HINT, "Press %s to take the stairs.",
               control_for(ui, terrain == TERRAIN_STAIRS_UP ? ACTION_ASCEND : ACTION_DESCEND).text);
    buffer_free(&warning);
}

void briefing_resume(struct ui *ui)
{
    for (int i = 0; i < COUNT_OF(HINTS); i++)
        if (HINTS[i].is_basic && ui->view->floor > 1)
            ui->briefing.hints |= BIT(i);
}

static void name_hunk(struct ui *ui)
{
    char name[sizeof ui->macro.sentence];

    tour_name_room(ui->view, name, sizeof name);
    ui_say(ui, TONE_ALERT, "Floor %d. %s", ui->view->floor, name);
}

void briefing_arrive(struct ui *ui)
{
    const struct view *view = ui->view;

    ui->briefing.at = view->player.body.at;
    if (view->turn == 0 && *view->goal)
        ui_say(ui, TONE_PLAIN, "%s", view->goal);
    if (view->is_review && *view->path)
        name_hunk(ui);
    else if (*view->path)
        ui_say(ui, TONE_ALERT, "Floor %d: %s.", view->floor, view->path);
    else
        ui_say(ui, TONE_ALERT, "Floor %d.", view->floor);
    if (view->theme.def)
        introduce(ui, TONE_PLAIN, &view->theme);
    if (role_in_sight(view) && !ui->replay.is_on)
        ui_say(ui, TONE_HINT, "Step onto a role to take it; %s compares them.",
               control_for(ui, ACTION_EXPLORE).text);
    ui->briefing.set_piece = 0;
    if (view->merge.at.x >= 0 && !view->merge.real && view->turn == 0)
        ui_say(ui, TONE_PLAIN, "This repo has no real conflict; the X is only a drill.");
}

void briefing_update(struct ui *ui)
{
    const struct view *view = ui->view;
    bool has_moved = !point_equal(ui->briefing.at, view->player.body.at);

    ui->briefing.at = view->player.body.at;
    if (ui->replay.is_on || view->outcome != OUTCOME_PLAYING)
        return;
    if (has_moved)
        name_what_is_here(ui);
    if (view_has_blows(view))
        introduce_foe(ui);
    if (!announce_set_piece(ui) && !introduce_terrain(ui))
        give_hint(ui);
}
