/* What the editor's screens ask for, in a COMMAND_EDIT. */
#ifndef SNAKE_CONTROLLER_EDITOR_EDIT_H
#define SNAKE_CONTROLLER_EDITOR_EDIT_H

#include "drawing/drawing.h"

typedef enum {
    /* The drawing */
    EDIT_OPEN,   /* reopens the last drawing */
    EDIT_PRESS,  /* `tool` on `cell` */
    EDIT_DRAG,   /* to `cell` */
    EDIT_LIFT,   /* at `cell` */
    EDIT_POINT,  /* at `cell`, which only tells a screen reader what is there */
    EDIT_WIDEN,  /* by the command's step */
    EDIT_DEEPEN, /* by the command's step */
    EDIT_MIRROR, /* switches to the next kind of mirroring */
    EDIT_UNDO,
    EDIT_NAME, /* sets the drawing's name to `name` */
    EDIT_TRY,
    EDIT_SAVE,
    EDIT_SHARE,

    /* The shelf, and the maze that is selected on it */
    SHELF_LOAD,
    SHELF_STEP, /* by the command's step */
    SHELF_NEW,
    SHELF_EDIT,
    SHELF_PLAY,
    SHELF_SHARE,
    SHELF_RENAME, /* to `name` */
    SHELF_DELETE,
    SHELF_RESTORE
} EditAction;

typedef struct {
    EditAction action;
    Cell cell;
    Tool tool;
    const char *name;
} Edit;

#endif
