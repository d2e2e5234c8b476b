/* Handles what the player brings into Snake: links, codes and files. sharing.h is its opposite. */
#ifndef SNAKE_CONTROLLER_RECEIVE_H
#define SNAKE_CONTROLLER_RECEIVE_H

#include "controller/snake.h"

/* Previews the current game's maze, which came with a friend's challenge. */
void receive_maze_of_game(Snake *snake);

/* Adds the previewed maze to the player's own, and starts a new game in it. */
void receive_keep_maze(Snake *snake);

/* Finds a code in the text, and previews its maze or races its challenge. If the code is not valid,
 * it tells the player why. */
void receive_code(Snake *snake, Span text);

/* Opens a replay, maze or records file that the player dropped or picked, or says why not. */
void receive_file(Snake *snake, const char *name, Span contents);

/* Applies the mazes and records files whose import has finished since the last call. */
void receive_finish_imports(Snake *snake);

#endif
