#include "store/state/trophies.h"

#include <stdlib.h>
#include <string.h>

#include "base/commit.h"
#include "base/text.h"
#include "json_file.h"
#include "sys/clock.h"

/* What a change is about. */
struct markers_at_commit {
    const struct marker *markers;
    int count;
    const char *commit;
};

static void append(struct remembered_marker **list, int *count, struct remembered_marker entry)
{
    *list = memory_grow(*list, *count, sizeof **list);
    (*list)[(*count)++] = entry;
}

static void drop_met(struct marker_memory *memory, int index)
{
    memory->met_count--;
    memmove(&memory->met[index], &memory->met[index + 1],
            (memory->met_count - index) * sizeof *memory->met);
}

/* The line is left out: a marker is still itself after the code above it has changed. */
static bool is_same(const struct marker *a, const struct marker *b)
{
    return a->kind == b->kind && strcmp(a->path, b->path) == 0 && strcmp(a->text, b->text) == 0;
}

static int find(const struct remembered_marker *list, int count, const struct marker *marker)
{
    for (int i = 0; i < count; i++)
        if (is_same(&list[i].marker, marker))
            return i;
    return -1;
}

static bool parse_entry(json_t *json, struct arena *arena, struct remembered_marker *entry)
{
    const char *kind, *path, *text, *commit;
    json_int_t line, time;
    int is_mourned = false, found = 0;

    if (json_unpack(json, "{ss ss sI ss ss sI s?b}", "kind", &kind, "path", &path, "line", &line,
                    "text", &text, "commit", &commit, "time", &time, "mourned", &is_mourned) != 0)
        return false;
    while (found < MARKER_KIND_COUNT && strcmp(MARKER_WORDS[found], kind) != 0)
        found++;
    *entry = (struct remembered_marker){
        .marker = {found, arena_text(arena, path), (int)line, arena_text(arena, text), DEBT_NONE},
        .commit = arena_text(arena, commit),
        .time = time,
        .is_mourned = is_mourned,
    };
    return found < MARKER_KIND_COUNT && line >= 0 && line <= INT32_MAX && time >= 0 &&
           text_is_clean(path) && text_is_clean(text) && commit_is_sound(commit);
}

static bool parse_list(json_t *array, struct arena *arena, struct remembered_marker **list,
                       int *count)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        struct remembered_marker entry;

        if (!parse_entry(json_array_get(array, i), arena, &entry))
            return false;
        append(list, count, entry);
    }
    return !array || json_is_array(array);
}

static bool parse(json_t *root, void *contents)
{
    struct marker_memory *memory = contents;

    return parse_list(json_object_get(root, "met"), &memory->arena, &memory->met,
                      &memory->met_count) &&
           parse_list(json_object_get(root, "trophies"), &memory->arena, &memory->trophies,
                      &memory->trophy_count);
}

json_t *remembered_marker_to_json(const struct remembered_marker *remembered)
{
    const struct marker *marker = &remembered->marker;

    return json_pack("{ss ss si ss ss sI}", "kind", MARKER_WORDS[marker->kind], "path",
                     marker->path, "line", marker->line, "text", marker->text, "commit",
                     remembered->commit, "time", (json_int_t)remembered->time);
}

static json_t *list_to_json(const struct remembered_marker *list, int count)
{
    json_t *array = json_array();

    for (int i = 0; i < count; i++) {
        json_t *entry = remembered_marker_to_json(&list[i]);

        if (list[i].is_mourned)
            json_object_set_new(entry, "mourned", json_true());
        json_array_append_new(array, entry);
    }
    return array;
}

static void add_members(json_t *root, const void *contents)
{
    const struct marker_memory *memory = contents;

    json_object_set_new(root, "met", list_to_json(memory->met, memory->met_count));
    json_object_set_new(root, "trophies", list_to_json(memory->trophies, memory->trophy_count));
}

static void empty(void *contents)
{
    marker_memory_free(contents);
}

static const struct json_file MARKERS = {"markers.json", 1, parse, add_members, empty};

bool marker_memory_read(const char *state_dir, struct marker_memory *memory, struct error *error)
{
    *memory = (struct marker_memory){0};
    return json_file_read(&MARKERS, state_dir, memory, error);
}

void marker_memory_free(struct marker_memory *memory)
{
    arena_free(&memory->arena);
    free(memory->met);
    free(memory->trophies);
    *memory = (struct marker_memory){0};
}

/*
 * A marker met again takes the later commit, so that it can still pay after a rebase. One that has
 * paid never does again, so putting it back and taking it out earns nothing.
 */
static void meet(void *contents, const void *context)
{
    struct marker_memory *memory = contents;
    const struct markers_at_commit *given = context;

    for (const struct marker *m = given->markers; m < given->markers + given->count; m++) {
        int known = find(memory->met, memory->met_count, m);

        if (find(memory->trophies, memory->trophy_count, m) >= 0)
            continue;
        if (known >= 0 || memory->met_count >= MARKERS_KEPT)
            drop_met(memory, max_int(known, 0));
        append(&memory->met, &memory->met_count,
               (struct remembered_marker){*m, given->commit, clock_wall_seconds(), false});
    }
}

static void award(void *contents, const void *context)
{
    struct marker_memory *memory = contents;
    const struct markers_at_commit *given = context;

    for (const struct marker *m = given->markers; m < given->markers + given->count; m++) {
        int known = find(memory->met, memory->met_count, m);

        if (known < 0)
            continue;
        drop_met(memory, known);
        append(&memory->trophies, &memory->trophy_count,
               (struct remembered_marker){*m, given->commit, clock_wall_seconds(), false});
    }
}

static void mourn(void *contents, const void *context)
{
    struct marker_memory *memory = contents;
    const struct markers_at_commit *given = context;

    for (int i = 0; i < given->count; i++) {
        int known = find(memory->trophies, memory->trophy_count, &given->markers[i]);

        if (known >= 0)
            memory->trophies[known].is_mourned = true;
    }
}

static bool change(const char *state_dir, void (*how)(void *contents, const void *context),
                   struct markers_at_commit given, struct error *error)
{
    struct marker_memory memory = {0};

    return given.count == 0 || json_file_change(&MARKERS, state_dir, &memory, how, &given, error);
}

bool markers_meet(const char *state_dir, const struct marker *markers, int count,
                  const char *commit, struct error *error)
{
    return change(state_dir, meet, (struct markers_at_commit){markers, count, commit}, error);
}

bool markers_award(const char *state_dir, const struct marker *markers, int count,
                   const char *commit, struct error *error)
{
    return change(state_dir, award, (struct markers_at_commit){markers, count, commit}, error);
}

bool markers_mourn(const char *state_dir, const struct marker *markers, int count,
                   struct error *error)
{
    return change(state_dir, mourn, (struct markers_at_commit){markers, count, NULL}, error);
}
