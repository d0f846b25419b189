#include "store/runs/run_file.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "blocks.h"
#include "content/atlas_codec.h"
#include "store/rlg327/rlg327.h"
#include "store/runs/json_text.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "world/snapshot.h"

enum { FORMAT_VERSION = 2, MAX_SUMMARY_SIZE = 65536, MAX_EDITION_SIZE = 2 << 20 };

/* How much of a file is decoded. Every block's checksum and version is checked either way. */
enum extent { EVERYTHING, SUMMARY_ONLY };

static const char *const MAGIC[RUN_FILE_KIND_COUNT] = {"DUNGSAVE", "DUNGPLAY"};
static const char *const NOUNS[RUN_FILE_KIND_COUNT] = {"save", "replay"};

void run_file_free(struct run_file *file)
{
    arena_free(&file->arena);
    arena_free(&file->atlas.arena);
    buffer_free(&file->setup);
    buffer_free(&file->world);
    recording_stop(&file->recording);
    memset(file, 0, sizeof *file);
}

static struct source_file copy_source(struct arena *arena, struct source_file source)
{
    char name[STRING_SIZE];

    text_clean_into(name, sizeof name, source.path ? path_name(source.path) : "");
    return (struct source_file){arena_text(arena, name),
                                arena_copy(arena, source.size ? source.bytes : "", source.size),
                                source.size};
}

void run_file_set_start_map(struct run_file *file, struct source_file start_map)
{
    file->start_map =
        start_map.bytes ? copy_source(&file->arena, start_map) : (struct source_file){0};
}

void run_file_set_mods(struct run_file *file, const struct source_file *mods, int count)
{
    struct source_file *copies = arena_new(&file->arena, count, sizeof *copies);

    for (int i = 0; i < count; i++)
        copies[i] = copy_source(&file->arena, mods[i]);
    file->mods = copies;
    file->mod_count = count;
}

void run_file_set_picks(struct run_file *file, const struct pick *picks, int count)
{
    file->picks = arena_new(&file->arena, count, sizeof *picks);
    file->pick_count = count;
    for (int i = 0; i < count; i++)
        file->picks[i] = (struct pick){picks[i].kind, text_clean_copy(&file->arena, picks[i].text)};
}

static bool read_atlas(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;
    struct atlas *atlas = &file->atlas;

    return atlas_decode(in, block->version, atlas) && atlas->grave_count <= ATLAS_MAX_GRAVES &&
           (!atlas->head || commit_is_sound(atlas->head));
}

/*
 * Copying through the stored form means that no run starts with an atlas that it could not load.
 * Passages are nearly all of it, and those that it owns have just come out of that form.
 */
bool run_file_take_atlas(struct run_file *file, struct atlas *atlas, struct error *error)
{
    struct atlas borrowed = *atlas;
    struct buffer bytes = {0};

    for (int i = 0; i < atlas->floor_count && atlas->owns_passages; i++)
        borrowed.floors[i].passage_count = 0;
    atlas_encode(&bytes, &borrowed);
    arena_free(&file->atlas.arena);

    struct block block = {.version = ATLAS_VERSION,
                          .payload = reader_over(bytes.bytes, bytes.size)};
    bool is_sound = read_atlas(&block, file);
    for (int i = 0; i < file->atlas.floor_count && atlas->owns_passages; i++) {
        file->atlas.floors[i].passages = atlas->floors[i].passages;
        file->atlas.floors[i].passage_count = atlas->floors[i].passage_count;
    }
    arena_absorb(&file->atlas.arena, &atlas->arena);
    buffer_free(&bytes);
    return is_sound || error_set(error, "this repo's text cannot be stored; try --no-repo");
}

static bool take_rest(struct reader *in, struct buffer *out)
{
    size_t size = reader_left(in);

    buffer_add(out, reader_take(in, size), size);
    return size > 0;
}

static void write_summary(struct buffer *out, const struct run_file *file)
{
    json_text_add(out, summary_to_json(&file->summary), JSON_COMPACT);
}

static bool read_summary(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;
    size_t size = reader_left(in);

    if (size > MAX_SUMMARY_SIZE)
        return false;

    json_t *json = json_loadb((const char *)reader_take(in, size), size, 0, NULL);
    bool is_sound = json && summary_from_json(json, &file->summary);
    json_decref(json);
    return is_sound;
}

