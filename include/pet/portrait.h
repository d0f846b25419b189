/* A pet at one moment, in words and pictures: all that the screen, a pipe or a card shows of it. */
#ifndef PET_PORTRAIT_H
#define PET_PORTRAIT_H

#include "pet/pet_content.h"

enum { PORTRAIT_TEXT_SIZE = 768, PORTRAIT_PHRASE_SIZE = 96, PORTRAIT_HISTORY = 10 };

struct gauge {
    int value;
    int trend;
    int history_count;
    int history[PORTRAIT_HISTORY]; /* oldest first */
    char cause[PORTRAIT_TEXT_SIZE];
};

/* It holds no pointers, so it copies freely. All its text is clean. */
struct portrait {
    char name[PET_NAME_SIZE];
    char kind[PET_NAME_SIZE];          /* "cat egg", "adult cat" */
    char growth[PORTRAIT_PHRASE_SIZE]; /* "3 days old, grows in 4 days" */
    char face[PORTRAIT_PHRASE_SIZE];   /* "^w^" */
    char talent[PET_NAME_SIZE];        /* that a run would start with now, or "" */
    char line[PORTRAIT_TEXT_SIZE];
    char action[PORTRAIT_TEXT_SIZE];
    bool names_marker; /* its action does, and so there is a line to open */
    bool suggests_baseline;
    enum mood mood;
    enum color color, mood_color;
    struct sprite sprite;
    struct gauge gauges[VITAL_COUNT];
};

#define PORTRAIT_EDIT_HINT "`dungeon pet --edit` opens it."
#define PORTRAIT_BASELINE_HINT "Inherited these markers? `dungeon pet --baseline` forgives them."

/* If `is_private`, it holds no name from the repo. */
void portrait_take(struct portrait *portrait, const struct pet_content *pet_content,
                   const struct pet *pet, int64_t now, bool is_private);

/* Green, yellow, orange or red, as the moods' thresholds go. */
enum color gauge_color(int value);

/* Each appends the portrait in one form. A card names nothing from the repo. */
void portrait_add_text(struct buffer *out, const struct portrait *portrait);
void portrait_add_speech(struct buffer *out, const struct portrait *portrait); /* no pictures */
void portrait_add_prompt(struct buffer *out, const struct portrait *portrait);
void portrait_add_card(struct buffer *out, const struct portrait *portrait);

#endif
