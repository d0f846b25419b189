#include "store/runs/recording.h"

#include <string.h>

#include "base/text.h"
#include "world/record.h"

enum { STEP_SIZE = 1 + 4 * 4 + 8 };

void recording_start(struct recording *recording, uint64_t start_hash)
{
    recording_stop(recording);
    recording->is_on = true;
    recording->start_hash = start_hash;
    recording_adopt(recording);
}

void recording_stop(struct recording *recording)
{
    buffer_free(&recording->steps);
    *recording = (struct recording){0};
}

bool recording_has_our_rules(const struct recording *recording)
{
    return recording->fingerprint == EMBEDDED_CODE_HASH;
}

void recording_adopt(struct recording *recording)
{
    text_clean_into(recording->version, sizeof recording->version, DUNGEON_VERSION);
    recording->fingerprint = EMBEDDED_CODE_HASH;
}

void recording_add(struct recording *recording, struct step step)
{
    struct buffer *out = &recording->steps;

    buffer_add_u8(out, (uint8_t)step.command.kind);
    buffer_add_u32(out, step.command.at.x);
    buffer_add_u32(out, step.command.at.y);
    buffer_add_u32(out, step.command.thing);
    buffer_add_u32(out, step.command.choice);
    buffer_add_u64(out, step.hash);
}

int recording_count(const struct recording *recording)
{
    return (int)(recording->steps.size / STEP_SIZE);
}

struct step recording_step(const struct recording *recording, int index)
{
    struct reader in = reader_over(recording->steps.bytes + (size_t)index * STEP_SIZE, STEP_SIZE);
    struct step step;

    step.command.kind = reader_u8(&in);
    step.command.at.x = (int32_t)reader_u32(&in);
    step.command.at.y = (int32_t)reader_u32(&in);
    step.command.thing = reader_u32(&in);
    step.command.choice = (int32_t)reader_u32(&in);
    step.hash = reader_u64(&in);
    return step;
}

void recording_write(struct buffer *out, const struct recording *recording)
{
    string_write(out, recording->version);
    buffer_add_u64(out, recording->fingerprint);
    buffer_add_u64(out, recording->start_hash);
    buffer_add(out, buffer_text(&recording->steps), recording->steps.size);
}

bool recording_read(struct reader *in, struct recording *recording)
{
    char version[STRING_SIZE];

    string_read(in, version);
    text_clean_into(recording->version, sizeof recording->version, version);
    recording->fingerprint = reader_u64(in);
    recording->start_hash = reader_u64(in);

    size_t size = reader_left(in);
    if (in->overrun || size % STEP_SIZE || size / STEP_SIZE > RECORDING_MAX_STEPS)
        return false;
    recording->is_on = true;
    buffer_add(&recording->steps, reader_take(in, size), size);
    for (int i = 0; i < recording_count(recording); i++)
        if (recording_step(recording, i).command.kind >= COMMAND_KIND_COUNT)
            return false;
    return true;
}
