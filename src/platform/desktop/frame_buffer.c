#include "platform/desktop/frame_buffer.h"

static const Uint32 FORMAT = SDL_PIXELFORMAT_XRGB8888;

/* A local display is named ":0", and one behind `ssh -Y` is named "localhost:10". */
static bool is_display_remote(void) {
    const char *display = SDL_getenv("DISPLAY");
    return display != NULL && display[0] != ':';
}

bool frame_buffer_open(FrameBuffer *buffer, SDL_Window *window, bool is_x11) {
    /* Without acceleration SDL uses shared memory, which a remote X server offers but refuses. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, is_display_remote() ? "1" : "0");
    *buffer = (FrameBuffer){window, .renderer = is_x11 ? NULL : SDL_CreateRenderer(window, -1, 0)};
    return is_x11 || buffer->renderer != NULL;
}

static void release_pixels(FrameBuffer *buffer) {
    if (buffer->pixels != buffer->surface) {
        SDL_FreeSurface(buffer->pixels);
    }
    if (buffer->texture != NULL) {
        SDL_DestroyTexture(buffer->texture);
    }
    *buffer = (FrameBuffer){buffer->window, .renderer = buffer->renderer};
}

static SDL_Surface *new_pixels(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, FORMAT);
}

static SDL_Surface *fit_texture(FrameBuffer *buffer) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(buffer->renderer, &width, &height);
    buffer->texture =
        SDL_CreateTexture(buffer->renderer, FORMAT, SDL_TEXTUREACCESS_STATIC, width, height);
    return buffer->texture != NULL ? new_pixels(width, height) : NULL;
}

/* The canvas draws straight on the window's surface, unless that has another pixel format. */
static SDL_Surface *fit_surface(FrameBuffer *buffer) {
    SDL_Surface *surface = SDL_GetWindowSurface(buffer->window);
    buffer->surface = surface;
    if (surface == NULL || surface->format->format == FORMAT) {
        return surface;
    }
    return new_pixels(surface->w, surface->h);
}

bool frame_buffer_fit(FrameBuffer *buffer) {
    release_pixels(buffer);
    buffer->pixels = buffer->renderer != NULL ? fit_texture(buffer) : fit_surface(buffer);
    return buffer->pixels != NULL;
}

static void show_texture(FrameBuffer *buffer, const SDL_Rect *parts, int count) {
    SDL_Surface *pixels = buffer->pixels;
    for (const SDL_Rect *part = parts; part < parts + count; part++) {
        const Uint8 *row = (const Uint8 *)pixels->pixels + (ptrdiff_t)part->y * pixels->pitch;
        SDL_UpdateTexture(buffer->texture, part, (const Uint32 *)row + part->x, pixels->pitch);
    }
    SDL_RenderCopy(buffer->renderer, buffer->texture, NULL, NULL);
    SDL_RenderPresent(buffer->renderer);
}

static void show_surface(FrameBuffer *buffer, const SDL_Rect *parts, int count) {
    for (int i = 0; i < count && buffer->pixels != buffer->surface; i++) {
        SDL_Rect target = parts[i];
        SDL_BlitSurface(buffer->pixels, &parts[i], buffer->surface, &target);
    }
    SDL_UpdateWindowSurfaceRects(buffer->window, parts, count);
}

void frame_buffer_show(FrameBuffer *buffer, const SDL_Rect *parts, int count) {
    if (count == 0) {
        return;
    }
    if (buffer->surface != NULL) {
        show_surface(buffer, parts, count);
    } else {
        show_texture(buffer, parts, count);
    }
}

void frame_buffer_close(FrameBuffer *buffer) {
    release_pixels(buffer);
    if (buffer->renderer != NULL) {
        SDL_DestroyRenderer(buffer->renderer);
    }
}
