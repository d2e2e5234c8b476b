/* A screen decides what is shown over the game and what each input means. Each screen is a
 * ScreenType, defined in its own file and declared in all_screens.h. It reads a Situation and
 * returns a Command. */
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

/* A maze that a friend sent, while the player previews it. */
typedef struct {
    Maze maze;
    char name[MAZE_NAME_SIZE];
} ReceivedMaze;

/* Everything that a screen may read from the rest of the program. */
typedef struct {
    Host *host; /* for its traits and the labels of its keys */
    const Language *language;
    const Game *game;     /* the current game */
    const Loader *loader; /* or NULL */
    const Options *options;
    const GameLists *lists;
    const ReceivedMaze *received;
    const Editor *editor;
    const Store *store; /* only for asking what is unsaved, which reads no file */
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
    Panel note; /* a second panel, shown along with a PANEL_HINT */
} Form;

/* An open screen. */
typedef struct {
    const ScreenType *type;
    InputUse use;
    bool has_begun;
    bool has_tabbed; /* the player has used Tab since the last Enter or click */
    int32_t focus;   /* the index of the focused item, or NO_ITEM */
    int64_t age;     /* how long it has been running, in microseconds */
    void *state;     /* private data; starts as zeroes, and is kept between openings */
} Screen;

/* What is animated while the screen is on top. */
typedef enum { MOVES_NOTHING, MOVES_PANEL, MOVES_GAME } Movement;

/* Any of the functions may be NULL. */
struct ScreenType {
    const char *name;
    InputUse use;
    Movement movement;
    bool restarts; /* whether R restarts the game */
    size_t state_size;
    int64_t settling_time; /* how long it ignores input that was meant for the previous screen */

    /* Called when the screen opens. */
    Command (*begin)(Screen *screen, const Situation *situation);
    /* Rebuilds the panel after each event. If it is NULL, the screen has no panel. */
    void (*fill)(const Screen *screen, const Situation *situation, Form *form);
    /* Turns an input into a command. If it is NULL, form_command is used. */
    Command (*command)(Screen *screen, const Situation *situation, const Form *form, Input input);
    /* Called when time has passed. */
    Command (*tick)(const Screen *screen, const Game *game, int64_t elapsed);
};

#endif
