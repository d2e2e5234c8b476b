#include "drawing/drawing.h"

#include <stdio.h>
#include <stdlib.h>

/* A start in the usual place is stored as USUAL_START, as the reader of maze files stores it. The
 * maze then equals the one in its file, and keeps its best scores. */
static void place_start(Maze *maze, Cell tail, Direction heading) {
    maze->start = USUAL_START;
    if (!cell_equals(tail, maze_start(maze)) || heading != DIRECTION_UP) {
        maze_set_start(maze, tail, heading);
    }
}

/* Every change ends by calling this. It uses the game's own Board to find the floor that the snake
 * can reach. */
static void refresh(Drawing *drawing) {
    board_reset(&drawing->reach, &(Rules){drawing->draft.maze, drawing->edges});
    drawing->revision++;
}

/* ---- Undoing ---- */

static UndoStep *latest_step(Drawing *drawing) {
    return &drawing->steps[(drawing->next_step + MAX_UNDO_STEPS - 1) % MAX_UNDO_STEPS];
}

/* Adds an undo step with the current draft, unless this change only continues the previous one. */
static void remember(Drawing *drawing, Change change) {
    if (change != drawing->current_change) {
        drawing->steps[drawing->next_step] = (UndoStep){change, drawing->draft};
        drawing->next_step = (drawing->next_step + 1) % MAX_UNDO_STEPS;
        drawing->step_count += drawing->step_count < MAX_UNDO_STEPS;
        drawing->current_change = change;
    }
}

/* If the maze is the same as before, this does nothing and adds no undo step. */
static void change_maze(Drawing *drawing, Change change, const Maze *maze) {
    if (!maze_equals(maze, &drawing->draft.maze)) {
        remember(drawing, change);
        drawing->draft.maze = *maze;
        refresh(drawing);
    }
}

void drawing_undo(Drawing *drawing) {
    if (drawing->step_count == 0) {
        return;
    }
    const UndoStep *step = latest_step(drawing);
    if (step->change == CHANGE_DRAFT) {
        drawing->draft = step->before;
        drawing->draft.file[0] = '\0'; /* another maze may have that file by now */
    } else {
        drawing->draft.maze = step->before.maze;
    }
    drawing->next_step = (int32_t)(step - drawing->steps);
    drawing->step_count--;
    drawing->current_change = CHANGE_NONE;
    refresh(drawing);
}

void drawing_open(Drawing *drawing, const Draft *draft) {
    drawing->current_change = CHANGE_NONE;
    if (drawing->draft.maze.width > 0) {
        remember(drawing, CHANGE_DRAFT);
    }
    drawing->draft = *draft;
    place_start(&drawing->draft.maze, maze_start(&draft->maze), maze_start_heading(&draft->maze));
    refresh(drawing);
}

/* ---- Strokes ---- */

static void set_cell(Maze *maze, Cell cell, bool is_wall) {
    if (!maze_contains(maze, cell) || maze_is_wall(maze, cell) == is_wall) {
        return;
    }
    if (is_wall) {
        maze_add_wall(maze, cell);
    } else {
        maze_remove_wall(maze, cell);
    }
}

static void set_mirrored_cells(Maze *maze, Mirror mirror, Cell cell, bool is_wall) {
    Cell image = {(mirror & MIRROR_ACROSS) != 0 ? maze->width - 1 - cell.x : cell.x,
                  (mirror & MIRROR_DOWN) != 0 ? maze->height - 1 - cell.y : cell.y};
    set_cell(maze, cell, is_wall);
    set_cell(maze, image, is_wall);
    set_cell(maze, (Cell){image.x, cell.y}, is_wall);
    set_cell(maze, (Cell){cell.x, image.y}, is_wall);
}

/* The nearest whole number to `length * part / parts`. */
static int32_t share_of(int32_t length, int32_t part, int32_t parts) {
    return parts == 0 ? 0 : (2 * length * part + (length < 0 ? -parts : parts)) / (2 * parts);
}

/* A fast pointer skips cells, so the line between its positions is filled in. */
static void draw_line(Drawing *drawing, Cell from, Cell to) {
    Maze maze = drawing->draft.maze;
    int32_t across = to.x - from.x;
    int32_t down = to.y - from.y;
    int32_t steps = abs(across) > abs(down) ? abs(across) : abs(down);
    for (int32_t step = 0; step <= steps; step++) {
        Cell cell = {from.x + share_of(across, step, steps), from.y + share_of(down, step, steps)};
        set_mirrored_cells(&maze, drawing->mirror, cell, drawing->tool == TOOL_WALL);
    }
    change_maze(drawing, CHANGE_STROKE, &maze);
}

