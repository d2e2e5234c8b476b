#include "support/picture.h"

#include "base/text.h"

#include <string.h>

void picture_resize(Picture *picture, int width, int height) {
    picture->canvas = picture->canvas != NULL ? picture->canvas : cairo_canvas_new();
    picture->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    /* The canvas also paints behind Cairo's back, and Cairo does not blend with a blank image. */
    cairo_surface_mark_dirty(picture->image);
    cairo_canvas_draw_on(picture->canvas, picture->image);
}

static Span bytes_of(const Picture *picture) {
    return (Span){(const char *)cairo_image_surface_get_data(picture->image),
                  (size_t)cairo_image_surface_get_stride(picture->image) *
                      (size_t)cairo_image_surface_get_height(picture->image)};
}

Colour picture_at(const Picture *picture, Point point) {
    uint32_t pixel = 0;
    size_t stride = (size_t)cairo_image_surface_get_stride(picture->image);
    memcpy(&pixel, bytes_of(picture).start + (size_t)point.y * stride + (size_t)point.x * 4, 4);
    return pixel << 8 | 0xFF;
}

bool picture_equals(const Picture *a, const Picture *b) {
    return memcmp(bytes_of(a).start, bytes_of(b).start, bytes_of(a).length) == 0;
}

uint32_t picture_hash(const Picture *picture) {
    return span_hash(bytes_of(picture));
}

uint32_t picture_hash_in(const Picture *picture, Box box) {
    Text pixels = {0};
    for (int y = (int)box.y; y < box.y + box.height; y++) {
        for (int x = (int)box.x; x < box.x + box.width; x++) {
            Colour colour = picture_at(picture, (Point){x, y});
            text_add(&pixels, (Span){(const char *)&colour, sizeof colour});
        }
    }
    uint32_t hash = span_hash(text_span(&pixels));
    text_free(&pixels);
    return hash;
}

int picture_count(const Picture *picture, Box box, Colour colour) {
    int count = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++) {
        for (int x = (int)box.x; x < box.x + box.width; x++) {
            count += picture_at(picture, (Point){x, y}) == colour;
        }
    }
    return count;
}

void picture_free(Picture *picture) {
    if (picture->canvas != NULL) {
        cairo_canvas_free(picture->canvas);
    }
    *picture = (Picture){0};
}

void picture_paint_board(const BoardPicture *board) {
    board_paint_ground(board);
    board_paint_bodies(board);
    board_paint_flies(board);
    board_paint_heads(board);
    board_paint_edge(board);
    board_paint_ending(board);
}