static void write_setup(struct buffer *out, const struct run_file *file)
{
    buffer_add(out, file->setup.bytes, file->setup.size);
}

static bool read_setup(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;

    return take_rest(in, &file->setup);
}

static void write_atlas(struct buffer *out, const struct run_file *file)
{
    atlas_encode(out, &file->atlas);
}

static void write_picks(struct buffer *out, const struct run_file *file)
{
    buffer_add_u16(out, (uint16_t)file->pick_count);
    for (int i = 0; i < file->pick_count; i++) {
        buffer_add_u8(out, (uint8_t)file->picks[i].kind);
        buffer_add_u32(out, (uint32_t)strlen(file->picks[i].text));
        buffer_add_text(out, file->picks[i].text);
    }
}

static bool read_picks(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;
    int count = reader_u16(in);

    file->picks = arena_new(&file->arena, count, sizeof *file->picks);
    for (; file->pick_count < count; file->pick_count++) {
        struct pick *pick = &file->picks[file->pick_count];

        pick->kind = reader_u8(in);
        size_t size = reader_u32(in);
        const uint8_t *bytes = reader_take(in, size);
        if (in->overrun || pick->kind >= PICK_KIND_COUNT)
            return false;
        pick->text = arena_copy(&file->arena, bytes, size);
        if (strlen(pick->text) != size || !text_is_clean(pick->text))
            return false;
    }
    return true;
}

static void write_source(struct buffer *out, struct source_file source)
{
    string_write(out, source.path);
    buffer_add_u32(out, (uint32_t)source.size);
    buffer_add(out, source.bytes, source.size);
}

static bool read_source(struct reader *in, struct arena *arena, struct source_file *source)
{
    char name[STRING_SIZE];

    string_read(in, name);
    source->path = arena_text(arena, name);
    source->size = reader_u32(in);

    const uint8_t *bytes = reader_take(in, source->size);
    if (in->overrun)
        return false;
    source->bytes = arena_copy(arena, bytes, source->size);
    return true;
}

static void write_edition(struct buffer *out, const struct run_file *file)
{
    string_write(out, file->edition.version);
    buffer_add_u16(out, (uint16_t)file->edition.count);
    for (int i = 0; i < file->edition.count; i++)
        write_source(out, file->edition.files[i]);
}

static bool read_edition(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;
    struct edition *edition = &file->edition;
    char version[STRING_SIZE];
    size_t size = reader_left(in);

    string_read(in, version);
    text_clean_into(edition->version, sizeof edition->version, version);
    edition->count = reader_u16(in);
    if (edition->count > EDITION_MAX_FILES || size > MAX_EDITION_SIZE)
        return false;
    for (int i = 0; i < edition->count; i++)
        if (!read_source(in, &file->arena, &edition->files[i]))
            return false;
    return true;
}

static void write_mods(struct buffer *out, const struct run_file *file)
{
    buffer_add_u16(out, (uint16_t)file->mod_count);
    for (int i = 0; i < file->mod_count; i++)
        write_source(out, file->mods[i]);
}

static bool read_mods(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;
    int count = reader_u16(in);

    file->mods = arena_new(&file->arena, count, sizeof *file->mods);
    for (; file->mod_count < count; file->mod_count++)
        if (!read_source(in, &file->arena, &file->mods[file->mod_count]))
            return false;
    return true;
}

static void write_start_map(struct buffer *out, const struct run_file *file)
{
    if (file->start_map.bytes)
        write_source(out, file->start_map);
}

static bool read_start_map(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;

    return reader_left(in) == 0 || read_source(in, &file->arena, &file->start_map);
}

static void write_recording(struct buffer *out, const struct run_file *file)
{
    if (file->recording.is_on)
        recording_write(out, &file->recording);
}

static bool read_recording(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;

    return (file->kind == RUN_SAVE && reader_left(in) == 0) || recording_read(in, &file->recording);
}

static void write_world(struct buffer *out, const struct run_file *file)
{
    buffer_add(out, file->world.bytes, file->world.size);
}

static bool read_world(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;

    file->world_version = block->version;
    return take_rest(in, &file->world);
}

