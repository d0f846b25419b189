#include "app/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum status output_failure(const struct error *error)
{
    output_notice("%s", error->message);
    return STATUS_FAILED;
}

enum status output_bad_usage(const struct error *error)
{
    output_notice("%s", error->message);
    return STATUS_BAD_USAGE;
}

void output_notice(const char *format, ...)
{
    struct buffer raw = {0}, clean = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&raw, format, args);
    va_end(args);
    text_clean(&clean, buffer_text(&raw), raw.size);
    fflush(stdout); /* keeps the order when both go to one place */
    fprintf(stderr, "dungeon: %s\n", buffer_text(&clean));
    buffer_free(&raw);
    buffer_free(&clean);
}

void output_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}

json_t *output_json_seed(uint64_t seed)
{
    return json_sprintf("%" PRIu64, seed);
}

json_t *output_json_hash(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

enum status output_finish(enum status status)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    if (errno != EPIPE)
        output_notice("cannot write the output: %s", strerror(errno ? errno : EIO));
    return STATUS_FAILED;
}
