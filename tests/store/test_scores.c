#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/runs/share.h"
#include "store/state/scores.h"
#include "store/state/trophies.h"
#include "support/sandbox.h"
#include "support/test.h"

#define COMMIT "0123456789abcdef0123456789abcdef01234567"
#define LATER "fedcba9876543210fedcba9876543210fedcba98"

static struct run_summary finished(uint64_t id, int score)
{
    return (struct run_summary){id,
                                "quest",
                                UINT64_MAX,
                                COMMIT,
                                OUTCOME_DEAD,
                                "Bug",
                                .floor = 3,
                                .turn = 812,
                                .score = score,
                                .ranked = true,
                                .version = DUNGEON_VERSION};
}

static void add(const char *state_dir, struct run_summary run)
{
    struct error error;

    if (!scores_add(state_dir, &run, &error))
        fail_msg("%s", error.message);
}

/* The scores in order, as "30 20 10". */
static const char *listed(const char *state_dir)
{
    struct scores scores;
    struct error error;
    const char *text = "";

    assert_true(scores_read(state_dir, &scores, &error));
    for (int i = 0; i < scores.count; i++)
        text = sandbox_text("%s%s%d", text, i ? " " : "", scores.runs[i].score);
    scores_free(&scores);
    return text;
}

static void ranked_runs_come_first_and_each_counts_once(void **state)
{
    const char *state_dir = sandbox_text("%s/new/state", sandbox_folder());
    struct run_summary cheated = finished(3, 999);

    (void)state;
    assert_string_equal(listed(NULL), "");
    assert_string_equal(listed(state_dir), "");
    cheated.ranked = false;
    add(state_dir, finished(1, 10));
    add(state_dir, cheated);
    add(state_dir, finished(2, 30));
    add(state_dir, finished(1, 10));
    assert_string_equal(listed(state_dir), "30 10 999");
    assert_contains(sandbox_read(sandbox_text("%s/scores.json", state_dir)),
                    "\"seed\": \"18446744073709551615\"");
}

static void a_full_table_drops_only_its_own_worst(void **state)
{
    const char *state_dir = sandbox_folder();
    struct run_summary arcade = finished(999, 0);
    struct scores scores;
    struct error error;

    (void)state;
    memcpy(arcade.rules, "arcade", sizeof "arcade");
    add(state_dir, arcade);
    for (int i = 1; i <= SCORES_KEPT + 1; i++)
        add(state_dir, finished(i, i));
    assert_true(scores_read(state_dir, &scores, &error));
    assert_int_equal(scores.count, SCORES_KEPT + 1);
    assert_int_equal(scores.runs[SCORES_KEPT - 1].score, 2);
    assert_string_equal(scores.runs[SCORES_KEPT].rules, "arcade");
    scores_free(&scores);
}

static void games_that_end_together_all_count(void **state)
{
    const char *state_dir = sandbox_folder();
    int status;

    (void)state;
    for (int i = 1; i <= 6; i++) {
        struct run_summary run = finished(i, i);
        struct error error;

        if (fork() == 0)
            _exit(!scores_add(state_dir, &run, &error));
    }
    while (wait(&status) > 0)
        assert_int_equal(status, 0);
    assert_string_equal(listed(state_dir), "6 5 4 3 2 1");
}

static void a_damaged_file_is_kept_aside_for_the_one_before(void **state)
{
    const char *state_dir = sandbox_folder();

    (void)state;
    add(state_dir, finished(1, 10));
    add(state_dir, finished(2, 20));
    sandbox_write(state_dir, "scores.json", "{\"version\": 1, \"scores\": [{\"score\": ");
    assert_string_equal(listed(state_dir), "10");
    add(state_dir, finished(3, 30));
    assert_string_equal(listed(state_dir), "30 10");
    sandbox_write(state_dir, "scores.json", "{\"version\": 1, \"scores\": [7]}");
    add(state_dir, finished(4, 40));
    assert_contains(sandbox_read(sandbox_text("%s/scores.json.damaged", state_dir)), "\"score\": ");
    assert_contains(sandbox_read(sandbox_text("%s/scores.json.damaged2", state_dir)), "[7]");
}

static void a_file_saved_by_an_editor_still_reads(void **state)
{
    const char *state_dir = sandbox_folder();

    (void)state;
    add(state_dir, finished(1, 10));
    sandbox_write(
        state_dir, "scores.json",
        sandbox_text("\ufeff%s\r\n", sandbox_read(sandbox_text("%s/scores.json", state_dir))));
    assert_string_equal(listed(state_dir), "10");
}

static void a_newer_file_is_left_alone(void **state)
{
    const char *state_dir = sandbox_folder();
    const char *path = sandbox_write(state_dir, "scores.json", "{\"version\": 2}");
    struct run_summary run = finished(1, 10);
    struct scores scores;
    struct error error;

    (void)state;
    assert_false(scores_read(state_dir, &scores, &error));
    assert_false(scores_add(state_dir, &run, &error));
    assert_contains(error.message, "from a newer version");
    assert_string_equal(sandbox_read(path), "{\"version\": 2}");
}

