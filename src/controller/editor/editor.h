/* The controller of the maze editor. It changes a Drawing as the editor's screens ask, and saves it
 * after each change. */
#ifndef SNAKE_CONTROLLER_EDITOR_EDITOR_H
#define SNAKE_CONTROLLER_EDITOR_EDITOR_H

#include "controller/editor/edit.h"
#include "controller/editor/shelf.h"
#include "controller/preferences.h"

/* Starts as all zeroes. */
typedef struct {
    Drawing drawing;
    uint32_t saved_revision; /* of the drawing, as the stored draft has it */
    Shelf shelf;
    const char *news; /* what the latest edit did that the drawing does not show; or NULL */
    char report[200]; /* the cell that a screen reader is told of */
} Editor;

/* Gets ready to draw under these options. The first time, it reads the stored draft. */
void editor_begin(Editor *editor, Store *store, const Options *options);

/* Draws on a copy of a maze. */
void editor_open_copy(Editor *editor, Store *store, const Maze *maze, const char *name);

/* Carries out an edit, apart from what it asks of the screens, the games and the clipboard. */
void editor_carry_out(Editor *editor, Store *store, Preferences *preferences, Edit edit,
                      int32_t step);

/* Says in words what is at a cell, or at the nearest one. They last until the next call. */
const char *editor_describe(Editor *editor, Cell cell, const Language *language);

#endif
