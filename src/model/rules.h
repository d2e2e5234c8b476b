/* Everything that decides how a game goes, apart from its seed and the player's keys. */
#ifndef SNAKE_MODEL_RULES_H
#define SNAKE_MODEL_RULES_H

#include "model/maze.h"

enum { FRAMES_PER_SECOND = 24, MAX_FLIES = 10 };

typedef enum { STEERING_ABSOLUTE, STEERING_RELATIVE } Steering;
typedef enum { SCORING_FLIES, SCORING_LENGTH_SQUARED } Scoring;
typedef enum { WALLS_SOLID, WALLS_WRAP } Walls;

/* Each field after the maze is 32 bits, and has a row in the table of options. */
typedef struct {
    Maze maze;
    Walls walls;
    int32_t speed; /* cells a second, at most one a frame */
    int32_t initial_length;
    int32_t length_increment;
    int32_t max_flies;
    Steering steering;
    Scoring scoring;
} Rules;

/* Where a move from `cell` leads: off the board at a solid edge, across it at a wrapping one. */
Cell rules_neighbour(const Rules *rules, Cell cell, Direction direction);

/* How many moves the snake has made once `frame` is over. */
int32_t rules_moves_after(const Rules *rules, int32_t frame);

/* Whether both give the same game. */
bool rules_equal(const Rules *a, const Rules *b);

#endif
