#include "app/pet/active_pet.h"

#include "bridge/lookup.h"
#include "store/content/pet_content_file.h"
#include "sys/clock.h"

enum { FIRST_REMARK_TURN = 40, TURNS_BETWEEN_REMARKS = 300 };

/* A check-in keeps every core busy in a big repo, so a run that is chosen at once opens first. */
enum { MENU_MS = 500 };

bool active_pet_accepts(const struct mods *mods, struct error *error)
{
    struct pet_content pet_content;
    bool is_loaded = pet_content_load(&pet_content, mods->files, mods->count, error);

    arena_free(&pet_content.arena);
    return is_loaded;
}

/* A mod's broken pet is no reason not to play. */
void active_pet_take_mods(struct active_pet *active_pet, const struct mods *mods)
{
    struct error error;

    arena_free(&active_pet->pet_content.arena);
    if (pet_content_load(&active_pet->pet_content, mods->files, mods->count, &error))
        return;
    error_set(&active_pet->mistake, "The mods' pets are left out: %s", error.message);
    pet_content_load(&active_pet->pet_content, NULL, 0, &error);
}

void active_pet_meet(struct active_pet *active_pet, const struct context *context, bool is_personal)
{
    if (active_pet->has_met)
        return;
    active_pet->has_met = true;
    active_pet->met_at_ms = clock_monotonic_ms();
    active_pet->is_personal = is_personal && context->repo.root;
    active_pet->next_remark_turn = FIRST_REMARK_TURN;
    active_pet_take_mods(active_pet, &context->mods);
    if (active_pet->is_personal) {
        checkin_peek(&active_pet->pet, &active_pet->pet_content, &context->repo);
    } else {
        const struct species *first = active_pet->pet_content.species.items;

        pet_lay(&active_pet->pet, first->name,
                first->names.count ? *first->names.items : first->name, 0);
    }
}

static int64_t now_for(const struct active_pet *active_pet)
{
    return active_pet->is_personal ? clock_wall_seconds() : 0;
}

const char *active_pet_talent(const struct active_pet *active_pet)
{
    const char *talent =
        pet_content_talent(&active_pet->pet_content, &active_pet->pet, now_for(active_pet));

    return active_pet->is_personal && *talent ? talent : NULL;
}

void active_pet_dress(const struct active_pet *active_pet, struct viewpoint *viewpoint)
{
    if (!active_pet->is_personal)
        return;
    viewpoint->companion_name = active_pet->pet.name;
    viewpoint->companion_glyph =
        pet_content_species(&active_pet->pet_content, &active_pet->pet)->token;
}

void active_pet_portray(const struct active_pet *active_pet, bool is_private,
                        struct portrait *portrait)
{
    portrait_take(portrait, &active_pet->pet_content, &active_pet->pet, now_for(active_pet),
                  is_private);
}

bool active_pet_tend(struct active_pet *active_pet, const struct repo *repo, bool is_in_menu,
                     struct error *notice)
{
    bool is_in_git = repo->kind == REPO_WORK_TREE || repo->kind == REPO_BARE;
    struct checkin_result result;

    *notice = active_pet->mistake;
    active_pet->mistake.message[0] = '\0';
    if (!active_pet->is_tended && is_in_menu &&
        clock_monotonic_ms() < active_pet->met_at_ms + MENU_MS)
        return false;
    if (!active_pet->is_tended && active_pet->is_personal && is_in_git)
        active_pet->checkin =
            checkin_start(&active_pet->pet_content, repo, (struct checkin_wishes){0});
    active_pet->is_tended = true;
    if (!active_pet->checkin || !checkin_is_done(active_pet->checkin))
        return false;
    checkin_finish(active_pet->checkin, &result);
    active_pet->checkin = NULL;
    active_pet->pet = result.pet;

    /* That nothing can be stored is news that the run's own saving brings. */
    if (result.is_stored && result.notice.message[0])
        *notice = result.notice;
    return true;
}

const char *active_pet_remark(struct active_pet *active_pet, const struct view *view)
{
    int next = view->turn + TURNS_BETWEEN_REMARKS;

    /* Another run may have begun, at an earlier turn. */
    active_pet->next_remark_turn = min_int(active_pet->next_remark_turn, next);
    if (!active_pet->is_personal || active_pet->checkin || !view->has_companion ||
        view->turn < active_pet->next_remark_turn || nearest_foe(view) ||
        view->outcome != OUTCOME_PLAYING)
        return NULL;
    active_pet->next_remark_turn = next;
    return pet_content_line(&active_pet->pet_content, &active_pet->pet, now_for(active_pet),
                            active_pet->remarks++);
}

int active_pet_patience(const struct active_pet *active_pet)
{
    return active_pet->checkin || !active_pet->is_tended ? CHECKIN_POLL_MS : UI_FOREVER;
}

void active_pet_close(struct active_pet *active_pet)
{
    checkin_abandon(active_pet->checkin);
    arena_free(&active_pet->pet_content.arena);
    *active_pet = (struct active_pet){0};
}
