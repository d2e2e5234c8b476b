/* Text from the font's own file, and from the system's fonts where that will not do. */
#include "platform/cairo/font.h"
#include "support/check.h"

static const char SENTENCE[] = "AVATAR: 24×18, “Today’s” café fills…";

static void assert_near(double a, double b) {
    assert_in_range(lround(fabs(a - b)), 0, 1);
}

static void the_file_and_the_systems_fonts_set_a_line_alike(void **state) {
    Font *own = font_new(SNAKE_FONT);
    Font *system = font_new("/nowhere");
    assert_true(font_width(own, SENTENCE) > 10 * FONT_SIZE);
    assert_near(font_width(own, SENTENCE), font_width(system, SENTENCE));
    Box ours = shape_bounds(font_outline(own, SENTENCE));
    Box theirs = shape_bounds(font_outline(system, SENTENCE));
    assert_near(ours.x, theirs.x);
    assert_near(ours.y, theirs.y);
    assert_near(ours.width, theirs.width);
    assert_near(ours.height, theirs.height);
    font_free(system);
    font_free(own);
}

static uint64_t look_of(Font *font, const char *text) {
    const Shape *outline = font_outline(font, text);
    return shape_fingerprint(outline, shape_bounds(outline));
}

static void letters_that_quicksand_lacks_are_not_all_one_box(void **state) {
    Font *font = font_new(SNAKE_FONT);
    font_width(font, "Ж");
    font_width(font, "plain");
    assert_true(look_of(font, "Ж") != look_of(font, "Ю"));
    font_free(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_and_the_systems_fonts_set_a_line_alike),
        cmocka_unit_test(letters_that_quicksand_lacks_are_not_all_one_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