static void the_lines_to_share_are_safe_to_paste(void **state)
{
    struct run_file file = {.summary = finished(1, 1234), .atlas = {.head = COMMIT}};
    struct source_file mod = {"mods/a\nb.yaml", "", 0};
    struct setup setup = setup_plain(1, UINT64_MAX);
    struct buffer text = {0};

    (void)state;
    share_add_lines(&text, &file, &setup, false);
    assert_string_equal(buffer_text(&text),
                        "dungeon (quest): killed by Bug on floor 3 in 812 turns\n"
                        "score 1234 at commit 0123456789ab\n"
                        "dungeon --rules quest --seed 18446744073709551615\n");
    buffer_truncate(&text, 0);
    file.mods = &mod;
    file.mod_count = 1;
    share_add_lines(&text, &file, &setup, false);
    assert_contains(buffer_text(&text), " --mod 'a?b.yaml'\n");
    buffer_truncate(&text, 0);
    file.atlas.is_diff = true;
    file.summary = (struct run_summary){1,
                                        "it's $x",
                                        5,
                                        COMMIT,
                                        OUTCOME_WON,
                                        .turn = 1,
                                        .modded = true,
                                        .version = DUNGEON_VERSION};
    share_add_lines(&text, &file, &setup, true);
    assert_string_equal(buffer_text(&text),
                        "dungeon (it's $x): won in 1 turn\n"
                        "score 0 (modded)\n"
                        "dungeon --rules 'it'\\''s $x' --seed 5 --diff --mod file\n");
    buffer_free(&text);
}

static void a_marker_pays_once(void **state)
{
    const char *state_dir = sandbox_folder();
    struct marker markers[] = {{.kind = MARKER_TODO, "a.c", 3, "one"},
                               {.kind = MARKER_HACK, "a.c", 9, "two"}};
    struct marker_memory memory;
    struct error error;

    (void)state;
    assert_true(markers_meet(state_dir, markers, 2, COMMIT, &error));
    markers[1].line = 20;
    assert_true(markers_meet(state_dir, markers + 1, 1, LATER, &error));
    for (int round = 0; round < 2; round++) {
        assert_true(markers_award(state_dir, markers, 1, LATER, &error));
        assert_true(markers_meet(state_dir, markers, 1, LATER, &error));
    }
    assert_true(markers_mourn(state_dir, markers, 2, &error));

    assert_true(marker_memory_read(state_dir, &memory, &error));
    assert_int_equal(memory.met_count, 1);
    assert_int_equal(memory.met[0].marker.line, 20);
    assert_string_equal(memory.met[0].commit, LATER);
    assert_int_equal(memory.trophy_count, 1);
    assert_string_equal(memory.trophies[0].marker.text, "one");
    assert_true(memory.trophies[0].is_mourned);
    marker_memory_free(&memory);
}

static void the_oldest_markers_are_forgotten(void **state)
{
    const char *state_dir = sandbox_folder();
    struct marker markers[MARKERS_KEPT + 1];
    struct marker_memory memory;
    struct error error;

    (void)state;
    for (int i = 0; i < COUNT_OF(markers); i++)
        markers[i] = (struct marker){.kind = MARKER_TODO, "a.c", i, sandbox_text("%d", i)};
    assert_true(markers_meet(state_dir, markers, COUNT_OF(markers), COMMIT, &error));
    assert_true(marker_memory_read(state_dir, &memory, &error));
    assert_int_equal(memory.met_count, MARKERS_KEPT);
    assert_string_equal(memory.met[0].marker.text, "1");
    marker_memory_free(&memory);
}

static void what_would_reach_git_or_the_terminal_is_checked(void **state)
{
    static const char *const ENTRIES[] = {
        "\"kind\": \"TODO\", \"text\": \"x\", \"commit\": \"HEAD\"",
        ("\"kind\": \"TODO\", \"text\": \"\\u001b\", \"commit\": \"" COMMIT "\""),
        ("\"kind\": \"NOTE\", \"text\": \"x\", \"commit\": \"" COMMIT "\""),
    };
    const char *state_dir = sandbox_folder();

    (void)state;
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        struct marker_memory memory;
        struct error error;

        sandbox_write(state_dir, "markers.json",
                      sandbox_text("{\"version\": 1, \"met\": [{\"path\": \"a\", \"line\": 1, "
                                   "\"time\": 0, %s}]}",
                                   ENTRIES[i]));
        assert_false(marker_memory_read(state_dir, &memory, &error));
        assert_contains(error.message, "markers.json is damaged");
        assert_int_equal(memory.met_count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranked_runs_come_first_and_each_counts_once),
        cmocka_unit_test(a_full_table_drops_only_its_own_worst),
        cmocka_unit_test(games_that_end_together_all_count),
        cmocka_unit_test(a_damaged_file_is_kept_aside_for_the_one_before),
        cmocka_unit_test(a_file_saved_by_an_editor_still_reads),
        cmocka_unit_test(a_newer_file_is_left_alone),
        cmocka_unit_test(the_lines_to_share_are_safe_to_paste),
        cmocka_unit_test(a_marker_pays_once),
        cmocka_unit_test(the_oldest_markers_are_forgotten),
        cmocka_unit_test(what_would_reach_git_or_the_terminal_is_checked),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
