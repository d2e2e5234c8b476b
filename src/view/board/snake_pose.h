/* Where the gliding snake is drawn in one frame: how far through its move it is, the line that its
 * body follows, and the look on its face. */
#ifndef SNAKE_VIEW_BOARD_SNAKE_POSE_H
#define SNAKE_VIEW_BOARD_SNAKE_POSE_H

#include "model/snake_model.h"
#include "view/art/head.h"
#include "view/art/ribbon.h"
#include "view/board/board_painter.h"

/* How much of the latest move to show, from 0 to 1. If `is_smooth`, it also counts the time since
 * the model's last frame. */
double glide_of(const SnakeModel *model, bool is_smooth);

/* The same for a ghost, using the model's timer. The ghost stands still once its game is over. */
double glide_of_ghost(const SnakeModel *ghost, const SnakeModel *model, bool is_smooth);

/* The centre line of the snake. A place on it is a distance in cells behind the centre of the
 * head's cell. So the centre of the segment of age 3, for example, is at place 3. */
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

/* Like spine_rib, for a place that is in the cell of this age or on its edge. */
Rib spine_rib_in_cell(const Spine *spine, int32_t age, double place);

/* Appends the ribs that lie in the cell of that age. A bend gets `bend_steps` of them. */
void spine_add_cell(const Spine *spine, int32_t age, int32_t bend_steps, Ribbon *ribbon);

typedef struct {
    Spine spine;
    Head head;
} SnakePose;

/* After this many moves, a meal no longer affects how the snake is drawn. */
enum { LONG_AGO = 100 };

/* Works out the pose. The latest fly was eaten `moves_since_meal` moves ago. */
SnakePose snake_pose_of(const BoardPainter *painter, int32_t moves_since_meal);

#endif
