/* The JSON line that a bot gets before each move. */
#ifndef SNAKE_PLATFORM_BOT_QUESTION_H
#define SNAKE_PLATFORM_BOT_QUESTION_H

#include "base/text.h"
#include "model/snake_model.h"

/* Starts as all zeroes. */
typedef struct {
    Text line;
    Maze maze;       /* of the latest question */
    Text maze_cells; /* its walls, which are listed only once */
} Question;

/* Replaces the line with one for the game as it stands, from that player's side. */
void question_write(Question *question, const SnakeModel *model, int player);

/* Releases the texts. */
void question_free(Question *question);

#endif
