/* JSON: GitHub's replies, and a state folder's pet, scores, markers and attempts. */
#include <string.h>

#include "harness.h"
#include "pet/portrait.h"
#include "repo/health/github.h"
#include "store/content/pet_content_file.h"
#include "store/state/attempts.h"
#include "store/state/pet_file.h"
#include "store/state/scores.h"
#include "store/state/trophies.h"
#include "support/game/runs.h"
#include "sys/paths.h"

enum { NOW = 1700000000 };

static void seed_state_dir(void)
{
    const char *state_dir = sandbox_folder();
    struct run_summary run = {1, "quest", 2, SAMPLE_COMMIT, OUTCOME_WON, .floor = 5, .max_hp = 9};
    const struct marker *markers = runs_atlas()->floors[0].markers;
    struct signals signals = {.git = {NOW, 1, 3, 1, 0, 2, {"old"}, 0, 0},
                              .markers = {{3, 2, 1}, {"a", 2, 7, MARKER_HACK, "b"}}};
    struct error error;
    struct pet pet;

    pet_lay(&pet, "cat", "Byte", NOW - 99999);
    pet_advance(&pet, &signals, NOW);
    assert_true(pet_file_write(state_dir, &pet, &error) && scores_add(state_dir, &run, &error) &&
                markers_meet(state_dir, markers, 2, SAMPLE_COMMIT, &error) &&
                markers_award(state_dir, markers, 1, SAMPLE_COMMIT, &error));
    assert_true(attempts_begin(state_dir, 1, &run.attempt, &error) &&
                attempts_end(state_dir, 1, &error));
    fuzz_seed_folder(state_dir, 4096);
}

void fuzz_make_seeds(void)
{
    seed_state_dir();
    fuzz_seed_text(
        "HTTP/1.1 200 OK\r\nContent-Length: 170\r\n\r\n{\"workflow_runs\": [{"
        "\"head_sha\": \"a\", \"status\": \"completed\", \"conclusion\": \"failure\", "
        "\"workflow_id\": 1, \"name\": \"CI\", \"created_at\": \"2020-01-01T00:00:00Z\"}]}");
    fuzz_seed_text("HTTP/2 403\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset: 1700000900\r\n"
                   "retry-after: 60\r\n\r\n");
    fuzz_seed_text("HTTP/1.1 301 Moved\r\nLocation: https://example.invalid/a\r\n\r\n");
}

static void read_reply(const char *bytes, size_t size)
{
    struct github_reply reply =
        github_parse(bytes, size, &(struct github_question){"a/b", "main", NOW, 3});

    assert_true(strlen(reply.location) < sizeof reply.location);
    screen_check_text(reply.reason);
    if (reply.outcome == GITHUB_LIMITED)
        assert_in_range(reply.retry_at, NOW, NOW + GITHUB_LONGEST_WAIT);
}

static void show_pet(const struct pet *pet, struct buffer *out)
{
    static struct pet_content pet_content;
    struct error error;
    struct portrait portrait;

    if (pet_content.species.count == 0)
        assert_true(pet_content_load(&pet_content, NULL, 0, &error));
    portrait_take(&portrait, &pet_content, pet, NOW, false);
    portrait_add_text(out, &portrait);
    portrait_add_prompt(out, &portrait);
    portrait_add_card(out, &portrait);
}

/* A pet that was read can be shown, cared for, written, and read again. */
static void read_pet(const char *bytes, size_t size)
{
    struct buffer out = {0};
    struct error error;
    struct pet pet;

    if (pet_decode(bytes, size, &pet, &error) != PET_FILE_LOADED)
        return;
    show_pet(&pet, &out);
    screen_check_text(buffer_text(&out));

    struct signals signals = pet.signals;
    pet_count_trophies(&pet, 3, NOW);
    pet_advance(&pet, &signals, NOW + 99999);
    buffer_truncate(&out, 0);
    pet_encode(&out, &pet);
    if (pet_decode(out.bytes, out.size, &pet, &error) != PET_FILE_LOADED)
        fail_msg("%s", error.message);
    buffer_free(&out);
}

static void read_json_files(const char *bytes, size_t size)
{
    struct arena arena = {0};
    struct buffer out = {0};
    struct marker_memory memory;
    struct scores scores;
    struct error error;

    scores_read(path_parent(&arena, fuzz_file("scores.json", bytes, size)), &scores, &error);
    for (int i = 0; i < scores.count; i++)
        summary_add_report(&out, &scores.runs[i], false);
    marker_memory_read(path_parent(&arena, fuzz_file("markers.json", bytes, size)), &memory,
                       &error);
    for (int i = 0; i < memory.trophy_count; i++)
        buffer_printf(&out, "%s %s\n", memory.trophies[i].marker.path,
                      memory.trophies[i].marker.text);
    assert_true(attempts_made(path_parent(&arena, fuzz_file("attempts.json", bytes, size)), 1) >=
                0);
    screen_check_text(buffer_text(&out));
    marker_memory_free(&memory);
    scores_free(&scores);
    buffer_free(&out);
    arena_free(&arena);
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    read_reply(bytes, size);
    read_pet(bytes, size);
    if (strstr(text, "\"scores\"") || strstr(text, "\"met\"") || strstr(text, "\"begun\""))
        read_json_files(bytes, size);
}
