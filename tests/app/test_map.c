/* `dungeon map`, and RLG327 files on the command line. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"

#define run_map(...) program_run("map", "--no-repo", __VA_ARGS__)
#define run_keys(...) program_run("--no-repo", "--json", "--keys", __VA_ARGS__)

enum { ROW = 81, CELLS_AT = 22 };

static struct buffer bytes_of(const char *path)
{
    struct buffer bytes = {0};
    struct error error;

    assert_true(file_read(path, 1 << 20, &bytes, &error));
    return bytes;
}

static void assert_same_bytes(const char *path, const char *other_path)
{
    struct buffer one = bytes_of(path), other = bytes_of(other_path);

    assert_int_equal(one.size, other.size);
    assert_memory_equal(one.bytes, other.bytes, one.size);
    buffer_free(&one);
    buffer_free(&other);
}

/* Fall 2018: in rock of hardness 100, a 3x1 room at 1,1 with the player at 2,1, then a corridor. */
static const char *write_dungeon(size_t size)
{
    const char *path = sandbox_text("%s/dungeon", sandbox_folder());
    char bytes[1710] = "RLG327-F2018\0\0\0\0\0\0\x06\xaa\2\1";
    struct error error;

    memset(bytes + CELLS_AT, 255, 1680);
    for (int y = 1; y < 20; y++)
        memset(bytes + CELLS_AT + y * 80 + 1, 100, 78);
    memset(bytes + CELLS_AT + 81, 0, 5);
    memcpy(bytes + CELLS_AT + 1680, "\1\1\3\1", 5);
    assert_true(file_write(path, bytes, size, 0, &error));
    return path;
}

static void assert_second_row(struct printout printout, const char *start)
{
    assert_int_equal(printout.status, 0);
    assert_int_equal(strlen(printout.out), 21 * ROW);
    assert_string_equal(sandbox_text("%.*s", (int)strlen(start), printout.out + ROW), start);
}

static void assert_fails(struct printout printout, int status, const char *cause)
{
    assert_int_equal(printout.status, status);
    assert_string_equal(printout.out, "");
    assert_contains(printout.err, cause);
    assert_string_equal(strchr(printout.err, '\n'), "\n");
}

static void a_file_shows_its_own_terrain_and_distances(void **state)
{
    const char *path = write_dungeon(1706);

    (void)state;
    assert_second_row(run_map("--load", path), " .@.##    ");
    assert_second_row(run_map("--load", path, "--pc", "5,1"), " ...#@    ");
    assert_second_row(run_map("--load", path, "--distances", "walk"), " 1@123    ");
    assert_second_row(run_map("--load", path, "--distances", "tunnel"), " 1@12346802");
    assert_contains(
        program_field(run_map("--load", path, "--distances=walk", "--json").out, "distances"),
        "[null, 1, 0, 1, 2, 3, null,");
    assert_contains(run_map("--load", path, "--pc", "9,9").err, "nearest open cell, 5,1");
    assert_fails(run_map("--load", path, "--pc", "80,1"), 1, "80x21");
}

static void rulesets_of_rectangles_print_the_floors_that_they_play(void **state)
{
    static const struct {
        const char *rules;
        int width, height;
    } CASES[] = {{"arcade", 80, 21}, {"classic", 160, 105}};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *text = run_map("--rules", CASES[i].rules, "--seed", "5").out;
        const char *json = run_map("--rules", CASES[i].rules, "--seed", "5", "--json").out;
        const char *game = run_keys("", "--rules", CASES[i].rules, "--seed", "5").out;
        int at = (int)strcspn(text, "@"), row = CASES[i].width + 1;

        assert_int_equal(strlen(text), row * CASES[i].height);
        assert_contains(text, ">");
        assert_string_equal(program_field(game, "x"), sandbox_text("%d", at % row));
        assert_string_equal(program_field(game, "y"), sandbox_text("%d", at / row));
        assert_string_equal(program_field(json, "monsters"), program_field(game, "monsters"));
        assert_contains(program_field(json, "rows"),
                        sandbox_text("\"%.*s\"", row - 1, text + at / row * row));
    }
}

