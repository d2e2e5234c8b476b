/* A canvas over an image in memory. */
#ifndef SNAKE_TESTS_PICTURE_H
#define SNAKE_TESTS_PICTURE_H

#include "platform/cairo/cairo_canvas.h"
#include "view/board/board_view.h"

/* Starts as all zeroes. */
typedef struct {
    Canvas *canvas;
    cairo_surface_t *image;
} Picture;

/* Gives the picture a new, black image. */
void picture_resize(Picture *picture, int width, int height);

/* The colour of the pixel at a point. */
Colour picture_at(const Picture *picture, Point point);

/* Whether two pictures of one size are the same, pixel for pixel. */
bool picture_equals(const Picture *a, const Picture *b);

/* A number that changes when a pixel does. */
uint32_t picture_hash(const Picture *picture);

/* The same, for the pixels of a box. */
uint32_t picture_hash_in(const Picture *picture, Box box);

/* How many pixels of a box have exactly this colour. */
int picture_count(const Picture *picture, Box box, Colour colour);

/* Frees the picture's canvas and image. */
void picture_free(Picture *picture);

/* Paints every layer of a board, and no score bar or panel. */
void picture_paint_board(const BoardPicture *board);

#endif
