/* Snake, the controller. It joins a SnakeModel to a SnakeView, and changes the model as the player
 * asks. An event from the host takes this way through the controller:
 *
 *   entry_points.c   a device turns the event into an Input
 *   screens/         the screen on top answers the Input with a Command
 *   commands.c       carries the Command out, mostly by calling a function below
 *
 * Only those files and change_game.c know this struct. Each of its parts keeps its own state. */
#ifndef SNAKE_CONTROLLER_SNAKE_H
#define SNAKE_CONTROLLER_SNAKE_H

#include "controller/announcer.h"
#include "controller/clock.h"
#include "controller/editor/editor.h"
#include "controller/game_lists.h"
#include "controller/games/game_type.h"
#include "controller/input/gamepad.h"
#include "controller/input/pointer.h"
#include "controller/notices.h"
#include "controller/preferences.h"
#include "controller/screens/stack.h"
#include "view/repaint/repainter.h"

typedef struct Snake Snake;

struct Snake {
    Game own;    /* the player's game, which holds the SnakeModel */
    Game replay; /* a second one, so that the player's waits untouched during a replay or a trial */
    Game *game;  /* whichever of the two is shown */
    SnakeView view;
    Repainter repainter;
    Observer tracer; /* of the player's games, for --trace; or all zeroes */

    ScreenStack screens;
    int32_t replay_depth; /* of the replay's screen in that stack */
    Viewport viewport;
    Notices notices;
    Announcer announcer;
    CopyState copy_state; /* of the challenge of the player's game */

    Host *host;
    Launch launch;
    Store store;
    Preferences preferences;
    Bests bests;
    GameLists lists;
    ReceivedMaze received;
    Editor editor;
    Loader *loader; /* of the game that is to be shown next, or NULL */

    Clock clock;
    Pointer pointer;
    Pad pads[MAX_PADS];
    bool shows_coordinates; /* in replays and in games with a bot */
    bool has_attention;
    bool has_quit;
    Problem fault; /* why it had to quit, unless the text is empty */
};

/* Leaves the player's game, and starts a new one that waits for its first key. */
void snake_start(Snake *snake, const GamePlan *plan);

/* Leaves the player's game for a saved one that has been loaded. */
void snake_restore(Snake *snake, Loader *loader);

/* Makes the view show one of the two games. */
void snake_show(Snake *snake, Game *game);

/* Presses a player's steering key. A game that is waiting starts. */
void snake_steer(Snake *snake, int player, Direction key);

/* Turns a player's snake toward that side of the screen, as a swipe or a click does. */
void snake_steer_toward(Snake *snake, int player, Direction side);

/* Lets time pass in the game that is running. */
void snake_advance(Snake *snake, int64_t elapsed);

/* Stops the game and saves it, if it is running or about to. */
void snake_pause(Snake *snake);

/* Ends a game that only the player can end. */
void snake_retire(Snake *snake);

/* Finds where the game that is shown stands among the scores that are stored now. */
void snake_rank(Snake *snake, bool has_ended);

/* Whether the board is drawn a quarter turn round, to suit the window. */
bool snake_is_board_turned(const Snake *snake);

/* What the view is to show besides the model. */
Scene snake_scene(const Snake *snake);

/* Brings the canvas up to date, and returns what changed on it. */
Patches snake_draw(Snake *snake, Canvas *canvas);

#endif
