/*
 * Loading takes two passes. The first only lists: each mapping in each file is a statement, which
 * is chained to the entry of its name, so that a mod's "Bug" lands on the built-in one. The second
 * reads the statements into records, file by file, each over what the earlier ones left. Every name
 * is known by then, so a reference needs no fixing up afterwards. `like` alone needs a record and
 * not just a name, and has its model read early, by recursion.
 *
 * A later release may add a built-in name that an old mod uses for a thing of its own. That mod
 * never meant to change ours, so ours makes way: both entries stay, and a name finds the one that
 * belongs to the side that is asking.
 */
#include "catalog.h"

#include <string.h>
#include <utf8proc.h>

#include "base/hash.h"
#include "base/text.h"
#include "store/yaml/scalar.h"
#include "store/yaml/suggestion.h"

enum { MAX_LIKE_DEPTH = 64, MAX_NAMES_WEIGHED = 60000 };

struct key {
    char text[200];
};

/* The name in lower case, in any alphabet. A name that is cut here is too long to be accepted. */
static struct key key_of(const char *name)
{
    struct key key = {{0}};
    size_t size = 0;

    while (*name == ' ')
        name++;
    while (*name && size + 4 < sizeof key.text)
        size += utf8proc_encode_char((utf8proc_int32_t)text_lower(text_next(&name)),
                                     (utf8proc_uint8_t *)key.text + size);
    while (size > 0 && (key.text[size - 1] == ' ' || key.text[size - 1] == '\n'))
        key.text[--size] = '\0';
    return key;
}

static size_t bucket_of(const char *key)
{
    return hash_text(0, key) % CATALOG_BUCKETS;
}

static struct entry *find(const struct catalog *catalog, uint32_t sections, const char *key);

/* Whether it is a built-in entry that 1.0.0 did not have. */
static bool is_newcomer(const struct catalog *catalog, const struct entry *entry)
{
    return entry->is_built_in && catalog->first_edition &&
           !find(catalog->first_edition, BIT(entry->section), entry->key);
}

/* Where a mod has taken a built-in name, each side means its own entry by it. */
static struct entry *find(const struct catalog *catalog, uint32_t sections, const char *key)
{
    bool is_for_mod = catalog->reading > catalog->built_in_count;
    struct entry *found = NULL;

    for (struct entry *entry = catalog->buckets[bucket_of(key)]; entry;
         entry = entry->next_in_bucket) {
        if (!(sections & BIT(entry->section)) || strcmp(entry->key, key) != 0 ||
            (is_for_mod ? entry->has_made_way : !entry->is_built_in))
            continue;
        if (!found || (is_for_mod && is_newcomer(catalog, found) != is_newcomer(catalog, entry)
                           ? is_newcomer(catalog, found)
                           : entry->section < found->section))
            found = entry;
    }
    return found;
}

static struct entry *add_entry(struct catalog *catalog, int section, const char *name,
                               const char *key)
{
    struct entry *entry = arena_new(&catalog->pool.arena, 1, sizeof *entry);
    struct entry **bucket = &catalog->buckets[bucket_of(key)];

    entry->section = section;
    entry->rank = catalog->counts[section]++;
    entry->id = ++catalog->count;
    entry->name = name;
    entry->is_built_in = catalog->file_count <= catalog->built_in_count;
    entry->key = arena_text(&catalog->pool.arena, key);
    entry->next_in_bucket = *bucket;
    *bucket = entry;
    *(catalog->last ? &catalog->last->next : &catalog->first) = entry;
    catalog->last = entry;
    return entry;
}

/* A duplicate is kept, so that its other mistakes are reported as well, while there is room. */
static void append_statement(struct catalog *catalog, struct entry *entry,
                             struct statement statement, const struct node *name)
{
    struct statement **end = &entry->first;

    while (*end && (*end)->file != statement.file)
        end = &(*end)->next;
    if (*end) {
        problems_add(catalog->problems, node_place(statement.path, name),
                     "duplicate %s %s; it is also on line %d",
                     catalog->sections[entry->section].shape->name, node_phrase(name).text,
                     (*end)->map->line);
        if (catalog->problems->overflowed)
            return;
    }
    while (*end)
        end = &(*end)->next;
    *end = arena_copy(&catalog->pool.arena, &statement, sizeof statement);
    entry->unread = entry->first;
}

/*
 * A mod's entry changes the built-in one of its name, unless it cannot have meant to: it starts as
 * a copy of another, or the mod is older than that name. Sections that 1.0.0 lacked have no old
 * mods.
 */
static bool must_make_way(const struct catalog *catalog, const struct entry *entry,
                          const struct node *map)
{
    if (catalog->file_count <= catalog->built_in_count || !is_newcomer(catalog, entry))
        return false;
    return node_get(map, "like") ||
           (catalog->format == MOD_FORMAT_FIRST && entry->section < DEF_FIRST_EDITION_KINDS);
}

