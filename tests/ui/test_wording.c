/* Reports and refusals in words. */
#include "support/game/tableau.h"
#include "support/test.h"
#include "ui/words/wording.h"

static const struct party PET = {3, "Byte", false, true, SIDE_PLAYER};
static const struct party UNSEEN = {4, "something", false, true, SIDE_HOSTILE};

static void collect(void *out, const char *sentence, enum tone tone)
{
    buffer_printf(out, "%c%s", " +-!?"[tone], sentence);
}

static void word(struct report *reports, int count, struct buffer *out)
{
    struct view view = {
        .screen = &SCREENS[SCREEN_SIDEBAR], .commands = UINT32_MAX, .reports = {count, reports}};

    for (int i = 0; i < count; i++)
        reports[i].what = reports[i].what ? reports[i].what : "";
    buffer_truncate(out, 0);
    word_reports(&view, collect, out);
}

static void sentences_agree_with_their_subjects(void **state)
{
    struct {
        struct report report;
        const char *words;
    } cases[] = {
        {{EVENT_HIT, PARTY_YOU, PARTY_BUG, .amount = 4}, " You hit the Bug for 4."},
        {{EVENT_CRITICAL, UNSEEN, PET, .amount = 9}, "-Something crits Byte for 9!"},
        {{EVENT_HIT, PARTY_BUG, .target = PARTY_YOU}, " The Bug hits you, to no effect."},
        {{EVENT_CRITICAL, PARTY_YOU, .target = PARTY_BUG}, " You hit the Bug, to no effect."},
        {{EVENT_SAID, UNSEEN, .says = "something barks!"}, " Something barks!"},
        {{EVENT_MISSED, PARTY_BUG, .target = PARTY_YOU}, " The Bug misses you."},
        {{EVENT_DIED, PARTY_YOU, .target = PARTY_BUG}, "+You kill the Bug."},
        {{EVENT_DIED, .target = PARTY_BUG}, "+The Bug dies."},
        {{EVENT_DIED, PARTY_BUG, .target = PET}, "-Byte is knocked out."},
        {{EVENT_DIED, PARTY_BUG, .target = PARTY_YOU}, "-The Bug kills you."},
        {{EVENT_DAMAGED, .target = PARTY_YOU, .what = "Burn", .amount = 2},
         "-You take 2 from Burn."},
        {{EVENT_DAMAGED, .target = PARTY_BUG, .what = "Burn"}, " The Bug is unharmed."},
        {{EVENT_MANA, .target = PARTY_YOU, .amount = -3}, "-You lose 3 mana."},
        {{EVENT_STATUS_LOST, .target = PARTY_BUG, .what = "Haste"}, " The Bug's Haste ends."},
        {{EVENT_STATUS_GAINED, .target = PARTY_YOU, .what = "Poison", .harmful = true},
         "-You suffer Poison."},
        {{EVENT_STATUS_GAINED, .target = PARTY_YOU, .what = "Hungry", .harmful = true,
          .adjective = true},
         "-You are Hungry."},
        {{EVENT_STATUS_GAINED, .target = PARTY_YOU, .what = "Fireproof", .adjective = true},
         "+You are Fireproof."},
        {{EVENT_STATUS_LOST, .target = PARTY_BUG, .what = "Held", .adjective = true},
         " The Bug is no longer Held."},
        {{EVENT_WOKE, {5, "io.c the Monolith", .is_proper = true}, .target = PARTY_YOU},
         " io.c the Monolith notices you."},
        {{EVENT_FAVOR, .what = "Linter", .amount = -2}, "!Linter disapproves (-2)."},
        {{EVENT_ORDERED, PARTY_YOU, PET, .amount = ORDER_FOLLOW}, " Byte will follow you."},
        {{EVENT_SAID, .says = "the 100% [done] %s."}, " The 100% [done] %s."},
    };
    struct buffer out = {0};

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        word(&cases[i].report, 1, &out);
        assert_string_equal(buffer_text(&out), cases[i].words);
    }
    buffer_free(&out);
}

static void repeats_are_folded(void **state)
{
    struct report hit = {EVENT_HIT, PARTY_BUG, PARTY_YOU, .amount = 2};
    struct report miss = {EVENT_MISSED, PARTY_BUG, .target = PARTY_YOU};
    struct report spawn = {EVENT_SPAWNED, .target = PARTY_BUG};
    struct report reports[] = {hit, miss, hit, miss, hit, spawn, spawn};
    struct buffer out = {0};

    (void)state;
    word(reports, COUNT_OF(reports), &out);
    assert_string_equal(buffer_text(&out),
                        "-The Bug hits you 3 times for 6. The Bug misses you twice."
                        " The Bug appears. (x2)");
    buffer_free(&out);
}

