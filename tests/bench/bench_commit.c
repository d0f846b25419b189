/* The first frame after a new commit, for a player who has met many markers and one who has not. */
#include <stdlib.h>
#include <string.h>

#include "measure.h"
#include "player.h"
#include "repo/repo.h"
#include "repo/source/text_file.h"
#include "store/state/trophies.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { ROUNDS = 11, COMMITS = 100, MET_AT_EACH = MARKERS_KEPT / COMMITS, SMALL_FILES = 100 };
enum visitor { NEWCOMER, VETERAN, VISITOR_COUNT };

/* Moves main on by a commit that rewrites one file, and returns it. No work tree is touched. */
static const char *add_commit(const char *repo, const char *path, const char *text)
{
    const char *folder = sandbox_folder();

    sandbox_write(folder, "stream",
                  sandbox_text("commit refs/heads/main\n"
                               "committer bench <bench@example.invalid> 1700000000 +0000\ndata 0\n"
                               "from refs/heads/main^0\nM 100644 inline %s\ndata %zu\n%s\n",
                               path, strlen(text), text));
    measure_run(
        WORDS("sh", "-c", "git -C \"$0\" fast-import --quiet <\"$1/stream\"", repo, folder));
    return sandbox_git(repo, "rev-parse", "HEAD");
}

/* Commits new markers to a file, and has them met at that commit. */
static void meet_new_markers(const struct repo *repo, const char *path, int first)
{
    const char *text = sandbox_git(repo->root, "show", sandbox_text("HEAD:%s", path));
    struct marker met[MET_AT_EACH];
    struct error error;

    for (int i = 0; i < MET_AT_EACH; i++) {
        met[i] = (struct marker){.kind = MARKER_TODO,
                                 .path = path,
                                 .line = source_count_lines(text, strlen(text)) + 1,
                                 .text = sandbox_text("check step %d", first + i)};
        text = sandbox_text("%s\n/* TODO %s */", text, met[i].text);
    }
    assert_true(markers_meet(repo->state_dir, met, MET_AT_EACH, add_commit(repo->root, path, text),
                             &error));
}

/* Leaves markers met in the files that floors are made of, and then a commit that is new. */
static void live_through(const char *directory)
{
    struct repo repo = {0};
    struct error error;

    assert_true(repo_open(&repo, &(struct repo_request){.directory = directory}, &error));
    for (int i = 0; i < COMMITS; i++)
        meet_new_markers(&repo, repo.survey.central[i % repo.survey.central_count].path,
                         i * MET_AT_EACH);
    add_commit(directory, "NEWS", "Nothing is fixed.\n");
    repo_close(&repo);
}

static void time_visits(const char *work, const char *repo)
{
    struct samples times[VISITOR_COUNT] = {0};
    const char *known = sandbox_folder();

    setenv("DUNGEON_STATE_DIR", known, 1);
    live_through(repo);
    for (int i = 0; i < ROUNDS * VISITOR_COUNT; i++) {
        const char *state_dir = sandbox_folder();

        if (i % VISITOR_COUNT == VETERAN)
            measure_run(WORDS("cp", "-R", sandbox_text("%s/.", known), state_dir));
        program_new_home();
        setenv("DUNGEON_STATE_DIR", state_dir, 1);

        struct player player = player_start_dungeon(repo, NULL);
        samples_add(&times[i % VISITOR_COUNT], player.start_ns);
        player_close(&player);
    }
    row_print((struct row){work, UNIT_NANOSECONDS, samples_median(&times[VETERAN]), "none met",
                           samples_median(&times[NEWCOMER]), .most_ratio = 1.2});
}

static const char *small_repo(void)
{
    const char *repo = sandbox_repo();

    for (int file = 0; file < SMALL_FILES; file++)
        sandbox_write(repo, sandbox_text("file%d.c", file),
                      sandbox_code(sandbox_text("step%d", file), 20));
    sandbox_commit(repo);
    return repo;
}

int main(void)
{
    const char *linux_clone = sandbox_folder();

    program_new_home();
    measure_run(WORDS("git", "clone", "-q", "--shared", "--bare", measure_repo(), linux_clone));
    time_visits("A new commit, 400 markers met at 100 others", linux_clone);
    time_visits("  in a repo of 100 small files", small_repo());
    return rows_status();
}
