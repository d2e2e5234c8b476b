/* Pauses the game with a notice, for code that runs in the midst of a frame and so must not call
 * the controller. The request waits in SDL's queue of events. */
#ifndef SNAKE_PLATFORM_DESKTOP_INTERRUPTION_H
#define SNAKE_PLATFORM_DESKTOP_INTERRUPTION_H

#include "controller/snake.h"

#include <SDL.h>

/* Asks for the pause. The notice must outlast the event loop. */
void interruption_post(const Problem *notice);

/* Carries out an SDL_USEREVENT, if it is such a request. */
void interruption_handle(const SDL_UserEvent *event, Snake *snake);

#endif
