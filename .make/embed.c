/*
 * embed YAML... -- SOURCE...
 *
 * Prints the C source behind content/embedded.h: a table of the YAML files, and a hash of the
 * sources. The files are parsed here, once, because that would otherwise be most of the time to
 * load them.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "store/yaml/node.h"
#include "sys/files.h"

static bool pack_file(const char *path, struct buffer *packed, struct problems *problems)
{
    struct buffer text = {0};
    struct node_pool pool = {0};
    struct error error;
    const struct node *documents = NULL;

    if (file_read(path, NODE_MAX_FILE_SIZE, &text, &error))
        documents =
            node_parse(&pool, &(struct source_file){path, buffer_text(&text), text.size}, problems);
    else
        problems_add(problems, (struct file_place){path, 1, 1}, "%s", error.message);
    if (documents)
        node_pack(documents, packed);
    arena_free(&pool.arena);
    buffer_free(&text);
    return documents != NULL;
}

static void print_file(int index, const char *path, struct problems *problems)
{
    struct buffer packed = {0};

    if (!pack_file(path, &packed, problems))
        return;
    printf("static const unsigned char file_%d[] = {", index);
    for (size_t i = 0; i < packed.size; i++)
        printf("%s%d,", i % 24 ? "" : "\n", (unsigned char)packed.bytes[i]);
    puts("};");
    buffer_free(&packed);
}

static void print_code_hash(char *const *paths, struct problems *problems)
{
    struct buffer code = {0};
    struct error error;

    for (; *paths; paths++)
        if (!file_read(*paths, NODE_MAX_FILE_SIZE, &code, &error))
            problems_add(problems, (struct file_place){*paths, 1, 1}, "%s", error.message);
    printf("const uint64_t EMBEDDED_CODE_HASH = UINT64_C(%" PRIu64 ");\n",
           hash_bytes(0, code.bytes, code.size));
    buffer_free(&code);
}

int main(int argc, char **argv)
{
    struct problems problems = {0};
    int end = 1;

    while (end < argc && strcmp(argv[end], "--") != 0)
        end++;
    puts("#include \"content/embedded.h\"");
    for (int i = 1; i < end; i++)
        print_file(i, argv[i], &problems);
    puts("const struct source_file EMBEDDED_FILES[] = {");
    for (int i = 1; i < end; i++)
        printf("    {\"%s\", (const char *)file_%d, sizeof file_%d},\n", argv[i], i, i);
    puts("    {NULL, NULL, 0}};");
    print_code_hash(argv + min_int(end + 1, argc), &problems);

    bool failed = problems.count > 0 || fflush(stdout) != 0;
    for (int i = 0; i < problems.count; i++)
        fprintf(stderr, "%s\n", problems.items[i].text);
    problems_free(&problems);
    return failed;
}
