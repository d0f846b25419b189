#include "pet/portrait.h"

#include <stdlib.h>

#include "base/text.h"
#include "pet/advice.h"

enum { BAR_WIDTH = 10, VITAL_LOW = 40 };

/* Moves what `words` holds into a fixed array, and leaves it empty. */
static void keep(char *out, size_t capacity, struct buffer *words)
{
    text_clean_into(out, capacity, buffer_text(words));
    buffer_free(words);
}

static void take_gauge(struct gauge *gauge, const struct pet *pet, enum vital vital, int64_t now,
                       bool is_private)
{
    struct buffer words = {0};

    gauge->value = pet_vitals_at(pet, now).of[vital];
    gauge->trend = pet_trend(pet, vital);
    for (int i = max_int(pet->history_count - PORTRAIT_HISTORY, 0); i < pet->history_count; i++)
        gauge->history[gauge->history_count++] = pet->history[i].vitals.of[vital];
    advice_cause(&words, pet, vital, now, is_private);
    keep(gauge->cause, sizeof gauge->cause, &words);
}

void portrait_take(struct portrait *portrait, const struct pet_content *pet_content,
                   const struct pet *pet, int64_t now, bool is_private)
{
    enum mood mood = vitals_mood(pet_vitals_at(pet, now));
    const struct species *species = pet_content_species(pet_content, pet);
    const struct manner *manner = pet_content_manner(pet_content, mood);
    struct buffer words = {0};

    *portrait = (struct portrait){
        .suggests_baseline = advice_suggests_baseline(pet),
        .mood = mood,
        .color = species->color,
        .mood_color = manner->color,
    };
    sprite_compose(&portrait->sprite, &species->bodies[pet->stage], manner);
    for (enum vital vital = 0; vital < VITAL_COUNT; vital++)
        take_gauge(&portrait->gauges[vital], pet, vital, now, is_private);

    text_clean_into(portrait->name, sizeof portrait->name, pet->name);
    text_clean_into(portrait->face, sizeof portrait->face, manner->faces.items[0]);
    text_clean_into(portrait->line, sizeof portrait->line,
                    pet_content_line(pet_content, pet, now, 0));
    text_clean_into(portrait->talent, sizeof portrait->talent,
                    pet_content_talent(pet_content, pet, now));
    if (pet->stage <= GROWTH_HATCHLING)
        buffer_printf(&words, "%s %s", species->name, GROWTH_WORDS[pet->stage]);
    else
        buffer_printf(&words, "%s %s", GROWTH_WORDS[pet->stage], species->name);
    keep(portrait->kind, sizeof portrait->kind, &words);
    advice_growth(&words, pet, now);
    keep(portrait->growth, sizeof portrait->growth, &words);

    enum advice advice = advice_choose(pet, now);
    portrait->names_marker = advice == ADVICE_CLEAR_MARKER && !is_private;
    advice_action(&words, pet, advice, is_private);
    keep(portrait->action, sizeof portrait->action, &words);
}

enum color gauge_color(int value)
{
    if (value >= VITAL_CONTENT)
        return COLOR_NAME_GREEN;
    if (value >= VITAL_LOW)
        return COLOR_NAME_YELLOW;
    return value > VITAL_CRITICAL ? COLOR_NAME_ORANGE : COLOR_NAME_RED;
}

static void add_sprite(struct buffer *out, const struct sprite *sprite)
{
    for (int row = 0; row < sprite->height; row++) {
        size_t start = out->size;

        buffer_add_text(out, "  ");
        sprite_add_row(out, sprite, 0, row);
        while (out->size > start && out->bytes[out->size - 1] == ' ')
            buffer_truncate(out, out->size - 1);
        buffer_add_text(out, "\n");
    }
}

static void add_gauge(struct buffer *out, const char *name, const struct gauge *gauge)
{
    int filled = (gauge->value * BAR_WIDTH + VITAL_FULL / 2) / VITAL_FULL;

    buffer_printf(out, "%-8s [", name);
    for (int i = 0; i < BAR_WIDTH; i++)
        buffer_add_text(out, i < filled ? "#" : "-");
    buffer_printf(out, "] %3d", gauge->value);
    if (gauge->trend != 0)
        buffer_printf(out, " %+4d", gauge->trend);
    else
        buffer_add_text(out, "    =");
    buffer_printf(out, "  %s\n", gauge->cause);
}

static void add_introduction(struct buffer *out, const struct portrait *portrait)
{
    buffer_printf(out, "%s the %s is %s (%s).\n\"%s\"\n", portrait->name, portrait->kind,
                  MOOD_WORDS[portrait->mood], portrait->growth, portrait->line);
}

static void add_advice(struct buffer *out, const struct portrait *portrait)
{
    buffer_printf(out, "Next: %s\n", portrait->action);
    if (portrait->names_marker)
        buffer_add_text(out, PORTRAIT_EDIT_HINT "\n");
    if (portrait->suggests_baseline)
        buffer_add_text(out, PORTRAIT_BASELINE_HINT "\n");
}

void portrait_add_text(struct buffer *out, const struct portrait *portrait)
{
    add_sprite(out, &portrait->sprite);
    buffer_add_text(out, "\n");
    add_introduction(out, portrait);
    buffer_add_text(out, "\n");
    for (enum vital vital = 0; vital < VITAL_COUNT; vital++)
        add_gauge(out, VITAL_WORDS[vital], &portrait->gauges[vital]);
    buffer_add_text(out, "\n");
    add_advice(out, portrait);
}

void portrait_add_speech(struct buffer *out, const struct portrait *portrait)
{
    add_introduction(out, portrait);
    for (enum vital vital = 0; vital < VITAL_COUNT; vital++) {
        const struct gauge *gauge = &portrait->gauges[vital];

        buffer_printf(out, "%s %d", VITAL_WORDS[vital], gauge->value);
        if (gauge->trend != 0)
            buffer_printf(out, ", %s %d", gauge->trend > 0 ? "up" : "down", abs(gauge->trend));
        buffer_printf(out, ": %s.\n", gauge->cause);
    }
    add_advice(out, portrait);
}

void portrait_add_prompt(struct buffer *out, const struct portrait *portrait)
{
    buffer_printf(out, "(%s) %s: %s\n", portrait->face, portrait->name, MOOD_WORDS[portrait->mood]);
}
