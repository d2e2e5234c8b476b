#include "platform/cairo/mask.h"

#include "base/memory.h"

#include <freetype/ftoutln.h>
#include <string.h>

static void draw_with_cairo(const Shape *shape, Box bounds, const FT_Bitmap *bitmap) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        bitmap->buffer, CAIRO_FORMAT_A8, (int)bitmap->width, (int)bitmap->rows, bitmap->pitch);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, -bounds.x, -bounds.y);
    shape_draw(shape, cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

/* FreeType counts in 64ths of a pixel, from the bottom left. */
static FT_Vector vector_of(ShapePoint point, Box bounds) {
    enum { STEP = SUBPIXELS / 64 };
    return (FT_Vector){(point.x - (FT_Pos)bounds.x * SUBPIXELS + STEP / 2) / STEP,
                       ((FT_Pos)(bounds.y + bounds.height) * SUBPIXELS - point.y + STEP / 2) /
                           STEP};
}

static bool fill_with_freetype(FT_Library freetype, const Shape *shape, Box bounds,
                               const FT_Bitmap *bitmap) {
    FT_Outline outline;
    if (FT_Outline_New(freetype, (FT_UInt)shape->count, (FT_Int)shape->count, &outline) != 0) {
        return false;
    }
    int curve_points = 0;
    outline.n_contours = 0;
    for (int16_t i = 0; i < outline.n_points; i++) {
        ShapePoint point = shape->points[i];
        bool is_handle = point.kind == POINT_CURVE && ++curve_points % 3 != 0;
        outline.points[i] = vector_of(point, bounds);
        outline.tags[i] = is_handle ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON;
        if (i + 1 == outline.n_points || shape->points[i + 1].kind == POINT_MOVE) {
            /* Copied, because the entries are signed in one FreeType and unsigned in the next. */
            memcpy(&outline.contours[outline.n_contours++], &i, sizeof i);
        }
    }
    bool has_filled = FT_Outline_Get_Bitmap(freetype, &outline, bitmap) == 0;
    FT_Outline_Done(freetype, &outline);
    return has_filled;
}

pixman_image_t *mask_new(FT_Library freetype, const Shape *shape, Box bounds) {
    pixman_image_t *mask =
        pixman_image_create_bits(PIXMAN_a8, (int)bounds.width, (int)bounds.height, NULL, 0);
    if (mask == NULL) {
        memory_exhausted();
    }
    FT_Bitmap bitmap = {.rows = (unsigned)bounds.height,
                        .width = (unsigned)bounds.width,
                        .pitch = pixman_image_get_stride(mask),
                        .buffer = (unsigned char *)pixman_image_get_data(mask),
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    if (shape->line_width > 0 || !fill_with_freetype(freetype, shape, bounds, &bitmap)) {
        draw_with_cairo(shape, bounds, &bitmap);
    }
    return mask;
}
