/* The loop that feeds SDL's events and the time to the controller, and sleeps in between. */
#ifndef SNAKE_PLATFORM_DESKTOP_EVENT_LOOP_H
#define SNAKE_PLATFORM_DESKTOP_EVENT_LOOP_H

#include "platform/desktop/window.h"

/* Runs until the controller quits. Returns false if the window was lost. */
bool event_loop_run(Window *window, Snake *snake, Problem *problem);

#endif
