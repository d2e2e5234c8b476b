/* What each key means. */
#ifndef SNAKE_CONTROLLER_INPUT_KEYBOARD_H
#define SNAKE_CONTROLLER_INPUT_KEYBOARD_H

#include "controller/input/events.h"
#include "controller/input/input.h"

/* The input for a key, or INPUT_NONE if Snake does not use the key. */
Input keyboard_read(KeyPress press, const Bindings *bindings, InputUse use);

/* The input for a key while two people steer. */
Input keyboard_read_players(KeyPress press, const PlayerKeys *keys);

#endif
