/* Which of the last command's events the player perceived, with their parties named. */
#include <string.h>

#include "base/text.h"
#include "parts.h"

static const char *const EVENT_NAMES[EVENT_KIND_COUNT] = {
    "arrived",       "acted",       "moved",      "teleported", "opened",  "dug",      "spawned",
    "woke",          "shot",        "burst",      "missed",     "hit",     "critical", "damaged",
    "felled",        "died",        "healed",     "mana",       "gold",    "fed",      "grew",
    "status_gained", "status_lost", "expired",    "picked_up",  "dropped", "equipped", "unequipped",
    "used",          "cast",        "wound_up",   "improved",   "learned", "leveled",  "revealed",
    "noticed",       "sprung",      "worshipped", "prayed",     "favor",   "bought",   "sold",
    "stole",         "angered",     "ordered",    "said",       "cheated", "overrun",  "won",
    "fell",          "unbarred",    "changed",    "threw",      "became",  "phase",    "wave",
    "fixed",         "respawned",
};

static bool is_told(const struct stage *stage, const struct event *event)
{
    switch (event->kind) {
    case EVENT_ACTED:
    case EVENT_MOVED:
    case EVENT_FELLED:
    case EVENT_EXPIRED:
    case EVENT_PHASE:
        return false;
    case EVENT_WOKE:
        return event->source_was.seen && stage->rules->asleep > 0;
    case EVENT_TELEPORTED:
        return event->source_was.seen;
    case EVENT_DAMAGED:
    case EVENT_STATUS_GAINED:
        /* The player's poison and fire work on out of sight, and must not track their victims. */
        return event->seen && (event->target_was.seen || stage_is_lit(stage, event->at));
    case EVENT_SPAWNED:
        return event->seen && event->target_was.seen;
    case EVENT_DIED:
        if (event->what >= stage->content->first_terrain && event > stage->events &&
            event[-1].kind == EVENT_FELL)
            return false; /* that has been told */
        return event->seen || event->target_was.side == SIDE_PLAYER;
    default:
        return event->seen;
    }
}

static struct party party_of(struct viewer *viewer, entity e, struct mention mention)
{
    struct party party = {mention.def ? e : 0, "", .side = mention.side};

    party.is_player = mention.def && e == viewer->stage->world.run.player;
    if (party.is_player || (mention.def && !mention.seen && mention.side != SIDE_PLAYER)) {
        party.name = party.is_player ? "you" : "something";
        party.is_proper = true;
    } else if (mention.def) {
        party.name = label_creature_name(viewer, mention.def, &party.is_proper);
    }
    return party;
}

static const char *fill_in(struct viewer *viewer, const char *says, const struct report *report)
{
    struct buffer out = {0};

    while (*says) {
        bool is_self = text_starts_with(says, "{self}");
        const struct party *party = is_self ? &report->source : &report->target;

        if (!is_self && !text_starts_with(says, "{other}")) {
            buffer_add(&out, says++, 1);
            continue;
        }
        buffer_printf(&out, "%s%s",
                      party->is_proper ? ""
                      : out.size == 0  ? "The "
                                       : "the ",
                      party->name);
        says = strchr(says, '}') + 1;
    }

    const char *text = arena_text(&viewer->arena, buffer_text(&out));
    buffer_free(&out);
    return text;
}

static struct report report_of(struct viewer *viewer, const struct event *event)
{
    const struct stage *stage = viewer->stage;
    const struct def *what = content_def(stage->content, event->what);
    struct report report = {
        .kind = event->kind,
        .source = party_of(viewer, event->source, event->source_was),
        .target = party_of(viewer, event->target, event->target_was),
        .what = world_exists(&stage->world, event->item) ? label_of(viewer, event->item).name
                                                         : what->name,
        .says = "",
        .from = event->from,
        .at = event->at,
        .amount = event->amount,
        .color = (event->what ? what : content_def(stage->content, event->source_was.def))->color,
        .harmful = what->kind == DEF_STATUS && what->lasting.harmful,
        .adjective = what->kind == DEF_STATUS && what->lasting.is_adjective,
    };

    if (event->kind == EVENT_TELEPORTED && !stage_is_lit(stage, event->at))
        report.at = event->from;
    if (event->says)
        report.says = fill_in(viewer, event->says, &report);
    return report;
}

static const char *trace_of(struct viewer *viewer, const struct event *event)
{
    const struct content *content = viewer->stage->content;
    const struct def *parties[] = {content_def(content, event->source_was.def),
                                   content_def(content, event->target_was.def),
                                   content_def(content, event->what)};

    return arena_printf(&viewer->arena, "%s %s%s%s%s%s %d at %d,%d", EVENT_NAMES[event->kind],
                        parties[0]->name, parties[1]->id ? " > " : "", parties[1]->name,
                        parties[2]->id ? " with " : "", parties[2]->name, event->amount,
                        event->at.x, event->at.y);
}

void view_add_reports(struct viewer *viewer)
{
    const struct stage *stage = viewer->stage;

    for (int i = 0; i < stage->event_count; i++) {
        const struct event *event = &stage->events[i];

        if (is_told(stage, event)) {
            struct report report = report_of(viewer, event);

            SHELVE(viewer, SHELF_REPORTS, viewer->view.reports, report);
        }
        if (stage->world.setup.wizard && event->kind != EVENT_ACTED) {
            const char *line = trace_of(viewer, event);

            SHELVE(viewer, SHELF_TRACE, viewer->view.trace, line);
        }
    }
}
