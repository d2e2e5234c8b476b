/* Files that hold one replay: a best score's, a saved game's, a ghost's, or --record's. */
#ifndef SNAKE_STORAGE_REPLAY_FILE_H
#define SNAKE_STORAGE_REPLAY_FILE_H

#include "records/replay.h"
#include "storage/store.h"

/* Such a file, to be read into `replay` without playing it. */
StoredFile replay_file(File file, Replay *replay);

/* Writes a replay to a file, as part of a Write. */
bool replay_file_write(Write *write, File file, const Replay *replay);

/* Saves a game to where --record points. */
void replay_file_record(Store *store, const Replay *game);

#endif