static void write_notes(struct buffer *out, const struct run_file *file)
{
    notes_write(out, &file->notes);
}

static bool read_notes(struct block *block, struct run_file *file)
{
    struct reader *in = &block->payload;

    return notes_read(in, block->version, &file->arena, &file->notes);
}

/*
 * A file's blocks. Each is found by its tag and has a version of its own, and its reader takes that
 * version and every earlier one.
 */
static const struct part {
    const char *tag;
    int version;
    const char *name;
    void (*write)(struct buffer *out, const struct run_file *file);
    bool (*read)(struct block *block, struct run_file *file);
    int first_format; /* files of an earlier one lack it */
    bool is_for_saves;
} PARTS[] = {
    {"SUMM", 1, "summary", write_summary, read_summary, 1, false},
    {"SETU", 1, "setup", write_setup, read_setup, 1, false},
    {"ATLS", ATLAS_VERSION, "atlas", write_atlas, read_atlas, 1, false},
    {"PICK", 1, "choice of files", write_picks, read_picks, 2, false},
    {"RULE", 1, "content", write_edition, read_edition, 2, false},
    {"MODS", 1, "list of mods", write_mods, read_mods, 1, false},
    {"PLAN", 1, "first map", write_start_map, read_start_map, 1, false},
    {"STEP", 1, "recording", write_recording, read_recording, 1, false},
    {"WRLD", SNAPSHOT_VERSION, "world", write_world, read_world, 1, true},
    {"NOTE", NOTES_VERSION, "list of bookmarks", write_notes, read_notes, 1, true},
};
FITS_SET(COUNT_OF(PARTS), uint32_t);

/* The set of parts that a file must have. */
static uint32_t parts_of(enum run_file_kind kind, int format)
{
    uint32_t parts = 0;

    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (PARTS[i].first_format <= format && (kind == RUN_SAVE || !PARTS[i].is_for_saves))
            parts |= BIT(i);
    return parts;
}

void run_file_encode(struct buffer *out, const struct run_file *file, enum run_file_kind kind)
{
    uint32_t parts = parts_of(kind, FORMAT_VERSION);
    int count = 0;

    for (int i = 0; i < COUNT_OF(PARTS); i++)
        count += (parts & BIT(i)) != 0;
    blocks_write_header(out, MAGIC[kind], FORMAT_VERSION, count);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (!(parts & BIT(i)))
            continue;

        /* The world is kept as the bytes that were read, until a session takes a new snapshot. */
        bool is_old = PARTS[i].write == write_world && file->world_version > 0;
        size_t start =
            block_begin(out, PARTS[i].tag, is_old ? file->world_version : PARTS[i].version);
        PARTS[i].write(out, file);
        block_end(out, start);
    }
}

static bool is_whole(const struct part *part, struct block *block, struct run_file *file,
                     enum extent extent)
{
    if (extent == SUMMARY_ONLY && part->read != read_summary)
        return true;
    return part->read(block, file) && !block->payload.overrun && reader_left(&block->payload) == 0;
}

/* Reads one block, and takes it off the set of those that are `awaited`. */
static enum run_file_status read_part(struct block *block, uint32_t *awaited, struct run_file *file,
                                      enum extent extent, struct error *error)
{
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (strcmp(block->tag, PARTS[i].tag) != 0)
            continue;
        if (block->version > PARTS[i].version)
            return RUN_FILE_NEWER;
        if (!(*awaited & BIT(i)) || block->version < 1 ||
            !is_whole(&PARTS[i], block, file, extent)) {
            error_set(error, "its %s is impossible", PARTS[i].name);
            return RUN_FILE_DAMAGED;
        }
        *awaited &= ~BIT(i);
        return RUN_FILE_SOUND;
    }
    return RUN_FILE_NEWER;
}

/* Says what is wrong in `error`, as the end of a sentence, if the file is damaged. */
static enum run_file_status read_blocks(struct reader *in, struct run_file *file,
                                        enum extent extent, struct error *error)
{
    int format, count;

    error_set(error, "it is cut short, or its bytes have changed");
    if (!blocks_read_header(in, &format, &count) || format < 1)
        return RUN_FILE_DAMAGED;
    if (format > FORMAT_VERSION)
        return RUN_FILE_NEWER;

