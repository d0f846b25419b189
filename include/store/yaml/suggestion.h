/* Reports an unknown word, with what could have been written instead. */
#ifndef STORE_YAML_SUGGESTION_H
#define STORE_YAML_SUGGESTION_H

#include "base/spelling.h"
#include "store/yaml/node.h"

/* It borrows the node and the words. */
struct suggestion {
    const struct node *written;
    struct spelling spelling;
    const char *relative; /* a word that is part of the written one, or has it as a part */
    char choices[200];    /* the words offered, as far as they fit */
    bool choices_cut;
};

struct suggestion suggestion_for(const struct node *written);

/* Weighs one word that would have been right. */
void suggestion_offer(struct suggestion *suggestion, const char *word);

/*
 * Whether the written word is a key of the user's own making, such as "defaults", to hold anchors.
 */
bool suggestion_is_anchor_holder(const struct suggestion *suggestion);

/* Reports an unknown `what` ("key"), with the nearest word, or else all of them if they are few. */
bool suggestion_report(const struct suggestion *suggestion, const char *what, const char *path,
                       struct problems *problems);

#endif
