#include "pet/advice.h"

#include "base/text.h"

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

static void explain_health(struct buffer *out, const struct signals *signals)
{
    if (signals->coverage.total > 0)
        buffer_printf(out, "%d%% covered", percent_covered(signals->coverage));
    else if (*signals->coverage.bad_report)
        buffer_printf(out, "%s is broken or empty", signals->coverage.bad_report);
    else
        buffer_add_text(out, "no coverage report");
    if (signals->ci.fail_streak != SIGNAL_UNKNOWN)
        buffer_add_text(out, signals->ci.fail_streak > 0 ? ", CI red" : ", CI green");
}

void advice_cause(struct buffer *out, const struct pet *pet, enum vital vital, int64_t now)
{
    if (vital == VITAL_HUNGER)
        explain_hunger(out, pet, now);
    else if (vital == VITAL_HYGIENE)
        explain_hygiene(out, pet);
    else if (vital == VITAL_SOCIAL)
        explain_social(out, &pet->signals.git);
    else
        explain_health(out, &pet->signals);
}

static void advise_hunger(struct buffer *out, const struct git_signals *git)
{
    if (git->dirty > 0) {
        buffer_add_text(out, "Commit something: ");
        add_count(out, git->dirty, "changed file is waiting.", "changed files are waiting.");
    } else {
        buffer_add_text(out, "Commit something. Small ones count.");
    }
}

static void advise_hygiene(struct buffer *out, const struct marker_signals *markers,
                           bool is_private)
{
    if (is_private || markers->worst_count == 0) {
        buffer_add_text(out, "Clear some markers: a HACK is worth 8, a FIXME 5 and a TODO 2.");
        return;
    }
    buffer_add_text(out, "Clear the ");
    add_count(out, markers->worst_count, "marker", "markers");
    buffer_printf(out, " in %s.", markers->worst_path);
}

static void advise_social(struct buffer *out, const struct git_signals *git, bool is_private)
{
    int named = is_private ? 0 : min_int(git->stale_branches, STALE_NAMES_KEPT);

    if (git->stale_branches <= 0) {
        buffer_add_text(out, "Push your work.");
        return;
    }
    buffer_add_text(out, "Merge or delete ");
    add_count(out, git->stale_branches, "stale branch", "stale branches");
    for (int i = 0; i < named; i++)
        buffer_printf(out, "%s %s", i == 0 ? ":" : ",", git->stale_names[i]);
    if (named > 0 && named < git->stale_branches)
        buffer_printf(out, " and %d more", git->stale_branches - named);
    buffer_add_text(out, ".");
}

static void advise_health(struct buffer *out, const struct signals *signals)
{
    if (signals->ci.fail_streak > 0) {
        buffer_add_text(out, "Fix the build: CI has failed on ");
        add_count(out, signals->ci.fail_streak, "commit.", "commits in a row.");
    } else {
        buffer_printf(out, "Add a test: %d%% of the code has none.",
                      100 - percent_covered(signals->coverage));
    }
}

void advice_action(struct buffer *out, const struct pet *pet, bool is_private)
{
    const struct signals *signals = &pet->signals;
    struct vitals mendable = pet->measured;

    /* Then health only mirrors the other three, and mends when they do. */
    if (signals->coverage.total == 0 && signals->ci.fail_streak <= 0)
        mendable.of[VITAL_HEALTH] = VITAL_FULL;

    enum vital lowest = vitals_lowest(mendable);
    if (mendable.of[lowest] == VITAL_FULL)
        buffer_add_text(out, "Nothing. Go and play.");
    else if (lowest == VITAL_HUNGER)
        advise_hunger(out, &signals->git);
    else if (lowest == VITAL_HYGIENE)
        advise_hygiene(out, &signals->markers, is_private);
    else if (lowest == VITAL_SOCIAL)
        advise_social(out, &signals->git, is_private);
    else
        advise_health(out, signals);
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
