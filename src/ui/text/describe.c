/* Answers in words to "what is here?" and "where is it?". */
#include <inttypes.h>

#include "bridge/lookup.h"
#include "state.h"

enum { LONGEST_WAY = 30 };

void text_add_bearing(struct buffer *out, const struct view *view, struct point at)
{
    struct point offset = point_sub(at, view->player.body.at);
    struct point step = point_toward(view->player.body.at, at);

    if (point_equal(at, view->player.body.at))
        buffer_add_text(out, "here");
    else if (!offset.x || !offset.y || abs(offset.x) == abs(offset.y))
        buffer_printf(out, "%d %s", max_int(abs(offset.x), abs(offset.y)), word_direction(step));
    else
        buffer_printf(out, "%d %s %d %s", abs(offset.y), word_direction((struct point){0, step.y}),
                      abs(offset.x), word_direction((struct point){step.x, 0}));
}

bool text_sighting(const struct view *view, int index, struct sighting *sighting)
{
    if (index < view->creatures.count) {
        const struct view_creature *creature = &view->creatures.items[index];

        *sighting = (struct sighting){&creature->label, creature->at, creature, creature->marker};
        return true;
    }
    index -= view->creatures.count;
    if (index < view->items.count) {
        const struct view_item *item = &view->items.items[index];

        *sighting = (struct sighting){.label = &item->label, .at = item->at};
        return true;
    }
    index -= view->items.count;
    for (int i = 0; i < view->features.count; i++) {
        const struct view_feature *feature = &view->features.items[i];

        /* Of scenery, only a hazard within a step matters: one flame of a blaze. */
        if (feature->scenery &&
            (!feature->hazard || point_distance(feature->at, view->player.body.at) > 1))
            continue;
        *sighting = (struct sighting){&feature->label, feature->at, NULL, feature->marker};
        if (index-- == 0)
            return true;
    }
    return false;
}

static void add_condition(const struct view_creature *creature, struct buffer *out)
{
    buffer_printf(out, "%d of %d hit points", creature->hp, creature->max_hp);
    for (int i = 0; i < creature->statuses.count; i++)
        buffer_printf(out, ", %s", creature->statuses.items[i].label.name);
}

void text_tell_sighting(const struct view *view, const struct sighting *sighting,
                        struct buffer *out)
{
    const struct view_creature *creature = sighting->creature;

    buffer_printf(out, "%s, ", sighting->label->name);
    text_add_bearing(out, view, sighting->at);
    if (creature) {
        struct buffer state = {0};

        word_state(creature, &state);
        buffer_printf(out, ", %s%s%s", creature->side == SIDE_HOSTILE ? "hostile, " : "",
                      buffer_text(&state), state.size > 0 ? ", " : "");
        add_condition(creature, out);
        buffer_truncate(&state, 0);
        word_threat(view, creature, &state);
        buffer_printf(out, "%s%s", state.size > 0 ? ", " : "", buffer_text(&state));
        buffer_free(&state);
    }
    buffer_add_text(out, ".\n");
}

void text_tell_label(const struct view *view, const struct label *label, struct buffer *out)
{
    buffer_printf(out, "%s. ", label->name);
    view_describe(view, label, out);
    if (out->bytes[out->size - 1] != '\n')
        buffer_add_text(out, "\n");
}

bool text_tell_stairs(const struct view *view, struct buffer *out)
{
    size_t start = out->size;

    for (int i = 0; i < view->terrain.width * view->terrain.height; i++) {
        if (!terrain_is_stairs(view->terrain.cells[i]))
            continue;
        buffer_printf(out, "Stairs %s, ",
                      view->terrain.cells[i] == TERRAIN_STAIRS_UP ? "up" : "down");
        text_add_bearing(out, view, grid_point(view->terrain, i));
        buffer_add_text(out, view->guarded ? ", shut while the boss lives.\n" : ".\n");
    }
    return out->size > start;
}

int text_room_index(const struct view *view)
{
    const struct view_room *room = room_at(view, view->player.body.at);

    return room ? (int)(room - view->rooms.items) : -1;
}

void text_tell_room(const struct view *view, struct buffer *out)
{
    struct source_line line = floor_line_at(view, view->player.body.at);

    if (text_room_index(view) < 0)
        buffer_add_text(out, "A corridor.\n");
    else if (line.number > 0)
        buffer_printf(out, "A room%s%s, %s line %d.\n", *line.passage->name ? ": " : "",
                      line.passage->name, line.path, line.number);
    else if (line.passage && *line.passage->name && view->is_shaped)
        buffer_printf(out, "A room: %s, %s.\n", line.passage->name, line.path);
    else
        buffer_add_text(out, "A room.\n");
}

