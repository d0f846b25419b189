/* The same bytes as a terminal's, as those of --keys, and as the lines of --text. */
#include <string.h>

#include "harness.h"
#include "support/game/runs.h"
#include "term/decoder.h"
#include "ui/text/text_mode.h"

enum { MAX_PLAYED = 16, FIRST_BYTE_PLAYS = '!', FIRST_BYTE_TYPES = '$' };

void fuzz_make_seeds(void)
{
    fuzz_seed_text("!\033[A\033OB\033[1;2C\033[5~i\033[<0;12;7M\033[<0;14;9m\033[M !!\033[M#!!");
    fuzz_seed_text("\033[200~pasted\033[201~\033]11;rgb:0/0/0\007\033P1$r\033\\\033[97;5u\u00e9");
    fuzz_seed_text("<Up><S-Left><C-p><F5><lt><Space><pgdn><Esc><Enter>");
    fuzz_seed_text("$help\nlook\nn 3\ngo stairs\ninventory\nuse 1\nattack bug\nmap\nexplore\n");
}

static int decode(const char *bytes, size_t size, struct input *first)
{
    struct decoder *decoder = memory_new(1, sizeof *decoder);
    struct input input;
    int64_t now = 0;
    int count = 0;

    /* The bytes also decide how they are split up, and how long each pause is. */
    for (size_t at = 0, length; at < size; at += length) {
        length = min_int((int)(size - at), 1 + (uint8_t)bytes[at] % 64);
        decoder_feed(decoder, bytes + at, length, now += (int64_t)1 << (uint8_t)bytes[at] % 12);
        while (decoder_next(decoder, &input))
            if (count < MAX_PLAYED)
                first[count++] = input;
        assert_false(decoder_has_bytes(decoder));
        if (decoder_holds_esc(decoder) && length % 2)
            assert_int_equal(decoder_take_esc(decoder).key, INPUT_ESC);
    }
    free(decoder);
    return count;
}

static void parse_script(const char *text)
{
    for (const char *cursor = text, *last = text; *cursor; last = cursor) {
        struct key_label name = key_label(key_parse(&cursor));

        assert_true(cursor > last);
        assert_true(strlen(name.text) < sizeof name.text);
    }
    key_named(text);
}

static void press_all(const struct input *inputs, int count)
{
    struct session *session = runs_start("quest", 1, (struct session_options){0});
    struct ui_settings settings = ui_default_settings();
    struct ui *ui = ui_new(&settings);

    ui_start(ui, session_view(session));
    for (int i = 0; i < count; i++)
        fuzz_press(ui, session, inputs[i]);
    ui_free(ui);
    session_free(session);
}

static void type_lines(const char *text)
{
    static struct session *session;
    struct text_mode *mode = text_mode_new(UI_LOW_HEALTH);
    struct buffer out = {0};
    char *lines = memory_copy_text(text), *rest;

    if (!session)
        session = runs_start("quest", 1, (struct session_options){0});
    text_mode_start(mode, session_view(session), &out);
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        text_mode_read(mode, session_view(session), line, &out);
    screen_check_text(buffer_text(&out));
    free(lines);
    buffer_free(&out);
    text_mode_free(mode);
}

/* A game costs a thousand decodings, so the first byte says whether there is one. */
void fuzz_one(const char *bytes, size_t size, const char *text)
{
    struct input inputs[MAX_PLAYED];
    int count = decode(bytes, size, inputs);

    parse_script(text);
    if (text[0] == FIRST_BYTE_PLAYS)
        press_all(inputs, count);
    if (text[0] == FIRST_BYTE_TYPES)
        type_lines(text + 1);
}
