/* Merges the scores, progress and games of a backup into the player's files. */
#ifndef SNAKE_STORAGE_BACKUP_MERGE_GAMES_H
#define SNAKE_STORAGE_BACKUP_MERGE_GAMES_H

#include "formats/backup.h"
#include "records/scores.h"
#include "storage/write.h"

/* Counts what a merge has changed. Starts as all zeroes. */
typedef struct {
    int32_t scores;      /* scores that are new or higher */
    int32_t games;       /* unfinished games that are new or further on */
    int32_t mazes;       /* new mazes */
    int32_t left_out;    /* scores below a top ten, and games for which the list has no room */
    ScoreList displaced; /* this device's scores that fell out of a top ten */
    bool has_changed;
} MergeTally;

/* A merge in progress. If it fails, `write->result.failure` says why. */
typedef struct {
    Write *write;
    const Backup *backup;
    MergeTally *tally;
} Merge;

/* Merges the scores, then the progress, then the unfinished games. It reads all three files before
 * it changes any, and writes only those that change. */
bool merge_games(const Merge *merge);

/* Adds the replays of the merged scores. The best go first, in case storage fills up. */
bool merge_replays(const Merge *merge);

/* Writes a file, and notes that the merge has changed something. */
bool merge_write(const Merge *merge, File file, const Text *contents);

#endif
