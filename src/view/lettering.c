#include "view/lettering.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 200, SMALLEST_SIZE = 9 };
static const double LINE_SPACING = 1.25;
static const double HALF_CAPITAL_HEIGHT = 0.35;

void letter_line(Canvas *canvas, const char *text, Box box, Pen pen) {
    double width = canvas_text_width(canvas, text, pen.size);
    if (width > box.width) {
        pen.size *= box.width / width;
        width = box.width;
    }
    static const double SPACE_BEFORE[] = {[ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    Point start = {box.x + (box.width - width) * SPACE_BEFORE[pen.alignment],
                   box_centre(box).y + pen.size * HALF_CAPITAL_HEIGHT};
    canvas_text(canvas, text, start, pen.size, pen.colour);
}

/* How far the next piece reaches: a word, or of a long one such as a path, a part. */
static size_t next_break(const char *text, size_t from) {
    enum { LONGEST_PIECE = 28 };
    size_t end = from + (text[from] == ' ');
    while (strchr(" \n", text[end]) == NULL &&
           (end - from < LONGEST_PIECE || (text[end] & 0xC0) == 0x80)) {
        end++;
    }
    return end;
}

/* Copies as much as fits into `line`, and returns the rest. */
static const char *take_line(Canvas *canvas, const char *text, double width, double size,
                             char line[LINE_SIZE]) {
    size_t length = next_break(text, 0);
    while (text[length] != '\0' && text[length] != '\n') {
        size_t longer = next_break(text, length);
        snprintf(line, LINE_SIZE, "%.*s", (int)longer, text);
        if (longer >= LINE_SIZE || canvas_text_width(canvas, line, size) > width) {
            break;
        }
        length = longer;
    }
    snprintf(line, LINE_SIZE, "%.*s", (int)length, text);
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

double letter_paragraph_height(Canvas *canvas, const char *text, double width, double size) {
    char line[LINE_SIZE];
    int lines = 0;
    for (; *text != '\0'; lines++) {
        text = take_line(canvas, text, width, size, line);
    }
    return lines * size * LINE_SPACING;
}

/* A width that gives two lines about the same length, so that no word is left alone. */
static double balanced_width(Canvas *canvas, const char *text, double width, double size) {
    double even = 0.62 * canvas_text_width(canvas, text, size);
    bool is_as_low = even < width && letter_paragraph_height(canvas, text, even, size) ==
                                         letter_paragraph_height(canvas, text, width, size);
    return is_as_low && strchr(text, ' ') != NULL ? even : width;
}

void letter_paragraph(Canvas *canvas, const char *text, Box box, Pen pen) {
    double height = letter_paragraph_height(canvas, text, box.width, pen.size);
    while (height > box.height + 0.5 && pen.size > SMALLEST_SIZE) {
        pen.size -= 1;
        height = letter_paragraph_height(canvas, text, box.width, pen.size);
    }
    double width = pen.alignment == ALIGN_CENTRE ? balanced_width(canvas, text, box.width, pen.size)
                                                 : box.width;
    Box row = {box.x, box_centre(box).y - height / 2, box.width, pen.size * LINE_SPACING};
    while (*text != '\0') {
        char line[LINE_SIZE];
        text = take_line(canvas, text, width, pen.size, line);
        letter_line(canvas, line, row, pen);
        row.y += row.height;
    }
}
