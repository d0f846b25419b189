#include "store/runs/json_text.h"

#include "base/text.h"
#include "sys/decode.h"

void json_text_add(struct buffer *out, json_t *json, size_t flags)
{
    size_t size = json_dumpb(json, NULL, 0, flags);

    json_dumpb(json, buffer_extend(out, size), size, flags);
    json_decref(json);
}

json_t *json_text_parse(const void *bytes, size_t size)
{
    struct buffer text = {0};

    decode_text(&text, bytes, size);

    json_t *json = json_loadb(buffer_text(&text), text.size, 0, NULL);
    buffer_free(&text);
    return json;
}
