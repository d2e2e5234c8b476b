#include "platform/desktop/x11_connection.h"

/* These bring in Xlib's names, such as Window, which is why they have a file to themselves. */
#include <SDL_syswm.h>
#include <X11/extensions/scrnsaver.h>
#include <stdbool.h>

static Display *display_of(SDL_Window *window) {
    SDL_SysWMinfo system = {0};
    SDL_VERSION(&system.version);
    bool is_x11 = SDL_GetWindowWMInfo(window, &system) && system.subsystem == SDL_SYSWM_X11;
    return is_x11 ? system.info.x11.display : NULL;
}

int x11_connection(SDL_Window *window) {
    Display *display = display_of(window);
    return display != NULL ? XConnectionNumber(display) : NO_CONNECTION;
}

/* Where no screensaver answers on D-Bus, SDL suspends the server's own and never resumes it. */
void x11_resume_screensaver(SDL_Window *window) {
    Display *display = display_of(window);
    int unused = 0;
    if (display != NULL && XScreenSaverQueryExtension(display, &unused, &unused)) {
        XScreenSaverSuspend(display, False);
    }
}
