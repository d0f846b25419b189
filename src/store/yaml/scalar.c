#include "store/yaml/scalar.h"

#include <string.h>

#include "base/field.h"
#include "base/text.h"

enum { MAX_EXPONENT = 400 };

/* Above any field's range, and far enough below INT64_MAX to multiply once more. */
#define SATURATED INT64_C(100000000000000000)

/* Reads one or more digits, and moves the cursor past them. */
static bool take_digits(const char **cursor, int base, int64_t *value)
{
    if (text_digit(**cursor, base) < 0)
        return false;
    for (*value = 0; **cursor == '_' || text_digit(**cursor, base) >= 0; ++*cursor)
        if (**cursor != '_' && *value < SATURATED)
            *value = *value * base + text_digit(**cursor, base);
    return true;
}

static void skip_spaces(const char **cursor)
{
    *cursor += strspn(*cursor, " ");
}

static int take_sign(const char **cursor)
{
    char sign = **cursor;

    if (sign == '+' || sign == '-')
        ++*cursor;
    return sign == '-' ? -1 : 1;
}

static bool at_end(const char *cursor)
{
    skip_spaces(&cursor);
    return *cursor == '\0';
}

/* The number `sign` * `digits` * 10 ^ `exponent`. */
struct decimal {
    int sign;
    int64_t digits;
    int exponent;
};

static bool take_fraction(const char **cursor, struct decimal *number)
{
    const char *start = *cursor;

    for (; text_digit(**cursor, 10) >= 0; ++*cursor) {
        if (number->digits < SATURATED / 10) {
            number->digits = number->digits * 10 + text_digit(**cursor, 10);
            number->exponent--;
        }
    }
    return *cursor != start;
}

static bool read_decimal(const char *text, struct decimal *number)
{
    skip_spaces(&text);
    *number = (struct decimal){.sign = take_sign(&text)};
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'o')) {
        int base = text[1] == 'x' ? 16 : 8;

        text += 2;
        return take_digits(&text, base, &number->digits) && at_end(text);
    }

    bool has_digits = take_digits(&text, 10, &number->digits);
    if (*text == '.') {
        text++;
        has_digits |= take_fraction(&text, number);
    }
    if (*text == 'e' || *text == 'E') {
        int64_t power;

        text++;
        int sign = take_sign(&text);
        if (!take_digits(&text, 10, &power))
            return false;
        number->exponent += sign * (power < MAX_EXPONENT ? (int)power : MAX_EXPONENT);
    }
    return has_digits && at_end(text);
}

/* The nearest whole number. `exact` tells whether nothing was rounded away. */
static int64_t rounded(struct decimal number, bool *exact)
{
    int last_dropped = 0;

    *exact = true;
    for (; number.exponent > 0 && number.digits < SATURATED; number.exponent--)
        number.digits *= 10;
    for (; number.exponent < 0; number.exponent++) {
        last_dropped = (int)(number.digits % 10);
        *exact &= last_dropped == 0;
        number.digits /= 10;
    }
    number.digits += last_dropped >= 5;
    return number.sign * (number.digits < INT32_MAX ? number.digits : INT32_MAX);
}

bool scalar_int(const char *text, int64_t *value)
{
    struct decimal number;
    bool exact;

    if (!read_decimal(text, &number))
        return false;
    *value = rounded(number, &exact);
    return exact;
}

bool scalar_hundredths(const char *text, int64_t *value)
{
    struct decimal number;
    bool exact;

    if (!read_decimal(text, &number))
        return false;
    number.exponent += 2;
    *value = rounded(number, &exact);
    if (*value == 0 && !exact)
        *value = number.sign;
    return true;
}

bool scalar_bool(const char *text, int64_t *value)
{
    int index = words_find(WORDS("false", "true", "no", "yes", "off", "on", "n", "y"), text);

    *value = index % 2;
    return index >= 0;
}

static bool read_roll(const char *text, int64_t *count, int64_t *sides, int64_t *bonus)
{
    skip_spaces(&text);
    if (!take_digits(&text, 10, count))
        *count = 1;
    if (*text != 'd' && *text != 'D')
        return false;
    text++;
    if (!take_digits(&text, 10, sides))
        return false;
    skip_spaces(&text);
    *bonus = 0;
    if (*text == '+' || *text == '-') {
        int sign = take_sign(&text);

        skip_spaces(&text);
        if (!take_digits(&text, 10, bonus))
            return false;
        *bonus *= sign;
    }
    return at_end(text) && *count >= 1 && *count <= SCALAR_MAX_DICE && *sides >= 1 &&
           *sides <= SCALAR_MAX_SIDES;
}

bool scalar_dice(const char *text, struct dice *dice)
{
    int64_t count = 0, sides = 0, bonus;

    if (!scalar_int(text, &bonus) && !read_roll(text, &count, &sides, &bonus))
        return false;
    if (bonus < INT32_MIN / 2 || bonus > INT32_MAX / 2)
        return false;
    *dice = (struct dice){(int)count, (int)sides, (int)bonus};
    return true;
}

int scalar_word(const char *const *words, const char *text)
{
    static const char *const BRITISH[] = {"grey", "armour", "tunnelling", NULL};
    static const char *const AMERICAN[] = {"gray", "armor", "tunneling"};
    int index = words_find(words, text);
    int british = index < 0 ? words_find(BRITISH, text) : -1;

    return british >= 0 ? words_find(words, AMERICAN[british]) : index;
}
