/* One player's snake. It is called Serpent because the assignment gives the name Snake to the
 * controller. */
#ifndef SNAKE_MODEL_SERPENT_H
#define SNAKE_MODEL_SERPENT_H

#include "model/board.h"
#include "model/body.h"
#include "model/turn_queue.h"

#include <stdbool.h>

/* Whether a snake's game goes on, or how it ended. */
typedef enum {
    STATE_PLAYING,
    STATE_HIT_WALL,
    STATE_HIT_SELF,
    STATE_FILLED,
    STATE_TIME_UP,
    STATE_GOAL_REACHED,
    STATE_RETIRED,

    /* Only a round of two snakes has these. */
    STATE_HIT_OTHER,
    STATE_SURVIVED
} GameState;
enum { STATE_COUNT = STATE_SURVIVED + 1 };

/* Whether the snake ran into something. */
static inline bool state_is_crash(GameState state) {
    return state == STATE_HIT_WALL || state == STATE_HIT_SELF || state == STATE_HIT_OTHER;
}

/* Whether a snake that ended in `state` has beaten one that ended in `other`. Reaching the goal
 * beats surviving, and surviving beats a crash. */
static inline bool state_beats(GameState state, GameState other) {
    return (state == STATE_GOAL_REACHED) - state_is_crash(state) >
           (other == STATE_GOAL_REACHED) - state_is_crash(other);
}

typedef struct {
    GameState state;
    Body body;
    TurnQueue turns;
    int32_t eaten;
    int32_t bonus;        /* points beyond one for each fly */
    int32_t moves_waited; /* moves skipped in a row, in a mode where a blocked snake waits */
    int32_t growth_owed;  /* how many more moves the tail stays put for */
    bool tail_moved;      /* whether the tail moved in the latest move */
    Cell final_cell;      /* where its game ended, which may lie off the board */
} Serpent;

/* Lays a new snake on the board, in a straight line from `tail` toward `heading`. */
void serpent_start(Serpent *snake, Board *board, Cell tail, Direction heading, int32_t length);

/* The head's cell. */
Cell serpent_head(const Serpent *snake);

/* The cell that it faces, which may lie off the board. */
Cell serpent_cell_ahead(const Serpent *snake, const Rules *rules);

/* Presses a steering key. Returns whether it queued a turn. */
bool serpent_steer(Serpent *snake, Steering steering, Direction key);

/* Whether the snake will still cover this cell after its tail has made the next move. */
bool serpent_stays_on(const Serpent *snake, Cell cell);

/* Whether it would run into another snake if both moved ahead at the same instant. */
bool serpent_meets(const Serpent *snake, const Serpent *other, const Rules *rules);

/* Whether it could be steered that way, and its next move would then be safe. */
bool serpent_can_go(const Serpent *snake, const Board *board, const Rules *rules, Direction way);

/* Skips a move. The snake keeps facing what blocks it, and forgets its queued turns. */
void serpent_wait(Serpent *snake);

/* Whether it skipped its latest move. */
bool serpent_is_waiting(const Serpent *snake);

/* The first half of a move: the tail leaves its cell, unless the snake is growing. */
void serpent_pull_tail(Serpent *snake, Board *board);

/* The second half of a move: the head enters `cell`. */
void serpent_push_head(Serpent *snake, Board *board, Cell cell);

/* Moves the head straight to another cell, through the portal that has this mark. */
void serpent_carry_head(Serpent *snake, Board *board, Cell cell, int32_t mark);

/* Counts a fly, and grows by `growth` cells over the next moves. */
void serpent_eat(Serpent *snake, int32_t growth);

/* Ends its game in that state, on that cell. */
void serpent_stop(Serpent *snake, GameState ending, Cell cell);

/* Its score under that scoring. */
int32_t serpent_score(const Serpent *snake, Scoring scoring);

#endif
