/* Decoding gives UTF-8, cleaning gives clean text, and that is drawn as wide as it measures. */
#include <string.h>
#include <utf8proc.h>

#include "base/text.h"
#include "harness.h"
#include "sys/decode.h"

enum { WIDTH = 17 };

void fuzz_make_seeds(void)
{
    fuzz_seed_text("\xef\xbb\xbf\tcaf\u00e9 e\u0301 \u6f22\u5b57 \U0001f469\u200d\U0001f4bb TODO");
    fuzz_seed_text("caf\xe9 \x9b\033[41m\r\n HACK_ FIXME: the rest of a line, to fill a vector");
    fuzz_seed("\xff\xfe"
              "a\0\x3d\xd8\x69\xdc\x2e\x20",
              10);
    fuzz_seed("\xfe\xff\0a\xd8\x3d\xdc\x69", 8);
}

static void check_decoding(const char *bytes, size_t size)
{
    struct buffer text = {0};
    utf8proc_int32_t glyph;

    decode_text(&text, bytes, size);
    for (size_t at = 0; at < text.size;) {
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text.bytes + at,
                                                   (utf8proc_ssize_t)(text.size - at), &glyph);

        assert_true(length > 0);
        at += length;
    }
    buffer_free(&text);
}

static void check_drawing(const char *clean)
{
    struct canvas canvas = {0};
    int width = text_width(clean);

    canvas_resize(&canvas, WIDTH, 1);

    int taken = canvas_text(&canvas, (struct point){0, 0}, WIDTH, clean, STYLE_DEFAULT);
    assert_true(width <= WIDTH ? taken == width : taken <= WIDTH);
    canvas_text(&canvas, (struct point){-1, 0}, WIDTH + 3, clean, STYLE_DEFAULT);
    screen_check_canvas(&canvas);
    canvas_free(&canvas);
}

static void check_cleaning(const char *bytes, size_t size)
{
    struct buffer clean = {0};

    text_clean(&clean, bytes, size);
    assert_int_equal(strlen(buffer_text(&clean)), clean.size);
    assert_true(text_is_clean(buffer_text(&clean)));
    check_drawing(buffer_text(&clean));
    buffer_truncate(&clean, text_fit(buffer_text(&clean), WIDTH));
    assert_true(text_is_clean(buffer_text(&clean)) && text_width(buffer_text(&clean)) <= WIDTH);
    buffer_free(&clean);
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    char cut[WIDTH];

    check_decoding(bytes, size);
    check_cleaning(bytes, size);
    text_clean_into(cut, sizeof cut, text);
    assert_true(text_is_clean(cut));
}
