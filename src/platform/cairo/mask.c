#include "platform/cairo/mask.h"

#include "base/memory.h"

#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <stdlib.h>

enum { STEPS_A_PIXEL = 64 };

/* With outlines this small, FreeType fails only for want of memory. */
static void check(FT_Error error) {
    if (error != 0) {
        memory_exhausted();
    }
}

/* FreeType counts from the bottom left. */
static FT_Vector vector_of(ShapePoint point, Box bounds) {
    enum { STEP = SUBPIXELS / STEPS_A_PIXEL };
    return (FT_Vector){(point.x - (FT_Pos)bounds.x * SUBPIXELS + STEP / 2) / STEP,
                       ((FT_Pos)(bounds.y + bounds.height) * SUBPIXELS - point.y + STEP / 2) /
                           STEP};
}

static bool ends_contour(const Shape *shape, size_t place) {
    return place + 1 == shape->count || shape->points[place + 1].kind == POINT_MOVE;
}

static FT_Outline outline_new(FT_Library freetype, FT_UInt most_points, FT_UInt most_contours) {
    FT_Outline outline;
    check(FT_Outline_New(freetype, most_points, (FT_Int)most_contours, &outline));
    outline.n_points = outline.n_contours = 0;
    return outline;
}

static FT_Outline outline_of_fill(FT_Library freetype, const Shape *shape, Box bounds) {
    FT_Outline outline = outline_new(freetype, (FT_UInt)shape->count, (FT_UInt)shape->count);
    int curve_points = 0;
    for (size_t i = 0; i < shape->count; i++, outline.n_points++) {
        ShapePoint point = shape->points[i];
        bool is_handle = point.kind == POINT_CURVE && ++curve_points % 3 != 0;
        outline.points[i] = vector_of(point, bounds);
        outline.tags[i] = is_handle ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON;
        if (ends_contour(shape, i)) {
            outline.contours[outline.n_contours++] = outline.n_points;
        }
    }
    return outline;
}

/* FreeType cannot end a line of no length, which should be a dot, so that gets a hair's length. */
static void end_line(FT_Stroker pen, FT_Vector start, FT_Vector end) {
    enum { HAIR = 4 };
    if (labs(end.x - start.x) < HAIR && labs(end.y - start.y) < HAIR) {
        check(FT_Stroker_LineTo(pen, &(FT_Vector){end.x + 1, end.y}));
    }
    check(FT_Stroker_EndSubPath(pen));
}

static void trace_lines(FT_Stroker pen, const Shape *shape, Box bounds) {
    FT_Vector start = {0};
    for (size_t i = 0; i < shape->count; i++) {
        FT_Vector point = vector_of(shape->points[i], bounds);
        if (i == 0 || shape->points[i].kind == POINT_MOVE) {
            start = point;
            check(FT_Stroker_BeginSubPath(pen, &start, true));
        } else if (shape->points[i].kind == POINT_LINE) {
            check(FT_Stroker_LineTo(pen, &point));
        } else {
            FT_Vector handle = vector_of(shape->points[++i], bounds);
            FT_Vector end = vector_of(shape->points[++i], bounds);
            check(FT_Stroker_CubicTo(pen, &point, &handle, &end));
        }
        if (ends_contour(shape, i)) {
            end_line(pen, start, vector_of(shape->points[i], bounds));
        }
    }
}

static FT_Outline outline_of_stroke(FT_Library freetype, const Shape *shape, Box bounds) {
    FT_Stroker pen = NULL;
    check(FT_Stroker_New(freetype, &pen));
    FT_Stroker_Set(pen, lrint(shape->line_width / 2 * STEPS_A_PIXEL), FT_STROKER_LINECAP_ROUND,
                   FT_STROKER_LINEJOIN_ROUND, 0);
    trace_lines(pen, shape, bounds);
    FT_UInt points = 0;
    FT_UInt contours = 0;
    FT_Stroker_GetCounts(pen, &points, &contours);
    FT_Outline outline = outline_new(freetype, points, contours);
    FT_Stroker_Export(pen, &outline);
    FT_Stroker_Done(pen);
    return outline;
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
    FT_Outline outline =
        (shape->line_width > 0 ? outline_of_stroke : outline_of_fill)(freetype, shape, bounds);
    FT_Outline_Get_Bitmap(freetype, &outline, &bitmap);
    FT_Outline_Done(freetype, &outline);
    return mask;
}
