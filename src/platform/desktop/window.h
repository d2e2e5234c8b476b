/* The SDL window and the canvas that draws into it, on X11 or Wayland, at any pixel density. */
#ifndef SNAKE_PLATFORM_DESKTOP_WINDOW_H
#define SNAKE_PLATFORM_DESKTOP_WINDOW_H

#include "controller/entry_points.h"
#include "platform/desktop/frame_buffer.h"

#include <SDL.h>

/* Starts as all zeroes. */
typedef struct {
    SDL_Window *sdl;
    FrameBuffer buffer;
    Canvas *canvas;
    double x11_scale; /* on X11, the HiDPI scale that we apply ourselves; elsewhere 1 */
    Size screen;
    Size asked_size;
    Size former_size; /* the size before that, which lasts until the desktop resizes it */
    bool holds_off_screensaver;
} Window;

/* Sets SDL's environment variables and starts SDL, which may fork to find D-Bus. Neither is safe
 * while another thread runs, so call it before starting any. Call SDL_Quit later. */
void window_prepare(void);

/* Makes a hidden window of the size that the controller wants, which draws with `canvas`. */
bool window_open(Window *window, Snake *snake, Canvas *canvas, Problem *problem);

/* Shows the window and waits until it is on the screen. Another thread may draw meanwhile. Returns
 * whether the desktop changed its size. */
bool window_reveal(Window *window);

/* Gives the window its icon and smallest size, which can wait until the first frame is shown. */
void window_finish_opening(Window *window);

/* Fits the canvas and the controller's viewport to the window's new size. */
bool window_follow_resize(Window *window, Snake *snake, Problem *problem);

/* Tells the controller the window's size, and whether it is maximized or fullscreen. */
void window_report(Window *window, Snake *snake);

/* Calls window_report, resizes the window if the controller wants a new size, and keeps the screen
 * on while a game runs. */
void window_follow_game(Window *window, Snake *snake);

/* Puts the changed parts of the canvas on the screen, or with `is_exposed` all of it. */
void window_present(Window *window, const Patches *patches, bool is_exposed);

/* Converts SDL's mouse coordinates to real pixels. */
Point window_pixel_at(const Window *window, int x, int y);

/* The time between the display's refreshes, in microseconds. */
int64_t window_refresh_interval(const Window *window);

/* Enters or leaves fullscreen. */
void window_toggle_fullscreen(Window *window);

/* Closes the window, if it is open. */
void window_close(Window *window);

#endif
