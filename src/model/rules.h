/* Everything that decides how a game goes, apart from its seed and the player's keys. */
#ifndef SNAKE_MODEL_RULES_H
#define SNAKE_MODEL_RULES_H

#include "model/maze.h"

enum { FRAMES_PER_SECOND = 24, MAX_FLIES = 10, NO_GOAL = 0 };

/* Players are numbered from 0. If there are two, player one usually starts on the left. */
enum { PLAYER_ONE, PLAYER_TWO, MAX_PLAYERS };

/* The opponent of a player in a game for two. */
static inline int other_player(int player) {
    return player == PLAYER_ONE ? PLAYER_TWO : PLAYER_ONE;
}

/* A game with a time limit counts down its last ten seconds. */
enum { COUNTDOWN_FRAMES = 10 * FRAMES_PER_SECOND };

typedef enum { STEERING_ABSOLUTE, STEERING_RELATIVE } Steering;
typedef enum { SCORING_FLIES, SCORING_LENGTH_SQUARED } Scoring;
typedef enum { WALLS_SOLID, WALLS_WRAP } Walls;
typedef enum {
#define MODE(id, ...) MODE_##id,
#include "model/modes/mode_rows.h"
#undef MODE
    MODE_COUNT
} Mode;

/* Who steers a second snake: nobody, a person, or the computer at one of three levels. */
typedef enum {
    OPPONENT_NONE,
    OPPONENT_PERSON,
    OPPONENT_EASY,
    OPPONENT_NORMAL,
    OPPONENT_HARD
} Opponent;
enum { OPPONENT_COUNT = OPPONENT_HARD + 1 };

/* Each field after the maze must be 32 bits, because the options copy them by offset. All but the
 * last two have a row in option_rows.h. */
typedef struct {
    Maze maze;
    Walls walls;
    int32_t speed; /* at the start, in cells a second: at most one a frame */
    int32_t initial_length;
    int32_t length_increment;
    int32_t max_flies;
    Steering steering;
    Scoring scoring;
    Mode mode;
    int32_t goal; /* how many flies end the game, or NO_GOAL */
    Opponent opponent;
    int32_t swaps_starts; /* 1 if each of two snakes starts in the other's place, or else 0 */
} Rules;

/* Whether the game is a round of two snakes. */
static inline bool rules_are_for_round(const Rules *rules) {
    return rules->opponent != OPPONENT_NONE;
}

/* How many snakes the game has. */
static inline int rules_player_count(const Rules *rules) {
    return rules_are_for_round(rules) ? 2 : 1;
}

/* Whether it is a round against the computer. */
static inline bool rules_have_rival(const Rules *rules) {
    return rules->opponent >= OPPONENT_EASY;
}

/* Whether that player is the computer's rival. */
static inline bool rules_is_rival(const Rules *rules, int player) {
    return player == PLAYER_TWO && rules_have_rival(rules);
}

/* Where a move from `cell` leads: off the board at a solid edge, across it at a wrapping one. */
Cell rules_neighbour(const Rules *rules, Cell cell, Direction direction);

/* How many moves apart two cells would be with nothing in the way. */
int32_t rules_fewest_moves(const Rules *rules, Cell a, Cell b);

/* Whether both give the same game. */
bool rules_equal(const Rules *a, const Rules *b);

#endif
