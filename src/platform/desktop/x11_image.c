#include "platform/desktop/x11_image.h"

#include "base/memory.h"

#include <SDL_syswm.h>
#include <X11/Xlib-xcb.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xcb/shm.h>

enum { DEPTH = 24, BITS_A_PIXEL = 32 };

struct X11Image {
    xcb_connection_t *server; /* SDL's own, so that requests keep their order */
    xcb_window_t window;
    xcb_gcontext_t context;
    xcb_shm_seg_t segment;
    SDL_Surface *pixels;
};

static size_t bytes_for(int width, int height) {
    return (size_t)width * (size_t)height * BITS_A_PIXEL / 8;
}

/* Returns NULL if the server cannot read `file`, which is closed either way. */
static void *share(const X11Image *image, int file, size_t bytes) {
    void *memory = ftruncate(file, (off_t)bytes) == 0 ? mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                                                             MAP_SHARED | MAP_POPULATE, file, 0)
                                                      : MAP_FAILED;
    if (memory == MAP_FAILED) {
        close(file);
        return NULL;
    }
    xcb_generic_error_t *refusal = xcb_request_check(
        image->server, xcb_shm_attach_fd_checked(image->server, image->segment, file, true));
    if (refusal != NULL) {
        free(refusal);
        munmap(memory, bytes);
        return NULL;
    }
    return memory;
}

static bool can_share(const X11Image *image, SDL_Window *window) {
    const xcb_query_extension_reply_t *sharing = xcb_get_extension_data(image->server, &xcb_shm_id);
    xcb_get_geometry_reply_t *geometry =
        xcb_get_geometry_reply(image->server, xcb_get_geometry(image->server, image->window), NULL);
    bool has_our_colours = geometry != NULL && geometry->depth == DEPTH &&
                           SDL_GetWindowPixelFormat(window) == SDL_PIXELFORMAT_XRGB8888;
    free(geometry);
    return has_our_colours && sharing != NULL && sharing->present;
}

X11Image *x11_image_new(SDL_Window *window) {
    SDL_SysWMinfo system = {0};
    SDL_VERSION(&system.version);
    if (!SDL_GetWindowWMInfo(window, &system)) {
        return NULL;
    }
    xcb_connection_t *server = XGetXCBConnection(system.info.x11.display);
    X11Image image = {server, (xcb_window_t)system.info.x11.window, xcb_generate_id(server),
                      xcb_generate_id(server)};
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    int file = can_share(&image, window) ? memfd_create("picture", MFD_CLOEXEC) : -1;
    void *memory = file >= 0 ? share(&image, file, bytes_for(width, height)) : NULL;
    if (memory == NULL) {
        return NULL;
    }
    xcb_create_gc(server, image.context, image.window, 0, NULL);
    image.pixels = SDL_CreateRGBSurfaceWithFormatFrom(
        memory, width, height, BITS_A_PIXEL, (int)bytes_for(width, 1), SDL_PIXELFORMAT_XRGB8888);
    if (image.pixels == NULL) {
        memory_exhausted();
    }
    X11Image *kept = memory_new(sizeof *kept);
    *kept = image;
    return kept;
}

SDL_Surface *x11_image_pixels(const X11Image *image) {
    return image->pixels;
}

/* A slow server may read a part as the next picture is painted, but that picture then follows. */
void x11_image_show(const X11Image *image, const SDL_Rect *parts, int count) {
    for (const SDL_Rect *part = parts; part < parts + count; part++) {
        xcb_shm_put_image(image->server, image->window, image->context, (uint16_t)image->pixels->w,
                          (uint16_t)image->pixels->h, (uint16_t)part->x, (uint16_t)part->y,
                          (uint16_t)part->w, (uint16_t)part->h, (int16_t)part->x, (int16_t)part->y,
                          DEPTH, XCB_IMAGE_FORMAT_Z_PIXMAP, false, image->segment, 0);
    }
    xcb_flush(image->server);
}

void x11_image_free(X11Image *image) {
    if (image != NULL) {
        xcb_shm_detach(image->server, image->segment);
        xcb_free_gc(image->server, image->context);
        munmap(image->pixels->pixels, bytes_for(image->pixels->w, image->pixels->h));
        SDL_FreeSurface(image->pixels);
        free(image);
    }
}
