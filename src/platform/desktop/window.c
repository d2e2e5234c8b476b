#include "platform/desktop/window.h"

#include "platform/cairo/cairo_canvas.h"
#include "platform/desktop/x11_errors.h"
#include "platform/desktop/x11_scale.h"
#include "view/icon.h"

enum { SMALLEST_SIDE = 320, ROOM_FOR_TITLE_BAR = 40, ICON_SIZE = 128, USUAL_REFRESH_RATE = 60 };

static void set_hints(bool is_x11) {
    /* X11 takes pixels as they are, which spares loading OpenGL. Wayland has no such path. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, is_x11 ? "0" : "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_StopTextInput();
}

static Size screen_size(const Window *window) {
    SDL_Rect usable = {0, 0, 1280, 720};
    int display = window->sdl != NULL ? SDL_GetWindowDisplayIndex(window->sdl) : 0;
    SDL_GetDisplayUsableBounds(display, &usable);
    return (Size){(int32_t)(usable.w / window->x11_scale),
                  (int32_t)(usable.h / window->x11_scale) - ROOM_FOR_TITLE_BAR};
}

static int scaled(const Window *window, int32_t length) {
    return (int)ceil(length * window->x11_scale);
}

static void resize(Window *window, Size size) {
    window->former_size = window->asked_size;
    window->asked_size = size;
    SDL_SetWindowSize(window->sdl, scaled(window, size.width), scaled(window, size.height));
}

static bool fail_with_sdl_error(Problem *problem) {
    return problem_set(problem, "cannot open a window: %s", SDL_GetError());
}

static Uint32 flags_for(WindowState state) {
    return (state.is_maximized ? (Uint32)SDL_WINDOW_MAXIMIZED : 0) |
           (state.is_fullscreen ? (Uint32)SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static bool open_with_driver(Window *window, Snake *snake, const char *driver, Problem *problem) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, driver);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    bool is_x11 = SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    set_hints(is_x11);
    window->x11_scale = is_x11 ? x11_scale() : 1;
    window->screen = screen_size(window);
    snake_window_size(snake, window->screen, &window->asked_size);
    window->sdl = SDL_CreateWindow(
        "Snake", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        scaled(window, window->asked_size.width), scaled(window, window->asked_size.height),
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | flags_for(snake_window_state(snake)));
    if (window->sdl != NULL ? window_follow_resize(window, snake, problem)
                            : fail_with_sdl_error(problem)) {
        return true;
    }
    window_close(window);
    return false;
}

void window_set_environment(void) {
    /* Snake takes no text, so it need not wait for X11 to parse its table of compose keys. */
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 1);
    /* The name that desktops match with our .desktop file. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", SNAKE_INSTALLED_NAME, 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", SNAKE_INSTALLED_NAME, 0);
}

bool window_open(Window *window, Snake *snake, Canvas *canvas, Problem *problem) {
    window->canvas = canvas;
    x11_handle_errors();
    problem_set(problem, "there is no display to open a window on (check DISPLAY or "
                         "WAYLAND_DISPLAY); 'simulate' plays without one");
    /* The drivers are named, because SDL's last resort is to run unseen. */
    const char *wayland = SDL_getenv("WAYLAND_DISPLAY");
    return (wayland != NULL && wayland[0] != '\0' &&
            open_with_driver(window, snake, "wayland", problem)) ||
           open_with_driver(window, snake, "x11", problem);
}

static void draw_on(Canvas *canvas, SDL_Surface *surface, cairo_format_t format) {
    cairo_canvas_draw_on(canvas,
                         cairo_image_surface_create_for_data(surface->pixels, format, surface->w,
                                                             surface->h, surface->pitch));
}

void window_finish_opening(Window *window) {
    SDL_SetWindowMinimumSize(window->sdl, scaled(window, SMALLEST_SIDE),
                             scaled(window, SMALLEST_SIDE));
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIZE, ICON_SIZE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (icon != NULL) {
        Canvas *canvas = cairo_canvas_new();
        draw_on(canvas, icon, CAIRO_FORMAT_ARGB32);
        icon_paint(canvas, ICON_SIZE);
        cairo_canvas_free(canvas);
        SDL_SetWindowIcon(window->sdl, icon);
        SDL_FreeSurface(icon);
    }
}