static void move_start(Drawing *drawing, Cell tail, Direction heading) {
    Maze maze = drawing->draft.maze;
    if (maze_contains(&maze, tail)) {
        place_start(&maze, tail, heading);
        change_maze(drawing, CHANGE_STROKE, &maze);
    }
}

static Direction direction_toward(Cell from, Cell to) {
    if (abs(to.x - from.x) > abs(to.y - from.y)) {
        return to.x > from.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
    }
    return to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP;
}

void drawing_begin_stroke(Drawing *drawing, Tool tool, Cell cell) {
    drawing->current_change = CHANGE_NONE;
    drawing->tool = tool;
    drawing->pen = cell;
    if (tool == TOOL_START) {
        Direction heading = maze_start_heading(&drawing->draft.maze);
        bool is_there = cell_equals(cell, maze_start(&drawing->draft.maze));
        move_start(drawing, cell, is_there ? direction_clockwise(heading) : heading);
    } else {
        draw_line(drawing, cell, cell);
    }
}

void drawing_continue_stroke(Drawing *drawing, Cell cell) {
    if (drawing->tool != TOOL_START) {
        draw_line(drawing, drawing->pen, cell);
        drawing->pen = cell;
    } else if (!cell_equals(cell, drawing->pen)) {
        move_start(drawing, drawing->pen, direction_toward(drawing->pen, cell));
    }
}

/* ---- The size and the settings ---- */

static int32_t valid_side(int32_t cells) {
    int32_t raised = cells < MIN_SIDE ? MIN_SIDE : cells;
    return raised > MAX_SIDE ? MAX_SIDE : raised;
}

/* A series of resizes always starts from the maze as it was before the first one. So shrinking too
 * far and growing again loses no walls. */
void drawing_resize(Drawing *drawing, int32_t width, int32_t height) {
    const Maze *old = drawing->current_change == CHANGE_SIZE ? &latest_step(drawing)->before.maze
                                                             : &drawing->draft.maze;
    Maze maze = {valid_side(width), valid_side(height)};
    for (Cell cell = {0, 0}; cell.y < maze.height; cell.y++) {
        for (cell.x = 0; cell.x < maze.width; cell.x++) {
            set_cell(&maze, cell, maze_is_wall(old, cell));
        }
    }
    place_start(&maze, maze_nearest_cell(&maze, maze_start(old)), maze_start_heading(old));
    change_maze(drawing, CHANGE_SIZE, &maze);
}

void drawing_set_mirror(Drawing *drawing, Mirror mirror) {
    drawing->mirror = mirror;
    refresh(drawing);
}

void drawing_set_edges(Drawing *drawing, Walls edges) {
    drawing->edges = edges;
    refresh(drawing);
}

/* `name` or `file` may point into the draft itself, so they are written to a copy first. */
void drawing_set_names(Drawing *drawing, const char *name, const char *file) {
    Draft named = {drawing->draft.maze};
    snprintf(named.name, sizeof named.name, "%s", name);
    snprintf(named.file, sizeof named.file, "%s", file);
    drawing->draft = named;
    refresh(drawing);
}

/* ---- Questions ---- */

StartVerdict drawing_judge_start(const Drawing *drawing) {
    const Maze *maze = &drawing->draft.maze;
    int32_t run = maze_clear_run(maze, maze_start(maze), maze_start_heading(maze));
    if (run == 0) {
        return START_IS_IN_WALL;
    }
    return run < START_RUN ? START_IS_CRAMPED : START_IS_VALID;
}

static bool has_start_on_floor(const Maze *maze) {
    return !maze_is_wall(maze, maze_start(maze));
}

bool drawing_is_sealed_off(const Drawing *drawing, Cell cell) {
    const Maze *maze = &drawing->draft.maze;
    return has_start_on_floor(maze) && !maze_is_wall(maze, cell) &&
           board_at(&drawing->reach, cell) != CONTENT_FREE;
}

int32_t drawing_count_sealed_off(const Drawing *drawing) {
    const Maze *maze = &drawing->draft.maze;
    int32_t floor = maze->width * maze->height - maze->wall_count;
    return has_start_on_floor(maze) ? floor - drawing->reach.reachable_count : 0;
}
