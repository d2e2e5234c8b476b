/* Plays a recorded game through, a slice at a time, to check it and to make it ready. Nothing can
 * be skipped, so a game of some weeks takes seconds, in which the window must still answer. */
#ifndef SNAKE_CONTROLLER_LOADER_H
#define SNAKE_CONTROLLER_LOADER_H

#include "records/game_id.h"
#include "records/seeker.h"

typedef enum { LOAD_TO_GO_ON, LOAD_TO_WATCH, LOAD_TO_RACE } LoadPurpose;

/* A game takes over whichever parts it needs. */
typedef struct {
    LoadPurpose purpose;
    GameId id;           /* of a game to go on with */
    int32_t first_frame; /* to show of a replay */
    Replay replay;
    SnakeModel model;
    Replay recording; /* of the model, for a game to go on with */
    Seeker seeker;    /* for a replay, which it steers */
    KeyPlayer keys;   /* which steer any other game */
    int32_t slice;    /* in frames */
} Loader;

/* Begins on a copy of the replay. One that is quick to play is played to its end. */
Loader *loader_new(LoadPurpose purpose, const Replay *replay);

/* Plays the next slice. The last one, and its picture, took `elapsed` microseconds. */
void loader_go_on(Loader *loader, int64_t elapsed);

/* Whether the game has been played to its end. */
bool loader_is_done(const Loader *loader);

/* Once that is so, whether it came out as recorded. Call it once. */
bool loader_check(Loader *loader, Problem *problem);

/* Releases it, unless it is NULL. */
void loader_free(Loader *loader);

#endif
