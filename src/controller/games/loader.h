/* Plays a recorded game through, a slice at a time, to check it and to make it ready. No frame can
 * be skipped, so a game of some weeks takes seconds, in which the window must still respond. */
#ifndef SNAKE_CONTROLLER_GAMES_LOADER_H
#define SNAKE_CONTROLLER_GAMES_LOADER_H

#include "records/seeker.h"
#include "storage/saved_games.h"

typedef enum { LOAD_TO_RESUME, LOAD_TO_WATCH, LOAD_TO_RACE } LoadPurpose;

/* A Game takes over whichever parts it needs. */
typedef struct {
    LoadPurpose purpose;
    SavedGame game;
    int32_t first_frame; /* to show of a replay */
    char file_name[80];  /* of a replay that the player opened, or empty */
    SnakeModel model;
    Replay recording; /* of the model, for a game that is to be resumed */
    Seeker seeker;    /* which steers a game that is to be watched */
    KeyPlayer keys;   /* which steer any other */
    int32_t slice;    /* in frames */
} Loader;

/* Takes charge of the game, and begins on it. One that is quick to play is played to its end. */
Loader *loader_new(LoadPurpose purpose, SavedGame game);

/* Plays the next slice. The last one, with the frame rendered after it, took `elapsed`. */
void loader_continue(Loader *loader, int64_t elapsed);

/* Whether the game has been played to its end. */
bool loader_is_done(const Loader *loader);

/* Once that is so, whether it came out as recorded. Call it once. */
bool loader_check(Loader *loader, Problem *problem);

/* Releases it, unless it is NULL. */
void loader_free(Loader *loader);

#endif
