/* Where the gliding snake is in one picture, and the look on its face. */
#ifndef SNAKE_VIEW_BOARD_SNAKE_POSE_H
#define SNAKE_VIEW_BOARD_SNAKE_POSE_H

#include "view/board/spine.h"
#include "view/creatures/head.h"

typedef struct {
    Spine spine;
    Head head;
} SnakePose;

/* Works out the pose. The latest fly was eaten `moves_since_meal` moves ago. */
SnakePose snake_pose_of(const BoardPainter *painter, int32_t moves_since_meal);

#endif
