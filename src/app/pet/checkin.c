#include "app/pet/checkin.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "app/run/graves.h"
#include "repo/git/locate.h"
#include "repo/git/reflog.h"
#include "repo/health/health.h"
#include "store/state/pet_file.h"
#include "store/state/trophies.h"
#include "sys/clock.h"
#include "sys/heap.h"
#include "sys/process.h"
#include "sys/task.h"

enum { GRACE_MS = 50 };

struct checkin {
    struct task task;
    atomic_bool is_done;
    struct repo repo; /* a copy, of only what repo_locate gives */
    struct checkin_wishes wishes;
    struct checkin_result result; /* its pet starts as the repo's egg */
};

/* Every clone of one origin has the same species. */
static void lay_egg(struct pet *pet, const struct pet_content *pet_content, const struct repo *repo)
{
    const char *identity = repo->survey.identity;
    const char *key = identity && *identity ? identity : repo->root;

    pet_content_lay(pet_content, pet, key ? key : "", clock_wall_seconds());
}

void checkin_catch_up(struct pet *pet, const char *root)
{
    struct arena arena = {0};
    const char *git_dir = locate_guess(&arena, root).git_dir;

    pet_catch_up(pet, *git_dir ? reflog_last_commit(git_dir, pet->checked_at) : SIGNAL_UNKNOWN,
                 clock_wall_seconds());
    arena_free(&arena);
}

bool checkin_peek(struct pet *pet, const struct pet_content *pet_content, const struct repo *repo)
{
    struct error error;

    lay_egg(pet, pet_content, repo);
    if (pet_file_read(repo->state_dir, pet, &error) != PET_FILE_LOADED)
        return false;
    checkin_catch_up(pet, repo->root);
    return true;
}

static struct signals collect(const struct checkin *checkin)
{
    const struct repo *repo = &checkin->repo;
    struct pet last = checkin->result.pet;
    struct error error;

    pet_file_read(repo->state_dir, &last, &error);
    return health_collect(&(struct health_request){
        .root = repo->root,
        .is_bare = repo->kind == REPO_BARE,
        .skips_git = repo->kind == REPO_UNREADABLE,
        .identity = repo->survey.identity ? repo->survey.identity : "",
        .now = clock_wall_seconds(),
        .may_ask_ci = checkin->wishes.may_ask_ci,
        .last_ci = last.signals.ci,
        .baseline = last.has_baseline ? last.baseline : NULL,
    });
}

static int count_trophies(const struct checkin *checkin)
{
    struct marker_memory memory;
    struct error error;

    if (checkin->wishes.awards_trophies)
        graves_award(&checkin->repo);
    marker_memory_read(checkin->repo.state_dir, &memory, &error);

    int count = memory.trophy_count;
    marker_memory_free(&memory);
    return count;
}

/* Takes the lock and the stored pet, if there is one. False if the file must not be written. */
static bool take_stored(const char *state_dir, struct file_lock *lock,
                        struct checkin_result *result)
{
    struct error error;
    bool is_locked = pet_file_lock(state_dir, lock, &result->notice);
    enum pet_file_state state = pet_file_read(state_dir, &result->pet, &error);

    if (state == PET_FILE_OFF_LIMITS) {
        result->notice = error;
        return false;
    }
    return is_locked &&
           (state != PET_FILE_DAMAGED || pet_file_set_aside(state_dir, &result->notice));
}

/* The slow part comes before the lock, and the file is read again under it. */
static void check_in(void *context)
{
    struct checkin *checkin = context;
    struct checkin_result *result = &checkin->result;
    const char *state_dir = checkin->repo.state_dir;
    struct signals signals = collect(checkin);
    int trophies = count_trophies(checkin);
    struct file_lock lock = {0};
    bool may_write = !process_is_shut_down() && take_stored(state_dir, &lock, result);
    int64_t now = clock_wall_seconds();

    if (checkin->wishes.name)
        pet_rename(&result->pet, checkin->wishes.name);
    if (checkin->wishes.takes_baseline)
        pet_accept_baseline(&result->pet, &signals.markers);
    pet_count_trophies(&result->pet, trophies, now);
    pet_advance(&result->pet, &signals, now);

    result->is_stored = may_write && pet_file_write(state_dir, &result->pet, &result->notice);
    if (!result->is_stored)
        error_set(&result->notice, "the pet was not saved: %s", result->notice.message);
    file_unlock(&lock);
    heap_trim();
    checkin->is_done = true;
}

struct checkin *checkin_start(const struct pet_content *pet_content, const struct repo *repo,
                              struct checkin_wishes wishes)
{
    struct checkin *checkin = memory_new(1, sizeof *checkin);
    struct repo *copy = &checkin->repo;

    copy->kind = repo->kind;
    copy->root = arena_text_or_null(&copy->arena, repo->root);
    copy->state_dir = arena_text_or_null(&copy->arena, repo->state_dir);
    copy->survey.head = arena_text_or_null(&copy->arena, repo->survey.head);
    copy->survey.identity = arena_text_or_null(&copy->arena, repo->survey.identity);
    checkin->wishes = wishes;
    lay_egg(&checkin->result.pet, pet_content, repo);
    task_start(&checkin->task, check_in, checkin);
    return checkin;
}

bool checkin_is_done(const struct checkin *checkin)
{
    return checkin->is_done;
}

void checkin_finish(struct checkin *checkin, struct checkin_result *result)
{
    task_finish(&checkin->task);
    *result = checkin->result;
    repo_close(&checkin->repo);
    free(checkin);
}

void checkin_abandon(struct checkin *checkin)
{
    struct checkin_result unwanted;

    if (!checkin)
        return;
    process_shutdown();
    for (int waited = 0; waited < GRACE_MS && !checkin->is_done; waited++)
        nanosleep(&(struct timespec){.tv_nsec = NS_PER_MS}, NULL);
    if (checkin->is_done)
        checkin_finish(checkin, &unwanted);
}
