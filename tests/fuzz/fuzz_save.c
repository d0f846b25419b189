/* A save with sound checksums is refused in one clean line, or else plays. */
#include "base/text.h"
#include "harness.h"

void fuzz_make_seeds(void)
{
    fuzz_seed_runs(RUN_SAVE);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return fuzz_mutate_run(bytes, size, capacity, seed);
}

void fuzz_one(const char *bytes, size_t size, const char *text)
{
    struct error error = {""};
    struct session *session =
        session_open(fuzz_file("save", bytes, size), &(struct session_options){0}, &error);

    (void)text;
    if (!session) {
        assert_true(error.message[0] && text_is_clean(error.message));
        return;
    }
    fuzz_play(session, session_summary(session)->hash);

    struct buffer share = {0};
    session_add_share(session, false, &share);
    screen_check_text(buffer_text(&share));
    buffer_free(&share);
    session_free(session);
}