static void quest_starts_from_any_pc_and_nummon_of_its_first_release(void **state)
{
    static const char *const CELLS[] = {"0,0", "89,0", "0,43", "89,43", "45,22", "20,9", "70,30"};

    (void)state;
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        const char *json = run_map("--seed", "5", "--pc", CELLS[i], "--json").out;
        const char *game = run_keys("", "--seed", "5", "--pc", CELLS[i]).out;

        assert_string_equal(program_field(json, "x"), program_field(game, "x"));
        assert_string_equal(program_field(json, "y"), program_field(game, "y"));
        assert_string_equal(program_field(json, "monsters"), program_field(game, "monsters"));
    }
    assert_int_equal(run_keys(".", "--seed", "5", "--nummon", "1500").status, 0);
}

/* In each ten lines: a comment, a function with two levels and one long line, and a blank. */
static const char *source_line(int number)
{
    static const char *const LINES[] = {
        "# Tallies batch %d",
        "def tally_%d(batch):",
        "    total = %d",
        "    for item in batch.part(%d):",
        "        if item.name == \"secretive %d\":",
        "            total += item.weight * %d",
        "    audit(total, %d, first_of_many, second_of_many, third_of_many, last)",
        "    total -= %d",
        "    return total + %d"};

    return number % 10 ? sandbox_text(LINES[number % 10 - 1], number / 10) : "";
}

static const char *make_repo(void)
{
    const char *repo = sandbox_repo(), *text = "";

    for (int number = 1; number <= 120; number++)
        text = sandbox_text("%s%s\n", text, source_line(number));
    sandbox_write(repo, "ledger/books.py", text);
    sandbox_commit(repo);
    return repo;
}

static int number_in(const json_t *object, const char *name)
{
    return (int)json_integer_value(json_object_get(object, name));
}

static void each_line_is_shown_at_its_true_number_and_depth(void **state)
{
    json_t *floor = json_loads(program_run("map", "-C", make_repo(), "--json").out, 0, NULL);
    json_t *room, *line;
    size_t i, j;
    int lines = 0, whole = 0;

    (void)state;
    json_array_foreach(json_object_get(floor, "rooms"), i, room)
    {
        json_array_foreach(json_object_get(room, "lines"), j, line)
        {
            const char *shown = json_string_value(json_object_get(line, "text"));
            const char *source = source_line(number_in(line, "line"));
            int indent = (int)strspn(source, " ");

            assert_string_equal(json_string_value(json_object_get(room, "path")),
                                "ledger/books.py");
            assert_int_equal(number_in(line, "x") - number_in(room, "x"), 1 + indent / 2);
            lines++;
            if (strcmp(shown, source + indent) == 0)
                whole++;
            else
                assert_string_equal(
                    shown, sandbox_text("%.*s\u2026", (int)strlen(shown) - 3, source + indent));
        }
    }
    assert_true(lines >= 40 && whole < lines && whole * 10 >= lines * 8);
    json_decref(floor);
}

static void a_private_floor_is_the_same_with_no_text(void **state)
{
    static const char *const WORDS[] = {"ledger", "books", "tally", "batch", "secretive"};
    static const char *const MEMBERS[] = {"rows", "theme", "set_pieces", "open_cells", "terrain"};
    const char *repo = make_repo(), *shown = program_run("map", "-C", repo, "--json").out;
    const char *hidden = program_run("map", "-C", repo, "--json", "--private").out;

    (void)state;
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        assert_contains(shown, WORDS[i]);
        assert_lacks(hidden, WORDS[i]);
    }
    for (int i = 0; i < COUNT_OF(MEMBERS); i++)
        assert_string_equal(program_field(shown, MEMBERS[i]), program_field(hidden, MEMBERS[i]));
}

static void later_floors_are_printed_as_far_as_they_go(void **state)
{
    (void)state;
    assert_string_equal(run_map("--floor", "1").out, run_map("--rules", "quest").out);
    assert_string_not_equal(run_map("--floor", "5").out, run_map("--floor", "4").out);
    assert_string_equal(
        program_field(run_map("--rules=classic", "--floor=9", "--json").out, "floor"), "9");
    assert_fails(run_map("--floor", "6"), 2, "choose from 1 to 5");
}

