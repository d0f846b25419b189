#include "app/options/output.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* There is one stderr, so what is known of it is the process's. */
static char concealed_folders[2][PATH_MAX];
static int progress_width;

void output_conceal(const char *state_dir, const char *root)
{
    text_clean_into(concealed_folders[0], PATH_MAX, state_dir ? state_dir : "");
    text_clean_into(concealed_folders[1], PATH_MAX, root && strcmp(root, "/") != 0 ? root : "");
}

static char *without_folder(struct arena *arena, char *text, const char *folder)
{
    size_t size = strlen(folder);

    for (char *found = text; size > 0 && (found = strstr(found, folder)); found++) {
        int offset = (int)(found - text);

        if (!strchr("/:;,'\" ", found[size])) /* the start of a longer name */
            continue;
        text = arena_printf(arena, "%.*s...%s", offset, text, found + size);
        found = text + offset;
    }
    return text;
}

char *output_concealed(struct arena *arena, const char *text)
{
    char *copy = text_clean_copy(arena, text);

    for (int i = 0; i < COUNT_OF(concealed_folders); i++)
        copy = without_folder(arena, copy, concealed_folders[i]);
    return copy;
}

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
    struct buffer raw = {0};
    struct arena arena = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&raw, format, args);
    va_end(args);
    fflush(stdout); /* keeps the order when both go to one place */
    fprintf(stderr, "dungeon: %s\n", output_concealed(&arena, buffer_text(&raw)));
    buffer_free(&raw);
    arena_free(&arena);
}

void output_progress(const char *format, ...)
{
    va_list args;

    fputc('\r', stderr);
    va_start(args, format);
    progress_width = vfprintf(stderr, format, args);
    va_end(args);
}

void output_end_progress(void)
{
    if (progress_width > 0)
        fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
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
