#include "content/purpose.h"

enum purpose power_purpose(const struct content *content, const struct power *power)
{
    if (power->effects.count == 0)
        return PURPOSE_NONE;

    const struct effect *first = &power->effects.items[0];
    const struct lexicon *primitives = &content->vocabulary->lexicons[LEXICON_PRIMITIVES];
    enum purpose purpose = lexicon_word(primitives, first->primitive)->purpose;

    /* Giving a status is only as kind as the status. */
    if (purpose == PURPOSE_BOOST && first->status) {
        const struct def *status = content_def(content, first->status);

        if (status->lasting.harmful)
            return PURPOSE_HINDER;
        if (def_has(status, TRAIT_TELEPATHIC))
            return PURPOSE_REVEAL;
    }
    return purpose;
}
