/* What things are called, and how they look. */
#include <string.h>

#include "parts.h"
#include "world/inventory.h"

static const char ITEM_GLYPHS[ITEM_KIND_COUNT] = {
    [ITEM_POTION] = '!', [ITEM_SCROLL] = '?', [ITEM_FOOD] = '%',
    [ITEM_WAND] = '/',   [ITEM_WEAPON] = ')', [ITEM_ARMOR] = '[',
    [ITEM_RING] = '=',   [ITEM_GOLD] = '$',   [ITEM_KEY] = '-',
};

struct label label_of_def(const struct def *def)
{
    struct label label = {0, def->id, def->name, def->token, def->color};

    if (def->kind == DEF_ITEM && !def->token)
        label.glyph = (uint32_t)ITEM_GLYPHS[def->item.kind];
    else if (!def->token)
        label.glyph = '*';
    return label;
}

static const char *name_after_file(struct viewer *viewer, const char *path, const struct def *def)
{
    const char *slash = strrchr(path, '/');

    return arena_printf(&viewer->arena, "%s the %s", slash ? slash + 1 : path, def->name);
}

const char *label_creature_name(struct viewer *viewer, def_id id, bool *is_proper)
{
    const struct stage *stage = viewer->stage;
    const struct def *def = content_def(stage->content, id);
    const char *hot_file = viewer->viewpoint.is_private ? NULL : stage->atlas->hot_file;

    *is_proper = true;
    if (id == stage->rules->companion && viewer->viewpoint.companion_name)
        return viewer->viewpoint.companion_name;
    if (def_has(def, TRAIT_BOSS) && hot_file && *hot_file)
        return name_after_file(viewer, hot_file, def);
    if (def->kind == DEF_MONSTER && def->monster.is_named_for_file &&
        !viewer->viewpoint.is_private && stage->atlas->floor_count > 0)
        return name_after_file(viewer, stage->atlas->floors[id % stage->atlas->floor_count].path,
                               def);
    *is_proper = id == stage->rules->companion;
    return def->name;
}

static const char *item_name(struct viewer *viewer, entity e)
{
    const struct stage *stage = viewer->stage;
    const char *name = stage_def(stage, e)->name;
    int enchantment = stage->world.item[slot(e)].enchantment;
    entity affix = inventory_first(stage, e, DEF_AFFIX);

    if (enchantment > 0)
        name = arena_printf(&viewer->arena, "+%d %s", enchantment, name);
    return affix ? arena_printf(&viewer->arena, "%s of %s", name, stage_def(stage, affix)->name)
                 : name;
}

/* Frames follow the turn and the cell, so that fire flickers with no state of its own. */
static void animate(struct label *label, const struct stage *stage, entity e)
{
    enum { CYCLE = 840 }; /* a multiple of every count of frames up to 8, so none skips */
    const struct lasting_def *def = &stage_def(stage, e)->lasting;

    if (!*def->frames && def->colors.count == 0)
        return;

    struct point at = world_where(&stage->world, e);
    int phase = stage->world.run.turn % CYCLE + at.x + 2 * at.y;
    int frame_count = (int)strlen(def->frames);

    if (frame_count > 0)
        label->glyph = (unsigned char)def->frames[phase % frame_count];
    if (def->colors.count > 0)
        label->color = (enum color)def->colors.items[(phase + at.y) % def->colors.count];
}

struct label label_of(struct viewer *viewer, entity e)
{
    const struct stage *stage = viewer->stage;
    const struct def *def = stage_def(stage, e);
    struct label label = label_of_def(def);
    bool is_proper = false;

    label.id = e;
    if (def->kind == DEF_MONSTER)
        label.name = label_creature_name(viewer, def->id, &is_proper);
    else if (def->kind == DEF_ITEM)
        label.name = item_name(viewer, e);
    else if (def->kind == DEF_FEATURE || def->kind == DEF_TRAP)
        animate(&label, stage, e);
    if (e == stage->world.run.companion && viewer->viewpoint.companion_glyph)
        label.glyph = viewer->viewpoint.companion_glyph;
    return label;
}

const struct marker *label_marker(const struct viewer *viewer, entity e)
{
    return viewer->viewpoint.is_private ? NULL : stage_marker(viewer->stage, e);
}
