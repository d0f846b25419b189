#include "pet/pet.h"

#include <string.h>

#include "base/text.h"

const char *const GROWTH_WORDS[GROWTH_COUNT + 1] = {"egg", "hatchling", "juvenile", "adult",
                                                    "elder"};

/* An egg hatches however it is treated, so that every owner gets to meet the pet. */
const struct milestone MILESTONES[GROWTH_COUNT] = {{0, 0}, {1, 0}, {7, 3}, {30, 12}, {90, 40}};

/* 2020 began. No pet is older, so a clock that shows less has been reset. */
#define EARLIEST_TRUE_TIME INT64_C(1577836800)

void pet_lay(struct pet *pet, const char *species, const char *name, int64_t now)
{
    struct vitals full = {{VITAL_FULL, VITAL_FULL, VITAL_FULL, VITAL_FULL}};

    *pet = (struct pet){
        .born_at = now,
        .checked_at = now,
        .fed_at = now,
        .signals = signals_unknown(),
        .measured = full,
        .vitals = full,
    };
    text_clean_into(pet->species, sizeof pet->species, species);
    pet_rename(pet, name);
}

static bool is_control(uint32_t glyph)
{
    return glyph < ' ' || (glyph >= 0x7f && glyph < 0xa0);
}

bool pet_rename(struct pet *pet, const char *name)
{
    struct buffer printing = {0};
    char clean[PET_NAME_SIZE];

    for (uint32_t glyph; (glyph = text_next(&name));)
        if (!is_control(glyph))
            text_add_glyph(&printing, glyph);
    text_clean_into(clean, sizeof clean, buffer_text(&printing));
    buffer_free(&printing);

    char *start = clean + strspn(clean, " ");
    size_t size = text_fit(start, PET_NAME_WIDTH);
    while (size > 0 && start[size - 1] == ' ')
        size--;
    start[size] = '\0';
    if (text_width(start) == 0)
        return false;
    memcpy(pet->name, start, size + 1);
    return true;
}

bool pet_accept_baseline(struct pet *pet, const struct marker_signals *markers)
{
    if (!markers_are_known(markers))
        return false;
    pet->has_baseline = true;
    memcpy(pet->baseline, markers->counts, sizeof pet->baseline);
    return true;
}

void pet_count_trophies(struct pet *pet, int trophies, int64_t now)
{
    if (trophies <= pet->trophies)
        return;
    pet->good_days += trophies - pet->trophies;
    pet->trophies = trophies;
    pet->cheered_at = now;
}

bool pet_is_cheered(const struct pet *pet, int64_t now)
{
    return pet->trophies > 0 && now >= pet->cheered_at && now - pet->cheered_at < PET_DAY;
}

static bool is_believable(int64_t time, int64_t now)
{
    return time >= EARLIEST_TRUE_TIME && time - now < PET_HOUR;
}

/* It keeps the days that it is known to have lived, by whichever clock. */
static int64_t likely_birth(const struct pet *pet, int64_t now)
{
    int64_t lived = pet->checked_at - pet->born_at;

    if (lived >= 0 && is_believable(now - lived, now) && !is_believable(pet->checked_at, now))
        return now - lived;
    for (int i = 0; i < pet->history_count; i++)
        if (is_believable(pet->history[i].at, now))
            return pet->history[i].at;
    return now;
}

static void mend_dates(struct pet *pet, int64_t now)
{
    if (now < EARLIEST_TRUE_TIME)
        return;
    if (!is_believable(pet->born_at, now)) {
        int64_t birth = likely_birth(pet, now);

        pet->fed_at = pet->fed_at == pet->born_at ? birth : pet->fed_at;
        pet->born_at = birth;
    }
    if (!is_believable(pet->checked_at, now))
        pet->checked_at = now;
}

void pet_catch_up(struct pet *pet, int64_t committed_at, int64_t now)
{
    mend_dates(pet, now);
    if (committed_at > pet->fed_at)
        pet->fed_at = pet->signals.git.committed_at = committed_at;
}