bool window_follow_resize(Window *window, Snake *snake, Problem *problem) {
    SDL_FreeSurface(window->stand_in);
    window->stand_in = NULL;
    SDL_Surface *target = window->surface = SDL_GetWindowSurface(window->sdl);
    if (target != NULL && target->format->format != SDL_PIXELFORMAT_XRGB8888) {
        target = window->stand_in =
            SDL_CreateRGBSurfaceWithFormat(0, target->w, target->h, 32, SDL_PIXELFORMAT_XRGB8888);
    }
    if (target == NULL) {
        return fail_with_sdl_error(problem);
    }
    draw_on(window->canvas, target, CAIRO_FORMAT_RGB24);
    double density = window_pixel_at(window, 1, 1).x;
    snake_set_viewport(snake, (Viewport){target->w, target->h, density * window->x11_scale});
    return true;
}

static bool is_near(Size a, Size b) {
    return abs(a.width - b.width) <= 1 && abs(a.height - b.height) <= 1;
}

/* A window manager may resize a window some time before or after it says that it is maximized. */
static bool covers_screen(const Window *window, Size size) {
    Size screen = screen_size(window);
    return size.width > screen.width - ROOM_FOR_TITLE_BAR &&
           size.height > screen.height - ROOM_FOR_TITLE_BAR;
}

/* A size that is neither the one asked for nor the one before it is the player's. */
static WindowState state_of(Window *window, WindowState state) {
    Uint32 flags = SDL_GetWindowFlags(window->sdl);
    Size size;
    SDL_GetWindowSize(window->sdl, &size.width, &size.height);
    size = (Size){(int32_t)(size.width / window->x11_scale),
                  (int32_t)(size.height / window->x11_scale)};
    state.is_fullscreen = (flags & SDL_WINDOW_FULLSCREEN) != 0;
    state.is_maximized =
        state.is_fullscreen ? state.is_maximized : (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!state.is_fullscreen && !state.is_maximized && !is_near(size, window->asked_size) &&
        !is_near(size, window->former_size) && !covers_screen(window, size)) {
        state.width = size.width;
        state.height = size.height;
        window->asked_size = window->former_size = layout_fit_screen(size, window->screen);
    }
    return state;
}

void window_report(Window *window, Snake *snake) {
    snake_note_window(snake, state_of(window, snake_window_state(snake)));
}

void window_follow_game(Window *window, Snake *snake) {
    window_report(window, snake);
    WindowState state = snake_window_state(snake);
    Size size;
    bool may_resize = snake_window_size(snake, window->screen, &size) && !state.is_fullscreen &&
                      !state.is_maximized;
    if (may_resize && !is_near(size, window->asked_size)) {
        resize(window, size);
    }
}

void window_present(Window *window, const Patches *patches) {
    SDL_Rect rects[MAX_PATCHES];
    for (int32_t i = 0; i < patches->count; i++) {
        Box box = patches->boxes[i];
        rects[i] = (SDL_Rect){(int)box.x, (int)box.y, (int)box.width, (int)box.height};
        if (window->stand_in != NULL) {
            SDL_Rect target = rects[i];
            SDL_BlitSurface(window->stand_in, &rects[i], window->surface, &target);
        }
    }
    if (patches->count > 0) {
        SDL_UpdateWindowSurfaceRects(window->sdl, rects, patches->count);
    }
}

Point window_pixel_at(const Window *window, int x, int y) {
    int width = 1;
    SDL_GetWindowSize(window->sdl, &width, NULL);
    double density = (double)window->surface->w / width;
    return (Point){x * density, y * density};
}

int64_t window_refresh_interval(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode);
    return MICROSECONDS /
           (mode.refresh_rate > FRAMES_PER_SECOND ? mode.refresh_rate : USUAL_REFRESH_RATE);
}

void window_toggle_fullscreen(Window *window) {
    bool is_fullscreen = (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window->sdl, is_fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_close(Window *window) {
    SDL_FreeSurface(window->stand_in);
    if (window->sdl != NULL) {
        SDL_DestroyWindow(window->sdl);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *window = (Window){.canvas = window->canvas};
}
