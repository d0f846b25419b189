/* Reports in words. */
#include <string.h>

#include "base/memory.h"
#include "ui/words/wording.h"

/*
 * In a template, %s is the source, %t the target and %T its possessive, %w the thing, %n the
 * amount, %m the script's message and %x how often it happened. [a|b] is `a` after "you" and `b`
 * after anyone else: the verb agrees with whoever was named last.
 */
enum slant {
    SLANT_NONE,
    SLANT_HURTS, /* the target */
    SLANT_HELPS, /* the target */
    SLANT_GOOD,
    SLANT_ALERT,
};

struct phrase {
    const char *template; /* NULL for what goes without saying */
    enum slant slant;
};

static const struct phrase PHRASES[EVENT_KIND_COUNT] = {
    [EVENT_TELEPORTED] = {"%s blink[|s] away.", SLANT_NONE},
    [EVENT_SPAWNED] = {"%t appear[|s].", SLANT_NONE},
    [EVENT_WOKE] = {"%s notice[|s] %t.", SLANT_NONE},
    [EVENT_MISSED] = {"%s miss[|es] %t%x.", SLANT_NONE},
    [EVENT_HIT] = {"%s hit[|s] %t%x for %n.", SLANT_HURTS},
    [EVENT_CRITICAL] = {"%s crit[|s] %t%x for %n!", SLANT_HURTS},
    [EVENT_DAMAGED] = {"%t take[|s] %n from %w.", SLANT_HURTS},
    [EVENT_DIED] = {"%t die[|s].", SLANT_HURTS},
    [EVENT_HEALED] = {"%t heal[|s] %n.", SLANT_HELPS},
    [EVENT_MANA] = {"%t gain[|s] %n mana.", SLANT_HELPS},
    [EVENT_GOLD] = {"%t gain[|s] %n gold.", SLANT_HELPS},
    [EVENT_FED] = {"%t feel[|s] less hungry.", SLANT_HELPS},
    [EVENT_GREW] = {"%t grow[|s] by %n HP.", SLANT_HELPS},
    [EVENT_STATUS_GAINED] = {"%t gain[|s] %w.", SLANT_HELPS},
    [EVENT_STATUS_LOST] = {"%T %w ends.", SLANT_NONE},
    [EVENT_PICKED_UP] = {"%s pick[|s] up %w.", SLANT_NONE},
    [EVENT_DROPPED] = {"%s drop[|s] %w.", SLANT_NONE},
    [EVENT_EQUIPPED] = {"%s equip[|s] %w.", SLANT_NONE},
    [EVENT_UNEQUIPPED] = {"%s take[|s] off %w.", SLANT_NONE},
    [EVENT_USED] = {"%s use[|s] %w.", SLANT_NONE},
    [EVENT_CAST] = {"%s cast[|s] %w.", SLANT_NONE},
    [EVENT_WOUND_UP] = {"%s wind[|s] up %w!", SLANT_ALERT},
    [EVENT_IMPROVED] = {"%T %w glows.", SLANT_HELPS},
    [EVENT_LEARNED] = {"%t learn[|s] %w.", SLANT_HELPS},
    [EVENT_LEVELED] = {"%s reach[|es] level %n!", SLANT_ALERT},
    [EVENT_REVEALED] = {"%t know[|s] more of this floor.", SLANT_HELPS},
    [EVENT_NOTICED] = {"%s spot[|s] a trap: %w.", SLANT_ALERT},
    [EVENT_SPRUNG] = {"%s set[|s] off the %w!", SLANT_ALERT},
    [EVENT_WORSHIPPED] = {"%s now follow[|s] %w.", SLANT_GOOD},
    [EVENT_PRAYED] = {"%s pray[|s] to %w.", SLANT_NONE},
    [EVENT_FAVOR] = {"%w approves (+%n).", SLANT_GOOD},
    [EVENT_BOUGHT] = {"%s buy[|s] %w for %n gold.", SLANT_NONE},
    [EVENT_SOLD] = {"%s sell[|s] %w for %n gold.", SLANT_NONE},
    [EVENT_STOLE] = {"%s steal[|s] %w from %t!", SLANT_HURTS},
    [EVENT_ANGERED] = {"%s turn[|s] on %t!", SLANT_ALERT},
    [EVENT_SAID] = {"%m", SLANT_NONE},
    [EVENT_CHEATED] = {"Cheat accepted: you are invulnerable, and this run is unranked.",
                       SLANT_ALERT},
    [EVENT_OVERRUN] = {"The scripts of %w ran too long, and were stopped.", SLANT_ALERT},
    [EVENT_WON] = {"You win!", SLANT_GOOD},
    [EVENT_FELL] = {"%t fall[|s] into the %w!", SLANT_HURTS},
    [EVENT_UNBARRED] = {"%s get[|s] through the %w.", SLANT_GOOD},
    [EVENT_CHANGED] = {"The ground turns to %w.", SLANT_NONE},
    [EVENT_THREW] = {"%s throw[|s] %w.", SLANT_NONE},
    [EVENT_BECAME] = {"%s [are|is] now the %w.", SLANT_GOOD},
    [EVENT_RESPAWNED] = {"You fall, and wake at the floor's start. It costs %n points.",
                         SLANT_ALERT},
    [EVENT_WAVE] = {"The build has timed out: a %w is coming for you.", SLANT_ALERT},
    [EVENT_FIXED] = {"Fixed for real! %w is yours to collect.", SLANT_GOOD},
};

