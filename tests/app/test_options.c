#include <string.h>

#include "app/options/options.h"
#include "support/test.h"
#include "sys/process.h"

#define parsed(...) parse_words(WORDS(__VA_ARGS__), true)
#define complaint(...) (parse_words(WORDS(__VA_ARGS__), false), error.message)

static struct error error;

static struct options parse_words(const char *const *words, bool is_good)
{
    struct options options;
    int count = 0;

    while (words[count])
        count++;
    assert_int_equal(options_parse(&options, count, words, &error), is_good);
    return options;
}

static void seeds_come_in_every_form(void **state)
{
    (void)state;
    assert_true(parsed("--seed", "0").seed == 0);
    assert_true(parsed("--seed", "010").seed == 10);
    assert_true(parsed("--seed=18446744073709551615").seed == UINT64_MAX);
    assert_true(parsed("--seed", "-1").seed == UINT64_MAX);
    assert_true(parsed("--seed", "-9223372036854775808").seed == UINT64_C(1) << 63);
    assert_true(parsed("--seed", "0xFFffFFffFFffFFfe").seed == UINT64_MAX - 1);
    assert_int_equal(parsed("--seed", "random").seed_kind, SEED_RANDOM);
    assert_int_equal(parsed("--seed", "daily").seed_kind, SEED_DAILY);
    assert_int_equal(parsed("--solo").seed_kind, SEED_OF_REPO);
}

static void numbers_are_strict(void **state)
{
    const char *const *seeds =
        WORDS("abc", "", " 1", "1 ", "+1", "12abc", "0x", "0x0x1", "-", "--1", "1.5", "1e3",
              "18446744073709551616", "-9223372036854775809", "0x10000000000000000");

    (void)state;
    for (; *seeds; seeds++)
        assert_contains(complaint("--seed", *seeds), "--seed");
    assert_contains(complaint("--nummon", "-1"), "from 0");
    assert_contains(complaint("--nummon", "4294967297"), "whole number");
    assert_contains(complaint("map", "--floor", "0"), "from 1");
    for (const char *const *pc = WORDS("1", "1,", ",1", "1,2,3", "a,b", "1, 2"); *pc; pc++)
        assert_contains(complaint("--pc", *pc), "a column and a row");
    assert_int_equal(parsed("--pc", "7,9").pc.y, 9);
    assert_int_equal(parsed("bot", "--games=30").number[OPTION_GAMES], 30);
}

static void optional_values_may_follow_a_space(void **state)
{
    (void)state;
    assert_string_equal(parsed("--save", "a").value[OPTION_SAVE], "a");
    assert_string_equal(parsed("--load=a=b").value[OPTION_LOAD], "a=b");
    assert_null(parsed("--save", "--load").value[OPTION_SAVE]);
    assert_int_equal(parsed("--load", "map").subcommand, SUBCOMMAND_MAP);
    assert_string_equal(parsed("map", "--load", "map").value[OPTION_LOAD], "map");
    assert_string_equal(parsed("--keys", "--").value[OPTION_KEYS], "--");
    assert_string_equal(parsed("--keys=").value[OPTION_KEYS], "");
    assert_string_equal(parsed("-Cdir", "scan").value[OPTION_DIRECTORY], "dir");
    assert_string_equal(parsed("replay", "--", "-file").operand, "-file");
    assert_string_equal(parsed("--mod", "a", "--mod=b").mods[1], "b");
}

static void mistakes_name_the_cure(void **state)
{
    (void)state;
    assert_string_equal(complaint("--sede=1"), "unknown option '--sede'; did you mean '--seed'?");
    assert_string_equal(complaint("scna"), "unknown command 'scna'; did you mean 'scan'?");
    assert_contains(complaint("--frobnicate"), "dungeon --help");
    assert_contains(complaint("scan", "--nummon", "3"), "--nummon does not apply to scan");
    assert_contains(complaint("--record", "--json"), "--record needs a value");
    assert_contains(complaint("--save="), "not empty");
    assert_contains(complaint("--solo=yes"), "takes no value");
    assert_contains(complaint("--quality", "lo"), "low|high");
    assert_contains(complaint("replay"), "needs a file");
    assert_contains(complaint("replay", "a", "b"), "unexpected argument 'b'");
    assert_contains(complaint("-C", ".", "--no-repo"), "cannot go together");
}

static void only_some_options_shape_the_game(void **state)
{
    struct options plain = parsed("--private", "--quality", "low", "--save", "-C", ".");
    struct options shaped = parsed("--private", "--merge");

    (void)state;
    assert_null(options_shaping(&plain));
    assert_true(options_chose(&plain, OPTION_QUALITY, "low"));
    assert_string_equal(options_shaping(&shaped), "--merge");
}

static void help_fits_a_terminal_and_its_subcommand(void **state)
{
    struct buffer all = {0}, map = {0};

    (void)state;
    options_help(SUBCOMMAND_PLAY, &all);
    options_help(SUBCOMMAND_MAP, &map);
    for (const char *line = all.bytes; *line; line = strchr(line, '\n') + 1)
        assert_in_range(strcspn(line, "\n"), 0, 79);
    assert_contains(all.bytes, "--save[=PATH]");
    assert_contains(all.bytes, "--baseline");
    assert_contains(map.bytes, "--distances walk|tunnel");
    assert_lacks(map.bytes, "--baseline");
    buffer_free(&all);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_come_in_every_form),
        cmocka_unit_test(numbers_are_strict),
        cmocka_unit_test(optional_values_may_follow_a_space),
        cmocka_unit_test(mistakes_name_the_cure),
        cmocka_unit_test(only_some_options_shape_the_game),
        cmocka_unit_test(help_fits_a_terminal_and_its_subcommand),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
