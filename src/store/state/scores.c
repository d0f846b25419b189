#include "store/state/scores.h"

#include <string.h>

#include "json_file.h"

static void append(struct scores *scores, const struct run_summary *run)
{
    scores->runs = memory_grow(scores->runs, scores->count, sizeof *scores->runs);
    scores->runs[scores->count++] = *run;
}

static int compare_runs(const void *left, const void *right)
{
    return summary_compare(left, right);
}

static void sort(struct scores *scores)
{
    if (scores->count > 0)
        qsort(scores->runs, scores->count, sizeof *scores->runs, compare_runs);
}

static bool parse(json_t *root, void *contents)
{
    json_t *runs = json_object_get(root, "scores");

    for (size_t i = 0; i < json_array_size(runs); i++) {
        struct run_summary run;

        if (!summary_from_json(json_array_get(runs, i), &run))
            return false;
        append(contents, &run);
    }
    sort(contents);
    return !runs || json_is_array(runs);
}

static void add_members(json_t *root, const void *contents)
{
    const struct scores *scores = contents;
    json_t *runs = json_array();

    for (int i = 0; i < scores->count; i++)
        json_array_append_new(runs, summary_to_json(&scores->runs[i]));
    json_object_set_new(root, "scores", runs);
}

static void empty(void *contents)
{
    scores_free(contents);
}

static const struct json_file SCORES = {"scores.json", 1, parse, add_members, empty};

bool scores_read(const char *state_dir, struct scores *scores, struct error *error)
{
    *scores = (struct scores){0};
    return json_file_read(&SCORES, state_dir, scores, error);
}

void scores_free(struct scores *scores)
{
    free(scores->runs);
    *scores = (struct scores){0};
}

/* Trims only the table that `run` is in, so that no ruleset's scores push out another's. */
static void trim(struct scores *scores, const struct run_summary *run)
{
    int kept = 0, place = 0;

    for (int i = 0; i < scores->count; i++) {
        const struct run_summary *other = &scores->runs[i];
        bool is_rival = other->ranked == run->ranked && strcmp(other->rules, run->rules) == 0;

        if (!is_rival || ++place <= SCORES_KEPT)
            scores->runs[kept++] = *other;
    }
    scores->count = kept;
}

static void add_run(void *contents, const void *context)
{
    struct scores *scores = contents;
    const struct run_summary *run = context;

    for (int i = 0; i < scores->count; i++)
        if (scores->runs[i].id == run->id && scores->runs[i].hash == run->hash)
            return;
    append(scores, run);
    sort(scores);
    trim(scores, run);
}

bool scores_add(const char *state_dir, const struct run_summary *run, struct error *error)
{
    struct scores scores = {0};

    return json_file_change(&SCORES, state_dir, &scores, add_run, run, error);
}
