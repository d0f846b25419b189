#include "base/text.h"

#include <string.h>

#include "support/test.h"
#include "sys/decode.h"

#define assert_becomes(convert, bytes, expected)          \
    do {                                                  \
        struct buffer out = {0};                          \
        convert(&out, bytes, sizeof(bytes) - 1);          \
        assert_string_equal(buffer_text(&out), expected); \
        buffer_free(&out);                                \
    } while (0)

static void decodes_by_mark_then_validity(void **state)
{
    (void)state;
    assert_becomes(decode_text, "caf\xc3\xa9", "café");
    assert_becomes(decode_text, "\xef\xbb\xbfhi", "hi");
    assert_becomes(decode_text, "a long ASCII run, caf\xe9", "a long ASCII run, café");
    assert_becomes(decode_text, "\xf5\xba\xba\xba", "õººº"); /* past the end of Unicode */
    assert_becomes(decode_text, "\xff\xfeh\0\x3d\xd8\x00\xde", "h😀");
    assert_becomes(decode_text, "\xfe\xff\0h\xd8\x3d\0i", "h\xef\xbf\xbdi");
}

static void cleaning_leaves_nothing_that_a_terminal_obeys(void **state)
{
    (void)state;
    assert_becomes(text_clean, "\033]0;x\007\n\177",
                   "?]0;x?"
                   "??");
    assert_becomes(text_clean, "\xc2\x9bm \x9bm", "?m ?m");
    assert_becomes(text_clean, "x\xe2\x80\xaey", "xy");
    assert_becomes(text_clean, "a\t漢\tb", "a   漢  b");
    assert_true(text_is_clean("漢 e\xcc\x81"));
    assert_false(text_is_clean("a\tb"));
    assert_false(text_is_clean("caf\xe9"));
}

static void width_counts_cells(void **state)
{
    char cut[5];

    (void)state;
    assert_int_equal(text_width("a漢e\xcc\x81"), 4);
    assert_int_equal(text_fit("a漢b", 2), 1);
    assert_int_equal(text_fit("e\xcc\x81x", 1), 3);
    text_clean_into(cut, sizeof cut, "ab漢");
    assert_string_equal(cut, "ab");
}

static void letter_case_is_ignored_in_any_alphabet(void **state)
{
    (void)state;
    assert_true(text_same_word("Дракон", "дРАКОН"));
    assert_false(text_same_word("Bug", "bugs") || text_same_word("bugs", "Bug"));
    assert_true(text_has_part("El Ñandú", "ñAN") && text_has_part("", ""));
    assert_false(text_has_part("Mana", "ñan") || text_has_part("[", "{"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_by_mark_then_validity),
        cmocka_unit_test(cleaning_leaves_nothing_that_a_terminal_obeys),
        cmocka_unit_test(width_counts_cells),
        cmocka_unit_test(letter_case_is_ignored_in_any_alphabet),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
