#include "store/runs/summary.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "world/inventory.h"
#include "world/snapshot.h"

enum { U64_TEXT_SIZE = 24 };

void summary_take(struct run_summary *summary, const struct stage *stage)
{
    const struct world *world = &stage->world;
    const struct creature *player = &world->creature[slot(world->run.player)];
    const char *head = stage->atlas->head;
    def_id killer = world->run.outcome == OUTCOME_DEAD ? world->run.killer : 0;

    text_clean_into(summary->rules, sizeof summary->rules,
                    content_def(stage->content, world->setup.rules)->name);
    text_clean_into(summary->commit, sizeof summary->commit, head ? head : "");
    text_clean_into(summary->killer, sizeof summary->killer,
                    content_def(stage->content, killer)->name);
    text_clean_into(summary->role, sizeof summary->role,
                    stage_def(stage, inventory_first(stage, world->run.player, DEF_ROLE))->name);
    summary->difficulty = world->setup.difficulty;
    summary->seed = world->setup.seed;
    summary->outcome = world->run.outcome;
    summary->floor = world->run.floor;
    summary->turn = world->run.turn;
    summary->hp = max_int(player->hp, 0);
    summary->max_hp = player->max_hp;
    summary->kills = world->run.kills;
    summary->score = stage_score(stage);
    summary->ranked = stage_is_ranked(stage);
    summary->hash = world_hash(world, stage->content);
}

struct run_summary summary_concealed(struct run_summary summary)
{
    summary.commit[0] = summary.player[0] = '\0';
    return summary;
}

