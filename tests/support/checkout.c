#include "support/checkout.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/memory.h"

int checkout_create(void **state)
{
    struct checkout *checkout = memory_new(1, sizeof *checkout);
    const char *temporary = getenv("TMPDIR");

    *state = checkout;
    buffer_printf(&checkout->folder, "%s/checkout-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(checkout->folder.bytes));
    checkout_run(checkout, 0, "fill_checkout");
    return 0;
}

int checkout_remove(void **state)
{
    struct checkout *checkout = *state;

    checkout_run(checkout, 0, "cd / && rm -rf \"$CHECKOUT\"");
    buffer_free(&checkout->folder);
    buffer_free(&checkout->output);
    free(checkout);
    return 0;
}

const char *checkout_run(struct checkout *checkout, int status, const char *format, ...)
{
    struct buffer script = {0};
    char chunk[1024];
    va_list args;

    setenv("CHECKOUT", buffer_text(&checkout->folder), 1);
    buffer_add_text(&script, "exec 2>&1; . tests/setup/checkout.sh; ");
    va_start(args, format);
    buffer_vprintf(&script, format, args);
    va_end(args);

    FILE *shell = popen(buffer_text(&script), "r");
    buffer_free(&script);
    assert_non_null(shell);
    buffer_truncate(&checkout->output, 0);
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, shell)) > 0;)
        buffer_add(&checkout->output, chunk, size);

    int ending = pclose(shell);
    if (!WIFEXITED(ending) || WEXITSTATUS(ending) != status)
        fail_msg("`%s` did not exit with %d:\n%s", format, status, buffer_text(&checkout->output));
    return buffer_text(&checkout->output);
}
