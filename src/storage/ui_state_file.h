/* The saved UiState: mute, the window, and whether the keys have been shown. */
#ifndef SNAKE_STORAGE_UI_STATE_FILE_H
#define SNAKE_STORAGE_UI_STATE_FILE_H

#include "formats/ui_state.h"
#include "storage/store.h"

/* The file, to be read into `state`. */
StoredFile ui_state_file(UiState *state);

/* Saves the fields in which `after` differs from `before`. */
void ui_state_file_save(Store *store, const UiState *before, const UiState *after);

#endif
