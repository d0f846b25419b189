#include "world/setup.h"

#include <string.h>

#include "base/buffer.h"

bool setup_has_roles(const struct setup *setup, const struct content *content)
{
    int_list systems = content_def(content, setup->rules)->ruleset.systems[PHASE_FLOOR];

    for (int i = 0; i < systems.count; i++)
        if (strcmp(
                lexicon_word(&content->vocabulary->lexicons[PHASE_FLOOR], systems.items[i])->name,
                "roles") == 0)
            return true;
    return false;
}

bool setup_choose_role(struct setup *setup, const struct content *content, const char *name,
                       struct error *error)
{
    struct buffer names = {0};

    if (!setup_has_roles(setup, content))
        return error_set(error, "--role does not go with the rules of %s, which have no roles",
                         content_def(content, setup->rules)->name);
    setup->role = content_find(content, BIT(DEF_ROLE), name);
    if (setup->role)
        return true;
    EACH_DEF (role, content, DEF_ROLE)
        buffer_printf(&names, "%s%s", names.size ? ", " : "", role->name);
    error_set(error, "unknown --role '%.60s'; choose from %s", name, buffer_text(&names));
    buffer_free(&names);
    return false;
}
