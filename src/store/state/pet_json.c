/* The pet as JSON. One walk over its members serves both to write and to read them. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/field.h"
#include "base/text.h"
#include "store/runs/json_text.h"
#include "store/state/pet_file.h"

/* Far enough for any date, and near enough that the days between two fit an int. */
#define LAST_SECOND INT64_C(100000000000000)

enum { MOST_DAYS = 100000000 };

struct walk {
    json_t *object;
    bool is_reading;
    const char **fault; /* receives the key of a member that is missing or wrong */
};

/* SIGNAL_UNKNOWN is null, where `low` allows it. */
static void walk_number(struct walk walk, const char *key, int64_t *value, int64_t low,
                        int64_t high)
{
    if (!walk.is_reading) {
        json_object_set_new(walk.object, key,
                            *value == SIGNAL_UNKNOWN ? json_null() : json_integer(*value));
        return;
    }

    const json_t *member = json_object_get(walk.object, key);
    int64_t read = json_is_null(member) ? SIGNAL_UNKNOWN : json_integer_value(member);
    if ((json_is_null(member) || json_is_integer(member)) && read >= low && read <= high)
        *value = read;
    else
        *walk.fault = key;
}

static void walk_int(struct walk walk, const char *key, int *value, int low, int high)
{
    int64_t wide = *value;

    walk_number(walk, key, &wide, low, high);
    *value = (int)wide;
}

static void walk_signal(struct walk walk, const char *key, int *value)
{
    walk_int(walk, key, value, SIGNAL_UNKNOWN, INT_MAX);
}

static void walk_time(struct walk walk, const char *key, int64_t *value)
{
    walk_number(walk, key, value, 0, LAST_SECOND);
}

static void walk_text(struct walk walk, const char *key, char *text, size_t capacity)
{
    const json_t *member = json_object_get(walk.object, key);

    if (!walk.is_reading)
        json_object_set_new(walk.object, key, json_string(text));
    else if (json_is_string(member))
        text_clean_into(text, capacity, json_string_value(member));
    else
        *walk.fault = key;
}

/* It is left out of the file when it is empty. */
static void walk_optional_text(struct walk walk, const char *key, char *text, size_t capacity)
{
    if (*text || json_object_get(walk.object, key))
        walk_text(walk, key, text, capacity);
}

/* It is left out when it is 0, and so is missing from the first version. */
static void walk_optional_int(struct walk walk, const char *key, int *value, int high)
{
    if (*value || json_object_get(walk.object, key))
        walk_int(walk, key, value, 0, high);
}

static struct walk enter(struct walk walk, const char *key)
{
    if (!walk.is_reading)
        json_object_set_new(walk.object, key, json_object());
    walk.object = json_object_get(walk.object, key);
    return walk;
}

static void walk_vitals(struct walk walk, struct vitals *vitals)
{
    for (int vital = 0; vital < VITAL_COUNT; vital++)
        walk_int(walk, VITAL_WORDS[vital], &vitals->of[vital], 0, VITAL_FULL);
}

static void walk_markers(struct walk walk, int counts[MARKER_KIND_COUNT], int low)
{
    static const char *const KEYS[MARKER_KIND_COUNT] = {"todo", "fixme", "hack"};

    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
        walk_int(walk, KEYS[kind], &counts[kind], low, INT_MAX);
}

static void walk_counts(struct walk walk, struct signals *signals)
{
    walk_markers(walk, signals->markers.counts, SIGNAL_UNKNOWN);
    walk_signal(walk, "dirty", &signals->git.dirty);
    walk_signal(walk, "branches", &signals->git.branches);
    walk_signal(walk, "stale_branches", &signals->git.stale_branches);
    walk_signal(walk, "ahead", &signals->git.ahead);
    walk_signal(walk, "behind", &signals->git.behind);
}

static void walk_ci(struct walk walk, struct ci_signal *ci)
{
    int64_t hash = ci->branch_hash;

    walk_signal(walk, "fail_streak", &ci->fail_streak);
    walk_time(walk, "answered_at", &ci->answered_at);
    walk_time(walk, "limited_until", &ci->limited_until);
    walk_number(walk, "branch_hash", &hash, 0, UINT32_MAX);
    ci->branch_hash = (uint32_t)hash;
    walk_optional_int(walk, "waits", &ci->waits, INT_MAX);
    walk_optional_text(walk, "refusal", ci->refusal, sizeof ci->refusal);
}

static void walk_worst(struct walk walk, struct chosen_marker *marker)
{
    walk_text(walk, "worst_path", marker->path, sizeof marker->path);
    walk_int(walk, "worst_count", &marker->in_file, 0, INT_MAX);
    walk_optional_int(walk, "worst_line", &marker->line, INT_MAX);
    walk_optional_int(walk, "worst_kind", &marker->kind, MARKER_KIND_COUNT - 1);
    walk_optional_text(walk, "worst_text", marker->text, sizeof marker->text);
}

