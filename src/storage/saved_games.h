/* The games that can be resumed: the list of unfinished games, a replay of each, and the ghost of
 * each race. Saving a game also enters its score. */
#ifndef SNAKE_STORAGE_SAVED_GAMES_H
#define SNAKE_STORAGE_SAVED_GAMES_H

#include "records/scores.h"
#include "records/unfinished.h"
#include "storage/store.h"

typedef struct {
    GameId id;
    GameSetup setup;
    Replay replay;
    Replay ghost; /* of a race; otherwise all zeroes */
} SavedGame;

/* How a game stands when it is saved. */
typedef enum {
    STATUS_RUNNING,
    STATUS_PAUSED, /* or closed with the program; the next start resumes it */
    STATUS_LEFT,   /* for another game */
    STATUS_OVER
} GameStatus;

typedef struct {
    GameStatus status;
    Date date;
    bool enters_score;
    bool is_unchanged; /* since its last save */
    bool has_waited;   /* paused or saved, so that there may be a copy of it elsewhere */
} SaveOptions;

/* The list's file, to be read into `list`. */
StoredFile unfinished_file(UnfinishedList *list);

/* Saves a copy of a game. It joins the unfinished games, or leaves them if it is over. A copy
 * that has gone further or has ended elsewhere is never set back. */
void saved_games_save(Store *store, const SavedGame *game, SaveOptions options);

/* Whether the latest attempt to save this game failed. For a game that is over, only its score
 * counts. */
bool saved_games_is_unsaved(const Store *store, const GameId *id);

/* The unfinished games, latest first, with those that are still in the write queue. */
UnfinishedList saved_games_list(Store *store);

/* Reads one of them, for the caller to free. Returns whether there is a game to resume. */
bool saved_games_read(Store *store, const UnfinishedEntry *entry, SavedGame *game);

/* Reads the replay of a best score, which may still be in the queue, for the caller to free. */
ReadResult saved_games_read_score(const Store *store, const Score *score, Replay *replay,
                                  Problem *problem);

/* Deletes the files of the games in `old` that `list` no longer has, as part of a Write. */
void saved_games_remove_unlisted(Host *host, const UnfinishedList *old, const UnfinishedList *list);

/* Sets a game aside, because it does not play out as recorded. */
void saved_games_reject(Store *store, const GameId *id, const Problem *fault);

/* Moves the one saved game of the first release, if it is there, to the unfinished games. */
void saved_games_adopt(Store *store, Date today);

/* Gives a game that has just been read a setup that suits its replay and ghost. Earlier releases
 * saved none, and then `setup` is NULL. */
void saved_game_set_up(Host *host, SavedGame *game, const GameSetup *setup);

/* Releases its replays. */
void saved_game_free(SavedGame *game);

#endif
