/* Stores the games that can be resumed: the list of unfinished games, a replay of each, and the
 * ghost of each race. Saving a game also saves its score. */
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

/* The state of a game when it is saved. */
typedef enum {
    STATUS_RUNNING,
    STATUS_PAUSED, /* paused, or the program is closing; the next start resumes it */
    STATUS_LEFT,   /* the player has left it for another game */
    STATUS_OVER
} GameStatus;

typedef struct {
    GameStatus status;
    Date date;
    bool enters_score;
    bool is_unchanged; /* the game has not changed since its last save */
    bool has_waited;   /* it was paused or resumed, so there may be a copy of it elsewhere */
} SaveOptions;

/* The list's file, to be read into `list`. */
StoredFile unfinished_file(UnfinishedList *list);

/* Queues a save of the game. The game is added to the unfinished games, or removed from them if it
 * is over. If the stored copy has gone further, or the game has ended elsewhere, that is not
 * overwritten. */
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

/* The first release kept a single saved game in its own file. If that file exists, this moves the
 * game to the unfinished games. */
void saved_games_adopt(Store *store, Date today);

/* Sets the setup of a game that has just been read, correcting it if it does not match the replay
 * and ghost. Pass NULL for a game from an earlier release, which saved no setup. */
void saved_game_set_up(Host *host, SavedGame *game, const GameSetup *setup);

/* Releases its replays. */
void saved_game_free(SavedGame *game);

#endif