void text_tell_ways(const struct view *view, struct buffer *out)
{
    const char *joint = "Open: ";

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point at = point_add(view->player.body.at, DIRECTIONS[i]);
        int steps = 0;

        for (;
             steps < LONGEST_WAY && view_is_open(view, at) && !view_ground_is(view, at, NATURE_PIT);
             steps++)
            at = point_add(at, DIRECTIONS[i]);
        if (steps > 0) {
            buffer_printf(out, "%s%d %s", joint, steps, word_direction(DIRECTIONS[i]));
            joint = ", ";
        }
    }
    buffer_add_text(out, joint[0] == ',' ? ".\n" : "No way is open.\n");
}

/* Whether a cell is a way out of a room: not part of it, but next to it. */
static bool is_exit(const struct view *view, const struct view_room *room, struct point at)
{
    if (!view_is_open(view, at) || room_at(view, at) == room)
        return false;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (room_at(view, point_add(at, DIRECTIONS[i])) == room)
            return true;
    return false;
}

static void tell_exits(const struct view *view, const struct view_room *room, struct buffer *out)
{
    const char *joint = "Exits: ";

    EACH_POINT (at, rect_grow(room->floor, 1)) {
        if (!is_exit(view, room, at))
            continue;
        buffer_add_text(out, joint);
        text_add_bearing(out, view, at);
        joint = "; ";
    }
    buffer_add_text(out, joint[0] == ';' ? ".\n" : "No exit seen yet.\n");
}

void text_tell_choices(const struct view *view, const struct label *labels, int count,
                       struct buffer *out)
{
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%d: ", i + 1);
        text_tell_label(view, &labels[i], out);
    }
    if (count > 0)
        buffer_add_text(out, "Type choose and a number.\n");
}

void text_tell_offers(const struct view *view, struct buffer *out)
{
    text_tell_choices(view, view->offers.items, view->offers.count, out);
}

void text_tell_routes(const struct view *view, struct buffer *out)
{
    for (int i = 0; i < view->routes.count; i++) {
        buffer_printf(out, "Way %d: ", i + 1);
        word_route(view, &view->routes.items[i], out);
    }
    if (view->routes.count > 0)
        buffer_add_text(out, "Type down and a number to pick a way; else it is the first.\n");
}

void text_tell_roles(const struct view *view, struct buffer *out)
{
    if (view->player.role.def)
        text_tell_label(view, &view->player.role, out);
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].role)
            text_tell_label(view, &view->features.items[i].label, out);
    buffer_add_text(out, role_in_sight(view) ? "Type go and a role to take it.\n"
                                             : "No role is on offer here.\n");
}

struct point text_nearest_terrain(const struct view *view, enum terrain terrain, int *count)
{
    struct point here = view->player.body.at, best = NOWHERE;
    struct rect whole = {0, 0, view->terrain.width, view->terrain.height};

    *count = 0;
    EACH_POINT (at, whole) {
        if (view_terrain(view, at) != terrain)
            continue;
        *count += is_shown(view, at);
        if (best.x < 0 || is_shown(view, at) > is_shown(view, best) ||
            (is_shown(view, at) == is_shown(view, best) &&
             point_distance_squared(at, here) < point_distance_squared(best, here)))
            best = at;
    }
    return best;
}

void text_tell_terrain(const struct view *view, terrain_set *explained, struct buffer *out)
{
    for (int terrain = TERRAIN_BASIC_COUNT; terrain < view->kinds->count; terrain++) {
        int count;
        struct point nearest = text_nearest_terrain(view, terrain, &count);

        if (count == 0)
            continue;
        buffer_printf(out, "Terrain: %s, ", view->kinds->kinds[terrain].name);
        text_add_bearing(out, view, nearest);
        buffer_add_text(out, ".");
        if (!terrain_is_in(*explained, terrain)) {
            buffer_add_text(out, " ");
            word_ground(view, nearest, out);
        }
        if (count > 1)
            buffer_printf(out, " %d cells.", count);
        buffer_add_text(out, "\n");
        *explained |= (terrain_set)1 << terrain;
    }
}

void text_tell_set_piece(const struct view *view, struct buffer *out)
{
    buffer_printf(out, "%s, around ", view->set_piece.name);
    text_add_bearing(out, view, rect_center(view->set_piece_area));
    buffer_add_text(out, ". ");
    word_gist(view, &view->set_piece, out);
    buffer_add_text(out, "\n");
}

void text_tell_around(const struct view *view, struct buffer *out)
{
    int room = text_room_index(view);
    struct sighting sighting;

    text_tell_room(view, out);
    for (int i = 0; text_sighting(view, i, &sighting); i++)
        text_tell_sighting(view, &sighting, out);
    if (!text_tell_stairs(view, out) && view->stairs_hint.width > 0) {
        buffer_add_text(out, "The stairs are somewhere around ");
        text_add_bearing(out, view, rect_center(view->stairs_hint));
        buffer_add_text(out, ".\n");
    }
    if (!point_equal(view->merge.at, NOWHERE)) {
        buffer_add_text(out, "The merge marker, ");
        text_add_bearing(out, view, view->merge.at);
        buffer_add_text(out, ".\n");
    }
    if (view->set_piece.def)
        text_tell_set_piece(view, out);
    text_tell_terrain(view, &(terrain_set){0}, out);
    if (room >= 0)
        tell_exits(view, &view->rooms.items[room], out);
    text_tell_ways(view, out);
}

