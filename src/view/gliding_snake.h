/* The snake of every theme but classic. Only its neck and tail change from picture to picture;
 * each cell between them is painted on its own, and only when it has been painted over. */
#ifndef SNAKE_VIEW_GLIDING_SNAKE_H
#define SNAKE_VIEW_GLIDING_SNAKE_H

#include "view/damage.h"
#include "view/head.h"
#include "view/spine.h"

/* The snake as one picture shows it. */
typedef struct {
    Spine spine;
    Head head;
} Pose;

/* Works out the pose. The latest fly was eaten `moves_since_meal` moves ago. */
Pose gliding_snake_pose(const Stage *stage, int32_t moves_since_meal);

/* Lists the cells that the neck, tail and head touch. */
void gliding_snake_mark(const Stage *stage, const Pose *pose, Damage *damage);

/* Paints the segment of that age inside its cell, unless it belongs to the neck or tail. */
void gliding_snake_paint_trunk(const Stage *stage, const Pose *pose, int32_t age);

/* Paints the neck and tail. */
void gliding_snake_paint_ends(const Stage *stage, const Pose *pose);

/* Paints the head, on both sides of an edge that it is passing through. */
void gliding_snake_paint_head(const Stage *stage, const Pose *pose);

#endif
