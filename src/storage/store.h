/* The player's files, as the controller sees them. Whatever goes wrong with one is reported, and
 * the game goes on. */
#ifndef SNAKE_STORAGE_STORE_H
#define SNAKE_STORAGE_STORE_H

#include "options/options.h"
#include "records/game_name.h"
#include "records/habits.h"
#include "records/progress.h"
#include "records/scores.h"
#include "storage/saved_games.h"

/* Unfinished games that ate a fly, latest first. */
typedef struct {
    int32_t count;
    SavedGame games[OFFERED_GAMES];
    GameName names[OFFERED_GAMES];
} OfferedGames;

/* What a table of best scores shows that only other files know. */
typedef struct {
    RuleSet rules;
    GameName name;
    GameId ids[TOP_SCORES];
    Outcome outcomes[TOP_SCORES]; /* all zeroes for a game whose replay is gone */
} TableDetails;

typedef struct {
    Saver saver;
    ScoreList scores;
    TableDetails table;
    Progress progress;
    OfferedGames offered;
    bool has_recorded;
} Store;

/* A store whose problems go to `sink`. */
Store store_new(Host *host, ProblemSink sink);

/* Reports on the jobs that have run, and now and then tries those that failed again. */
void store_tick(Store *store, int64_t now);

/* Tries the jobs that failed again now, because the player may be leaving. */
void store_retry(Store *store);

/* Whether a save is still running. */
bool store_is_busy(const Store *store);

/* Releases the store, once the host has run every job. */
void store_free(Store *store);

/* ---- Choices ---- */

/* Applies the settings file to `options`. */
void store_load_settings(Store *store, Options *options);

/* Saves the settings in which `after` differs from `before`. */
void store_save_settings(Store *store, const Options *before, const Options *after);

/* Chooses the next or previous maze, as maze_folder_step does. */
void store_step_maze(Store *store, Options *options, const Options *first, int32_t step);

/* Adds a file to the player's mazes and chooses it, as maze_folder_add does. */
bool store_add_maze(Store *store, Options *options, const char *name, Span file, Problem *problem);

/* The habits as saved. */
Habits store_load_habits(Store *store);

/* Saves the habits in which `after` differs from `before`. */
void store_save_habits(Store *store, const Habits *before, const Habits *after);

/* ---- Scores ---- */

/* Reads the best scores, to which another running game may have added. */
void store_load_scores(Store *store);

/* The best scores, ranked, with those that could not be saved. They last until the next change. */
const ScoreList *store_scores(const Store *store);

/* Reads the replay of a best score, for the caller to free. */
bool store_load_replay(Store *store, const Score *score, Replay *replay, Problem *problem);

/* Reads the details of the table with these rules. */
void store_load_table(Store *store, const RuleSet *rules);

/* The details as last read. */
const TableDetails *store_table(const Store *store);

/* Remembers what the chosen maze is called, if it is from a file, for the tables of its scores. */
void store_name_maze(Store *store, const Options *options);

/* What a player would call this game. */
GameName store_game_name(const Store *store, const Replay *game);

/* ---- Progress ---- */

/* Reads the progress, to which another running game may have added. */
void store_load_progress(Store *store);

/* The progress, with what could not be saved. */
const Progress *store_progress(const Store *store);

/* Merges `news` into the progress, and saves it. */
void store_save_progress(Store *store, const Progress *news);

/* ---- Games ---- */

/* Saves a game, with its score if it enters one. */
void store_save_game(Store *store, const GameToSave *game);

/* Keeps the ghost of a race, in place of any other race's. */
void store_save_ghost(Store *store, const GameId *race, const Replay *ghost, bool is_challenge);

/* Whether the latest attempt to save this game failed: for one that is over, to save its score. */
bool store_is_unsaved(const Store *store, const GameId *id);

/* Takes in the saved game of an earlier Snake, and lists the unfinished games. */
UnfinishedList store_find_games(Store *store, Date today);

/* Reads one of them, for the caller to free. Returns whether there is a game to go on with. */
bool store_load_game(Store *store, const GameId *id, SavedGame *game);

/* Sets one aside, because it does not play out as recorded. */
void store_reject_game(Store *store, const GameId *id, const Problem *fault);

/* Reads the games to offer, which the one in hand is not among. */
void store_load_offered(Store *store, const GameId *in_hand);

/* The games to offer, as last read. */
const OfferedGames *store_offered(const Store *store);

/* Writes a game to where --record points. One that never began does not replace one that did. */
void store_record(Store *store, const Replay *game);

#endif
