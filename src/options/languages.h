/* The languages that Snake speaks: English, and one for each catalogue in the folder `po`. The
 * build writes their rows, language_rows.h, from the catalogues' headers. */
#ifndef SNAKE_OPTIONS_LANGUAGES_H
#define SNAKE_OPTIONS_LANGUAGES_H

#include "base/language.h"
#include "options/choice.h"

/* The values of the language option: "auto", then each language under its own name. */
extern const Choice LANGUAGE_CHOICES[];

/* The language for a value of the option. Its catalogue is not loaded yet. For "auto" it is the
 * first supported language in `wanted`, a list such as "nl_BE.UTF-8:fr-BE:en", or else English. */
Language languages_choose(int32_t value, const char *wanted);

#endif
