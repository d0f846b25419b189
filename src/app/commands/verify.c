#include "app/commands/verify.h"

#include "base/text.h"
#include <stdio.h>

static void print_json(const struct playback_status *status, bool is_private)
{
    struct run_summary shown = is_private ? summary_concealed(status->recorded) : status->recorded;
    json_t *json = summary_to_json(&shown);
    bool is_verified = status->differs_at < 0;

    json_object_set_new(json, "verified", json_boolean(is_verified));
    json_object_set_new(json, "differs_at",
                        is_verified ? json_null() : json_integer(status->differs_at));
    json_object_set_new(json, "same_rules", json_boolean(status->same_rules));
    json_object_set_new(json, "commands", json_integer(status->step_count));
    output_json(json);
}

static void print_text(const struct playback *playback, bool is_private)
{
    const struct playback_status *status = playback_status(playback);
    struct buffer text = {0};

    buffer_printf(&text, "verified: %d command%s played as recorded\n", status->step_count,
                  text_plural(status->step_count));
    playback_add_share(playback, is_private, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

enum status verify_replay(struct playback *playback, bool as_json, bool is_private)
{
    const struct playback_status *status = playback_status(playback);

    while (playback_step(playback))
        continue;
    if (as_json)
        print_json(status, is_private);
    if (status->differs_at >= 0)
        return output_failure(&status->difference);
    if (!as_json)
        print_text(playback, is_private);
    return STATUS_OK;
}
