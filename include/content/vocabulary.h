/*
 * The names that data may use for things written in C. The rules supply them, so that content can
 * be loaded, checked and described without knowing the rules.
 */
#ifndef CONTENT_VOCABULARY_H
#define CONTENT_VOCABULARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/terms.h"

/* A ruleset lists its systems by phase, so each phase has a lexicon of its own. */
enum lexicon_kind {
    PHASE_FLOOR,   /* as each floor is made */
    PHASE_INTENTS, /* the three phases of an action */
    PHASE_EFFECTS,
    PHASE_CLEANUP,
    PHASE_TRIGGERS, /* on events, after each phase */
    PHASE_COUNT,
    LEXICON_PRIMITIVES = PHASE_COUNT,
    LEXICON_CONDITIONS,
    LEXICON_PASSES, /* of the floor generator */
    LEXICON_COUNT
};

/* What the player must pick before a primitive can work. */
enum choice { CHOICE_NONE, CHOICE_SPELL, CHOICE_GEAR };

struct word {
    const char *name;

    /*
     * What it does, for descriptions and the reference. A primitive's has holes for its effect:
     * {who}, {where}, {amount}, {+amount}, {element}, {status}, {what} and {turns}.
     */
    const char *phrase;

    /* For systems and passes alone. The first two name another system, or are NULL. */
    const char *goes_before; /* in its phase, if both are listed */
    const char *goes_after;  /* the same, for a pass that builds on another */
    const char *relies_on;
    bool is_essential; /* no ruleset can do without it */
    bool is_layout;    /* a pass that starts a floor from nothing */

    /* For primitives and conditions alone. */
    uint32_t needs;      /* the parameters that an effect must give */
    uint32_t takes;      /* those that it may give as well */
    uint32_t what_kinds; /* the kinds of definition that `what` may name */
    enum purpose purpose;
    enum choice choice;
    bool pushes;
    bool carries;
};

/* A table whose entries each begin with a struct word. */
struct lexicon {
    const void *entries;
    size_t entry_size;
    int count;
};

struct vocabulary {
    struct lexicon lexicons[LEXICON_COUNT];
};

static inline const struct word *lexicon_word(const struct lexicon *lexicon, int index)
{
    return (const void *)((const char *)lexicon->entries + (size_t)index * lexicon->entry_size);
}

#endif
