/* Turns a screen reader's actions into inputs. A reader names a control by its id, not by its
 * position. */
#ifndef SNAKE_CONTROLLER_INPUT_READER_H
#define SNAKE_CONTROLLER_INPUT_READER_H

#include "controller/input/input.h"
#include "view/controls.h"

/* The input for moving the focus to a control. */
Input reader_read_focus(const Scene *scene, int32_t id);

/* The input for pressing a control, or for moving a slider by a `step` of -1 or +1. `frame` is the
 * game's current frame. */
Input reader_read_press(const Scene *scene, int32_t id, int32_t step, int32_t frame);

#endif
