#include "base/geometry.h"

#include "support/test.h"

static void assert_point(struct point actual, int x, int y)
{
    assert_int_equal(actual.x, x);
    assert_int_equal(actual.y, y);
}

static void rectangles_intersect_only_where_they_share_cells(void **state)
{
    struct rect rect = {2, 3, 4, 5};
    struct rect corner = rect_intersect(rect, rect_around((struct point){6, 8}, 2));

    (void)state;
    assert_memory_equal(&corner, &((struct rect){4, 6, 2, 2}), sizeof corner);
    assert_int_equal(rect_intersect(rect, (struct rect){6, 3, 4, 5}).width, 0);
    assert_true(rect_contains(rect, (struct point){5, 7}));
    assert_false(rect_contains(rect, (struct point){5, 8}));
    assert_point(rect_center(rect), 4, 5);
}

static void points_are_visited_row_by_row(void **state)
{
    struct rect rect = {1, 2, 3, 2}, empty = {1, 2, 0, 5};
    int visits = 0;

    (void)state;
    EACH_POINT (at, rect) {
        assert_point(at, 1 + visits % 3, 2 + visits / 3);
        visits++;
    }
    EACH_POINT (at, empty)
        visits++;
    assert_int_equal(visits, 6);
}

static void a_diagonal_is_one_step(void **state)
{
    (void)state;
    assert_int_equal(point_distance((struct point){1, 1}, (struct point){-3, 4}), 4);
    assert_int_equal(point_distance_squared((struct point){1, 1}, (struct point){-3, 4}), 25);
    assert_point(point_toward((struct point){1, 1}, (struct point){-3, 4}), -1, 1);
}

static void lines_are_unbroken_mirror_images_that_pass_through_their_target(void **state)
{
    struct point origin = {0, 0};
    struct rect near = rect_around(origin, 9);

    (void)state;
    EACH_POINT (to, near) {
        int length = point_distance(origin, to);

        assert_point(line_point(origin, to, length), to.x, to.y);
        for (int step = 1; step <= 2 * length; step++) {
            struct point at = line_point(origin, to, step);

            assert_int_equal(point_distance(at, line_point(origin, to, step - 1)), 1);
            assert_point(line_point(origin, point_sub(origin, to), step), -at.x, -at.y);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_intersect_only_where_they_share_cells),
        cmocka_unit_test(points_are_visited_row_by_row),
        cmocka_unit_test(a_diagonal_is_one_step),
        cmocka_unit_test(lines_are_unbroken_mirror_images_that_pass_through_their_target),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
