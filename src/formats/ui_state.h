/* What Snake remembers that is not an option: mute, the window, and whether the keys have been
 * shown. It is saved as habits.txt, which docs/formats.md describes. */
#ifndef SNAKE_FORMATS_UI_STATE_H
#define SNAKE_FORMATS_UI_STATE_H

#include "base/problem.h"
#include "model/rules.h"

enum { UI_STATE_FILE_LIMIT = 1 << 20 };

typedef enum {
    UI_MUTED,
    UI_TAUGHT,          /* the hints about the keys and the fly's ring have been shown */
    UI_TAUGHT_RELATIVE, /* the same, for relative steering */
    UI_WINDOW_WIDTH,    /* in ordinary pixels; 0 unless the player has sized the window */
    UI_WINDOW_HEIGHT,
    UI_MAXIMIZED,
    UI_FULLSCREEN,
    UI_FIELD_COUNT
} UiField;

/* Starts as all zeroes. */
typedef struct {
    int32_t values[UI_FIELD_COUNT];
} UiState;

/* The field that says whether the hints for this kind of steering have been shown. */
UiField ui_state_lesson(Steering steering);

/* Appends the file. */
void ui_state_write(const UiState *state, Text *text);

/* Applies a file to `state`. */
bool ui_state_parse(Span file, UiState *state, Problem *problem);

/* Appends the line for one field. */
void ui_state_write_line(UiField field, int32_t value, Text *text);

/* Applies such lines, skipping any that it does not know. */
void ui_state_apply(Span lines, UiState *state);

#endif
