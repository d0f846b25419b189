/* What pets look like and say: the species and moods of data/pet, and the sprites made of them. */
#ifndef PET_PET_CONTENT_H
#define PET_PET_CONTENT_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/field.h"
#include "base/memory.h"
#include "pet/pet.h"

enum { SPRITE_FRAMES = 2, SPRITE_MAX_WIDTH = 12, SPRITE_MAX_HEIGHT = 6 };

typedef LIST_OF(const char *const) text_list;

/* What each member means is said once, in the field tables of pet_content.c. */
struct species {
    const char *name;
    uint32_t token;
    enum color color;
    text_list names;
    text_list cheers;
    const char *talent, *neglected_talent;
    text_list bodies[GROWTH_COUNT];
};

struct manner {
    const char *name; /* its mood's */
    enum color color;
    bool neglected;
    text_list faces, marks;
    text_list lines;
};

extern const struct shape SPECIES_SHAPE, MANNER_SHAPE;

struct pet_content {
    struct arena arena; /* owns all that it points to */
    LIST_OF(const struct species) species;
    LIST_OF(const struct manner) manners;
};

/* These check what the field tables cannot. The functions below need entries that have passed. */
bool pet_content_check_species(const struct pet_content *pet_content, const struct species *species,
                               struct error *error);
bool pet_content_check_manner(const struct pet_content *pet_content, const struct manner *manner,
                              struct error *error);

/* Lays the egg of the repo that `key` names: the same key gives the same species and name. */
void pet_content_lay(const struct pet_content *pet_content, struct pet *pet, const char *key,
                     int64_t now);

/* The pet's species; or, if the mod that had it is gone, a stand-in. */
const struct species *pet_content_species(const struct pet_content *pet_content,
                                          const struct pet *pet);

const struct manner *pet_content_manner(const struct pet_content *pet_content, enum mood mood);

/* The name of the status that it has in a run that starts at `now`; "" for none. */
const char *pet_content_talent(const struct pet_content *pet_content, const struct pet *pet,
                               int64_t now);

/* What it says at `now`. Counting `turn` up goes through all that it might, in some order. */
const char *pet_content_line(const struct pet_content *pet_content, const struct pet *pet,
                             int64_t now, int turn);

/* Both frames fill the same box; their blank cells hold spaces. */
struct sprite {
    int width, height;
    uint32_t cells[SPRITE_FRAMES][SPRITE_MAX_HEIGHT][SPRITE_MAX_WIDTH];
};

/* Puts a mood's faces and marks on a body. False if a row is too wide, or has an odd glyph. */
bool sprite_compose(struct sprite *sprite, const text_list *body, const struct manner *manner);

/* Appends one row of one frame, `width` cells wide. */
void sprite_add_row(struct buffer *out, const struct sprite *sprite, int frame, int row);

#endif
