/* Common shapes, built from the canvas's calls. */
#ifndef SNAKE_VIEW_SHAPES_H
#define SNAKE_VIEW_SHAPES_H

#include "view/canvas.h"

/* The colour with its alpha multiplied by `opacity`. */
Colour colour_faded(Colour colour, double opacity);

/* Adds a circle to the path. */
void path_circle(Canvas *canvas, Point centre, double radius);

/* Adds a line to the path, as a separate subpath. */
void path_line(Canvas *canvas, Point from, Point to);

/* Adds a box to the path. Its corners' radii run clockwise from the top left. */
void path_box_with_corners(Canvas *canvas, Box box, const double radii[4]);

/* Adds a star to the path. Its notches lie at `notch` times its radius. */
void path_star(Canvas *canvas, Point centre, double radius, double notch, int points, double angle);

/* Fills a circle. */
void fill_circle(Canvas *canvas, Point centre, double radius, Colour colour);

/* Fills an upright star with five points. */
void fill_star(Canvas *canvas, Point centre, double radius, Colour colour);

/* Fills a box with rounded corners. */
void fill_rounded_box(Canvas *canvas, Box box, double radius, Colour colour);

/* Draws a line along the inside of a rounded box. */
void outline_rounded_box(Canvas *canvas, Box box, double radius, double width, Colour colour);

/* Draws an arrowhead such as >. */
void draw_chevron(Canvas *canvas, Point centre, Direction direction, double size, Colour colour);

#endif
