/* What a panel and the bar show, in words that can be spoken. */
#ifndef SNAKE_VIEW_SPEECH_H
#define SNAKE_VIEW_SPEECH_H

#include "view/bar/bar_parts.h"

/* Translates and formats the words and, if there are any, appends them with a full stop and a
 * space. */
void speech_say(const Language *language, Text *text, const char *english, ...) PRINTF_LIKE(3, 4);

/* Appends what an item is called, with its value and stars. Mere decoration has no name. */
void speech_name_item(const Panel *panel, int32_t index, Text *name);

/* Appends that as a sentence. */
void speech_tell_item(const Panel *panel, int32_t index, Text *text);

/* The text of the panel's first item of either kind, or "". */
const char *speech_first(const Panel *panel, ItemKind kind, ItemKind other_kind);

/* Appends the score, with the other snake's or the ghost's. */
void speech_tell_score(const ScoreBar *bar, Text *text);

/* Appends a garden's flies to go, and how its other stars stand. Any other game has none. */
void speech_tell_stars(const ScoreBar *bar, Text *text);

#endif
