#include "term/decoder.h"

#include <string.h>

#include "base/text.h"
#include "sequence.h"

enum { ESC = 0x1b, BELL = 0x07 };

enum {
    BUTTON_LEFT = 0,
    BUTTON_RIGHT = 2,
    BUTTON_UNNAMED = 3, /* the old encoding does not say which was released */
    BUTTON_MODIFIERS = 4 | 8 | 16,
    BUTTON_WHEEL_UP = 64,
    BUTTON_WHEEL_DOWN = 65,
    OLD_MOUSE_OFFSET = 32,
};

/* How many different keys can be typed in an instant; and how many, if one of them is a space. */
enum { MOST_KEYS = 12, MOST_KEYS_WITH_SPACE = 4 };

static const char PASTE_START[] = "[200~", PASTE_END[] = "\033[201~";

/* The silence that ends each state, so that a cut sequence cannot swallow the keys that follow. */
static int patience_ms(enum decoder_state state)
{
    switch (state) {
    case DECODING_ESC:
        return INT32_MAX;
    case DECODING_BARE_PASTE:
        return 100;
    case DECODING_PASTE:
        return 2000;
    default:
        return 500;
    }
}

/* Whether bytes that came together were pasted, in a terminal that does not bracket a paste. */
static bool is_untypable(const uint8_t *bytes, size_t size)
{
    bool seen[UINT8_MAX + 1] = {0};
    int keys = 0;

    for (size_t i = 0; i < size; i++) {
        keys += !seen[bytes[i]];
        seen[bytes[i]] = true;
    }
    return !seen[ESC] && keys > (seen[' '] ? MOST_KEYS_WITH_SPACE : MOST_KEYS);
}

static void enter(struct decoder *decoder, enum decoder_state state)
{
    decoder->state = state;
    decoder->held_count = 0;
    decoder->dropped_paste |= state == DECODING_PASTE || state == DECODING_BARE_PASTE;
}

/* What is too long to hold is no key, and stays none with its middle left out. */
static void hold(struct decoder *decoder, uint8_t byte)
{
    if (decoder->held_count == sizeof decoder->held - 1)
        decoder->held[--decoder->held_count - 1] = '?';
    decoder->held[decoder->held_count++] = (char)byte;
    decoder->held[decoder->held_count] = '\0';
}

/* Leaves the byte just read to be read again, as a key. */
static void start_over(struct decoder *decoder)
{
    decoder->offset--;
    enter(decoder, DECODING_KEYS);
}

static bool give_key(uint32_t key, struct input *input)
{
    *input = input_key(key);
    return key != 0;
}

static bool give_mouse(struct decoder *decoder, struct mouse_report report, struct input *input)
{
    int button = report.buttons & ~BUTTON_MODIFIERS;

    *input = (struct input){.kind = INPUT_CLICK, .at = report.at, .from = report.at};
    if (report.at.x < 0 || report.at.y < 0)
        return false;
    if (button == BUTTON_WHEEL_UP || button == BUTTON_WHEEL_DOWN || button == BUTTON_RIGHT) {
        input->kind = button == BUTTON_RIGHT      ? INPUT_RIGHT_CLICK
                      : button == BUTTON_WHEEL_UP ? INPUT_WHEEL_UP
                                                  : INPUT_WHEEL_DOWN;
        return !report.is_release;
    }
    if (button == BUTTON_LEFT && !report.is_release) {
        decoder->is_pressed = true;
        decoder->pressed_at = report.at;
        return false;
    }
    if (!decoder->is_pressed || (button != BUTTON_LEFT && button != BUTTON_UNNAMED))
        return false;
    decoder->is_pressed = false;
    input->from = decoder->pressed_at;
    input->kind = point_equal(input->from, input->at) ? INPUT_CLICK : INPUT_DRAG;
    return true;
}

static bool read_key(struct decoder *decoder, uint8_t byte, struct input *input)
{
    if (byte == ESC) {
        enter(decoder, DECODING_ESC);
        return false;
    }
    if (byte >= 0xc2 && byte <= 0xf4) {
        enter(decoder, DECODING_UTF8);
        hold(decoder, byte);
    }
    if (byte == '\r' && decoder_has_bytes(decoder) && decoder->bytes[decoder->offset] == '\n')
        return false;
    return byte < 0x80 && give_key(byte == '\r'   ? INPUT_ENTER
                                   : byte == '\b' ? INPUT_BACKSPACE
                                                  : byte,
                                   input);
}

static bool read_utf8(struct decoder *decoder, uint8_t byte, struct input *input)
{
    uint8_t lead = (uint8_t)decoder->held[0];
    const char *cursor = decoder->held;

    if ((byte & 0xc0) != 0x80) {
        start_over(decoder);
        return false;
    }
    hold(decoder, byte);
    if (decoder->held_count < 2 + (lead >= 0xe0) + (lead >= 0xf0))
        return false;
    enter(decoder, DECODING_KEYS);

    uint32_t glyph = text_next(&cursor);
    return !*cursor && give_key(glyph, input);
}

