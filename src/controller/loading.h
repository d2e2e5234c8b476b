/* Reads the player's files. Whatever is wrong with one is reported, and the game goes on. */
#ifndef SNAKE_CONTROLLER_LOADING_H
#define SNAKE_CONTROLLER_LOADING_H

#include "controller/stored_file.h"
#include "records/options.h"
#include "records/replay.h"
#include "records/scores.h"

/* How to read the scores file into a list. */
Reading reading_of_scores(ScoreList *list);

/* How to read a replay, without playing it. */
Reading reading_of_replay(File file, Replay *replay);

/* Applies the settings, and the maze file that they name, leaving the options valid. */
StoredState load_settings(Host *host, Options *options, ProblemSink sink);

/* Adds the best scores to a list. From a damaged file it rescues the scores that are whole. */
StoredState load_scores(Host *host, ScoreList *list, Problem *notice);

/* Plays the saved game in `model`, up to where it was left. */
StoredState load_saved_game(Host *host, SnakeModel *model, Problem *notice);

#endif
