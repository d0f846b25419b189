#include "ui/hud/effects.h"

#include "ui/hud/map.h"

enum {
    MISSILE_MS_PER_CELL = 18,
    BURST_MS = 240,
    SPARKS_MS = 180,
    FLASH_MS = 100,
    SHAKE_MS = 3 * FLOURISH_FRAME_MS,
    SPARK_COUNT = 5,
};

static void add(struct flourishes *effects, struct flourish effect, enum flourish_kind kind,
                int duration)
{
    effect.kind = kind;
    effect.end = effect.start + duration;
    if (effects->count < FLOURISH_MAX)
        effects->items[effects->count++] = effect;
}

/* Returns how long what follows should wait: a hit shows once its missile has arrived. */
static int add_for(struct flourishes *effects, const struct report *report, struct flourish effect)
{
    int flight = point_distance(report->from, report->at) * MISSILE_MS_PER_CELL;

    switch (report->kind) {
    case EVENT_SHOT:
        add(effects, effect, FLOURISH_MISSILE, flight);
        return flight;
    case EVENT_BURST:
        effect.radius = report->amount;
        add(effects, effect, FLOURISH_BURST, BURST_MS);
        break;
    case EVENT_CRITICAL:
        add(effects, effect, FLOURISH_SHAKE, SHAKE_MS);
        add(effects, effect, FLOURISH_FLASH, FLASH_MS);
        break;
    case EVENT_HIT:
    case EVENT_DAMAGED:
        if (report->amount > 0)
            add(effects, effect, FLOURISH_FLASH, FLASH_MS);
        break;
    case EVENT_DIED:
    case EVENT_LEVELED:
    case EVENT_TELEPORTED:
        add(effects, effect, FLOURISH_SPARKS, SPARKS_MS);
        break;
    default:
        break;
    }
    return 0;
}

void effects_begin(struct flourishes *effects, const struct view *view, int64_t now)
{
    int delay = 0;

    effects->count = 0;
    for (int i = 0; i < view->reports.count; i++) {
        const struct report *report = &view->reports.items[i];
        struct flourish effect = {
            .from = report->from,
            .at = report->at,
            .color = report->color,
            .start = now + (report->kind == EVENT_SHOT ? 0 : delay),
            .rng = rng_stream(view->seed + (uint64_t)view->turn, "cosmetics", i),
        };

        delay = max_int(delay, add_for(effects, report, effect));
    }
}

void effects_expire(struct flourishes *effects, int64_t now)
{
    int kept = 0;

    for (int i = 0; i < effects->count; i++)
        if (effects->items[i].end > now)
            effects->items[kept++] = effects->items[i];
    effects->count = kept;
}

int effects_shake(const struct flourishes *effects, int64_t now)
{
    for (int i = 0; i < effects->count; i++) {
        const struct flourish *effect = &effects->items[i];

        if (effect->kind == FLOURISH_SHAKE && now >= effect->start)
            return (now - effect->start) / FLOURISH_FRAME_MS % 2 ? -1 : 1;
    }
    return 0;
}

/* Particles keep to lit, open cells, and never hide a creature. */
static void put_particle(struct ui *ui, struct point cell, uint32_t glyph, enum color color)
{
    const struct view *view = ui->view;

    if (view_is_lit(view, cell) && view_is_open(view, cell) && !creature_at(view, cell) &&
        !point_equal(cell, view->player.body.at))
        map_put(ui, cell, glyph, ui->styles[ink_of_color(color)]);
}

static void draw_missile(struct ui *ui, const struct flourish *effect, int percent)
{
    int step = 1 + point_distance(effect->from, effect->at) * percent / 100;

    put_particle(ui, line_point(effect->from, effect->at, step - 1), '-', effect->color);
    put_particle(ui, line_point(effect->from, effect->at, step), '*', effect->color);
}

static void draw_burst(struct ui *ui, const struct flourish *effect, int percent)
{
    struct rng rng = effect->rng;
    int reach = min_int(effect->radius, (effect->radius + 1) * percent / 60);
    struct rect area = rect_around(effect->at, reach);

    EACH_POINT (cell, area)
        if (rng_below(&rng, 130) > percent)
            put_particle(ui, cell, percent < 60 ? '*' : ':', effect->color);
}

static void draw_sparks(struct ui *ui, const struct flourish *effect, int percent)
{
    struct rng rng = effect->rng;

    for (int i = 0; i < SPARK_COUNT; i++) {
        struct point toward = point_add(effect->at, DIRECTIONS[rng_below(&rng, DIRECTION_COUNT)]);

        put_particle(ui, line_point(effect->at, toward, 1 + percent / 50),
                     percent < 50 ? '*' : '\'', effect->color);
    }
}

void effects_draw(struct ui *ui)
{
    for (int i = 0; i < ui->effects.count; i++) {
        const struct flourish *effect = &ui->effects.items[i];

        if (ui->now < effect->start || ui->now >= effect->end)
            continue;

        int percent = (int)((ui->now - effect->start) * 100 / (effect->end - effect->start));
        if (effect->kind == FLOURISH_MISSILE)
            draw_missile(ui, effect, percent);
        else if (effect->kind == FLOURISH_BURST)
            draw_burst(ui, effect, percent);
        else if (effect->kind == FLOURISH_SPARKS)
            draw_sparks(ui, effect, percent);
        else if (effect->kind == FLOURISH_FLASH && view_is_lit(ui->view, effect->at))
            map_restyle(ui, effect->at, ui->styles[INK_ALERT]);
    }
}
