/* The snake of every theme but classic. Only its neck and tail change from picture to picture;
 * each cell between them is painted on its own, and only when it has been painted over. */
#ifndef SNAKE_VIEW_BOARD_GLIDING_SNAKE_H
#define SNAKE_VIEW_BOARD_GLIDING_SNAKE_H

#include "view/board/spine.h"
#include "view/board/sprites.h"
#include "view/creatures/head.h"

/* The snake as one picture shows it. */
typedef struct {
    Spine spine;
    Head head;
} Pose;

/* Works out the pose. The latest fly was eaten `moves_since_meal` moves ago. */
Pose gliding_snake_pose(const BoardPainter *painter, int32_t moves_since_meal);

/* Paints the segment of that age inside its cell, unless it belongs to the neck or tail. */
void gliding_snake_paint_trunk(const BoardPainter *painter, const Pose *pose, int32_t age);

/* Adds the neck and tail. */
void gliding_snake_add_ends(const BoardPainter *painter, const Pose *pose, Sprites *sprites);

/* Adds the head, on both sides of an edge or portal that it is passing through. */
void gliding_snake_add_head(const BoardPainter *painter, const Pose *pose, Sprites *sprites);

/* Adds the gates of the portals that the neck or tail is in. They go over the head. */
void gliding_snake_add_gates(const Pose *pose, Sprites *sprites);

#endif
