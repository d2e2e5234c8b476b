/* The loop that feeds SDL's events and the time to the controller, and sleeps in between. */
#ifndef SNAKE_PLATFORM_DESKTOP_EVENT_LOOP_H
#define SNAKE_PLATFORM_DESKTOP_EVENT_LOOP_H

#include "platform/desktop/audio.h"
#include "platform/desktop/window.h"

/* Runs until the controller quits. Returns false if the window was lost. */
bool event_loop_run(Window *window, Audio *audio, Snake *snake, Problem *problem);

/* Asks the loop to pause the game and show a notice, which must outlive the loop. It is for code
 * that runs in the middle of a frame, and so must not call the controller. */
void event_loop_pause(const Problem *notice);

#endif
