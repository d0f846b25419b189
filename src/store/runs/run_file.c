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
#include "world/record.h"

enum { FORMAT_VERSION = 1, BLOCK_VERSION = 1, MAX_SUMMARY_SIZE = 65536 };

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

static bool read_atlas(struct reader *in, struct run_file *file)
{
    struct atlas *atlas = &file->atlas;

    return atlas_decode(in, atlas) && atlas->grave_count <= ATLAS_MAX_GRAVES &&
           (!atlas->head || commit_is_sound(atlas->head));
}

/* Copying through the stored form means that no run starts with an atlas that it could not load. */
bool run_file_set_atlas(struct run_file *file, const struct atlas *atlas, struct error *error)
{
    struct buffer bytes = {0};

    atlas_encode(&bytes, atlas);
    arena_free(&file->atlas.arena);

    struct reader in = reader_over(bytes.bytes, bytes.size);
    bool is_sound = read_atlas(&in, file);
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

static bool read_summary(struct reader *in, struct run_file *file)
{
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

static bool read_setup(struct reader *in, struct run_file *file)
{
    return take_rest(in, &file->setup);
}

static void write_atlas(struct buffer *out, const struct run_file *file)
{
    atlas_encode(out, &file->atlas);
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

static void write_mods(struct buffer *out, const struct run_file *file)
{
    buffer_add_u16(out, (uint16_t)file->mod_count);
    for (int i = 0; i < file->mod_count; i++)
        write_source(out, file->mods[i]);
}

static bool read_mods(struct reader *in, struct run_file *file)
{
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

static bool read_start_map(struct reader *in, struct run_file *file)
{
    return reader_left(in) == 0 || read_source(in, &file->arena, &file->start_map);
}

static void write_recording(struct buffer *out, const struct run_file *file)
{
    if (file->recording.is_on)
        recording_write(out, &file->recording);
}

static bool read_recording(struct reader *in, struct run_file *file)
{
    return (file->kind == RUN_SAVE && reader_left(in) == 0) || recording_read(in, &file->recording);
}

static void write_world(struct buffer *out, const struct run_file *file)
{
    buffer_add(out, file->world.bytes, file->world.size);
}

static bool read_world(struct reader *in, struct run_file *file)
{
    return take_rest(in, &file->world);
}

static void write_notes(struct buffer *out, const struct run_file *file)
{
    notes_write(out, &file->notes);
}

static bool read_notes(struct reader *in, struct run_file *file)
{
    return notes_read(in, &file->arena, &file->notes);
}

/* A file's blocks, in order. A replay stops before the world. */
static const struct part {
    const char *tag;
    const char *name;
    void (*write)(struct buffer *out, const struct run_file *file);
    bool (*read)(struct reader *in, struct run_file *file);
} PARTS[] = {
    {"SUMM", "summary", write_summary, read_summary},
    {"SETU", "setup", write_setup, read_setup},
    {"ATLS", "atlas", write_atlas, read_atlas},
    {"MODS", "list of mods", write_mods, read_mods},
    {"PLAN", "first map", write_start_map, read_start_map},
    {"STEP", "recording", write_recording, read_recording},
    {"WRLD", "world", write_world, read_world},
    {"NOTE", "list of bookmarks", write_notes, read_notes},
};

static const int PART_COUNTS[RUN_FILE_KIND_COUNT] = {COUNT_OF(PARTS), COUNT_OF(PARTS) - 2};

void run_file_encode(struct buffer *out, const struct run_file *file, enum run_file_kind kind)
{
    blocks_write_header(out, MAGIC[kind], FORMAT_VERSION, PART_COUNTS[kind]);
    for (int i = 0; i < PART_COUNTS[kind]; i++) {
        size_t start = block_begin(out, PARTS[i].tag, BLOCK_VERSION);

        PARTS[i].write(out, file);
        block_end(out, start);
    }
}

/* Says what is wrong in `error`, as the end of a sentence, if the file is damaged. */
static enum run_file_status read_blocks(struct reader *in, struct run_file *file,
                                        struct error *error)
{
    int version, count;

    error_set(error, "it is cut short, or its bytes have changed");
    if (!blocks_read_header(in, &version, &count))
        return RUN_FILE_DAMAGED;
    if (version > FORMAT_VERSION)
        return RUN_FILE_NEWER;
    for (int i = 0; i < count; i++) {
        struct block block;

        if (!block_read(in, &block))
            return RUN_FILE_DAMAGED;
        if (i >= PART_COUNTS[file->kind] || block.version > BLOCK_VERSION)
            return RUN_FILE_NEWER;
        if (strcmp(block.tag, PARTS[i].tag) != 0 || !PARTS[i].read(&block.payload, file) ||
            block.payload.overrun || reader_left(&block.payload) > 0) {
            error_set(error, "its %s is impossible", PARTS[i].name);
            return RUN_FILE_DAMAGED;
        }
    }
    return count == PART_COUNTS[file->kind] && !reader_left(in) ? RUN_FILE_SOUND : RUN_FILE_DAMAGED;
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

enum run_file_status run_file_decode(struct source_file source, struct run_file *file,
                                     struct error *error)
{
    if (!find_kind(source, &file->kind)) {
        error_set(error, "%s is %s; name a file that dungeon wrote", source.path,
                  source.size ? "not a save or a replay" : "empty");
        return RUN_FILE_FOREIGN;
    }

    struct reader in = reader_over(source.bytes, source.size);
    enum run_file_status status = read_blocks(&in, file, error);
    if (status == RUN_FILE_NEWER)
        error_set(error, "%s is a %s from a newer version of dungeon; upgrade to open it",
                  source.path, NOUNS[file->kind]);
    else if (status == RUN_FILE_DAMAGED)
        error_set(error, "%s is a damaged %s: %s; use another copy", source.path, NOUNS[file->kind],
                  error->message);
    return status;
}

enum run_file_status run_file_read(const char *path, struct run_file *file, struct error *error)
{
    struct buffer bytes = {0};

    if (!file_read_named(path, RUN_FILE_MAX_SIZE, &bytes, error))
        return RUN_FILE_UNREADABLE;

    enum run_file_status status =
        run_file_decode((struct source_file){path, buffer_text(&bytes), bytes.size}, file, error);
    buffer_free(&bytes);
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
    bool is_newer = run_file_decode(source, &file, error) == RUN_FILE_NEWER;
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
