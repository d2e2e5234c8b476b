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
    PHASE_LOADING, /* the empty board that is shown while the first game loads */
    PHASE_WAITING, /* not started yet, or paused */
    PHASE_COUNT_IN,
    PHASE_RUNNING,
    PHASE_ENDING,
    PHASE_CELEBRATION, /* only after CHEER_TRIUMPH */
    PHASE_RESULT,
    PHASE_COUNT
} Phase;

/* A replay's pace is its playback speed, in quarters of real time. It is always a power of two. */
enum { SLOWEST_PACE = 1, TRUE_PACE = 4, FASTEST_PACE = 32 };

/* Everything needed to start a game. */
typedef struct {
    SteeredBy steered_by;
    GameId id;
    GameSetup setup;
    Rules rules;
    uint32_t seed;
    bool has_seed;        /* if false, a random seed will be chosen */
    Match match;          /* the wins before this round */
    const Replay *ghost;  /* to race, or NULL */
    const Driver *driver; /* the bots that steer one snake or both, or NULL */
} GamePlan;

/* An earlier game that runs beside the player's, on a board of its own. */
typedef struct {
    Replay recording;
    KeyPlayer keys;
    SnakeModel model;
} Ghost;

/* Where a game stands among the best scores. Its own score is not counted until it ends. */
typedef struct {
    int32_t best;
    int32_t best_time; /* in frames, if any game has reached the goal */
    int32_t rank;      /* this game's place in the table from 1, or 0 for none */
    bool is_tied;      /* with an earlier best */
} Standing;

/* How far a game had got when it was last saved. */
typedef struct {
    int32_t frame;
    int32_t eaten;
    int32_t score;
    bool is_just_resumed; /* it has not been saved since it was loaded */
} SavePoint;

/* Starts as all zeroes, and is reused for each new game. It is too large for the stack. */
typedef struct {
    GameId id;
    GameSetup setup;
    const GameType *type; /* the table for the setup's kind */
    GameName name;
    GameName course_name; /* the name without any mention of a ghost */
    SteeredBy steered_by;
    Phase phase;
    SnakeModel model;
    Replay recording; /* the game so far, or the whole of a replay */
    Standing standing;
    SavePoint saved;
    bool has_waited;   /* it was paused or resumed, so another window may have a copy */
    bool has_recorded; /* this game or an earlier one is in the --record file */

    Ghost *ghost;         /* or NULL */
    Rival *rival;         /* once a game has needed one */
    Autopilot *autopilot; /* once a game has needed one */
    const Driver *driver; /* or NULL */
    bool is_stepping;     /* pause when the bots are next asked for a move */
    Seeker seeker;        /* plays and seeks a replay */
    int32_t pace;
} Game;

/* ---- Beginning ---- */

/* Sets the game up from a plan. The caller must then start the model, whose only observer so far is
 * the recorder. */
void game_prepare(Game *game, const GamePlan *plan);

/* Takes over a saved game from the loader that has played it through. */
void game_restore(Game *game, Loader *loader);

/* Takes over a replay from the loader that has played it through. */
void game_watch(Game *game, Loader *loader);

/* Lets the rival, the autopilot or a bot steer a model that has been started. */
void game_add_computers(Game *game);

/* Frees the game's memory. */
void game_free(Game *game);

/* ---- Playing ---- */

/* Starts or resumes a waiting game, after a count-in if a person needs one. */
void game_resume(Game *game);

/* Call when a player steers. It resumes a waiting game, and returns whether that player is a
 * person. */
bool game_wake_for(Game *game, int player);

/* Ends the count-in early if the only person in the game has queued a turn. */
void game_resume_if_turning(Game *game);

/* Pauses the game if it is running or counting in. Returns whether it did. */
bool game_pause(Game *game);

/* Advances a replay, or a game with the autopilot or a bot. Returns false if the computer
 * stalled. */
bool game_advance_unattended(Game *game, int64_t elapsed);

/* Brings the ghost, if there is one, to the game's frame. */
void game_advance_ghost(Game *game);

/* Moves a replay to just after that frame. A frame that is out of range means the start or the
 * end. */
void game_seek(Game *game, int32_t frame);

/* Steps a replay forward (+1) or back (-1) by one move, and pauses it. A bot's game can only step
 * forward, and pauses when its bots are next asked for a move. */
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

/* Whether a person's running game has the best score so far. That includes having the only
 * score. */
bool game_holds_best(const Game *game);

/* Whether it has passed an earlier best score. */
bool game_has_broken_record(const Game *game);

/* A replay's pace, such as "2×". */
const char *game_pace_label(const Game *game);

#endif
