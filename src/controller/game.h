/* A game on show: a model, whatever steers it, and its recording. A person's game, the autopilot's
 * and a replay differ only in who steers and in what is kept. */
#ifndef SNAKE_CONTROLLER_GAME_H
#define SNAKE_CONTROLLER_GAME_H

#include "autopilot/autopilot.h"
#include "records/replay.h"

typedef enum { GAME_PLAYED, GAME_AUTOPILOT, GAME_REPLAY } GameKind;

/* All that it takes to start a game. */
typedef struct {
    GameKind kind;
    Rules rules;
    uint32_t seed;
    bool is_daily;
    const Replay *past; /* the replay to show, the saved game to go on from, or NULL */
} GamePlan;

/* Where a game stands among the best scores under its rules. */
typedef struct {
    int32_t best;
    int32_t rank; /* of its own score, or 0 */
} Standing;

/* Others read its fields, and change it only through these functions and the model's. It starts as
 * all zeroes, and is too large for the stack. */
typedef struct {
    GameKind kind;
    bool is_daily;
    SnakeModel model;
    Replay recording; /* of a replay, the whole of it; otherwise the game so far */
    int32_t pace;     /* how many times as fast as it was played */
    Standing standing;
    KeyPlayer recorded_keys;
    Autopilot autopilot;
} Game;

/* Starts a game with no observers but its recorder. Fails if a saved game does not play out as
 * recorded. */
bool game_start(Game *game, const GamePlan *plan, Problem *problem);

/* Lets time pass. Returns false, with nothing changed, after a stall. */
bool game_advance(Game *game, int64_t elapsed);

/* Whether the game has ended, or a replay has run out. */
bool game_is_over(const Game *game);

/* Sets how many times as fast it runs. */
void game_set_pace(Game *game, int32_t pace);

/* Sets where it stands among the best scores. */
void game_set_standing(Game *game, Standing standing);

/* A word for the score bar on what sort of game it is, or NULL for a plain one. */
const char *game_label(const Game *game);

/* Releases the recording. */
void game_free(Game *game);

#endif
