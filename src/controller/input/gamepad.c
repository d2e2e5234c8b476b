#include "controller/input/gamepad.h"

#include <stdlib.h>

/* The stick must pass PUSHED, and return inside RELEASED before it counts again. The gap stops
 * jitter from making several turns. */
enum { PUSHED = 16000, RELEASED = 10000 };

int gamepad_take_seat(Pad pads[MAX_PADS], int32_t number) {
    if (!pads[number].has_seat) {
        int counts[MAX_PLAYERS] = {0};
        for (const Pad *pad = pads; pad < pads + MAX_PADS; pad++) {
            counts[pad->player] += pad->has_seat;
        }
        pads[number].has_seat = true;
        pads[number].player = counts[PLAYER_TWO] < counts[PLAYER_ONE] ? PLAYER_TWO : PLAYER_ONE;
    }
    return pads[number].player;
}

Input gamepad_read_button(PadButton button, InputUse use) {
    bool is_on_board = use == INPUT_STEERS || use == INPUT_CONTROLS_REPLAY;
    static const Input INPUTS[] = {[PAD_UP] = {INPUT_DIRECTION, DIRECTION_UP},
                                   [PAD_RIGHT] = {INPUT_DIRECTION, DIRECTION_RIGHT},
                                   [PAD_DOWN] = {INPUT_DIRECTION, DIRECTION_DOWN},
                                   [PAD_LEFT] = {INPUT_DIRECTION, DIRECTION_LEFT},
                                   [PAD_CONFIRM] = {INPUT_CONFIRM},
                                   [PAD_BACK] = {INPUT_BACK},
                                   [PAD_START] = {INPUT_CONFIRM},
                                   [PAD_MORE] = {INPUT_MORE_GAMES}};
    return button == PAD_START && is_on_board ? (Input){INPUT_PAUSE} : INPUTS[button];
}

Input gamepad_read_stick(Stick *stick, int32_t x, int32_t y) {
    bool is_sideways = abs(x) > abs(y);
    int32_t along = abs(is_sideways ? x : y);
    int32_t across = abs(is_sideways ? y : x);
    Direction horizontal = x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    Direction vertical = y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
    Direction direction = is_sideways ? horizontal : vertical;

    /* Rolling the stick round its rim steers too, once it is clearly past the diagonal. */
    bool has_rolled = direction != stick->direction && 2 * along > 3 * across;
    if (along < RELEASED) {
        stick->is_pushed = false;
    } else if (along >= PUSHED && (!stick->is_pushed || has_rolled)) {
        *stick = (Stick){true, direction};
        return (Input){INPUT_DIRECTION, direction};
    }
    return (Input){INPUT_NONE};
}