void text_tell_status(const struct view *view, struct buffer *out)
{
    const struct view_player *player = &view->player;

    add_condition(&player->body, out);
    if (player->hidden)
        buffer_add_text(out, ", hidden");
    if (player->max_mana > 0)
        buffer_printf(out, ", %d of %d mana", player->mana, player->max_mana);
    buffer_add_text(out, ".\n");
    if (player->level > 0)
        buffer_printf(out, "Level %d, attack %d, damage %s, armour class %d, %d gold.\n",
                      player->level, player->attack, dice_format(player->damage).text,
                      player->armor_class, player->gold);
    if (player->deity.id)
        buffer_printf(out, "You follow %s, with favour %d.\n", player->deity.name, player->favor);
    if (player->role.def)
        buffer_printf(out, "You are the %s.\n", player->role.name);
    if (player->stealth > 0)
        buffer_printf(out, "A waking foe notices you at %d.\n", player->stealth);
    if (view->timer >= 0)
        buffer_printf(out, "Turns until %s: %d.\n",
                      view->timed_out ? "the next wave" : "the build times out", view->timer);
    if (view->theme.def)
        text_tell_label(view, &view->theme, out);
    buffer_printf(out, "Floor %d, at %d,%d. Turn %d, kills %d, score %d. Seed %" PRIu64 ".\n",
                  view->floor, player->body.at.x, player->body.at.y, view->turn, player->kills,
                  player->score, view->seed);
}

static void tell_item(const struct view_item *item, int number, bool is_for_sale,
                      struct buffer *out)
{
    buffer_printf(out, "%d: %s", number, item->label.name);
    if (item->kind == ITEM_WAND)
        buffer_printf(out, ", charges %d", item->count);
    else if (item->count > 1)
        buffer_printf(out, ", %d of them", item->count);
    if (is_for_sale)
        buffer_printf(out, ", %d gold", item->price);
    buffer_add_text(out, item->equipped ? ", equipped.\n" : ".\n");
}

void text_tell_pack(const struct view *view, struct buffer *out)
{
    for (int i = 0; i < view->player.pack.count; i++)
        tell_item(&view->player.pack.items[i], i + 1, view->shopkeeper != 0, out);
    if (view->player.pack.count == 0)
        buffer_add_text(out, "You carry nothing.\n");
}

void text_tell_wares(const struct view *view, struct buffer *out)
{
    for (int i = 0; i < view->wares.count; i++)
        tell_item(&view->wares.items[i], i + 1, true, out);
    if (view->shopkeeper)
        buffer_printf(out, "You have %d gold. Type buy, sell or steal, and a name.\n",
                      view->player.gold);
    else
        buffer_add_text(out, "No shopkeeper is next to you.\n");
}

static void tell_skill(const struct view_skill *skill, int number, struct buffer *out)
{
    buffer_printf(out, "%d: %s", number, skill->label.name);
    if (skill->power.cost > 0)
        buffer_printf(out, ", %d mana", skill->power.cost);
    if (skill->power.ready_in > 0)
        buffer_printf(out, ", turns until ready %d", skill->power.ready_in);
    buffer_add_text(out, ".\n");
}

void text_tell_skills(const struct view *view, struct buffer *out)
{
    const struct view_player *player = &view->player;

    for (int i = 0; i < player->spells.count; i++)
        tell_skill(&player->spells.items[i], i + 1, out);
    for (int i = 0; i < player->verbs.count; i++)
        tell_skill(&player->verbs.items[i], player->spells.count + i + 1, out);
    if (player->spells.count + player->verbs.count == 0)
        buffer_add_text(out, "You know no spell or git verb.\n");
}

void text_tell_code(const struct view *view, struct buffer *out)
{
    static const char *const KINDS[CHANGE_KIND_COUNT] = {[CHANGE_NONE] = "Line",
                                                         [CHANGE_ADDED] = "Added line",
                                                         [CHANGE_REMOVED] = "Removed at line",
                                                         [CHANGE_OURS] = "Ours, line",
                                                         [CHANGE_BASE] = "Base, line",
                                                         [CHANGE_THEIRS] = "Theirs, line"};
    struct source_line here = floor_line_at(view, view->player.body.at);

    if (!here.passage) {
        buffer_add_text(out, "No code is written here.\n");
        return;
    }

    int margin = passage_margin(here.passage);
    for (int i = 0; i < here.passage->line_count; i++) {
        const struct code_line *line = &here.passage->lines[i];

        if (line->change == CHANGE_REMARK)
            buffer_printf(out, "%s\n", line->text);
        else if (*line->text || line->change)
            buffer_printf(out, "%s %d: %*s%s\n", KINDS[line->change], line->number,
                          max_int(line->indent - margin, 0), "", line->text);
    }
    if (here.number > 0)
        buffer_printf(out, "You are on line %d.\n", here.number);
}
