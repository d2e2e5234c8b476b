/* A Command is what a screen asks the controller to do. A screen changes only its own state, and
 * commands.c does the rest. The comment on each kind names the fields that it uses. */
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
    COMMAND_LOCAL, /* the screen carries out `action` on `number` itself */

    /* The current game */
    COMMAND_STEER,        /* player `number` pressed the key for `direction` */
    COMMAND_STEER_TOWARD, /* player `number` swiped or clicked toward `direction` */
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
    COMMAND_RACE_GAME,  /* races the current game */
    COMMAND_RACE_SCORE, /* at place `number` in the list */
    COMMAND_PLAY_AGAIN,
    COMMAND_RESUME_SAVED, /* the unfinished game at place `number` */
    COMMAND_WATCH_GAME,   /* replays the current game from frame `number` */
    COMMAND_WATCH_GHOST,  /* replays the ghost of the current game */
    COMMAND_WATCH_SCORE,  /* at place `number` in the list */
    COMMAND_CLOSE_REPLAY, /* or the editor's trial */
    COMMAND_LOAD_ON,      /* loads the next slice; the last one took `elapsed` */
    COMMAND_STOP_LOADING,

    /* A friend's maze */
    COMMAND_SHOW_MAZE, /* previews the current game's maze */
    COMMAND_PLAY_RECEIVED,
    COMMAND_KEEP_RECEIVED,

    /* The maze editor */
    COMMAND_EDIT,      /* as `edit` says */
    COMMAND_EDIT_MAZE, /* opens the editor on a copy of `original` */

    /* Screens */
    COMMAND_OPEN, /* `screen` */
    COMMAND_BACK,
    COMMAND_SCROLL, /* down by `step` ordinary pixels */

    /* Options */
    COMMAND_STEP_OPTION,     /* `option` by `step` */
    COMMAND_SET_OPTION,      /* `option` to `number` */
    COMMAND_RESET_PAGE,      /* of the options, by its `number` */
    COMMAND_SET_KEYS,        /* to `bindings` */
    COMMAND_SET_PLAYER_KEYS, /* to `player_keys` */
    COMMAND_RESET_PLAYER_KEYS,
    COMMAND_WEAR, /* the Look `number` */
    COMMAND_MUTE,
    COMMAND_FULLSCREEN,

    /* Sound, files and the clipboard */
    COMMAND_PLAY_SOUND, /* `sound` */
    COMMAND_LOAD_BESTS,
    COMMAND_LOAD_TABLE,   /* loads the best scores for `rules` */
    COMMAND_LIST_TABLES,  /* lists the score tables from index `number` */
    COMMAND_CHOOSE_TABLE, /* loads the table for `rules`, and closes the list */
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
    const char *report; /* a string constant for a screen reader to announce, or NULL */
} Command;

#endif
