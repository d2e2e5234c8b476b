/* The maze that is being drawn in the editor. */
#ifndef SNAKE_STORAGE_DRAFT_FILE_H
#define SNAKE_STORAGE_DRAFT_FILE_H

#include "drawing/drawing.h"
#include "storage/store.h"

/* Reads the draft. Returns whether there is a valid one. */
bool draft_file_load(Store *store, Draft *draft);

/* Queues a write that replaces the saved draft. */
void draft_file_save(Store *store, const Draft *draft);

#endif
