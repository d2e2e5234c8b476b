/* What a screen asks for. A screen changes nothing but itself, and leaves the rest to snake.c. */
#ifndef SNAKE_CONTROLLER_COMMAND_H
#define SNAKE_CONTROLLER_COMMAND_H

#include "journey/occasion.h"
#include "options/keys.h"
#include "records/rule_set.h"
#include "view/sound.h"

typedef struct ScreenType ScreenType;

typedef enum {
    COMMAND_NONE,
    COMMAND_LOCAL, /* the screen's own `action` on `number`, which it carries out itself */

    /* The game on show */
    COMMAND_STEER,        /* the snake of the Seat `number`, by the key for `direction` */
    COMMAND_STEER_TOWARD, /* `direction` */
    COMMAND_ADVANCE,      /* by `elapsed` */
    COMMAND_PAUSE,
    COMMAND_RESUME, /* after a count-in, if the player needs one */
    COMMAND_RUN,
    COMMAND_RETIRE,
    COMMAND_SET_PACE, /* to `number` */
    COMMAND_SEEK,     /* to the frame `number` */
    COMMAND_STEP,     /* by `step` moves */
    COMMAND_SHOW_RESULT,

    /* Other games */
    COMMAND_PLAY,       /* `occasion`, or with none a new game under the options */
    COMMAND_PLAY_MODE,  /* a new game in the Mode `number` */
    COMMAND_PLAY_MATCH, /* against the Opponent `number` */
    COMMAND_RACE_GAME,  /* the one on show */
    COMMAND_RACE_SCORE, /* at place `number` in the list */
    COMMAND_PLAY_AGAIN,
    COMMAND_TAKE_UP,     /* the unfinished game at place `number` */
    COMMAND_WATCH_GAME,  /* the one on show, from the frame `number` */
    COMMAND_WATCH_GHOST, /* of the game on show */
    COMMAND_WATCH_SCORE, /* at place `number` in the list */
    COMMAND_CLOSE_REPLAY,
    COMMAND_LOAD_ON, /* `elapsed` after the last time */
    COMMAND_STOP_LOADING,

    /* Screens */
    COMMAND_OPEN, /* `screen` */
    COMMAND_BACK,
    COMMAND_SCROLL, /* down by `step` ordinary pixels */

    /* Choices */
    COMMAND_STEP_OPTION,   /* `option` by `step` */
    COMMAND_SET_OPTION,    /* `option` to `number` */
    COMMAND_RESET_PAGE,    /* of the options, by its `number` */
    COMMAND_SET_KEYS,      /* to `bindings` */
    COMMAND_SET_SEAT_KEYS, /* to `seat_keys` */
    COMMAND_MUTE,
    COMMAND_FULLSCREEN,

    /* The world outside */
    COMMAND_PLAY_SOUND, /* `sound` */
    COMMAND_LOAD_RECORDS,
    COMMAND_LOAD_TABLE, /* of the best scores under `rules` */
    COMMAND_LOAD_GAMES,
    COMMAND_COPY,
    COMMAND_SAVE_REPLAY,
    COMMAND_SAVE_RECORDS,
    COMMAND_OPEN_FILE,
    COMMAND_QUIT
} CommandKind;

typedef struct {
    CommandKind kind;
    int32_t step; /* -1 or +1; a form fills it in for the item that was pressed */
    int32_t number;
    union {
        int action;
        Direction direction;
        int64_t elapsed;
        const ScreenType *screen;
        OptionId option;
        Bindings bindings;
        SeatKeys seat_keys;
        Sound sound;
        Occasion occasion;
        RuleSet rules;
    };
    const char *report; /* for a screen reader, if nothing else would tell it; a string constant */
} Command;

#endif
