/* The parts of a maze file: the words above, with any name, and the lines of the drawing. */
#ifndef SNAKE_FORMATS_MAZE_SHEET_H
#define SNAKE_FORMATS_MAZE_SHEET_H

#include "formats/lines.h"
#include "model/cell.h"

/* The blank lines in one place. */
typedef struct {
    int32_t count;
    int32_t spaced_count; /* those that are not empty */
    int32_t spaced_width; /* of the last of those */
} MazeGap;

/* A line of the drawing that is not blank. */
typedef struct {
    Span text;
    int32_t line;
    MazeGap above;
} MazeRow;

/* It borrows its text from the Lines. */
typedef struct {
    Span name;
    bool is_nsnake; /* the drawing stands between the lines "start" and "end" */
    int32_t row_count;
    MazeRow rows[MAX_SIDE];
    MazeGap below;
} MazeSheet;

/* Fills in a sheet that is all zeroes. Fails unless the file has a drawing. */
bool maze_sheet_read(Lines *lines, MazeSheet *sheet, Problem *problem);

#endif