static void classic_saves_to_the_courses_folder_and_loads_from_it(void **state)
{
    const char *home = sandbox_folder(), *path = sandbox_text("%s/.rlg327/dungeon", home);

    (void)state;
    setenv("HOME", home, 1);
    assert_fails(run_map("--rules", "classic", "--load"), 1, "~/.rlg327/dungeon");
    assert_contains(run_keys("....", "--rules", "classic", "--save").err, path);

    struct buffer bytes = bytes_of(path);
    assert_string_equal(bytes.bytes, "RLG327-S2017");
    buffer_free(&bytes);

    /* Four turns of digging came after the save. */
    struct printout loaded = run_map("--load", "--pc=1,1", "--distances=tunnel", "--json");
    struct printout made = run_map("--rules=classic", "--pc=1,1", "--distances=tunnel", "--json");
    assert_string_equal(program_field(loaded.out, "distances"),
                        program_field(made.out, "distances"));
    assert_string_equal(program_field(loaded.out, "rooms"), program_field(made.out, "rooms"));
}

static void a_loaded_file_is_saved_in_its_own_layout_and_mended(void **state)
{
    const char *clean = write_dungeon(1706), *padded = write_dungeon(1709);
    struct printout printout = run_keys("h", "--load", padded, "--save", padded);

    (void)state;
    assert_contains(printout.err, "repaired it: ignored 3 trailing bytes at offset 1706\n");
    assert_string_equal(program_field(printout.out, "rules"), "classic");
    assert_same_bytes(padded, clean);
    assert_lacks(run_map("--load", padded).err, "repaired");
}

static void bad_files_give_one_line_and_lose_nothing(void **state)
{
    const char *cut = write_dungeon(1000), *whole = write_dungeon(1706);
    const char *thesis = sandbox_write(sandbox_folder(), "thesis", "Chapter 1");

    (void)state;
    assert_fails(run_keys("", "--load", cut, "--save", whole), 1, "cut short at offset 1000");
    assert_fails(run_keys("", "--load", thesis), 1, "unknown marker at offset 0");
    assert_fails(run_keys("", "--load", whole, "--rules", "arcade"), 2, "classic rules");
    assert_fails(run_keys("", "--rules", "classic", "--save", thesis), 1, "left alone");
    assert_string_equal(sandbox_read(thesis), "Chapter 1");
    assert_same_bytes(whole, write_dungeon(1706));
}

static void a_save_that_fails_halfway_leaves_the_old_file_whole(void **state)
{
    const char *path = write_dungeon(1706);
    const char *const *argv =
        WORDS("sh", "-c", "trap '' XFSZ; ulimit -f 4; exec \"$DUNGEON_BIN\" \"$@\"", "sh", "map",
              "--no-repo", "--rules", "classic", "--save", path);
    struct process process;
    struct error error;

    (void)state;
    assert_false(process_run(&process, &(struct process_spec){.argv = argv}, NULL, &error));
    assert_contains(error.message, "File too large");
    assert_same_bytes(path, write_dungeon(1706));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_shows_its_own_terrain_and_distances),
        cmocka_unit_test(rulesets_of_rectangles_print_the_floors_that_they_play),
        cmocka_unit_test(quest_starts_from_any_pc_and_nummon_of_its_first_release),
        cmocka_unit_test(each_line_is_shown_at_its_true_number_and_depth),
        cmocka_unit_test(a_private_floor_is_the_same_with_no_text),
        cmocka_unit_test(later_floors_are_printed_as_far_as_they_go),
        cmocka_unit_test(classic_saves_to_the_courses_folder_and_loads_from_it),
        cmocka_unit_test(a_loaded_file_is_saved_in_its_own_layout_and_mended),
        cmocka_unit_test(bad_files_give_one_line_and_lose_nothing),
        cmocka_unit_test(a_save_that_fails_halfway_leaves_the_old_file_whole),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
