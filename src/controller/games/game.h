/* A Game is a model together with what it is, who steers it, how far it has got, and its recording.
 * A person's game, the autopilot's and a replay are all Games. */
#ifndef SNAKE_CONTROLLER_GAMES_GAME_H
#define SNAKE_CONTROLLER_GAMES_GAME_H

#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "controller/games/driver.h"
#include "controller/games/loader.h"
#include "records/game_name.h"

typedef struct GameType GameType;

typedef enum { BY_PERSON, BY_AUTOPILOT, BY_REPLAY } SteeredBy;

/* A game goes through these in order, and a pause takes it back to waiting. */
typedef enum {
    PHASE_LOADING, /* only the empty board that a run shows while its first game loads */
    PHASE_WAITING, /* to start, or paused */
    PHASE_COUNT_IN,
    PHASE_RUNNING,
    PHASE_ENDING,
    PHASE_CELEBRATION, /* only after a triumph */
    PHASE_RESULT,
    PHASE_COUNT
} Phase;

/* A replay's pace is a power of two, in quarters of the pace at which it was played. */
enum { SLOWEST_PACE = 1, TRUE_PACE = 4, FASTEST_PACE = 32 };

/* All that it takes to start a game. */
typedef struct {
    SteeredBy steered_by;
    GameId id;
    GameSetup setup;
    Rules rules;
    uint32_t seed;
    bool has_seed;        /* otherwise one is still to be drawn */
    Match match;          /* the wins before this round */
    const Replay *ghost;  /* to race, or NULL */
    const Driver *driver; /* that steers one snake or both, or NULL */
} GamePlan;

/* An earlier game that runs beside the player's, on a board of its own. */
typedef struct {
    Replay recording;
    KeyPlayer keys;
    SnakeModel model;
} Ghost;

/* Where a game stands among the best. Until it ends, its own score is not counted. */
typedef struct {
    int32_t best;
    int32_t best_time; /* in frames, if any game has reached the goal */
    int32_t rank;      /* of its own score, or 0 */
    bool is_tied;      /* with an earlier best */
} Standing;

/* How far a game had got when it was last saved. */
typedef struct {
    int32_t frame;
    int32_t eaten;
    int32_t score; /* or -1 if it was resumed and has not been saved since */
} SavePoint;

/* It starts as all zeroes, is used again for each new game, and is too large for the stack. */
typedef struct {
    GameId id;
    GameSetup setup;
    const GameType *type; /* the table for the setup's kind */
    GameName name;
    GameName course_name; /* the same, but without a word of any ghost */
    SteeredBy steered_by;
    Phase phase;
    SnakeModel model;
    Replay recording; /* of a replay, the whole of it; otherwise the game so far */
    Standing standing;
    SavePoint saved;
    bool has_waited;   /* it has been paused or resumed, so there may be a copy of it elsewhere */
    bool has_recorded; /* this game or an earlier one is in the --record file */

    Ghost *ghost;         /* or NULL */
    Rival *rival;         /* once a game has needed one */
    Autopilot *autopilot; /* once a game has needed one */
    const Driver *driver; /* or NULL */
    bool is_stepping;     /* it runs only until the driver is next asked for a move */
    Seeker seeker;        /* which steers a replay */
    int32_t pace;
} Game;

/* ---- Beginning ---- */

/* Makes it the planned game, with a model that is yet to be started and no observer but its
 * recorder. */
void game_prepare(Game *game, const GamePlan *plan);

/* Makes it the saved game that a loader has played through. */
void game_restore(Game *game, Loader *loader);

/* Makes it the replay that a loader has played through. */
void game_watch(Game *game, Loader *loader);

/* Lets the rival, the autopilot or a bot steer a model that has been started. */
void game_add_computers(Game *game);

/* Releases what it holds. */
void game_free(Game *game);

/* ---- Playing ---- */

/* Sets a waiting game going, after a count-in if a person needs one. */
void game_resume(Game *game);

/* Resumes it because that player wants to steer. Returns whether that player is a person. */
bool game_wake_for(Game *game, int player);

/* Ends the count-in if the only person in the game has really turned the snake. */
void game_resume_if_turning(Game *game);

/* Stops it, if it is running or about to. Returns whether it was. */
bool game_pause(Game *game);

/* Lets time pass for a game that is not the player's own. Returns false after a stall. */
bool game_advance_unattended(Game *game, int64_t elapsed);

/* Brings the ghost, if there is one, to the game's frame. */
void game_advance_ghost(Game *game);

/* Puts a replay just after that frame, or at its nearer end. */
void game_seek(Game *game, int32_t frame);

/* Moves a replay on (+1) or back (-1) by one of the snake's moves, and pauses it. A bot's game can
 * only go on, and pauses once its bots have been asked again. */
void game_step(Game *game, int32_t step);

/* ---- Questions ---- */

/* Whether a person steers it and no bot takes part. Only such a game is saved. */
bool game_is_players_own(const Game *game);

/* Whether a bot steers that snake. */
bool game_has_bot(const Game *game, int player);

/* Whether it is a replay or has a bot, and so can be stepped and can show coordinates. */
bool game_can_be_inspected(const Game *game);

/* Whether two people steer it. */
bool game_has_two_people(const Game *game);

/* Whether it is running or counting in. */
bool game_is_going(const Game *game);

/* Whether the game has ended, or a replay has run out. */
bool game_is_over(const Game *game);

/* Player one's score. */
int32_t game_score(const Game *game);

/* Whether a person's running game has the best score so far, if only because there is no other. */
bool game_holds_best(const Game *game);

/* Whether it has passed an earlier best score. */
bool game_has_broken_record(const Game *game);

/* A replay's pace, such as "2×". */
const char *game_pace_label(const Game *game);

#endif
