/* The shelf is the editor's list of mazes: the player's own, and then others to start from. It is
 * read when the list opens and after each change, so that filling in a panel never reads the
 * disk. */
#ifndef SNAKE_CONTROLLER_EDITOR_SHELF_H
#define SNAKE_CONTROLLER_EDITOR_SHELF_H

#include "drawing/drawing.h"
#include "storage/store.h"

typedef struct {
    Draft draft;
    Text contents; /* of its file */
} DeletedMaze;

/* Starts as all zeroes. */
typedef struct {
    Draft *mazes; /* only the player's own have a file */
    size_t count;
    size_t capacity;
    size_t selected;
    Maze board; /* the current game's maze, which is listed unless it is built in */

    DeletedMaze *deleted; /* oldest first */
    size_t deleted_count;
    size_t deleted_capacity;
} Shelf;

/* Reads the mazes, and selects the one in that file if there is one. */
void shelf_load(Shelf *shelf, const Store *store, const char *file);

/* The maze that is selected. The shelf must have been loaded. */
const Draft *shelf_selected(const Shelf *shelf);

/* Selects the next (+1) or previous (-1) maze, wrapping around. `step` may also be ±STEP_TO_END. */
void shelf_step(Shelf *shelf, int32_t step);

/* Whether a maze with these walls and this start is listed, or can be restored. */
bool shelf_knows(const Shelf *shelf, const Maze *maze);

/* Returns a draft for a friend's maze. A number is added to its name if a different maze has that
 * name. Its `file` is set only if the same maze is already saved under that name. */
Draft shelf_name_newcomer(Shelf *shelf, const Store *store, const Maze *maze, const char *name);

/* The next three functions select the maze that they save. They add a number to its name if another
 * maze has that name. */

/* Saves a draft in its file, or in a new one if it has none. */
void shelf_save(Shelf *shelf, Store *store, Draft draft);

/* Renames the selected maze, and leaves the rest of its file as it is. */
void shelf_rename(Shelf *shelf, Store *store, const char *name);

/* Brings back the maze that was deleted last, in its old file unless that is taken. */
void shelf_restore(Shelf *shelf, Store *store);

/* Deletes the selected maze's file. Its best scores stay, and keep its name. */
void shelf_delete(Shelf *shelf, Store *store);

/* Frees the shelf's memory. */
void shelf_free(Shelf *shelf);

#endif
