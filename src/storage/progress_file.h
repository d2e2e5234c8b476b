/* The player's stars and days. A result is merged into the file, so that two running games both
 * keep theirs. */
#ifndef SNAKE_STORAGE_PROGRESS_FILE_H
#define SNAKE_STORAGE_PROGRESS_FILE_H

#include "records/progress.h"
#include "storage/store.h"

/* The file, to be merged into `progress`. */
StoredFile progress_file(Progress *progress);

/* Saves the result of a garden that was finished. */
void progress_file_save_garden(Store *store, int32_t number, GardenRecord record);

/* Saves a day's best score and tries. */
void progress_file_save_day(Store *store, DayRecord record);

#endif
