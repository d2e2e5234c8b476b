#include "platform/desktop/window_icon.h"

#include "platform/cairo/cairo_canvas.h"
#include "view/icon.h"

enum { SIDE = 128 };

/* Cairo's colours are multiplied by their alpha. SDL's are not, and would show a dark fringe. */
static Uint32 with_straight_alpha(Uint32 pixel) {
    Uint32 alpha = pixel >> 24;
    Uint32 straight = alpha << 24;
    for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
        straight |= SDL_min((pixel >> shift & 0xFF) * 0xFF / alpha, 0xFF) << shift;
    }
    return straight;
}

void window_icon_set(SDL_Window *window) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (icon == NULL) {
        return;
    }
    Canvas *canvas = cairo_canvas_new();
    cairo_canvas_draw_on(canvas, cairo_image_surface_create_for_data(
                                     icon->pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, icon->pitch));
    icon_paint(canvas, SIDE);
    cairo_canvas_free(canvas);
    Uint32 *pixels = icon->pixels;
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = with_straight_alpha(pixels[i]);
    }
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}
