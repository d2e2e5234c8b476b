/* Stores the best scores, and the replay of each. A game has at most one row, and its stored replay
 * is the one that gave that row's score.
 *
 * The scores file grows over the years, and is too large to write each time a fly is eaten. So a
 * score first goes to a small file of new scores. That file is merged, or "folded", into the large
 * one when a game stops. */
#ifndef SNAKE_STORAGE_SCORES_FILE_H
#define SNAKE_STORAGE_SCORES_FILE_H

#include "records/scores.h"
#include "storage/store.h"

/* Each of the two files, to be added to `list`. */
StoredFile scores_file(ScoreList *list);
StoredFile new_scores_file(ScoreList *list);

/* Reads both into an empty list, as store_read does. Returns false if either cannot be read. */
bool scores_file_read(const Store *store, ScoreList *list, Problem *problem);

/* Reads both into an empty list, as store_load does. */
void scores_file_load(Store *store, ScoreList *list);

typedef enum {
    SCORE_SAVED,
    SCORE_SAVED_WITHOUT_REPLAY, /* the row was written, but writing the replay failed */
    SCORE_FAILED,               /* writing the row failed */
    SCORE_FILE_UNREADABLE       /* nothing was written, and the Write has a notice that says why */
} ScoreEntry;

/* Enters a game's score and replay among the new ones, as part of a Write. */
ScoreEntry scores_file_enter(Write *write, const Replay *game, Date date, GameId id);

/* Moves the new scores to the scores file, as part of a Write. If that fails, or either file must
 * be left alone, they stay where they are. */
bool scores_file_fold(Write *write);

#endif
