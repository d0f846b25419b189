/* What whole escape sequences mean. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "ui/keys/input.h"

/* The key of a sequence, given without its Esc ("[1;2A", "OP"); or 0. */
uint32_t sequence_key(const char *sequence);

struct mouse_report {
    int buttons; /* as xterm numbers them, with the modifiers' bits */
    struct point at;
    bool is_release;
};

/* Reads an SGR mouse report ("[<0;12;5M"). False for any other sequence. */
bool sequence_mouse(const char *sequence, struct mouse_report *report);

#endif
