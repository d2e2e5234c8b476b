/* For each of the player's files: its name, its limit and its parser. */
#ifndef SNAKE_STORAGE_LOADING_H
#define SNAKE_STORAGE_LOADING_H

#include "records/habits.h"
#include "records/progress.h"
#include "records/replay.h"
#include "records/scores.h"
#include "records/unfinished.h"
#include "storage/stored_file.h"

/* How to add the scores file to a list. */
Reading reading_of_scores(ScoreList *list);

/* How to read a replay, without playing it. */
Reading reading_of_replay(File file, Replay *replay);

/* How to read the list of unfinished games. */
Reading reading_of_unfinished(UnfinishedList *list);

/* How to merge the progress file into `progress`. */
Reading reading_of_progress(Progress *progress);

/* How to read the habits. */
Reading reading_of_habits(Habits *habits);

#endif
