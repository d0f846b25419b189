/* What shops, stairs and altars offer, and at what price. The rules and the view both ask. */
#ifndef WORLD_OFFERS_H
#define WORLD_OFFERS_H

#include "world/stage.h"

enum { OFFERS_MAX = DEFS_MAX };

/* What a shopkeeper asks for one of `item`, and what one pays. */
int offer_price(const struct stage *stage, entity item);
int offer_resale(const struct stage *stage, entity item);

/* The peaceful creature beside the player, or 0. */
entity shopkeeper_beside_player(const struct stage *stage);

/* The verbs that the stairs under the player offer, or the altar's deities. Return how many. */
int offer_verbs(const struct stage *stage, def_id offers[OFFERS_MAX]);
int offer_deities(const struct stage *stage, def_id offers[OFFERS_MAX]);

enum { ANSWERS_MAX = PACK_SIZE };

/* One answer to what an item asks as it is used: a spell, or an item of the pack. */
struct answer {
    def_id def;
    entity item;
};

/* What a power asks for, and the answers that there are now. */
enum choice offer_choice(const struct content *content, const struct power *power);
int offer_answers(const struct stage *stage, enum choice choice,
                  struct answer answers[ANSWERS_MAX]);

#endif
