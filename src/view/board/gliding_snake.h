/* Draws the snake in every theme except Classic. Only its neck and tail change from frame to frame.
 * Each cell between them is painted separately, and only when that cell needs repainting. */
#ifndef SNAKE_VIEW_BOARD_GLIDING_SNAKE_H
#define SNAKE_VIEW_BOARD_GLIDING_SNAKE_H

#include "view/board/snake_pose.h"
#include "view/board/sprites.h"

/* Paints the segment of that age inside its cell, unless it belongs to the neck or tail. */
void gliding_snake_paint_trunk(const BoardPainter *painter, const SnakePose *pose, int32_t age);

/* Adds the neck and tail. */
void gliding_snake_add_ends(const BoardPainter *painter, const SnakePose *pose, Sprites *sprites);

/* Adds the head, on both sides of an edge or portal that it is passing through. */
void gliding_snake_add_head(const BoardPainter *painter, const SnakePose *pose, Sprites *sprites);

/* Adds the gates of the portals that the neck or tail is in. They go over the head. */
void gliding_snake_add_gates(const SnakePose *pose, Sprites *sprites);

#endif
