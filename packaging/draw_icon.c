/* Writes the window's icon as an SVG file, for the desktop's menus. */
#include "platform/cairo/cairo_canvas.h"
#include "view/icon.h"

#include <cairo-svg.h>
#include <stdio.h>

enum { SIZE = 256 };

int main(int count, char *arguments[]) {
    if (count != 2) {
        fputs("usage: draw_icon FILE\n", stderr);
        return 2;
    }
    cairo_surface_t *surface = cairo_svg_surface_create(arguments[1], SIZE, SIZE);
    Canvas *canvas = cairo_canvas_new();
    cairo_canvas_draw_on(canvas, cairo_surface_reference(surface));
    icon_paint(canvas, SIZE);
    cairo_canvas_free(canvas);
    cairo_surface_finish(surface);
    cairo_status_t status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        fprintf(stderr, "%s: %s\n", arguments[1], cairo_status_to_string(status));
    }
    return status != CAIRO_STATUS_SUCCESS;
}
