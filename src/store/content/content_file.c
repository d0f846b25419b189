#include "store/content/content_file.h"

#include "catalog.h"
#include "content_check.h"

/* An effect's `what` is of a kind that its primitive, which was read before it, can work with. */
static uint32_t kinds_allowed(const struct shape_reader *reader, const struct field *field,
                              const void *record)
{
    const struct lexicon *primitives = &reader->vocabulary->lexicons[LEXICON_PRIMITIVES];
    const struct effect *effect = record;

    if (field != shape_find(&EFFECT_SHAPE, "what") || effect->primitive < 0 ||
        primitives->count == 0)
        return field->kinds;

    uint32_t kinds = lexicon_word(primitives, effect->primitive)->what_kinds;
    return kinds ? kinds : field->kinds;
}

static int resolve_def(const struct shape_reader *reader, const struct field *field,
                       const void *record, const struct node *name)
{
    const struct entry *entry =
        catalog_resolve(reader->context, kinds_allowed(reader, field, record), reader->path, name);

    return entry ? entry->id : 0;
}

static void read_defs(struct content *content, struct catalog *catalog)
{
    content->count = catalog->count + 1;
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
}

bool content_load(struct content *content, const struct vocabulary *vocabulary,
                  const struct source_file *mods, int mod_count, struct problems *problems)
{
    struct section sections[DEF_KIND_COUNT];
    struct catalog catalog = {
        .sections = sections, .section_count = DEF_KIND_COUNT, .problems = problems};
    int reports = problems->reports;

    for (int kind = 0; kind < DEF_KIND_COUNT; kind++)
        sections[kind] = (struct section){.key = DEF_SECTIONS[kind], .shape = DEF_SHAPES[kind]};
    *content = (struct content){.vocabulary = vocabulary};
    catalog_add_built_in(&catalog, "data/");
    catalog_add_built_in(&catalog, "data/rules/");
    catalog_add_files(&catalog, mods, mod_count);
    read_defs(content, &catalog);
    content_check(content, &catalog);
    catalog_free(&catalog);
    if (problems->reports != reports) {
        content_free(content);
        return false;
    }
    content_finish(content);
    return true;
}

static int resolve_rank(const struct shape_reader *reader, const struct field *field,
                        const void *record, const struct node *name)
{
    const struct entry *entry = catalog_resolve(reader->context, field->kinds, reader->path, name);

    (void)record;
    return entry ? entry->rank + 1 : 0;
}

static void judge_section(const struct catalog *catalog, int index, int built_in_files,
                          const struct section_entries *loaded)
{
    const struct section *section = &catalog->sections[index];

    for (const struct entry *entry = catalog->first; entry && section->judge; entry = entry->next) {
        const struct mention *last = entry->first;
        struct error error;

        while (last->next)
            last = last->next;
        if (entry->section == index && last->file > built_in_files &&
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

    catalog_add_built_in(&catalog, folder);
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
        judge_section(&catalog, i, catalog.file_count - mod_count, loaded);
    catalog_free(&catalog);
    return problems->reports == reports;
}
