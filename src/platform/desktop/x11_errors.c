#include "platform/desktop/x11_errors.h"

#include <X11/Xlib.h>
#include <X11/Xproto.h>
#include <stdio.h>
#include <stdlib.h>

/* SDL wakes itself by a message to the window, over a second connection. A busy server may come to
 * the last one only after the window has gone. */
static int handle(Display *display, XErrorEvent *error) {
    if (error->error_code == BadWindow && error->request_code == X_SendEvent) {
        return 0;
    }
    char cause[200];
    XGetErrorText(display, error->error_code, cause, sizeof cause);
    fprintf(stderr, "snake: the X server refused request %d: %s\n", error->request_code, cause);
    exit(EXIT_FAILURE);
}

void x11_handle_errors(void) {
    XSetErrorHandler(handle);
}
