/* The order in which the bot considers things, and its memory. */
#include <string.h>

#include "base/memory.h"
#include "brain.h"

struct bot *bot_new(enum bot_style style)
{
    struct bot *bot = memory_new(1, sizeof *bot);

    bot->style = style;
    return bot;
}

void bot_free(struct bot *bot)
{
    free(bot);
}

static bool is_same_command(struct command a, struct command b)
{
    return a.kind == b.kind && point_equal(a.at, b.at) && a.thing == b.thing &&
           a.choice == b.choice;
}

bool bot_try(struct bot *bot, struct command command)
{
    if (!view_allows(bot->view, command.kind) || bot->try_count == MAX_TRIES)
        return false;
    for (int i = 0; i < bot->try_count; i++)
        if (is_same_command(bot->tries[i], command))
            return false;
    bot->choice = bot->tries[bot->try_count++] = command;
    return true;
}

bool bot_step(struct bot *bot, struct point to)
{
    return bot_try(bot, (struct command){COMMAND_MOVE, .at = to});
}

bool bot_wait(struct bot *bot)
{
    return bot_try(bot, (struct command){COMMAND_WAIT, .at = NOWHERE});
}

static int find_note(const struct floor_memory *memory, entity id)
{
    for (int i = min_int(memory->note_count, MAX_NOTES) - 1; i >= 0; i--)
        if (memory->notes[i].id == id)
            return i;
    return -1;
}

/* When there is no more room, the oldest note goes. */
struct note *bot_note(struct bot *bot, entity id)
{
    struct floor_memory *memory = &bot->memory;
    int index = find_note(memory, id);

    if (index < 0) {
        index = memory->note_count++ % MAX_NOTES;
        memory->notes[index] = (struct note){id, .lowest_hp = FOREVER};
    }
    return &memory->notes[index];
}

void bot_ignore(struct bot *bot, entity id, int turns)
{
    bot_note(bot, id)->ignored_until = bot->turn + turns;
}

bool bot_ignores(const struct bot *bot, entity id)
{
    int index = find_note(&bot->memory, id);

    return index >= 0 && bot->memory.notes[index].ignored_until > bot->turn;
}

static void begin_floor(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;

    memset(memory, 0, sizeof *memory);
    memory->floor = bot->view->floor;
    memory->arrived = bot->turn;
    memory->stairs = memory->shop = memory->boss = memory->step = NOWHERE;
    memory->gold_after_shopping = -1;
    memory->took_cover = -FOREVER;
}

static void find_landmarks(const struct view *view, struct floor_memory *memory)
{
    if (memory->stairs.x < 0)
        memory->stairs = grid_find(view->terrain, TERRAIN_STAIRS_DOWN, NOWHERE);
    if (view_is_lit(view, memory->shop))
        memory->shop = NOWHERE;
    if (view_is_lit(view, memory->boss))
        memory->boss = NOWHERE;
    EACH_OF (struct view_creature, creature, view->creatures) {
        if (creature->side == SIDE_PEACEFUL)
            memory->shop = creature->at;
        else if (creature->side == SIDE_HOSTILE && creature->boss)
            memory->boss = creature->at;
    }
}

static void observe(struct bot *bot, const struct view *view)
{
    bot->view = view;
    bot->me = &view->player;
    bot->at = view->player.body.at;
    if (view->turn != bot->turn)
        bot->try_count = 0;
    bot->turn = view->turn;
    if (view->floor != bot->memory.floor)
        begin_floor(bot);
    bot->memory.are_rooms_shown |= view->room >= 0;
    travel_observe(bot);
    find_landmarks(view, &bot->memory);
}

static bool decide(struct bot *bot)
{
    struct threats threats;

    threats_assess(bot, &threats);
    if (!view_allows(bot->view, COMMAND_ATTACK))
        return fight_by_collision(bot, &threats) || errands_advance(bot);
    if (threats.adjacent == 0 && errands_take_role(bot))
        return true;
    if (bot->style == BOT_RECKLESS)
        return errands_take_stairs(bot) || fight_by_bumping(bot, &threats) || errands_advance(bot);
    return fight_tactically(bot, &threats) || kit_tend(bot) ||
           (threats.active == 0 && kit_recover(bot)) || errands_gather(bot) ||
           errands_advance(bot) || fight_by_bumping(bot, &threats);
}

struct command bot_choose(struct bot *bot, const struct view *view)
{
    observe(bot, view);
    if (!decide(bot))
        bot->choice = (struct command){COMMAND_WAIT, .at = NOWHERE};
    bot->view = NULL;
    bot->me = NULL;
    return bot->choice;
}
