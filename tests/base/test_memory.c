#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static void a_grown_array_keeps_its_items(void **state)
{
    int *items = NULL;

    (void)state;
    for (int count = 0; count < 1000; count++) {
        items = memory_grow(items, count, sizeof *items);
        items[count] = count;
    }
    for (int i = 0; i < 1000; i++)
        assert_int_equal(items[i], i);
    free(items);
}

static void even_nothing_gets_a_block(void **state)
{
    void *block = memory_new(0, 8);
    char *copy = memory_copy_text("");

    (void)state;
    assert_non_null(block);
    assert_string_equal(copy, "");
    free(block);
    free(copy);
}

static void arena_blocks_are_zeroed_aligned_and_apart(void **state)
{
    struct arena arena = {0};
    const char *labels[200];

    (void)state;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        size_t size = 1 + (size_t)i * i; /* the last ones are larger than a chunk */
        char *block = arena_new(&arena, size, 1);

        assert_int_equal((uintptr_t)block % alignof(max_align_t), 0);
        assert_int_equal(block[0] | block[size - 1], 0);
        labels[i] = arena_printf(&arena, "%d", i);
        memset(block, 'x', size);
    }
    for (int i = 0; i < COUNT_OF(labels); i++)
        assert_int_equal(strtol(labels[i], NULL, 10), i);
    arena_free(&arena);
    assert_null(arena.chunks);
}

static void a_copied_slice_is_a_string(void **state)
{
    struct arena arena = {0};

    (void)state;
    assert_string_equal(arena_copy(&arena, "dungeon", 4), "dung");
    assert_string_equal(arena_copy(&arena, NULL, 0), "");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grown_array_keeps_its_items),
        cmocka_unit_test(even_nothing_gets_a_block),
        cmocka_unit_test(arena_blocks_are_zeroed_aligned_and_apart),
        cmocka_unit_test(a_copied_slice_is_a_string),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
