/* The X11 functions of platform/desktop/os.h. */
#include "platform/desktop/os.h"
#include "view/geometry.h"

#include <SDL_syswm.h>
#include <X11/Xlib.h>
#include <X11/Xproto.h>
#include <X11/extensions/scrnsaver.h>
#include <stdio.h>
#include <stdlib.h>

enum { ORDINARY_DPI = 96, LARGEST_SCALE = 6 };

static int handle_error(Display *display, XErrorEvent *error) {
    /* SDL wakes itself by sending an event to the window over a second connection. A busy server
     * may handle the last of them after the window has closed. */
    if (error->error_code == BadWindow && error->request_code == X_SendEvent) {
        return 0;
    }
    char cause[200];
    XGetErrorText(display, error->error_code, cause, sizeof cause);
    fprintf(stderr, "snake: the X server refused request %d: %s\n", error->request_code, cause);
    if (error->error_code == BadRequest) {
        fputs("snake: if the display is on another machine, set SDL_FRAMEBUFFER_ACCELERATION=1, "
              "which needs OpenGL\n",
              stderr);
    }
    exit(EXIT_FAILURE);
}

void os_handle_x11_errors(void) {
    XSetErrorHandler(handle_error);
}

double os_x11_scale(void) {
    Display *display = XOpenDisplay(NULL);
    if (display == NULL) {
        return 1;
    }
    const char *dpi = XGetDefault(display, "Xft", "dpi");
    double scale = dpi != NULL ? strtod(dpi, NULL) / ORDINARY_DPI : 1;
    XCloseDisplay(display);
    return clamp(scale, 1, LARGEST_SCALE);
}

void os_resume_x11_screensaver(SDL_Window *window) {
    SDL_SysWMinfo system = {0};
    SDL_VERSION(&system.version);
    int unused = 0;
    if (SDL_GetWindowWMInfo(window, &system) && system.subsystem == SDL_SYSWM_X11 &&
        XScreenSaverQueryExtension(system.info.x11.display, &unused, &unused)) {
        XScreenSaverSuspend(system.info.x11.display, False);
    }
}
