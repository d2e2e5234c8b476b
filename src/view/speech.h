/* Puts what a panel or the bar shows into words, for a screen reader. */
#ifndef SNAKE_VIEW_SPEECH_H
#define SNAKE_VIEW_SPEECH_H

#include "view/bar/bar_parts.h"

/* Translates and formats a sentence, and appends it with a full stop and a space. An empty sentence
 * appends nothing. */
void speech_say(const Language *language, Text *text, const char *english, ...) PRINTF_LIKE(3, 4);

/* Appends an item's name, with its value and stars. An item that is only decoration has no name. */
void speech_name_item(const Panel *panel, int32_t index, Text *name);

/* Appends the item's name as a sentence. */
void speech_tell_item(const Panel *panel, int32_t index, Text *text);

/* The text of the panel's first item of either kind, or "". */
const char *speech_first(const Panel *panel, ItemKind kind, ItemKind other_kind);

/* Appends the score, and that of the other snake or the ghost if there is one. */
void speech_tell_score(const ScoreBar *bar, Text *text);

/* In a garden, appends the flies still to catch and the state of the other two stars. */
void speech_tell_stars(const ScoreBar *bar, Text *text);

#endif
