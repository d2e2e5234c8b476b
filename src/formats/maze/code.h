/* The maze code, as docs/mazes.md describes it: a maze, its start and its name in one word. */
#ifndef SNAKE_FORMATS_MAZE_CODE_H
#define SNAKE_FORMATS_MAZE_CODE_H

#include "formats/code.h"
#include "formats/range_coder.h"
#include "options/options.h"

/* Appends the code. Even the largest and most irregular maze is within the limit. */
void maze_code_write(const Maze *maze, const char *name, Text *text);

/* Reads the first valid code in a text, such as a link. On failure the maze and name are untouched.
 * The name is safe to show, and never empty. */
bool maze_code_read(Span text, Maze *maze, char name[MAZE_NAME_SIZE], Problem *problem);

/* Whether the first valid code in a text is a maze's. */
bool maze_code_is_in(Span text);

/* Appends the line that a player copies for a friend, with no newline. `address` is the site's, or
 * empty. */
void maze_line_write(const Maze *maze, const char *name, const char *address,
                     const Language *language, Text *text);

/* Challenge codes use these two functions as well. Like those in range_coder.h, each one both
 * writes and reads: `given` is the value to write, and `passed` gets the value that is in the
 * code. */

/* Passes a maze's walls and start. `passed` must be an open board of the right size. */
bool maze_code_pass_drawing(RangeCoder *coder, const Maze *given, Maze *passed, Problem *problem);

/* Passes a name. `passed` is safe to show. */
bool maze_code_pass_name(RangeCoder *coder, const char *given, char passed[MAZE_NAME_SIZE],
                         Problem *problem);

#endif
