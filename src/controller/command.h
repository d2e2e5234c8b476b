/* What a screen asks for. A screen changes nothing but itself, and leaves the rest to commands.c.
 */
#ifndef SNAKE_CONTROLLER_COMMAND_H
#define SNAKE_CONTROLLER_COMMAND_H

#include "controller/editor/edit.h"
#include "options/keys.h"
#include "records/game_setup.h"
#include "records/rule_set.h"
#include "view/sound.h"

typedef struct ScreenType ScreenType;

typedef enum {
    COMMAND_NONE,
    COMMAND_LOCAL, /* the screen's own `action` on `number`, which it carries out itself */

    /* The game that is shown */
    COMMAND_STEER,        /* the snake of the player `number`, by the key for `direction` */
    COMMAND_STEER_TOWARD, /* `direction` */
    COMMAND_ADVANCE,      /* by `elapsed` */
    COMMAND_PAUSE,
    COMMAND_RESUME,    /* after a count-in, if the player needs one */
    COMMAND_SET_PHASE, /* to `number` */
    COMMAND_RETIRE,
    COMMAND_SET_PACE, /* to `number` */
    COMMAND_SEEK,     /* to the frame `number` */
    COMMAND_STEP,     /* by `step` moves */
    COMMAND_TOGGLE_COORDINATES,

    /* Other games */
    COMMAND_PLAY,       /* a new game with `setup` */
    COMMAND_PLAY_MODE,  /* a new game in the Mode `number` */
    COMMAND_RACE_GAME,  /* the one that is shown */
    COMMAND_RACE_SCORE, /* at place `number` in the list */
    COMMAND_PLAY_AGAIN,
    COMMAND_RESUME_SAVED, /* the unfinished game at place `number` */
    COMMAND_WATCH_GAME,   /* the one that is shown, from the frame `number` */
    COMMAND_WATCH_GHOST,  /* of the game that is shown */
    COMMAND_WATCH_SCORE,  /* at place `number` in the list */
    COMMAND_CLOSE_REPLAY,
    COMMAND_LOAD_ON, /* `elapsed` after the last time */
    COMMAND_STOP_LOADING,

    /* A friend's maze */
    COMMAND_SHOW_MAZE, /* of the game that is shown, which becomes the received one */
    COMMAND_PLAY_RECEIVED,
    COMMAND_KEEP_RECEIVED,

    /* The maze editor */
    COMMAND_EDIT,      /* as `edit` says */
    COMMAND_EDIT_MAZE, /* opens it on a copy of `original` */

    /* Screens */
    COMMAND_OPEN, /* `screen` */
    COMMAND_BACK,
    COMMAND_SCROLL, /* down by `step` ordinary pixels */

    /* Choices */
    COMMAND_STEP_OPTION,     /* `option` by `step` */
    COMMAND_SET_OPTION,      /* `option` to `number` */
    COMMAND_RESET_PAGE,      /* of the options, by its `number` */
    COMMAND_SET_KEYS,        /* to `bindings` */
    COMMAND_SET_PLAYER_KEYS, /* to `player_keys` */
    COMMAND_RESET_PLAYER_KEYS,
    COMMAND_WEAR, /* the Look `number` */
    COMMAND_MUTE,
    COMMAND_FULLSCREEN,

    /* The world outside */
    COMMAND_PLAY_SOUND, /* `sound` */
    COMMAND_LOAD_BESTS,
    COMMAND_LOAD_TABLE,   /* of the best scores under `rules` */
    COMMAND_LIST_TABLES,  /* from place `number` */
    COMMAND_CHOOSE_TABLE, /* with `rules`, and closes the list */
    COMMAND_LOAD_GAMES,
    COMMAND_COPY,
    COMMAND_COPY_SCORE, /* at place `number` in the list */
    COMMAND_PASTE,
    COMMAND_SAVE_REPLAY,
    COMMAND_SAVE_BACKUP,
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
        PlayerKeys player_keys;
        Sound sound;
        GameSetup setup;
        Edit edit;
        RuleSet rules;
        struct {
            const Maze *maze;
            const char *name;
        } original; /* both must last until the command has been carried out */
    };
    const char *report; /* for a screen reader, if nothing else would tell it; a string constant */
} Command;

#endif
