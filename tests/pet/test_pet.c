#include "pet/pet.h"

#include "pet/advice.h"
#include "support/sandbox.h"
#include "support/test.h"

#define BIRTH INT64_C(1700000000)

enum { HOUR = PET_HOUR, DAY = PET_DAY };

static struct pet pet;
static struct signals signals;

/* A spotless repo, and its new egg. */
static int lay(void **state)
{
    (void)state;
    pet_lay(&pet, "cat", "Byte", BIRTH);
    signals =
        (struct signals){.git = {.committed_at = BIRTH, .branches = 1}, .ci = signals_unknown().ci};
    return 0;
}

static void commit_and_check_in(int64_t now)
{
    signals.git.committed_at = now;
    pet_advance(&pet, &signals, now);
}

static const char *said(struct buffer *words)
{
    const char *text = sandbox_text("%s", buffer_text(words));

    buffer_free(words);
    return text;
}

static const char *shown(struct vitals vitals)
{
    return sandbox_text("%d %d %d %d", vitals.of[0], vitals.of[1], vitals.of[2], vitals.of[3]);
}

static const char *action(bool is_private)
{
    struct buffer words = {0};

    pet_advance(&pet, &signals, BIRTH);
    advice_action(&words, &pet, advice_choose(&pet, BIRTH), is_private);
    return said(&words);
}

static const char *cause(enum vital vital)
{
    struct buffer words = {0};

    pet_advance(&pet, &signals, BIRTH);
    advice_cause(&words, &pet, vital, BIRTH, false);
    return said(&words);
}

static const char *growth(int64_t now)
{
    struct buffer words = {0};

    advice_growth(&words, &pet, now);
    return said(&words);
}

static void an_unknown_signal_leaves_its_vital_as_it_was(void **state)
{
    (void)state;
    signals.markers.counts[MARKER_FIXME] = 4;
    signals.git.stale_branches = 2;
    pet_advance(&pet, &signals, BIRTH);
    assert_string_equal(shown(pet.vitals), "100 80 70 83");

    signals = signals_unknown();
    pet_advance(&pet, &signals, BIRTH + 20 * HOUR);
    assert_string_equal(shown(pet.vitals), "89 80 70 80");
    assert_string_equal(cause(VITAL_HUNGER), "no commit seen");
    assert_string_equal(cause(VITAL_HYGIENE), "markers not counted");
    assert_string_equal(cause(VITAL_SOCIAL), "branches not counted");
    assert_string_equal(cause(VITAL_HEALTH), "no coverage report");
    assert_false(pet_accept_baseline(&pet, &signals.markers));
}

static void an_absence_costs_once_and_never_adds_up(void **state)
{
    (void)state;
    commit_and_check_in(BIRTH + 2 * DAY);
    assert_string_equal(shown(pet.vitals), "94 100 94 100");
    assert_string_equal(shown(pet_vitals_at(&pet, BIRTH + 3 * DAY - 1)), "81 100 94 96");
    assert_string_equal(shown(pet_vitals_at(&pet, BIRTH + 99 * DAY)), "0 100 85 67");
    assert_int_equal(pet_trend(&pet, VITAL_SOCIAL), 0);
    commit_and_check_in(BIRTH + 2 * DAY + 1);
    assert_string_equal(shown(pet.vitals), "100 100 100 100");
    assert_int_equal(pet_trend(&pet, VITAL_SOCIAL), 6);
}

static void daily_care_reaches_each_stage_on_its_day(void **state)
{
    int first_day[GROWTH_COUNT] = {0};

    (void)state;
    assert_string_equal(growth(BIRTH), "new today, hatches in 1 day");
    for (int day = 0; day <= 100; day++) {
        enum growth before = pet.stage;

        commit_and_check_in(BIRTH + day * DAY);
        commit_and_check_in(BIRTH + day * DAY + 1);
        if (pet.stage != before)
            first_day[pet.stage] = day;
    }
    assert_memory_equal(first_day, ((int[]){0, 1, 7, 30, 90}), sizeof first_day);
    assert_int_equal(pet.good_days, 101);
    assert_string_equal(growth(BIRTH + 100 * DAY), "100 days old");

    /* A clock that jumps back takes no growth away. */
    commit_and_check_in(BIRTH - DAY);
    assert_int_equal(pet.stage, GROWTH_ELDER);
    assert_int_equal(pet_age(&pet, BIRTH - DAY), 100);
}

static void a_neglected_pet_hatches_and_then_waits(void **state)
{
    (void)state;
    pet_advance(&pet, &signals, BIRTH + 400 * DAY);
    assert_int_equal(pet.stage, GROWTH_HATCHLING);
    assert_string_equal(growth(BIRTH + 400 * DAY), "400 days old, grows in 3 good days");
}

