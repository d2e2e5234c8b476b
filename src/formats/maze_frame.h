/* Tells the blanks of a drawing that are floor from those that are only layout: indentation,
 * trailing blanks and blank lines. */
#ifndef SNAKE_FORMATS_MAZE_FRAME_H
#define SNAKE_FORMATS_MAZE_FRAME_H

#include "formats/maze_sheet.h"

typedef struct {
    int32_t width;
    bool is_dotted; /* its floor is all dots, so a short row is a slip and not an editor's work */
} MazeFrame;

/* Takes the layout out of the sheet. What is left of each row, and the count of each gap, is
 * maze. */
MazeFrame maze_frame_fit(MazeSheet *sheet);

#endif
