/* What a gamepad's buttons and stick mean. */
#ifndef SNAKE_CONTROLLER_INPUT_GAMEPAD_H
#define SNAKE_CONTROLLER_INPUT_GAMEPAD_H

#include "controller/input/events.h"
#include "controller/input/input.h"

/* Starts as all zeroes. */
typedef struct {
    bool is_pushed;
    Direction direction;
} Stick;

/* The input for a button. */
Input gamepad_read_button(PadButton button, InputUse use);

/* The input for a stick that has moved to this place, each axis from -32768 to 32767. */
Input gamepad_read_stick(Stick *stick, int32_t x, int32_t y);

#endif
