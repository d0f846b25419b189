#include "app/pet/visit.h"

#include <string.h>

#include "app/frontend/editor.h"
#include "app/pet/checkin.h"
#include "repo/git/git.h"
#include "repo/git/state_dir.h"
#include "store/content/pet_content_file.h"
#include "store/state/pet_file.h"
#include "sys/clock.h"
#include "sys/paths.h"

enum status pet_visit_load_content(struct pet_visit *visit)
{
    const struct mods *mods = &visit->context.mods;
    enum status status = context_read_mods(&visit->context);
    struct error error;

    if (status == STATUS_OK &&
        !pet_content_load(&visit->pet_content, mods->files, mods->count, &error))
        return output_failure(&error);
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
    struct location location = locate_guess(arena, folder);
    struct error error;

    if (pet_file_read(state_dir_peek(arena, &location), pet, &error) != PET_FILE_LOADED)
        return false;
    checkin_catch_up(pet, folder);
    return true;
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

static void tell_of_signals(const struct signals *signals, const struct options *options)
{
    const struct coverage *coverage = &signals->coverage;
    const char *refusal = signals->ci.refusal;
    bool is_private = options->given[OPTION_PRIVATE];

    if (*coverage->bad_report)
        output_notice("%s is broken or empty, so %s; have the tests write it again",
                      is_private ? "a coverage report" : coverage->bad_report,
                      coverage->total > 0 ? "an older report was read" : "coverage is unknown");
    if (*refusal && !options->given[OPTION_OFFLINE])
        output_notice("GitHub did not tell of CI (%.*s); %s",
                      (int)strcspn(refusal, is_private ? ":" : ""), refusal,
                      signals->ci.limited_until > clock_wall_seconds()
                          ? "it is left alone until its rate limit has passed"
                          : "check that the token may read this repository's Actions");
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
    state_dir_claim(&visit->context.repo);
    visit->pet = result.pet;
    if (result.notice.message[0])
        output_notice("%s", result.notice.message);
    tell_of_signals(&result.pet.signals, options);
    if (wishes.takes_baseline && !markers_are_known(&result.pet.signals.markers)) {
        output_notice("no baseline was taken: markers can be counted only in a git work tree");
        return STATUS_FAILED;
    }
    return result.is_stored || !(wishes.name || wishes.takes_baseline) ? STATUS_OK : STATUS_FAILED;
}

bool pet_edit_marker(struct context *context, const struct pet *pet, struct error *error)
{
    const struct chosen_marker *marker = &pet->signals.markers.worst;
    struct arena *arena = &context->arena;

    if (marker->line == 0)
        return error_set(error, "there is no marker to open in the project's own code");

    const char *file = repo_file_path(arena, context->repo.root, marker->path);
    if (!file)
        return error_set(error, "cannot open the marker: this work tree has no such file");

    const char *const *argv = editor_command(arena, editor_setting(), file, marker->line, error);
    return (argv && process_run_interactive(argv, error)) ||
           error_set(error, "%s; check $VISUAL and $EDITOR", error->message);
}

void pet_visit_close(struct pet_visit *visit)
{
    arena_free(&visit->pet_content.arena);
    context_close(&visit->context);
}