static const char *const ORDERS[ORDER_COUNT] = {
    "%t will follow %s.",
    "%t will stay.",
    "%t will attack.",
    "%t will fetch.",
};

static struct phrase phrase_for_death(const struct report *report)
{
    if (report->target.side == SIDE_PLAYER && !report->target.is_player)
        return (struct phrase){"%t is knocked out.", SLANT_HURTS};
    if (report->source.id && report->source.id != report->target.id)
        return (struct phrase){"%s kill[|s] %t.", SLANT_HURTS};
    return PHRASES[EVENT_DIED];
}

static struct phrase phrase_for_damage(const struct report *report)
{
    if (report->amount == 0)
        return (struct phrase){"%t [are|is] unharmed.", SLANT_NONE};
    return *report->what ? PHRASES[EVENT_DAMAGED] : (struct phrase){"%t take[|s] %n.", SLANT_HURTS};
}

static struct phrase phrase_for_status(const struct report *report)
{
    enum slant slant = report->harmful ? SLANT_HURTS : SLANT_HELPS;

    if (report->adjective)
        return (struct phrase){"%t [are|is] %w.", slant};
    return report->harmful ? (struct phrase){"%t suffer[|s] %w.", slant}
                           : PHRASES[EVENT_STATUS_GAINED];
}

/* Without this, a blow from a creature that is not in the next cell reads like a mistake. */
static bool was_shot(const struct view *view, const struct report *blow)
{
    return blow > view->reports.items && blow[-1].kind == EVENT_SHOT && !*blow[-1].what &&
           blow[-1].source.id == blow->source.id;
}

static struct phrase phrase_for_hit(const struct view *view, const struct report *report)
{
    bool is_shot = report->kind == EVENT_HIT && was_shot(view, report);

    if (report->amount == 0)
        return (struct phrase){is_shot ? "%s shoot[|s] %t%x, to no effect."
                                       : "%s hit[|s] %t%x, to no effect.",
                               SLANT_NONE};
    return is_shot ? (struct phrase){"%s shoot[|s] %t%x for %n.", SLANT_HURTS}
                   : PHRASES[report->kind];
}

/* A prayer that is answered uses favour up, which is no sign of displeasure. */
static struct phrase phrase_for_lost_favor(const struct view *view)
{
    for (int i = 0; i < view->reports.count; i++)
        if (view->reports.items[i].kind == EVENT_PRAYED)
            return (struct phrase){"That costs %n favour.", SLANT_NONE};
    return (struct phrase){"%w disapproves (-%n).", SLANT_ALERT};
}

static struct phrase phrase_for(const struct view *view, const struct report *report)
{
    struct phrase usual = PHRASES[report->kind];
    bool is_loss = report->amount < 0;

