/* Implements view/canvas.h by calling canvas.js, which draws with Canvas 2D. The page has only one
 * canvas, so the Canvas pointer is NULL and is not used. */
#include "view/canvas.h"
#include "platform/web/page.h"

/* clang-format off */
IMPORT(canvas, save) void page_save(void);
IMPORT(canvas, restore) void page_restore(void);
IMPORT(canvas, transform) void page_transform(double x, double y, double angle, double scale);
IMPORT(canvas, setMirrored) void page_set_mirrored(bool is_mirrored, double axis);
IMPORT(canvas, clip) void page_clip(double x, double y, double width, double height);
IMPORT(canvas, fillBox) void page_fill_box(double x, double y, double width, double height, Colour colour);
IMPORT(canvas, copy) void page_copy_box(double x, double y, double width, double height, double to_x, double to_y);
IMPORT(canvas, moveTo) void page_move_to(double x, double y);
IMPORT(canvas, lineTo) void page_line_to(double x, double y);
IMPORT(canvas, arc) void page_arc(double x, double y, double radius, double from, double to);
IMPORT(canvas, ellipse) void page_ellipse(double x, double y, double across, double down, double angle);
IMPORT(canvas, fill) void page_fill(Colour colour);
IMPORT(canvas, stroke) void page_stroke(double width, Colour colour);
IMPORT(canvas, setLanguage) void page_set_text_language(const char *code, bool is_right_to_left);
IMPORT(canvas, text) void page_text(const char *text, double x, double y, double size, Colour colour);
IMPORT(canvas, textWidth) double page_text_width(const char *text, double size);
/* clang-format on */

void canvas_save(Canvas *canvas) {
    page_save();
}

void canvas_restore(Canvas *canvas) {
    page_restore();
}

void canvas_transform(Canvas *canvas, Point origin, double angle, double scale) {
    page_transform(origin.x, origin.y, angle, scale);
}

void canvas_set_mirrored(Canvas *canvas, bool is_mirrored, double axis) {
    page_set_mirrored(is_mirrored, axis);
}

void canvas_clip(Canvas *canvas, Box box) {
    page_clip(box.x, box.y, box.width, box.height);
}

void canvas_fill_box(Canvas *canvas, Box box, Colour colour) {
    page_fill_box(box.x, box.y, box.width, box.height, colour);
}

void canvas_copy(Canvas *canvas, Box from, Point to) {
    page_copy_box(from.x, from.y, from.width, from.height, to.x, to.y);
}

void canvas_move_to(Canvas *canvas, Point point) {
    page_move_to(point.x, point.y);
}

void canvas_line_to(Canvas *canvas, Point point) {
    page_line_to(point.x, point.y);
}

void canvas_arc(Canvas *canvas, Point centre, double radius, double from, double to) {
    page_arc(centre.x, centre.y, fmax(0, radius), from, to);
}

void canvas_ellipse(Canvas *canvas, Point centre, Point radii, double angle) {
    page_ellipse(centre.x, centre.y, radii.x, radii.y, angle);
}

void canvas_fill(Canvas *canvas, Colour colour) {
    page_fill(colour);
}

void canvas_stroke(Canvas *canvas, double width, Colour colour) {
    page_stroke(width, colour);
}

void canvas_set_language(Canvas *canvas, const char *code, bool is_right_to_left) {
    page_set_text_language(code, is_right_to_left);
}

void canvas_text(Canvas *canvas, const char *text, Point start, double size, Colour colour) {
    page_text(text, start.x, start.y, size, colour);
}

double canvas_text_width(Canvas *canvas, const char *text, double size) {
    return page_text_width(text, size);
}
