#include "cairo/shape_cache.h"

enum { LARGEST_MASK = 160 * 160, BUDGET_BYTES = 1 << 20 };

static int bytes_of(cairo_surface_t *mask) {
    return mask == NULL
               ? 0
               : cairo_image_surface_get_stride(mask) * cairo_image_surface_get_height(mask);
}

static cairo_surface_t *make_mask(const Shape *shape, Box bounds) {
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)bounds.width, (int)bounds.height);
    cairo_t *cairo = cairo_create(mask);
    cairo_translate(cairo, -bounds.x, -bounds.y);
    shape_draw(shape, cairo);
    cairo_destroy(cairo);
    return mask;
}

void shape_cache_draw(ShapeCache *cache, const Shape *shape, cairo_t *cairo) {
    Box bounds = shape_bounds(shape);
    if (bounds.width * bounds.height > LARGEST_MASK) {
        shape_draw(shape, cairo);
        return;
    }
    uint64_t fingerprint = shape_fingerprint(shape, bounds);
    size_t slot = fingerprint % SHAPE_CACHE_SLOTS;
    if (cache->slots[slot].mask == NULL || cache->slots[slot].fingerprint != fingerprint) {
        if (cache->bytes > BUDGET_BYTES) {
            shape_cache_clear(cache);
        }
        cache->bytes -= bytes_of(cache->slots[slot].mask);
        cairo_surface_destroy(cache->slots[slot].mask);
        cache->slots[slot].fingerprint = fingerprint;
        cache->slots[slot].mask = make_mask(shape, bounds);
        cache->bytes += bytes_of(cache->slots[slot].mask);
    }
    cairo_mask_surface(cairo, cache->slots[slot].mask, bounds.x, bounds.y);
}

void shape_cache_clear(ShapeCache *cache) {
    for (size_t slot = 0; slot < SHAPE_CACHE_SLOTS; slot++) {
        cairo_surface_destroy(cache->slots[slot].mask);
        cache->slots[slot].mask = NULL;
    }
    cache->bytes = 0;
}
