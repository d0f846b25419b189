#include "store/content/content_file.h"

#include "catalog.h"
#include "content_check.h"

/*
 * A `what` is of a kind that its primitive or condition, which was read before it, can work with.
 */
static uint32_t kinds_allowed(const struct shape_reader *reader, const struct field *field,
                              const void *record)
{
    bool is_test = field == shape_find(&TEST_SHAPE, "what");

    if (!is_test && field != shape_find(&EFFECT_SHAPE, "what"))
        return field->kinds;

    const struct lexicon *lexicon =
        &reader->vocabulary->lexicons[is_test ? LEXICON_CONDITIONS : LEXICON_PRIMITIVES];
    int word = is_test ? ((const struct test *)record)->condition
                       : ((const struct effect *)record)->primitive;
    uint32_t kinds = word >= 0 && lexicon->count > 0 ? lexicon_word(lexicon, word)->what_kinds : 0;
    return kinds ? kinds : field->kinds;
}

static int resolve_def(const struct shape_reader *reader, const struct field *field,
                       const void *record, const struct node *name)
{
    const struct entry *entry =
        catalog_resolve(reader->context, kinds_allowed(reader, field, record), reader->path, name);

    return entry ? entry->id : 0;
}

/* Terrain goes last and together, so that a map's byte finds its kind by adding. */
static void number_entries(struct content *content, struct catalog *catalog)
{
    def_id next = 1, next_terrain = catalog->count + 1 - catalog->counts[DEF_TERRAIN];

    content->count = catalog->count + 1;
    content->first_terrain = next_terrain;
    for (struct entry *entry = catalog->first; entry; entry = entry->next)
        entry->id = entry->section == DEF_TERRAIN ? next_terrain++ : next++;
}

static void read_defs(struct content *content, struct catalog *catalog)
{
    number_entries(content, catalog);
    content->defs = arena_new(&content->arena, content->count, sizeof *content->defs);
    for (struct entry *entry = catalog->first; entry; entry = entry->next) {
        /* Every kind has an epitaph to read, though not every kind has the field. */
        content->defs[entry->id] = (struct def){.kind = entry->section, .epitaph = ""};
        entry->record = &content->defs[entry->id];
    }
    catalog_read(catalog, (struct shape_reader){.arena = &content->arena,
                                                .problems = catalog->problems,
                                                .vocabulary = content->vocabulary,
                                                .resolve = resolve_def,
                                                .inspect = content_check_record,
                                                .context = catalog});

    /* Saves go by names, so no two of a kind may share one. */
    for (const struct entry *entry = catalog->first; entry; entry = entry->next)
        if (entry->has_made_way)
            content->defs[entry->id].name =
                arena_printf(&content->arena, "%s (built-in)", entry->name);
}

static void add_edition(struct catalog *catalog, const struct edition *edition)
{
    for (int i = 0; i < edition->count; i++)
        catalog_add_built_in(catalog, &edition->files[i]);
}

bool content_load_edition(struct content *content, const struct vocabulary *vocabulary,
                          const struct edition *edition, const struct source_file *mods,
                          int mod_count, struct problems *problems)
{
    struct section sections[DEF_KIND_COUNT];
    struct catalog old = {sections, DEF_KIND_COUNT, problems, .first_edition = NULL};
    struct catalog catalog = {sections, DEF_KIND_COUNT, problems, .first_edition = &old};
    int reports = problems->reports;

    for (int kind = 0; kind < DEF_KIND_COUNT; kind++)
        sections[kind] = (struct section){.key = DEF_SECTIONS[kind], .shape = DEF_SHAPES[kind]};
    if (mod_count > 0) {
        struct edition first = edition_first();

        add_edition(&old, &first);
    }
    *content = (struct content){.vocabulary = vocabulary};
    add_edition(&catalog, edition);
    catalog_add_files(&catalog, mods, mod_count);
    read_defs(content, &catalog);
    content_check(content, &catalog);
    catalog_free(&catalog);
    catalog_free(&old);
    if (problems->reports != reports) {
        content_free(content);
        return false;
    }
    content_finish(content);
    return true;
}

bool content_load(struct content *content, const struct vocabulary *vocabulary,
                  const struct source_file *mods, int mod_count, struct problems *problems)
{
    struct edition edition = edition_current();

    return content_load_edition(content, vocabulary, &edition, mods, mod_count, problems);
}

static int resolve_rank(const struct shape_reader *reader, const struct field *field,
                        const void *record, const struct node *name)
{
    const struct entry *entry = catalog_resolve(reader->context, field->kinds, reader->path, name);

    (void)record;
    return entry ? entry->rank + 1 : 0;
}

static void judge_section(const struct catalog *catalog, int index,
                          const struct section_entries *loaded)
{
    const struct section *section = &catalog->sections[index];

    for (const struct entry *entry = catalog->first; entry && section->judge; entry = entry->next) {
        const struct statement *last = entry->first;
        struct error error;

        while (last->next)
            last = last->next;
        if (entry->section == index && last->file > catalog->built_in_count &&
            !section->judge(section->context, loaded, entry->record, &error))
            problems_add(catalog->problems, node_place(last->path, last->map), "%s", error.message);
    }
}

bool sections_load(const char *folder, const struct section *sections, int section_count,
                   const struct source_file *mods, int mod_count, struct arena *arena,
                   struct section_entries *loaded, struct problems *problems)
{
    struct catalog catalog = {
        .sections = sections, .section_count = section_count, .problems = problems};
    int reports = problems->reports;

    for (const struct source_file *file = EMBEDDED_FILES; file->path; file++)
        if (embedded_is_in(file, folder))
            catalog_add_built_in(&catalog, file);
    catalog_add_files(&catalog, mods, mod_count);
    for (int i = 0; i < section_count; i++)
        loaded[i] = (struct section_entries){
            catalog.counts[i], arena_new(arena, catalog.counts[i], sections[i].shape->size)};
    for (struct entry *entry = catalog.first; entry; entry = entry->next)
        entry->record = (char *)loaded[entry->section].items +
                        entry->rank * sections[entry->section].shape->size;
    catalog_read(&catalog, (struct shape_reader){.arena = arena,
                                                 .problems = problems,
                                                 .resolve = resolve_rank,
                                                 .context = &catalog});
    for (int i = 0; i < section_count && problems->reports == reports; i++)
        judge_section(&catalog, i, loaded);
    catalog_free(&catalog);
    return problems->reports == reports;
}
