#include "world/plan.h"

#include "content/draw.h"

enum { ROUND = 8 };

/* Whatever the rules' own map, a review's must hold all of its rooms. */
static const struct layout REVIEW_LAYOUT = {.width = 150, .height = 72, .loops = 2, .walls = true};

static struct floor_plan plan_with(const struct stage *stage, int depth, int way, def_id theme)
{
    struct floor_plan plan = {
        .seed = stage->world.setup.seed,
        .depth = depth,
        .way = way,
        .stream = way == 0 ? depth : -(depth * WAYS_MAX + way),
        .is_last = depth == stage_last_floor(stage),
        .lacks_set_piece = !stage_has(stage, MECHANIC_SET_PIECES),
        .file = atlas_floor_at(stage->atlas, depth, way),
        .theme = theme ? content_def(stage->content, theme) : NULL,
        .route =
            plan_ways(stage, depth) > max_int(1, way) ? &stage->rules->routes.items[way] : NULL,
        .is_review = atlas_is_review(stage->atlas),
        .layout = atlas_is_review(stage->atlas) ? REVIEW_LAYOUT : stage->rules->map,
    };

    if (plan.theme) {
        plan.layout.loops += plan.theme->theme.loops;
        plan.layout.doors += plan.theme->theme.doors;
    }
    return plan;
}

/* Those of one kind that other floors have taken, the latest last. */
struct deck {
    enum def_kind kind;
    int map_width; /* a set piece may take half of it */
    int count;
    def_id taken[ROUND + 1];
    int forgotten; /* so many of the earliest may come again */
};

static bool is_fresh(const struct def *def, const void *context)
{
    const struct deck *deck = context;

    for (int i = deck->forgotten; i < deck->count; i++)
        if (deck->taken[i] == def->id)
            return false;
    return def->kind == deck->kind &&
           (def->kind != DEF_SET_PIECE || 2 * blueprint_size(&def->set_piece).x <= deck->map_width);
}

/* None comes again while another is left. */
static def_id draw_fresh(const struct content *content, struct rng *rng, int depth,
                         struct deck deck)
{
    def_id def = 0;

    for (; !def && deck.forgotten <= deck.count; deck.forgotten++)
        def = draw_def(content, rng, depth, is_fresh, &deck);
    return def;
}

/*
 * Deals themes or set pieces down the first route, so that no floor's depends on the way taken to
 * it. A floor on the other route gets one that its neighbours on the first do not have. The dealing
 * starts afresh every few floors, which keeps it short in a dungeon with no end.
 */
static def_id deal(const struct content *content, struct deck deck, uint64_t seed, int depth,
                   int way)
{
    int first = depth - (depth - 1) % ROUND;
    struct rng rng = rng_stream(seed, DEF_SECTIONS[deck.kind], first);

    for (int floor = first; floor <= depth + (way > 0); floor++, deck.count++)
        deck.taken[deck.count] = draw_fresh(content, &rng, floor, deck);
    return way == 0 ? deck.taken[deck.count - 1] : draw_fresh(content, &rng, depth, deck);
}

int plan_ways(const struct stage *stage, int depth)
{
    return depth == 1 || depth == stage_last_floor(stage) || stage->atlas->is_diff ||
                   atlas_is_review(stage->atlas)
               ? 1
               : max_int(1, stage->rules->routes.count);
}

struct floor_plan plan_of(const struct stage *stage, int depth, int way)
{
    bool is_themed = stage->rules->map.is_themed && !atlas_is_review(stage->atlas);

    return plan_with(stage, depth, way,
                     is_themed ? deal(stage->content, (struct deck){.kind = DEF_THEME},
                                      stage->world.setup.seed, depth, way)
                               : 0);
}

def_id plan_set_piece(const struct content *content, const struct floor_plan *plan)
{
    struct deck deck = {.kind = DEF_SET_PIECE, .map_width = plan->layout.width};

    return plan->lacks_set_piece ? 0 : deal(content, deck, plan->seed, plan->depth, plan->way);
}

def_id plan_prize(const struct content *content, const struct floor_plan *plan)
{
    struct rng rng = rng_stream(plan->seed, "prize", plan->stream);

    return plan->route ? draw_loot(content, &rng, plan->depth, plan->route->prize) : 0;
}

struct floor_plan plan_here(const struct stage *stage)
{
    const struct run *run = &stage->world.run;

    return plan_with(stage, run->floor, run->way, run->theme);
}
