/* Draws text so that it fits in a box. */
#ifndef SNAKE_VIEW_LETTERING_H
#define SNAKE_VIEW_LETTERING_H

#include "view/canvas.h"

enum { SMALL_TEXT = 14 };    /* the smallest font size that is easy to read */
enum { SQUEEZED_TEXT = 10 }; /* a long word shrinks this far before it is split */
enum { BUTTON_TEXT = 17 };

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Alignment;

typedef struct {
    double size;
    Colour colour;
    Alignment alignment;
} Pen;

/* Draws one line, centred vertically in the box. The text shrinks if it is too wide. */
void letter_line(Canvas *canvas, const char *text, Box box, Pen pen);

/* Draws one line if it fits at SMALL_TEXT or larger, and otherwise a paragraph. */
void letter_label(Canvas *canvas, const char *text, Box box, Pen pen);

/* Draws wrapped text, centred vertically in the box. A newline starts a new line. The text shrinks
 * to fit, but not below SMALL_TEXT. If it is still too long, it is cut off with "…". */
void letter_paragraph(Canvas *canvas, const char *text, Box box, Pen pen);

/* The height of the text when it is wrapped at this width and font size. */
double letter_paragraph_height(Canvas *canvas, const char *text, double width, double size);

#endif
