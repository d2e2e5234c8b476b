/* What a gamepad's buttons and stick mean, and whose snake it steers. */
#ifndef SNAKE_CONTROLLER_INPUT_GAMEPAD_H
#define SNAKE_CONTROLLER_INPUT_GAMEPAD_H

#include "controller/input/events.h"
#include "controller/input/input.h"

typedef struct {
    bool is_pushed;
    Direction direction;
} Stick;

/* Starts as all zeroes, and is zeroed again when the pad is unplugged. */
typedef struct {
    Stick stick;
    bool has_seat;
    int player; /* whose snake it steers in a two-player game; valid once has_seat is set */
} Pad;

/* Returns the player that a pad belongs to. On its first press, a pad is assigned to the player who
 * has the fewest pads. */
int gamepad_take_seat(Pad pads[MAX_PADS], int32_t number);

/* The input for a button. */
Input gamepad_read_button(PadButton button, InputUse use);

/* The input for a stick that has moved to this place, each axis from -32768 to 32767. */
Input gamepad_read_stick(Stick *stick, int32_t x, int32_t y);

#endif
