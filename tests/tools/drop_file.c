/* usage: drop_file WINDOW URI
 * Drops a file on an X window as a file manager would, by the XDND protocol. */
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Display *display;
    Window source;
    Window target;
} Drag;

static Atom atom(const Drag *drag, const char *name) {
    return XInternAtom(drag->display, name, False);
}

static void tell(const Drag *drag, const char *message, long second, Atom third, Atom fifth) {
    XEvent event = {
        .xclient = {.type = ClientMessage,
                    .window = drag->target,
                    .message_type = atom(drag, message),
                    .format = 32,
                    .data.l = {(long)drag->source, second, (long)third, 0, (long)fifth}}};
    XSendEvent(drag->display, drag->target, False, NoEventMask, &event);
}

static void hand_over(const Drag *drag, const XSelectionRequestEvent *request, const char *uri) {
    XChangeProperty(drag->display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)uri, (int)strlen(uri));
    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = request->requestor,
                                    .selection = request->selection,
                                    .target = request->target,
                                    .property = request->property,
                                    .time = request->time}};
    XSendEvent(drag->display, request->requestor, False, NoEventMask, &answer);
}

int main(int count, char *arguments[]) {
    enum { VERSION = 5 << 24 };
    Drag drag = {XOpenDisplay(NULL)};
    if (count != 3 || drag.display == NULL) {
        return EXIT_FAILURE;
    }
    drag.target = strtoul(arguments[1], NULL, 0);
    drag.source =
        XCreateSimpleWindow(drag.display, DefaultRootWindow(drag.display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(drag.display, atom(&drag, "XdndSelection"), drag.source, CurrentTime);
    tell(&drag, "XdndEnter", VERSION, atom(&drag, "text/uri-list"), None);
    tell(&drag, "XdndPosition", 0, None, atom(&drag, "XdndActionCopy"));
    tell(&drag, "XdndDrop", 0, None, None);
    XEvent event;
    do {
        XNextEvent(drag.display, &event);
        if (event.type == SelectionRequest) {
            hand_over(&drag, &event.xselectionrequest, arguments[2]);
        }
    } while (event.type != ClientMessage ||
             event.xclient.message_type != atom(&drag, "XdndFinished"));
    XCloseDisplay(drag.display);
    return EXIT_SUCCESS;
}
