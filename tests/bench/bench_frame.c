/* The time to draw a frame while exploring, for each ruleset at a small and a large size. */
#include "measure.h"
#include "support/game/scenario.h"
#include "support/sandbox.h"
#include "sys/clock.h"
#include "ui/ui.h"

enum { MAX_FRAMES = 400, REPEATS = 5, MAX_ROOMS = 400, PASSAGE_LINES = 16 };

/* The best of a few runs, since whatever else the machine does only ever adds time. */
static int time_frame(struct ui *ui)
{
    int best = INT32_MAX;

    for (int i = 0; i < REPEATS; i++) {
        int64_t start = clock_monotonic_ns();

        ui_draw(ui);
        best = min_int(best, (int)(clock_monotonic_ns() - start));
    }
    return best;
}

/* The game's view, with every row of every room full of code. */
static const struct view *look(struct scenario *s)
{
    static struct code_line lines[PASSAGE_LINES];
    static const struct passage PASSAGE = {.name = "parse()", PASSAGE_LINES, lines};
    static struct view_room rooms[MAX_ROOMS];
    static struct view_line shown[MAX_ROOMS][PASSAGE_LINES];
    static struct view view;

    for (int i = 0; i < PASSAGE_LINES; i++)
        lines[i] = (struct code_line){
            .number = i + 1, "while (depth < MAX_DEPTH && next_node(parser)) {", NULL};
    view = *scenario_view(s);
    for (int i = 0; i < view.rooms.count; i++) {
        struct rect floor = view.rooms.items[i].floor;

        rooms[i] = (struct view_room){
            floor, &PASSAGE, {min_int(floor.height, PASSAGE_LINES), shown[i]}, .is_seen = false};
        for (int row = 0; row < rooms[i].lines.count; row++)
            shown[i][row] = (struct view_line){&lines[row], {floor.x, floor.y + row}, floor.width};
    }
    view.rooms.items = rooms;
    view.path = "src/parser.c";
    return &view;
}

static void measure(const char *rules, int width, int height)
{
    struct ui_settings settings = ui_default_settings();
    struct scenario *s = scenario_load(NULL);
    struct ui *ui = ui_new(&settings);
    struct samples times = {0};

    scenario_start(s, scenario_setup(s, rules, 1));
    game_play(s->game, (struct command){.kind = COMMAND_CHEAT});
    ui_resize(ui, width, height);
    ui_start(ui, look(s));
    for (int frame = 0; frame < MAX_FRAMES; frame++) {
        struct request request = ui_tick(ui, 0);

        for (const char *key = "\to."; *key && request.kind != REQUEST_PLAY; key++)
            request = ui_input(ui, input_key((uint32_t)*key), 0);
        game_play(s->game, request.command);
        ui_show(ui, look(s));
        samples_add(&times, time_frame(ui));
    }
    row_print((struct row){sandbox_text("Drawing a frame of %s, %dx%d", rules, width, height),
                           UNIT_NANOSECONDS, .ours = samples_median(&times)});
    ui_free(ui);
    scenario_free(s);
}

int main(void)
{
    static const char *const RULES[] = {"arcade", "classic", "quest"};

    for (int i = 0; i < COUNT_OF(RULES); i++) {
        measure(RULES[i], 80, 24);
        measure(RULES[i], 200, 60);
    }
    return 0;
}
