#include "store/state/attempts.h"

#include <inttypes.h>
#include <stdio.h>

#include "json_file.h"
#include "store/state/scores.h"

enum { KEY_SIZE = 17, MOST_ATTEMPTS = 1000000 };

/* Each is a JSON object from an id to a count, the oldest first; NULL while it is empty. */
enum table { TABLE_BEGUN, TABLE_ENDED, TABLE_COUNT };
static const char *const TABLE_NAMES[TABLE_COUNT] = {"begun", "ended"};

struct entry {
    enum table table;
    uint64_t id;
    int *count; /* where its new count goes */
};

static bool parse(json_t *root, void *contents)
{
    json_t **tables = contents;

    for (int i = 0; i < TABLE_COUNT; i++) {
        tables[i] = json_incref(json_object_get(root, TABLE_NAMES[i]));
        if (tables[i] && !json_is_object(tables[i]))
            return false;
    }
    return true;
}

static void add_members(json_t *root, const void *contents)
{
    json_t *const *tables = contents;

    for (int i = 0; i < TABLE_COUNT; i++)
        if (tables[i])
            json_object_set(root, TABLE_NAMES[i], tables[i]);
}

static void empty(void *contents)
{
    json_t **tables = contents;

    for (int i = 0; i < TABLE_COUNT; i++) {
        json_decref(tables[i]);
        tables[i] = NULL;
    }
}

static const struct json_file ATTEMPTS = {"attempts.json", 1, parse, add_members, empty};

/* Also spells the id's key. */
static int count_in(json_t *table, uint64_t id, char key[KEY_SIZE])
{
    snprintf(key, KEY_SIZE, "%016" PRIx64, id);

    json_int_t count = json_integer_value(json_object_get(table, key));
    return count > 0 && count <= MOST_ATTEMPTS ? (int)count : 0;
}

static int look_up(const char *state_dir, enum table table, uint64_t id)
{
    json_t *tables[TABLE_COUNT] = {0};
    char key[KEY_SIZE];
    struct error ignored;

    json_file_read(&ATTEMPTS, state_dir, tables, &ignored);

    int count = count_in(tables[table], id, key);
    empty(tables);
    return count;
}

static void add_one(void *contents, const void *context)
{
    const struct entry *entry = context;
    json_t **table = (json_t **)contents + entry->table;
    char key[KEY_SIZE];

    *table = *table ? *table : json_object();
    *entry->count = count_in(*table, entry->id, key) + 1;
    json_object_del(*table, key); /* so that it becomes the newest */
    json_object_set_new(*table, key, json_integer(*entry->count));
    while (json_object_size(*table) > ATTEMPTS_KEPT)
        json_object_del(*table, json_object_iter_key(json_object_iter(*table)));
}

static bool note(const char *state_dir, struct entry entry, struct error *error)
{
    json_t *tables[TABLE_COUNT] = {0};

    return json_file_change(&ATTEMPTS, state_dir, tables, add_one, &entry, error);
}

int attempts_made(const char *state_dir, uint64_t dungeon)
{
    return look_up(state_dir, TABLE_BEGUN, dungeon);
}

/* Of the runs that 1.0.0 finished, only the scores know. */
bool attempts_is_over(const char *state_dir, uint64_t run)
{
    bool is_over = look_up(state_dir, TABLE_ENDED, run) > 0;
    struct scores scores;
    struct error ignored;

    scores_read(state_dir, &scores, &ignored);
    for (int i = 0; i < scores.count; i++)
        is_over |= scores.runs[i].id == run;
    scores_free(&scores);
    return is_over;
}

bool attempts_begin(const char *state_dir, uint64_t dungeon, int *number, struct error *error)
{
    return note(state_dir, (struct entry){TABLE_BEGUN, dungeon, number}, error);
}

bool attempts_end(const char *state_dir, uint64_t run, struct error *error)
{
    int count;

    return note(state_dir, (struct entry){TABLE_ENDED, run, &count}, error);
}
