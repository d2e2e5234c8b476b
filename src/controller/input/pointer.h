/* What a mouse and a finger mean: pressing buttons, and steering by clicks, taps and swipes. */
#ifndef SNAKE_CONTROLLER_INPUT_POINTER_H
#define SNAKE_CONTROLLER_INPUT_POINTER_H

#include "controller/input/events.h"
#include "controller/input/input.h"
#include "view/target.h"

/* An event, with what it fell on. */
typedef struct {
    PointerPhase phase;
    Point point; /* in ordinary pixels */
    bool is_touch;
    Target target;
    InputUse use;
    Steering steering;
} PointerEvent;

/* A button or finger that is down. Starts as all zeroes. */
typedef struct {
    bool is_down;
    int32_t item; /* that it is pressing, or NO_ITEM */
    int32_t step; /* of the chooser's arrow that it is holding, or 0 */
    int64_t time_to_repeat;
    bool may_steer;
    bool has_swiped;
    Direction swipe;
    Point anchor; /* from which the next swipe is measured */
} Pointer;

/* The input for an event. */
Input pointer_read(Pointer *pointer, const PointerEvent *event);

/* Takes note that another screen is on top. A stroke goes on steering only into a running game. */
void pointer_leave_screen(Pointer *pointer, bool is_game_running);

/* Forgets the press, as when the window has lost the focus. */
void pointer_cancel(Pointer *pointer);

/* Whether a chooser's arrow is being held down. */
bool pointer_is_repeating(const Pointer *pointer);

/* Lets time pass, and returns a held arrow's next press if that is due. */
Input pointer_tick(Pointer *pointer, int64_t elapsed);

#endif
