#include <string.h>

#include "base/hash.h"
#include "store/runs/run_file.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"

#define COMMIT "0123456789abcdef0123456789abcdef01234567"

enum { HEADER_SIZE = 20, BLOCK_HEAD_SIZE = 10, CHECKSUM_SIZE = 8 };

/* Small, and with something in every block. */
static struct run_file *sample(void)
{
    static const uint8_t SYNTAX[] = {SYNTAX_KEYWORD, SYNTAX_KEYWORD, 0, 0, 0, 0};
    struct code_line line = {.number = 7, "if (x)", SYNTAX};
    struct passage passage = {.name = "parse()", 1, &line};
    static struct marker marker = {.kind = MARKER_HACK, "a.c", 3, "caf\u00e9"};
    struct atlas atlas = {.head = COMMIT,
                          .floor_count = 1,
                          .floors = {{"a.c", 1, &passage, 1, &marker, 1}},
                          .grave_count = 1,
                          .graves = &marker};
    struct run_file *file = memory_new(1, sizeof *file);
    struct error error;

    file->summary = (struct run_summary){UINT64_MAX, "quest",     UINT64_MAX,
                                         COMMIT,     .score = 12, .version = DUNGEON_VERSION};
    buffer_add_text(&file->setup, "setup");
    buffer_add_text(&file->world, "world");
    assert_true(run_file_take_atlas(file, &atlas, &error));
    run_file_set_mods(file, &(struct source_file){"/home/ada/bats.yaml", "a\0b", 3}, 1);
    run_file_set_start_map(file, (struct source_file){"first.rlg327", "RLG", 3});
    recording_start(&file->recording, 5);
    recording_add(&file->recording, (struct step){{COMMAND_USE, {-1, 104}, 0xfffe0001, -7}, 6});
    notes_toggle_bookmark(&file->notes, &file->arena,
                          (struct bookmark){"a.c", 7, "if\t\033(x)", NULL});
    notes_meet(&file->notes, &marker);
    return file;
}

static void discard(struct run_file *file)
{
    run_file_free(file);
    free(file);
}

static struct buffer encode(struct run_file *file, enum run_file_kind kind)
{
    struct buffer bytes = {0};

    run_file_encode(&bytes, file, kind);
    discard(file);
    return bytes;
}

/* Decodes an exact copy, so that ASan sees any read past its end. */
static enum run_file_status decode(const struct buffer *bytes, size_t size, struct error *error)
{
    char *copy = memory_new(size, 1);
    struct run_file file = {0};

    memcpy(copy, bytes->bytes, size);
    error->message[0] = '\0';

    enum run_file_status status =
        run_file_decode((struct source_file){"f", copy, size}, &file, error);
    run_file_free(&file);
    free(copy);
    return status;
}

static void seal(struct buffer *bytes, size_t start, size_t end)
{
    uint64_t sum = hash_bytes(0, bytes->bytes + start, end - start);

    for (int i = 0; i < CHECKSUM_SIZE; i++)
        bytes->bytes[end + i] = (char)(sum >> (56 - 8 * i));
}

static size_t payload_end(const struct buffer *bytes, size_t block)
{
    struct reader length = reader_over(bytes->bytes + block + 6, 4);

    return block + BLOCK_HEAD_SIZE + reader_u32(&length);
}

/* Changes a byte of a block, and makes its checksum right again. */
static void forge(struct buffer *bytes, size_t at, int value)
{
    size_t block = HEADER_SIZE;

    while (payload_end(bytes, block) + CHECKSUM_SIZE <= at)
        block = payload_end(bytes, block) + CHECKSUM_SIZE;

    size_t end = payload_end(bytes, block);
    bytes->bytes[at] = (char)value;
    seal(bytes, block, end);
}

static size_t find(const struct buffer *bytes, const char *text)
{
    size_t at = 0;

    while (memcmp(bytes->bytes + at, text, strlen(text)) != 0)
        assert_true(++at + strlen(text) <= bytes->size);
    return at;
}

