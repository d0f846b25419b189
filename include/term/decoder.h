/*
 * Turns the bytes that a terminal sends into keys and clicks. It is pure: the caller brings the
 * bytes and the time, in milliseconds.
 *
 * Terminals do not keep to their terminfo entries, so every common encoding is read under any TERM.
 * A sequence that means nothing to the game is dropped whole, and so is pasted text.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stddef.h>

#include "ui/keys/input.h"

enum {
    DECODER_CAPACITY = 4096,
    DECODER_ESC_MS = 15, /* how long a lone Esc may yet turn out to start a sequence */
};

enum decoder_state {
    DECODING_KEYS,
    DECODING_UTF8,
    DECODING_ESC,
    DECODING_AFTER_ESC, /* Esc has been given out, but a slow link may still bring the rest */
    DECODING_SEQUENCE,
    DECODING_INTERMEDIATES,
    DECODING_OLD_MOUSE,
    DECODING_STRING,
    DECODING_PASTE,
    DECODING_BARE_PASTE, /* one without brackets, which ends in silence */
};

/* A zeroed decoder is ready. */
struct decoder {
    bool dropped_paste; /* for the caller to read and clear */

    /* The rest is private. */
    enum decoder_state state;
    int64_t fed_at;
    int held_count; /* the bytes of the character or sequence so far */
    char held[32];
    bool is_pressed;
    struct point pressed_at;
    size_t size, offset;
    uint8_t bytes[DECODER_CAPACITY];
};

/* Takes up to DECODER_CAPACITY bytes that arrived together, once the last ones are used up. */
void decoder_feed(struct decoder *decoder, const void *bytes, size_t size, int64_t now);

/* The next input. False once the bytes are used up. */
bool decoder_next(struct decoder *decoder, struct input *input);

bool decoder_has_bytes(const struct decoder *decoder);

/* Whether the bytes ended in Esc. If no more come in DECODER_ESC_MS, call decoder_take_esc. */
bool decoder_holds_esc(const struct decoder *decoder);
struct input decoder_take_esc(struct decoder *decoder);

#endif
