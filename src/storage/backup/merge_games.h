/* Merges the scores, progress and games of a backup into the player's files. */
#ifndef SNAKE_STORAGE_BACKUP_MERGE_GAMES_H
#define SNAKE_STORAGE_BACKUP_MERGE_GAMES_H

#include "formats/backup.h"
#include "records/scores.h"
#include "storage/write.h"

/* What a merge came to. Starts as all zeroes. */
typedef struct {
    int32_t scores;      /* that are new here, or higher */
    int32_t games;       /* unfinished ones that are new here, or further on */
    int32_t mazes;       /* that are new here */
    int32_t left_out;    /* scores below a top ten, and games for which the list has no room */
    ScoreList displaced; /* those of the scores that were listed here */
    bool has_changed;
} MergeTally;

/* A merge that is under way. If it fails, its write says why. */
typedef struct {
    Write *write;
    const Backup *backup;
    MergeTally *tally;
} Merge;

/* Reads all that it needs before it writes, and writes only what changes, scores first. */
bool merge_games(const Merge *merge);

/* Adds the replays of the merged scores, the best first, in case the room runs out. */
bool merge_replays(const Merge *merge);

/* Writes a file, and notes that the merge has changed something. */
bool merge_write(const Merge *merge, File file, const Text *contents);

#endif
