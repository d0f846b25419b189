#include "store/content/pet_content_file.h"

/* Moods are judged first: each species is then drawn in seven at most. */
enum { MOODS, SPECIES };

static struct pet_content pet_content_of(const struct section_entries *loaded)
{
    return (struct pet_content){.species = {loaded[SPECIES].count, loaded[SPECIES].items},
                                .manners = {loaded[MOODS].count, loaded[MOODS].items}};
}

static bool check_talent(const struct content *content, const struct species *species,
                         const char *talent, struct error *error)
{
    if (!content || !*talent || content_find(content, BIT(DEF_STATUS), talent))
        return true;
    return error_set(error, "the %s's talent '%s' is not a status; define it", species->name,
                     talent);
}

static bool judge_species(const void *content, const struct section_entries *loaded,
                          const void *entry, struct error *error)
{
    struct pet_content pet_content = pet_content_of(loaded);
    const struct species *species = entry;

    return pet_content_check_species(&pet_content, species, error) &&
           check_talent(content, species, species->talent, error) &&
           check_talent(content, species, species->neglected_talent, error);
}

static bool judge_manner(const void *content, const struct section_entries *loaded,
                         const void *entry, struct error *error)
{
    struct pet_content pet_content = pet_content_of(loaded);

    (void)content;
    return pet_content_check_manner(&pet_content, entry, error);
}

const struct section PET_SECTIONS[PET_SECTION_COUNT] = {
    [MOODS] = {PET_SECTION_PREFIX "moods", &MANNER_SHAPE, .judge = judge_manner},
    [SPECIES] = {PET_SECTION_PREFIX "species", &SPECIES_SHAPE, .judge = judge_species},
};

static bool load(struct pet_content *pet_content, const struct content *content,
                 const struct source_file *mods, int mod_count, struct problems *problems)
{
    struct section sections[] = {PET_SECTIONS[MOODS], PET_SECTIONS[SPECIES]};
    struct section_entries loaded[PET_SECTION_COUNT];
    struct arena arena = {0};

    sections[SPECIES].context = content;
    *pet_content = (struct pet_content){0};
    if (!sections_load("data/pet/", sections, PET_SECTION_COUNT, mods, mod_count, &arena, loaded,
                       problems)) {
        arena_free(&arena);
        return false;
    }
    *pet_content = pet_content_of(loaded);
    pet_content->arena = arena;
    return true;
}

bool pet_content_load(struct pet_content *pet_content, const struct source_file *mods,
                      int mod_count, struct error *error)
{
    struct problems problems = {0};
    bool is_loaded =
        load(pet_content, NULL, mods, mod_count, &problems) || problems_summarize(&problems, error);

    problems_free(&problems);
    return is_loaded;
}

void pet_content_find_mistakes(const struct content *content, const struct source_file *mods,
                               int mod_count, struct problems *problems)
{
    struct pet_content pet_content;

    load(&pet_content, content, mods, mod_count, problems);
    arena_free(&pet_content.arena);
}
