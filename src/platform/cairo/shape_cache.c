#include "platform/cairo/shape_cache.h"

#include "base/memory.h"

enum { LARGEST_MASK = 160 * 160, BUDGET_BYTES = 3 << 19 };

static void release(pixman_image_t **image) {
    if (*image != NULL) {
        pixman_image_unref(*image);
    }
    *image = NULL;
}

void shape_cache_set_target(ShapeCache *cache, cairo_surface_t *surface) {
    release(&cache->target);
    if (surface != NULL && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE) {
        bool has_alpha = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32;
        cache->target = pixman_image_create_bits(
            has_alpha ? PIXMAN_a8r8g8b8 : PIXMAN_x8r8g8b8, cairo_image_surface_get_width(surface),
            cairo_image_surface_get_height(surface), (void *)cairo_image_surface_get_data(surface),
            cairo_image_surface_get_stride(surface));
    }
}

static int bytes_of(pixman_image_t *mask) {
    return mask != NULL ? pixman_image_get_stride(mask) * pixman_image_get_height(mask) : 0;
}

static void forget(ShapeCache *cache, CachedShape *slot) {
    cache->bytes -= bytes_of(slot->mask);
    release(&slot->mask);
}

static void forget_all(ShapeCache *cache) {
    for (size_t slot = 0; slot < SHAPE_CACHE_SLOTS; slot++) {
        forget(cache, &cache->slots[slot]);
    }
}

/* Has Cairo work out how much of each pixel in `bounds` the shape covers. */
static pixman_image_t *new_mask(const Shape *shape, Box bounds) {
    int width = (int)bounds.width;
    int height = (int)bounds.height;
    pixman_image_t *mask = pixman_image_create_bits(PIXMAN_a8, width, height, NULL, 0);
    if (mask == NULL) {
        memory_exhausted();
    }
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((void *)pixman_image_get_data(mask), CAIRO_FORMAT_A8,
                                            width, height, pixman_image_get_stride(mask));
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, -bounds.x, -bounds.y);
    shape_draw(shape, cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return mask;
}

static pixman_image_t *mask_for(ShapeCache *cache, const Shape *shape, Box bounds) {
    uint64_t fingerprint = shape_fingerprint(shape, bounds);
    CachedShape *slot = &cache->slots[fingerprint % SHAPE_CACHE_SLOTS];
    if (slot->mask == NULL || slot->fingerprint != fingerprint) {
        if (cache->bytes > BUDGET_BYTES) {
            forget_all(cache);
        }
        forget(cache, slot);
        *slot = (CachedShape){fingerprint, new_mask(shape, bounds)};
        cache->bytes += bytes_of(slot->mask);
    }
    return slot->mask;
}

/* pixman's channels have 16 bits, and are multiplied by the alpha. */
static uint16_t channel(Colour colour, int shift) {
    return (uint16_t)((colour >> shift & 0xFF) * (colour & 0xFF) * 0x101 / 0xFF);
}

static bool fits_a_mask(Box box) {
    return box.width * box.height <= LARGEST_MASK;
}

bool shape_cache_paint(ShapeCache *cache, const Shape *shape, Box clip, Colour colour) {
    Box bounds = shape_bounds(shape);
    if (!fits_a_mask(bounds) && fits_a_mask(clip)) {
        bounds = box_intersection(bounds, clip); /* as when one cell shows part of a large prop */
    }
    if (cache->target == NULL || !fits_a_mask(bounds)) {
        return false;
    }
    Box part = box_intersection(bounds, clip);
    if (part.width > 0 && part.height > 0) {
        pixman_image_t *paint = pixman_image_create_solid_fill(
            &(pixman_color_t){channel(colour, 24), channel(colour, 16), channel(colour, 8),
                              (uint16_t)((colour & 0xFF) * 0x101)});
        pixman_image_composite32(PIXMAN_OP_OVER, paint, mask_for(cache, shape, bounds),
                                 cache->target, 0, 0, (int32_t)(part.x - bounds.x),
                                 (int32_t)(part.y - bounds.y), (int32_t)part.x, (int32_t)part.y,
                                 (int32_t)part.width, (int32_t)part.height);
        release(&paint);
    }
    return true;
}

bool shape_cache_paint_box(ShapeCache *cache, Box box, Colour colour) {
    pixman_image_t *target = cache->target;
    if (target == NULL || (colour & 0xFF) != 0xFF ||
        !box_equals(box, (Box){floor(box.x), floor(box.y), floor(box.width), floor(box.height)})) {
        return false;
    }
    box = box_intersection(
        box, (Box){0, 0, pixman_image_get_width(target), pixman_image_get_height(target)});
    return box.width == 0 || box.height == 0 ||
           pixman_fill(pixman_image_get_data(target), pixman_image_get_stride(target) / 4, 32,
                       (int)box.x, (int)box.y, (int)box.width, (int)box.height,
                       0xFF000000 | colour >> 8);
}

void shape_cache_free(ShapeCache *cache) {
    forget_all(cache);
    release(&cache->target);
}
