/* The ranges that docs/balance.md promises, held over thousands of games. */
#include "app/run/batch.h"
#include "repo/repo.h"
#include "store/content/pet_content_file.h"
#include "support/game/autoplay.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { GAMES = 1000, TALENT_GAMES = 500, OTHER_GAMES = 200, FILES = 20, FUNCTIONS = 500 };

static struct batch quest_batch(const struct scenario *s)
{
    return (struct batch){&s->content,  &s->atlas,     NULL, scenario_setup(s, "quest", 1),
                          BOT_TACTICAL, .games = GAMES};
}

static struct verdict judge(const char *title, struct batch batch)
{
    struct verdict verdict;
    struct error error;

    assert_true(batch_run(&batch, &verdict, &error));
    print_message("%-18s %4d games, %4.1f%% won, in %d turns (%d to %d)\n", title, verdict.games,
                  100.0 * verdict.wins / verdict.games, verdict.won_turns_median,
                  verdict.won_turns_low, verdict.won_turns_high);
    assert_int_equal(verdict.games, batch.games);
    assert_int_equal(verdict.stuck, 0);
    return verdict;
}

/* Returns the wins. */
static int check_balance(const char *title, struct batch batch)
{
    struct verdict verdict = judge(title, batch);

    assert_in_range(verdict.wins, verdict.games / 4, verdict.games / 2);
    assert_in_range(verdict.won_turns_median, 1500, 3000);
    assert_int_equal(verdict.deaths_by_floor.count, 5);
    for (int i = 0; i < verdict.deaths_by_floor.count; i++)
        assert_in_range(verdict.deaths_by_floor.items[i], 0, verdict.deaths * 40 / 100);
    assert_in_range(verdict.deaths_by_cause.items[0].count, 1, verdict.deaths / 4);
    verdict_free(&verdict);
    return verdict.wins;
}

/* 10,000 functions, each with a remark that begins with the next of `words` in turn. */
static const char *make_repo(const char *const *words, int word_count)
{
    const char *root = sandbox_repo();

    for (int file = 0; file < FILES; file++) {
        struct buffer code = {0};

        for (int i = 0; i < FUNCTIONS; i++)
            buffer_printf(&code,
                          "int f%d_%d(int x)\n{\n    /* %s: case %d */\n    return x;\n}\n\n", file,
                          i, words[i % word_count], file * FUNCTIONS + i);
        sandbox_write(root, sandbox_text("src/part%d.c", file), buffer_text(&code));
        buffer_free(&code);
    }
    sandbox_commit(root);
    return root;
}

static int check_repo(const struct scenario *s, const char *title, const char *root, int markers)
{
    struct batch batch = quest_batch(s);
    struct repo repo;
    struct error error;

    assert_true(repo_open(&repo, &(struct repo_request){root, .with_markers = true}, &error));
    assert_int_equal(repo.survey.marker_count, markers);
    assert_int_equal(repo.survey.file_count, 5);
    batch.atlas = &repo.atlas;
    batch.survey = &repo.survey;

    int wins = check_balance(title, batch);
    repo_close(&repo);
    return wins;
}

static void test_quest_is_as_hard_in_any_repo_as_in_none(void **state)
{
    struct scenario *s = scenario_load(NULL);
    int wins[3 + MARKER_KIND_COUNT];

    (void)state;
    wins[0] = check_balance("no repo", quest_batch(s));
    wins[1] = check_repo(s, "clean repo", make_repo(WORDS("Note"), 1), 0);
    wins[2] = check_repo(s, "mixed markers", make_repo(MARKER_WORDS, MARKER_KIND_COUNT),
                         FILES * FUNCTIONS);
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
        wins[3 + kind] =
            check_repo(s, MARKER_WORDS[kind], make_repo(&MARKER_WORDS[kind], 1), FILES * FUNCTIONS);

    for (int i = 0; i < COUNT_OF(wins); i++)
        for (int j = 0; j < i; j++)
            assert_in_range(abs(wins[i] - wins[j]), 0, GAMES / 10);
    scenario_free(s);
}

static void test_the_reckless_rarely_win(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct batch batch = quest_batch(s);

    (void)state;
    batch.style = BOT_RECKLESS;

    struct verdict verdict = judge("reckless", batch);
    assert_true(verdict.wins < GAMES * 5 / 100);
    /* Even they mostly see the second floor, so a newcomer should. */
    assert_true(verdict.deaths_by_floor.items[0] < GAMES / 3);
    verdict_free(&verdict);
    scenario_free(s);
}

static void test_no_talent_takes_the_win_rate_out_of_range(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct pet_content pet_content;
    struct problems problems = {0};

    (void)state;
    assert_true(pet_content_load(&pet_content, NULL, 0, &problems));
    for (int i = 0; i < 2 * pet_content.species.count; i++) {
        const struct species *species = &pet_content.species.items[i / 2];
        const char *talent = i % 2 ? species->neglected_talent : species->talent;
        struct batch batch = quest_batch(s);

        batch.games = TALENT_GAMES;
        batch.setup.talent = scenario_def(s, DEF_STATUS, talent);

        struct verdict verdict = judge(talent, batch);
        assert_in_range(verdict.wins, TALENT_GAMES / 4, TALENT_GAMES / 2);
        verdict_free(&verdict);
    }
    arena_free(&pet_content.arena);
    scenario_free(s);
}

static void test_arcade_and_classic_games_end(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    for (int i = 0; i < 2 * BOT_STYLE_COUNT; i++) {
        const char *rules = i < BOT_STYLE_COUNT ? "arcade" : "classic";
        enum bot_style style = (enum bot_style)(i % BOT_STYLE_COUNT);
        struct verdict verdict =
            judge(sandbox_text("%s%s", rules, style == BOT_RECKLESS ? ", reckless" : ""),
                  (struct batch){&s->content, &s->atlas, NULL, scenario_setup(s, rules, 1), style,
                                 .games = OTHER_GAMES});

        verdict_free(&verdict);
    }
    scenario_free(s);
}

static void test_the_last_floor_is_the_same_however_it_was_reached(void **state)
{
    (void)state;
    for (uint64_t seed = 100; seed < 120; seed++)
        autoplay_check_last_floor(seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_quest_is_as_hard_in_any_repo_as_in_none),
        cmocka_unit_test(test_the_reckless_rarely_win),
        cmocka_unit_test(test_no_talent_takes_the_win_rate_out_of_range),
        cmocka_unit_test(test_arcade_and_classic_games_end),
        cmocka_unit_test(test_the_last_floor_is_the_same_however_it_was_reached),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
