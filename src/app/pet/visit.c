#include "app/pet/visit.h"

#include <string.h>

#include "app/pet/checkin.h"
#include "repo/git/git.h"
#include "store/content/pet_content_file.h"
#include "store/state/pet_file.h"
#include "sys/clock.h"
#include "sys/paths.h"

enum status pet_visit_load_content(struct pet_visit *visit)
{
    const struct mods *mods = &visit->context.mods;
    enum status status = context_read_mods(&visit->context);
    struct problems problems = {0};
    struct error error;

    if (status == STATUS_OK &&
        !pet_content_load(&visit->pet_content, mods->files, mods->count, &problems)) {
        problems_summarize(&problems, &error);
        status = output_failure(&error);
    }
    problems_free(&problems);
    return status;
}

struct portrait pet_visit_portrait(const struct pet_visit *visit)
{
    struct portrait portrait;

    portrait_take(&portrait, &visit->pet_content, &visit->pet, clock_wall_seconds(),
                  visit->context.options->given[OPTION_PRIVATE]);
    return portrait;
}

static bool read_stored(struct pet *pet, struct arena *arena, const char *folder)
{
    struct error error;

    return pet_file_read(path_state_dir(arena, folder), pet, &error) == PET_FILE_LOADED;
}

bool pet_visit_find_stored(struct pet_visit *visit, const char *folder)
{
    struct arena *arena = &visit->context.arena;
    struct pet *pet = &visit->pet;
    const char *top = git_guess_top(arena, folder);

    if (top && read_stored(pet, arena, top))
        return true;
    while (!read_stored(pet, arena, folder)) {
        if (strcmp(folder, top ? top : "/") == 0)
            return false;
        folder = path_parent(arena, folder);
    }
    return true;
}

static void tell_of_repo(const struct repo *repo)
{
    if (repo->notice)
        output_notice("%s", repo->notice);
    else if (repo->kind == REPO_FOLDER)
        output_notice("this is not a git repository, so the pet has little to live on");
}

enum status pet_visit_check_in(struct pet_visit *visit)
{
    const struct options *options = visit->context.options;
    struct checkin_wishes wishes = {
        .may_ask_ci = !options->given[OPTION_OFFLINE],
        .awards_trophies = true,
        .takes_baseline = options->given[OPTION_BASELINE],
        .name = options->value[OPTION_NAME],
    };
    struct checkin_result result;

    tell_of_repo(&visit->context.repo);
    checkin_finish(checkin_start(&visit->pet_content, &visit->context.repo, wishes), &result);
    visit->pet = result.pet;
    if (result.notice.message[0])
        output_notice("%s", result.notice.message);
    if (*result.pet.signals.coverage.bad_report)
        output_notice(
            "%s is broken or empty, so coverage is unknown; have the tests write it again",
            result.pet.signals.coverage.bad_report);
    if (wishes.takes_baseline && !markers_are_known(&result.pet.signals.markers)) {
        output_notice("no baseline was taken: markers can be counted only in a git work tree");
        return STATUS_FAILED;
    }
    return result.is_stored || !(wishes.name || wishes.takes_baseline) ? STATUS_OK : STATUS_FAILED;
}

void pet_visit_close(struct pet_visit *visit)
{
    arena_free(&visit->pet_content.arena);
    context_close(&visit->context);
}