static void a_new_trophy_cheers_it_for_a_day(void **state)
{
    int64_t now = BIRTH + 9 * DAY;

    (void)state;
    pet_count_trophies(&pet, 2, now);
    commit_and_check_in(now);
    assert_string_equal(shown(pet.vitals), "100 100 100 100");
    assert_int_equal(pet.stage, GROWTH_JUVENILE);
    assert_string_equal(growth(now), "9 days old, 2 trophies, grows in 21 days");

    pet_count_trophies(&pet, 2, now + HOUR);
    pet_count_trophies(&pet, 0, now + HOUR);
    assert_int_equal(pet.good_days, 3);
    assert_true(pet_is_cheered(&pet, now + DAY - 1));
    assert_false(pet_is_cheered(&pet, now + DAY));
}

static void history_keeps_the_last_fifty_that_tell_something(void **state)
{
    (void)state;
    for (int i = 0; i < 9; i++)
        commit_and_check_in(BIRTH + i);
    assert_int_equal(pet.history_count, 1);
    for (int i = 1; i <= 60; i++)
        commit_and_check_in(BIRTH + i * HOUR);
    assert_int_equal(pet.history_count, 50);
    assert_int_equal(pet.history[0].at, BIRTH + 11 * HOUR);
    assert_int_equal(pet.history[49].at, BIRTH + 60 * HOUR);
}

static void names_lose_controls_and_excess(void **state)
{
    static const char *const CASES[][2] = {
        {"  Sir\x1b[31m\tBy\nte\xc2\x9b ", "Sir[31mByte"},
        {"a\xe2\x80\xae"
         "b\xe2\x80\xac",
         "ab"},
        {"Zo\xeb", "Zoë"},
        {"<b>&\"", "<b>&\""},
        {"12345678901234567890123 5678", "12345678901234567890123"},
        {"猫猫猫猫猫猫猫猫猫猫猫猫猫", "猫猫猫猫猫猫猫猫猫猫猫猫"},
    };

    (void)state;
    assert_false(pet_rename(&pet, " \x07\n "));
    assert_false(pet_rename(&pet, ""));
    assert_string_equal(pet.name, "Byte");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(pet_rename(&pet, CASES[i][0]));
        assert_string_equal(pet.name, CASES[i][1]);
    }
}

static void a_baseline_is_suggested_until_it_is_taken(void **state)
{
    (void)state;
    assert_string_equal(cause(VITAL_HYGIENE), "no markers");
    assert_false(advice_suggests_baseline(&pet));
    signals.markers = (struct marker_signals){.counts = {900, 0, 7}};
    assert_string_equal(cause(VITAL_HYGIENE), "900 TODO, 7 HACK");
    assert_true(advice_suggests_baseline(&pet));

    assert_true(pet_accept_baseline(&pet, &signals.markers));
    assert_string_equal(cause(VITAL_HYGIENE), "no new markers");
    signals.markers.counts[MARKER_HACK] += 20;
    assert_string_equal(cause(VITAL_HYGIENE), "+20 HACK");
    assert_false(advice_suggests_baseline(&pet));
}

static void the_advice_is_the_one_thing_that_would_help(void **state)
{
    (void)state;
    signals.coverage = (struct coverage){.covered = 999, .total = 1100};
    signals.markers = (struct marker_signals){{2, 0, 0}, {"src/a.c", 1, 7, MARKER_TODO, ""}};
    assert_string_equal(action(false), "Nothing. Go and play.");
    signals.git.ahead = 2;
    assert_string_equal(action(false), "Push 2 commits.");
    assert_string_equal(cause(VITAL_SOCIAL), "no stale branches, 2 unpushed");
    signals.git.behind = 1;
    assert_string_equal(action(false), "Pull, then push 2 commits.");
    signals.coverage.covered = 440;
    assert_string_equal(action(false), "Add a test: 60% of the code has none.");

    signals.markers.counts[MARKER_TODO] = 10;
    assert_string_equal(action(false), "Clear the TODO at src/a.c:7");
    assert_string_equal(action(true), "Clear a TODO.");

    signals.git.committed_at = BIRTH - 5 * DAY;
    signals.git.dirty = 1;
    assert_string_equal(action(true), "Clear a TODO.");
    signals.git.edited = 1;
    assert_string_equal(action(false), "Commit your work: 1 changed file is waiting.");

    signals.git = (struct git_signals){BIRTH, .stale_branches = 5, .stale_names = {"a", "b", "c"}};
    assert_string_equal(action(false), "Merge or delete 5 stale branches: a, b, c and 2 more.");
    assert_string_equal(action(true), "Merge or delete 5 stale branches.");
    assert_string_equal(cause(VITAL_SOCIAL), "5 stale branches");

    signals.ci.fail_streak = 1;
    assert_string_equal(action(false), "Fix the build: CI has failed on 1 commit.");
    assert_string_equal(cause(VITAL_HEALTH), "40% covered, CI red");
    signals.git.conflicted = 6;
    assert_string_equal(action(false), "Resolve the merge: 6 files are in conflict.");
}

