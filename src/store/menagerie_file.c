#include "store/menagerie_file.h"

/* Moods are judged first: each species is then drawn in seven at most. */
enum { MOODS, SPECIES };

static struct menagerie menagerie_of(const struct section_entries *loaded)
{
    return (struct menagerie){.species = {loaded[SPECIES].count, loaded[SPECIES].items},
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
    struct menagerie menagerie = menagerie_of(loaded);
    const struct species *species = entry;

    return menagerie_check_species(&menagerie, species, error) &&
           check_talent(content, species, species->talent, error) &&
           check_talent(content, species, species->neglected_talent, error);
}

static bool judge_manner(const void *content, const struct section_entries *loaded,
                         const void *entry, struct error *error)
{
    struct menagerie menagerie = menagerie_of(loaded);

    (void)content;
    return menagerie_check_manner(&menagerie, entry, error);
}

const struct section MENAGERIE_SECTIONS[MENAGERIE_SECTION_COUNT] = {
    [MOODS] = {PET_SECTION_PREFIX "moods", &MANNER_SHAPE, .judge = judge_manner},
    [SPECIES] = {PET_SECTION_PREFIX "species", &SPECIES_SHAPE, .judge = judge_species},
};

static bool load(struct menagerie *menagerie, const struct content *content,
                 const struct source_file *mods, int mod_count, struct problems *problems)
{
    struct section sections[] = {MENAGERIE_SECTIONS[MOODS], MENAGERIE_SECTIONS[SPECIES]};
    struct section_entries loaded[MENAGERIE_SECTION_COUNT];
    struct arena arena = {0};

    sections[SPECIES].context = content;
    *menagerie = (struct menagerie){0};
    if (!sections_load("data/pet/", sections, MENAGERIE_SECTION_COUNT, mods, mod_count, &arena,
                       loaded, problems)) {
        arena_free(&arena);
        return false;
    }
    *menagerie = menagerie_of(loaded);
    menagerie->arena = arena;
    return true;
}

bool menagerie_load(struct menagerie *menagerie, const struct source_file *mods, int mod_count,
                    struct problems *problems)
{
    return load(menagerie, NULL, mods, mod_count, problems);
}

void menagerie_find_mistakes(const struct content *content, const struct source_file *mods,
                             int mod_count, struct problems *problems)
{
    struct menagerie menagerie;

    load(&menagerie, content, mods, mod_count, problems);
    arena_free(&menagerie.arena);
}
