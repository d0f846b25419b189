#include "support/game/table.h"

#include "support/game/tableau.h"

struct table table_over(struct scenario *scenario, const struct ui_settings *settings)
{
    struct ui_settings usual = ui_default_settings();
    struct table table = {scenario, ui_new(settings ? settings : &usual), 0,
                          rng_stream(scenario->world->setup.seed, "whim", 0)};

    ui_start(table.ui, scenario_view(scenario));
    return table;
}

void table_close(struct table *table)
{
    ui_free(table->ui);
    scenario_free(table->scenario);
}

void table_carry_out(struct table *table, struct request request)
{
    if (request.kind != REQUEST_PLAY)
        return;

    enum refusal refusal = game_play(table->scenario->game, request.command);
    if (refusal == REFUSAL_NONE)
        ui_show(table->ui, scenario_view(table->scenario));
    else
        ui_refuse(table->ui, scenario_view(table->scenario), refusal);
}

void table_give(struct table *table, struct input input)
{
    table_carry_out(table, ui_input(table->ui, input, table->now));
    while (ui_is_busy(table->ui))
        table_carry_out(table, ui_tick(table->ui, table->now += ui_sleep(table->ui)));
}

void table_press(struct table *table, const char *keys)
{
    for (uint32_t key; (key = key_parse(&keys));)
        table_give(table, (struct input){INPUT_KEY, .key = key});
}

bool table_shows(struct table *table, const char *text)
{
    return canvas_find(ui_draw(table->ui), text).x >= 0;
}