static void the_last_commit_is_dated_in_the_largest_unit(void **state)
{
    static const struct {
        int64_t ago;
        const char *words;
    } CASES[] = {
        {BIRTH - INT64_MAX, "in the future"},
        {59, "just now"},
        {60, "1 minute ago"},
        {2 * HOUR, "2 hours ago"},
        {DAY, "1 day ago"},
        {800 * DAY, "2 years ago"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        signals.git.committed_at = BIRTH - CASES[i].ago;
        assert_string_equal(cause(VITAL_HUNGER), sandbox_text("last commit %s", CASES[i].words));
    }
}

static void a_commit_every_weekday_is_never_nagged(void **state)
{
    (void)state;
    signals.git.dirty = signals.git.edited = 3;
    for (int day = 0; day < 14; day++) {
        int64_t morning = BIRTH + day * DAY;

        pet_advance(&pet, &signals, morning);
        assert_int_equal(advice_choose(&pet, morning), ADVICE_NONE);
        if (day % 7 < 5)
            signals.git.committed_at = morning + HOUR;
    }
}

static void a_first_commit_is_advised_once_there_is_a_file(void **state)
{
    (void)state;
    signals.git = (struct git_signals){.committed_at = SIGNAL_UNKNOWN};
    assert_string_equal(action(false), "Nothing. Go and play.");
    signals.git.dirty = 2;
    assert_string_equal(action(false), "Commit your work: 2 changed files are waiting.");
}

static void a_broken_report_is_named(void **state)
{
    (void)state;
    signals.coverage = (struct coverage){.bad_report = "lcov.info"};
    assert_string_equal(cause(VITAL_HEALTH), "lcov.info is broken or empty");
}

static void between_check_ins_it_follows_the_clock_and_commits(void **state)
{
    int64_t later = BIRTH + 30 * DAY;

    (void)state;
    commit_and_check_in(BIRTH);
    pet_catch_up(&pet, SIGNAL_UNKNOWN, later);
    assert_int_equal(vitals_mood(pet_vitals_at(&pet, later)), MOOD_CRITICAL);
    pet_catch_up(&pet, later, later);
    assert_int_equal(vitals_mood(pet_vitals_at(&pet, later)), MOOD_THRIVING);
}

static void born_under_a_wrong_clock_it_recovers(void **state)
{
    static const int64_t WRONG[] = {BIRTH + 365 * DAY, 0, 946684800};

    (void)state;
    signals = signals_unknown();
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        pet_lay(&pet, "cat", "Byte", WRONG[i]);
        pet_advance(&pet, &signals, WRONG[i]);
        pet_advance(&pet, &signals, BIRTH);
        assert_string_equal(growth(BIRTH), "new today, hatches in 1 day");
        assert_string_equal(shown(pet.vitals), "100 100 100 100");
        pet_advance(&pet, &signals, BIRTH + DAY);
        assert_int_equal(pet.stage, GROWTH_HATCHLING);
    }

    /* One that has lived on since is as old as its history; a day in 1970 changes nothing. */
    pet.born_at = 5;
    pet_advance(&pet, &signals, BIRTH + 2 * DAY);
    pet_advance(&pet, &signals, 9);
    pet_advance(&pet, &signals, BIRTH + 3 * DAY);
    assert_int_equal(pet_age(&pet, BIRTH + 3 * DAY), 3);

    pet.born_at = 5;
    pet.history_count = 0;
    pet_catch_up(&pet, SIGNAL_UNKNOWN, BIRTH + 4 * DAY);
    assert_int_equal(pet_age(&pet, BIRTH + 4 * DAY), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(an_unknown_signal_leaves_its_vital_as_it_was, lay),
        cmocka_unit_test_setup(an_absence_costs_once_and_never_adds_up, lay),
        cmocka_unit_test_setup(daily_care_reaches_each_stage_on_its_day, lay),
        cmocka_unit_test_setup(a_neglected_pet_hatches_and_then_waits, lay),
        cmocka_unit_test_setup(a_new_trophy_cheers_it_for_a_day, lay),
        cmocka_unit_test_setup(history_keeps_the_last_fifty_that_tell_something, lay),
        cmocka_unit_test_setup(names_lose_controls_and_excess, lay),
        cmocka_unit_test_setup(a_baseline_is_suggested_until_it_is_taken, lay),
        cmocka_unit_test_setup(the_advice_is_the_one_thing_that_would_help, lay),
        cmocka_unit_test_setup(the_last_commit_is_dated_in_the_largest_unit, lay),
        cmocka_unit_test_setup(a_commit_every_weekday_is_never_nagged, lay),
        cmocka_unit_test_setup(a_first_commit_is_advised_once_there_is_a_file, lay),
        cmocka_unit_test_setup(a_broken_report_is_named, lay),
        cmocka_unit_test_setup(between_check_ins_it_follows_the_clock_and_commits, lay),
        cmocka_unit_test_setup(born_under_a_wrong_clock_it_recovers, lay),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