/* Esc before an ordinary key is two keys: a quick typist and Alt look alike. */
static bool read_after_esc(struct decoder *decoder, uint8_t byte, struct input *input)
{
    bool is_prompt = decoder->state == DECODING_ESC;

    if (byte == '[' || byte == 'O') {
        enter(decoder, DECODING_SEQUENCE);
        hold(decoder, byte);
    } else if (byte == ']' || (is_prompt && byte && strchr("PX^_", byte))) {
        enter(decoder, DECODING_STRING);
    } else if (is_prompt && byte && strchr("#$%()*/", byte)) {
        enter(decoder, DECODING_INTERMEDIATES);
    } else {
        start_over(decoder);
        return is_prompt && give_key(INPUT_ESC, input);
    }
    return false;
}

static bool ends_sequence(const struct decoder *decoder, uint8_t byte)
{
    if (byte == '[' && decoder->held_count == 2)
        return false;
    return byte >= '@' || (byte == '$' && sequence_key(decoder->held));
}

static bool read_sequence(struct decoder *decoder, uint8_t byte, struct input *input)
{
    struct mouse_report report;

    if (byte < ' ' || byte > '~') {
        start_over(decoder);
        return false;
    }
    hold(decoder, byte);
    if (!ends_sequence(decoder, byte))
        return false;
    enter(decoder, strcmp(decoder->held, PASTE_START) == 0 ? DECODING_PASTE
                   : strcmp(decoder->held, "[M") == 0      ? DECODING_OLD_MOUSE
                                                           : DECODING_KEYS);
    if (sequence_mouse(decoder->held, &report))
        return give_mouse(decoder, report, input);
    return give_key(sequence_key(decoder->held), input);
}

/* Three raw bytes, from a terminal that does not know SGR reports. */
static bool read_old_mouse(struct decoder *decoder, uint8_t byte, struct input *input)
{
    const uint8_t *held = (const uint8_t *)decoder->held;

    hold(decoder, byte);
    if (decoder->held_count < 3)
        return false;
    enter(decoder, DECODING_KEYS);

    struct mouse_report report = {
        .buttons = held[0] - OLD_MOUSE_OFFSET,
        .at = {held[1] - OLD_MOUSE_OFFSET - 1, held[2] - OLD_MOUSE_OFFSET - 1},
    };
    return give_mouse(decoder, report, input);
}

/* Whether a string reports a light background, as "11;rgb:ffff/ffff/dddd" does. */
static bool reports_light(const char *text)
{
    int bright = 0;

    if (!text_starts_with(text, "11;rgb:"))
        return false;
    for (const char *part = text; (part = strpbrk(part, ":/")); part++)
        bright += part[1] >= '8';
    return bright >= 2;
}

/* A string ends in a bell or Esc-backslash. */
static bool read_string(struct decoder *decoder, uint8_t byte, struct input *input)
{
    bool after_esc = decoder->held_count > 0 && decoder->held[decoder->held_count - 1] == ESC;

    hold(decoder, byte);
    if (byte != BELL && !(byte == '\\' && after_esc))
        return false;
    enter(decoder, DECODING_KEYS);
    *input = (struct input){.kind = INPUT_LIGHT_BACKGROUND};
    return reports_light(decoder->held);
}

/* `held_count` is how much of the end bracket has come. */
static void skip_paste(struct decoder *decoder, uint8_t byte)
{
    bool matches = byte == (uint8_t)PASTE_END[decoder->held_count];

    decoder->held_count = matches ? decoder->held_count + 1 : byte == ESC;
    if (!PASTE_END[decoder->held_count])
        enter(decoder, DECODING_KEYS);
}

static bool read_byte(struct decoder *decoder, uint8_t byte, struct input *input)
{
    switch (decoder->state) {
    case DECODING_KEYS:
        return read_key(decoder, byte, input);
    case DECODING_UTF8:
        return read_utf8(decoder, byte, input);
    case DECODING_ESC:
    case DECODING_AFTER_ESC:
        return read_after_esc(decoder, byte, input);
    case DECODING_SEQUENCE:
        return read_sequence(decoder, byte, input);
    case DECODING_OLD_MOUSE:
        return read_old_mouse(decoder, byte, input);
    case DECODING_INTERMEDIATES:
        if (byte < ' ')
            start_over(decoder);
        else if (byte >= '0')
            enter(decoder, DECODING_KEYS);
        break;
    case DECODING_STRING:
        return read_string(decoder, byte, input);
    case DECODING_PASTE:
        skip_paste(decoder, byte);
        break;
    case DECODING_BARE_PASTE:
        break;
    }
    return false;
}

void decoder_feed(struct decoder *decoder, const void *bytes, size_t size, int64_t now)
{
    if (now - decoder->fed_at > patience_ms(decoder->state))
        enter(decoder, DECODING_KEYS);
    if ((decoder->state == DECODING_KEYS || decoder->state == DECODING_AFTER_ESC) &&
        is_untypable(bytes, size))
        enter(decoder, DECODING_BARE_PASTE);
    memcpy(decoder->bytes, bytes, size);
    decoder->size = size;
    decoder->offset = 0;
    decoder->fed_at = now;
}

bool decoder_next(struct decoder *decoder, struct input *input)
{
    while (decoder_has_bytes(decoder))
        if (read_byte(decoder, decoder->bytes[decoder->offset++], input))
            return true;
    return false;
}

bool decoder_has_bytes(const struct decoder *decoder)
{
    return decoder->offset < decoder->size;
}

bool decoder_holds_esc(const struct decoder *decoder)
{
    return decoder->state == DECODING_ESC;
}

struct input decoder_take_esc(struct decoder *decoder)
{
    enter(decoder, DECODING_AFTER_ESC);
    return input_key(INPUT_ESC);
}
