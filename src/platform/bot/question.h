/* The JSON line that a bot gets before each move. */
#ifndef SNAKE_PLATFORM_BOT_QUESTION_H
#define SNAKE_PLATFORM_BOT_QUESTION_H

#include "base/text.h"
#include "model/snake_model.h"

/* Starts as all zeroes. */
typedef struct {
    Text line;
    Maze maze;       /* the maze of the latest question */
    Text maze_cells; /* its walls as JSON, cached between questions */
} Question;

/* Replaces `line` with the current state of the game, from that player's point of view. */
void question_write(Question *question, const SnakeModel *model, int player);

/* Frees the question's memory. */
void question_free(Question *question);

#endif