    switch (report->kind) {
    case EVENT_DIED:
        return phrase_for_death(report);
    case EVENT_DAMAGED:
        return phrase_for_damage(report);
    case EVENT_DUG:
        return (struct phrase){"%s break[|s] through.", SLANT_NONE};
    case EVENT_MANA:
        return is_loss ? (struct phrase){"%t lose[|s] %n mana.", SLANT_HURTS} : usual;
    case EVENT_GOLD:
        return is_loss ? (struct phrase){"%t lose[|s] %n gold.", SLANT_HURTS} : usual;
    case EVENT_FAVOR:
        return is_loss ? phrase_for_lost_favor(view) : usual;
    case EVENT_STATUS_GAINED:
        return phrase_for_status(report);
    case EVENT_STATUS_LOST:
        return report->adjective ? (struct phrase){"%t [are|is] no longer %w.", SLANT_NONE} : usual;
    case EVENT_HIT:
    case EVENT_CRITICAL:
        return phrase_for_hit(view, report);
    case EVENT_ORDERED:
        return (struct phrase){ORDERS[clamp_int(report->amount, 0, ORDER_COUNT - 1)], SLANT_NONE};
    default:
        return usual;
    }
}

static enum tone tone_of(const struct report *report, enum slant slant)
{
    bool is_ours = report->target.is_player || report->target.side == SIDE_PLAYER;

    switch (slant) {
    case SLANT_HURTS:
        return is_ours ? TONE_BAD : report->kind == EVENT_DIED ? TONE_GOOD : TONE_PLAIN;
    case SLANT_HELPS:
        return is_ours ? TONE_GOOD : TONE_PLAIN;
    case SLANT_GOOD:
        return TONE_GOOD;
    case SLANT_ALERT:
        return TONE_ALERT;
    default:
        return TONE_PLAIN;
    }
}

/* Reports that read as one sentence. */
struct fold {
    const struct report *report;
    struct phrase phrase;
    int count;
    int amount;
};

static bool is_unseen(const struct party *party)
{
    return !party->name || !*party->name || strcmp(party->name, "something") == 0;
}

static void add_party(struct buffer *out, const struct party *party, bool is_owner)
{
    if (party->is_player)
        buffer_add_text(out, is_owner ? "your" : "you");
    else
        buffer_printf(out, "%s%s%s", party->is_proper || is_unseen(party) ? "" : "the ",
                      is_unseen(party) ? "something" : party->name, is_owner ? "'s" : "");
}

static void add_field(struct buffer *out, const struct fold *fold, char field)
{
    const struct report *report = fold->report;

    if (field == 's' || field == 't' || field == 'T')
        add_party(out, field == 's' ? &report->source : &report->target, field == 'T');
    else if (field == 'w')
        buffer_add_text(out, *report->what ? report->what : "something");
    else if (field == 'n')
        buffer_printf(out, "%d", abs(fold->amount));
    else if (field == 'm')
        buffer_add_text(out, report->says);
    else if (fold->count == 2)
        buffer_add_text(out, " twice");
    else if (fold->count > 2)
        buffer_printf(out, " %d times", fold->count);
}

static bool opens_with(const struct buffer *sentence, const struct party *party)
{
    return party->is_proper && !party->is_player && !is_unseen(party) &&
           strncmp(buffer_text(sentence), party->name, strlen(party->name)) == 0;
}

/* A name is left as it is, since it may be a file's. */
static void capitalise(struct buffer *sentence, const struct report *report)
{
    if (sentence->size > 0 && sentence->bytes[0] >= 'a' && sentence->bytes[0] <= 'z' &&
        !opens_with(sentence, &report->source) && !opens_with(sentence, &report->target))
        sentence->bytes[0] += 'A' - 'a';
}

