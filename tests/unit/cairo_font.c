/* Text in Quicksand, and in the system's fonts for letters that it lacks. */
#include "platform/cairo/font.h"
#include "support/check.h"

static const char SENTENCE[] = "AVATAR: 24×18, “Today’s” café fills…";

static void a_line_is_as_wide_as_in_quicksand_bold_and_its_outline_fills_that(void **state) {
    enum { WIDTH_IN_QUICKSAND_BOLD = 1094 };
    Font *font = font_new();
    assert_int_equal(lround(font_width(font, SENTENCE)), WIDTH_IN_QUICKSAND_BOLD);
    Box bounds = shape_bounds(font_outline(font, SENTENCE));
    assert_in_range(bounds.width, WIDTH_IN_QUICKSAND_BOLD - FONT_SIZE / 4, WIDTH_IN_QUICKSAND_BOLD);
    font_free(font);
}

static uint64_t look_of(Font *font, const char *text) {
    const Shape *outline = font_outline(font, text);
    return shape_fingerprint(outline, shape_bounds(outline));
}

static void letters_that_quicksand_lacks_are_not_all_one_box(void **state) {
    Font *font = font_new();
    font_width(font, "Ж");
    font_width(font, "plain");
    assert_true(look_of(font, "Ж") != look_of(font, "Ю"));
    font_free(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_as_wide_as_in_quicksand_bold_and_its_outline_fills_that),
        cmocka_unit_test(letters_that_quicksand_lacks_are_not_all_one_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
