/* What a mouse and a finger do: press buttons, and steer by clicking, tapping or swiping. */
#ifndef SNAKE_CONTROLLER_POINTER_H
#define SNAKE_CONTROLLER_POINTER_H

#include "controller/state.h"

/* Whether a chooser's arrow is being held down. */
bool pointer_is_repeating(const Snake *snake);

/* Lets time pass for a held arrow. */
void pointer_tick(Snake *snake, int64_t elapsed);

#endif
