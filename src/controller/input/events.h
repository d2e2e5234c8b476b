/* The raw keyboard, pointer and gamepad events that a host sends to the controller. */
#ifndef SNAKE_CONTROLLER_INPUT_EVENTS_H
#define SNAKE_CONTROLLER_INPUT_EVENTS_H

#include "options/keys.h"
#include "view/geometry.h"

typedef struct {
    Key key;
    char character; /* what the key types, in lower case; 0 if that is not printable ASCII */
    bool has_control;
    bool has_alt;
    bool has_shift;
    bool is_repeat;
} KeyPress;

typedef enum { POINTER_DOWN, POINTER_MOVE, POINTER_UP, POINTER_CANCEL } PointerPhase;

/* A mouse's main button, or a finger. */
typedef struct {
    PointerPhase phase;
    Point point; /* in real pixels */
    bool is_touch;
    int32_t id;   /* identifies the finger */
    int64_t time; /* on snake_tick's clock */
} PointerEvent;

/* A host numbers its gamepads from 0. A pad keeps its number while it is plugged in. */
enum { MAX_PADS = 4 };

/* The four directions come first, in Direction's order. */
typedef enum {
    PAD_UP,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    PAD_CONFIRM,
    PAD_BACK,
    PAD_START,
    PAD_MORE
} PadButton;

#endif
