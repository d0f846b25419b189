#include "base/buffer.h"

#include <limits.h>
#include <stdio.h>

#include "support/test.h"

static void text_grows_and_stays_terminated(void **state)
{
    struct buffer buffer = {0};

    (void)state;
    assert_string_equal(buffer_text(&buffer), "");
    for (int width = 250; width < 260; width++) {
        buffer_truncate(&buffer, 0);
        buffer_add_text(&buffer, "<");
        buffer_printf(&buffer, "%*d", width, 7);
        assert_int_equal(buffer.size, width + 1);
        assert_string_equal(buffer.bytes + width - 1, " 7");
    }
    buffer_truncate(&buffer, 2);
    buffer_truncate(&buffer, 9);
    assert_string_equal(buffer_text(&buffer), "< ");
    buffer_printf(&buffer, "%s", "%d");
    buffer_drop_front(&buffer, 1);
    assert_string_equal(buffer_text(&buffer), " %d");
    buffer_free(&buffer);
    assert_int_equal(buffer.size, 0);
}

static void integers_are_big_endian_both_ways(void **state)
{
    struct buffer buffer = {0};

    (void)state;
    buffer_add_u8(&buffer, 0xf1);
    buffer_add_u16(&buffer, 0xf203);
    buffer_add_u32(&buffer, 0xf4050607);
    buffer_add_u64(&buffer, UINT64_C(0xf8090a0b0c0d0e0f));
    assert_string_equal(buffer.bytes, "\xf1\xf2\3\xf4\5\6\7\xf8\x09\x0a\x0b\x0c\x0d\x0e\x0f");

    struct reader reader = reader_over(buffer.bytes, buffer.size);
    assert_int_equal(reader_u8(&reader), 0xf1);
    assert_int_equal(reader_u16(&reader), 0xf203);
    assert_int_equal(reader_u32(&reader), 0xf4050607);
    assert_int_equal(reader_u64(&reader), UINT64_C(0xf8090a0b0c0d0e0f));
    assert_int_equal(reader_left(&reader), 0);
    assert_false(reader.overrun);
    buffer_free(&buffer);
}

static void after_an_overrun_every_read_fails(void **state)
{
    struct reader reader = reader_over("abc", 3);

    (void)state;
    assert_int_equal(reader_u32(&reader), 0);
    assert_true(reader.overrun);
    assert_null(reader_take(&reader, 1));
    assert_int_equal(reader.offset, 0);

    reader = reader_over(NULL, 0);
    assert_non_null(reader_take(&reader, 0));
    assert_null(reader_take(&reader, SIZE_MAX));
}

static void simple_formats_agree_with_printf(void **state)
{
    const int numbers[] = {0, 7, -1, 10, -100, INT_MAX, INT_MIN};
    char expected[64];

    (void)state;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct buffer buffer = {0};

        snprintf(expected, sizeof expected, "<%d%s>%s%d%%", numbers[i], "%d", "", numbers[i]);
        buffer_printf(&buffer, "<%d%s>%s", numbers[i], "%d", "");
        buffer_printf(&buffer, "%d%%", numbers[i]);
        assert_string_equal(buffer.bytes, expected);
        buffer_free(&buffer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_grows_and_stays_terminated),
        cmocka_unit_test(integers_are_big_endian_both_ways),
        cmocka_unit_test(after_an_overrun_every_read_fails),
        cmocka_unit_test(simple_formats_agree_with_printf),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
