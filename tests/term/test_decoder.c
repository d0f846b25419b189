#include <string.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "support/test.h"
#include "term/decoder.h"

static struct decoder decoder;
static struct buffer heard;
static int64_t now;

static void note(struct input input)
{
    static const char *const KINDS[] = {"", "click", "right", "drag", "up", "down"};

    buffer_add_text(&heard, heard.size ? " " : "");
    if (input.kind == INPUT_KEY)
        buffer_add_text(&heard, key_label(input.key).text);
    else if (input.kind == INPUT_DRAG)
        buffer_printf(&heard, "%d,%d-", input.from.x, input.from.y);
    if (input.kind != INPUT_KEY)
        buffer_printf(&heard, "%s:%d,%d", KINDS[input.kind], input.at.x, input.at.y);
}

static void feed(const char *bytes, size_t size)
{
    struct input input;

    decoder_feed(&decoder, bytes, size, now);
    while (decoder_next(&decoder, &input))
        note(input);
}

/* What `bytes` mean when they come `gap_ms` after the last, and silence follows. */
static const char *after(int gap_ms, const char *bytes)
{
    now += gap_ms;
    buffer_truncate(&heard, 0);
    feed(bytes, strlen(bytes));
    if (decoder_holds_esc(&decoder))
        note(decoder_take_esc(&decoder));
    return buffer_text(&heard);
}

static const char *const CASES[][2] = {
    {"a\r\t\xc3\xa9\r\n", "a Enter Tab \xc3\xa9 Enter"},
    {"\033[A\033OB\033[1;2C\033[d\033O2A\033[1;129B", "Up Down S-Right S-Left S-Up Down"},
    {"\033[H\033OH\033[1~\033[7~\033[7$", "Home Home Home Home S-Home"},
    {"\033[F\033OF\033[4~\033[8~\033[5~\033[6;2~", "End End End End PgUp S-PgDn"},
    {"\033[15~\033[[E\033OP\033[24~", "F5 F5 F1 F12"},
    {"\033Oq\033Oy\033Ou\033Ok\033OM", "1 9 5 + Enter"},
    {"\033q\033\033[A", "Esc q Esc Up"},
    {"\033[<0;3;4M\033[<0;3;4m\033[<2;1;1M\033[<2;1;1m", "click:2,3 right:0,0"},
    {"\033[<0;3;4M\033[<32;5;4M\033[<0;300;4m\033[<0;1;1m", "2,3-drag:299,3"},
    {"\033[<64;2;2M\033[<69;2;2M\033[<64;0;0M", "up:1,1 down:1,1"},
    {"\033[M hj\033[M#hj.", "click:71,73 ."},
    {"\033[99;5zh\033[?1;2cj\033[1;5Ck\033[12;40Rl\033[?1;2$y\033[I\033(B", "h j k l"},
    {"\033]11;rgb:1e1e/1e1e/1e1e\ah\033P>|tmux\033\\j\033_Gq\033\\", "h j"},
    {"\033[111111111111111111111111111111111111111111111;1;2Ah", "h"},
    {"h\033[200~q\r\033[A\033[20\033[201~j", "h j"},
    {"\xff\xc3h\xe0\x80\x80\x9b", "h"},
};

static void every_encoding_is_read(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(after(5000, CASES[i][0]), CASES[i][1]);
}

static void a_sequence_may_be_split_anywhere(void **state)
{
    (void)state;
    for (int i = 1; i < COUNT_OF(CASES); i++) {
        after(5000, "");
        for (const char *byte = CASES[i][0]; *byte; byte++, now++)
            feed(byte, 1);
        assert_string_equal(buffer_text(&heard), CASES[i][1]);
    }
}

static void esc_comes_alone_and_a_late_tail_is_no_command(void **state)
{
    (void)state;
    assert_string_equal(after(5000, "\033"), "Esc");
    assert_string_equal(after(100, "[5~"), "PgUp");
    assert_string_equal(after(100, "\033"), "Esc");
    assert_string_equal(after(100, "P"), "P");
}

static void what_is_never_finished_is_forgotten(void **state)
{
    (void)state;
    assert_string_equal(after(5000, "\033[1;"), "");
    assert_string_equal(after(600, "h\033]0;"), "h");
    assert_string_equal(after(600, "j\033[200~abc"), "j");
    assert_string_equal(after(600, "def"), "");
    assert_string_equal(after(2500, "k"), "k");
}

static void a_bare_paste_is_dropped_but_runs_of_keys_are_not(void **state)
{
    static const char *const PASTES[] = {
        "Please quit the editor before lunch.\r",
        "https://example.invalid/some/page",
        "for (int i = 0; i < count; i++) return",
        "THE QUICK BROWN FOX JUMPS",
        "hello world, how are you today",
        "abandoned dashboards",
        "git status",
        "ls -la",
        "\xd0\x9f\xd1\x80\xd0\xb8\xd0\xb2\xd0\xb5\xd1\x82 \xd0\xbc\xd0\xb8\xd1\x80 1"};
    static const char *const KEYS[] = {"llllllllllllllllllllllll", "hjklyubnwasd", "j j j ",
                                       "ooozo,o>ooozo,o>ooozo,o>",
                                       "glgjhhhhjjjjkkkkllllzoiexhhhhjj"};

    (void)state;
    for (int i = 0; i < COUNT_OF(PASTES); i++) {
        decoder.dropped_paste = false;
        assert_string_equal(after(5000, PASTES[i]), "");
        assert_string_equal(after(10, "ask"), "");
        assert_true(decoder.dropped_paste);
        assert_string_equal(after(200, "h"), "h");
    }
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        assert_int_equal(after(5000, KEYS[i])[0], KEYS[i][0]);
}

static void noise_never_jams_the_keyboard(void **state)
{
    static const char LIKELY[] = "\033\033\033[[[O<;;0123~$Mm]P\\\xc3\xf0\x80";
    struct rng rng = rng_stream(1, "noise", 0);
    char noise[64];

    (void)state;
    for (int round = 0; round < 20000; round++) {
        for (size_t i = 0; i < sizeof noise; i++)
            noise[i] = rng_chance(&rng, 80) ? LIKELY[rng_below(&rng, sizeof LIKELY)]
                                            : (char)rng_below(&rng, 256);
        feed(noise, (size_t)rng_below(&rng, sizeof noise));
        after(1, "");
        assert_string_equal(after(5000, "h"), "h");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_is_read),
        cmocka_unit_test(a_sequence_may_be_split_anywhere),
        cmocka_unit_test(esc_comes_alone_and_a_late_tail_is_no_command),
        cmocka_unit_test(what_is_never_finished_is_forgotten),
        cmocka_unit_test(a_bare_paste_is_dropped_but_runs_of_keys_are_not),
        cmocka_unit_test(noise_never_jams_the_keyboard),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
