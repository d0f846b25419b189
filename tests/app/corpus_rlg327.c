/* Real RLG327 dungeons, and the course's own distance maps, against the real binary. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/run/session.h"
#include "store/rlg327/rlg327.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"
#include "world/snapshot.h"

enum { GRID_SIZE = 161 * 105 };

static const char *corpus_path(const char *name)
{
    return sandbox_text("%s/corpus/rlg327/%s", getenv("CORPUS"), name);
}

static void all_fifteen_grids_match(void **state)
{
    static const char *const MODES[] = {"--floor=1", "--distances=walk", "--distances=tunnel"};
    const char *text = sandbox_read(corpus_path("S2017/distances.txt"));
    int grids = 0;

    (void)state;
    for (char name[32], x[4], y[4]; *text;) {
        assert_int_equal(
            sscanf(text, "test_dungeons/%31[^:]: PC is at (y, x): %3[0-9], %3[0-9]", name, y, x),
            3);
        text = strchr(strchr(text, '\n') + 1, '\n') + 1;
        for (int i = 0; i < COUNT_OF(MODES); i++, grids++, text += GRID_SIZE) {
            struct printout printout = program_run("map", "--no-repo", "--load",
                                                   corpus_path(sandbox_text("S2017/%s", name)),
                                                   "--pc", sandbox_text("%s,%s", x, y), MODES[i]);

            assert_string_equal(printout.out, sandbox_text("%.*s", GRID_SIZE, text));
        }
    }
    assert_int_equal(grids, 15);
}

static bool are_same_files(const char *one, const char *other)
{
    struct process process;
    struct error error;

    return process_run(&process, &(struct process_spec){.argv = WORDS("cmp", one, other)}, NULL,
                       &error);
}

/* The manifest notes odd rooms and regions too, but only these faults call for a repair. */
static bool is_malformed(const char *notes)
{
    return strstr(notes, "size-") || strstr(notes, "pc-not-on-floor");
}

/* An invulnerable player waits out 200 turns on a map with stairs, and the world stays sound. */
static void check_long_play(const char *path)
{
    struct session_start start = {.rules = "classic", .setup = setup_plain(0, 1)};
    struct buffer bytes = {0};
    struct error error;

    assert_true(file_read(path, RLG327_MAX_SIZE, &bytes, &error));
    start.start_map = (struct source_file){path, bytes.bytes, bytes.size};
    start.setup.solo = true;

    struct session *session = session_start(&start, &(struct session_options){0}, &error);
    assert_non_null(session);
    const struct stage *stage = &session_game(session)->stage;
    assert_true(map_find(&stage->world.map, TERRAIN_STAIRS_DOWN).x > 0);
    session_play(session, (struct command){.kind = COMMAND_CHEAT});
    for (int turn = 0; turn < 200; turn++)
        assert_int_equal(session_play(session, (struct command){.kind = COMMAND_WAIT}),
                         REFUSAL_NONE);
    assert_true(world_check(&stage->world, stage->content, &error));
    session_free(session);
    buffer_free(&bytes);
}

static void check_dungeon(const char *path, const char *rooms, const char *notes)
{
    const char *copy = sandbox_text("%s/copy", sandbox_folder());
    struct printout played =
        program_run("--no-repo", "--load", path, "--save", copy, "--json", "--keys", ".");
    const char *room =
        program_field(program_run("map", "--no-repo", "--load", path, "--json").out, "rooms");
    int count = 0;

    assert_int_equal(played.status, 0);
    assert_string_equal(program_field(played.out, "turn"), "1");
    while ((room = strchr(room + 1, '{')))
        count++;
    assert_int_equal(count, strtol(rooms, NULL, 10));
    assert_int_equal(strstr(played.err, "repaired") != NULL, is_malformed(notes));
    assert_int_equal(are_same_files(path, copy), !is_malformed(notes));
}

static void every_dungeon_plays_and_the_well_formed_save_to_the_same_bytes(void **state)
{
    const char *line = sandbox_read(corpus_path("manifest.tsv"));
    int checked = 0;

    (void)state;
    for (char name[64], rooms[8], notes[128]; (line = strchr(line, '\n')) && *++line;) {
        int fields =
            sscanf(line, "%63s %*s %*s %*s %*[^\t]%*c%7[0-9] %127[^\n]", name, rooms, notes);

        if (fields == 3) {
            check_dungeon(corpus_path(name), rooms, notes);
            check_long_play(corpus_path(name));
            checked++;
        }
    }
    assert_int_equal(checked, 30);
    assert_contains(
        program_run("map", "--load", corpus_path("S2021/student-bad-counts.rlg327")).err,
        "the count of 3591 up stairs at offset 1708 does not fit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_fifteen_grids_match),
        cmocka_unit_test(every_dungeon_plays_and_the_well_formed_save_to_the_same_bytes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
