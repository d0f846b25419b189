#include "sequence.h"

#include <string.h>

enum { MAX_PARAMETERS = 3, MAX_PARAMETER = 9999, MODIFIER_SHIFT = 2, MODIFIER_LOCKS = 64 | 128 };

struct parameters {
    int count;
    int values[MAX_PARAMETERS];
    char final;
};

/* By the number in "[N~", as the VT220, xterm, rxvt and the Linux console send them. */
static const uint32_t NUMBERED_KEYS[] = {
    [1] = INPUT_HOME,    [2] = INPUT_INSERT,    [3] = INPUT_DELETE,   [4] = INPUT_END,
    [5] = INPUT_PAGE_UP, [6] = INPUT_PAGE_DOWN, [7] = INPUT_HOME,     [8] = INPUT_END,
    [11] = INPUT_F1,     [12] = INPUT_F1 + 1,   [13] = INPUT_F1 + 2,  [14] = INPUT_F1 + 3,
    [15] = INPUT_F1 + 4, [17] = INPUT_F1 + 5,   [18] = INPUT_F1 + 6,  [19] = INPUT_F1 + 7,
    [20] = INPUT_F1 + 8, [21] = INPUT_F1 + 9,   [23] = INPUT_F1 + 10, [24] = INPUT_F1 + 11,
};

/* False unless `text` is numbers divided by semicolons, then one last character. */
static bool read_parameters(const char *text, struct parameters *out)
{
    *out = (struct parameters){.count = text[0] && text[1]};
    for (; text[0] && text[1]; text++) {
        int *value = &out->values[out->count - 1];

        if (*text == ';' && out->count < MAX_PARAMETERS)
            out->count++;
        else if (*text >= '0' && *text <= '9' && *value <= MAX_PARAMETER)
            *value = *value * 10 + (*text - '0');
        else
            return false;
    }
    out->final = *text;
    return true;
}

static uint32_t cursor_key(char final)
{
    static const char FINALS[] = "ABCDEGHFPQRS";
    static const uint32_t KEYS[] = {INPUT_UP,     INPUT_DOWN,   INPUT_RIGHT,  INPUT_LEFT,
                                    INPUT_CENTER, INPUT_CENTER, INPUT_HOME,   INPUT_END,
                                    INPUT_F1,     INPUT_F1 + 1, INPUT_F1 + 2, INPUT_F1 + 3};
    const char *found = final ? strchr(FINALS, final) : NULL;

    return found ? KEYS[found - FINALS] : 0;
}

/* The numpad in application mode, which another program may have left on. */
static uint32_t numpad_key(char final)
{
    if (final == 'M')
        return INPUT_ENTER;
    return final >= 'j' && final <= 'y' ? (uint32_t)(final - 'j' + '*') : 0;
}

/* The game has no use for Ctrl or Alt with a special key. */
static uint32_t modified(uint32_t key, int modifier)
{
    modifier = (max_int(modifier - 1, 0) & ~MODIFIER_LOCKS) + 1;
    if (!key || modifier > MODIFIER_SHIFT)
        return 0;
    return modifier == MODIFIER_SHIFT ? key | INPUT_SHIFT : key;
}

static uint32_t numbered_key(int number)
{
    return number < COUNT_OF(NUMBERED_KEYS) ? NUMBERED_KEYS[number] : 0;
}

static uint32_t control_sequence_key(const struct parameters *p)
{
    if (p->count > 2)
        return 0;
    if (p->final == '~')
        return modified(numbered_key(p->values[0]), p->values[1]);
    if (p->final == '$') /* rxvt's Shift */
        return modified(numbered_key(p->values[0]), MODIFIER_SHIFT);
    if (p->count == 0 && p->final >= 'a' && p->final <= 'd') /* and its Shift-arrows */
        return cursor_key((char)(p->final - 'a' + 'A')) | INPUT_SHIFT;
    if (p->count == 0 && p->final == 'Z')
        return INPUT_TAB | INPUT_SHIFT;
    if (p->values[0] > 1 || p->final == 'R') /* a report of the cursor's place, not F3 */
        return 0;
    return modified(cursor_key(p->final), p->values[1]);
}

uint32_t sequence_key(const char *sequence)
{
    struct parameters p;

    if (strncmp(sequence, "[[", 2) == 0) /* the Linux console's F1 to F5 */
        return sequence[2] >= 'A' && sequence[2] <= 'E' ? INPUT_F1 + (sequence[2] - 'A') : 0;
    if (!read_parameters(sequence + 1, &p))
        return 0;
    if (sequence[0] == '[')
        return control_sequence_key(&p);
    if (p.count == 0 && numpad_key(p.final))
        return numpad_key(p.final);
    return modified(cursor_key(p.final), p.values[max_int(p.count - 1, 0)]);
}

bool sequence_mouse(const char *sequence, struct mouse_report *report)
{
    struct parameters p;

    if (strncmp(sequence, "[<", 2) != 0 || !read_parameters(sequence + 2, &p) || p.count != 3)
        return false;
    *report = (struct mouse_report){
        .buttons = p.values[0],
        .at = {p.values[1] - 1, p.values[2] - 1},
        .is_release = p.final == 'm',
    };
    return p.final == 'M' || p.final == 'm';
}
