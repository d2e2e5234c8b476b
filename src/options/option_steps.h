/* Options as the Options screen shows them and steps through them. */
#ifndef SNAKE_OPTIONS_OPTION_STEPS_H
#define SNAKE_OPTIONS_OPTION_STEPS_H

#include "options/options.h"

/* A step this long, either way, goes to the first or the last value. */
enum { STEP_TO_END = 1000 };

/* Moves an option to its next (+1) or previous (-1) value, or to an end. Returns false if there is
 * none. */
bool options_step(Options *options, OptionId option, int32_t step);

/* Whether options_step would succeed. */
bool options_can_step(const Options *options, OptionId option, int32_t step);

/* Appends the value that a game would use, as the screen shows it. */
void options_write_label(const Options *options, OptionId option, const Language *language,
                         Text *text);

#endif
