/* The progress file, which holds the player's stars, daily results and look. Each result is merged
 * into the file, so two running games do not overwrite each other's. */
#ifndef SNAKE_STORAGE_PROGRESS_FILE_H
#define SNAKE_STORAGE_PROGRESS_FILE_H

#include "records/progress.h"
#include "records/replay.h"
#include "storage/store.h"

/* The file, to be merged into `progress`. */
StoredFile progress_file(Progress *progress);

/* Saves the result of a garden that was finished. */
void progress_file_save_garden(Store *store, int32_t number, GardenRecord record);

/* Saves a day's best score and tries. */
void progress_file_save_day(Store *store, DayRecord record);

/* Saves that the rival is beaten, if this round won the player a match against one. */
void progress_file_save_match(Store *store, const Replay *round);

/* Does the same for last.replay. Earlier releases did not store wins, but may have left a won match
 * there. */
void progress_file_credit_last_match(Store *store);

/* Saves the choice of a look. */
void progress_file_save_look(Store *store, Look look);

#endif
