/* A game on show: a model, whatever steers it, and its recording. A person's game, the autopilot's
 * and a replay differ only in who steers and in what is kept. */
#ifndef SNAKE_CONTROLLER_GAME_H
#define SNAKE_CONTROLLER_GAME_H

#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "controller/driver.h"
#include "controller/ghost.h"
#include "controller/loader.h"
#include "journey/occasion.h"

typedef enum { GAME_PLAYED, GAME_AUTOPILOT, GAME_REPLAY } GameKind;

/* A replay's pace is a power of two, in quarters of the pace at which it was played. */
enum { SLOWEST_PACE = 1, TRUE_PACE = 4, FASTEST_PACE = 32 };

/* All that it takes to start a game. */
typedef struct {
    GameKind kind;
    GameId id;
    Rules rules;
    uint32_t seed;
    Loader *past;         /* with the replay to show or the game to go on from, checked; or NULL */
    const Driver *driver; /* that takes the autopilot's place, or NULL */
    const Replay *ghost;  /* to race, or NULL */
    bool is_challenge;    /* that ghost is a friend's */
    Match match;          /* before a new round */
} GamePlan;

/* Where a game stands among the best under its rules, or of its day. Until it ends, its own score
 * is not counted. */
typedef struct {
    int32_t best;
    int32_t best_time; /* in frames, if any of them reached the goal */
    int32_t rank;      /* of its own score, or 0 */
    bool is_tied;      /* with an earlier best */
} Standing;

/* How far a game had got when it was last saved. */
typedef struct {
    int32_t frame;
    int32_t eaten;
    int32_t score; /* or -1 until this run has saved it */
} SavePoint;

/* Others read its fields, and change it only through these functions and the model's. It starts as
 * all zeroes, and is too large for the stack. */
typedef struct {
    GameKind kind;
    GameId id;
    Occasion occasion;
    SnakeModel model;
    Replay recording; /* of a replay, the whole of it; otherwise the game so far */
    int32_t pace;
    Standing standing;
    SavePoint saved;
    Seeker seeker;        /* which steers a replay */
    Ghost *ghost;         /* or NULL */
    Rival *rival;         /* once a game has needed one */
    Autopilot *autopilot; /* once a game has needed one */
    const Driver *driver; /* or NULL */
} Game;

/* Starts a game with no observers but its recorder. */
void game_start(Game *game, const GamePlan *plan);

/* Lets time pass. Returns false, with nothing changed, after a stall. */
bool game_advance(Game *game, int64_t elapsed);

/* Puts a replay just after that frame, or at its nearer end. */
void game_seek(Game *game, int32_t frame);

/* Moves a replay on (+1) or back (-1) by one of the snake's moves. */
void game_step(Game *game, int32_t step);

/* Whether two people steer it. */
bool game_has_two_players(const Game *game);

/* The standing of its match, with the round counted once it has ended. */
Match game_match(const Game *game);

/* Whether the game has ended, or a replay has run out. */
bool game_is_over(const Game *game);

/* Whether a person's running game has the best score so far, if only for want of another. */
bool game_holds_best(const Game *game);

/* Whether it has passed an earlier best score. */
bool game_has_broken_record(const Game *game);

/* The stars that a garden's game has earned, or 0. */
int32_t game_stars(const Game *game);

/* Whether it filled the board, or finished the journey. */
bool game_is_triumph(const Game *game);

/* Forgets the turns that a person has queued. A paused picture does not show them, and the snake
 * must go no way that it did not show. */
void game_cancel_turns(Game *game);

/* Takes note that it has been saved as it stands. */
void game_mark_saved(Game *game);

/* Sets a replay's pace. */
void game_set_pace(Game *game, int32_t pace);

/* Sets where it stands among the best scores. */
void game_set_standing(Game *game, Standing standing);

/* A replay's pace, such as "2×". */
const char *game_pace_label(const Game *game);

/* A word for the score bar on what sort of game it is, or NULL for a plain one. */
const char *game_label(const Game *game);

/* Releases what it holds. */
void game_free(Game *game);

#endif
