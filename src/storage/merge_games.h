/* Merges the scores, games and progress of a records file into the player's files. */
#ifndef SNAKE_STORAGE_MERGE_GAMES_H
#define SNAKE_STORAGE_MERGE_GAMES_H

#include "formats/bundle.h"
#include "storage/saver.h"

/* What a merge came to. Starts as all zeroes. */
typedef struct {
    int32_t scores;   /* that are new here, or higher */
    int32_t games;    /* unfinished ones that are new here, or further on */
    int32_t mazes;    /* that are new here */
    int32_t left_out; /* scores below a top ten, and games for which the list has no room */
    bool has_changed;
} MergeTally;

/* Reads all that it needs before it writes, and writes only what changes, scores first. */
bool merge_games(Saver *saver, const Bundle *bundle, MergeTally *tally, Problem *problem);

#endif
