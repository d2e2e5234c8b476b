/* What it means to press a control by its name, as a screen reader does, and not by its place. */
#ifndef SNAKE_CONTROLLER_INPUT_READER_H
#define SNAKE_CONTROLLER_INPUT_READER_H

#include "controller/input/input.h"
#include "view/controls.h"

/* The input for the focus coming to a control. */
Input reader_read_focus(const Scene *scene, int32_t id);

/* The input for a press, or for a slider's `step` of -1 or +1, with the game at that frame. */
Input reader_read_press(const Scene *scene, int32_t id, int32_t step, int32_t frame);

#endif
