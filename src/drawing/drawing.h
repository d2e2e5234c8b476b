/* The model of the maze editor: a maze that is being drawn, and the steps that can be undone. Like
 * SnakeModel it knows nothing of screens, devices or files. view/editor draws it, and
 * controller/editor changes it. */
#ifndef SNAKE_DRAWING_DRAWING_H
#define SNAKE_DRAWING_DRAWING_H

#include "model/board.h"
#include "options/options.h"

/* A maze file keeps its start exactly only if this many cells of floor lie in a line from it. */
enum { START_RUN = 6 };
enum { MAX_UNDO_STEPS = 100, DRAFT_FILE_SIZE = 256 };

/* A maze and its name. Its start need not be valid. */
typedef struct {
    Maze maze;
    char name[MAZE_NAME_SIZE];
    char file[DRAFT_FILE_SIZE]; /* that it is saved as, or "" */
} Draft;

typedef enum { TOOL_WALL, TOOL_ERASER, TOOL_START } Tool;

/* MIRROR_BOTH has the bits of the two before it. */
typedef enum { MIRROR_OFF, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_BOTH, MIRROR_COUNT } Mirror;

typedef enum { START_IS_VALID, START_IS_IN_WALL, START_IS_CRAMPED } StartVerdict;

/* Changes of one kind in a row are undone together. */
typedef enum { CHANGE_NONE, CHANGE_STROKE, CHANGE_SIZE, CHANGE_DRAFT } Change;

typedef struct {
    Change change;
    Draft before;
} UndoStep;

/* Anyone may read it, but only the functions below change it. It is too large for the stack. */
typedef struct {
    Draft draft;
    Mirror mirror;
    Walls edges;       /* which decide whether the snake can reach floor across them */
    Board reach;       /* its free cells are those that the snake can reach */
    uint32_t revision; /* changes whenever anything above does */

    Tool tool; /* of the current stroke */
    Cell pen;  /* where that has got to */

    UndoStep steps[MAX_UNDO_STEPS]; /* a ring, in which the oldest gives way */
    int32_t next_step;
    int32_t step_count;
    Change current_change; /* that the latest step is still collecting */
} Drawing;

/* ---- Changes ---- */

/* Puts a draft in place of the current one. A Drawing starts as all zeroes, and needs this first.
 */
void drawing_open(Drawing *drawing, const Draft *draft);

/* Puts a tool down on a cell. TOOL_START moves the start there, or turns it if it is there. */
void drawing_begin_stroke(Drawing *drawing, Tool tool, Cell cell);

/* Drags the tool in a straight line to a cell, which may be off the board. TOOL_START points the
 * snake at it. */
void drawing_continue_stroke(Drawing *drawing, Cell cell);

/* Moves the right and bottom edges, within the limits of a maze. The start stays on the board. */
void drawing_resize(Drawing *drawing, int32_t width, int32_t height);

/* Takes back the latest stroke, change of size or opening, if there is one. */
void drawing_undo(Drawing *drawing);

/* These three are not undone. */
void drawing_set_mirror(Drawing *drawing, Mirror mirror);
void drawing_set_edges(Drawing *drawing, Walls edges);
void drawing_set_names(Drawing *drawing, const char *name, const char *file);

/* ---- Questions ---- */

/* Whether a snake can start, or why not. */
StartVerdict drawing_judge_start(const Drawing *drawing);

/* Whether a cell is floor that the snake cannot reach. None is while the start is in a wall. */
bool drawing_is_sealed_off(const Drawing *drawing, Cell cell);

/* How many such cells there are. */
int32_t drawing_count_sealed_off(const Drawing *drawing);

#endif
