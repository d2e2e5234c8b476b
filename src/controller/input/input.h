/* An Input is what the player did, whatever the device. The top screen turns it into a Command. */
#ifndef SNAKE_CONTROLLER_INPUT_INPUT_H
#define SNAKE_CONTROLLER_INPUT_INPUT_H

#include "options/keys.h"

/* What the screen on top uses input for. */
typedef enum {
    INPUT_STEERS,
    INPUT_CONTROLS_REPLAY,
    INPUT_NAVIGATES,
    INPUT_TYPES,    /* text comes from the host, so no letter is a shortcut */
    INPUT_NAMES_KEY /* the next key is being bound, so it has no other effect */
} InputUse;

typedef enum {
    INPUT_NONE,
    INPUT_DIRECTION,    /* a steering key or button, an arrow or a push of a pad */
    INPUT_HEADING,      /* a swipe, which means `direction` in either steering mode */
    INPUT_CLICK_BESIDE, /* on the board, on the `direction` side of the snake */
    INPUT_HALF,         /* a click or tap on the `direction` half, in relative steering */
    INPUT_TAP,          /* on the board, and meaning no direction */
    INPUT_PAUSE,        /* or resume */
    INPUT_CONFIRM,      /* the focused item */
    INPUT_SPACE,        /* in a menu */
    INPUT_BACK,
    INPUT_TAB,   /* by `step` */
    INPUT_FOCUS, /* on `item` */
    INPUT_PRESS, /* of `item`, or a chooser's arrow by `step` */
    INPUT_KEY,   /* `key` itself */
    INPUT_SPEED, /* the bar's button for a replay's speed */
    INPUT_SEEK,  /* to the fraction `share` of a replay */
    INPUT_STEP,  /* a replay or a bot's game by `step` moves */
    INPUT_MORE_GAMES,
    INPUT_PEN_DOWN,   /* a pointer came down on `cell` of the editor's drawing, */
    INPUT_PEN_MOVE,   /* was dragged to it, */
    INPUT_PEN_UP,     /* or lifted there */
    INPUT_TEXT,       /* `text` was typed */
    INPUT_WHOLE_TEXT, /* the host's own field now holds `text` */
    INPUT_ERASE,      /* the last character */
    /* These mean the same on every screen. */
    INPUT_SCROLL, /* down by `step` ordinary pixels */
    INPUT_RESTART,
    INPUT_HELP,
    INPUT_MUTE,
    INPUT_COORDINATES,
    INPUT_FULLSCREEN,
    INPUT_QUIT
} InputKind;

typedef struct {
    InputKind kind;
    Direction direction;
    int32_t item;
    int32_t step;
    Key key; /* the key that was pressed, if any */
    bool is_repeat;
    int player; /* the player who is steering */
    double share;
    Cell cell;
    Span text;
} Input;

#endif
