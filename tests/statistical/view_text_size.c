/* No text is under 14 ordinary pixels, on a small phone or at 400% zoom, or cut short. The linker
 * sends the view's calls to the canvas through this file, which measures each piece of text. */
#include "support/check.h"
#include "support/tour.h"

#include <stdio.h>

#define INSTEAD_OF(name) __asm__("__wrap_" #name)
#define REAL(name) __asm__("__real_" #name)
void measured_save(Canvas *canvas) INSTEAD_OF(canvas_save);
void measured_restore(Canvas *canvas) INSTEAD_OF(canvas_restore);
void measured_transform(Canvas *canvas, Point origin, double angle, double scale)
    INSTEAD_OF(canvas_transform);
void measured_text(Canvas *canvas, const char *text, Point start, double size, Colour colour)
    INSTEAD_OF(canvas_text);
void real_save(Canvas *canvas) REAL(canvas_save);
void real_restore(Canvas *canvas) REAL(canvas_restore);
void real_transform(Canvas *canvas, Point origin, double angle, double scale)
    REAL(canvas_transform);
void real_text(Canvas *canvas, const char *text, Point start, double size, Colour colour)
    REAL(canvas_text);

typedef struct {
    double scales[16];
    int depth;
    double zoom;
    int pieces;
    Text faults; /* a line for each piece that is too small or cut short */
} Gauge;

/* The canvas's functions have no room for a context. */
static Gauge *gauge(void) {
    static Gauge only;
    return &only;
}

void measured_save(Canvas *canvas) {
    gauge()->scales[gauge()->depth + 1] = gauge()->scales[gauge()->depth];
    gauge()->depth++;
    real_save(canvas);
}

void measured_restore(Canvas *canvas) {
    gauge()->depth--;
    real_restore(canvas);
}

void measured_transform(Canvas *canvas, Point origin, double angle, double scale) {
    gauge()->scales[gauge()->depth] *= scale;
    real_transform(canvas, origin, angle, scale);
}

/* A maze's name may be cut short, since a player chose it. The tour's is all Ws. */
static bool is_cut_short(const char *text) {
    return strstr(text, "…") != NULL && strcmp(text, "Press…") != 0 && strstr(text, "WW") == NULL;
}

void measured_text(Canvas *canvas, const char *text, Point start, double size, Colour colour) {
    double pixels = size * gauge()->scales[gauge()->depth] / gauge()->zoom;
    char line[256];
    snprintf(line, sizeof line, "%.1f px: %s\n", pixels, text);
    gauge()->pieces++;
    if (((pixels < 13.99 && text[0] != '\0') || is_cut_short(text)) &&
        strstr(text_string(&gauge()->faults), line) == NULL) {
        text_add(&gauge()->faults, span_of(line));
    }
    real_text(canvas, text, start, size, colour);
}

static void visit(Player *player, void *context) {
    assert_int_equal(gauge()->depth, 0);
}

static void check_every_screen(Player *player, Viewport viewport) {
    text_free(&gauge()->faults);
    *gauge() = (Gauge){{1}, .zoom = viewport.scale};
    tour_screens(player, (Tour){viewport, "en", visit});
    fputs(text_string(&gauge()->faults), stderr);
    assert_int_equal(gauge()->faults.length, 0);
    assert_true(gauge()->pieces > 1000);
}

static void on_a_small_phone(void **state) {
    check_every_screen(*state, (Viewport){320, 568, 1, true});
}

static void on_an_upright_phone(void **state) {
    check_every_screen(*state, (Viewport){390, 664, 1, true});
}

static void on_a_sideways_phone(void **state) {
    check_every_screen(*state, (Viewport){844, 340, 1, true});
}

static void on_a_laptop(void **state) {
    check_every_screen(*state, (Viewport){1280, 800, 1, true});
}

static void on_a_laptop_at_four_times_the_size(void **state) {
    check_every_screen(*state, (Viewport){1280, 800, 4, true});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(on_a_small_phone),
        PLAYER_TEST(on_an_upright_phone),
        PLAYER_TEST(on_a_sideways_phone),
        PLAYER_TEST(on_a_laptop),
        PLAYER_TEST(on_a_laptop_at_four_times_the_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
