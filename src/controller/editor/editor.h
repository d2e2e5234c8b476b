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
    uint32_t saved_revision; /* the drawing's revision when it was last saved */
    Shelf shelf;
    const char *news; /* a status message about the last edit, or NULL */
    char report[200]; /* the text that editor_describe returns */
} Editor;

/* Prepares the editor for these options. The first call loads the saved draft. */
void editor_begin(Editor *editor, Store *store, const Options *options);

/* Replaces the drawing with a copy of a maze. */
void editor_open_copy(Editor *editor, Store *store, const Maze *maze, const char *name);

/* Carries out an edit. The caller makes any change to the screens, the games or the clipboard. */
void editor_carry_out(Editor *editor, Store *store, Preferences *preferences, Edit edit,
                      int32_t step);

/* Describes a cell, or the nearest one in the maze, for a screen reader. The text is valid until
 * the next call. */
const char *editor_describe(Editor *editor, Cell cell, const Language *language);

#endif
