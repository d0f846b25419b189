#include "content/content.h"

#include "base/hash.h"
#include "base/text.h"

const struct def *content_next(const struct content *content, def_id after, enum def_kind kind)
{
    for (def_id id = after + 1; id < content->count; id++)
        if (content->defs[id].kind == kind)
            return &content->defs[id];
    return NULL;
}

def_id content_find(const struct content *content, uint32_t kinds, const char *name)
{
    for (def_id id = 1; id < content->count; id++)
        if (kinds & BIT(content->defs[id].kind) && text_same_word(content->defs[id].name, name))
            return id;
    return 0;
}

void content_finish(struct content *content)
{
    content->defs[0] = (struct def){.name = "", .description = "", .epitaph = ""};
    for (def_id id = 1; id < content->count; id++) {
        struct def *def = &content->defs[id];

        def->id = id;
        def->name_hash = hash_text(def->kind, def->name);
        def->hooks = 0;
        for (int i = 0; i < def->scripts.count; i++)
            def->hooks |= BIT(def->scripts.items[i].on);
    }
}

void content_free(struct content *content)
{
    arena_free(&content->arena);
    *content = (struct content){0};
}