static void walk_signals(struct walk walk, struct signals *signals)
{
    static const char *const STALE_KEYS[STALE_NAMES_KEPT] = {"stale_1", "stale_2", "stale_3"};

    walk_counts(walk, signals);
    walk_number(walk, "committed_at", &signals->git.committed_at, SIGNAL_UNKNOWN, INT64_MAX);
    for (int i = 0; i < STALE_NAMES_KEPT; i++)
        walk_text(walk, STALE_KEYS[i], signals->git.stale_names[i], SIGNAL_TEXT_SIZE);
    walk_optional_int(walk, "edited", &signals->git.edited, INT_MAX);
    walk_optional_int(walk, "conflicted", &signals->git.conflicted, INT_MAX);
    walk_worst(walk, &signals->markers.worst);
    walk_int(walk, "lines", &signals->coverage.total, 0, INT_MAX);
    walk_int(walk, "lines_covered", &signals->coverage.covered, 0, signals->coverage.total);
    walk_optional_text(walk, "bad_report", signals->coverage.bad_report, SIGNAL_PATH_SIZE);
    walk_optional_text(walk, "report", signals->coverage.report, SIGNAL_PATH_SIZE);
    walk_ci(enter(walk, "ci"), &signals->ci);
}

static void walk_history(struct walk walk, struct pet *pet)
{
    if (!walk.is_reading)
        json_object_set_new(walk.object, "history", json_array());

    json_t *list = json_object_get(walk.object, "history");
    if (!json_is_array(list) || json_array_size(list) > PET_HISTORY)
        *walk.fault = "history";
    else if (walk.is_reading)
        pet->history_count = (int)json_array_size(list);
    for (int i = 0; i < pet->history_count; i++) {
        if (!walk.is_reading)
            json_array_append_new(list, json_object());
        walk.object = json_array_get(list, i);
        walk_time(walk, "at", &pet->history[i].at);
        walk_vitals(walk, &pet->history[i].vitals);
    }
}

static void walk_identity(struct walk walk, struct pet *pet)
{
    char name[PET_NAME_SIZE], stage[PET_NAME_SIZE];

    memcpy(name, pet->name, sizeof name);
    text_clean_into(stage, sizeof stage, GROWTH_WORDS[pet->stage]);
    walk_text(walk, "name", name, sizeof name);
    walk_text(walk, "species", pet->species, sizeof pet->species);
    walk_text(walk, "stage", stage, sizeof stage);
    if (!pet_rename(pet, name))
        *walk.fault = "name";
    if (words_find(GROWTH_WORDS, stage) < 0)
        *walk.fault = "stage";
    else
        pet->stage = words_find(GROWTH_WORDS, stage);
}

static void walk_pet(struct walk walk, struct pet *pet)
{
    walk_identity(walk, pet);
    walk_time(walk, "born_at", &pet->born_at);
    walk_time(walk, "checked_at", &pet->checked_at);
    walk_number(walk, "fed_at", &pet->fed_at, 0, INT64_MAX);
    walk_int(walk, "good_days", &pet->good_days, 0, MOST_DAYS);
    walk_time(walk, "cared_at", &pet->cared_at);
    walk_int(walk, "trophies", &pet->trophies, 0, MOST_DAYS);
    walk_time(walk, "cheered_at", &pet->cheered_at);
    if (walk.is_reading)
        pet->has_baseline = json_object_get(walk.object, "baseline") != NULL;
    if (pet->has_baseline)
        walk_markers(enter(walk, "baseline"), pet->baseline, 0);
    walk_vitals(enter(walk, "vitals"), &pet->vitals);
    walk_vitals(enter(walk, "measured"), &pet->measured);
    walk_signals(enter(walk, "signals"), &pet->signals);
    walk_history(walk, pet);
}

enum pet_file_state pet_decode(const void *bytes, size_t size, struct pet *pet, struct error *error)
{
    struct pet read = {0};
    const char *fault = NULL;

    json_t *root = json_text_parse(size > 0 ? bytes : "", size);
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    bool is_known = version >= 1 && version <= PET_FILE_VERSION;
    if (is_known)
        walk_pet((struct walk){root, true, &fault}, &read);
    json_decref(root);

    if (version > PET_FILE_VERSION) {
        error_set(error, "a later version of dungeon wrote it; upgrade to see that pet");
        return PET_FILE_OFF_LIMITS;
    }
    if (is_known && !fault) {
        *pet = read;
        return PET_FILE_LOADED;
    }
    if (fault)
        error_set(error, "its \"%s\" is missing or wrong", fault);
    else
        error_set(error, "it is not a pet's JSON");
    return PET_FILE_DAMAGED;
}

void pet_encode(struct buffer *out, const struct pet *pet)
{
    struct pet copy = *pet;
    const char *fault = NULL;
    json_t *root = json_pack("{si}", "version", PET_FILE_VERSION);

    walk_pet((struct walk){root, false, &fault}, &copy);
    json_text_add(out, root, JSON_INDENT(1));
    buffer_add_text(out, "\n");
}

json_t *pet_vitals_json(struct vitals vitals)
{
    const char *fault = NULL;
    struct walk walk = {json_object(), false, &fault};

    walk_vitals(walk, &vitals);
    return walk.object;
}

json_t *pet_signals_json(const struct signals *signals)
{
    struct signals copy = *signals;
    struct coverage coverage = signals->coverage;
    int streak = signals->ci.fail_streak;
    const char *fault = NULL;
    struct walk walk = {json_object(), false, &fault};

    walk_counts(walk, &copy);
    json_object_set_new(walk.object, "coverage",
                        coverage.total > 0 ? json_real((double)coverage.covered / coverage.total)
                                           : json_null());
    json_object_set_new(walk.object, "ci",
                        streak == SIGNAL_UNKNOWN
                            ? json_null()
                            : json_pack("{sbsi}", "failing", streak > 0, "fail_streak", streak));
    return walk.object;
}