static bool add_statement(struct catalog *catalog, const char *path, int section,
                          const struct node *map)
{
    const char *noun = catalog->sections[section].shape->name;
    const struct node *name = node_get(map, "name");

    if (map->kind != NODE_MAP)
        return problems_add(catalog->problems, node_place(path, map),
                            "each %s must be a mapping that starts \"- name: ...\", not %s", noun,
                            node_phrase(map).text);

    /* One with no name is still read, so that its other mistakes are reported as well. */
    if (!name)
        name = map;
    const char *text = node_has_text(name) ? name->text : "";
    struct key key = key_of(text);
    struct entry *entry = key.text[0] ? find(catalog, BIT(section), key.text) : NULL;
    if (entry && must_make_way(catalog, entry, map)) {
        entry->has_made_way = true;
        entry = NULL;
    }
    if (!entry && catalog->count == CATALOG_MAX_ENTRIES) {
        bool was_reported = catalog->lacks_a_file;

        catalog->lacks_a_file = true;
        return !was_reported &&
               problems_add(catalog->problems, node_place(path, map),
                            "more than the limit of %d entries", CATALOG_MAX_ENTRIES);
    }
    if (text[0] && !key.text[0])
        problems_add(catalog->problems, node_place(path, name), "name cannot be blank");
    if (!entry)
        entry = add_entry(catalog, section, text, key.text);

    append_statement(catalog, entry, (struct statement){path, catalog->file_count, map, NULL},
                     name);
    return true;
}

static bool is_pets(const char *key)
{
    return text_starts_with(key_of(key).text, PET_SECTION_PREFIX);
}

static void add_section(struct catalog *catalog, const char *path, const struct node *key)
{
    struct suggestion suggestion = suggestion_for(key);
    struct node_list maps = node_items(key + 1);

    for (int section = 0; section < catalog->section_count; section++) {
        if (!text_same_word(catalog->sections[section].key, key->text))
            continue;
        for (int i = 0; i < maps.count; i++)
            add_statement(catalog, path, section, &maps.items[i]);
        return;
    }
    if (text_same_word(key->text, "format") ||
        is_pets(key->text) != is_pets(catalog->sections[0].key))
        return;
    for (int section = 0; section < catalog->section_count; section++)
        suggestion_offer(&suggestion, catalog->sections[section].key);
    if (!suggestion_is_anchor_holder(&suggestion))
        suggestion_report(&suggestion, "section", path, catalog->problems);
}

/* 1.0.0 let a mod keep its anchors under any key, so a `format` that holds some says nothing. */
static void read_format(struct catalog *catalog, const char *path, const struct node *format)
{
    int64_t number = 0;

    if (!format || format->has_anchor)
        return;
    if (format->kind == NODE_SCALAR && scalar_int(format->text, &number) &&
        number >= MOD_FORMAT_FIRST && number <= MOD_FORMAT)
        catalog->format = (int)number;
    else
        problems_add(catalog->problems, node_place(path, format),
                     "this version of dungeon reads mods of format %d to %d, not %s",
                     MOD_FORMAT_FIRST, MOD_FORMAT, node_phrase(format).text);
}

static void add_documents(struct catalog *catalog, const char *path, const struct node *documents)
{
    catalog->reading = ++catalog->file_count;
    catalog->format = MOD_FORMAT_FIRST;
    catalog->lacks_a_file |= !documents;
    for (int i = 0; documents && i < documents->count; i++) {
        const struct node *document = &documents->children[i];

        if (document->kind == NODE_MAP) {
            read_format(catalog, path, node_get(document, "format"));
            EACH_KEY (key, document)
                add_section(catalog, path, key);
        } else if (document->kind != NODE_NULL) {
            problems_add(catalog->problems, node_place(path, document),
                         "a file must hold sections such as \"monsters:\", not %s",
                         node_phrase(document).text);
        }
    }
}

void catalog_add_built_in(struct catalog *catalog, const struct source_file *file)
{
    catalog->built_in_count++;
    add_documents(catalog, file->path, node_unpack(&catalog->pool, file, catalog->problems));
}

void catalog_add_files(struct catalog *catalog, const struct source_file *files, int count)
{
    for (int i = 0; i < count; i++)
        add_documents(catalog, files[i].path,
                      node_parse(&catalog->pool, &files[i], catalog->problems));
}

static void report_dangling(const struct catalog *catalog, uint32_t sections,
                            struct file_place place, const struct node *name)
{
    const struct entry *other = find(catalog, UINT32_MAX, key_of(name->text).text);
    struct suggestion suggestion = suggestion_for(name);
    struct buffer nouns = {0};

    for (int section = 0; section < catalog->section_count; section++)
        if (sections & BIT(section))
            buffer_printf(&nouns, "%s%s",
                          !nouns.size               ? ""
                          : sections >> section > 1 ? ", "
                                                    : " or ",
                          catalog->sections[section].shape->name);

