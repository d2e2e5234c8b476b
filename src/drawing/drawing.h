/* The model of the maze editor: a maze that is being drawn, and the steps that can be undone. Like
 * SnakeModel it knows nothing of screens, devices or files. view/editor draws it, and
 * controller/editor changes it. */
#ifndef SNAKE_DRAWING_DRAWING_H
#define SNAKE_DRAWING_DRAWING_H

#include "model/board.h"
#include "options/options.h"

/* The start needs this many cells of floor in a line. With fewer, it might move when the maze file
 * is read back. */
enum { START_RUN = 6 };
enum { MAX_UNDO_STEPS = 100, DRAFT_FILE_SIZE = 256 };

/* A maze and its name. Its start need not be valid. */
typedef struct {
    Maze maze;
    char name[MAZE_NAME_SIZE];
    char file[DRAFT_FILE_SIZE]; /* the name of the file that it is saved in, or "" */
} Draft;

typedef enum { TOOL_WALL, TOOL_ERASER, TOOL_START } Tool;

/* MIRROR_BOTH equals MIRROR_ACROSS | MIRROR_DOWN, so the values can be tested as bits. */
typedef enum { MIRROR_OFF, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_BOTH, MIRROR_COUNT } Mirror;

typedef enum { START_IS_VALID, START_IS_IN_WALL, START_IS_CRAMPED } StartVerdict;

/* Changes of one kind in a row are undone together. */
typedef enum { CHANGE_NONE, CHANGE_STROKE, CHANGE_SIZE, CHANGE_DRAFT } Change;

typedef struct {
    Change change;
    Draft before;
} UndoStep;

/* Other code may read a Drawing, but only the functions below change it. It is too large for the
 * stack. */
typedef struct {
    Draft draft;
    Mirror mirror;
    Walls edges;       /* if they wrap, the snake can reach floor across an edge */
    Board reach;       /* its free cells are those that the snake can reach */
    uint32_t revision; /* changes whenever anything above does */

    Tool tool; /* the tool of the current stroke */
    Cell pen;  /* the cell that the stroke has reached */

    UndoStep steps[MAX_UNDO_STEPS]; /* a ring buffer, which drops the oldest step when full */
    int32_t next_step;
    int32_t step_count;
    Change current_change; /* more changes of this kind join the latest undo step */
} Drawing;

/* ---- Changes ---- */

/* Replaces the current draft. A Drawing starts as all zeroes, and this must be the first call. */
void drawing_open(Drawing *drawing, const Draft *draft);

/* Begins a stroke on a cell. TOOL_START moves the snake's start there, or turns the snake if it
 * already starts there. */
void drawing_begin_stroke(Drawing *drawing, Tool tool, Cell cell);

/* Drags the tool in a straight line to a cell, which may be off the board. TOOL_START instead turns
 * the snake to face that cell. */
void drawing_continue_stroke(Drawing *drawing, Cell cell);

/* Moves the right and bottom edges, within the limits of a maze. The start stays on the board. */
void drawing_resize(Drawing *drawing, int32_t width, int32_t height);

/* Undoes the latest stroke, resize or drawing_open, if there is one. */
void drawing_undo(Drawing *drawing);

/* These three cannot be undone. */
void drawing_set_mirror(Drawing *drawing, Mirror mirror);
void drawing_set_edges(Drawing *drawing, Walls edges);
void drawing_set_names(Drawing *drawing, const char *name, const char *file);

/* ---- Questions ---- */

/* Whether a snake can start, or why not. */
StartVerdict drawing_judge_start(const Drawing *drawing);

/* Whether a cell is floor that the snake cannot reach. It is false while the start is in a wall. */
bool drawing_is_sealed_off(const Drawing *drawing, Cell cell);

/* How many such cells there are. */
int32_t drawing_count_sealed_off(const Drawing *drawing);

#endif
