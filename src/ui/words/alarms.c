/* What the player must hear of in good time: foes that could kill, low health, the build timer. */
#include "base/text.h"
#include "bridge/lookup.h"
#include "ui/words/wording.h"

enum tone word_threat(const struct view *view, const struct view_creature *creature,
                      struct buffer *out)
{
    if (!is_foe(creature) || !view_has_blows(view))
        return TONE_PLAIN;
    if (can_kill_soon(view, creature)) {
        buffer_printf(out, "can kill you in %d",
                      view_worst(view, creature) >= view->player.body.hp ? 1 : 2);
        return TONE_BAD;
    }
    if (creature->shielded)
        buffer_add_text(out, "cannot be hurt");
    else if (creature->notices_within == 0)
        buffer_add_text(out, "will not notice");
    else if (creature->notices_within > 0)
        buffer_printf(out, "notices you at %d", creature->notices_within);
    return TONE_HINT;
}

void word_alarms(struct alarms *alarms, const struct view *view, int low_health,
                 sentence_sink *sink, void *context)
{
    struct alarms now = {is_low(view, low_health), is_build_late(view)};
    struct buffer sentence = {0};

    if (now.is_low && !alarms->is_low && view->outcome == OUTCOME_PLAYING) {
        buffer_printf(&sentence, "LOW HEALTH: %d of %d.", view->player.body.hp,
                      view->player.body.max_hp);
        sink(context, sentence.bytes, TONE_BAD);
    }
    if (now.is_late && !alarms->is_late && !view->timed_out) {
        buffer_truncate(&sentence, 0);
        buffer_printf(&sentence, "The build times out in %d turn%s, and then things come looking.",
                      view->timer, text_plural(view->timer));
        sink(context, sentence.bytes, TONE_ALERT);
    }
    *alarms = now;
    buffer_free(&sentence);
}