static void measure(struct pet *pet, int64_t now)
{
    const struct signals *signals = &pet->signals;
    int *vitals = pet->measured.of;

    if (signals->git.committed_at != SIGNAL_UNKNOWN)
        pet->fed_at = signals->git.committed_at;
    vitals[VITAL_HUNGER] = vital_hunger(now - pet->fed_at);
    if (markers_are_known(&signals->markers))
        vitals[VITAL_HYGIENE] = vital_hygiene(signals->markers.counts, pet->baseline);
    if (signals->git.stale_branches != SIGNAL_UNKNOWN)
        vitals[VITAL_SOCIAL] = vital_social(signals->git.stale_branches, signals->git.ahead);
    vitals[VITAL_HEALTH] = vital_health(pet->measured, signals->coverage, signals->ci.fail_streak);
}

static bool has_reached(const struct pet *pet, struct milestone milestone, int64_t now)
{
    return pet_age(pet, now) >= milestone.days && pet->good_days >= milestone.good_days;
}

static void grow(struct pet *pet, int64_t now)
{
    bool is_well = pet->vitals.of[vitals_lowest(pet->vitals)] >= VITAL_CONTENT;

    if (is_well && now / PET_DAY != pet->cared_at / PET_DAY) {
        pet->good_days++;
        pet->cared_at = now;
    }
    while (pet->stage < GROWTH_ELDER && has_reached(pet, MILESTONES[pet->stage + 1], now))
        pet->stage++;
}

/* A burst of check-ins that find nothing new must not push out the history. */
static bool is_worth_keeping(const struct pet *pet, int64_t now)
{
    if (pet->history_count == 0)
        return true;

    const struct pet_snapshot *last = &pet->history[pet->history_count - 1];
    return now < last->at || now - last->at >= PET_HOUR ||
           memcmp(&last->vitals, &pet->vitals, sizeof pet->vitals) != 0;
}

static void keep_snapshot(struct pet *pet, int64_t now)
{
    if (pet->history_count == PET_HISTORY) {
        pet->history_count--;
        memmove(pet->history, pet->history + 1, pet->history_count * sizeof *pet->history);
    }
    pet->history[pet->history_count++] = (struct pet_snapshot){now, pet->vitals};
}

void pet_advance(struct pet *pet, const struct signals *signals, int64_t now)
{
    mend_dates(pet, now);

    int64_t away = pet_is_cheered(pet, now) ? 0 : now - pet->checked_at;

    pet->signals = *signals;
    pet->checked_at = now;
    measure(pet, now);
    pet->vitals = vitals_decay(pet->measured, away);
    grow(pet, now);
    if (is_worth_keeping(pet, now))
        keep_snapshot(pet, now);
}

static int health_given(const struct pet *pet, struct vitals vitals)
{
    return vital_health(vitals, pet->signals.coverage, pet->signals.ci.fail_streak);
}

struct vitals pet_vitals_at(const struct pet *pet, int64_t now)
{
    int64_t away = now - pet->checked_at;
    struct vitals current = pet->measured;

    current.of[VITAL_HUNGER] = vital_hunger(now - pet->fed_at);
    current.of[VITAL_HEALTH] = health_given(pet, current);
    if (away >= PET_DAY)
        return vitals_decay(current, away);

    /* What the last absence cost still shows. */
    for (enum vital vital = 0; vital < VITAL_COUNT; vital++) {
        int loss = pet->measured.of[vital] - pet->vitals.of[vital];

        current.of[vital] = clamp_int(current.of[vital] - loss, 0, VITAL_FULL);
    }
    return current;
}

int pet_age(const struct pet *pet, int64_t now)
{
    return now > pet->born_at ? (int)((now - pet->born_at) / PET_DAY) : 0;
}

int pet_trend(const struct pet *pet, enum vital vital)
{
    if (pet->history_count < 2)
        return 0;

    const struct pet_snapshot *last = &pet->history[pet->history_count - 1];
    return last->vitals.of[vital] - last[-1].vitals.of[vital];
}
