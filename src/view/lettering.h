/* Text that fits its box. */
#ifndef SNAKE_VIEW_LETTERING_H
#define SNAKE_VIEW_LETTERING_H

#include "view/canvas.h"

enum { SMALL_TEXT = 14 }; /* the least that is easy to read */
enum { BUTTON_TEXT = 17 };

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Alignment;

typedef struct {
    double size;
    Colour colour;
    Alignment alignment;
} Pen;

/* Draws one line, halfway down the box, and as small as it must be to fit. */
void letter_line(Canvas *canvas, const char *text, Box box, Pen pen);

/* Draws one line if that need not shrink below SMALL_TEXT, and otherwise a paragraph. */
void letter_label(Canvas *canvas, const char *text, Box box, Pen pen);

/* Draws wrapped text, halfway down the box. A newline starts a new line. It shrinks to fit, but
 * only to SMALL_TEXT; then it ends early in "…". */
void letter_paragraph(Canvas *canvas, const char *text, Box box, Pen pen);

/* How high letter_paragraph's text is at this width and size. */
double letter_paragraph_height(Canvas *canvas, const char *text, double width, double size);

#endif
