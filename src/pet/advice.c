#include "pet/advice.h"

#include "base/text.h"

/* A long weekend is no reason to be told to commit. */
enum { WORK_MAY_WAIT = 4 * PET_DAY };

static void add_count(struct buffer *out, int64_t count, const char *one, const char *many)
{
    buffer_printf(out, "%lld %s", (long long)count, count == 1 ? one : many);
}

/* Rounded down, so that 100 means every line. */
static int percent_covered(struct coverage coverage)
{
    return (int)(INT64_C(100) * coverage.covered / max_int(coverage.total, 1));
}

static void explain_hunger(struct buffer *out, const struct pet *pet, int64_t now)
{
    int64_t since = now - pet->signals.git.committed_at;

    if (pet->signals.git.committed_at == SIGNAL_UNKNOWN) {
        buffer_add_text(out, "no commit seen");
        return;
    }
    buffer_add_text(out, "last commit ");
    if (since < -PET_HOUR)
        buffer_add_text(out, "in the future");
    else
        text_add_age(out, since);
}

static void explain_hygiene(struct buffer *out, const struct pet *pet)
{
    const struct marker_signals *markers = &pet->signals.markers;
    const char *sign = pet->has_baseline ? "+" : "";
    size_t start = out->size;

    if (!markers_are_known(markers)) {
        buffer_add_text(out, "markers not counted");
        return;
    }
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        int costly = markers->counts[kind] - pet->baseline[kind];

        if (costly > 0)
            buffer_printf(out, "%s%s%d %s", out->size > start ? ", " : "", sign, costly,
                          MARKER_WORDS[kind]);
    }
    if (out->size == start)
        buffer_add_text(out, pet->has_baseline ? "no new markers" : "no markers");
}

static void explain_social(struct buffer *out, const struct git_signals *git)
{
    if (git->stale_branches == SIGNAL_UNKNOWN)
        buffer_add_text(out, "branches not counted");
    else if (git->stale_branches == 0)
        buffer_add_text(out, "no stale branches");
    else
        add_count(out, git->stale_branches, "stale branch", "stale branches");
    if (git->ahead > 0)
        buffer_printf(out, ", %d unpushed", git->ahead);
}

static void explain_health(struct buffer *out, const struct signals *signals, bool is_private)
{
    if (signals->coverage.total > 0)
        buffer_printf(out, "%d%% covered", percent_covered(signals->coverage));
    else if (*signals->coverage.bad_report)
        buffer_printf(out, "%s is broken or empty",
                      is_private ? "the report" : signals->coverage.bad_report);
    else
        buffer_add_text(out, "no coverage report");
    if (*signals->coverage.report && !is_private)
        buffer_printf(out, " in %s", signals->coverage.report);
    if (signals->ci.fail_streak != SIGNAL_UNKNOWN)
        buffer_add_text(out, signals->ci.fail_streak > 0 ? ", CI red" : ", CI green");
}

void advice_cause(struct buffer *out, const struct pet *pet, enum vital vital, int64_t now,
                  bool is_private)
{
    if (vital == VITAL_HUNGER)
        explain_hunger(out, pet, now);
    else if (vital == VITAL_HYGIENE)
        explain_hygiene(out, pet);
    else if (vital == VITAL_SOCIAL)
        explain_social(out, &pet->signals.git);
    else
        explain_health(out, &pet->signals, is_private);
}

/* A commit made only to feed the pet helps nobody, so there must be work that is waiting. */
static bool has_work_waiting(const struct pet *pet, int64_t now)
{
    const struct git_signals *git = &pet->signals.git;

    if (git->branches == 0 && git->committed_at == SIGNAL_UNKNOWN)
        return git->dirty > 0;
    return git->edited > 0 && now - pet->fed_at >= WORK_MAY_WAIT;
}

/* A few TODOs are plans, but a FIXME or a HACK is always a fault. */
static bool is_worth_clearing(const struct pet *pet)
{
    const struct marker_signals *markers = &pet->signals.markers;
    int kind = markers->worst.kind;

    return markers->worst.line > 0 && markers->counts[kind] > pet->baseline[kind] &&
           (kind != MARKER_TODO || pet->measured.of[VITAL_HYGIENE] < VITAL_THRIVING);
}

static enum advice remedy_for(const struct pet *pet, enum vital vital, int64_t now)
{
    const struct signals *signals = &pet->signals;

    if (vital == VITAL_HUNGER)
        return has_work_waiting(pet, now) ? ADVICE_COMMIT : ADVICE_NONE;
    if (vital == VITAL_HYGIENE)
        return is_worth_clearing(pet) ? ADVICE_CLEAR_MARKER : ADVICE_NONE;
    if (vital == VITAL_SOCIAL && signals->git.stale_branches > 0)
        return ADVICE_PRUNE;
    if (vital == VITAL_SOCIAL)
        return signals->git.ahead > 0 ? ADVICE_PUSH : ADVICE_NONE;
    return signals->coverage.total > 0 && pet->measured.of[VITAL_HEALTH] < VITAL_THRIVING
               ? ADVICE_TEST
               : ADVICE_NONE;
}

