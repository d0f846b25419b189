#include "base/field.h"

#include <string.h>

#include "base/rng.h"
#include "support/test.h"

struct thing {
    int size;
    bool is_lit;
    int side;
    uint32_t sides;
    uint64_t seed;
    const char *name;
    struct dice damage;
    struct point at;
    LIST_OF(int) list;
    int unlisted;
};

static const char *const SIDES[] = {"left", "right", NULL};

static const struct field POINT_FIELDS[] = {{"x", 0, FIELD_INT, .initial = 8}};
static const struct shape POINT = SHAPE("point", struct point, POINT_FIELDS);

#define AT(member) #member, offsetof(struct thing, member)
static const struct field BASE_FIELDS[] = {
    {AT(size), FIELD_INT, .min = -2, .max = 5, .initial = 3}};
static const struct shape BASE = SHAPE("base", struct thing, BASE_FIELDS);
static const struct field THING_FIELDS[] = {
    {AT(is_lit), FIELD_BOOL, .initial = true},
    {AT(side), FIELD_ENUM, .words = SIDES},
    {AT(sides), FIELD_FLAGS, .words = SIDES},
    {AT(seed), .type = FIELD_U64},
    {AT(name), .type = FIELD_TEXT},
    {AT(damage), FIELD_DICE, .initial = 2},
    {AT(at), FIELD_RECORD, .shape = &POINT},
    {AT(list), FIELD_INT, .most = 4},
};
static const struct shape THING = {
    "thing", sizeof(struct thing), THING_FIELDS, COUNT_OF(THING_FIELDS), &BASE, false};

static const struct field *named(const char *name)
{
    return shape_find(&THING, name);
}

static void the_bases_fields_come_first(void **state)
{
    (void)state;
    assert_int_equal(shape_count(&THING), 9);
    assert_ptr_equal(shape_field(&THING, 0), named("size"));
    assert_ptr_equal(shape_field(&THING, 8), named("list"));
    assert_null(named("unlisted"));
}

static void a_reset_gives_initial_values_and_spares_other_members(void **state)
{
    struct thing thing;

    (void)state;
    memset(&thing, 1, sizeof thing);
    shape_reset(&THING, &thing);
    assert_int_equal(thing.size, 3);
    assert_true(thing.is_lit);
    assert_int_equal(thing.seed, 0);
    assert_string_equal(thing.name, "");
    assert_int_equal(dice_max(thing.damage), 2);
    assert_int_equal(thing.at.x, 8);
    assert_int_equal(thing.list.count, 0);
    assert_int_equal(thing.unlisted, 0x01010101);
}

static void numbers_keep_their_sign_and_width(void **state)
{
    static const struct {
        const char *name;
        int64_t value;
        size_t size;
    } CASES[] = {
        {"size", -2, 4}, {"is_lit", 1, 1}, {"sides", UINT32_MAX, 4}, {"seed", INT64_MIN, 8}};
    struct thing thing = {0};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        field_set(named(CASES[i].name), &thing, CASES[i].value);
        assert_int_equal(field_get(named(CASES[i].name), &thing), CASES[i].value);
        assert_int_equal(field_value_size(named(CASES[i].name)), CASES[i].size);
    }
    assert_int_equal(field_value_size(named("at")), sizeof thing.at);
    assert_int_equal(field_value_size(named("damage")), sizeof thing.damage);
    assert_int_equal(field_value_size(named("name")), sizeof thing.name);
}

static void assert_allows(const char *name, int least, int most)
{
    for (int value = least - 1; value <= most + 1; value++)
        assert_int_equal(field_allows(named(name), value), value >= least && value <= most);
}

static void each_type_has_its_range(void **state)
{
    (void)state;
    assert_allows("size", -2, 5);
    assert_allows("is_lit", 0, 1);
    assert_allows("side", 0, 1);
    assert_allows("sides", 0, 3);
    assert_true(field_allows(named("seed"), -1));
    assert_int_equal(words_find(SIDES, "RIGHT"), 1);
    assert_int_equal(words_find(SIDES, "up"), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bases_fields_come_first),
        cmocka_unit_test(a_reset_gives_initial_values_and_spares_other_members),
        cmocka_unit_test(numbers_keep_their_sign_and_width),
        cmocka_unit_test(each_type_has_its_range),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
