/* A made-up language for testing layouts: English with accents on its vowels, and 40% longer. */
#ifndef SNAKE_TESTS_MADE_UP_LANGUAGE_H
#define SNAKE_TESTS_MADE_UP_LANGUAGE_H

#include "base/text.h"

/* Returns a .mo file with the same messages as `catalogue`, and English's two plural forms. */
Text made_up_catalogue(Span catalogue);

#endif
