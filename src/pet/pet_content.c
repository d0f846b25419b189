#include "pet/pet_content.h"

#include "base/hash.h"
#include "base/rng.h"
#include "base/text.h"

enum { LINE_WIDTH = 72 };

#define AT(member) offsetof(struct species, member)
/* clang-format off */
#define BODY_FIELD(name, stage) \
    {name, AT(bodies[stage]), FIELD_TEXT, "Its body at that stage", .max = 80, \
     .most = SPRITE_MAX_HEIGHT, .required = true}
/* clang-format on */

static const struct field SPECIES_FIELDS[] = {
    {"name", AT(name), FIELD_TEXT, "Its id, and what it is called", .min = 1, .max = PET_NAME_WIDTH,
     .required = true},
    {"token", AT(token), FIELD_GLYPH, "Its character on the map", .initial = 'd'},
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS},
    {"names", AT(names), FIELD_TEXT, "A newborn gets one of these", .min = 1, .max = PET_NAME_WIDTH,
     .most = 64},
    {"cheers", AT(cheers), FIELD_TEXT, "What it says for a day after a trophy", .min = 1,
     .max = LINE_WIDTH, .most = 64},
    {"talent", AT(talent), FIELD_TEXT, "The status that it has in the dungeon", .max = 40},
    {"neglected_talent", AT(neglected_talent), FIELD_TEXT, "The one that it has if neglected",
     .max = 40},
    BODY_FIELD("egg", GROWTH_EGG),
    BODY_FIELD("hatchling", GROWTH_HATCHLING),
    BODY_FIELD("juvenile", GROWTH_JUVENILE),
    BODY_FIELD("adult", GROWTH_ADULT),
    BODY_FIELD("elder", GROWTH_ELDER),
};
#undef AT

#define AT(member) offsetof(struct manner, member)
static const struct field MANNER_FIELDS[] = {
    {"name", AT(name), FIELD_TEXT, "One of the seven moods", .min = 1, .max = 40, .required = true},
    {"color", AT(color), FIELD_ENUM, "The colour of its name", .words = COLOR_WORDS},
    {"neglected", AT(neglected), FIELD_BOOL, .help = "It brings out the neglected talent"},
    {"faces", AT(faces), FIELD_TEXT, "For each frame: what stands for L, M and R in a body",
     .min = 3, .max = 3, .most = SPRITE_FRAMES, .required = true},
    {"marks", AT(marks), FIELD_TEXT, "For each frame: what stands for 1, 2 and 3 in a body",
     .max = 3, .most = SPRITE_FRAMES},
    {"lines", AT(lines), FIELD_TEXT, "What it says", .min = 1, .max = LINE_WIDTH, .most = 64,
     .required = true},
};
#undef AT

const struct shape SPECIES_SHAPE = SHAPE("species", struct species, SPECIES_FIELDS);
const struct shape MANNER_SHAPE = SHAPE("mood", struct manner, MANNER_FIELDS);

static bool check_sprites(const struct species *species, const struct manner *manner,
                          struct error *error)
{
    struct sprite sprite;

    for (int stage = 0; stage < GROWTH_COUNT; stage++)
        if (!sprite_compose(&sprite, &species->bodies[stage], manner) || sprite.width == 0)
            return error_set(error,
                             "the %s %s %s cannot be drawn; make each frame 1 to %d characters "
                             "wide, each of one cell",
                             manner->name, species->name, GROWTH_WORDS[stage], SPRITE_MAX_WIDTH);
    return true;
}

bool pet_content_check_species(const struct pet_content *pet_content, const struct species *species,
                               struct error *error)
{
    for (int i = 0; i < pet_content->manners.count; i++)
        if (!check_sprites(species, &pet_content->manners.items[i], error))
            return false;
    return true;
}

bool pet_content_check_manner(const struct pet_content *pet_content, const struct manner *manner,
                              struct error *error)
{
    if (words_find(MOOD_WORDS, manner->name) < 0)
        return error_set(error,
                         "\"%s\" is not a pet's mood; use thriving, content, hungry, grubby, "
                         "lonely, sick or critical",
                         manner->name);
    for (int i = 0; i < pet_content->species.count; i++)
        if (!check_sprites(&pet_content->species.items[i], manner, error))
            return false;
    return true;
}

void pet_content_lay(const struct pet_content *pet_content, struct pet *pet, const char *key,
                     int64_t now)
{
    struct rng rng = rng_stream(hash_text(0, key), "pet", 0);
    const struct species *species =
        &pet_content->species.items[rng_below(&rng, pet_content->species.count)];

    pet_lay(pet, species->name, species->name, now);
    if (species->names.count > 0)
        pet_rename(pet, species->names.items[rng_below(&rng, species->names.count)]);
}

const struct species *pet_content_species(const struct pet_content *pet_content,
                                          const struct pet *pet)
{
    for (int i = 0; i < pet_content->species.count; i++)
        if (text_same_word(pet_content->species.items[i].name, pet->species))
            return &pet_content->species.items[i];
    return &pet_content->species.items[0];
}

const struct manner *pet_content_manner(const struct pet_content *pet_content, enum mood mood)
{
    const struct manner *manner = pet_content->manners.items;

    while (!text_same_word(manner->name, MOOD_WORDS[mood]))
        manner++;
    return manner;
}

static const struct manner *manner_at(const struct pet_content *pet_content, const struct pet *pet,
                                      int64_t now)
{
    return pet_content_manner(pet_content, vitals_mood(pet_vitals_at(pet, now)));
}

const char *pet_content_talent(const struct pet_content *pet_content, const struct pet *pet,
                               int64_t now)
{
    const struct species *species = pet_content_species(pet_content, pet);

    if (manner_at(pet_content, pet, now)->neglected && *species->neglected_talent)
        return species->neglected_talent;
    return species->talent;
}

const char *pet_content_line(const struct pet_content *pet_content, const struct pet *pet,
                             int64_t now, int turn)
{
    const text_list *cheers = &pet_content_species(pet_content, pet)->cheers;
    const text_list *lines = &manner_at(pet_content, pet, now)->lines;
    struct rng rng = rng_stream((uint64_t)pet->checked_at, "pet line", 0);

    if (pet_is_cheered(pet, now) && cheers->count > 0 && turn % 2 == 0) {
        lines = cheers;
        turn /= 2;
    }
    return lines->items[(rng_below(&rng, lines->count) + turn) % lines->count];
}
