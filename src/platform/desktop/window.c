#include "platform/desktop/window.h"

#include "platform/cairo/cairo_canvas.h"
#include "platform/desktop/os.h"
#include "view/icon.h"

enum { SMALLEST_SIDE = 320, ICON_SIDE = 128, ROOM_FOR_TITLE_BAR = 40, USUAL_REFRESH_RATE = 60 };

static void set_hints(void) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1"); /* an input method shows its own preview */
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
    set_hints();
    window->x11_scale = is_x11 ? os_x11_scale() : 1;
    window->screen = screen_size(window);
    snake_window_size(snake, window->screen, &window->asked_size);
    window->sdl = SDL_CreateWindow(
        "Snake", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        scaled(window, window->asked_size.width), scaled(window, window->asked_size.height),
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
            flags_for(snake_window_state(snake)));
    bool is_open = window->sdl != NULL && frame_buffer_open(&window->buffer, window->sdl, is_x11);
    if (is_open ? window_follow_resize(window, snake, problem) : fail_with_sdl_error(problem)) {
        return true;
    }
    window_close(window);
    return false;
}

static bool has_wayland(void) {
    const char *display = SDL_getenv("WAYLAND_DISPLAY");
    return display != NULL && display[0] != '\0';
}

void window_prepare(void) {
    /* Snake hardly needs compose keys, so it skips X11's slow parsing of their table. Wayland's
     * library would complain about the empty file. */
    if (!has_wayland()) {
        SDL_setenv("XCOMPOSEFILE", "/dev/null", 1);
    }
    /* Otherwise sdl2-compat hides Wayland's scale and the window is too small. A hint won't do. */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", 1);
    /* The name that desktops match with our .desktop file. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", SNAKE_INSTALLED_NAME, 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", SNAKE_INSTALLED_NAME, 0);
    SDL_Init(SDL_INIT_EVENTS);
}

bool window_open(Window *window, Snake *snake, Canvas *canvas, Problem *problem) {
    window->canvas = canvas;
    os_handle_x11_errors();
    problem_set(problem, "there is no display to open a window on (check DISPLAY or "
                         "WAYLAND_DISPLAY); 'simulate' plays without one");
    /* The video drivers are named, because SDL would otherwise fall back on one that shows
     * nothing. */
    return (has_wayland() && open_with_driver(window, snake, "wayland", problem)) ||
           open_with_driver(window, snake, "x11,cocoa", problem);
}

bool window_reveal(Window *window) {
    SDL_Point size;
    SDL_ShowWindow(window->sdl);
    SDL_GetWindowSizeInPixels(window->sdl, &size.x, &size.y);
    return size.x != window->buffer.pixels->w || size.y != window->buffer.pixels->h;
}

/* Cairo's colours are multiplied by their alpha. SDL's are not, and would show a dark fringe. */
static Uint32 with_straight_alpha(Uint32 pixel) {
    Uint32 alpha = pixel >> 24;
    Uint32 straight = alpha << 24;
    for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
        straight |= SDL_min((pixel >> shift & 0xFF) * 0xFF / alpha, 0xFF) << shift;
    }
    return straight;
}

static void set_icon(SDL_Window *window) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (icon == NULL) {
        return;
    }
    Canvas *canvas = cairo_canvas_new();
    cairo_canvas_draw_on(canvas,
                         cairo_image_surface_create_for_data(icon->pixels, CAIRO_FORMAT_ARGB32,
                                                             ICON_SIDE, ICON_SIDE, icon->pitch));
    icon_paint(canvas, ICON_SIDE);
    cairo_canvas_free(canvas);
    Uint32 *pixels = icon->pixels;
    for (int i = 0; i < ICON_SIDE * ICON_SIDE; i++) {
        pixels[i] = with_straight_alpha(pixels[i]);
    }
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

void window_finish_opening(Window *window) {
    SDL_SetWindowMinimumSize(window->sdl, scaled(window, SMALLEST_SIDE),
                             scaled(window, SMALLEST_SIDE));
    set_icon(window->sdl);
}

bool window_follow_resize(Window *window, Snake *snake, Problem *problem) {
    if (!frame_buffer_fit(&window->buffer)) {
        return fail_with_sdl_error(problem);
    }
    SDL_Surface *target = window->buffer.pixels;
    cairo_canvas_draw_on(window->canvas,
                         cairo_image_surface_create_for_data(target->pixels, CAIRO_FORMAT_RGB24,
                                                             target->w, target->h, target->pitch));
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

/* If the size is not one that we asked for lately, the player has resized the window. */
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

/* A desktop does not count a gamepad or the autopilot as user activity. */
static void hold_off_screensaver(Window *window, bool holds_off) {
    if (holds_off && !window->holds_off_screensaver) {
        SDL_DisableScreenSaver();
    } else if (!holds_off && window->holds_off_screensaver) {
        SDL_EnableScreenSaver();
        os_resume_x11_screensaver(window->sdl);
    }
    window->holds_off_screensaver = holds_off;
}

void window_follow_game(Window *window, Snake *snake) {
    hold_off_screensaver(window, snake_is_playing(snake));
    window_report(window, snake);
    WindowState state = snake_window_state(snake);
    Size size;
    bool may_resize = snake_window_size(snake, window->screen, &size) && !state.is_fullscreen &&
                      !state.is_maximized;
    if (may_resize && !is_near(size, window->asked_size)) {
        resize(window, size);
    }
}

void window_present(Window *window, const Patches *patches, bool is_exposed) {
    const SDL_Rect *whole = &window->buffer.pixels->clip_rect;
    SDL_Rect parts[MAX_PATCHES];
    int count = 0;
    for (int32_t i = 0; i < patches->count; i++) {
        Box box = patches->boxes[i];
        SDL_Rect part = {(int)box.x, (int)box.y, (int)box.width, (int)box.height};
        count += (int)SDL_IntersectRect(&part, whole, &parts[count]);
    }
    frame_buffer_show(&window->buffer, is_exposed ? whole : parts, is_exposed ? 1 : count);
}

Point window_pixel_at(const Window *window, int x, int y) {
    int width = 1;
    SDL_GetWindowSize(window->sdl, &width, NULL);
    double density = (double)window->buffer.pixels->w / width;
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
    frame_buffer_close(&window->buffer);
    if (window->sdl != NULL) {
        SDL_DestroyWindow(window->sdl);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *window = (Window){.canvas = window->canvas};
}
