#include "support/program.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/field.h"
#include "base/memory.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { PATIENCE_MS = 120000 };

const char **program_argv(const char *const *args)
{
    int count = words_count(args);
    const char **argv = memory_new(count + 2, sizeof *argv);

    argv[0] = getenv("DUNGEON_BIN");
    for (int i = 0; i < count; i++)
        argv[i + 1] = args[i];
    return argv;
}

struct printout program_feed(const char *input, const char *const *args)
{
    const char **argv = program_argv(args);
    struct process_spec spec = {argv, NULL, input, strlen(input), .timeout_ms = PATIENCE_MS};
    struct process process;
    struct buffer out = {0};
    struct error error;

    process_run(&process, &spec, &out, &error);

    struct printout printout = {process.status, sandbox_text("%s", buffer_text(&out)),
                                sandbox_text("%s", process.complaint)};
    buffer_free(&out);
    free(argv);
    if (process.state != PROCESS_EXITED)
        fail_msg("%s\n%s", error.message, printout.err);
    assert_lacks(printout.err, "Sanitizer");
    return printout;
}

const char *program_field(const char *text, const char *name)
{
    json_t *object = json_loads(text, 0, NULL);
    json_t *member = json_object_get(object, name);

    if (!member)
        fail_msg("no \"%s\" in: %s", name, text);

    char *dump = json_dumps(member, JSON_ENCODE_ANY);
    const char *value =
        sandbox_text("%s", json_is_string(member) ? json_string_value(member) : dump);
    free(dump);
    json_decref(object);
    return value;
}

const char *program_new_home(void)
{
    const char *home = sandbox_folder();

    setenv("HOME", home, 1);
    return home;
}
