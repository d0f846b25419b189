#include "support/checkout.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/buffer.h"
#include "support/sandbox.h"

int checkout_create(void **state)
{
    (void)state;
    setenv("CHECKOUT", sandbox_folder(), 1);
    checkout_run(0, "fill_checkout");
    return 0;
}

const char *checkout_run(int status, const char *format, ...)
{
    struct buffer script = {0};
    struct buffer output = {0};
    char chunk[1024];
    va_list args;

    buffer_add_text(&script, "exec 2>&1; . tests/setup/checkout.sh; ");
    va_start(args, format);
    buffer_vprintf(&script, format, args);
    va_end(args);

    FILE *shell = popen(buffer_text(&script), "r");
    buffer_free(&script);
    assert_non_null(shell);
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, shell)) > 0;)
        buffer_add(&output, chunk, size);

    int ending = pclose(shell);
    const char *text = sandbox_text("%s", buffer_text(&output));
    buffer_free(&output);
    if (!WIFEXITED(ending) || WEXITSTATUS(ending) != status)
        fail_msg("`%s` did not exit with %d:\n%s", format, status, text);
    return text;
}