static void expand(struct buffer *out, const struct fold *fold)
{
    const char *template = fold->phrase.template;
    bool is_you = false;

    for (const char *c = template; *c; c++) {
        if (*c == '%') {
            add_field(out, fold, *++c);
            if (*c == 's' || *c == 't')
                is_you = (*c == 's' ? fold->report->source : fold->report->target).is_player;
        } else if (*c == '[') {
            const char *form = is_you ? c + 1 : strchr(c, '|') + 1;

            buffer_add(out, form, strcspn(form, "|]"));
            c = strchr(c, ']');
        } else {
            buffer_add(out, c, 1);
        }
    }
    if (fold->count > 1 && !strstr(template, "%x") && !strstr(template, "%n"))
        buffer_printf(out, " (x%d)", fold->count);
    capitalise(out, fold->report);
}

static bool same_text(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") == 0;
}

/* Amounts are summed, so they must have fallen on one creature; and a level is not a sum. */
static bool reads_alike(const struct fold *fold, const struct report *report, struct phrase phrase)
{
    const struct report *first = fold->report;

    return fold->phrase.template == phrase.template && report->kind != EVENT_LEVELED &&
           (first->target.id == report->target.id || !strstr(phrase.template, "%n")) &&
           same_text(first->source.name, report->source.name) &&
           same_text(first->target.name, report->target.name) &&
           same_text(first->what, report->what) &&
           (report->kind != EVENT_SAID || same_text(first->says, report->says));
}

/* Returns the new number of folds. */
static int fold_in(struct fold *folds, int count, const struct report *report, struct phrase phrase)
{
    if (!phrase.template)
        return count;
    for (int i = 0; i < count; i++) {
        if (reads_alike(&folds[i], report, phrase)) {
            folds[i].count++;
            folds[i].amount += report->amount;
            return count;
        }
    }
    folds[count] = (struct fold){report, phrase, 1, report->amount};
    return count + 1;
}

static bool began_this_turn(const struct view *view, const struct report *loss)
{
    for (const struct report *report = view->reports.items; report < loss; report++)
        if (report->kind == EVENT_STATUS_GAINED && report->target.id == loss->target.id &&
            same_text(report->what, loss->what))
            return true;
    return false;
}

/* Whether the player did something that they will want to hear the outcome of. */
static bool has_used_power(const struct view *view)
{
    for (int i = 0; i < view->reports.count; i++) {
        enum event_kind kind = view->reports.items[i].kind;

        if (view->reports.items[i].source.is_player &&
            (kind == EVENT_USED || kind == EVENT_CAST || kind == EVENT_THREW ||
             kind == EVENT_PRAYED))
            return true;
    }
    return false;
}

/* What auras and regeneration do for the player's side, turn after turn, would bury the fight. */
static bool is_routine(const struct view *view, const struct report *report)
{
    enum { TRICKLE = 2 };
    bool is_ally = report->target.side == SIDE_PLAYER && !report->target.is_player;

    switch (report->kind) {
    case EVENT_HEALED:
    case EVENT_MANA:
        return (is_ally || report->target.is_player) && report->amount > 0 &&
               report->amount <= TRICKLE && !has_used_power(view);
    case EVENT_STATUS_GAINED:
    case EVENT_STATUS_LOST:
        return is_ally && !report->harmful && !has_used_power(view);
    default:
        return false;
    }
}

/*
 * Where one blow always kills, its damage is not news. And a stun that is told as over in the same
 * breath reads as if it had not worked.
 */
static bool is_dull(const struct view *view, const struct report *report)
{
    if (is_routine(view, report))
        return true;
    if (report->kind == EVENT_STATUS_LOST)
        return began_this_turn(view, report);
    return !view_has_blows(view) && report->kind == EVENT_HIT && report->amount > 0;
}

void word_reports(const struct view *view, sentence_sink *sink, void *context)
{
    struct fold *folds = memory_new((size_t)view->reports.count + 1, sizeof *folds);
    struct buffer sentence = {0};
    int count = 0;

    for (int i = 0; i < view->reports.count; i++) {
        const struct report *report = &view->reports.items[i];

        if (!is_dull(view, report))
            count = fold_in(folds, count, report, phrase_for(view, report));
    }
    for (int i = 0; i < count; i++) {
        buffer_truncate(&sentence, 0);
        expand(&sentence, &folds[i]);
        sink(context, buffer_text(&sentence), tone_of(folds[i].report, folds[i].phrase.slant));
    }
    buffer_free(&sentence);
    free(folds);
}
