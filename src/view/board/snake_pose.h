/* Where the gliding snake is drawn in one frame: how far through its move it is, the line that its
 * body follows, and the look on its face. */
#ifndef SNAKE_VIEW_BOARD_SNAKE_POSE_H
#define SNAKE_VIEW_BOARD_SNAKE_POSE_H

#include "model/snake_model.h"
#include "view/art/head.h"
#include "view/art/ribbon.h"
#include "view/board/board_painter.h"

/* How much of the latest move to show, from 0 to 1, at this frame, or between frames if
 * `is_smooth`. */
double glide_of(const SnakeModel *model, bool is_smooth);

/* The same for a ghost that keeps the model's time. It stands still once its own game is over. */
double glide_of_ghost(const SnakeModel *ghost, const SnakeModel *model, bool is_smooth);

/* The line that the snake follows through its cells. A place on it is a distance in cells behind
 * the middle of the head's cell, so the middle of each segment lies at its age. */
typedef struct {
    const Body *body;
    double head;  /* where the middle of the head is drawn */
    double neck;  /* where the body begins */
    double tip;   /* where the tail ends */
    double lump;  /* where the latest fly is being swallowed */
    double bulge; /* how much thicker the body is there */
} Spine;

/* The rib at a place between head and tip. */
Rib spine_rib(const Spine *spine, double place);

/* As spine_rib, for a place in the cell of that age or on its edge. */
Rib spine_rib_in_cell(const Spine *spine, int32_t age, double place);

/* Appends the ribs that lie in the cell of that age. A bend gets `bend_steps` of them. */
void spine_add_cell(const Spine *spine, int32_t age, int32_t bend_steps, Ribbon *ribbon);

typedef struct {
    Spine spine;
    Head head;
} SnakePose;

/* This many moves after a meal, nothing of it shows. */
enum { LONG_AGO = 100 };

/* Works out the pose. The latest fly was eaten `moves_since_meal` moves ago. */
SnakePose snake_pose_of(const BoardPainter *painter, int32_t moves_since_meal);

#endif
