/* The drawing functions that the view uses. Each host implements them, with Cairo or Canvas 2D.
 * Before any transform, coordinates are the screen's real pixels. Text is never drawn rotated, and
 * boxes are rotated only by quarter turns. */
#ifndef SNAKE_VIEW_CANVAS_H
#define SNAKE_VIEW_CANVAS_H

#include "view/geometry.h"

typedef struct Canvas Canvas;

/* 0xRRGGBBAA */
typedef uint32_t Colour;

/* Remembers the transform and the clip, until canvas_restore. */
void canvas_save(Canvas *canvas);

/* Restores the transform and the clip of the latest canvas_save. */
void canvas_restore(Canvas *canvas);

/* Moves the origin, then rotates and scales about it. */
void canvas_transform(Canvas *canvas, Point origin, double angle, double scale);

/* Turns mirroring on or off, by flipping the transform about the vertical line at x = `axis`. Does
 * nothing if the canvas is already in that state. Text moves to its mirrored position, but stays
 * readable. */
void canvas_set_mirrored(Canvas *canvas, bool is_mirrored, double axis);

/* Limits drawing to a box. After the transform, its edges must lie on whole pixels. */
void canvas_clip(Canvas *canvas, Box box);

/* Fills a box. */
void canvas_fill_box(Canvas *canvas, Box box, Colour colour);

/* Copies a box of whole pixels to a place that may overlap it. No transform or clip may be set. */
void canvas_copy(Canvas *canvas, Box from, Point to);

/* Begins a new subpath. */
void canvas_move_to(Canvas *canvas, Point point);

/* Adds a line to the path. */
void canvas_line_to(Canvas *canvas, Point point);

/* Adds a clockwise arc to the path, joined to the previous point. */
void canvas_arc(Canvas *canvas, Point centre, double radius, double from, double to);

/* Adds a whole ellipse to the path, as a separate subpath. */
void canvas_ellipse(Canvas *canvas, Point centre, Point radii, double angle);

/* Fills the path and clears it. */
void canvas_fill(Canvas *canvas, Colour colour);

/* Draws the path as a line with round ends and joins, and clears it. */
void canvas_stroke(Canvas *canvas, double width, Colour colour);

/* Sets the language of all text, such as "ja", which chooses the forms of its letters. */
void canvas_set_language(Canvas *canvas, const char *code, bool is_right_to_left);

/* Draws a line of plain UTF-8 text. `start` is the left end of its baseline. */
void canvas_text(Canvas *canvas, const char *text, Point start, double size, Colour colour);

/* The width that canvas_text would give this text. */
double canvas_text_width(Canvas *canvas, const char *text, double size);

#endif
