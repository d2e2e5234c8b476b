/* cmocka, with the headers that it needs first, and a check on text. */
#ifndef SNAKE_TESTS_CHECK_H
#define SNAKE_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Fails unless `text` holds `part`. */
static inline void assert_contains(const char *text, const char *part) {
    if (text == NULL || strstr(text, part) == NULL) {
        fail_msg("\"%s\" does not hold \"%s\"", text != NULL ? text : "(nothing)", part);
    }
}

#endif
