/* The player's files, as the controller sees them: what is kept of a game, and when. loading.h and
 * saving.h do the reading and writing. Whatever goes wrong is reported, and the game goes on. */
#ifndef SNAKE_STORAGE_STORE_H
#define SNAKE_STORAGE_STORE_H

#include "storage/saving.h"

/* Why a game is no longer being played. */
typedef enum {
    PARTING_ENDED,    /* by its rules */
    PARTING_GIVEN_UP, /* for another */
    PARTING_QUIT      /* with the program */
} Parting;

typedef struct {
    Saver saver;
    ScoreList scores;
    bool has_read_scores;
    int32_t saved_frame; /* how far the game in hand had got when it was last saved */
    size_t saved_turns;
    bool has_recorded;
} Store;

/* A store whose problems go to `sink`. */
Store store_new(Host *host, ProblemSink sink);

/* Reports on the jobs that have run. */
void store_collect(Store *store);

/* Releases the store, once the host has run every job. */
void store_free(Store *store);

/* Applies the settings file to `options`, leaving them valid. */
void store_load_settings(Store *store, Options *options);

/* Saves the settings in which `after` differs from `before`. */
void store_save_settings(Store *store, const Options *before, const Options *after);

/* Reads the best scores, to which another running game may have added. */
void store_load_scores(Store *store);

/* The best scores, ranked. They last until the store is next used. */
const ScoreList *store_scores(const Store *store);

/* The best score under these rules, or 0. */
int32_t store_best(const Store *store, const Rules *rules);

/* Ranks and saves the score of a game that has ended. Returns its rank, or 0. */
int32_t store_enter_score(Store *store, const Replay *game, Score score);

/* Reads the replay of a best score, for the caller to free. */
bool store_load_replay(Store *store, const Score *score, Replay *replay, Problem *problem);

/* Reads the saved game, for the caller to free. Returns whether there is one to go on with. */
bool store_load_game(Store *store, Replay *game);

/* Sets the saved game aside, because it does not play out as recorded. */
void store_reject_game(Store *store, const Problem *fault);

/* Takes note that this game, as it stands, is the one in hand. */
void store_take_game(Store *store, const Replay *game);

/* Saves the game in hand, if it is in progress. */
void store_save_game(Store *store, const Replay *game);

/* Saves the game in hand once a second, unless the disk is behind. */
void store_autosave(Store *store, const Replay *game);

/* Keeps what should be kept of the game in hand. */
void store_part_with_game(Store *store, const Replay *game, Parting parting);

/* Writes a game to where --record points. One that never began does not replace one that did. */
void store_record(Store *store, const Replay *game);

#endif
