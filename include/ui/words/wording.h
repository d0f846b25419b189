/*
 * The game in words. Nothing here needs a canvas, so that a line-by-line interface can share it.
 * Hunger has no words of its own: its stages are statuses.
 */
#ifndef UI_WORDS_WORDING_H
#define UI_WORDS_WORDING_H

#include "bridge/view.h"

/* How a sentence should strike the player. */
enum tone { TONE_PLAIN, TONE_GOOD, TONE_BAD, TONE_ALERT, TONE_HINT, TONE_COUNT };

typedef void sentence_sink(void *context, const char *sentence, enum tone tone);

/* Words the last command's reports, in order, with repeats folded and the dull left out. */
void word_reports(const struct view *view, sentence_sink *sink, void *context);

/* Appends the warnings, of a merge conflict close by or a spell about to land. False if none. */
bool word_warning(const struct view *view, struct buffer *out);

/* The alarms that have been given, and still hold. */
struct alarms {
    bool is_low, is_late;
};

/* Gives each alarm as it begins to hold. `low_health` is in hundredths of the most. */
void word_alarms(struct alarms *alarms, const struct view *view, int low_health,
                 sentence_sink *sink, void *context);

/* Appends what a foe means for the player just now, if anything: "can kill you in 2" blows. */
enum tone word_threat(const struct view *view, const struct view_creature *creature,
                      struct buffer *out);

/* "north", "southeast", for a step of DIRECTIONS; and the nearest of them, from cell to cell. */
const char *word_direction(struct point step);
const char *word_heading(struct point from, struct point to);

/* Appends what lies down a route, as lines that end in newlines. */
void word_route(const struct view *view, const struct view_route *route, struct buffer *out);

const char *word_refusal(enum refusal refusal);

/* "asleep", "casting Fireball", "fleeing"; or "" for a creature with nothing to remark on. */
void word_state(const struct view_creature *creature, struct buffer *out);

/* Appends both sides' chances to hit and hits to kill, as two lines that end in newlines. */
void word_odds(const struct view_creature *creature, struct buffer *out);

/* Appends the start of a description, on one line: enough paragraphs to say what the thing does. */
void word_gist(const struct view *view, const struct label *label, struct buffer *out);

/* Appends what the terrain of a cell does, on one line; nothing for the basic kinds. */
void word_ground(const struct view *view, struct point at, struct buffer *out);

#endif