static void every_event_is_worded_unless_the_map_shows_it(void **state)
{
    struct buffer out = {0};

    (void)state;
    for (enum event_kind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        struct report report = {kind, PARTY_BUG, PARTY_YOU, "Thing", "Words.", .amount = 3};
        bool is_shown = kind == EVENT_ARRIVED || kind == EVENT_ACTED || kind == EVENT_MOVED ||
                        kind == EVENT_OPENED || kind == EVENT_SHOT || kind == EVENT_BURST ||
                        kind == EVENT_FELLED || kind == EVENT_EXPIRED || kind == EVENT_PHASE;

        word(&report, 1, &out);
        assert_int_equal(out.size == 0, is_shown);
        assert_lacks(buffer_text(&out), "%");
        assert_lacks(buffer_text(&out), "|");
    }
    for (enum refusal refusal = REFUSAL_GAME_OVER; refusal < REFUSAL_COUNT; refusal++)
        assert_string_not_equal(word_refusal(refusal), word_refusal(REFUSAL_IMPOSSIBLE));
    buffer_free(&out);
}

static void trickles_and_auras_are_told_only_when_asked_for(void **state)
{
    struct report reports[] = {
        {EVENT_USED, PARTY_YOU, .what = "Tea"},
        {EVENT_HEALED, .target = PARTY_YOU, .amount = 1},
        {EVENT_STATUS_GAINED, PARTY_YOU, PET, "Empowered", .adjective = true},
        {EVENT_STATUS_GAINED, PARTY_BUG, PET, "Poison", .harmful = true},
        {EVENT_HEALED, .target = PARTY_BUG, .amount = 1},
    };
    struct buffer out = {0};

    (void)state;
    word(reports + 1, COUNT_OF(reports) - 1, &out);
    assert_string_equal(buffer_text(&out), "-Byte suffers Poison. The Bug heals 1.");
    word(reports, COUNT_OF(reports), &out);
    assert_contains(buffer_text(&out), "+You heal 1.+Byte is Empowered.");
    buffer_free(&out);
}

static void a_blow_from_afar_is_a_shot(void **state)
{
    struct report hit = {EVENT_HIT, PARTY_BUG, PARTY_YOU, .amount = 2};
    struct report reports[] = {{EVENT_SHOT, PARTY_BUG, .target = PARTY_YOU}, hit, hit};
    struct buffer out = {0};

    (void)state;
    word(reports, COUNT_OF(reports), &out);
    assert_string_equal(buffer_text(&out), "-The Bug shoots you for 2.-The Bug hits you for 2.");
    buffer_free(&out);
}

static void a_status_that_lasts_one_turn_is_told_once(void **state)
{
    struct report reports[] = {
        {EVENT_STATUS_GAINED, .target = PARTY_BUG, .what = "Stun", .harmful = true},
        {EVENT_STATUS_LOST, .target = PARTY_BUG, .what = "Stun"},
        {EVENT_STATUS_LOST, .target = PET, .what = "Stun", .harmful = true},
    };
    struct buffer out = {0};

    (void)state;
    word(reports, COUNT_OF(reports), &out);
    assert_string_equal(buffer_text(&out), " The Bug suffers Stun. Byte's Stun ends.");
    buffer_free(&out);
}

static void favour_spent_on_a_prayer_is_a_cost(void **state)
{
    struct report reports[] = {
        {EVENT_PRAYED, PARTY_YOU, .what = "Linter"},
        {EVENT_FAVOR, .what = "Linter", .amount = -25},
    };
    struct buffer out = {0};

    (void)state;
    word(reports, COUNT_OF(reports), &out);
    assert_string_equal(buffer_text(&out), " You pray to Linter. That costs 25 favour.");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_agree_with_their_subjects),
        cmocka_unit_test(repeats_are_folded),
        cmocka_unit_test(every_event_is_worded_unless_the_map_shows_it),
        cmocka_unit_test(trickles_and_auras_are_told_only_when_asked_for),
        cmocka_unit_test(a_blow_from_afar_is_a_shot),
        cmocka_unit_test(a_status_that_lasts_one_turn_is_told_once),
        cmocka_unit_test(favour_spent_on_a_prayer_is_a_cost),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
