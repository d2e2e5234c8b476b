#include "view/lettering.h"

#include "base/line_breaks.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 400, WIDEST_WORD = 150 };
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

/* Copies the longest start of the text that fits at SMALL_TEXT into `line`, followed by `ending`.
 * It always keeps at least one character. Returns the number of bytes kept. */
static size_t cut_to_fit(Canvas *canvas, Span text, const char *ending, double width,
                         char line[LINE_SIZE]) {
    enum { LONGEST = LINE_SIZE / 2 };
    size_t kept = text.length;
    for (size_t end = text.length < LONGEST ? text.length : LONGEST; end > 0; end--) {
        bool splits_character = (text.start[end] & 0xC0) == 0x80;
        if (!splits_character) {
            kept = end;
            snprintf(line, LINE_SIZE, "%.*s%s", (int)end, text.start, ending);
            if (canvas_text_width(canvas, line, SMALL_TEXT) <= width) {
                break;
            }
        }
    }
    return kept;
}

static bool fits(Canvas *canvas, Span text, double width, double size, char line[LINE_SIZE]) {
    snprintf(line, LINE_SIZE, "%.*s", (int)text.length, text.start);
    return text.length < LINE_SIZE && canvas_text_width(canvas, line, size) <= width;
}

/* Copies as much as fits into `line`, and returns the rest. A word that is a little too long for a
 * narrow box stays whole, and letter_line will shrink it. Any other, such as a path, is split. */
static const char *take_line(Canvas *canvas, const char *text, double width, double size,
                             char line[LINE_SIZE]) {
    /* Most texts fit whole, and then need not be measured word by word. */
    size_t length = strcspn(text, "\n");
    if (!fits(canvas, (Span){text, length}, width, size, line)) {
        Span word = {text, line_breaks_next(text, 0)};
        bool stays_whole = width < WIDEST_WORD && fits(canvas, word, width, SQUEEZED_TEXT, line);
        length = stays_whole ? word.length : cut_to_fit(canvas, word, "", width, line);
    }
    while (text[length] != '\0' && text[length] != '\n') {
        size_t longer = line_breaks_next(text, length);
        if (!fits(canvas, (Span){text, longer}, width, size, line)) {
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

static bool first_line_splits_word(Canvas *canvas, const char *text, double width, double size) {
    char line[LINE_SIZE];
    return take_line(canvas, text, width, size, line) < text + line_breaks_next(text, 0);
}

/* A narrower width that makes two lines about equally long, so that the second is not one word. */
static double balanced_width(Canvas *canvas, const char *text, double width, double size) {
    double even = 0.62 * canvas_text_width(canvas, text, size);
    bool adds_no_line = even > 0 && even < width &&
                        letter_paragraph_height(canvas, text, even, size) ==
                            letter_paragraph_height(canvas, text, width, size);
    return adds_no_line && !first_line_splits_word(canvas, text, even, size) ? even : width;
}

void letter_paragraph(Canvas *canvas, const char *text, Box box, Pen pen) {
    double height = letter_paragraph_height(canvas, text, box.width, pen.size);
    while (height > box.height + 0.5 && pen.size > SMALL_TEXT) {
        pen.size -= 1;
        height = letter_paragraph_height(canvas, text, box.width, pen.size);
    }
    double width = pen.alignment == ALIGN_CENTRE ? balanced_width(canvas, text, box.width, pen.size)
                                                 : box.width;
    double pitch = pen.size * LINE_SPACING;
    int lines = (int)fmax(1, fmin(height + 0.5, box.height + 1) / pitch);
    Box row = {box.x, box_centre(box).y - lines * pitch / 2, box.width, pitch};
    for (; lines > 0; lines--) {
        char line[LINE_SIZE];
        Span rest = span_of(text);
        text = take_line(canvas, text, width, pen.size, line);
        if (lines == 1 && *text != '\0') {
            cut_to_fit(canvas, span_take_until(&rest, '\n'), "…", box.width, line);
        }
        letter_line(canvas, line, row, pen);
        row.y += row.height;
    }
}

void letter_label(Canvas *canvas, const char *text, Box box, Pen pen) {
    bool is_short = canvas_text_width(canvas, text, SMALL_TEXT) <= box.width;
    (is_short ? letter_line : letter_paragraph)(canvas, text, box, pen);
}