int summary_compare(const struct run_summary *a, const struct run_summary *b)
{
    if (a->ranked != b->ranked)
        return a->ranked ? -1 : 1;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

void summary_add_result(struct buffer *out, const struct run_summary *summary)
{
    if (summary->outcome == OUTCOME_WON)
        buffer_add_text(out, "won");
    else if (summary->outcome == OUTCOME_PLAYING)
        buffer_printf(out, "on floor %d", summary->floor);
    else if (*summary->killer)
        buffer_printf(out, "killed by %s on floor %d", summary->killer, summary->floor);
    else
        buffer_printf(out, "died on floor %d", summary->floor);
}

void summary_add_report(struct buffer *out, const struct run_summary *summary, bool is_private)
{
    buffer_printf(out, "dungeon (%s): ", summary->rules);
    summary_add_result(out, summary);
    buffer_printf(out, " in %d turn%s\n", summary->turn, text_plural(summary->turn));
    buffer_printf(out, "score %d", summary->score);
    if (*summary->role)
        buffer_printf(out, " as %s", summary->role);
    if (!summary->ranked)
        buffer_add_text(out, summary->modded ? " (modded)" : " (unranked)");
    if (*summary->daily)
        buffer_printf(out, " in the daily of %s", summary->daily);
    if (*summary->commit && !is_private)
        buffer_printf(out, " at commit %.*s", SHORT_COMMIT_DIGITS, summary->commit);
    if (strcmp(summary->version, DUNGEON_VERSION) != 0)
        buffer_printf(out, ", under the rules of %s", summary->version);
    buffer_add_text(out, "\n");
}

static json_t *text_or_null(const char *text)
{
    return *text ? json_string(text) : json_null();
}

json_t *summary_to_json(const struct run_summary *summary)
{
    json_t *id = json_sprintf("%016" PRIx64, summary->id);
    json_t *seed = json_sprintf("%" PRIu64, summary->seed);
    json_t *hash = json_sprintf("%016" PRIx64, summary->hash);

    return json_pack(
        "{so ss so so ss so si si si si si si sb sb so sI ss so si so so so}", "id", id, "rules",
        summary->rules, "seed", seed, "commit", text_or_null(summary->commit), "outcome",
        OUTCOME_WORDS[summary->outcome], "killer", text_or_null(summary->killer), "floor",
        summary->floor, "turn", summary->turn, "hp", summary->hp, "max_hp", summary->max_hp,
        "kills", summary->kills, "score", summary->score, "ranked", summary->ranked, "modded",
        summary->modded, "hash", hash, "time", (json_int_t)summary->time, "version",
        summary->version, "role", text_or_null(summary->role), "difficulty", summary->difficulty,
        "player", text_or_null(summary->player), "daily", text_or_null(summary->daily), "attempt",
        summary->attempt > 0 ? json_integer(summary->attempt) : json_null());
}

static bool get_text(json_t *json, const char *key, char *out, size_t capacity)
{
    json_t *member = json_object_get(json, key);
    const char *text = json_is_null(member) ? "" : json_string_value(member);

    return text && text_is_clean(text) && (size_t)snprintf(out, capacity, "%s", text) < capacity;
}

/* Only the spelling that we write: strtoull alone would also take signs, spaces and overflow. */
static bool get_u64(json_t *json, const char *key, int base, uint64_t *out)
{
    char text[U64_TEXT_SIZE], again[U64_TEXT_SIZE];

    if (!get_text(json, key, text, sizeof text))
        return false;
    *out = strtoull(text, NULL, base);
    snprintf(again, sizeof again, base == 16 ? "%016" PRIx64 : "%" PRIu64, *out);
    return strcmp(text, again) == 0;
}

static bool get_int(json_t *json, const char *key, int least, int *out)
{
    json_t *member = json_object_get(json, key);
    json_int_t value = json_integer_value(member);

    *out = (int)value;
    return json_is_integer(member) && value >= least && value <= INT32_MAX;
}

static bool has_member(json_t *json, const char *key)
{
    return json_object_get(json, key) && !json_is_null(json_object_get(json, key));
}

/* Summaries of 1.0.0 have none of these. */
static bool get_occasion(json_t *json, struct run_summary *summary)
{
    return (!has_member(json, "player") ||
            get_text(json, "player", summary->player, sizeof summary->player)) &&
           (!has_member(json, "daily") ||
            (get_text(json, "daily", summary->daily, sizeof summary->daily) &&
             strspn(summary->daily, "0123456789-") == SUMMARY_DATE_SIZE - 1)) &&
           (!has_member(json, "attempt") || get_int(json, "attempt", 1, &summary->attempt));
}

bool summary_from_json(json_t *json, struct run_summary *summary)
{
    const char *outcome;
    int ranked, modded;
    json_int_t time;

    if (json_unpack(json, "{ss sb sb sI}", "outcome", &outcome, "ranked", &ranked, "modded",
                    &modded, "time", &time) != 0 ||
        words_find(OUTCOME_WORDS, outcome) < 0)
        return false;
    *summary = (struct run_summary){.outcome = words_find(OUTCOME_WORDS, outcome),
                                    .ranked = ranked,
                                    .modded = modded,
                                    .time = time,
                                    .version = "1.0.0"}; /* the one release that did not say */
    return time >= 0 && get_occasion(json, summary) &&
           (!json_object_get(json, "role") ||
            (get_text(json, "role", summary->role, sizeof summary->role) &&
             get_int(json, "difficulty", 0, &summary->difficulty))) &&
           (!json_object_get(json, "version") ||
            get_text(json, "version", summary->version, sizeof summary->version)) &&
           get_u64(json, "id", 16, &summary->id) && get_u64(json, "seed", 10, &summary->seed) &&
           get_u64(json, "hash", 16, &summary->hash) &&
           get_text(json, "rules", summary->rules, sizeof summary->rules) &&
           get_text(json, "killer", summary->killer, sizeof summary->killer) &&
           get_text(json, "commit", summary->commit, sizeof summary->commit) &&
           (!*summary->commit || commit_is_sound(summary->commit)) &&
           get_int(json, "floor", 0, &summary->floor) && get_int(json, "turn", 0, &summary->turn) &&
           get_int(json, "hp", 0, &summary->hp) && get_int(json, "max_hp", 0, &summary->max_hp) &&
           get_int(json, "kills", 0, &summary->kills) &&
           get_int(json, "score", INT32_MIN, &summary->score);
}
