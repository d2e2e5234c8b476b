/* Gathers a player's files into a records file. */
#ifndef SNAKE_STORAGE_BUNDLE_EXPORT_H
#define SNAKE_STORAGE_BUNDLE_EXPORT_H

#include "storage/store.h"

/* Writes the records file into an empty text, with the scores and games that could not be saved.
 * Fails rather than leave out a file that may be sound. */
bool bundle_export(Store *store, const Options *settings, Text *file, Problem *problem);

#endif
