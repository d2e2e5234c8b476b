/* Text that fits its box: it shrinks or wraps, and is never cut off. */
#ifndef SNAKE_VIEW_LETTERING_H
#define SNAKE_VIEW_LETTERING_H

#include "view/canvas.h"

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Alignment;

typedef struct {
    double size;
    Colour colour;
    Alignment alignment;
} Pen;

/* Draws one line, halfway down the box. */
void letter_line(Canvas *canvas, const char *text, Box box, Pen pen);

/* Draws wrapped text, halfway down the box. A newline starts a new line. */
void letter_paragraph(Canvas *canvas, const char *text, Box box, Pen pen);

/* How high letter_paragraph's text is at this width and size. */
double letter_paragraph_height(Canvas *canvas, const char *text, double width, double size);

#endif
