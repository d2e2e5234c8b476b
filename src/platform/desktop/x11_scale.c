#include "platform/desktop/x11_scale.h"

#include "view/geometry.h"

#include <X11/Xlib.h>
#include <stdlib.h>

enum { ORDINARY_DPI = 96, LARGEST_SCALE = 6 };

double x11_scale(void) {
    Display *display = XOpenDisplay(NULL);
    if (display == NULL) {
        return 1;
    }
    const char *dpi = XGetDefault(display, "Xft", "dpi");
    double scale = dpi != NULL ? strtod(dpi, NULL) / ORDINARY_DPI : 1;
    XCloseDisplay(display);
    return clamp(scale, 1, LARGEST_SCALE);
}
