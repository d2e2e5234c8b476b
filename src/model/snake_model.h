/* SnakeModel: one game of Snake. It holds the rules, the flies and the 24 Hz timer, does no I/O,
 * and tells its observers what happens. Others read its fields, and change it only through the
 * functions here. The same rules, seed and keys give the same game on every platform.
 *
 * A game has one or two players, each with a snake, and every rule holds for both. This is the
 * plain game; what each mode adds to it is in the folder `modes`. */
#ifndef SNAKE_MODEL_SNAKE_MODEL_H
#define SNAKE_MODEL_SNAKE_MODEL_H

#include "model/event.h"
#include "model/pace.h"
#include "model/serpent.h"

/* Elapsed time is in microseconds everywhere. */
enum { MICROSECONDS = 1000000, LONGEST_STEP = MICROSECONDS / 4, MAX_OBSERVERS = 4 };

enum { NO_TIME_LIMIT = INT32_MAX };

typedef struct SnakeModel SnakeModel;

/* An observer is told of each event. It may read the model, but not change it. */
typedef struct {
    void (*notify)(void *context, const SnakeModel *model, ModelEvent event);
    void *context;
} Observer;

/* A pilot steers in place of a person. It may call snake_model_steer before each frame. */
typedef struct {
    void (*steer)(void *context, SnakeModel *model);
    void *context;
} Pilot;

/* All zeroes is a model with no game and no observers. It is too large for the stack. */
struct SnakeModel {
    Rules rules;
    uint32_t seed;
    int32_t frame;  /* how many frames are over */
    int32_t timer;  /* millionths of the next frame that have passed */
    int32_t missed; /* how many flies have left uneaten */
    Pace pace;
    Serpent players[MAX_PLAYERS];
    int player_count;
    Swarm swarm;
    Board board;
    Pilot pilot;
    Observer observers[MAX_OBSERVERS];
    int32_t observer_count;
};

/* Adds an observer, in place of any with the same context. It stays from game to game. */
void snake_model_observe(SnakeModel *model, Observer observer);

/* Removes every observer. */
void snake_model_forget_observers(SnakeModel *model);

/* Begins a game at frame 0, with no pilot. The rules must be valid. */
void snake_model_start(SnakeModel *model, const Rules *rules, uint32_t seed);

/* Sets the pilot that steers this game. A pilot that is all zeroes removes it. */
void snake_model_set_pilot(SnakeModel *model, Pilot pilot);

/* Presses one of a player's steering keys. People, computers and replays all steer through this.
 * The key is ignored if the game is over or has no such player. */
void snake_model_steer(SnakeModel *model, int player, Direction key);

/* Presses whichever key turns the player's snake toward `heading` in this game's steering mode. */
void snake_model_steer_toward(SnakeModel *model, int player, Direction heading);

/* Forgets the player's queued turns. */
void snake_model_cancel_turns(SnakeModel *model, int player);

/* Whether the game is running, in a mode that only the player can end. */
bool snake_model_can_retire(const SnakeModel *model);

/* Ends such a game as STATE_RETIRED. That takes one frame, in which nothing else happens. */
void snake_model_retire(SnakeModel *model);

/* Plays one frame, unless the game is over. */
void snake_model_step(SnakeModel *model);

/* Lets `elapsed` microseconds pass and plays the frames that are due, but none after `last_frame`.
 * If more than LONGEST_STEP has passed, the program has stalled and the player could not react.
 * Then nothing is played, and it returns false. */
bool snake_model_advance(SnakeModel *model, int64_t elapsed, int32_t last_frame);

/* The time until the next frame falls due. */
int64_t snake_model_time_to_frame(const SnakeModel *model);

/* Whether the next frame moves the snakes. */
bool snake_model_move_is_due(const SnakeModel *model);

/* How many frames remain until time is up, or NO_TIME_LIMIT. */
int32_t snake_model_frames_left(const SnakeModel *model);

/* The same in seconds, rounded up as a countdown shows them. The game must have a time limit. */
int32_t snake_model_seconds_left(const SnakeModel *model);

/* Whether the game is still going. It ends for all players in the same frame. */
bool snake_model_is_playing(const SnakeModel *model);

/* The player's score under this game's scoring. */
int32_t snake_model_score(const SnakeModel *model, int player);

/* Whether the player has beaten an opponent. It is false in a draw, and in a game for one. */
bool snake_model_has_won(const SnakeModel *model, int player);

#endif
