/* Plays a recorded game through, to check it and to rebuild its model. No frame can be skipped, so
 * a game that lasted weeks takes seconds to load. The loader works in slices to keep the window
 * responsive. */
#ifndef SNAKE_CONTROLLER_GAMES_LOADER_H
#define SNAKE_CONTROLLER_GAMES_LOADER_H

#include "records/seeker.h"
#include "storage/saved_games.h"

typedef enum { LOAD_TO_RESUME, LOAD_TO_WATCH, LOAD_TO_RACE } LoadPurpose;

/* When loading is done, a Game takes over the parts that it needs. */
typedef struct {
    LoadPurpose purpose;
    SavedGame game;
    int32_t first_frame; /* the frame at which to start showing a replay */
    char file_name[80];  /* the file that the replay came from, or empty */
    SnakeModel model;
    Replay recording; /* records the model, for LOAD_TO_RESUME */
    Seeker seeker;    /* steers the model for LOAD_TO_WATCH */
    KeyPlayer keys;   /* steers the model for the other purposes */
    int32_t slice;    /* in frames */
} Loader;

/* Takes ownership of the game and plays its first slice. A short game is played to its end. */
Loader *loader_new(LoadPurpose purpose, SavedGame game);

/* Plays the next slice. `elapsed` is how long the last one took, including the rendering after
 * it. */
void loader_continue(Loader *loader, int64_t elapsed);

/* Whether the game has been played to its end. */
bool loader_is_done(const Loader *loader);

/* Checks that the game ended as recorded. Call it once, after loader_is_done. */
bool loader_check(Loader *loader, Problem *problem);

/* Frees the loader, which may be NULL. */
void loader_free(Loader *loader);

#endif
