/* Small lines, painted from the shape cache and straight by Cairo. */
#include "support/check.h"
#include "support/picture.h"

enum { SIDE = 40 };
static const Colour INK = 0xFFFFFFFF;
static const Point MIDDLE = {20, 20};

static void draw_dot(Canvas *canvas) {
    canvas_move_to(canvas, MIDDLE);
    canvas_line_to(canvas, MIDDLE);
}

static void draw_empty_arc(Canvas *canvas) {
    canvas_arc(canvas, MIDDLE, 8, 1, 1);
}

static void draw_ring(Canvas *canvas) {
    canvas_ellipse(canvas, MIDDLE, (Point){12, 12}, 0);
}

static void draw_sharp_corner_and_dot(Canvas *canvas) {
    canvas_move_to(canvas, (Point){6, 6});
    canvas_line_to(canvas, (Point){34, 8});
    canvas_line_to(canvas, (Point){6, 12});
    draw_dot(canvas);
}

static int count_ink(void (*draw)(Canvas *), bool is_by_cairo) {
    Picture picture = {0};
    picture_resize(&picture, SIDE, SIDE);
    if (is_by_cairo) {
        cairo_canvas_bypass_cache(picture.canvas);
    }
    draw(picture.canvas);
    canvas_stroke(picture.canvas, 7, INK);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += picture_at(&picture, (Point){i % SIDE, floor((double)i / SIDE)}) >> 24 >= 0x80;
    }
    picture_free(&picture);
    return count;
}

static void each_covers_what_cairo_would_even_with_no_length(void **state) {
    void (*const drawings[])(Canvas *) = {draw_dot, draw_empty_arc, draw_ring,
                                          draw_sharp_corner_and_dot};
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        int expected = count_ink(drawings[i], true);
        assert_true(expected > 30);
        assert_in_range(count_ink(drawings[i], false), 0.95 * expected - 3, 1.05 * expected + 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_covers_what_cairo_would_even_with_no_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
