#include "options/languages.h"

#include <string.h>

enum { AUTO, ENGLISH };

const Choice LANGUAGE_CHOICES[] = {{"auto", C_("language", "Auto")},
                                   {"en", "English"},
#define LANGUAGE(code, name, is_right_to_left, plural) {#code, name},
#include "language_rows.h"
#undef LANGUAGE
                                   {NULL, NULL}};

/* A catalogue's plural rule is an expression in C, so each one becomes a function. */
#define LANGUAGE(code, name, is_right_to_left, plural)                                             \
    static uint32_t plural_form_##code(uint32_t n) {                                               \
        (void)n;                                                                                   \
        return (uint32_t)(plural);                                                                 \
    }
#include "language_rows.h"
#undef LANGUAGE

static const Language LANGUAGES[] = {
    [ENGLISH] = {"en"},
#define LANGUAGE(code, name, is_right_to_left, plural)                                             \
    {#code, is_right_to_left, plural_form_##code},
#include "language_rows.h"
#undef LANGUAGE
};

Language languages_choose(int32_t value, const char *wanted) {
    for (Span rest = span_of(wanted); value == AUTO && rest.length > 0;) {
        Span name = span_take_until(&rest, ':');
        name.length = strcspn(name.start, ":-_.@");
        for (size_t i = ENGLISH; i < sizeof LANGUAGES / sizeof *LANGUAGES; i++) {
            value = span_is(name, LANGUAGES[i].code) ? (int32_t)i : value;
        }
    }
    return LANGUAGES[value != AUTO ? value : ENGLISH];
}
