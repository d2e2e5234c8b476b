/* On every screen and in every language, text is large enough to read, whole, and translated. The
 * linker sends the view's calls to the canvas through this file, which notes each piece of text. */
#include "support/check.h"
#include "support/tour.h"

#include "options/languages.h"
#include <glib.h>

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

/* In CSS pixels. A long word in another language may shrink further, so as not to be split. */
enum { SMALLEST_ENGLISH = 14, SMALLEST_TRANSLATION = 10 };

typedef struct {
    double scales[16];
    int depth;
    double zoom;
    double smallest;
    GHashTable *drawn;  /* every piece of text */
    GHashTable *spoken; /* all that a screen reader finds on each screen */
    GHashTable *faults;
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

static GHashTable *new_set(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void note_fault(const char *fault, const char *text) {
    char *line = g_strdup_printf("%s: %s\n", fault, text);
    if (!g_hash_table_contains(gauge()->faults, line)) {
        fputs(line, stderr);
    }
    g_hash_table_add(gauge()->faults, line);
}

void measured_text(Canvas *canvas, const char *text, Point start, double size, Colour colour) {
    double pixels = size * gauge()->scales[gauge()->depth] / gauge()->zoom;
    if (pixels < gauge()->smallest - 0.01 && text[0] != '\0') {
        char fault[32];
        snprintf(fault, sizeof fault, "only %.1f px", pixels);
        note_fault(fault, text);
    }
    g_hash_table_add(gauge()->drawn, g_strdup(text));
    real_text(canvas, text, start, size, colour);
}

static void visit(Player *player, void *context) {
    assert_int_equal(gauge()->depth, 0);
    g_hash_table_add(gauge()->spoken, g_strdup(player_read_screen(player)));
}

/* The words of a text, in scripts that put spaces between words. */
static char **words_of(const char *text) {
    return g_regex_split_simple("[\\P{L}\\p{Han}\\p{Hiragana}\\p{Katakana}]+", text, 0, 0);
}

/* Every word of the catalogue, English or translated. */
static GHashTable *dictionary_of(Span catalogue) {
    GHashTable *dictionary = new_set();
    for (size_t at = 0; at < catalogue.length; at += strlen(catalogue.start + at) + 1) {
        char *message = g_utf8_make_valid(catalogue.start + at, -1);
        char **words = words_of(message);
        for (char **word = words; *word != NULL; word++) {
            g_hash_table_add(dictionary, g_strdup(*word));
        }
        g_strfreev(words);
        g_free(message);
    }
    return dictionary;
}

/* Words that no catalogue translates: keys, the tour's maze names, and what its notices quote. */
static bool is_literal(const char *word) {
    static const char *const QUOTED[] = {"speed", "unfinished", "replay", NULL};
    return g_utf8_strlen(word, -1) < 2 || strstr(word, "WW") != NULL ||
           g_strv_contains(QUOTED, word);
}

/* A piece that ends in "…" was cut short, and one with half a word in it was split. */
static void check_whole(const char *text, const Language *language, GHashTable *dictionary) {
    if (strstr(text, "…") != NULL && strstr(text, "WW") == NULL &&
        strcmp(text, tr(language, "Press…")) != 0) {
        note_fault("cut short", text);
    }
    char **words = words_of(text);
    for (char **word = words; *word != NULL && language->catalogue.length > 0; word++) {
        if (!is_literal(*word) && !g_hash_table_contains(dictionary, *word)) {
            note_fault("split", text);
        }
    }
    g_strfreev(words);
}

/* The made-up language has an accent on every vowel. */
static void check_translated(gpointer text, gpointer value, gpointer context) {
    char **words = words_of(text);
    for (char **word = words; *word != NULL; word++) {
        if (!is_literal(*word) && strpbrk(*word, "aeiouyAEIOUY") != NULL) {
            note_fault("English", *word);
        }
    }
    g_strfreev(words);
}

static void check_every_screen(Player *player, Viewport viewport, const char *code) {
    double smallest = strcmp(code, "en") == 0 ? SMALLEST_ENGLISH : SMALLEST_TRANSLATION;
    *gauge() = (Gauge){{1}, 0, viewport.scale, smallest, new_set(), new_set(), new_set()};
    tour_screens(player, (Tour){viewport, code, visit});
    const Language *language = player_panel(player)->language;
    GHashTable *dictionary = dictionary_of(language->catalogue);
    GList *pieces = g_hash_table_get_keys(gauge()->drawn);
    for (GList *piece = pieces; piece != NULL; piece = piece->next) {
        check_whole(piece->data, language, dictionary);
    }
    if (strcmp(code, MADE_UP_LANGUAGE) == 0) {
        g_hash_table_foreach(gauge()->drawn, check_translated, NULL);
        g_hash_table_foreach(gauge()->spoken, check_translated, NULL);
    }
    assert_true(g_list_length(pieces) > 300);
    assert_int_equal(g_hash_table_size(gauge()->faults), 0);
    g_list_free(pieces);
    g_hash_table_destroy(dictionary);
    g_hash_table_destroy(gauge()->drawn);
    g_hash_table_destroy(gauge()->spoken);
    g_hash_table_destroy(gauge()->faults);
}

static void on_a_small_phone(void **state) {
    check_every_screen(*state, (Viewport){320, 568, 1, true}, "en");
}

static void on_an_upright_phone(void **state) {
    check_every_screen(*state, (Viewport){390, 664, 1, true}, "en");
}

static void on_a_sideways_phone(void **state) {
    check_every_screen(*state, (Viewport){844, 340, 1, true}, "en");
}

static void on_a_laptop(void **state) {
    check_every_screen(*state, (Viewport){1280, 800, 1, true}, "en");
}

static void on_a_laptop_at_four_times_the_size(void **state) {
    check_every_screen(*state, (Viewport){1280, 800, 4, true}, "en");
}

static void in_a_longer_language_on_a_small_phone(void **state) {
    check_every_screen(*state, (Viewport){320, 568, 1, true}, MADE_UP_LANGUAGE);
}

static void in_each_language_on_a_small_phone(void **state) {
    for (const Choice *choice = &LANGUAGE_CHOICES[1]; choice->token != NULL; choice++) {
        check_every_screen(*state, (Viewport){320, 568, 1, true}, choice->token);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(on_a_small_phone),
        PLAYER_TEST(on_an_upright_phone),
        PLAYER_TEST(on_a_sideways_phone),
        PLAYER_TEST(on_a_laptop),
        PLAYER_TEST(on_a_laptop_at_four_times_the_size),
        PLAYER_TEST(in_a_longer_language_on_a_small_phone),
        PLAYER_TEST(in_each_language_on_a_small_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