    uint32_t awaited = parts_of(file->kind, format);
    enum run_file_status status = RUN_FILE_SOUND;
    file->edition = edition_first(); /* unless a block says otherwise */
    for (int i = 0; i < count && status == RUN_FILE_SOUND; i++) {
        struct block block;

        status = block_read(in, &block) ? read_part(&block, &awaited, file, extent, error)
                                        : RUN_FILE_DAMAGED;
    }
    return status == RUN_FILE_SOUND && (awaited || reader_left(in)) ? RUN_FILE_DAMAGED : status;
}

static bool find_kind(struct source_file source, enum run_file_kind *kind)
{
    for (*kind = 0; *kind < RUN_FILE_KIND_COUNT; (*kind)++)
        if (source.size >= BLOCKS_MAGIC_SIZE &&
            !memcmp(source.bytes, MAGIC[*kind], BLOCKS_MAGIC_SIZE))
            return true;
    return false;
}

bool run_file_recognizes(struct source_file source)
{
    enum run_file_kind kind;

    return find_kind(source, &kind);
}

static enum run_file_status decode(struct source_file source, struct run_file *file,
                                   enum extent extent, struct error *error)
{
    if (!find_kind(source, &file->kind)) {
        error_set(error, "%s is %s; name a file that dungeon wrote", source.path,
                  source.size ? "not a save or a replay" : "empty");
        return RUN_FILE_FOREIGN;
    }

    struct reader in = reader_over(source.bytes, source.size);
    enum run_file_status status = read_blocks(&in, file, extent, error);
    if (status == RUN_FILE_NEWER)
        error_set(error, "%s is a %s from a newer version of dungeon; upgrade to open it",
                  source.path, NOUNS[file->kind]);
    else if (status == RUN_FILE_DAMAGED)
        error_set(error, "%s is a damaged %s: %s; use another copy", source.path, NOUNS[file->kind],
                  error->message);
    return status;
}

enum run_file_status run_file_decode(struct source_file source, struct run_file *file,
                                     struct error *error)
{
    return decode(source, file, EVERYTHING, error);
}

static enum run_file_status load(const char *path, struct run_file *file, enum extent extent,
                                 struct error *error)
{
    struct buffer bytes = {0};

    if (!file_read_named(path, RUN_FILE_MAX_SIZE, &bytes, error))
        return RUN_FILE_UNREADABLE;

    enum run_file_status status =
        decode((struct source_file){path, buffer_text(&bytes), bytes.size}, file, extent, error);
    buffer_free(&bytes);
    return status;
}

enum run_file_status run_file_read(const char *path, struct run_file *file, struct error *error)
{
    return load(path, file, EVERYTHING, error);
}

enum run_file_status run_file_peek(const char *path, struct run_summary *summary,
                                   struct error *error)
{
    struct run_file file = {0};
    enum run_file_status status = load(path, &file, SUMMARY_ONLY, error);

    *summary = file.summary;
    run_file_free(&file);
    return status;
}

static bool holds_only(struct source_file source, enum run_file_kind kind, struct error *error)
{
    enum run_file_kind found;

    if (kind == RUN_SAVE && rlg327_has_header(source.bytes, source.size))
        return true;
    if (!find_kind(source, &found) || found != kind)
        return error_set(error,
                         "%s exists and is not a %s, so it was left alone; name another file",
                         source.path, NOUNS[kind]);

    struct run_file file = {0};
    bool is_newer = decode(source, &file, SUMMARY_ONLY, error) == RUN_FILE_NEWER;
    run_file_free(&file);
    return !is_newer ||
           error_set(error, "%s is from a newer version, so it was left alone; name another file",
                     source.path);
}

bool run_file_may_replace(const char *path, enum run_file_kind kind, struct error *error)
{
    struct file_info info = file_inspect(path);
    struct buffer bytes = {0};

    if (info.kind != FILE_REGULAR || info.size == 0)
        return true;

    /* A file past the limit stays unread, and so is taken for a foreign one. */
    bool may = (file_read(path, RUN_FILE_MAX_SIZE, &bytes, error) || errno == EFBIG) &&
               holds_only((struct source_file){path, buffer_text(&bytes), bytes.size}, kind, error);
    buffer_free(&bytes);
    return may;
}
