/* The best scores, and the replay of each. A game has at most one row, which only ever rises, and
 * the replay beside it is the one that gave the row's score. */
#ifndef SNAKE_STORAGE_SCORES_FILE_H
#define SNAKE_STORAGE_SCORES_FILE_H

#include "records/scores.h"
#include "storage/store.h"

/* The file, to be added to `list`. */
StoredFile scores_file(ScoreList *list);

typedef enum {
    SCORE_SAVED,
    SCORE_SAVED_WITHOUT_REPLAY,
    SCORE_FAILED,
    SCORE_FILE_UNREADABLE
} ScoreEntry;

/* Enters a game's score and replay, as part of a Write. If the game `is_unchanged` since its last
 * save, a replay that is there already is kept. */
ScoreEntry scores_file_enter(Write *write, const Score *score, const Replay *game,
                             bool is_unchanged);

#endif
