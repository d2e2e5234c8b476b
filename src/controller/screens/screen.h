/* A screen: what is shown over the game, and what input means there. Each is one file that defines
 * a ScreenType, named in all_screens.h. It sees a Situation, and answers with a Command. */
#ifndef SNAKE_CONTROLLER_SCREENS_SCREEN_H
#define SNAKE_CONTROLLER_SCREENS_SCREEN_H

#include "controller/command.h"
#include "controller/editor/editor.h"
#include "controller/game_lists.h"
#include "controller/games/game_type.h"
#include "controller/host.h"
#include "controller/input/input.h"
#include "options/options.h"
#include "view/layout.h"
#include "view/panels/panel.h"

/* A friend's maze, which the player is looking at. */
typedef struct {
    Maze maze;
    char name[MAZE_NAME_SIZE];
} ReceivedMaze;

/* All that a screen may know of the rest of the program. */
typedef struct {
    Host *host; /* for its traits and the labels of its keys */
    const Language *language;
    const Game *game;     /* the one that is shown */
    const Loader *loader; /* or NULL */
    const Options *options;
    const GameLists *lists;
    const ReceivedMaze *received;
    const Editor *editor;
    const Store *store; /* only to ask what is unsaved, which reads no file */
    GameContext context;
    Viewport viewport;
    CopyState copy_state;
    bool is_taught;
    bool has_screen_beneath;
    bool has_rules_waiting; /* the next game's rules will differ from this one's */
} Situation;

/* A panel, with the command of each of its items. */
typedef struct {
    Panel panel;
    Command commands[MAX_ITEMS];
    Panel note; /* that goes with a hint */
} Form;

/* An open screen. */
typedef struct {
    const ScreenType *type;
    InputUse use;
    bool has_begun;
    bool has_tabbed; /* to the focus, with no Enter or click since */
    int32_t focus;   /* on its panel, or NO_ITEM */
    int64_t age;     /* how long it has been running, in microseconds */
    void *state;     /* its type's own; zeroed at first, and kept from one opening to the next */
} Screen;

/* What on a screen moves by itself. */
typedef enum { MOVES_NOTHING, MOVES_PANEL, MOVES_GAME } Movement;

/* Any of the functions may be NULL. */
struct ScreenType {
    const char *name;
    InputUse use;
    Movement movement;
    bool restarts; /* R starts the game over */
    size_t state_size;
    int64_t settling_time; /* it ignores input for this long, as meant for the screen before */

    /* Is called as it opens. */
    Command (*begin)(Screen *screen, const Situation *situation);
    /* Fills in its panel afresh, after each event. Without this it has no panel. */
    void (*fill)(const Screen *screen, const Situation *situation, Form *form);
    /* Says what an input comes to. Without this it is a plain menu: see form_command. */
    Command (*command)(Screen *screen, const Situation *situation, const Form *form, Input input);
    /* Is told that time has passed. */
    Command (*tick)(const Screen *screen, const Game *game, int64_t elapsed);
};

#endif
