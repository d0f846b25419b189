/* The way in from libFuzzer, and the seeds that any fuzzer may want. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#include "sys/folder.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    if (getenv("FUZZ_SEEDS"))
        fuzz_make_seeds();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    /* Of the exact size, so that a read past the NUL is seen. */
    char *text = memory_new(size + 1, 1);

    memcpy(text, bytes, size);
    fuzz_one((const char *)bytes, size, text);
    free(text);
    return 0;
}

static void write_file(const char *path, const void *bytes, size_t size)
{
    struct error error;

    if (!file_write(path, bytes, size, WRITE_UNSYNCED, &error))
        fail_msg("%s", error.message);
}

void fuzz_seed(const void *bytes, size_t size)
{
    static int count;

    write_file(sandbox_text("%s/%d", getenv("FUZZ_SEEDS"), count++), bytes, size);
}

void fuzz_seed_text(const char *text)
{
    fuzz_seed(text, strlen(text));
}

void fuzz_seed_folder(const char *folder, size_t limit)
{
    struct folder found;
    struct error error;

    assert_true(folder_list(folder, 1000, &found, &error));
    for (int i = 0; i < found.count; i++) {
        const struct folder_entry *entry = &found.entries[i];

        if (entry->info.kind == FILE_REGULAR)
            fuzz_seed(sandbox_read(entry->path),
                      entry->info.size < limit ? entry->info.size : limit);
    }
    folder_free(&found);
}

const char *fuzz_file(const char *name, const void *bytes, size_t size)
{
    static const char *folder;
    static struct buffer path;

    if (!folder)
        folder = sandbox_folder();
    buffer_truncate(&path, 0);
    buffer_printf(&path, "%s/%s", folder, name);
    write_file(path.bytes, bytes, size);
    return path.bytes;
}
