#include "repo/conventions/debt_signs.h"

#include "data.h"

const struct debt_sign *debt_signs(struct arena *arena)
{
    struct node_pool pool = {0};
    const struct node *debt = node_get(conventions_read(&pool, "conventions"), "debt");
    struct node_list silenced = conventions_list(debt, "silenced");
    struct node_list skipped = conventions_list(debt, "skipped");
    struct debt_sign *signs = arena_new(arena, silenced.count + skipped.count + 1, sizeof *signs);

    for (int i = 0; i < silenced.count; i++)
        signs[i] = (struct debt_sign){arena_text(arena, silenced.items[i].text), DEBT_SILENCED};
    for (int i = 0; i < skipped.count; i++)
        signs[silenced.count + i] =
            (struct debt_sign){arena_text(arena, skipped.items[i].text), DEBT_SKIPPED};
    arena_free(&pool.arena);
    return signs;
}
