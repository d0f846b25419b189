/* The YAML reader by itself, on shapes made up for the purpose. */
#include <string.h>

#include "base/buffer.h"
#include "store/content/content_file.h"
#include "store/yaml/node.h"
#include "support/sandbox.h"
#include "support/test.h"

struct size {
    int width, height;
};

struct toy {
    const char *name, *note;
    int count, speed, mate;
    bool loud;
    enum color color;
    uint32_t immune, token;
    struct dice roll;
    struct size size;
    LIST_OF(const struct size) parts;
    LIST_OF(const char *) rows;
    int_list numbers;
};

static const struct field SIZE_FIELDS[] = {
    {"width", offsetof(struct size, width), FIELD_INT, .max = 9, .initial = 1, .required = true},
    {"height", offsetof(struct size, height), FIELD_INT, .max = 9, .initial = 1},
};
static const struct shape SIZE_SHAPE = SHAPE("size", struct size, SIZE_FIELDS);

#define AT(member) #member, offsetof(struct toy, member)
static const struct field TOY_FIELDS[] = {
    {AT(name), FIELD_TEXT, .min = 1, .max = 20, .required = true},
    {AT(note), FIELD_TEXT, .max = 20},
    {AT(count), FIELD_INT, .min = -5, .max = 2000, .initial = 7},
    {AT(speed), FIELD_SPEED, .max = 1000, .initial = 100},
    {AT(mate), FIELD_REF, .kinds = BIT(0)},
    {AT(loud), FIELD_BOOL, .initial = false},
    {AT(color), FIELD_ENUM, .words = COLOR_WORDS},
    {AT(immune), FIELD_FLAGS, .words = ELEMENT_WORDS},
    {AT(token), FIELD_GLYPH, .initial = '?'},
    {AT(roll), FIELD_DICE, .min = -9, .max = 99},
    {AT(size), FIELD_RECORD, .shape = &SIZE_SHAPE},
    {AT(parts), FIELD_RECORD, .shape = &SIZE_SHAPE, .most = 2},
    {AT(rows), FIELD_TEXT, .max = 8, .most = 3},
    {AT(numbers), FIELD_INT, .max = 9, .most = 3},
};
static const struct shape TOY_SHAPE = SHAPE("toy", struct toy, TOY_FIELDS);
static const struct section TOYS = {"pet_toys", &TOY_SHAPE, NULL, NULL};

static struct arena arena;
static struct section_entries loaded;

/* Loads the files, and returns their problems, a line each. */
static const char *load_files(const struct source_file *files, int count)
{
    struct problems problems = {0};
    bool is_right = sections_load("none/", &TOYS, 1, files, count, &arena, &loaded, &problems);
    const char *lines = "";

    assert_int_equal(is_right, problems.count == 0);
    for (int i = 0; i < problems.count; i++)
        lines = sandbox_text("%s%s%s", lines, i ? "\n" : "", problems.items[i].text);
    problems_free(&problems);
    return lines;
}

static const char *load(const char *text)
{
    return load_files(&(struct source_file){"a", text, strlen(text)}, 1);
}

static const char *load_both(const char *a, const char *b)
{
    return load_files((struct source_file[]){{"a", a, strlen(a)}, {"b", b, strlen(b)}}, 2);
}

static const struct toy *toy(int index)
{
    assert_in_range(index, 0, loaded.count - 1);
    return (const struct toy *)loaded.items + index;
}

/* The problems of a toy whose third line is `line`. */
static const char *load_line(const char *line)
{
    return load(sandbox_text("pet_toys:\n- name: T\n  %s\n", line));
}

static const struct toy *toy_with(const char *line)
{
    assert_string_equal(load_line(line), "");
    return toy(0);
}

static void numbers_in_any_spelling(void **state)
{
    const char *const twelves[] = {"12",   "'12'", "\" 12 \"", "+12",   "012",     "0xC",
                                   "0o14", "1_2",  "12.0",     "1.2e1", "1200E-2", "!!int 12"};

    (void)state;
    for (int i = 0; i < COUNT_OF(twelves); i++)
        assert_int_equal(toy_with(sandbox_text("count: %s", twelves[i]))->count, 12);
    assert_int_equal(toy_with("speed: .5")->speed, 50);
    assert_int_equal(toy_with("speed: 2.")->speed, 200);
    assert_int_equal(toy_with("speed: 0.66666666666666666666666")->speed, 67);
    assert_int_equal(toy_with("speed: 0.001")->speed, 1);
    assert_int_equal(toy_with("speed: 0.0")->speed, 0);
}