    /*
     * Each suggestion weighs every name, so a huge file full of mistakes gets only the first few.
     */
    bool suggests = catalog->problems->reports < MAX_NAMES_WEIGHED / max_int(1, catalog->count);
    for (const struct entry *entry = catalog->first; entry && suggests; entry = entry->next)
        if (sections & BIT(entry->section))
            suggestion_offer(&suggestion, entry->name);
    if (other && !suggestion.spelling.best)
        problems_add(catalog->problems, place, "unknown %s %s; only the %s has that name",
                     buffer_text(&nouns), node_phrase(name).text,
                     catalog->sections[other->section].shape->name);
    else
        suggestion_report(&suggestion, buffer_text(&nouns), place.path, catalog->problems);
    buffer_free(&nouns);
}

struct entry *catalog_resolve(const struct catalog *catalog, uint32_t sections, const char *path,
                              const struct node *name)
{
    struct entry *entry = find(catalog, sections, key_of(name->text).text);

    if (!entry && catalog->lacks_a_file)
        catalog->problems->reports++;
    else if (!entry)
        report_dangling(catalog, sections, node_place(path, name), name);
    return entry;
}

static void read_entry(struct catalog *catalog, struct shape_reader reader, struct entry *entry,
                       int last_file, int depth);

/* The copy is of the other entry as the files so far leave it, so a later mod changes only one. */
static bool copy_like(struct catalog *catalog, const struct shape_reader *reader,
                      struct entry *entry, const struct node *like, int depth)
{
    if (!node_has_text(like) || !like->text[0])
        return READER_FAIL(reader, like, "like must be a name, not %s", node_phrase(like).text);

    struct entry *model = catalog_resolve(catalog, BIT(entry->section), reader->path, like);
    if (!model)
        return false;
    if (model->is_being_read && model->unread == model->first)
        return READER_FAIL(reader, like, "like leads in a circle, back to %s",
                           node_phrase(like).text);
    if (depth == MAX_LIKE_DEPTH)
        return READER_FAIL(reader, like, "like leads through more than %d entries", MAX_LIKE_DEPTH);
    read_entry(catalog, *reader, model, max_int(entry->first->file, model->first->file), depth + 1);
    memcpy(entry->record, model->record, catalog->sections[entry->section].shape->size);
    entry->is_faulty = model->is_faulty;
    return true;
}

static void read_statement(struct catalog *catalog, const struct shape_reader *reader,
                           struct entry *entry, int depth)
{
    const struct shape *shape = catalog->sections[entry->section].shape;
    const struct node *map = entry->unread->map;
    const struct node *like = node_get(map, "like");
    const char **name = (void *)((char *)entry->record + shape_find(shape, "name")->offset);
    const char *first_spelling = entry->unread == entry->first ? NULL : *name;

    if (!first_spelling) {
        shape_reset(shape, entry->record);
        if (!like)
            shape_require(reader, shape, map);
        else if (copy_like(catalog, reader, entry, like, depth) && !node_get(map, "name"))
            READER_FAIL(reader, map, "the key \"name\" is missing");
    } else if (like) {
        READER_FAIL(reader, like, "like starts a new %s, but \"%s\" is already in %s", shape->name,
                    first_spelling, entry->first->path);
    }
    shape_read(reader, shape, entry->record, map, "like");
    if (first_spelling)
        *name = first_spelling;
}

/* Reads what the files up to `last_file` say of the entry, unless that has been done. */
static void read_entry(struct catalog *catalog, struct shape_reader reader, struct entry *entry,
                       int last_file, int depth)
{
    int reports = catalog->problems->reports, interrupted = catalog->reading;

    entry->is_being_read = true;
    for (; entry->unread && entry->unread->file <= last_file; entry->unread = entry->unread->next) {
        reader.path = entry->unread->path;
        catalog->reading = entry->unread->file;
        read_statement(catalog, &reader, entry, depth);
    }
    entry->is_being_read = false;
    catalog->reading = interrupted;
    entry->is_faulty |= catalog->problems->reports != reports;
}

void catalog_read(struct catalog *catalog, struct shape_reader reader)
{
    for (int file = 1; file <= catalog->file_count; file++)
        for (struct entry *entry = catalog->first; entry && entry->first->file <= file;
             entry = entry->next)
            if (entry->unread && entry->unread->file == file)
                read_entry(catalog, reader, entry, file, 0);
}

struct file_place entry_place(const struct entry *entry, const char *const *keys)
{
    struct file_place place = node_place(entry->first->path, entry->first->map);

    for (const struct statement *statement = entry->first; statement; statement = statement->next)
        for (const char *const *key = keys; *key; key++)
            if (node_get(statement->map, *key))
                place = node_place(statement->path, node_get(statement->map, *key));
    return place;
}

void catalog_free(struct catalog *catalog)
{
    arena_free(&catalog->pool.arena);
}
