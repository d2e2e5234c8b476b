/* Merges a records file into the player's files. docs/records.md has the rules. */
#ifndef SNAKE_STORAGE_BUNDLE_IMPORT_H
#define SNAKE_STORAGE_BUNDLE_IMPORT_H

#include "storage/store.h"

/* Merges a file, and words for the player what came of it or why it failed. One that is not sound
 * changes nothing. Whatever is new in the settings is also added to `settings`. */
bool bundle_import(Store *store, Span file, Options *settings, Problem *outcome);

#endif