static void wrong_numbers_are_refused(void **state)
{
    const char *const wrong[] = {
        "12abc", "1.5", "2001", "-6",         "1e999999999999",       "0x",
        "1e",    ".",   "true", "4294967308", "18446744073709551628", "1,000",
        ".nan"};

    (void)state;
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_string_equal(
            load_line(sandbox_text("count: %s", wrong[i])),
            sandbox_text("a:3:10: count must be a whole number from -5 to 2000, not \"%s\"",
                         wrong[i]));
}

static void dice(void **state)
{
    const char *const cases[][2] = {
        {"2d6+1", "2d6+1"}, {"d6", "1d6"}, {"-3", "-3"}, {"2D4 - 1", "2d4-1"}};
    const char *const wrong[] = {"d",    "2d",   "0d6",   "2d0",
                                 "2d6+", "2d6x", "101d1", "1d6+99999999999"};

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct dice_text read = dice_format(toy_with(sandbox_text("roll: %s", cases[i][0]))->roll);

        assert_string_equal(read.text, cases[i][1]);
    }
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_contains(load_line(sandbox_text("roll: %s", wrong[i])),
                        "a:3:9: roll must be a number");
}

static void words_text_and_lists(void **state)
{
    (void)state;
    assert_int_equal(toy_with("Color: GREY")->color, COLOR_NAME_GRAY);
    assert_true(toy_with("loud: Yes")->loud);
    assert_string_equal(toy_with("note: a\u00a0b")->note, "a\u00a0b");
    assert_string_equal(load("pet_toys:\n-\u00a0name: a"),
                        "a:2:2: this is a no-break space; type an ordinary one");
    assert_false(toy_with("loud: 'off'")->loud);
    assert_int_equal(toy_with("immune: fire")->immune, BIT(ELEMENT_FIRE));
    assert_int_equal(toy_with("immune: [Cold, fire]")->immune,
                     BIT(ELEMENT_FIRE) | BIT(ELEMENT_COLD));
    assert_int_equal(toy_with("token: e\u0301")->token, 0xe9);
    assert_int_equal(toy_with("token: \u2620\uFE0F")->token, 0x2620);
    assert_int_equal(toy_with("token: ~")->token, '~');
    assert_string_equal(toy_with("note: |\n    one\n    two")->note, "one two");
    assert_string_equal(toy_with("note: null")->note, "");
    assert_string_equal(toy_with("rows: |\n    /\\\n     x")->rows.items[1], " x");
    assert_int_equal(toy_with("numbers: 4")->numbers.items[0], 4);
    assert_int_equal(toy_with("numbers:")->numbers.count, 0);
    assert_int_equal(toy_with("parts: {width: 3}")->parts.items[0].width, 3);
    assert_int_equal(toy_with("mate: ~")->mate, 0);
}

