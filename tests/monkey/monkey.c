/* The monkey's sittings: which command lines it plays, and what must be true after each. */
#include "monkey.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/commands/subcommands.h"
#include "base/field.h"
#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { ROUNDS_PER_HOME = 3 };

/* A small quest, so that a few keys get through a floor. */
static const char MOD[] = "rulesets:\n"
                          "  - {name: tiny, like: quest, floors: 3, threat: [20],\n"
                          "     map: {width: 40, height: 20, depth: 2}}\n";

static const char *make_repo(void)
{
    const char *repo = sandbox_repo();

    sandbox_write(repo, "a.c", sandbox_text("%s/* TODO: mend */\n", sandbox_code("a", 14)));
    sandbox_write(repo, "\u6f22.py",
                  "def \u6f22\u5b57():\n\treturn 'e\u0301 \033[41m'  # FIXME \U0001f469\n");
    sandbox_commit(repo);
    return repo;
}

/* A branch that changes two files, stopped in a merge that conflicts. */
static const char *make_review(void)
{
    const char *repo = make_repo();

    sandbox_git(repo, "checkout", "-q", "-b", "side");
    sandbox_write(repo, "a.c", sandbox_code("theirs", 3));
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "-b", "ours", "main");
    sandbox_write(repo, "a.c", sandbox_text("%s/* FIXME: new */\n", sandbox_code("a", 20)));
    sandbox_write(repo, "\u6f22.py", "def \u6f22():\n\tpass\n");
    sandbox_commit(repo);
    sandbox_run_git(repo, WORDS("merge", "-q", "side"), 1);
    return repo;
}

/* Each sitting is a process, as it is for a player: the game's way out cannot be taken twice. */
static void sit(enum status (*run)(const struct options *), const char *const *words, int keys)
{
    struct monkey *after =
        mmap(NULL, sizeof *after, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    struct options options;
    struct error error;
    int status = -1;

    assert_true(after != MAP_FAILED);
    if (!options_parse(&options, words_count(words), words, &error))
        fail_msg("%s", error.message);
    monkey.keys_left = keys;
    fflush(NULL);

    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        assert_non_null(freopen("/dev/null", "w", stdout)); /* for the lines to share */
        status = run(&options);
        process_shutdown();
        *after = monkey;
        exit(status);
    }
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    if (status != 0)
        fail_msg("the sitting that began at key %ld failed", monkey.keys);
    monkey = *after;
    munmap(after, sizeof *after);
}

static void play_round(const char *repo, const char *mod, const char *rules, int keys)
{
    static const char *const FLAGS[] = {"--wizard", "--wizard",   "--private",
                                        "--merge",  "--nummon=0", "--quality=low"};
    const char *flag = FLAGS[rng_below(&monkey.rng, COUNT_OF(FLAGS))];
    const char *seed = sandbox_text("--seed=%d", rng_below(&monkey.rng, 1000000));
    const char *replay = sandbox_text("%s/replay", getenv("HOME"));

    sit(play_main,
        WORDS("-C", repo, "--rules", rules, seed, flag, "--record", replay, "--mod", mod), keys);
    assert_int_equal(runs_verify(replay), -1);
    sit(replay_main, WORDS("replay", replay), keys / 8);
    sit(play_main, WORDS("-C", repo), keys / 2);
}

static void walk_review(const char *repo, int keys)
{
    const char *replay = sandbox_text("%s/replay", getenv("HOME"));

    sit(play_main, WORDS("-C", repo, "--diff=main", "--merge", "--record", replay), keys);
    assert_int_equal(runs_verify(replay), -1);
}

void monkey_play(uint64_t seed, long keys, int keys_per_sitting)
{
    const char *repo = make_repo(), *review = make_review();
    const char *mod = sandbox_write(sandbox_folder(), "tiny.yaml", MOD);

    monkey.rng = rng_stream(seed, "monkey", 0);
    setenv("VISUAL", "true", 1);
    for (int round = 0; monkey.keys < keys; round++) {
        if (round % ROUNDS_PER_HOME == 0)
            program_new_home();
        EACH_RULESET(rules)
        play_round(repo, mod, rules->name, keys_per_sitting);
        play_round(repo, mod, "tiny", keys_per_sitting);
        walk_review(review, keys_per_sitting / 2);
        sit(pet_main, WORDS("pet", "--watch", "--offline", "-C", repo), keys_per_sitting / 8);
    }
    print_message("%ld keys (%ld over code), %ld clicks, %ld resizes, %ld frames\n", monkey.keys,
                  monkey.keys_over_code, monkey.clicks, monkey.resizes, monkey.frames);
    assert_true(monkey.keys_over_code > monkey.keys / 4);
}
