/* A language, and the lookup of a message in its gettext catalogue.
 *
 * The code keeps its English in place. scripts/translate extracts each string that is given to one
 * of the functions or macros below, or to panel_add, form_add and their kin, bar_status_name or the
 * problem_ functions, all of which translate it themselves. A message is a whole sentence or label.
 * A comment that begins "Translators:" goes into the catalogues with the message below it. */
#ifndef SNAKE_BASE_LANGUAGE_H
#define SNAKE_BASE_LANGUAGE_H

#include "base/text.h"

#include <stdarg.h>

/* Wherever a function takes a Language, NULL is English. */
typedef struct {
    const char *code; /* such as "de" */
    bool is_right_to_left;
    uint32_t (*plural_form)(uint32_t n); /* the catalogue's Plural-Forms */
    Span catalogue;                      /* a .mo file; English has an empty one */
} Language;

/* Whether it reads from right to left. */
static inline bool language_is_right_to_left(const Language *language) {
    return language != NULL && language->is_right_to_left;
}

/* Marks a message that is translated later, such as one in a table. */
#define N_(english) english

/* The same, for English that has several meanings. The context tells them apart and is not shown.
 */
#define C_(context, english) (context "\004" english)

/* The translation of a message, or its English if there is none. */
const char *tr(const Language *language, const char *english) __attribute__((format_arg(2)));

/* The form of a message that goes with the number `n`. */
const char *tr_plural(const Language *language, const char *one, const char *many, int32_t n)
    __attribute__((format_arg(2), format_arg(3)));

/* As snprintf with the translated format. A text that is too long is cut between characters. */
void tr_print(const Language *language, char *string, size_t size, const char *english, ...)
    PRINTF_LIKE(4, 5);

/* The same, for a function that has its own variable arguments. */
void tr_vprint(const Language *language, char *string, size_t size, const char *english,
               va_list arguments);

#endif
