/* The ranges that docs/balance.md promises, held over thousands of games. */
#include <string.h>

#include "app/run/batch.h"
#include "repo/repo.h"
#include "store/content/pet_content_file.h"
#include "support/game/autoplay.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum {
    GAMES = 1000,
    TALENT_GAMES = 500,
    OTHER_GAMES = 200,
    SCRIPT_GAMES = 100,
    SCRIPT_ROUNDS = 300,
    FILES = 20,
    FUNCTIONS = 500
};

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
    print_message("%-18s %4d games, %4.1f%% won, in %d turns and %d kills\n", title, verdict.games,
                  100.0 * verdict.wins / verdict.games, verdict.won_turns_median,
                  verdict.won_kills_median);
    assert_int_equal(verdict.games, batch.games);
    assert_int_equal(verdict.stuck, 0);
    return verdict;
}

static int count_wins(const char *title, struct batch batch)
{
    struct verdict verdict = judge(title, batch);
    int wins = verdict.wins;

    verdict_free(&verdict);
    return wins;
}

/* Even they mostly see the second floor, so a newcomer should. */
static void check_reckless(struct batch batch)
{
    batch.style = BOT_RECKLESS;

    struct verdict verdict = judge("  reckless", batch);
    assert_true(verdict.wins < verdict.games * 5 / 100);
    assert_true(verdict.deaths_by_floor.items[0] <= verdict.games / 3);
    verdict_free(&verdict);
}

/* Returns the wins. */
static int check_balance(const char *title, struct batch batch)
{
    struct verdict verdict = judge(title, batch);

    assert_true(verdict.wins_by_role.count >= 4);
    for (int i = 0; i < verdict.wins_by_role.count; i++) {
        struct role_count role = verdict.wins_by_role.items[i];

        assert_in_range(100 * role.wins, 25 * role.games, 50 * role.games);
    }
    assert_in_range(verdict.won_turns_median, 1200, 1900);
    assert_in_range(verdict.won_kills_median, 1, 69);
    assert_in_range(verdict.first_floor_turns_median, 1, 349);
    assert_true(5 * verdict.terrain_kills >= verdict.kills);
    assert_int_equal(verdict.deaths_by_floor.count, 5);
    for (int i = 0; i < verdict.deaths_by_floor.count; i++)
        assert_in_range(verdict.deaths_by_floor.items[i], 0, verdict.deaths * 40 / 100);
    assert_in_range(verdict.deaths_by_cause.items[0].count, 1, verdict.deaths / 4);
    verdict_free(&verdict);
    check_reckless(batch);
    batch.style = BOT_BLIND;
    assert_true(3 * count_wins("  blind", batch) <= 2 * verdict.wins);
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
            assert_in_range(abs(wins[i] - wins[j]), 0, GAMES * 12 / 100);
    scenario_free(s);
}

static void test_each_difficulty_is_harder_and_the_last_can_be_won(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct batch batch = quest_batch(s);
    int easier = GAMES;

    (void)state;
    for (; batch.setup.difficulty <= 4; batch.setup.difficulty++) {
        int wins = count_wins(sandbox_text("difficulty %d", batch.setup.difficulty), batch);

        assert_in_range(wins, 1, easier - 1);
        easier = wins;
    }
    scenario_free(s);
}

static void test_arcade_is_not_won_by_explore_fight_and_stairs_alone(void **state)
{
    struct buffer keys = {0};
    int wins = 0, deaths = 0;

    (void)state;
    for (int i = 0; i < SCRIPT_ROUNDS; i++)
        buffer_printf(&keys, "o<Tab><Tab><Tab>>");
    for (int seed = 1; seed <= SCRIPT_GAMES; seed++) {
        struct printout run = program_run("--no-repo", "--rules=arcade", "--json", "--seed",
                                          sandbox_text("%d", seed), "--keys", buffer_text(&keys));

        wins += strcmp(program_field(run.out, "outcome"), "won") == 0;
        deaths += strcmp(program_field(run.out, "outcome"), "dead") == 0;
    }
    print_message("arcade by script: %d won and %d lost of %d\n", wins, deaths, SCRIPT_GAMES);
    assert_true(2 * wins < SCRIPT_GAMES);
    /* The keys refuse when death is near, so some games stall. Most must end all the same. */
    assert_true(2 * (wins + deaths) > SCRIPT_GAMES);
    buffer_free(&keys);
}

static void test_no_talent_takes_the_win_rate_out_of_range(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct pet_content pet_content;
    struct error error;

    (void)state;
    assert_true(pet_content_load(&pet_content, NULL, 0, &error));
    for (int i = 0; i < 2 * pet_content.species.count; i++) {
        const struct species *species = &pet_content.species.items[i / 2];
        const char *talent = i % 2 ? species->neglected_talent : species->talent;
        struct batch batch = quest_batch(s);

        batch.games = TALENT_GAMES;
        batch.setup.talent = scenario_def(s, DEF_STATUS, talent);

        assert_in_range(count_wins(talent, batch), TALENT_GAMES / 4, TALENT_GAMES / 2);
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

        count_wins(sandbox_text("%s, style %d", rules, style),
                   (struct batch){&s->content, &s->atlas, NULL, scenario_setup(s, rules, 1), style,
                                  .games = OTHER_GAMES});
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
        cmocka_unit_test(test_each_difficulty_is_harder_and_the_last_can_be_won),
        cmocka_unit_test(test_arcade_is_not_won_by_explore_fight_and_stairs_alone),
        cmocka_unit_test(test_no_talent_takes_the_win_rate_out_of_range),
        cmocka_unit_test(test_arcade_and_classic_games_end),
        cmocka_unit_test(test_the_last_floor_is_the_same_however_it_was_reached),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