static void a_save_comes_back_whole(void **state)
{
    struct buffer bytes = encode(sample(), RUN_SAVE), again = {0};
    struct run_file file = {0};
    struct error error;

    (void)state;
    assert_int_equal(
        run_file_decode((struct source_file){"f", bytes.bytes, bytes.size}, &file, &error),
        RUN_FILE_SOUND);
    assert_int_equal(file.summary.seed, UINT64_MAX);
    assert_string_equal(file.atlas.floors[0].passages[0].lines[0].text, "if (x)");
    assert_string_equal(file.atlas.graves[0].text, "caf\u00e9");
    assert_string_equal(file.mods[0].path, "bats.yaml");
    assert_memory_equal(file.mods[0].bytes, "a\0b", 3);
    assert_string_equal(file.notes.bookmarks[0].text, "if  ?(x)");
    assert_int_equal(file.notes.met[0].kind, MARKER_HACK);

    struct step step = recording_step(&file.recording, 0);
    assert_true(step.command.at.x == -1 && step.command.thing == 0xfffe0001);
    assert_true(step.command.choice == -7 && step.hash == 6);

    run_file_encode(&again, &file, RUN_SAVE);
    assert_int_equal(again.size, bytes.size);
    assert_memory_equal(again.bytes, bytes.bytes, bytes.size);
    run_file_free(&file);
    buffer_free(&again);
    buffer_free(&bytes);
}

static void every_cut_and_every_changed_byte_is_refused(void **state)
{
    (void)state;
    for (enum run_file_kind kind = 0; kind < RUN_FILE_KIND_COUNT; kind++) {
        struct buffer bytes = encode(sample(), kind);
        struct error error;

        for (size_t at = 0; at < bytes.size; at++) {
            enum run_file_status wanted = at < 8 ? RUN_FILE_FOREIGN : RUN_FILE_DAMAGED;

            assert_int_equal(decode(&bytes, at, &error), wanted);
            assert_contains(error.message, "f is ");
            for (int bit = 0; bit < 8; bit++) {
                bytes.bytes[at] = (char)(bytes.bytes[at] ^ 1 << bit);
                assert_int_equal(decode(&bytes, bytes.size, &error), wanted);
                bytes.bytes[at] = (char)(bytes.bytes[at] ^ 1 << bit);
            }
        }
        assert_int_equal(decode(&bytes, bytes.size, &error), RUN_FILE_SOUND);
        buffer_add_u8(&bytes, 0);
        assert_int_equal(decode(&bytes, bytes.size, &error), RUN_FILE_DAMAGED);
        buffer_free(&bytes);
    }
}

