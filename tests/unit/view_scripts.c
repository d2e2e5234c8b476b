/* Text in other scripts: where lines break, which glyphs are used, and mirrored menus. */
#include "base/line_breaks.h"
#include "controller/screens/form.h"
#include "platform/cairo/font.h"
#include "support/check.h"
#include "support/easel.h"
#include "view/controls.h"

static const Language ARABIC = {"ar", true};
static const Viewport WINDOW = {500, 520, 1};

/* `marked` has a bar at each place where a line may end. */
static void expect_breaks(const char *text, const char *marked) {
    Text found = {0};
    for (size_t from = 0, to = 0; text[from] != '\0'; from = to) {
        to = line_breaks_next(text, from);
        text_print(&found, "%s%.*s", from > 0 ? "|" : "", (int)(to - from), text + from);
    }
    assert_string_equal(text_string(&found), marked);
    text_free(&found);
}

static void lines_break_at_spaces_and_between_east_asian_characters(void **state) {
    expect_breaks("Лови мух, расти", "Лови| мух,| расти");
    expect_breaks("Bravo\u00A0! 3\u202Fmouches", "Bravo\u00A0!| 3\u202Fmouches");
    expect_breaks("ハエを「キャッチ」しよう。Escで12回",
                  "ハ|エ|を|「キャッ|チ」|し|よ|う。|Esc|で|12回");
    expect_breaks("抓苍蝇，长大（快）！ 好", "抓|苍|蝇，|长|大|（快）！| 好");
}

static void a_japanese_line_is_filled_before_the_next_begins(void **state) {
    Easel *easel = *state;
    picture_resize(&easel->whole, 1, 1);
    /* Each of these characters is as wide as the text is high. */
    assert_int_equal(letter_paragraph_height(easel->whole.canvas, "あ いうえおかきく", 101, 20),
                     50);
    assert_int_equal(
        letter_paragraph_height(easel->whole.canvas, "あいうえおかきくけこ。", 101, 20), 75);
}

static uint64_t look_of(Font *font, const Language *language, const char *text) {
    font_set_language(font, language->code, language->is_right_to_left);
    const Shape *outline = font_outline(font, text);
    return shape_fingerprint(outline, shape_bounds(outline));
}

static void the_language_chooses_the_glyphs_and_the_end_of_a_sentence(void **state) {
    static const Language ENGLISH = {"en"};
    Font *font = font_new();
    assert_true(look_of(font, &(Language){"ja"}, "直") != look_of(font, &(Language){"zh"}, "直"));
    assert_true(look_of(font, &ARABIC, "o!") != look_of(font, &ENGLISH, "o!"));
    font_free(font);
}

enum { CHOOSER = 1, FIRST, SECOND, KEYS };

static void show_menu(Easel *easel, Form *form, const Language *language) {
    *form = (Form){.panel = {PANEL_MENU, .number = 1, .focus = FIRST, .language = language}};
    Rules rules = easel_small_rules();
    panel_add(&form->panel, ITEM_HEADING, "%s", "قائمة");
    form_add(form, ITEM_CHOOSER, "", (Command){COMMAND_STEP_OPTION});
    form_add_button(form, "First", (Command){COMMAND_BACK});
    form_add_beside(form, "Second", (Command){COMMAND_QUIT});
    panel_add(&form->panel, ITEM_KEYS, "%s", "");
    form->panel.caps[DIRECTION_LEFT][0] = (KeyCap){KEY_LEFT};
    snake_model_start(&easel->model, &rules, 1);
    easel_show(easel, THEME_GARDEN, MOTION_STANDARD, WINDOW);
    easel->scene.panel = &form->panel;
    easel->scene.language = language;
    easel->scene.bar.button = ICON_CLOSE;
    easel_compare(easel);
}

static Box pixels_of(const Easel *easel, int32_t item) {
    return panel_layout_pixels(&easel->view.panel_layout, easel->view.panel_layout.items[item]);
}

static void check_control(void *context, const Control *control) {
    Easel *easel = context;
    Target seen = target_at(&easel->view, &easel->scene, box_centre(control->box));
    Target meant = controls_target(&easel->scene, control->id);
    if (control->role == ROLE_BUTTON || control->role == ROLE_ARROW) {
        assert_int_equal(seen.kind, meant.kind);
        assert_true(seen.kind != TARGET_ITEM ||
                    (seen.item == meant.item && seen.step == meant.step));
    }
}

static void a_mirrored_menu_is_hit_where_it_is_painted(void **state) {
    Easel *easel = *state;
    Form form;
    show_menu(easel, &form, &ARABIC);
    Box first = pixels_of(easel, FIRST);
    Box chooser = pixels_of(easel, CHOOSER);
    assert_true(first.x > pixels_of(easel, SECOND).x);
    assert_true(picture_count(&easel->whole, first, easel->view.theme.primary) > 3000);
    Point left_end = {chooser.x + 9, box_centre(chooser).y};
    assert_int_equal(target_at(&easel->view, &easel->scene, left_end).step, 1);
    Box close = score_bar_button_pixels(&easel->view.layout, 0);
    assert_true(close.x < 50 &&
                picture_count(&easel->whole, close, easel->view.theme.bar_button) > 900);
    controls_list(&easel->view, &easel->scene, (ControlSink){check_control, easel});
}

static int ink_in_left_half(const Easel *easel, int32_t item) {
    Box box = pixels_of(easel, item);
    box.width = floor(box.width / 2);
    return (int)(box.width * box.height) -
           picture_count(&easel->whole, box, easel->view.theme.card);
}

static void letters_keys_and_the_board_are_never_mirrored(void **state) {
    Easel *easel = *state;
    Form form;
    int ink[2][2];
    uint32_t boards[2];
    for (int is_arabic = 0; is_arabic < 2; is_arabic++) {
        show_menu(easel, &form, is_arabic ? &ARABIC : NULL);
        ink[is_arabic][0] = ink_in_left_half(easel, 0);
        ink[is_arabic][1] = ink_in_left_half(easel, KEYS);
        easel->scene.panel = NULL;
        easel_draw(easel);
        boards[is_arabic] = picture_hash_in(&easel->whole, easel->view.layout.board);
    }
    assert_in_range(ink[1][0], ink[0][0] - 5, ink[0][0] + 5);
    assert_in_range(ink[1][1], ink[0][1] - 5, ink[0][1] + 5);
    assert_int_equal(boards[0], boards[1]);
}

static void the_left_key_leads_onward_in_a_mirrored_menu(void **state) {
    Form form;
    show_menu(*state, &form, &ARABIC);
    Screen screen = {.focus = FIRST};
    form_command(&screen, &form, (Input){INPUT_DIRECTION, DIRECTION_LEFT});
    assert_int_equal(screen.focus, SECOND);
    screen.focus = form.panel.focus = CHOOSER;
    assert_int_equal(form_command(&screen, &form, (Input){INPUT_DIRECTION, DIRECTION_LEFT}).step,
                     1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_between_east_asian_characters),
        EASEL_TEST(a_japanese_line_is_filled_before_the_next_begins),
        cmocka_unit_test(the_language_chooses_the_glyphs_and_the_end_of_a_sentence),
        EASEL_TEST(a_mirrored_menu_is_hit_where_it_is_painted),
        EASEL_TEST(letters_keys_and_the_board_are_never_mirrored),
        EASEL_TEST(the_left_key_leads_onward_in_a_mirrored_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
