/*
 * The game as lines of text, for screen readers: typed commands go in, and requests and sentences
 * come out. It tells only what is new, unless it is asked. Everything appends whole lines to `out`.
 */
#ifndef UI_TEXT_TEXT_MODE_H
#define UI_TEXT_TEXT_MODE_H

#include "ui/ui.h"

/* `low_health` is as in ui_settings. text_mode_free frees it. */
struct text_mode *text_mode_new(int low_health);
void text_mode_free(struct text_mode *mode);

/* As ui_start, ui_show and ui_refuse. No view is kept. */
void text_mode_start(struct text_mode *mode, const struct view *view, struct buffer *out);
void text_mode_show(struct text_mode *mode, const struct view *view, struct buffer *out);
void text_mode_refuse(struct text_mode *mode, enum refusal refusal, struct buffer *out);

/* What a typed line asks for. Questions are answered at once, and ask for nothing. */
struct request text_mode_read(struct text_mode *mode, const struct view *view, const char *line,
                              struct buffer *out);

/* The next step of a command such as "explore". Call it after each answer, until it gives none. */
struct request text_mode_continue(struct text_mode *mode, const struct view *view,
                                  struct buffer *out);

#endif
