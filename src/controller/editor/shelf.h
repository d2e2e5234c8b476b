/* The mazes that the editor lists: the player's own, and then others to start from. They are read
 * as the list opens and after each change, so that filling in a panel never reads the disk. */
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
    Maze board; /* of the player's game, which is listed if it has walls of its own */

    DeletedMaze *deleted; /* oldest first */
    size_t deleted_count;
    size_t deleted_capacity;
} Shelf;

/* Reads the mazes, and selects the one in that file if there is one. */
void shelf_load(Shelf *shelf, const Store *store, const char *file);

/* The maze that is selected. The shelf must have been loaded. */
const Draft *shelf_selected(const Shelf *shelf);

/* Selects the next (+1) or previous (-1) maze, round and round. STEP_TO_END works too. */
void shelf_step(Shelf *shelf, int32_t step);

/* Whether a maze with these walls and this start is listed, or can be restored. */
bool shelf_knows(const Shelf *shelf, const Maze *maze);

/* A friend's maze, with its name numbered if a different maze has it. It has a file only if the
 * folder already holds it under that name. */
Draft shelf_name_newcomer(Shelf *shelf, const Store *store, const Maze *maze, const char *name);

/* These three select the maze that they save. Its name is numbered if another maze has it. */

/* Saves a draft in its file, or in a new one if it has none. */
void shelf_save(Shelf *shelf, Store *store, Draft draft);

/* Renames the selected maze, and leaves the rest of its file as it is. */
void shelf_rename(Shelf *shelf, Store *store, const char *name);

/* Brings back the maze that was deleted last, in its old file unless that is taken. */
void shelf_restore(Shelf *shelf, Store *store);

/* Deletes the selected maze's file. Its scores and its name among them are in other files. */
void shelf_delete(Shelf *shelf, Store *store);

/* Releases it. */
void shelf_free(Shelf *shelf);

#endif
