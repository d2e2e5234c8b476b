/* What each key means. */
#ifndef SNAKE_CONTROLLER_INPUT_KEYBOARD_H
#define SNAKE_CONTROLLER_INPUT_KEYBOARD_H

#include "controller/input/events.h"
#include "controller/input/input.h"

/* The input for a key; INPUT_NONE if the key is not Snake's. */
Input keyboard_read(KeyPress press, const Bindings *bindings, InputUse use);

/* The input for a key while two people steer. */
Input keyboard_read_players(KeyPress press, const PlayerKeys *keys);

#endif
