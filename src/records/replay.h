/* A Replay is a recorded game: its rules, seed and turns, and its outcome when the recording ended.
 * A saved game is the replay of a game that is not over. */
#ifndef SNAKE_RECORDS_REPLAY_H
#define SNAKE_RECORDS_REPLAY_H

#include "base/problem.h"
#include "records/key_script.h"
#include "records/match.h"

/* The state of one player's snake. */
typedef struct {
    int32_t eaten;
    int32_t length;
    GameState state;
} PlayerOutcome;

typedef struct {
    int32_t frames;
    int32_t missed;
    int32_t score;                      /* player one's, which is the only score that is saved */
    PlayerOutcome players[MAX_PLAYERS]; /* all zeroes for a player who is not in the game */
} Outcome;

/* Starts as all zeroes. */
typedef struct {
    Rules rules;
    uint32_t seed;
    KeyScript turns[MAX_PLAYERS]; /* includes a rival's turns, so playing back needs no rival */
    Outcome outcome;
    Match match; /* the wins before this round; whoever starts the round sets them */
} Replay;

/* The name of each GameState in files and JSON. */
extern const char *const STATE_NAMES[];

/* The game's outcome so far. */
Outcome outcome_of(const SnakeModel *model);

/* Whether the game was still going. */
bool outcome_is_playing(const Outcome *outcome);

/* Whether the game has a score that may enter the best scores. A round never has. */
bool replay_has_score(const Replay *replay);

/* The wins in this round's match, including this round if it has ended. */
Match replay_match_after(const Replay *replay);

/* Whether the game is still going, or is a round of a match that is not over. */
bool replay_is_unfinished(const Replay *replay);

/* Whether the game is worth saving when the player leaves it: a fly has been eaten, or a round of
 * its match has been won. */
bool replay_is_worth_keeping(const Replay *replay);

/* Whether the two games have the same seed and rules, apart from the steering mode. */
bool replay_has_same_course(const Replay *a, const Replay *b);

/* Of two copies of one game, whether the first has been played further. */
bool replay_is_further(const Replay *a, const Replay *b);

/* A measure of the game's progress that never falls. It is usually the score. If the score can fall
 * it is the flies eaten, and in a match it is the rounds won by either player. */
int32_t replay_points(const Replay *replay);

/* Whether the two are the same game, turn for turn. */
bool replay_equals(const Replay *a, const Replay *b);

/* The share of the flies that were caught, in percent; 0 if there were none. */
int32_t outcome_share_caught(const Outcome *outcome);

/* An observer that keeps `replay` up to date with the model's current game. */
Observer replay_recorder(Replay *replay);

/* A KeyPlayer with which key_script_pilot repeats everything that the recorded players did. */
KeyPlayer replay_key_player(const Replay *replay);

/* Whether it is short enough to play through between two rendered frames. */
bool replay_is_quick(const Replay *replay);

/* Makes the keys the model's pilot, and plays on to that frame or to the game's end. */
void replay_play_to(KeyPlayer *keys, SnakeModel *model, int32_t frame);

/* After replay_play_to has reached the end, checks that the game came out as recorded. */
bool replay_finish(const Replay *replay, SnakeModel *model, Problem *problem);

/* Plays the whole recording at once, and fails if the outcome differs from the recorded one. The
 * model is left where the recording ends, with any turns that were still queued. */
bool replay_run(const Replay *replay, SnakeModel *model, Problem *problem);

/* Whether the recording comes out as recorded. */
bool replay_verify(const Replay *replay, Problem *problem);

/* A deep copy, which the caller frees. */
Replay replay_copy(const Replay *replay);

/* Releases the turns. */
void replay_free(Replay *replay);

#endif
