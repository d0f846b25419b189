#include "pet_escort.h"

#include "store/menagerie_file.h"
#include "sys/clock.h"
#include "ui/lookup.h"

enum { FIRST_REMARK_TURN = 40, TURNS_BETWEEN_REMARKS = 300 };

static bool load_menagerie(struct menagerie *menagerie, const struct mods *mods,
                           struct error *error)
{
    struct problems problems = {0};
    bool is_loaded = menagerie_load(menagerie, mods->files, mods->count, &problems);

    if (!is_loaded)
        problems_summarize(&problems, error);
    problems_free(&problems);
    return is_loaded;
}

bool escort_accepts(const struct mods *mods, struct error *error)
{
    struct menagerie menagerie;
    bool is_loaded = load_menagerie(&menagerie, mods, error);

    arena_free(&menagerie.arena);
    return is_loaded;
}

/* A mod's broken pet is no reason not to play. */
void escort_take_mods(struct escort *escort, const struct mods *mods)
{
    struct error error;

    arena_free(&escort->menagerie.arena);
    if (load_menagerie(&escort->menagerie, mods, &error))
        return;
    error_set(&escort->mistake, "The mods' pets are left out: %s", error.message);
    load_menagerie(&escort->menagerie, &(struct mods){0}, &error);
}

void escort_meet(struct escort *escort, const struct context *context, bool is_personal)
{
    if (escort->has_met)
        return;
    escort->has_met = true;
    escort->is_personal = is_personal && context->repo.root;
    escort->next_remark_turn = FIRST_REMARK_TURN;
    escort_take_mods(escort, &context->mods);
    if (escort->is_personal) {
        checkin_peek(&escort->pet, &escort->menagerie, &context->repo);
    } else {
        const struct species *first = escort->menagerie.species.items;

        pet_lay(&escort->pet, first->name, first->names.count ? *first->names.items : first->name,
                0);
    }
}

static int64_t now_for(const struct escort *escort)
{
    return escort->is_personal ? clock_wall_seconds() : 0;
}

const char *escort_talent(const struct escort *escort)
{
    const char *talent = menagerie_talent(&escort->menagerie, &escort->pet, now_for(escort));

    return escort->is_personal && *talent ? talent : NULL;
}

void escort_dress(const struct escort *escort, struct viewpoint *viewpoint)
{
    if (!escort->is_personal)
        return;
    viewpoint->companion_name = escort->pet.name;
    viewpoint->companion_glyph = menagerie_species(&escort->menagerie, &escort->pet)->token;
}

void escort_portray(const struct escort *escort, bool is_private, struct portrait *portrait)
{
    portrait_take(portrait, &escort->menagerie, &escort->pet, now_for(escort), is_private);
}

bool escort_tend(struct escort *escort, const struct repo *repo, struct error *notice)
{
    bool is_in_git = repo->kind == REPO_WORK_TREE || repo->kind == REPO_BARE;
    struct checkin_result result;

    *notice = escort->mistake;
    escort->mistake.message[0] = '\0';
    if (!escort->is_tended && escort->is_personal && is_in_git)
        escort->checkin = checkin_start(&escort->menagerie, repo, (struct checkin_wishes){0});
    escort->is_tended = true;
    if (!escort->checkin || !checkin_is_done(escort->checkin))
        return false;
    checkin_finish(escort->checkin, &result);
    escort->checkin = NULL;
    escort->pet = result.pet;

    /* That nothing can be stored is news that the run's own saving brings. */
    if (result.is_stored && result.notice.message[0])
        *notice = result.notice;
    return true;
}

const char *escort_remark(struct escort *escort, const struct view *view)
{
    int next = view->turn + TURNS_BETWEEN_REMARKS;

    /* Another run may have begun, at an earlier turn. */
    escort->next_remark_turn = min_int(escort->next_remark_turn, next);
    if (!escort->is_personal || escort->checkin || !view->has_companion ||
        view->turn < escort->next_remark_turn || nearest_foe(view) ||
        view->outcome != OUTCOME_PLAYING)
        return NULL;
    escort->next_remark_turn = next;
    return menagerie_line(&escort->menagerie, &escort->pet, now_for(escort), escort->remarks++);
}

int escort_patience(const struct escort *escort)
{
    return escort->checkin ? CHECKIN_POLL_MS : UI_FOREVER;
}

void escort_close(struct escort *escort)
{
    checkin_abandon(escort->checkin);
    arena_free(&escort->menagerie.arena);
    *escort = (struct escort){0};
}
