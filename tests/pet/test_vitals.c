#include "pet/vitals.h"

#include <limits.h>

#include "base/macros.h"
#include "support/test.h"

enum { HOUR = PET_HOUR, DAY = PET_DAY, UNKNOWN = SIGNAL_UNKNOWN };

static void hunger_is_full_for_two_hours_and_gone_in_a_week(void **state)
{
    /* One point takes 5,976 seconds. */
    static const int64_t CASES[][2] = {
        {INT64_MIN, 100},      {-DAY, 100},         {0, 100},
        {2 * HOUR, 100},       {2 * HOUR + 1, 100}, {2 * HOUR + 2988, 100},
        {2 * HOUR + 2989, 99}, {DAY, 87},           {85 * HOUR, 50},
        {7 * DAY - 2988, 1},   {7 * DAY - 2987, 0}, {7 * DAY, 0},
        {INT64_MAX, 0},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(vital_hunger(CASES[i][0]), CASES[i][1]);
}

static void hygiene_charges_each_kind_past_its_baseline(void **state)
{
    static const struct {
        int counts[MARKER_KIND_COUNT], baseline[MARKER_KIND_COUNT], hygiene;
    } CASES[] = {
        {{0, 0, 0}, {0}, 100},
        {{1, 0, 0}, {0}, 98},
        {{0, 1, 0}, {0}, 95},
        {{0, 0, 1}, {0}, 92},
        {{47, 1, 0}, {0}, 1},
        {{50, 0, 0}, {0}, 0},
        {{0, 0, 13}, {0}, 0},
        {{INT_MAX, INT_MAX, INT_MAX}, {0}, 0},
        {{900, 80, 7}, {900, 80, 7}, 100},
        {{901, 80, 8}, {900, 80, 7}, 90},
        {{0, 81, 7}, {900, 80, 7}, 95},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(vital_hygiene(CASES[i].counts, CASES[i].baseline), CASES[i].hygiene);
}

static void social_charges_stale_branches_and_unpushed_work(void **state)
{
    static const int CASES[][3] = {
        {0, 0, 100},     {0, UNKNOWN, 100}, {UNKNOWN, UNKNOWN, 100},
        {1, 0, 85},      {0, 1, 90},        {0, 99, 90},
        {6, 0, 10},      {6, 1, 0},         {7, 0, 0},
        {INT_MAX, 1, 0},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(vital_social(CASES[i][0], CASES[i][1]), CASES[i][2]);
}

static void health_follows_coverage_or_the_rest_and_ci(void **state)
{
    static const struct {
        struct vitals others;
        struct coverage coverage;
        int streak, health;
    } CASES[] = {
        {{{0, 0, 0}}, {0, 10, "", ""}, 0, 70},
        {{{0, 0, 0}}, {10, 10, "", ""}, UNKNOWN, 100},
        {{{0, 0, 0}}, {1, 60, "", ""}, 0, 71},
        {{{0, 0, 0}}, {1, 61, "", ""}, 0, 70},
        {{{0, 0, 0}}, {INT_MAX, INT_MAX, "", ""}, 0, 100},
        {{{100, 100, 99}}, {0, 0, "", ""}, 0, 100},
        {{{100, 99, 99}}, {0, 0, "", ""}, 0, 99},
        {{{0, 0, 0}}, {0, 0, "", ""}, 0, 0},
        {{{0, 0, 0}}, {10, 10, "", ""}, 1, 60},
        {{{0, 0, 0}}, {10, 10, "", ""}, 2, 35},
        {{{0, 0, 0}}, {10, 10, "", ""}, 3, 10},
        {{{0, 0, 0}}, {10, 10, "", ""}, INT_MAX, 10},
        {{{0, 0, 0}}, {0, 10, "", ""}, 3, 0},
        {{{90, 60, 30}}, {0, 0, "", ""}, 1, 20},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(vital_health(CASES[i].others, CASES[i].coverage, CASES[i].streak),
                         CASES[i].health);
}

static void moods_follow_their_thresholds_and_break_ties_in_order(void **state)
{
    /* Hunger, hygiene, social and health. */
    static const struct {
        struct vitals vitals;
        enum mood mood;
    } CASES[] = {
        {{{85, 85, 85, 85}}, MOOD_THRIVING}, {{{100, 84, 100, 100}}, MOOD_CONTENT},
        {{{70, 70, 70, 70}}, MOOD_CONTENT},  {{{69, 99, 99, 99}}, MOOD_HUNGRY},
        {{{99, 69, 99, 99}}, MOOD_GRUBBY},   {{{99, 99, 69, 99}}, MOOD_LONELY},
        {{{99, 99, 99, 69}}, MOOD_SICK},     {{{16, 99, 99, 99}}, MOOD_HUNGRY},
        {{{15, 99, 99, 99}}, MOOD_CRITICAL}, {{{99, 15, 99, 99}}, MOOD_CRITICAL},
        {{{99, 99, 15, 99}}, MOOD_CRITICAL}, {{{99, 99, 99, 15}}, MOOD_CRITICAL},
        {{{50, 50, 50, 50}}, MOOD_SICK},     {{{50, 99, 99, 50}}, MOOD_SICK},
        {{{99, 50, 99, 50}}, MOOD_SICK},     {{{99, 99, 50, 50}}, MOOD_SICK},
        {{{50, 50, 99, 99}}, MOOD_HUNGRY},   {{{50, 99, 50, 99}}, MOOD_HUNGRY},
        {{{50, 50, 50, 99}}, MOOD_HUNGRY},   {{{99, 50, 50, 99}}, MOOD_GRUBBY},
        {{{50, 50, 49, 50}}, MOOD_LONELY},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(MOOD_WORDS[vitals_mood(CASES[i].vitals)], MOOD_WORDS[CASES[i].mood]);
}

static void absence_erodes_hunger_and_social_up_to_a_cap(void **state)
{
    static const int64_t CASES[][3] = {
        {-9 * DAY, 90, 10}, {DAY - 1, 90, 10}, {DAY, 87, 7},
        {4 * DAY, 78, 0},   {5 * DAY, 75, 0},  {INT64_MAX, 75, 0},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct vitals left = vitals_decay((struct vitals){{90, 80, 10, 60}}, CASES[i][0]);
        struct vitals wanted = {{(int)CASES[i][1], 80, (int)CASES[i][2], 60}};

        assert_memory_equal(&left, &wanted, sizeof left);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hunger_is_full_for_two_hours_and_gone_in_a_week),
        cmocka_unit_test(hygiene_charges_each_kind_past_its_baseline),
        cmocka_unit_test(social_charges_stale_branches_and_unpushed_work),
        cmocka_unit_test(health_follows_coverage_or_the_rest_and_ci),
        cmocka_unit_test(moods_follow_their_thresholds_and_break_ties_in_order),
        cmocka_unit_test(absence_erodes_hunger_and_social_up_to_a_cap),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