static void each_mistake_has_its_place_and_message(void **state)
{
    const char *const cases[][2] = {
        {"cuont: 1", "a:3:3: unknown toy key \"cuont\"; did you mean \"count\"?"},
        {"colour: red", "a:3:3: unknown toy key \"colour\"; did you mean \"color\"?"},
        {"size: {depth: 1}", "a:3:10: unknown size key \"depth\"; use one of width, height"},
        {"color: gren", "a:3:10: unknown color \"gren\"; did you mean \"green\"?"},
        {"color: [red]", "a:3:10: color must be a word such as white, not a list"},
        {"count:", "a:3:9: count must be a whole number from -5 to 2000, not nothing"},
        {"speed: fast", "a:3:10: speed must be a number from 0 to 10, not \"fast\""},
        {"loud: maybe", "a:3:9: loud must be true or false, not \"maybe\""},
        {"roll: 9d20", "a:3:9: roll must always come out from -9 to 99, and \"9d20\" does not"},
        {"token: 龍", "a:3:10: token must be one cell wide, and \"龍\" takes 2"},
        {"token: ab",
         "a:3:10: token must be one visible character, in quotes if it is a symbol, not \"ab\""},
        {"note: \"\\e[2J\"", "a:3:9: note cannot hold control characters"},
        {"note: \"a\\0b\"", "a:3:9: text cannot hold a NUL"},
        {"note: 123456789012345678901", "a:3:9: note must be from 0 to 20 cells long, not 21"},
        {"note: {self}",
         "a:3:9: note must be text (in quotes, if it starts with a bracket), not a mapping"},
        {"\"\\e[2J\": 1",
         "a:3:3: unknown toy key \"?[2J\"; use one of name, note, count, speed, mate, loud, color, "
         "immune, token, roll, size, parts, rows, numbers, like"},
        {"numbers: [1, 2, 3, 4]", "a:3:12: numbers can list at most 3"},
        {"parts: [{height: 2}]", "a:3:11: the key \"width\" is missing"},
        {"size: 3", "a:3:9: this size must be a mapping such as {width: ...}, not \"3\""},
        {"mate: Tt", "a:3:9: unknown toy \"Tt\"; did you mean \"T\"?"},
        {"NAME: U", "a:3:3: duplicate key \"NAME\"; it is also on line 2"},
        {"[a]: 1", "a:3:3: a key cannot be a list"},
        {"<<: 3", "a:3:7: \"<<\" merges a mapping, such as *base, not \"3\""},
        {"size: &s [*s]", "a:3:13: no anchor &s is complete above this alias"},
        {"note: !include x", "a:3:9: unknown tag; put quotes around text that starts with \"!\""},
        {"like: T", "a:3:9: like leads in a circle, back to \"T\""},
        {"like: []", "a:3:9: like must be a name, not a list"},
        {"note: é\x01", "a:3:10: this is not text: control characters are not allowed"},
        {"\n- name: t", "a:4:9: duplicate toy \"t\"; it is also on line 2"},
        {"\n- name: t\n  loud: []", "a:4:9: duplicate toy \"t\"; it is also on line 2\n"
                                    "a:5:9: loud must be true or false, not a list"},
        {"count:3", "a:3:3: this line needs a colon and then a space, as in \"hp: 3\""},
        {"\n- count: 1", "a:4:3: the key \"name\" is missing"},
        {"\n- name: ' '", "a:4:9: name cannot be blank"},
        {"\n- U", "a:4:3: each toy must be a mapping that starts \"- name: ...\", not \"U\""},
        {"\npet_tosy: []", "a:4:1: unknown section \"pet_tosy\"; did you mean \"pet_toys\"?"},
        {"\n--- [1]", "a:4:5: a file must hold sections such as \"monsters:\", not a list"},
        {"\n```", "a:4:1: a backtick needs quotes; if it is a Markdown fence, remove it"},
        {"\n\tcount: 1", "a:4:1: YAML allows no tab here; indent with spaces"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(load_line(cases[i][0]), cases[i][1]);
    assert_contains(load_line("token: @"),
                    "a:3:10: found character that cannot start any token; check");
    assert_contains(load_line("note: \"open"), "quoted scalar from line 3");
}

static void all_mistakes_are_listed_in_order_and_once(void **state)
{
    (void)state;
    assert_string_equal(load("pet_toys:\n"
                             "- &a {name: A, loud: 3, count: x}\n"
                             "- {<<: *a, name: B, name: C}\n"),
                        "a:2:22: loud must be true or false, not \"3\"\n"
                        "a:2:32: count must be a whole number from -5 to 2000, not \"x\"\n"
                        "a:3:21: duplicate key \"name\"; it is also on line 3");
    assert_lacks(load_both("pet_toys: {name: A, mate: B}", "pet_toys: {name: B"), "unknown");
}

static void later_files_override_field_by_field(void **state)
{
    (void)state;
    assert_string_equal(
        load_both(
            "pet_toys:\n"
            "- {name: Copy, like: émile, loud: on}\n"
            "- {name: Émile, count: 1, size: {width: 2, height: 3}, numbers: [1, 2], mate: Null}\n",
            "pet_toys:\n"
            "- {name: Null, like: Émile}\n"
            "- {name: éMILE, size: {height: 5}, numbers: 9}\n"),
        "");
    assert_int_equal(loaded.count, 3);
    assert_string_equal(toy(1)->name, "Émile");
    assert_int_equal(toy(1)->count, 1);
    assert_memory_equal(&toy(1)->size, (&(struct size){2, 5}), sizeof(struct size));
    assert_int_equal(toy(1)->numbers.count, 1);
    assert_int_equal(toy(1)->mate, 3);
    assert_string_equal(toy(0)->name, "Copy");
    assert_true(toy(0)->loud);
    assert_int_equal(toy(0)->size.height, 3);
    assert_string_equal(toy(2)->name, "Null");
    assert_int_equal(toy(2)->size.height, 5);
    assert_string_equal(
        load_both("pet_toys: [{name: A}, {name: B}]", "pet_toys: {name: a, like: B}"),
        "b:1:27: like starts a new toy, but \"A\" is already in a");
}

static void a_flood_of_mistakes_is_cut_short(void **state)
{
    struct problems problems = {0};

    (void)state;
    for (int line = PROBLEMS_MAX + 1; line > 0; line--) {
        assert_false(problems.overflowed);
        problems_add(&problems, (struct file_place){"a", line, 1}, "wrong");
    }
    assert_true(problems.overflowed);
    assert_int_equal(problems.count, PROBLEMS_MAX);
    assert_string_equal(problems.items[0].text, "a:2:1: wrong");
    problems_free(&problems);
}

static void anchors_merges_and_documents(void **state)
{
    (void)state;
    assert_string_equal(load("pet_defaults: [&x {count: 1, loud: true}, &y {count: 2, speed: 3}]\n"
                             "pet_toys:\n"
                             "\t\n"
                             "\t# a comment\n"
                             "- {loud: false, <<: [*x, *y], name: A}\n"
                             "---\n...\n---\n"
                             "monsters: none of its business\n"
                             "pet_toys: {name: B}\n"),
                        "");
    assert_int_equal(loaded.count, 2);
    assert_false(toy(0)->loud);
    assert_int_equal(toy(0)->count, 1);
    assert_int_equal(toy(0)->speed, 300);
    assert_int_equal(toy(1)->count, 7);
    assert_string_equal(load(""), "");
    assert_string_equal(load("# nothing yet\npet_toys:\n"), "");
    assert_int_equal(loaded.count, 0);
}

static void every_encoding_reads_alike(void **state)
{
    const char latin1[] = "pet_toys:\r\n- name: Zo\xeb\r\n  count: 3\r\n";
    const char *const marks[] = {"\xff\xfe", "\xfe\xff"};

    (void)state;
    assert_string_equal(load(latin1), "");
    assert_string_equal(toy(0)->name, "Zoë");
    assert_string_equal(load("\xef\xbb\xbfpet_toys:\r- name: Zoë\r  loud: 3"),
                        "a:3:9: loud must be true or false, not \"3\"");
    for (int i = 0; i < COUNT_OF(marks); i++) {
        struct buffer file = {0};

        buffer_add_text(&file, marks[i]);
        for (const unsigned char *c = (const unsigned char *)latin1; *c; c++)
            buffer_add_u16(&file, (uint16_t)(i % 2 ? *c : *c << 8));
        assert_string_equal(load_files(&(struct source_file){"a", file.bytes, file.size}, 1), "");
        assert_string_equal(toy(0)->name, "Zoë");
        assert_int_equal(toy(0)->count, 3);
        assert_contains(load_files(&(struct source_file){"a", file.bytes + 2, file.size - 2}, 1),
                        "UTF-16 with no byte order mark");
        buffer_free(&file);
    }
}

/* The problems of `start`, then `count` copies of `part` with each "#" numbered, then `end`. */
static const char *load_repeated(const char *start, const char *part, int count, const char *end)
{
    struct buffer text = {0};

    buffer_add_text(&text, start);
    for (int i = 0; i < count; i++)
        for (const char *c = part; *c; c++)
            if (*c == '#' || *c == '+')
                buffer_printf(&text, "%d", i + (*c == '+'));
            else
                buffer_add(&text, c, 1);
    buffer_add_text(&text, end);

    const char *lines = load(text.bytes);
    buffer_free(&text);
    return lines;
}

static void limits(void **state)
{
    (void)state;
    assert_string_equal(load_repeated("a: ", "[", 100000, ""),
                        "a:1:35: nested deeper than the limit of 32 levels");
    assert_string_equal(load_repeated("", "\n", NODE_MAX_FILE_SIZE, ""), "");
    assert_string_equal(load_repeated("", "\n", NODE_MAX_FILE_SIZE + 1, ""),
                        "a:1:1: the file is larger than the limit of 1 MiB");
    assert_contains(load_repeated("a0: &a0 x\n", "a+: &a+ [*a#, *a#, *a#, *a#]\n", 40, ""),
                    "limit of 200000 values");
    assert_contains(load_repeated("", "k#: 1\n", 257, ""), "limit of 256 keys");
    assert_contains(load_repeated("", "- &a# 1\n", 1001, ""), "limit of 1000 anchors");
    assert_contains(load_repeated("", "%TAG !t#! t\n", 300, "---\n"), "%TAG directives");
    assert_string_equal(load_repeated("pet_toys:\n", "- name: t#\n", 4100, ""),
                        "a:4002:3: more than the limit of 4000 entries");
    assert_contains(load_repeated("pet_toys:\n", "- {name: t#, like: t+}\n", 70, "- name: t70"),
                    "like leads through more than 64");
}

static int free_arena(void **state)
{
    (void)state;
    arena_free(&arena);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_in_any_spelling),
        cmocka_unit_test(wrong_numbers_are_refused),
        cmocka_unit_test(dice),
        cmocka_unit_test(words_text_and_lists),
        cmocka_unit_test(each_mistake_has_its_place_and_message),
        cmocka_unit_test(all_mistakes_are_listed_in_order_and_once),
        cmocka_unit_test(later_files_override_field_by_field),
        cmocka_unit_test(a_flood_of_mistakes_is_cut_short),
        cmocka_unit_test(anchors_merges_and_documents),
        cmocka_unit_test(every_encoding_reads_alike),
        cmocka_unit_test(limits),
    };

    return cmocka_run_group_tests(tests, NULL, free_arena);
}
