/*
 * Prints the C source of content/embedded.h's table, holding the YAML files named as arguments.
 * They are parsed here, once, because that would otherwise be most of the time to load them.
 */
#include <stdio.h>

#include "store/node.h"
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

int main(int argc, char **argv)
{
    struct problems problems = {0};

    puts("#include \"content/embedded.h\"");
    for (int i = 1; i < argc; i++)
        print_file(i, argv[i], &problems);
    puts("const struct source_file EMBEDDED_FILES[] = {");
    for (int i = 1; i < argc; i++)
        printf("    {\"%s\", (const char *)file_%d, sizeof file_%d},\n", argv[i], i, i);
    puts("    {NULL, NULL, 0}};");

    bool failed = problems.count > 0 || fflush(stdout) != 0;
    for (int i = 0; i < problems.count; i++)
        fprintf(stderr, "%s\n", problems.items[i].text);
    problems_free(&problems);
    return failed;
}
