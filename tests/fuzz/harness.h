/*
 * What the fuzzers share. Each defines fuzz_one and fuzz_make_seeds, and asserts with cmocka.
 * They run in the project's root.
 */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "app/run/session.h"
#include "store/runs/run_file.h"
#include "support/game/screen.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "ui/ui.h"

/* Tries one input. `text` is the same bytes with a NUL after them. */
void fuzz_one(const char *bytes, size_t size, const char *text);

/* Makes the inputs to start from, with the three functions below. */
void fuzz_make_seeds(void);

void fuzz_seed(const void *bytes, size_t size);
void fuzz_seed_text(const char *text);

/* The first `limit` bytes of each file directly in `folder`. */
void fuzz_seed_folder(const char *folder, size_t limit);

/*
 * Saves or replays of each ruleset at several stages, and of runs with a mod and with a start map.
 */
void fuzz_seed_runs(enum run_file_kind kind);

/*
 * Mutates a save or a replay within one block, and makes its checksums good again. What breaks the
 * game is therefore a file that the real binary opens.
 */
size_t fuzz_mutate_run(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);

/* The path of a temporary file called `name`, which now holds these bytes. */
const char *fuzz_file(const char *name, const void *bytes, size_t size);

/* Hands one input to the interface, plays what it asks for, and checks the frame. */
void fuzz_press(struct ui *ui, struct session *session, struct input input);

/* Plays and draws some turns, by commands and keys, which must leave a world that can be saved. */
void fuzz_play(struct session *session, uint64_t seed);

/* libFuzzer's side. */
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

#endif