/* What blocks all other work comes first; then the remedy of the lowest vital that has one. */
enum advice advice_choose(const struct pet *pet, int64_t now)
{
    enum advice advice = ADVICE_NONE;
    int lowest = VITAL_FULL + 1;

    if (pet->signals.git.conflicted > 0)
        return ADVICE_RESOLVE;
    if (pet->signals.ci.fail_streak > 0)
        return ADVICE_FIX_BUILD;
    for (enum vital vital = 0; vital < VITAL_COUNT; vital++) {
        enum advice remedy = remedy_for(pet, vital, now);

        if (remedy != ADVICE_NONE && pet->measured.of[vital] < lowest) {
            advice = remedy;
            lowest = pet->measured.of[vital];
        }
    }
    return advice;
}

static void advise_marker(struct buffer *out, const struct chosen_marker *marker, bool is_private)
{
    if (is_private) {
        buffer_printf(out, "Clear a %s.", MARKER_WORDS[marker->kind]);
        return;
    }
    buffer_printf(out, "Clear the %s at %s:%d", MARKER_WORDS[marker->kind], marker->path,
                  marker->line);
    if (marker->in_file > 1)
        buffer_printf(out, " (1 of %d markers there)", marker->in_file);
    buffer_printf(out, "%s%s", *marker->text ? ": " : "", marker->text);
}

static void advise_pruning(struct buffer *out, const struct git_signals *git, bool is_private)
{
    int named = is_private ? 0 : min_int(git->stale_branches, STALE_NAMES_KEPT);

    buffer_add_text(out, "Merge or delete ");
    add_count(out, git->stale_branches, "stale branch", "stale branches");
    for (int i = 0; i < named; i++)
        buffer_printf(out, "%s %s", i == 0 ? ":" : ",", git->stale_names[i]);
    if (named > 0 && named < git->stale_branches)
        buffer_printf(out, " and %d more", git->stale_branches - named);
    buffer_add_text(out, ".");
}

void advice_action(struct buffer *out, const struct pet *pet, enum advice advice, bool is_private)
{
    const struct signals *signals = &pet->signals;

    switch (advice) {
    case ADVICE_NONE:
        buffer_add_text(out, "Nothing. Go and play.");
        break;
    case ADVICE_RESOLVE:
        buffer_add_text(out, "Resolve the merge: ");
        add_count(out, signals->git.conflicted, "file is in conflict.", "files are in conflict.");
        break;
    case ADVICE_FIX_BUILD:
        buffer_add_text(out, "Fix the build: CI has failed on ");
        add_count(out, signals->ci.fail_streak, "commit.", "commits in a row.");
        break;
    case ADVICE_COMMIT:
        buffer_add_text(out, "Commit your work: ");
        add_count(out, signals->git.dirty, "changed file is waiting.",
                  "changed files are waiting.");
        break;
    case ADVICE_CLEAR_MARKER:
        advise_marker(out, &signals->markers.worst, is_private);
        break;
    case ADVICE_PRUNE:
        advise_pruning(out, &signals->git, is_private);
        break;
    case ADVICE_PUSH:
        buffer_add_text(out, signals->git.behind > 0 ? "Pull, then push " : "Push ");
        add_count(out, signals->git.ahead, "commit.", "commits.");
        break;
    case ADVICE_TEST:
        buffer_printf(out, "Add a test: %d%% of the code has none.",
                      100 - percent_covered(signals->coverage));
        break;
    }
}

bool advice_suggests_baseline(const struct pet *pet)
{
    return !pet->has_baseline && pet->measured.of[VITAL_HYGIENE] <= VITAL_CRITICAL;
}

void advice_growth(struct buffer *out, const struct pet *pet, int64_t now)
{
    int age = pet_age(pet, now);

    if (age == 0)
        buffer_add_text(out, "new today");
    else
        add_count(out, age, "day old", "days old");
    if (pet->trophies > 0) {
        buffer_add_text(out, ", ");
        add_count(out, pet->trophies, "trophy", "trophies");
    }
    if (pet->stage == GROWTH_ELDER)
        return;

    struct milestone next = MILESTONES[pet->stage + 1];
    int days = max_int(next.days - age, 1);
    int good_days = next.good_days - pet->good_days;
    buffer_add_text(out, pet->stage == GROWTH_EGG ? ", hatches in " : ", grows in ");
    if (good_days >= days)
        add_count(out, good_days, "good day", "good days");
    else
        add_count(out, days, "day", "days");
}