static void impossible_contents_are_refused(void **state)
{
    static const struct {
        const char *near;
        int offset, value;
        const char *part;
    } CASES[] = {
        {"\"playing\"", 1, 'x', "summary"},
        {"18446744073709551615", 19, '6', "summary"},
        {"\"turn\":0", 7, 'x', "summary"},
        {"ATLS", BLOCK_HEAD_SIZE + 4, '-', "atlas"}, /* the commit */
        {"parse()", 0, '\033', "atlas"},
        {"parse()", 7, PASSAGE_MAX_LINES + 1, "atlas"},
        {"if (x)", 6, SYNTAX_COUNT, "atlas"},
        {"if (x)", 15, ATLAS_MAX_MARKERS + 1, "atlas"},
        {"caf\u00e9", 4, 'e', "atlas"},
        {"MODS", BLOCK_HEAD_SIZE, 1, "mods"},
        {"bats.yaml", 0, '\a', "mods"},
        {"first.rlg327", 12, 1, "first map"},
        {"WRLD", -CHECKSUM_SIZE - 25, COMMAND_KIND_COUNT, "recording"},
        {"WRLD", 5, 0, "world"},
        {"NOTE", BLOCK_HEAD_SIZE, 2, "bookmarks"},
        {"if  ?(x)", 2, '\n', "bookmarks"},
        {"if  ?(x)", 8, 1, "bookmarks"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct buffer bytes = encode(sample(), RUN_SAVE);
        struct error error;

        forge(&bytes, find(&bytes, CASES[i].near) + CASES[i].offset, CASES[i].value);
        assert_int_equal(decode(&bytes, bytes.size, &error), RUN_FILE_DAMAGED);
        assert_contains(error.message, sandbox_text("%s is impossible", CASES[i].part));
        buffer_free(&bytes);
    }
}

static const char *write_out(const char *name, struct buffer bytes)
{
    const char *path = sandbox_text("%s/%s", sandbox_folder(), name);
    struct error error;

    assert_true(file_write(path, bytes.bytes, bytes.size, WRITE_UNSYNCED, &error));
    buffer_free(&bytes);
    return path;
}

static void a_newer_file_or_block_is_told_from_damage(void **state)
{
    struct buffer format = encode(sample(), RUN_SAVE), block = encode(sample(), RUN_SAVE);
    struct error error;

    (void)state;
    format.bytes[9]++;
    seal(&format, 0, HEADER_SIZE - CHECKSUM_SIZE);
    assert_int_equal(decode(&format, format.size, &error), RUN_FILE_NEWER);
    assert_string_equal(error.message,
                        "f is a save from a newer version of dungeon; upgrade to open it");
    forge(&block, find(&block, "WRLD") + 5, 99);
    assert_int_equal(decode(&block, block.size, &error), RUN_FILE_NEWER);
    assert_false(run_file_may_replace(write_out("new", block), RUN_SAVE, &error));
    assert_contains(error.message, "from a newer version, so it was left alone");
    buffer_free(&format);
}

static struct buffer cut_dungeon(void)
{
    struct buffer bytes = {0};

    buffer_add_text(&bytes, "RLG327-S2017");
    buffer_add_u32(&bytes, 0);
    return bytes;
}

static void only_files_of_the_same_kind_are_replaced(void **state)
{
    const char *folder = sandbox_folder();
    const char *save = write_out("save", encode(sample(), RUN_SAVE));
    const char *replay = write_out("replay", encode(sample(), RUN_REPLAY));
    const char *dungeon = write_out("dungeon", cut_dungeon());
    const char *thesis = sandbox_write(folder, "thesis", "Chapter 1");
    struct error error;

    (void)state;
    assert_true(run_file_may_replace(sandbox_text("%s/none", folder), RUN_SAVE, &error));
    assert_true(run_file_may_replace(sandbox_write(folder, "empty", ""), RUN_SAVE, &error));
    assert_true(run_file_may_replace(save, RUN_SAVE, &error));
    assert_true(run_file_may_replace(dungeon, RUN_SAVE, &error));
    assert_true(run_file_may_replace(replay, RUN_REPLAY, &error));
    assert_false(run_file_may_replace(replay, RUN_SAVE, &error));
    assert_false(run_file_may_replace(save, RUN_REPLAY, &error));
    assert_false(run_file_may_replace(dungeon, RUN_REPLAY, &error));
    assert_false(run_file_may_replace(thesis, RUN_SAVE, &error));
    assert_contains(error.message, "thesis exists and is not a save, so it was left alone");
}

static void the_oldest_bookmark_gives_way(void **state)
{
    struct notes notes = {0};
    struct arena arena = {0};

    (void)state;
    for (int line = 1; line <= NOTES_MAX_BOOKMARKS + 1; line++)
        assert_true(
            notes_toggle_bookmark(&notes, &arena, (struct bookmark){"a.c", line, NULL, NULL}));
    assert_false(notes_toggle_bookmark(&notes, &arena, (struct bookmark){"a.c", 3, "", NULL}));
    assert_int_equal(notes.bookmark_count, NOTES_MAX_BOOKMARKS - 1);
    assert_int_equal(notes.bookmarks[0].line, 2);
    assert_int_equal(notes.bookmarks[1].line, 4);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_comes_back_whole),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused),
        cmocka_unit_test(impossible_contents_are_refused),
        cmocka_unit_test(a_newer_file_or_block_is_told_from_damage),
        cmocka_unit_test(only_files_of_the_same_kind_are_replaced),
        cmocka_unit_test(the_oldest_bookmark_gives_way),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
