/* Splits a maze file into its heading, which may give a name, and the rows of its drawing. */
#ifndef SNAKE_FORMATS_MAZE_SHEET_H
#define SNAKE_FORMATS_MAZE_SHEET_H

#include "formats/lines.h"
#include "model/cell.h"

/* A run of blank lines. */
typedef struct {
    int32_t count;
    int32_t spaced_count; /* how many of them hold spaces */
    int32_t spaced_width; /* the width of the last that does */
} MazeGap;

/* A line of the drawing that is not blank. */
typedef struct {
    Span text;
    int32_t line;
    MazeGap above;
} MazeRow;

/* A maze file that has been split up. Its spans point into the Lines that it was read from. */
typedef struct {
    Span name;
    bool is_nsnake; /* the drawing stands between the lines "start" and "end" */
    bool has_letter_walls;
    int32_t row_count;
    MazeRow rows[MAX_SIDE];
    MazeGap below;
} MazeSheet;

/* Fills in a sheet that is all zeroes. Fails unless the file has a drawing. */
bool maze_sheet_read(Lines *lines, MazeSheet *sheet, Problem *problem);

typedef struct {
    int32_t width;
    bool is_dotted; /* the floor is drawn with dots, so a short row is an error */
} MazeShape;

/* Removes the white space that is only layout: indentation, trailing spaces and blank lines. Any
 * space or blank line that remains is floor. */
MazeShape maze_sheet_trim(MazeSheet *sheet);

#endif
