/* Writes the player's files, in jobs that do not hold up the game. Each job takes a copy of what it
 * writes and looks at the file afresh, because another game or an editor may have changed it. */
#ifndef SNAKE_STORAGE_SAVING_H
#define SNAKE_STORAGE_SAVING_H

#include "options/options.h"
#include "records/replay.h"
#include "records/scores.h"
#include "storage/host_files.h"

/* The replay of the latest game that ended or was given up. */
#define LAST_REPLAY ((File){FILE_REPLAY, "last.replay"})

#define SAVED_GAME ((File){FILE_SAVED_GAME, NULL})

/* Start with `host` and `sink` set. */
typedef struct {
    Host *host;
    ProblemSink sink;
    int32_t jobs_waiting;
    bool has_reported_failure; /* one notice is enough */
    bool has_reported_untouchable;
} Saver;

/* Saves the settings in which `after` differs from `before`. */
void save_settings(Saver *saver, const Options *before, const Options *after);

/* Saves a game to be resumed. */
void save_game(Saver *saver, const Replay *game);

/* Saves a game that has not changed since it was saved, if another window has removed it without
 * finishing it. */
void save_game_again(Saver *saver, const Replay *game);

/* Deletes the saved game, if it is this one. */
void save_game_as_over(Saver *saver, const Replay *game);

/* Saves a replay under a file with a constant name. */
void save_replay(Saver *saver, File file, const Replay *game);

/* Enters a score with its replay, and deletes the replay of any that it pushes out. */
void save_score(Saver *saver, const Score *score, const Replay *game);

/* Reports on the jobs that have run, and releases them. */
void saver_collect(Saver *saver);

#endif
