/* The terminal and the clock, with the monkey behind them. */
#include <stdatomic.h>

#include "base/hash.h"
#include "monkey.h"
#include "support/game/screen.h"
#include "sys/clock.h"
#include "term/term.h"
#include "ui/state.h"

enum { MAX_TICKS = 30, EPOCH = 1700000000 };

#define CHEAT "<Up><Up><Down><Down><Left><Right><Left><Right>ba"

/* Chance alone would seldom cheat, shop, pray or get down the stairs. */
static const char *const PHRASES[] = {
    "o<Tab><Tab><Tab>,o<Tab><Tab><Tab>o",
    ">>><Enter>>>",
    "&dev shop<Enter><Enter><Down><Enter>",
    "&altar<Enter><Enter><Enter>p",
    "&wand<Enter>,f<Enter>",
    "&git<Enter>v<Enter>",
    "&<PgDn><PgDn><PgDn><PgDn><Down><Enter>,",
    "i<Down><Enter><Enter>",
    "c<Enter><Tab><Enter>",
    "t<Down><Down><Enter>",
    "<Esc>nc<Esc>r",
};

struct term {
    struct point size;
    const struct ui *ui; /* known from the first frame on */
    const char *phrase;
    int ticks_left;
    bool has_input;
};

struct monkey monkey;

/* It moves when it is read, so that a wait with a deadline ends. */
int64_t clock_monotonic_ns(void)
{
    return atomic_fetch_add(&monkey.now_ns, 1000);
}

int64_t clock_wall_seconds(void)
{
    return EPOCH + monkey.now_ns / NS_PER_SECOND;
}

uint64_t clock_random_seed(void)
{
    return hash_add(0, atomic_fetch_add(&monkey.seeds_drawn, 1));
}

bool term_is_present(void)
{
    return true;
}

bool term_probe(struct ui_settings *settings, struct error *error)
{
    (void)error;
    settings->depth = rng_between(&monkey.rng, DEPTH_NONE, DEPTH_256);
    settings->has_rgb = settings->depth == DEPTH_256 && rng_chance(&monkey.rng, 50);
    settings->theme = rng_below(&monkey.rng, THEME_COUNT);
    settings->unicode = rng_chance(&monkey.rng, 70);
    return true;
}

struct term *term_open(bool uses_mouse, struct error *error)
{
    struct term *term = memory_new(1, sizeof *term);

    (void)uses_mouse;
    (void)error;
    *term = (struct term){{80, 24}, .phrase = rng_chance(&monkey.rng, 40) ? CHEAT : ""};
    return term;
}

void term_close(struct term *term)
{
    free(term);
}

struct point term_size(const struct term *term)
{
    return term->size;
}

void term_draw(struct term *term, const struct canvas *canvas)
{
    if (!term->ui)
        term->ui = (const void *)((const char *)canvas - offsetof(struct ui, canvas));
    screen_check_canvas(canvas);
    monkey.frames++;
}

bool term_has_input(const struct term *term)
{
    return term->has_input;
}

void term_release(struct term *term)
{
    term->phrase = "";
}

void term_reclaim(struct term *term)
{
    term->has_input = false;
}

void term_suspend(struct term *term)
{
    term_release(term);
    term_reclaim(term);
}

static struct point any_size(struct rng *rng)
{
    int roll = rng_below(rng, 20);
    struct point least =
        roll == 0 ? (struct point){1, 1} : (struct point){UI_MIN_WIDTH, UI_MIN_HEIGHT};
    struct point spread = roll == 1 ? (struct point){220, 60} : (struct point){50, 20};

    if (roll > 16)
        return least;
    least.x += rng_below(rng, spread.x);
    least.y += rng_below(rng, spread.y);
    return least;
}

/* A terminal that has just shrunk may still report a cell beyond its edge. */
static struct point any_cell(struct rng *rng, struct point size)
{
    int x = rng_below(rng, size.x + 2);

    return (struct point){x, rng_below(rng, size.y + 2)};
}

static uint32_t any_key(struct rng *rng)
{
    static const uint32_t COMMON[] = {INPUT_ENTER, INPUT_ENTER, INPUT_ESC, INPUT_ESC, INPUT_ESC,
                                      INPUT_TAB,   INPUT_DOWN,  INPUT_UP,  'o',       '>'};
    static const uint32_t ODD[] = {0xe9, 0x301, 0x6f22, 0x202e, 0x9b, 0x1f469, 0x10ffff};
    int roll = rng_below(rng, 100);

    if (roll < 35)
        return COMMON[rng_below(rng, COUNT_OF(COMMON))];
    if (roll < 80)
        return rng_between(rng, ' ', INPUT_BACKSPACE);
    if (roll < 92)
        return rng_between(rng, INPUT_UP, INPUT_F1 + 11);
    if (roll < 96)
        return rng_between(rng, INPUT_UP, INPUT_DELETE) | INPUT_SHIFT;
    return roll < 98 ? (uint32_t)rng_between(rng, 1, 31) : ODD[rng_below(rng, COUNT_OF(ODD))];
}

static enum term_event press(struct term *term, uint32_t key, struct input *input)
{
    *input = input_key(key);
    monkey.keys++;
    monkey.keys_left--;
    monkey.keys_over_code += term->ui->view && *term->ui->view->path;
    monkey.keys_in[term->ui->stack[term->ui->depth - 1].id]++;
    return TERM_INPUT;
}

static enum term_event act(struct term *term, struct rng *rng, struct input *input)
{
    int roll = rng_below(rng, 1000);

    if (roll < 10) {
        term->size = any_size(rng);
        monkey.resizes++;
        return TERM_REDRAW;
    }
    if (roll < 12)
        return roll == 10 ? TERM_PASTE : TERM_SUSPEND;
    if (roll < 90) {
        *input = (struct input){.kind = rng_between(rng, INPUT_CLICK, INPUT_WHEEL_DOWN)};
        input->at = any_cell(rng, term->size);
        input->from = any_cell(rng, term->size);
        monkey.clicks++;
        return TERM_INPUT;
    }
    if (roll < 130)
        term->phrase = PHRASES[rng_below(rng, COUNT_OF(PHRASES))];
    return press(term, any_key(rng), input);
}

enum term_event term_wait(struct term *term, int timeout_ms, struct input *input)
{
    struct rng *rng = &monkey.rng;

    term->has_input = rng_chance(rng, 60);
    if (monkey.keys_left <= 0)
        return TERM_LEAVE;
    if (timeout_ms >= 0 && term->ticks_left-- > 0) {
        monkey.now_ns += (int64_t)timeout_ms * NS_PER_MS;
        return TERM_TIMEOUT;
    }
    term->ticks_left = rng_chance(rng, 70) ? 0 : rng_die(rng, 3);

    enum term_event event =
        *term->phrase ? press(term, key_parse(&term->phrase), input) : act(term, rng, input);
    if (event == TERM_INPUT && (input->key == 'o' || input->key == '>' || input->key == 'z'))
        term->ticks_left = rng_below(rng, MAX_TICKS);
    return event;
}
